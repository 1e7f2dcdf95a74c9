"""Stands in for JAX's build/build.py: its flags, its route to Bazel, and its silence when it copies nothing."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

parser = argparse.ArgumentParser(allow_abbrev=False)
parser.add_argument("command", choices=["build"])
parser.add_argument("--wheels", required=True, choices=["jax", "jaxlib", "jax-rocm-plugin", "jax-rocm-pjrt"])
for name in ("python_version", "bazel_path", "output_path"):
    parser.add_argument(f"--{name}", required=True)
for name in ("rocm_amdgpu_targets", "local_xla_path"):
    parser.add_argument(f"--{name}")
for name in ("bazel_options", "bazel_startup_options"):
    parser.add_argument(f"--{name}", action="append", default=[])
args = parser.parse_args()

options = [f"--repo_env=HERMETIC_PYTHON_VERSION={args.python_version}"]
if args.local_xla_path:
    options.append(f'--override_repository=xla="{args.local_xla_path}"')
if "rocm" in args.wheels:
    options += ["--config=rocm", f"--action_env=TF_ROCM_AMDGPU_TARGETS={args.rocm_amdgpu_targets}"]
words = [args.bazel_path, *args.bazel_startup_options, "build", *options, *args.bazel_options, "--", args.wheels]
if subprocess.run(" ".join(words), shell=True, check=False).returncode:
    sys.exit(1)
for file in Path("bazel-bin", args.wheels).glob("*"):
    shutil.copy(file, args.output_path)
