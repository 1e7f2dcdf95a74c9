"""Stands in for Bazel 7: refuses options that it does not know, lets the last value win, and records each call.

standin.json, in the checkout, lists the test targets with their tags, and the targets that fail or hang.
"""

import argparse
import json
import os
import re
import sys
import time
from pathlib import Path

VALUES = """
    color curses show_progress_rate_limit jobs disk_cache repository_cache remote_cache strategy test_output
    test_tag_filters local_test_jobs run_under build_event_json_file override_repository override_module
    //jax:build_jax //jax:build_jaxlib //jaxlib/tools:jaxlib_git_hash
"""
SWITCHES = "build_tests_only keep_going nocache_test_results nobuild"
MAPS = "repo_env action_env test_env local_resources"


class Assign(argparse.Action):
    def __call__(self, parser, namespace, text, option=None):
        name, equals, value = text.partition("=")
        getattr(namespace, self.dest)[name] = value if equals else os.environ[name]


class Config(argparse.Action):
    def __call__(self, parser, namespace, name, option=None):
        if not re.search(rf":{name} ", Path(namespace.bazelrc).read_text()):
            parser.error(f"config {name} is not defined")
        namespace.config.append(name)
        # Every ROCm config brings targets of its own, at the place where it is named.
        namespace.repo_env["TF_ROCM_AMDGPU_TARGETS"] = "gfx908"


def parse():
    startup = argparse.ArgumentParser(allow_abbrev=False)
    startup.add_argument("--bazelrc", required=True)
    startup.add_argument("--output_user_root", required=True)
    startup.add_argument("command", choices=["build", "test", "shutdown"])
    position = next(index for index, word in enumerate(sys.argv) if index and not word.startswith("-")) + 1
    call = startup.parse_args(sys.argv[1:position])
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--config", action=Config, default=[])
    for name in VALUES.split():
        parser.add_argument(f"--{name}")
    for name in SWITCHES.split():
        parser.add_argument(f"--{name}", action="store_true")
    for name in MAPS.split():
        parser.add_argument(f"--{name}", action=Assign, default={})
    parser.add_argument("patterns", nargs="*")
    return parser.parse_args(sys.argv[position:], call)


def selected(call, tests):
    chosen = set()
    for pattern in call.patterns:
        label = pattern.removeprefix("-")
        matches = set(tests) if label == "//tests:gpu_tests" else {label} & set(tests)
        chosen = chosen - matches if pattern.startswith("-") else chosen | matches
    filters = call.test_tag_filters.split(",")
    wanted, unwanted = {tag for tag in filters if tag[0] != "-"}, {tag[1:] for tag in filters if tag[0] == "-"}
    return sorted(label for label in chosen if wanted & set(tests[label]) and not unwanted & set(tests[label]))


def build_wheel(call):
    (wheel,) = call.patterns
    suffix = call.repo_env["ML_WHEEL_VERSION_SUFFIX"] if call.repo_env["ML_WHEEL_TYPE"] == "release" else ".dev0"
    name = wheel.replace("rocm", "rocm7").replace("-", "_")
    output = Path("bazel-bin", wheel)
    output.mkdir(parents=True, exist_ok=True)
    (output / f"{name}-0.11.1{suffix}-py3-none-any.whl").write_text(wheel)
    if wheel == "jax":
        (output / f"jax-0.11.1{suffix}.tar.gz").touch()


def run_test(call, label):
    logs = Path(call.output_user_root, "testlogs")
    folder = logs / label.removeprefix("//").replace(":", "/")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "output").write_text(f'<testsuite name="{label}"/>')
    (folder / "test.xml").symlink_to("output")
    if not Path("bazel-testlogs").exists():
        Path("bazel-testlogs").symlink_to(logs)


def main():
    call = parse()
    plan = json.loads(Path("standin.json").read_text())
    targets = selected(call, plan["tests"]) if call.test_tag_filters else call.patterns
    with Path("calls.jsonl").open("a") as calls:
        print(json.dumps({**vars(call), "targets": targets, "environment": dict(os.environ)}), file=calls)
    if call.nobuild:
        events = [
            {"id": {"targetConfigured": {"label": each}}, "configured": {"testSize": "SMALL"}} for each in targets
        ]
        Path(call.build_event_json_file).write_text("\n".join(map(json.dumps, [{"id": {"started": {}}}, *events])))
        return 0
    for target in targets:
        if target in plan.get("hanging", ()):
            print("hanging", flush=True)
            time.sleep(30)
        run_test(call, target) if call.command == "test" else build_wheel(call)
    if call.command == "test" and not targets:
        return 4
    return 3 if set(targets) & set(plan.get("failing", ())) else 0


sys.exit(main())
