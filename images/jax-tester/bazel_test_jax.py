#!/usr/bin/env python3
"""Usage: bazel-test-jax [//target | -//target]...

Run the Bazel tests of the JAX checkout in the current folder, in this pod, against the wheels in WHEEL_DIR.
Without a //target, those of JAX's ROCm CI.

Reads WHEEL_DIR, REPORT_DIR, PYTHON_VERSION, ROCM_PATH and AMDGPU_TARGETS and, if set, GPU_COUNT, SHARD_INDEX,
SHARD_COUNT, TEST_WORKERS, SOURCE_DIR, CLANG_COMPILER_PATH, BAZEL_CACHE_DIR, BAZEL_CACHE_SIZE,
BAZEL_REMOTE_CACHE, BAZEL_OPTIONS, and the operator's WHEEL_OPERATOR_DEAL and WHEEL_OPERATOR_RERUN.
"""

import json
import os
import shutil
import tempfile
from pathlib import Path

from jax_job import checkout
from jax_job.bazel import Bazel, bazel_server
from jax_job.clang import clang_options
from jax_job.command import Refusal, folder, start
from jax_job.rocm import rocm_options, rocm_tree
from jax_testing.bazel_ci import ci_patterns, excluded_cases
from jax_testing.bazel_deal import Deal
from jax_testing.bazel_reports import copy_reports
from jax_testing.bazel_rerun import Rerun
from jax_testing.diagnostics import record_diagnostics
from jax_testing.environment import expose_rocm, prepare_environment
from jax_testing.passes import Pass, run_passes
from jax_testing.pod import Pod

_TESTS_FAILED, _NO_TESTS_FOUND = 3, 4
_WHEELS = ("jax", "jaxlib", "jax_rocm*_plugin", "jax_rocm*_pjrt")
# JAX 0.10.1 has only the second, which takes the image's Clang.
_CONFIGS = ("rocm_clang_hermetic", "rocm")
# A target needs only one of the tags that are asked for, so the multi-GPU pass has to rule the other backends out.
_TAGS = {
    Pass.SINGLE: "jax_test_gpu,-multiaccelerator,-config-cuda-only,-manual",
    Pass.MULTI: "multiaccelerator,-jax_test_cpu,-jax_test_tpu,-config-cuda-only,-manual",
}
# Bazel gives a test only the variables that are named.
_PASSED_ON = (
    *("DEBUG_HIP_", "HIP_", "HSA_", "JAX_", "NCCL_", "RCCL_", "ROCPROFILER_", "ROCR_", "TF_CPP_", "XLA_"),
    *("LD_LIBRARY_PATH", "NPROC", "OMP_", "OPENBLAS_"),
)


def main(arguments: list[str]) -> int:
    config = _config_options()
    patterns = _patterns(arguments)
    reports = folder("REPORT_DIR")
    pod = Pod.from_environment()
    if not pod.gpus:
        raise Refusal("GPU_COUNT is 0, and these are GPU tests. Give the test a GPU, or use pytest-jax.")
    _prepare_environment(pod)
    pod.confine()
    options = [*config, *_options()]
    rerun, deal = Rerun.from_environment(), Deal.from_environment()
    options += rerun.options if rerun else []
    _offer_wheels(folder("WHEEL_DIR"))
    with bazel_server() as bazel:
        record_diagnostics(reports)

        def run_pass(each: Pass) -> int:
            own = [*options, *_pass_options(each, pod), *bazel.options]
            try:
                return _run_pass(bazel, pod, own, patterns, rerun, deal)
            finally:
                copy_reports(Path("bazel-testlogs").resolve(), reports / "bazel")
                if rerun:
                    rerun.forget_reports(Path("bazel-testlogs").resolve())

        status = run_passes(pod.gpus, run_pass, tests_failed=_TESTS_FAILED, nothing_selected=_NO_TESTS_FOUND)
        # Other shards may have been dealt all the targets.
        return 0 if deal and status == _NO_TESTS_FOUND and deal.has_seen_targets else status


def _patterns(arguments: list[str]) -> list[str]:
    for argument in arguments:
        if not argument.startswith(("//", "-//")):
            raise Refusal(f"{argument!r} is not a target such as //tests:core_test_gpu. Options go in BAZEL_OPTIONS.")
    if any(argument.startswith("//") for argument in arguments):
        return arguments
    return [*ci_patterns(), *arguments]


