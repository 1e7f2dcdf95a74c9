"""Stands in for Bazel 7: refuses options that it does not know, lets the last value win, and records each call.

standin.json, in the checkout, lists the test targets with their tags, and the targets that fail or hang.
For a flaky target it has the report of each attempt.
"""

import argparse
import configparser
import json
import os
import re
import sys
import time
from pathlib import Path

VALUES = """
    color curses show_progress_rate_limit jobs disk_cache repository_cache remote_cache strategy test_output
    test_tag_filters local_test_jobs run_under build_event_json_file override_repository override_module
    remote_upload_local_results test_filter test_sharding_strategy define experimental_remote_cache_eviction_retries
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
    startup.add_argument("--bazelrc")
    startup.add_argument("--output_user_root", required=True)
    startup.add_argument("command", choices=["build", "run", "test", "shutdown"])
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
    name = wheel
    if "rocm" in wheel:
        major = Path(call.repo_env["ROCM_PATH"], ".info/version").read_text().partition(".")[0]
        name = wheel.replace("rocm", f"rocm{major}").replace("-", "_")
    version = Path("jax/version.py").read_text().split('"')[1] + suffix
    output = Path("bazel-bin", wheel)
    output.mkdir(parents=True, exist_ok=True)
    (output / f"{name}-{version}-py3-none-any.whl").write_text(wheel)
    if wheel == "jax":
        (output / f"jax-{version}.tar.gz").touch()


def run_wheel_script(call):
    """As rocm-jax's does, it takes the version from the environment and claims manylinux2014."""
    wheel, major, output = call.patterns
    version = "0.8.2" if os.environ.get("JAX_RELEASE") else "0.8.2.dev20260101"
    if extra := os.environ.get("ROCM_VERSION_EXTRA"):
        version += f"+rocm{extra}"
    settings = configparser.ConfigParser()
    settings.read(os.environ.get("DIST_EXTRA_CONFIG", []))
    platform = settings.get("bdist_wheel", "plat_name", fallback="manylinux2014_x86_64")
    name = wheel.replace("rocm", f"rocm{major}").replace("-", "_")
    Path(output, f"{name}-{version}-py3-none-{platform}.whl").write_text(wheel)


def run_test(call, label, attempts):
    logs = Path(call.output_user_root, "testlogs")
    folder = logs / label.removeprefix("//").replace(":", "/")
    folder.mkdir(parents=True, exist_ok=True)
    *earlier, last = attempts or [f'<testsuite name="{label}"/>']
    for number, report in enumerate(earlier, start=1):
        (folder / "test_attempts").mkdir(exist_ok=True)
        (folder / f"test_attempts/attempt_{number}.log").write_text(f"log {number}")
        (folder / f"test_attempts/attempt_{number}.xml").write_text(report)
    (folder / "output").write_text(last)
    (folder / "test.xml").symlink_to("output")
    if not Path("bazel-testlogs").exists():
        Path("bazel-testlogs").symlink_to(logs)


def main():
    call = parse()
    records = Path(os.environ["STANDIN_FOLDER"])
    plan = json.loads((records / "standin.json").read_text())
    targets = selected(call, plan["tests"]) if call.test_tag_filters else call.patterns
    with (records / "calls.jsonl").open("a") as calls:
        seen = {"targets": targets, "environment": dict(os.environ), "workspace": Path.cwd().name}
        print(json.dumps(vars(call) | seen), file=calls)
    if call.command == "run":
        return run_wheel_script(call)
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
        run_test(call, target, plan.get("attempts", {}).get(target)) if call.command == "test" else build_wheel(call)
    if call.command == "test" and not targets:
        return 4
    return 3 if set(targets) & set(plan.get("failing", ())) else 0


sys.exit(main())
