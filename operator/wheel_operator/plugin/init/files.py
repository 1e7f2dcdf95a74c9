"""Read a project's configuration files, without running any of its code."""

import ast
import configparser
import tomllib
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from wheel_operator.plugin.terminal import Problem

MAX_FILE_SIZE = 4 * 2**20


class ProjectFiles:
    """The files of a project's folder. One that is missing reads as empty."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def has(self, name: str) -> bool:
        return (self.folder / name).is_file()

    def text(self, name: str) -> str:
        # pip also reads the UTF-16 that PowerShell's `pip freeze >` writes.
        return str(from_bytes(self._bytes(name)).best() or "")

    def toml(self, name: str) -> dict[str, Any]:
        try:
            return tomllib.loads(self._bytes(name).decode("utf-8-sig"))
        except ValueError as error:
            raise Problem(f"{self.folder / name} is not TOML in UTF-8: {error}. Mend it and try again.") from None

    def ini(self, name: str) -> dict[str, dict[str, str]]:
        parser = configparser.ConfigParser(interpolation=None, strict=False, allow_no_value=True)
        try:
            parser.read_string(self.text(name), name)
        except (configparser.Error, AttributeError) as error:
            # Before Python 3.13, the second is raised for an indented line below a key without a value.
            raise Problem(f"{self.folder / name} is not an INI file: {error}. Mend it and try again.") from None
        return {section: {key: value or "" for key, value in parser.items(section)} for section in parser.sections()}

    @cached_property
    def pyproject(self) -> dict[str, Any]:
        return self.toml("pyproject.toml")

    @cached_property
    def setup_cfg(self) -> dict[str, dict[str, str]]:
        return self.ini("setup.cfg")

    @cached_property
    def setup_arguments(self) -> dict[str, Any]:
        """The arguments of setup() that are literals, or names for literals. The others would need the file to run."""
        try:
            nodes = list(ast.walk(ast.parse(self._bytes("setup.py"))))
        except (SyntaxError, ValueError, RecursionError):
            # It may be written for a newer Python than this one. If it is broken, the build will say where.
            return {}
        named = {
            ast.unparse(target): node.value for node in nodes if isinstance(node, ast.Assign) for target in node.targets
        }
        calls = (node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("setup"))
        return {each.arg: _literal(each.value, named) for call in calls for each in call.keywords if each.arg}

    def _bytes(self, name: str) -> bytes:
        path = self.folder / name
        try:
            if not path.is_file():
                return b""
            if path.stat().st_size > MAX_FILE_SIZE:
                raise Problem(f"{path} is larger than {MAX_FILE_SIZE // 2**20} MiB. Write the manifest by hand.")
            return path.read_bytes()
        except OSError as error:
            raise Problem(f"{path} cannot be read: {error.strerror}. Make it readable and try again.") from None


def at(document: object, *keys: str) -> Any:
    """Return the value below some keys, or None if the document has another shape."""
    for key in keys:
        document = document.get(key) if isinstance(document, dict) else None
    return document


def _literal(node: ast.expr, named: dict[str, ast.expr]) -> Any:
    if isinstance(node, ast.Name) and node.id in named:
        return _literal(named[node.id], {name: value for name, value in named.items() if name != node.id})
    if isinstance(node, ast.Dict):
        keys = (key.value if isinstance(key, ast.Constant) else None for key in node.keys)
        return {key: _literal(value, named) for key, value in zip(keys, node.values, strict=True) if key}
    with suppress(ValueError, TypeError):
        return ast.literal_eval(node)
    return None
