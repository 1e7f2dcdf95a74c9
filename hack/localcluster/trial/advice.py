"""The sentences with which `make try` ends."""

import re
import shlex

from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import count
from wheel_operator.views.build import pip_command
from wheel_operator.views.diagnosis import Diagnosis
from wheel_operator.views.snapshot import ref

_NO_TESTS = re.compile(r"no tests ran|collected 0 items$", re.MULTILINE)
_NO_NETWORK = re.compile(r"Could not resolve host|Name or service not known|failure in name resolution")
_NO_MODULE = re.compile(r"ModuleNotFoundError: No module named '(\w+)")


def after_success(build: WheelBuild, manifest: str, env_file: str) -> str:
    lines = [f"{'Released' if build.status.release_url else 'Built'} {each.filename}" for each in build.shipping]
    if command := pip_command(build):
        # The index holds this project alone, and every run has the same version.
        pins = shlex.join(f"{each.name}=={each.version}" for each in build.shipping)
        lines += [
            f"\nInstall it, then its dependencies, in a virtual environment of Python {build.spec.python_version}:\n",
            f"  {command} --no-deps --force-reinstall",
            f"  pip install {pins}",
        ]
    lines += [
        f"\n  Its manifest:  {manifest}; edit it or the project, and run this again",
        f"  Look around:   . {env_file}; kubectl wheel status",
        "  Stop it all:   make cluster-down",
    ]
    return "\n".join(lines)


def after_failure(diagnosis: Diagnosis, log: str, manifest: str, env_file: str) -> str:
    culprit, reason = diagnosis.culprit, diagnosis.progress.known_reason
    read = f"`. {env_file}; kubectl wheel {'logs' if log else 'why'} {ref(culprit)}`"
    if not isinstance(culprit, WheelTest):
        if _NO_NETWORK.search(log):
            return (
                f"The build tries to download something, and pods here have no way out. Read {read}, put what it "
                "wants in the project's folder or bring it in with `make add-repo`, and run this again."
            )
        return f"Nothing was released. Read {read}, mend the project or {manifest}, and run this again."
    if reason is Reason.INSTALL_FAILED:
        return (
            f"The wheel could not be installed. Read {read}, mend the requirements in {manifest}, and run this again."
        )
    if missing := _NO_MODULE.search(log):
        return (
            f"The tests cannot import {missing[1]}. If it is another project's, add that to `requirements` in "
            f"{manifest}; if it is this one's, ship it in the wheel. Then run this again."
        )
    if _NO_TESTS.search(log):
        return (
            f"pytest found no tests, and nothing is released untested. In {manifest}, give pytest their path, or "
            "replace its line with a check such as `python -c 'import your_package'`. Then run this again."
        )
    failed = culprit.status.results.failed if culprit.status.results else 0
    what = f"{count(failed, 'test')} failed" if failed else "The tests did not pass"
    return (
        f"{what}, so nothing was released. Read {read}. Then mend the project, or leave tests out with pytest's "
        f"--deselect or --ignore in {manifest}, and run this again."
    )
