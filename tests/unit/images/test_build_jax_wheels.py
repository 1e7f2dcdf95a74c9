import zipfile

import pytest

VERSION = "0.11.1.dev20260310020000+rocm7.12.0"


def test_builds_each_wheel_once_and_keeps_only_wheels(job):
    job.run("build-jax-wheels", "jax-rocm-pjrt", "jax", "jaxlib", "jax-rocm-plugin", "jax")

    assert {file.name for file in job.wheels.iterdir()} == {
        f"{name}-{VERSION}-py3-none-any.whl" for name in ("jax", "jaxlib", "jax_rocm7_plugin", "jax_rocm7_pjrt")
    }
    assert [call["command"] for call in job.calls()] == ["build"] * 4 + ["shutdown"]
    assert len({call["output_user_root"] for call in job.calls()}) == 1


def test_the_targets_and_rocm_of_the_build_override_the_configs(job):
    job.run("build-jax-wheels", "jax-rocm-pjrt", PYTHON_VERSION="3.13t", ROCM_DISTRO_VERSION="another")

    (call,) = job.calls("build")
    assert call["config"][-1] == "rocm_release_wheel"
    assert call["repo_env"]["TF_ROCM_AMDGPU_TARGETS"] == "gfx1150,gfx1151"
    assert call["action_env"]["TF_ROCM_AMDGPU_TARGETS"] == "gfx1150,gfx1151"
    assert call["repo_env"]["ROCM_PATH"] == str(job.rocm)
    assert call["repo_env"]["HERMETIC_PYTHON_VERSION"] == "3.13-ft"
    assert "ROCM_DISTRO_VERSION" not in call["environment"]
    assert call["override_repository"] is None


def test_jaxlib_needs_no_rocm_and_sees_none(job):
    job.run("build-jax-wheels", "jaxlib", ROCM_PATH="/nowhere", AMDGPU_TARGETS="")

    (call,) = job.calls("build")
    assert call["config"] == []
    assert "ROCM_PATH" not in call["repo_env"] | call["environment"]


