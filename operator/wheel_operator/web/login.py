"""Basic authentication against files, as a mounted Secret provides them."""

import base64
import hmac
from dataclasses import dataclass
from pathlib import Path


class LoginUnreadable(Exception):
    pass


@dataclass(frozen=True)
class Login:
    username_file: Path
    password_file: Path

    def expected(self) -> bytes:
        """Return `user:password`. The files are read each time, so that a rotated Secret needs no restart."""
        return b":".join(map(_read, (self.username_file, self.password_file)))

    def admits(self, authorization: str) -> bool:
        scheme, _, encoded = authorization.partition(" ")
        try:
            offered = base64.b64decode(encoded.strip(), validate=True)
        except ValueError:
            return False
        return scheme.lower() == "basic" and hmac.compare_digest(offered, self.expected())


def _read(path: Path) -> bytes:
    try:
        value = path.read_bytes().rstrip(b"\r\n")
    except OSError as error:
        raise LoginUnreadable(f"{path} cannot be read. Mount the login's Secret there.") from error
    if not value:
        raise LoginUnreadable(f"{path} is empty. A login needs a user name and a password.")
    return value
