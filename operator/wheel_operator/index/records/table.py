"""A mapping that keeps its values as JSON, and decodes one only when it is asked for. Pure.

A project's record has an entry for every file. Decoded, an entry takes five times the memory of its JSON, and most
changes touch a few entries among thousands.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, Generic, Self, TypeVar, get_args

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema, from_json, to_json

from wheel_operator.core.value import Value

V = TypeVar("V", bound=Value)
Rows = dict[str, bytes]


class Table(Mapping[str, V], Generic[V]):
    """An immutable mapping from names to values of one model. In JSON it is an ordinary object."""

    def __init__(self, kind: type[V], rows: Rows | None = None) -> None:
        self._kind = kind
        self.rows = rows or {}

    def __getitem__(self, name: str) -> V:
        return self._kind.model_validate_json(self.rows[name])

    def __contains__(self, name: object) -> bool:
        return name in self.rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __eq__(self, other: object) -> bool:
        return self.rows == other.rows if isinstance(other, Table) else super().__eq__(other)

    def __repr__(self) -> str:
        return f"Table({self._kind.__name__}, {self.rows!r})"

    def updated(self, changes: Iterable[tuple[str, V]]) -> Self:
        """Return a copy with values added or replaced. A generator of them is never held decoded as a whole."""
        rows = {name: value.__pydantic_serializer__.to_json(value, exclude_defaults=True) for name, value in changes}
        return type(self)(self._kind, self.rows | rows) if rows else self

    def without(self, names: Collection[str]) -> Self:
        return type(self)(self._kind, {name: row for name, row in self.rows.items() if name not in names})

    def with_key(self, *keys: str) -> Iterator[tuple[str, V]]:
        """Yield, sorted by name, the items whose JSON has one of these keys at any depth. No others are decoded.

        A field at its default has no key. Callers must still test each value, since a key may stand at another depth.
        """
        wanted = [to_json(key) + b":" for key in keys]
        names = {name for key in wanted for name, row in self.rows.items() if key in row}
        return ((name, self[name]) for name in sorted(names))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        """Let a table be a field of a model. `encoding` passes a context, to move the rows past pydantic."""
        (kind,) = get_args(source)

        def validate(values: dict[str, V], info: core_schema.ValidationInfo) -> "Table[V]":
            return cls(kind, next(info.context)) if info.context else cls(kind).updated(values.items())

        def serialize(table: "Table[V]", info: core_schema.SerializationInfo) -> object:
            return info.context(table) if info.context else {name: from_json(row) for name, row in table.rows.items()}

        return core_schema.with_info_after_validator_function(
            validate,
            core_schema.dict_schema(core_schema.str_schema(), handler.generate_schema(kind)),
            serialization=core_schema.plain_serializer_function_ser_schema(serialize, info_arg=True),
        )
