"""A private certificate authority, for every library and program that the commands use."""

import os
import ssl
import tempfile
from pathlib import Path

from wheel_operator.jobs.protocol import CA_VARIABLE


def trust_extra_authorities() -> None:
    """Each of them takes one file in place of the system's, so write one that has both."""
    extra = os.environ.get(CA_VARIABLE)
    if not extra:
        return
    system = ssl.get_default_verify_paths().cafile
    with tempfile.NamedTemporaryFile("w", suffix=".pem", delete=False) as bundle:
        bundle.write(f"{Path(system).read_text() if system else ''}\n{extra}\n")
    os.environ.update(dict.fromkeys(("SSL_CERT_FILE", "AWS_CA_BUNDLE", "GIT_SSL_CAINFO"), bundle.name))
