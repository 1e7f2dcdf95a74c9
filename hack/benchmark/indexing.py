"""Three wheels added to indexes of several sizes, beside s3pypi."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from benchmark import samples
from benchmark.peers import peer
from benchmark.publisher import timed_release, upload
from benchmark.rows import Row
from benchmark.storage import BUCKET, Storage, running_storage
from benchmark.timing import Timed, middle, seconds, timed
from localcluster.processes import run
from wheel_operator.index.model import Location

SIZES = (1_000, 10_000, 100_000)
COMPARED_AT = 10_000
RUNS = 9
WHEEL_SIZES = (10_000,) * 3

# s3pypi's own command, which also prints the seconds that it spent after importing.
_S3PYPI = """
import sys, time
from s3pypi.__main__ import main
started = time.perf_counter()
main(*sys.argv[1:])
print(time.perf_counter() - started)
"""
_SEED_S3PYPI = """
import json, sys
from s3pypi.index import Hash, Index
from s3pypi.storage import S3Config, S3Storage
storage = S3Storage(S3Config(bucket=sys.argv[1], prefix=sys.argv[2]))
for project, files in json.load(sys.stdin).items():
    storage.put_index(project, Index({name: Hash("sha256", digest) for name, digest in files.items()}))
"""


@dataclass(frozen=True)
class _Result:
    ours: list[Timed]
    theirs: list[Timed]


def measure(scratch: Path) -> Iterator[Row]:
    sets = [samples.make_set(scratch / "wheels", f"1.{number}+rocm7", WHEEL_SIZES) for number in range(RUNS)]
    with running_storage(scratch) as storage:
        results = {size: _compare(storage, size, sets) for size in SIZES}

    def counts(runs: list[list[Timed]]) -> str:
        return ", ".join("/".join(map(str, sorted({each.requests for each in at_size}))) for at_size in runs)

    yield Row(
        f"Requests to add three wheels to an index of {', '.join(f'{size:,}' for size in SIZES)}",
        counts([result.ours for result in results.values()]),
        f"s3pypi: {counts([result.theirs for result in results.values()])}",
        target="constant",
        met=len({each.requests for result in results.values() for each in result.ours}) == 1,
    )
    for size in sorted(results, key=lambda size: size != COMPARED_AT):
        ours, theirs = seconds(results[size].ours), middle(results[size].theirs, lambda each: float(each.output))
        figures = (f"{ours:.2f} s", f"s3pypi's call: {theirs:.2f} s", ours / theirs)
        if size == COMPARED_AT:
            yield Row(f"Adding them to {size:,}, as the operator's call", *figures, "at most 1", ours <= theirs)
        else:
            yield Row(f"↳ to {size:,}", *figures)


def _compare(storage: Storage, size: int, sets: list[list[Path]]) -> _Result:
    ours, theirs = f"ours-{size}", f"s3pypi-{size}"
    samples.seed_index(storage.store, Location(ours), size)
    earlier = {
        project: {wheel.filename: wheel.sha256 for wheel in samples.earlier_wheels(project, size)}
        for project in samples.PROJECTS
    }
    run(peer("python"), "-c", _SEED_S3PYPI, BUCKET, theirs, input=json.dumps(earlier), env=storage.env)

    s3pypi = (peer("python"), "-c", _S3PYPI, "upload", f"--bucket={BUCKET}", f"--prefix={theirs}", "--put-root-index")
    result = _Result([], [])
    for number, wheels in enumerate(sets):
        stored = upload(storage, f"builds/{ours}-{number}/pod/wheels", wheels)
        result.ours.append(timed_release(storage, ours, f"{ours}-{number}", stored))
        result.theirs.append(timed(storage, *s3pypi, *wheels))

    links = size // len(samples.PROJECTS) + len(sets)
    for wheel in (wheel for wheels in sets for wheel in wheels):
        project = wheel.name.partition("-")[0]
        _check(storage, ours, project, f"{ours}/{wheel.name}", wheel, links)
        _check(storage, theirs, project, f"{theirs}/{project}/{wheel.name}", wheel, links)
    return result


def _check(storage: Storage, prefix: str, project: str, key: str, wheel: Path, links: int) -> None:
    digest = samples.sha256_of(wheel)
    storage.check(key, digest)
    root, page = (storage.read(folder).decode() for folder in (f"{prefix}/", f"{prefix}/{project}/"))
    complete = (root.count("<a "), page.count("<a ")) == (len(samples.PROJECTS), links)
    if not (complete and f"{quote(wheel.name)}#sha256={digest}" in page):
        raise RuntimeError(f"The pages of {prefix} do not list {wheel.name} beside all earlier files.")
