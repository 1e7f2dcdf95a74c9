"""Provides a pod with ROCm, from a tarball or from pip packages."""
