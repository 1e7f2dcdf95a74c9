"""Keep every Python but the test's own from importing the packages under test. Installed as sitecustomize.

The image's own `pytest` runs the image's own Python, which would import the checkout, or the image's copy of
a package, and pass without ever touching the wheel.
"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

_HERE = Path(__file__).parent


class _Refuser:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = frozenset(names)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> None:
        # Not an ImportError, which a test could take for a reason to skip itself.
        if name in self._names:
            raise RuntimeError(
                f"{sys.executable} is not the test's Python, and would not import {name} from the wheel under test. "
                "Add the program that you run, such as pytest, to the test's requirements."
            )


if Path(sys.prefix) != _HERE.parent:
    sys.meta_path.insert(0, _Refuser(json.loads((_HERE / "names.json").read_text())))
