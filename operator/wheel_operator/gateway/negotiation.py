"""Content negotiation for the simple repository API (PEP 691). Pure."""

from dataclasses import dataclass

from wheel_operator.index import layout


@dataclass(frozen=True)
class Format:
    filename: str
    content_type: str
    media_types: tuple[str, ...]


_SIMPLE = "application/vnd.pypi.simple"
HTML = Format(layout.HTML_PAGE, layout.HTML_TYPE, ("text/html",))
SIMPLE_HTML = Format(layout.HTML_PAGE, f"{_SIMPLE}.v1+html", (f"{_SIMPLE}.v1+html", f"{_SIMPLE}.latest+html"))
JSON = Format(layout.JSON_PAGE, layout.JSON_PAGE_TYPE, (layout.JSON_PAGE_TYPE, f"{_SIMPLE}.latest+json"))


def acceptable(accept: str | None) -> list[Format]:
    """The formats that a client takes, best first. One with no preference gets plain HTML."""
    weights = dict(map(_weighted, (accept or "*/*").lower().split(",")))

    def merit(candidate: Format) -> tuple[float, bool]:
        if named := [weights[name] for name in candidate.media_types if name in weights]:
            return max(named), True
        family = candidate.media_types[0].partition("/")[0]
        return weights.get(f"{family}/*", weights.get("*/*", 0)), False

    return sorted((found for found in (HTML, JSON, SIMPLE_HTML) if merit(found)[0] > 0), key=merit, reverse=True)


def _weighted(media_range: str) -> tuple[str, float]:
    name, *parameters = (part.strip() for part in media_range.split(";"))
    try:
        return name, next((float(text[2:]) for text in parameters if text.startswith("q=")), 1.0)
    except ValueError:
        return name, 0
