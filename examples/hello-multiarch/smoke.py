"""Checks that the GPU opens, and that exactly one device wheel is installed."""

import os

import hello_multiarch

os.close(os.open("/dev/kfd", os.O_RDWR))
(target,) = hello_multiarch.targets()
assert target.encode() in hello_multiarch.kernel(target)
print(f"hello-multiarch has a kernel for {target}, and for no other target.")
