"""Nights of one series on the local cluster, each a commit with its wheel and its pytest suite."""

from tests.e2e.site import dedent

PYTEST = 'pytest -q --junitxml="$REPORT_DIR/junit.xml"'


def start_night(site, name, version, files, module="", **test):
    """Commit a night's sources, and apply its build. `module` is the text of the package demo."""
    url = site.repository(files, version=version, members={"demo/__init__.py": dedent(module)})
    commit = site.cluster.sources.git(f"{site.name}-demo", "rev-parse", "main")
    check = site.check(**{"script": PYTEST, "name": "suite", "requirements": ["pytest"], "control": True} | test)
    metadata = {"labels": {"wheel-operator.dev/series": "main"}}
    site.apply_build(name, metadata, sources=[{"git": {"url": url, "ref": commit}}], tests=[check])


def with_verdict(site, name):
    """Wait for the verdict on a night's test, and return its status."""
    return site.until("WheelTest", f"{name}-suite", lambda status: "verdict" in status.get("control", {}))["status"]