def _config_options() -> list[str]:
    project = f"JAX {checkout.declared_version()}"
    for name in _CONFIGS:
        if config := checkout.config_options(name):
            return [f"--config={name}", *clang_options(config, project)]
    raise Refusal(f"{project} has no ROCm config in {checkout.ROCM_BAZELRC}. Use JAX 0.10.1 or later, or pytest-jax.")


def _prepare_environment(pod: Pod) -> None:
    prepare_environment(pod)
    # Bazel's tests have a Python of their own, without ROCm's pip packages.
    if not os.environ.get("ROCM_PATH"):
        expose_rocm(rocm_tree("lib"))
    if excluded := excluded_cases():
        os.environ.setdefault("JAX_EXCLUDE_TEST_TARGETS", excluded)


def _options() -> list[str]:
    python = checkout.hermetic_python()
    if python.endswith("-ft"):
        raise Refusal("JAX's Bazel rules overlook a free-threaded plugin wheel and download another. Use pytest-jax.")
    options = [*rocm_options(), f"--repo_env=HERMETIC_PYTHON_VERSION={python}"]
    options += ["--//jax:build_jax=false", "--//jax:build_jaxlib=false", "--build_tests_only", "--keep_going"]
    # A cached pass says nothing about this GPU.
    options += ["--nocache_test_results", "--strategy=TestRunner=local", "--test_output=errors"]
    options += [f"--test_env={name}" for name in sorted(os.environ) if name.startswith(_PASSED_ON)]
    options.append(f"--test_env=ROCM_PATH={rocm_tree('lib')}")
    if xla := checkout.xla_source():
        options += [f"--override_repository=xla={xla}", f"--override_module=xla={xla}"]
    return options


def _pass_options(each: Pass, pod: Pod) -> list[str]:
    tags = [f"--test_tag_filters={_TAGS[each]}"]
    # The ROCm config runs each test under a script that confines it to one GPU, and fails it when no slot is free.
    if each is Pass.MULTI:
        return [*tags, "--local_test_jobs=1", "--run_under=/usr/bin/env"]
    return [*tags, f"--local_test_jobs={pod.workers}", f"--test_env=TF_TESTS_PER_GPU={pod.workers}"]


def _offer_wheels(source: Path) -> None:
    """JAX's rules take prebuilt wheels from dist/, and quietly download a release of any that is not there."""
    for name in _WHEELS:
        if len(list(source.glob(f"{name}-*.whl"))) != 1:
            raise Refusal(f"{source} must hold one {name} wheel. Build it, or add it with `needs` or `imports`.")
    dist = Path("dist")
    dist.mkdir(exist_ok=True)
    if strangers := sorted(wheel.name for wheel in dist.glob("*.whl") if not (source / wheel.name).exists()):
        raise Refusal(f"dist/ holds {strangers}, which Bazel could test in place of the build's. Remove them.")
    if not dist.samefile(source):
        for wheel in source.glob("*.whl"):
            (dist / wheel.name).unlink(missing_ok=True)
            shutil.copyfile(wheel, dist / wheel.name)


def _run_pass(
    bazel: Bazel, pod: Pod, options: list[str], patterns: list[str], rerun: Rerun | None, deal: Deal | None
) -> int:
    if not (pod.shard.count > 1 or rerun or deal):
        return bazel.run("test", *options, "--", *patterns)
    with tempfile.NamedTemporaryFile("r") as events:
        # Unlike a query, this applies the configs and the tag filters just as the test command will.
        listing = ["--nobuild", f"--build_event_json_file={events.name}"]
        if status := bazel.run("build", *options, *listing, "--", *patterns):
            return status
        labels = sorted(_tests_in(Path(events.name)))
    # Without durations they are dealt in turn: targets are too few for a hash to spread them evenly.
    own = deal.take(labels) if deal else labels[pod.shard.index :: pod.shard.count]
    own = rerun.targets_among(own) if rerun else own
    status = bazel.run("test", *options, "--", *own) if own else _NO_TESTS_FOUND
    if deal:
        deal.note(labels, own, Path("bazel-testlogs"))
    return status


def _tests_in(build_events: Path) -> set[str]:
    events = map(json.loads, build_events.read_text().splitlines())
    return {event["id"]["targetConfigured"]["label"] for event in events if "testSize" in event.get("configured", {})}


if __name__ == "__main__":
    start(main, __doc__)
