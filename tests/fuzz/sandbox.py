"""Runs one input under caps on time and memory, with writes held to one folder. It changes the process for good."""

import faulthandler
import gc
import os
import resource
import shutil
import signal
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path

import psutil

# Processor time, so that a busy machine gives no finding.
MAX_SECONDS = 10
MAX_MEMORY = 512 * 2**20
# For a wait, or a loop in C, which no Python handler can interrupt.
_KILL_AFTER_SECONDS = 600

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# Audit event -> the positions of the paths that it changes, and whether it follows a link at their end.
_CHANGES = {
    "os.mkdir": ((0,), False),
    "os.remove": ((0,), False),
    "os.rmdir": ((0,), False),
    "os.rename": ((0, 1), False),
    "os.symlink": ((1,), False),
    "os.link": ((0, 1), True),
    "os.chmod": ((0,), True),
    "os.chown": ((0,), True),
    "os.utime": ((0,), True),
    "os.truncate": ((0,), True),
}


class Violation(BaseException):
    """No Exception, so that a parser's own handlers let it through."""


@dataclass(frozen=True)
class Crash:
    kind: str
    """Equal for findings that are likely to have one cause."""
    details: str


class Sandbox:
    def __init__(self, folder: Path, seconds: float = MAX_SECONDS) -> None:
        self._folder, self._seconds = folder.resolve(), seconds
        self._active = False
        sys.dont_write_bytecode = True
        sys.addaudithook(self._watch)
        signal.signal(signal.SIGPROF, self._out_of_time)
        faulthandler.register(signal.SIGALRM, chain=True)
        cap = psutil.Process().memory_info().vms + MAX_MEMORY
        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))

    def run(self, target, data: bytes) -> bool | Crash:
        """Return whether the input was accepted, if the parser behaved."""
        self._folder.mkdir()
        signal.alarm(_KILL_AFTER_SECONDS)
        try:
            return self._capped(target, data)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            # After a MemoryError, the parser's frames hold all the room that there is.
            traceback.clear_frames(error.__traceback__)
            gc.collect()
            frames = traceback.extract_tb(error.__traceback__)
            last = ([frame for frame in frames if "/wheel_operator/" in frame.filename] or frames)[-1]
            details = "".join(traceback.format_list(frames[-6:])) + ascii(error)[:300]
            return Crash(f"{type(error).__name__} at {Path(last.filename).name}:{last.lineno}", details)
        finally:
            signal.alarm(0)
            shutil.rmtree(self._folder)

    def _capped(self, target, data: bytes) -> bool:
        self._active = True
        signal.setitimer(signal.ITIMER_PROF, self._seconds)
        try:
            target.parse(data, self._folder)
        except target.refusals as refusal:
            # It goes into status, as UTF-8.
            if not str(refusal).encode():
                raise Violation("refused without saying why") from refusal
            return False
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            self._active = False
        return True

    def _out_of_time(self, *_) -> None:
        raise Violation(f"took more than {self._seconds} s")

    def _watch(self, event: str, arguments: tuple) -> None:
        """Python calls this before the act, so an escape is stopped as well as found."""
        if not self._active:
            return
        if event in ("socket.connect", "socket.getaddrinfo", "subprocess.Popen"):
            raise Violation(f"tried {event}")
        writes = event == "open" and arguments[2] & _WRITING
        positions, follows = ((0,), True) if writes else _CHANGES.get(event, ((), False))
        for path in (arguments[position] for position in positions):
            # rmtree names a file relative to a descriptor of its folder.
            if isinstance(path, int) or (event in ("os.remove", "os.rmdir") and arguments[1] not in (None, -1)):
                continue
            parent, name = os.path.split(os.fsdecode(path))
            real = os.path.realpath(os.fsdecode(path)) if follows else f"{os.path.realpath(parent)}/{name}"
            if not Path(os.path.normpath(real)).is_relative_to(self._folder):
                raise Violation(f"tried {event} on {real}, outside its folder")
