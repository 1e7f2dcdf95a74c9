"""Run one of the runner's Python stages, so that it can import its neighbours although `-I` hides their folder.

Usage: launch.py MODULE ARGUMENT...
"""

import runpy
import sys
from pathlib import Path
from types import ModuleType

if __name__ == "__main__":
    sys.modules["runner"] = package = ModuleType("runner")
    package.__path__ = [str(Path(__file__).parent)]
    runpy.run_module(f"runner.{sys.argv.pop(1)}", run_name="__main__")
