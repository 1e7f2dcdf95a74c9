"""Small changes to the syntax tree that break a guard of the product.

A comment `# guard: <marker>` marks the statement or keyword argument on the next line, in any file of the package.
A break goes by the shape of that code, so that files, functions and variables can be renamed and moved.
Each break takes the marked node and the list that holds it. In a template, `{}` stands for the old expression.
"""

import ast
import re

_MARKER = re.compile(r"\s*# guard: (\S+)")


def find_markers(package):
    """Return the file and the marked line of each marker."""
    found = {}
    for path in sorted(package.rglob("*.py")):
        for number, line in enumerate(path.read_text().splitlines(), start=1):
            if match := _MARKER.fullmatch(line):
                assert match[1] not in found, f"{path} repeats the marker {match[1]}."
                found[match[1]] = path, number + 1
    return found


def broken_files(markers, breaks):
    """Return the new text of each file that these pairs of a marker and a break change."""
    missing = [marker for marker, _ in breaks if marker not in markers]
    assert not missing, f"Put `# guard: {missing[0]}` back above the code that it marked."
    trees = {path: ast.parse(path.read_text()) for path, _ in (markers[marker] for marker, _ in breaks)}
    for marker, change in breaks:
        path, line = markers[marker]
        before = ast.dump(trees[path])
        change(*_marked(trees[path], line))
        assert ast.dump(trees[path]) != before, f"The break at {marker} changes nothing."
    return {path: ast.unparse(tree) for path, tree in trees.items()}


def drop(node, block):
    block[block.index(node)] = ast.Pass()


def postpone(node, block):
    """Move a statement down to just before the last one of its block."""
    block.remove(node)
    block.insert(-1, node)


def first_operand_only(node, _):
    """Turn `a and b` into `a`."""
    node.value = _first(node, ast.BoolOp).values[0]


def condition(constant):
    def change(node, _):
        _first(node, ast.If | ast.IfExp).test = ast.Constant(constant)

    return change


def value(template):
    """Replace what is assigned, returned or passed by keyword."""

    def change(node, _):
        node.value = _filled(template, node.value)

    return change


def argument(position, template):
    """Replace an argument of the outermost call. The template also knows the call's `{receiver}` and `{first}`."""

    def change(node, _):
        call = _first(node, ast.Call)
        known = {"receiver": getattr(call.func, "value", call.func), "first": [*call.args, *call.keywords][0]}
        old = [*call.args, *call.keywords][position]
        if isinstance(old, ast.keyword):
            old.value = _filled(template, old.value, **known)
        else:
            call.args[call.args.index(old)] = _filled(template, old, **known)

    return change


def call(template):
    """Replace a call by an expression of its arguments, `{0}` and so on."""

    def change(node, _):
        node.value = _filled(template, *node.value.args)

    return change


def body(template):
    """Let a function return an expression of its parameters, `{0}` and so on."""

    def change(node, _):
        node.body = [ast.Return(_filled(template, *(ast.Name(each.arg) for each in node.args.args)))]

    return change


def skip_call(name):
    """Turn `name(text)` or `text.name(...)` into `text`. The name is the standard library's, so it stays."""

    class Skipping(ast.NodeTransformer):
        def visit_Call(self, node):
            if getattr(node.func, "attr", None) == name:
                return node.func.value
            return node.args[0] if getattr(node.func, "id", None) == name else self.generic_visit(node)

    return lambda node, _: Skipping().visit(node)


def _marked(tree, line):
    for parent in ast.walk(tree):
        for block in (getattr(parent, field, None) for field in ("body", "orelse", "finalbody", "keywords")):
            for node in block if isinstance(block, list) else ():
                if getattr(node, "lineno", None) == line:
                    return node, block
    raise AssertionError(f"No statement or keyword argument begins on line {line}, below a marker.")


def _first(node, kind):
    found = [each for each in ast.walk(node) if isinstance(each, kind)]
    assert found, f"The marked code has changed its shape, so choose another break: {ast.unparse(node)}"
    return found[0]


def _filled(template, *nodes, **named):
    texts = [f"({ast.unparse(node)})" for node in nodes]
    text = template.format(*texts, **{name: f"({ast.unparse(node)})" for name, node in named.items()})
    return ast.parse(text, mode="eval").body
