"""What goes into a lock."""

import tomllib

import pytest
from packaging.pylock import Pylock

from tests.unit.index.memory import MemoryStore
from tests.unit.index.sets import Sdist, Spec, make_set
from wheel_operator.api.inputs import RocmPackage
from wheel_operator.api.wheeltest import TestPhase as Phase
from wheel_operator.core.environment import Dependency
from wheel_operator.core.python import Python
from wheel_operator.core.wheels.model import Upstream
from wheel_operator.core.wheels.target import Target
from wheel_operator.index.pages.pylock import pylock
from wheel_operator.policy.evidence import Evidence
from wheel_operator.policy.lock import Installation, lock_of

TARGET, DIGEST = Target(Python(13, free_threaded=True), "x86_64"), "d" * 64


def package(name, version="1.0", *requires, **fields):
    url = f"https://files.example.com/{name.replace('-', '_')}-{version}-py3-none-any.whl"
    return Dependency(
        **{"name": name, "version": version, "sha256": DIGEST, "url": url, "requires": requires, **fields}
    )


def pod(name, *packages, required=True, for_gpu=True):
    return Installation(Evidence(name, name, required, Phase.PASSED, "", for_gpu=for_gpu), packages)


def wheels(*specs):
    return make_set(MemoryStore(), "run", *specs)


def rendered(lock, target=None):
    files = tuple(each.but(url=f"https://example.com/{each.filename}") if each.ships else each for each in lock.files)
    return Pylock.from_dict(tomllib.loads(pylock(lock.but(files=files), "run", target).decode()))


def listed(lock, target=None):
    return [f"{each.name}=={each.version}" for each in rendered(lock, target).packages]


def test_one_environment_is_taken_whole_when_tests_disagree():
    new = (package("demo", "1.0", "lib"), package("lib", "2.0", "base"), package("base", "2.0"))
    old = (package("demo", "1.0", "lib"), package("lib", "1.0", "base", "compat"), package("base"), package("compat"))
    pods = [
        pod("advisory", *old, required=False),
        pod("cpu", *old, for_gpu=False),
        pod("on-gpu", *new),
    ]
    lock = lock_of(wheels(Spec("demo", requires=("lib",))), TARGET, pods)
    assert listed(lock) == ["base==2.0", "demo==1.0", "lib==2.0"]
    assert lock.note == "It has the versions of on-gpu; other pods passed with base==1.0, lib==1.0."
    assert str(rendered(lock).requires_python) == "==3.13.*"

    most = lock_of(wheels(Spec("demo", requires=("lib",))), TARGET, [pod("a", *new), pod("b", *old), pod("b", *old)])
    assert listed(most) == ["base==1.0", "compat==1.0", "demo==1.0", "lib==1.0"]


def test_each_gpu_gets_a_lock_without_the_device_wheels_of_the_others():
    gpus = ("gfx942", "gfx1100")
    whole = wheels(Spec("demo"), *(Spec(f"demo-device-{gpu}", requires=(f"blas-{gpu}",)) for gpu in gpus))
    pods = [
        pod(gpu, package("demo"), package(f"demo-device-{gpu}", "1.0", f"blas-{gpu}"), package(f"blas-{gpu}"))
        for gpu in gpus
    ]
    rocm = [
        RocmPackage(url=f"https://rocm.example.com/{filename}?token=secret", sha256=DIGEST, **fields)
        for filename, fields in {
            "rocm-7.0.tar.gz": {},
            "rocm_sdk_devel-7.0-py3-none-any.whl": {"extra": "devel"},
            "setuptools-80.0-py3-none-any.whl": {"build_only": True},
            **{f"rocm_sdk_device_{gpu}-7.0-py3-none-any.whl": {"extra": f"device-{gpu}"} for gpu in gpus},
        }.items()
    ]
    lock = lock_of(whole, TARGET, pods, rocm, gpus)
    assert (lock.targets, lock.note, len(listed(lock))) == (gpus, None, 8)
    assert listed(lock, "gfx942") == [
        "blas-gfx942==1.0",
        "demo==1.0",
        "demo-device-gfx942==1.0",
        "rocm==7.0",
        "rocm-sdk-device-gfx942==7.0",
    ]
    assert "secret" not in lock.model_dump_json()
    assert lock_of(wheels(Spec("demo")), TARGET, [], (), gpus).targets == ()


def test_a_withheld_import_is_locked_and_a_withheld_test_helper_is_not():
    whole = wheels(Spec("plugin", requires=("base",)), Spec("jax"), Spec("helper"), Spec("base"))
    plugin, jax, *others = whole.wheels
    jax = jax.but(wheel=jax.wheel.but(upstream=Upstream(url="https://files.example.com/jax-1.0-py3-none-any.whl")))
    whole = whole.but(wheels=(plugin, jax, *others), withheld=whole.filenames[1:])
    had = (package("plugin", "1.0", "base"), package("jax"), package("helper", "1.0", "mock"), package("mock"))
    lock = lock_of(whole, TARGET, [pod("smoke", *had, package("base"))])
    assert listed(lock) == ["jax==1.0", "plugin==1.0"]
    assert lock.note.startswith("It lacks base==1.0,")


def test_an_sdist_is_locked_only_where_tests_install_it():
    packages = rendered(lock_of(wheels(Spec("both"), Sdist("both"), Sdist("meta")), TARGET, [])).packages
    assert [(each.name, bool(each.wheels), bool(each.sdist)) for each in packages] == [
        ("both", True, False),
        ("meta", False, True),
    ]


@pytest.mark.parametrize(
    ("fields", "left_out"),
    [
        ({"url": None}, ["lib==1.0"]),
        ({"url": None, "sha256": None, "is_direct": True}, ["lib"]),
        ({"url": "https://example.com/archive/main.zip", "is_direct": True}, []),
        ({"url": "https://example.com/archive/repository-2.tar.gz", "is_direct": True}, []),
    ],
)
def test_a_dependency_is_locked_only_with_an_address_and_a_digest(fields, left_out):
    pods = [pod("smoke", package("demo", "1.0", "lib"), package("lib", **fields))]
    lock = lock_of(wheels(Spec("demo", requires=("lib",))), TARGET, pods)
    assert lock.left_out == rendered(lock).tool["wheel-operator"].get("left-out", []) == left_out
    assert len(listed(lock)) == 2 - len(left_out)
