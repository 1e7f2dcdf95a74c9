"""A Gitea server on loopback, which calls nobody."""

import os
import secrets
import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from localcluster.probes import responds
from localcluster.processes import Argument, Daemon, free_ports, run
from localcluster.tools import tool

_NOBODY = 65534
_CONFIG = """\
WORK_PATH = {home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = {public_url}/
LOCAL_ROOT_URL = http://127.0.0.1:{port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[oauth2]
ENABLED = false
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[packages]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[webhook]
ALLOWED_HOST_LIST = loopback
[log]
LEVEL = Warn
"""


class Gitea:
    """A forge that runs for as long as the context is open. `public_url` is the address that it puts in its links."""

    daemon: Daemon

    def __init__(self, log_dir: Path, public_url: str | None = None) -> None:
        (self.port,) = free_ports(1)
        self.url = f"http://127.0.0.1:{self.port}"
        self.public_url = public_url or self.url
        self._log_dir = log_dir
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            home = Path(stack.enter_context(TemporaryDirectory(prefix="gitea-", ignore_cleanup_errors=True)))
            (home / "app.ini").write_text(_CONFIG.format(home=home, port=self.port, public_url=self.public_url))
            self._env = {"HOME": str(home), "PATH": os.environ["PATH"]}
            self._command: list[Argument] = [*_program(home), "--config", home / "app.ini"]
            self.daemon = stack.enter_context(Daemon("gitea", [*self._command, "web"], self._log_dir, self._env))
            self.daemon.wait_until(self._is_ready)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def restart(self) -> None:
        """Kill the server if it still runs, and wait for a new one on the same port and the same data."""
        self.daemon.restart()
        self.daemon.wait_until(self._is_ready)

    def add_user(self, name: str) -> str:
        """Create an account, and return its password."""
        password = secrets.token_hex(16)
        account = (f"--username={name}", f"--email={name}@example.invalid", f"--password={password}")
        run(*self._command, "admin", "user", "create", *account, "--must-change-password=false", env=self._env)
        return password

    def _is_ready(self) -> bool:
        return responds(f"{self.url}/api/healthz")


def _program(home: Path) -> list[Argument]:
    """Return the command that starts Gitea. It does not run as root, and another user may not reach root's cache."""
    if os.geteuid():
        return [tool("gitea")]
    for path in (home, home / "app.ini"):
        os.chown(path, _NOBODY, _NOBODY)
    as_nobody = ("setpriv", f"--reuid={_NOBODY}", f"--regid={_NOBODY}", "--clear-groups")
    return [*as_nobody, "env", f"--chdir={home}", "USER=nobody", shutil.copy(tool("gitea"), home)]
