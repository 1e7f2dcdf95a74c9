"""Runs tests/vm in a virtual machine that has systemd and cgroup v2, whatever the host has."""
