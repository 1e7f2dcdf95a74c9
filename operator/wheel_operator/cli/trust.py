"""Makes every library and program that the commands use trust a private certificate authority."""

import os
import ssl
import tempfile
from pathlib import Path

from wheel_operator.jobs.protocol import CA_VARIABLE


def trust_extra_authorities() -> None:
    """Write one bundle of the system's and the extra authorities, and point OpenSSL, boto3 and Git at it."""
    extra = os.environ.get(CA_VARIABLE)
    if not extra:
        return
    system = ssl.get_default_verify_paths().cafile
    with tempfile.NamedTemporaryFile("w", suffix=".pem", delete=False) as bundle:
        bundle.write(f"{Path(system).read_text() if system else ''}\n{extra}\n")
    os.environ.update(dict.fromkeys(("SSL_CERT_FILE", "AWS_CA_BUNDLE", "GIT_SSL_CAINFO"), bundle.name))
