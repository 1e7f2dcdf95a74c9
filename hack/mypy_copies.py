"""A mypy plugin that checks the keywords of `model.but(...)` against the model's fields.

The type system cannot say "any of this class's fields", and mypy does this for `dataclasses.replace` only.
"""

from collections.abc import Callable

from mypy.nodes import ARG_NAMED_OPT, TypeInfo, Var
from mypy.plugin import MethodSigContext, Plugin
from mypy.types import FunctionLike, Instance, Type, TypeVarType, UnionType, get_proper_type

_PACKAGE = "wheel_operator."
_DEFINES_BUT = "core/value.py"
# Its copies are validated, which turns a list into the tuple that the field holds.
_VALIDATING = f"{_PACKAGE}api.schema.Model"


class _Copies(Plugin):
    def get_method_signature_hook(self, fullname: str) -> Callable[[MethodSigContext], FunctionLike] | None:
        hooks = {"but": _signature, "model_copy": _refuse_unchecked_copy}
        return hooks.get(fullname.rpartition(".")[2]) if fullname.startswith(_PACKAGE) else None


def _refuse_unchecked_copy(context: MethodSigContext) -> FunctionLike:
    if not context.api.path.endswith(_DEFINES_BUT):
        context.api.fail("model_copy checks neither names nor types: use .but(...)", context.context)
    return context.default_signature


def _signature(context: MethodSigContext) -> FunctionLike:
    model = get_proper_type(context.type)
    if isinstance(model, TypeVarType):
        model = get_proper_type(model.upper_bound)
    if not isinstance(model, Instance):
        return context.default_signature
    fields = _fields(model.type)
    if model.type.has_base(_VALIDATING):
        fields = {name: _any_sequence(kind, context) for name, kind in fields.items()}
    return context.default_signature.copy_modified(
        arg_names=list(fields), arg_types=list(fields.values()), arg_kinds=[ARG_NAMED_OPT] * len(fields)
    )


def _fields(model: TypeInfo) -> dict[str, Type]:
    return {
        name: symbol.node.type
        for base in reversed(model.mro)
        if base.fullname.startswith(_PACKAGE)
        for name, symbol in base.names.items()
        if isinstance(symbol.node, Var) and symbol.node.type and not symbol.node.is_classvar
    }


def _any_sequence(kind: Type, context: MethodSigContext) -> Type:
    proper = get_proper_type(kind)
    if isinstance(proper, UnionType):
        return UnionType([_any_sequence(each, context) for each in proper.items])
    if isinstance(proper, Instance) and proper.type.fullname == "builtins.tuple":
        return context.api.named_generic_type("typing.Sequence", list(proper.args))
    return kind


def plugin(_version: str) -> type[Plugin]:
    return _Copies
