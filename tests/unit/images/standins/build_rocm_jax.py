"""Stands in for rocm-jax's build/build.py: its flags, and `bazel run` of a script that writes the wheel."""

import argparse
import subprocess
import sys

parser = argparse.ArgumentParser(allow_abbrev=False)
parser.add_argument("command", choices=["build"])
parser.add_argument("--wheels", required=True, choices=["jax-rocm-plugin", "jax-rocm-pjrt"])
for name in ("python_version", "bazel_path", "output_path", "clang_path", "rocm_path", "rocm_amdgpu_targets"):
    parser.add_argument(f"--{name}", required=True)
parser.add_argument("--rocm_version", default="7")
for name in ("bazel_options", "bazel_startup_options"):
    parser.add_argument(f"--{name}", action="append", default=[])
args = parser.parse_args()

words = [args.bazel_path, *args.bazel_startup_options, "run"]
words += [f"--repo_env=HERMETIC_PYTHON_VERSION={args.python_version}"]
words += [f'--action_env=CLANG_COMPILER_PATH="{args.clang_path}"', f'--action_env=ROCM_PATH="{args.rocm_path}"']
words += [*args.bazel_options, "--", args.wheels, args.rocm_version, f'"{args.output_path}"']
sys.exit(bool(subprocess.run(" ".join(words), shell=True, check=False).returncode))
