"""Releases for a catalogue: real ones with the statement that 0.1.0 wrote, and made-up ones by the thousand."""

import asyncio
import hashlib
import json
from datetime import timedelta
from functools import cache
from pathlib import Path

import yaml

from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE
from wheel_operator.index.catalogue import writer
from wheel_operator.index.catalogue.model import Package, ReleaseRecord, ReleaseSummary
from wheel_operator.index.catalogue.reader import Catalogue, Filter
from wheel_operator.index.publish.provenance import attest
from wheel_operator.index.publish.release import release

FROZEN = Path(__file__).parents[1] / "integration/compatibility/releases/0.1.0/bucket.yaml"
GATE = "https://wheel-operator.dev/release"
FAMILIES = {"gfx94X-dcgpu": ("gfx942",), "gfx950-dcgpu": ("gfx950",)}
PYTHONS = ("3.12", "3.13")


@cache
def frozen_bucket():
    return yaml.load(FROZEN.read_text(), Loader=yaml.CSafeLoader)


def statement_of(wheel_set, **gate):
    record = frozen_bucket()["release-flat/.records/indexes/_/attestations/signed-144c4c160a.json"]
    statement = json.loads(json.loads(record["Text"])["statement"])
    statement["subject"] = [
        {"name": each.wheel.filename, "digest": {"sha256": each.wheel.sha256}} for each in wheel_set.shipping
    ]
    statement["predicate"][GATE] |= {"clearedAt": wheel_set.created.isoformat(), **gate}
    return json.dumps(statement).encode()


def publish(store, wheel_set, location=RELEASE, *, catalogued=True, **gate):
    release(store, location, wheel_set, wheel_set.created)
    attest(store, location, wheel_set.id, statement_of(wheel_set, **gate), None)
    if catalogued:
        writer.follow(store, location, [wheel_set.id])


def made_up(run, released=NOW, project="lib", version="1.0", family="gfx94X-dcgpu", python="3.12", **fields):
    summary = ReleaseSummary(
        **{"index": "dev", "namespace": "team", "build": run, "folder": family, **fields},
        run=run,
        released=released,
        family=family,
        python=python,
        targets=FAMILIES.get(family, ()),
        packages=(Package(project, version),),
    )
    abi = f"cp{python.replace('.', '')}"
    filename = f"{project.replace('-', '_')}-{version}-{abi}-{abi}-linux_x86_64.whl"
    return ReleaseRecord(summary=summary, files={filename: hashlib.sha256(run.encode()).hexdigest()})


def nightlies(count):
    """One set for each family and Python, every six hours."""
    cells = [(family, python) for family in FAMILIES for python in PYTHONS]
    return [
        made_up(
            f"run-{number}", NOW - timedelta(hours=6 * (number // 4)), "lib", f"1.{number // 4}", *cells[number % 4]
        )
        for number in range(count)
    ]


def page(store, prefix=RELEASE.prefix, *, limit=20, after=None, **wanted):
    return asyncio.run(Catalogue.in_bucket(store, prefix).page(Filter(**wanted), limit=limit, after=after))


def listed(store, prefix=RELEASE.prefix, *, limit=20, **wanted):
    """Every release, a page at a time."""
    pages = [page(store, prefix, limit=limit, **wanted)]
    while pages[-1].next:
        pages.append(page(store, prefix, limit=limit, after=pages[-1].next, **wanted))
    return [each for one in pages for each in one.releases]
