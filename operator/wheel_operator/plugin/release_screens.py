"""Render releases from the catalogue: as a table, in full, and as JSON."""

from collections.abc import Sequence
from datetime import datetime

from wheel_operator.api.fields import format_time
from wheel_operator.api.schema import Json
from wheel_operator.core.text import count, one_line, span
from wheel_operator.index.catalogue.model import ReleaseSummary, ReleaseTest
from wheel_operator.plugin.screens import sign
from wheel_operator.plugin.terminal import bold, dim, table
from wheel_operator.views.found_sets import Catalogued
from wheel_operator.views.progress import Tone

_MAX_FILES_SHOWN = 20


def state(release: ReleaseSummary) -> str:
    """Return a release's badge, with all that sets it apart from a plain one."""
    if release.expired:
        tone, word = Tone.IDLE, "Expired"
    elif release.yanked is not None:
        tone, word = Tone.WARN, "Yanked"
    else:
        tone, word = Tone.QUALIFIED if release.caveats else Tone.GOOD, "Released"
    notes = ", ".join(each.lower() for each in (*release.caveats, *["Held"] * release.held))
    return sign(tone, one_line(f"{word} ({notes})" if notes else word))


def listing(releases: Sequence[ReleaseSummary], project: str | None) -> list[str]:
    """Show a row for each release. It goes by `project` if that is given, and otherwise by its main project."""

    def row(release: ReleaseSummary) -> list[str]:
        package = next((each for each in release.packages if each.project == project), release.packages[0])
        others = f" +{len(release.packages) - 1}" if release.packages[1:] else ""
        cells = [str(package) + others, release.index, _gpus(release) or "-", release.python, _day(release.released)]
        return [*map(one_line, cells), state(release), dim(release.run)]

    header = [dim(each) for each in ("RELEASE", "INDEX", "GPUS", "PYTHON", "DATE", "STATE", "RUN")]
    return table([header, *map(row, releases)])


def headline(release: ReleaseSummary) -> str:
    why = f"  {one_line(release.yanked) or 'no reason given'}" if release.yanked is not None else ""
    return f"{bold(one_line(f'{release.packages[0]} in {release.index}'))}  {state(release)}{why}"


def details(release: Catalogued, promotion: str, now: datetime) -> list[str]:
    """Show all that the catalogue has of a release. `promotion` says which Promotion it has."""
    url, summary, record = release
    files = [f"{name}  sha256:{sha256[:12]}" for name, sha256 in record.files.items()]
    if len(files) > _MAX_FILES_SHOWN:
        files[_MAX_FILES_SHOWN:] = [f"and {len(files) - _MAX_FILES_SHOWN} more, which -o json lists"]
    made_for = [_gpus(summary), f"Python {summary.python}", record.rocm and f"ROCm {record.rocm}"]
    facts = {
        "Released": [f"{format_time(summary.released)}, {span(now - summary.released)} ago, as run {summary.run}"],
        "Promotion": [promotion],
        "For": [", ".join(filter(None, made_for))],
        "Commits": [f"{commit[:12]} of {uri}" for uri, commit in record.commits.items()],
        "Tests": list(map(_test, record.tests)) or ["none"],
        "Waivers": [f"{each.test}: {each.reason} ({each.owner})" for each in record.waivers],
        "Verified on": [", ".join(summary.verified)],
        "Files": files,
        "Index": [summary.index_url(url)],
        "Lock": [summary.lock_url(url) or ""],
        "Provenance": [summary.provenance_url(url)],
    }
    rows = [
        [dim("" if number else title), one_line(line)]
        for title, lines in facts.items()
        for number, line in enumerate(filter(None, lines))
    ]
    return [headline(summary), *table(rows, "  ")]


def summary_to_json(url: str, release: ReleaseSummary) -> Json:
    return {
        "project": release.project,
        "version": release.version,
        "packages": [each._asdict() for each in release.packages],
        "index": release.index,
        "namespace": release.namespace,
        "build": release.build,
        "run": release.run,
        "released": format_time(release.released),
        "family": release.family,
        "targets": release.targets,
        "python": release.python,
        "testedOn": release.tested_on,
        "verifiedOn": release.verified,
        "caveats": release.caveats,
        "yanked": release.yanked is not None,
        "yankReason": release.yanked,
        "held": release.held,
        "expired": release.expired,
        "releaseUrl": release.index_url(url),
        "lockUrl": release.lock_url(url),
        "provenanceUrl": release.provenance_url(url),
    }


def to_json(release: Catalogued) -> Json:
    url, summary, record = release
    files = [{"filename": name, "sha256": sha256} for name, sha256 in record.files.items()]
    rest = record.model_dump(mode="json", include={"tests", "waivers", "commits", "rocm"})
    return summary_to_json(url, summary) | {"files": files} | rest


def _test(test: ReleaseTest) -> str:
    outcome = " on ".join(filter(None, [test.phase or "not run", ", ".join(test.targets)]))
    cases = test.passed + test.failed + test.flaky
    notes = [
        count(cases, "case") if cases else "",
        f"{test.failed} failed" if test.failed else "",
        f"{test.flaky} flaky" if test.flaky else "",
        test.excuse or "",
        "" if test.required else "not required",
    ]
    return ", ".join(filter(None, [f"{test.name}: {outcome}", *notes]))


def _gpus(release: ReleaseSummary) -> str:
    return release.family or ",".join(release.targets)


def _day(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M}"
