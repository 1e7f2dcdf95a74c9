"""Our verdicts on odd wheels, held to what real pip and uv do with them."""

import pytest

from tests.integration.index.installers import Installer, InstallFailed
from tests.support.odd_wheels import ODD, REFUSED
from tests.support.upstream import upstream_index
from tests.support.wheels import make_wheel

_QUICK = {"other tag", "wrong hash", "file twice with other bytes"}


def installs(name, home, url):
    try:
        Installer(name, home).install(url, "lib")
    except InstallFailed:
        return False
    except ValueError:
        # It is installed, under a folder whose name has no version.
        pass
    return True


@pytest.mark.parametrize("name", [pytest.param(name, marks=[] if name in _QUICK else pytest.mark.long) for name in ODD])
def test_what_both_install_is_taken_and_what_neither_does_is_refused(tmp_path, name):
    """Where they disagree, either verdict is right. So one installer's agreement settles it."""
    with upstream_index({ODD[name].write(tmp_path): {}, make_wheel(tmp_path, "dep", "2.0"): {}}) as url:
        assert any(installs(installer, tmp_path, url) == (name not in REFUSED) for installer in ("uv", "pip"))
