"""Building blocks that give a model field its OpenAPI bounds and CEL rules.

The API server enforces them, so the models do not check again; they only normalise spelling.
"""

import hashlib
import json
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, GetJsonSchemaHandler
from pydantic.alias_generators import to_camel
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

Json = dict[str, Any]

VALIDATIONS = "x-kubernetes-validations"


class Schema:
    """An annotation that adds keywords to a field's schema."""

    def __init__(self, **keywords: Any) -> None:
        self.keywords = keywords

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        schema = handler(core)
        merged = {**schema, **self.keywords}
        if VALIDATIONS in schema and VALIDATIONS in self.keywords:
            merged[VALIDATIONS] = schema[VALIDATIONS] + merged[VALIDATIONS]
        return merged


def rule(expression: str, message: str) -> Schema:
    """Add a CEL rule to a field."""
    return Schema(**{VALIDATIONS: [{"rule": expression, "message": message}]})


def matching(pattern: str, message: str) -> Schema:
    """Require a regular expression. Unlike with OpenAPI's `pattern`, the refusal is a sentence."""
    return rule(f'self.matches(r"{pattern}")', message)


def one_of(values: Iterable[str], message: str) -> Schema:
    """Require one of some values. Unlike with OpenAPI's `enum`, letter case does not matter."""
    return rule(f"self.lowerAscii() in {cel_list(values)}", message)


def cel_list(values: Iterable[str]) -> str:
    return "[" + ", ".join(f"'{value.lower()}'" for value in values) + "]"


def length(most: int, least: int = 0) -> Schema:
    return Schema(maxLength=most, **({"minLength": least} if least else {}))


def items(most: int, least: int = 0) -> Schema:
    return Schema(maxItems=most, **({"minItems": least} if least else {}))


def between(least: int, most: int) -> Schema:
    return Schema(minimum=least, maximum=most)


def keyed_by(key: str) -> Schema:
    return Schema(**{"x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": [key]})


UNIQUE = Schema(**{"x-kubernetes-list-type": "set"})


class Choice(StrEnum):
    """An enumeration that users may type in any letter case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((member for member in cls if member.lower() == str(value).lower()), None)

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return {"type": "string", "maxLength": 32, **one_of(cls, f"must be one of {', '.join(cls)}").keywords}


class Model(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        frozen=True,
        defer_build=True,
    )

    rules: ClassVar[tuple[Schema, ...]] = ()
    """CEL rules that span several fields."""

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        schema = handler(core)
        if cls.rules:
            handler.resolve_ref_schema(schema)[VALIDATIONS] = [
                validation for each in cls.rules for validation in each.keywords[VALIDATIONS]
            ]
        return schema

    def but(self, **changes: object) -> Self:
        """Return a validated copy with some fields changed. mypy checks them too (see hack/mypy_copies.py)."""
        if unknown := changes.keys() - type(self).model_fields.keys():
            raise TypeError(f"{type(self).__name__} has no field {', '.join(sorted(unknown))}")
        return self.model_validate({**self.__dict__, **changes})

    def to_json(self) -> Json:
        return self.model_dump(mode="json", exclude_defaults=True)


def digest(*parts: object) -> str:
    """Hash JSON values. Pass models through `to_json`, so that a field added later changes no digest."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