def test_uses_the_caches_the_xla_source_and_the_commit(job):
    xla = job.write("../xla/WORKSPACE", "").parent.resolve()
    job.run("git", "init", "--quiet")
    job.run("git", "-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "--allow-empty", "--message=a")

    job.run("build-jax-wheels", "jaxlib", BAZEL_REMOTE_CACHE="grpc://127.0.0.1:9092", BAZEL_OPTIONS="--jobs=99")

    (call,) = job.calls("build")
    assert (call["disk_cache"], call["repository_cache"]) == (f"{job.cache}/disk", f"{job.cache}/repository")
    assert call["remote_cache"] == "grpc://127.0.0.1:9092"
    assert call["output_user_root"] == f"{job.workspace}/bazel-output"
    assert call["override_repository"] == f"xla={xla}"
    assert call["//jaxlib/tools:jaxlib_git_hash"] == job.run("git", "rev-parse", "HEAD").strip()
    assert call["jobs"] == "99"
    assert call["local_resources"].keys() == {"cpu", "memory"}


def test_a_pull_request_only_reads_the_remote_cache(job):
    job.run("build-jax-wheels", "jaxlib", BAZEL_REMOTE_CACHE="grpc://127.0.0.1:9092", PULL_REQUEST="7")
    assert job.calls("build")[0]["remote_upload_local_results"] == "false"


def test_a_failure_stops_the_build_and_bazel(job):
    job.plan(failing=["jaxlib"])

    assert "jaxlib did not build" in job.run("build-jax-wheels", "jaxlib", "jax-rocm-pjrt", status=1)
    assert [call["command"] for call in job.calls()] == ["build", "shutdown"]
    assert not list(job.wheels.iterdir())


def test_a_wheel_of_another_version_is_refused(job):
    output = job.run("build-jax-wheels", "jaxlib", BAZEL_OPTIONS="--repo_env=ML_WHEEL_TYPE=snapshot", status=2)

    assert f"not one jaxlib-{VERSION}-*.whl" in output
    assert not list(job.wheels.iterdir())


@pytest.mark.parametrize(
    ("wheels", "variables", "message"),
    [
        ([], {}, "Name one or more of jax, jaxlib"),
        (["jax-cuda-plugin"], {}, "'jax-cuda-plugin' is not a wheel of JAX"),
        (["jax", "jax-rocm-pjrt"], {"ROCM_PATH": ""}, "ROCM_PATH is not set"),
        (["jax-rocm-pjrt"], {"ROCM_PATH": "/nowhere"}, "has no bin/hipcc. Set spec.rocm.tarUrl"),
        (["jax-rocm-pjrt"], {"AMDGPU_TARGETS": ""}, "Set spec.amdgpuFamily"),
        (["jax-rocm-pjrt"], {"AMDGPU_TARGETS": "gfx942 gfx950"}, "AMDGPU_TARGETS is 'gfx942 gfx950'"),
        (["jax"], {"PYTHON_VERSION": "3.13"}, "JAX 0.11.1 has no lock file for Python 3.13. Set spec.pythonVersion to"),
        (["jax", "jax-rocm-pjrt"], {"ROCM_VERSION": "10.0.0"}, "spec.rocm.version is 10.0.0, but"),
        (["jax"], {"BAZEL_CACHE_SIZE": "200"}, "such as 200Gi"),
        (["jax"], {"WHEEL_DIR": "/nowhere"}, "not a folder"),
        (["jax"], {"BAZEL_CACHE_DIR": "/nowhere"}, "cannot write to the cache"),
        (["jax"], {"BAZEL_REMOTE_CACHE": "cache:9092"}, "grpc(s)://"),
        (["jax"], {"BAZEL_OPTIONS": "'"}, "BAZEL_OPTIONS cannot be split"),
    ],
)
def test_bad_input_is_refused_before_bazel_starts(job, wheels, variables, message):
    assert message in job.run("build-jax-wheels", *wheels, status=2, **variables)
    assert job.calls() == []


def test_a_checkout_builds_only_what_it_can(job):
    (job.checkout / "build/rocm/rocm.bazelrc").unlink()
    job.declare("0.7.1")
    assert "JAX 0.7.1 is too old" in job.run("build-jax-wheels", "jaxlib", status=2)

    job.declare("0.8.2")
    output = job.run("build-jax-wheels", "jaxlib", "jax-rocm-pjrt", status=2)
    assert "JAX 0.8.2 cannot build jax-rocm-pjrt" in output
    assert "make ROCm/rocm-jax the first source" in output
    assert job.calls() == []


def test_a_config_that_names_a_local_clang_gets_the_images(job):
    job.run("build-jax-wheels", "jax-rocm-pjrt", CLANG_COMPILER_PATH="/nowhere")
    job.use_the_configs_of_0_10_1()
    output = job.run("build-jax-wheels", "jaxlib", "jax-rocm-pjrt", CLANG_COMPILER_PATH="/nowhere", status=2)
    job.run("build-jax-wheels", "jax-rocm-plugin", CLANG_COMPILER_PATH=str(job.clang))

    assert "JAX 0.10.1 compiles with the image's Clang 18, and there is none at /nowhere" in output
    hermetic, local = job.calls("build")
    assert "CLANG_COMPILER_PATH" not in hermetic["action_env"]
    assert local["action_env"]["CLANG_COMPILER_PATH"] == str(job.clang)


@pytest.mark.parametrize("version", ["10.0.0", "6.4.2-120"])
def test_a_rocm_whose_plugin_jaxlib_would_never_load_is_refused(job, version):
    job.write(job.rocm / ".info/version", version)

    output = job.run("build-jax-wheels", "jaxlib", "jax-rocm-plugin", status=2)

    major = version.partition(".")[0]
    assert f"JAX 0.11.1 does not know ROCm {major}: it loads jax_rocm60_plugin and jax_rocm7_plugin" in output
    assert job.calls() == []


@pytest.mark.parametrize("loader", ['NAMES = ["jax_rocm10_plugin"]', "found = pkgutil.iter_modules()"])
def test_the_checkout_and_an_imported_jaxlib_must_both_know_the_rocm(job, loader):
    job.write(job.rocm / ".info/version", "10.0.0")
    with zipfile.ZipFile(job.workspace / "jaxlib-0.10.2-py3-none-any.whl", "w") as imported:
        imported.write(job.checkout / "jaxlib/plugin_support.py", "jaxlib/plugin_support.py")
    job.write("jaxlib/plugin_support.py", loader)

    output = job.run("build-jax-wheels", "jax-rocm-plugin", INPUT_DIR=str(job.workspace), status=2)
    assert "jaxlib-0.10.2-py3-none-any.whl does not know ROCm 10" in output

    # A jaxlib that is built supersedes the import.
    job.run("build-jax-wheels", "jaxlib", "jax-rocm-plugin", INPUT_DIR=str(job.workspace))
    assert (job.wheels / f"jax_rocm10_plugin-{VERSION}-py3-none-any.whl").exists()


def test_rocm_from_pip_needs_no_variable(job):
    job.use_rocm_from_pip(devel=True)

    job.run("build-jax-wheels", "jax-rocm-pjrt")

    assert job.calls("build")[0]["repo_env"]["ROCM_PATH"] == str(job.rocm)
