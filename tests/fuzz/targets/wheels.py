"""Wheels, and all that later reads what inspection vouched for."""

import base64
import hashlib
import io
from random import Random

from packaging.requirements import Requirement

from tests.fuzz.mutation import encode, sometimes
from tests.fuzz.target import Target
from tests.fuzz.targets.binaries import elf
from tests.fuzz.zips import Member, craft_zip
from wheel_operator.core.audit.findings import findings
from wheel_operator.core.audit.wheel import audit_wheel
from wheel_operator.core.python import Python
from wheel_operator.core.wheels import target
from wheel_operator.core.wheels.errors import InvalidWheel
from wheel_operator.core.wheels.inspect import inspect_wheel
from wheel_operator.core.wheels.model import Wheel
from wheel_operator.index.records.requirements import dependencies_first

FILENAME = "demo-1.0-py3-none-manylinux_2_28_x86_64.whl"
_INFO = "demo-1.0.dist-info"
METADATA = """Metadata-Version: 2.1
Name: demo
Version: 1.0
Requires-Python: >=3.11, !=3.12.*
Requires-Dist: jaxlib[rocm] (==0.10.2+rocm7)
Requires-Dist: numpy>=2 ; python_version >= "3.12" and (extra == 'test' or "x" in platform_release)

Text.
"""
_WHEEL = "Wheel-Version: 1.0\nTag: py3-none-manylinux_2_28_x86_64\n"
METADATA_WORDS = (
    *("~=", "===", " @ https://example.com/a", " not in ", "extras", "os_name", "=?utf-8?b?/w==?=", "\n "),
    f'{"(" * 480}os_name == "x"{")" * 480} or ',
    "\nContent-Type: multipart/mixed; boundary=a\n",
    "\nContent-Type: message/rfc822\n",
    "\nContent-Transfer-Encoding: base64\n",
)
_INTERPRETER = target.Target(Python(12), "x86_64")


def _wheel(rng, chance=0.08):
    info = sometimes(rng, _INFO, chance=chance)
    files = {
        sometimes(rng, "demo/lib.so", chance=chance): elf(rng, chance / 8),
        f"{info}/METADATA": encode(sometimes(rng, METADATA, METADATA_WORDS, 6 * chance)),
        f"{info}/WHEEL": encode(sometimes(rng, _WHEEL, METADATA_WORDS, chance)),
    }
    record = "".join(
        f"{path},sha256={base64.urlsafe_b64encode(hashlib.sha256(body).digest()).decode()[:-1]},{len(body)}\n"
        for path, body in files.items()
    )
    files[f"{info}/RECORD"] = encode(sometimes(rng, f"{record}{info}/RECORD,,\n", ("blake2b", "md5"), chance))
    files[f"{info}/RECORD.jws"] = b"{}"
    return craft_zip(rng, [Member(path, body) for path, body in files.items()], chance / 16)


def _inspect(data, folder):
    file = io.BytesIO(data)
    wheel = inspect_wheel(file, FILENAME).wheel
    assert Wheel.model_validate_json(wheel.model_dump_json()) == wheel
    _INTERPRETER.meets(wheel.requires_python)
    for line in wheel.requires_dist:
        _INTERPRETER.selects(Requirement(line))
    dependencies_first({wheel.name: wheel.requires_dist})
    audit = audit_wheel(file, FILENAME, python=Python(12), scratch=folder)
    audit.model_dump_json()
    findings([audit], ["gfx942"])


TARGETS = (Target("wheels", _inspect, (InvalidWheel,), [_wheel(Random(seed), 0) for seed in range(3)], _wheel),)
