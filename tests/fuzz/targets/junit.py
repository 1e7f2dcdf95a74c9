"""JUnit reports."""

import io

from tests.fuzz.mutation import sometimes
from tests.fuzz.target import Target
from wheel_operator.agent.junit.listing import Listing
from wheel_operator.agent.junit.reader import Tally, UnreadableReport, read_report
from wheel_operator.core.cases import decode_cases, encode_cases
from wheel_operator.index.manifest import Manifest

_SEED = """<?xml version="1.0" encoding="utf-8"?>
<testsuites><testsuite name="s" errors="0"><testcase classname="c" name="a"><failure>no</failure></testcase>
<testcase name="b"><skipped/></testcase><system-out><![CDATA[<]]></system-out></testsuite></testsuites>"""
_ELEMENTS = ("testsuites", "testsuite", "testcase", "testcase", "failure", "error", "skipped", "x:other")
_ATTRIBUTES = ("name", "classname", "status", "result", "errors", "failures", "xmlns")
_ENCODINGS = ("utf-16", "latin-1", "shift_jis", "utf-7", "idna", "hex", "rot13", "undefined", "unicode_escape")
_PROLOGUES = (
    *[""] * 8,
    '<!DOCTYPE t SYSTEM "missing.dtd">',
    '<!DOCTYPE t [<!ENTITY e "x">]>',
    '<!DOCTYPE t [<!ATTLIST testcase name CDATA "default">]>',
    *(f'<?xml version="1.0" encoding="{name}"?>' for name in _ENCODINGS),
)


def _element(rng, name, depth):
    values = "".join(
        f' {key}="{sometimes(rng, rng.choice(("0", "1", "skipped", "é")), chance=0.03)}"'
        for key in rng.sample(_ATTRIBUTES, rng.randrange(3))
    )
    children = "".join(_element(rng, rng.choice(_ELEMENTS), depth - 1) for _ in range(rng.randint(0, depth)))
    return f"<{name}{values}>{children}</{name}>"


def _report(rng):
    text = rng.choice(_PROLOGUES) + _element(rng, rng.choice(_ELEMENTS[:2]), 3)
    text = sometimes(rng, text, ("&e;", "<!--", "<![CDATA[", "<?x ", "<testcase/>"))
    return text.encode(rng.choice(("utf-8", "utf-8", "utf-8-sig", "utf-16")), errors="surrogatepass")


def _read(data, _):
    tally = Tally(listing=Listing())
    read_report(io.BytesIO(data), tally)
    assert len(tally.failed_cases) <= tally.failed
    assert all(len(case) <= 300 for case in tally.failed_cases)
    Manifest(failed_cases=tally.failed_cases).encode()
    cases = tally.listing.in_order()
    assert list(decode_cases(encode_cases(cases))) == cases
    assert {case.name for case in cases if case.has_failed} >= set(tally.failed_cases)


TARGETS = (Target("junit", _read, (UnreadableReport,), [_SEED.encode()], _report),)
