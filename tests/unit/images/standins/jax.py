"""Stands in for the installed JAX, on a node where ROCm starts unless NO_ROCM is set."""

import os


def devices(platform=None):
    if platform == "rocm" and os.environ.get("NO_ROCM"):
        raise RuntimeError("Unknown backend rocm")
    return ["the installed jax"]
