"""Every bound in a CRD's schema, and the smallest resource that has a given value there."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from wheel_operator.api.schema import VALIDATIONS

# Keyword -> the step that passes it, and how the API server then complains.
_KEYWORDS = {
    "maxLength": (1, "Too long"),
    "minLength": (-1, "should be at least"),
    "maxItems": (1, "Too many"),
    "minItems": (-1, "should have at least"),
    "maxProperties": (1, "Too many"),
    "minProperties": (-1, "should have at least"),
    "maximum": (1, "should be less than or equal"),
    "minimum": (-1, "should be greater than or equal"),
}
# A start, and what to pad it with. The first that a field's patterns take is used.
_SHAPES = (
    *(("a{}", "a"), ("/a{}", "a"), ("https://example.com/{}", "a"), ("arn:aws:iam::1:role/{}", "a")),
    *(("7.2.{}+a", "a"), ("{}", "1"), ("@daily", " "), ("3.12", ""), ("1h", ""), ("a/b{}", "a")),
)
# What the rules that span fields ask for: one of each pair, a companion for some, and four fields always.
_EITHER = {
    "git": "archive",
    "requirement": "url",
    "secretKeyRef": "configMapKeyRef",
    "roleArn": "secretRef",
}
_COMPANIONS = {"url": "sha256", "sha256": "url", "tarSha256": "tarUrl", "rocm": "amdgpuFamily", "upstream": "url"}
_COMPANIONS |= {"extras": "indexUrl", "packages": "indexUrl", "triggers": "forge"}
_ALWAYS = ("build", "image", "path", "pythonVersion")
_IN_PLACE_OF_BUILD = {"promotion", "shell", "relabel"}
_OWN_SET = ("build", "run", "wheels")


@dataclass(frozen=True)
class Bound:
    path: tuple[str, ...]
    keyword: str
    limit: int

    @property
    def beyond(self) -> int:
        return self.limit + _KEYWORDS[self.keyword][0]

    @property
    def complaint(self) -> str:
        return _KEYWORDS[self.keyword][1]


def bounds(schema, path=()) -> Iterator[Bound]:
    yield from (Bound(path, keyword, schema[keyword]) for keyword in _KEYWORDS if keyword in schema)
    for name, child in _children(schema).items():
        yield from bounds(child, (*path, name))


def _children(schema):
    inner = schema.get("items") or schema.get("additionalProperties")
    return {"[]": inner} if inner else schema.get("properties", {})


class Sample:
    """A value for a schema, with a length, count or number of `size` at `path`."""

    def __init__(self, schema, path, size):
        self._size, self._serial = size, count(1)
        self.is_meaningful = True
        """False when no string of that length means anything, as for a list of words."""
        self.value = self._make(schema, path)

    def _make(self, schema, path=None):
        size = self._size if path == () else None
        if "properties" in schema:
            names = _fields(schema, path[:1] if path else ())
            made = {n: self._make(schema["properties"][n], path[1:] if path and n == path[0] else None) for n in names}
            if made.get("yankIndexes"):
                made["index"] = made["yankIndexes"][0]
            return made | {"ref": "c" * 40} if "resolvedFrom" in made else made
        if inner := _children(schema).get("[]"):
            values = [self._make(inner, path[1:] if path else None) for _ in range(1 if size is None else size)]
            return values if "items" in schema else {f"k{number}": value for number, value in enumerate(values)}
        if schema.get("type") == "integer":
            return next(self._serial) % schema.get("maximum", 9) + 1 if size is None else size
        return False if schema.get("type") == "boolean" else self._string(schema, size)

    def _string(self, schema, size):
        serial, rules = next(self._serial), " ".join(each["rule"] for each in schema.get(VALIDATIONS, ()))
        if schema.get("format") == "date-time":
            return f"2027-01-31T00:00:00.{'0' * ((size or 22) - 21)}Z"
        listed = re.match(r"self.lowerAscii\(\) in \[(.*)]", rules)
        if words := schema.get("enum") or (listed and re.findall("'(.*?)'", listed[1])):
            options = [words[serial % len(words)]]
        elif "%" in rules and schema.get("x-kubernetes-int-or-string"):
            options = ["10%"]
        else:
            patterns = [schema.get("pattern", ""), *re.findall(r'(?<!!self)\.matches\(r"(.*?)"\)', rules)]
            patterns = [pattern.replace(r"\pZ\pC", r"\s") for pattern in patterns]
            shaped = [(start.format(serial), fill) for start, fill in _SHAPES]
            padded = [(start + fill * length)[:length] for length in (size, 64) if length for start, fill in shaped]
            texts = [*padded[: len(shaped) * bool(size)], *(start for start, _ in shaped), *padded]
            options = [text for text in texts if all(re.search(pattern, text) for pattern in patterns)]
        if size is None or len(options[0]) == size:
            return options[0]
        self.is_meaningful = False
        return "a" * size


def _fields(schema, wanted):
    properties = schema["properties"]
    names = [*wanted, *schema.get("required", ()), *(name for name in _ALWAYS if name in properties)]
    if VALIDATIONS in schema:
        for _ in range(2):  # A companion may have one of its own.
            names += [_COMPANIONS[name] for name in names if _COMPANIONS.get(name) in properties]
        names += [one for one, other in _EITHER.items() if {one, other} <= properties.keys() and other not in names]
        names = [name for name in names if name != "build" or _IN_PLACE_OF_BUILD.isdisjoint(wanted)]
        if "from" in properties:
            names = [name for name in names if name not in _OWN_SET] if "from" in wanted else [*names, *_OWN_SET]
    return dict.fromkeys(names)
