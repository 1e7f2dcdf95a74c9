"""Keep the queries of addresses out of history. A query may hold a token, and history is as public as the logs."""

from collections.abc import Callable, Iterable

from wheel_operator.api.source import Source
from wheel_operator.api.wheelbuild import PinnedRocm
from wheel_operator.policy.series import RunRecord


def without_queries(record: RunRecord) -> RunRecord:
    return _with_addresses(record, _bare)


def with_queries_of(record: RunRecord, sources: Iterable[Source], rocm: PinnedRocm | None) -> RunRecord:
    """Give a recorded run's addresses the queries that they have in today's inputs. Digests still pin the files."""
    today = [source.archive.url for source in sources if source.archive]
    if rocm:
        today += [rocm.url, *(package.url for package in rocm.packages)]
    whole = {_bare(url): url for url in today}
    return _with_addresses(record, lambda url: whole.get(url, url))


def _bare(url: str) -> str:
    return url.partition("?")[0]


def _with_addresses(record: RunRecord, change: Callable[[str], str]) -> RunRecord:
    def changed(source: Source) -> Source:
        return source.but(archive=source.archive.but(url=change(source.archive.url))) if source.archive else source

    if rocm := record.rocm:
        packages = tuple(package.but(url=change(package.url)) for package in rocm.packages)
        rocm = rocm.but(url=change(rocm.url), packages=packages)
    return record.but(
        sources=tuple(map(changed, record.sources)), build_sources=tuple(map(changed, record.build_sources)), rocm=rocm
    )
