"""Turn the models into CustomResourceDefinitions."""

import ast
import inspect
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from wheel_operator.api.meta import GROUP, VERSION
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.schema import Json, Model
from wheel_operator.api.status import Column, Resource
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.durations import format_duration

RESOURCES: tuple[type[Resource], ...] = (WheelIndex, WheelBuild, WheelTest, Promotion, WheelPipeline)

_LAST_COLUMNS = (
    Column("Reason", '.status.conditions[?(@.type=="Ready")].reason'),
    Column("Age", ".metadata.creationTimestamp", "date"),
    Column("Message", '.status.conditions[?(@.type=="Ready")].message', wide=True),
)


class _Generator(GenerateJsonSchema):
    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        """Describe each field with its docstring.

        pydantic's use_attribute_docstrings would read the models' source at every start of the agent and the plugin.
        """
        result, model = super().model_schema(schema), schema["cls"]
        for base in (each for each in reversed(model.__mro__) if issubclass(each, Model)):
            for name, text in _docstrings(base):
                if name in model.model_fields:
                    result["properties"][model.model_fields[name].alias]["description"] = text
        return result

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        """Leave null out of a schema: Kubernetes has absent fields where Python has None."""
        return self.generate_inner(schema["schema"])

    def encode_default(self, dft: Any) -> Any:
        return format_duration(dft) if hasattr(dft, "total_seconds") else super().encode_default(dft)

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        """Keep fields in the order of the models, which is the order to read them in."""
        return value


def _docstrings(model: type[Model]) -> Iterator[tuple[str, str]]:
    """Yield each attribute that a class's own body gives a docstring, with that docstring."""
    (definition,) = ast.parse(inspect.getsource(model)).body
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                yield name, inspect.cleandoc(text)


def _structural(node: Json, definitions: Json, *, defaults: bool) -> Json:
    """Inline references and drop what a CRD may not hold."""
    if "$ref" in node:
        node = {**definitions[node["$ref"].rpartition("/")[2]], **node}
    result = {key: value for key, value in node.items() if key not in ("$ref", "title")}
    if not defaults or result.get("default") in (None, "", [], {}):
        result.pop("default", None)
    if "properties" in result:
        result["properties"] = {
            name: _structural(child, definitions, defaults=defaults) for name, child in result["properties"].items()
        }
        # An empty default makes the server fill in the defaults of the fields inside.
        if "default" in result:
            result["default"] = {}
    for key in ("items", "additionalProperties"):
        if key in result:
            result[key] = _structural(result[key], definitions, defaults=defaults)
    return result


def openapi_schema(resource: type[Resource]) -> Json:
    """Return a kind's structural schema."""
    schema = resource.model_json_schema(schema_generator=_Generator)
    properties, definitions = schema["properties"], schema["$defs"]
    return {
        "description": schema["description"],
        "type": "object",
        "required": ["spec"],
        "properties": {
            "apiVersion": {"type": "string"},
            "kind": {"type": "string"},
            "metadata": {"type": "object"},
            "spec": _structural(properties["spec"], definitions, defaults=True),
            "status": {
                **_structural(properties["status"], definitions, defaults=False),
                # With no status at all, kstatus would read a new resource as finished.
                "default": {"observedGeneration": -1},
            },
        },
    }


def definition(resource: type[Resource]) -> Json:
    """Return a kind's CustomResourceDefinition."""
    kind = resource.KIND
    version: Json = {
        "name": VERSION,
        "served": True,
        "storage": True,
        "subresources": {"status": {}},
        "additionalPrinterColumns": [
            {"name": column.name, "type": column.type, "jsonPath": column.path, "priority": int(column.wide)}
            for column in sorted((*resource.COLUMNS, *_LAST_COLUMNS), key=lambda column: column.wide)
        ],
        "schema": {"openAPIV3Schema": openapi_schema(resource)},
    }
    for column in version["additionalPrinterColumns"]:
        # The server drops a zero, which Argo CD would then report as drift.
        if not column["priority"]:
            del column["priority"]
    if resource.SELECTABLE:
        version["selectableFields"] = [{"jsonPath": path} for path in resource.SELECTABLE]
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{kind.plural}.{GROUP}"},
        "spec": {
            "group": GROUP,
            "scope": "Namespaced" if kind.namespaced else "Cluster",
            "names": {
                "kind": kind.name,
                "listKind": f"{kind.name}List",
                "plural": kind.plural,
                "singular": kind.name.lower(),
                "shortNames": list(resource.SHORT_NAMES),
                "categories": ["wheels"],
            },
            "versions": [version],
        },
    }
