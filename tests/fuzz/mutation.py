"""Ways to spoil bytes, text and JSON."""

import json
import re
import struct

NUMBERS = (
    0,
    1,
    2,
    127,
    128,
    255,
    256,
    4096,
    2**16 - 1,
    2**16,
    2**31 - 1,
    2**31,
    2**32 - 1,
    2**63 - 1,
    2**63,
    2**64 - 1,
)
# Among them: a digit and letters that only Unicode knows as such, a byte-order mark, and a byte that is no UTF-8.
_ODD_TEXT = (
    *"\0\t\n\r \"'\\/%&#;:=,.-+_*?!@<>[](){}$",
    *("", "\r\n", "..", "-1", "00", "1e999", "9" * 5000, "\\x", "%00", "%ff", "&#0;", "&#xd800;"),
    *("é", "\u0663", "\u00b2", "\u017f", "\u212a", "\u2028", "\ufeff", "\U0001f600", "\udcff"),
)
_ODD_JSON = (
    *(None, True, -1, 0.5, 1e308, 10**30, *NUMBERS, "", [], {}, [[]], {"": {}}),
    *("2026-01-01", "2026-01-01T00:00:00", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59"),
)
_TOKEN = re.compile(r"[0-9]+|[A-Za-z]+|.", re.DOTALL)
# Long enough for quadratic work to pass the cap on time.
_STRETCHED = 200_000


def encode(text):
    return text.encode(errors="surrogateescape")


def mutate_bytes(rng, data):
    result = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(result) + 1)
        end = start + rng.choice((1, 2, 4, 8, 64))
        match rng.randrange(6):
            case 0:
                del result[start:]
            case 1:
                del result[start:end]
            case 2:
                result[start:start] = result[start:end] * rng.choice((1, 100))
            case 3:
                result[start:end] = rng.randbytes(end - start)
            case _:
                result[start:end] = (rng.choice(NUMBERS).to_bytes(8, "little") * 8)[: end - start]
    return bytes(result)


def mutate_text(rng, text, words=()):
    """Work on whole tokens. `words` are those of the format."""
    tokens = _TOKEN.findall(text)
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(tokens) + 1)
        end = start + rng.choice((0, 1, 1, 1, 2, 5, 20))
        span = "".join(tokens[start:end])
        choices = (rng.choice(_ODD_TEXT), rng.choice(words or _ODD_TEXT), span.swapcase(), span * 2, "")
        tokens[start:end] = [rng.choices(choices, (4, 4, 1, 1, 1))[0]]
    if rng.random() < 0.02:
        start = rng.randrange(len(tokens))
        span = "".join(tokens[start : start + rng.choice((1, 2, 3, 12))])
        tokens.insert(start, span * (rng.choice((1000, _STRETCHED)) // max(len(span), 1)))
    return "".join(tokens)


def sometimes(rng, text, words=(), chance=0.3):
    return mutate_text(rng, text, words) if rng.random() < chance else text


def mutate_json(rng, document):
    root = [json.loads(document)]
    for _ in range(rng.randint(1, 2)):
        parent, key = rng.choice(list(_places(root)))
        value = parent[key]
        how = rng.randrange(5)
        if how == 0 and parent is not root:
            del parent[key]
        elif how == 1 and isinstance(key, str):
            parent[mutate_text(rng, key)] = parent.pop(key)
        elif how == 2 and isinstance(value, str):
            parent[key] = mutate_text(rng, value)
        else:
            parent[key] = json.loads(json.dumps(rng.choice(_ODD_JSON)))
    return encode(json.dumps(root[0], ensure_ascii=rng.random() < 0.5))


def _places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from _places(child)


def packer(rng, chance, order="<"):
    """Return a `struct.pack` that spoils some of its numbers."""

    def pack(layout, *values):
        sizes = (8 * struct.calcsize(order + code) for code in layout)
        spoilt = (_spoil(rng, value, bits, chance) for value, bits in zip(values, sizes, strict=True))
        return struct.pack(order + layout, *spoilt)

    return pack


def _spoil(rng, value, bits, chance):
    """For a number in a binary table: mostly the right one, or else one beside it or at an extreme."""
    if rng.random() >= chance:
        return value
    return rng.choice((value - 1, value + 1, value * 2, rng.randrange(64), *NUMBERS)) % 2**bits
