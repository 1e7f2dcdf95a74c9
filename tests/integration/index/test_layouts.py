"""What pip and uv see of a folder for each project, and of sdists."""

import hashlib
from urllib.parse import quote

from tests.integration.index.servers import index_url, object_url
from tests.unit.index.memory import NOW
from tests.unit.index.sets import Sdist, Spec, links, make_set, read, served
from wheel_operator.index.adoption import adopt
from wheel_operator.index.adoption.job import read_files
from wheel_operator.index.model import Location
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.verified.verify import VerifiedIndex, verify

PER_PROJECT = Location("v2/rocm/core/whl", per_project=True)
FOLDER = "builds/adopt-1"


def sdk(version):
    """An sdist whose extras and requirements appear only when it is built, and the wheels that they name."""
    metadata = (
        f"Metadata-Version: 2.1\nName: sdk\nVersion: {version}\nRequires-Dist: sdk-core=={version}\n"
        f"Provides-Extra: device-gfx942\nRequires-Dist: sdk-device-gfx942=={version}; extra == 'device-gfx942'\n"
    )
    options = {"builds": {"files": {f"sdk-{version}.dist-info/METADATA": metadata}}, "requires_python": ">=3.9"}
    return Sdist("sdk", version, options=options), Spec("sdk-core", version), Spec("sdk-device-gfx942", version)


def installed(version):
    return dict.fromkeys(("sdk", "sdk_core", "sdk_device_gfx942"), version)


def publish_theirs(store, *specs):
    """Write files and pages as TheRock does: links within the folder, with no hashes."""
    for spec in specs:
        filename, body = spec.build()
        folder = f"{PER_PROJECT.path}/{spec.name}"
        store.put(f"{folder}/{filename}", body, content_type="binary/octet-stream")
        page = f'<html><body><a href="{quote(filename)}">{filename}</a><br/></body></html>'
        store.put(f"{folder}/index.html", page.encode(), content_type="text/html")


def test_a_set_with_an_sdist_joins_another_publishers_files_and_installs_with_extras(store, installer):
    old, new = "1.0+rocm7", "2.0+rocm7"
    publish_theirs(store, *sdk(old))
    release(store, PER_PROJECT, make_set(store, "one", *sdk(new)), NOW)
    verified = VerifiedIndex("v2-verified", object_url(store, PER_PROJECT.prefix))
    verify(store, PER_PROJECT, verified, "one", ["gfx942"], NOW)

    url, gfx942 = index_url(store, PER_PROJECT), index_url(store, Location(verified.prefix, "gfx942"))
    assert installer.install(gfx942, "sdk[device-gfx942]") == installed(new)
    assert installer.install(url, "sdk[device-gfx942]") == installed(new)
    set_yank_and_hold(store, PER_PROJECT, "one", yanked=True, now=NOW)
    assert installer.install(url, "sdk[device-gfx942]") == installed(old)


def test_an_index_whose_layout_has_changed_installs_files_from_both_places(store, installer):
    release(store, Location(PER_PROJECT.prefix), make_set(store, "one", Spec("runtime")), NOW)
    release(store, PER_PROJECT, make_set(store, "two", Spec("runtime", "2"), Spec("app", "1", ("runtime<2",))), NOW)
    assert installer.install(index_url(store, PER_PROJECT), "app") == {"app": "1", "runtime": "1.0"}


def test_wheels_and_sdists_in_their_projects_folders_are_adopted(store, tmp_path):
    meta, core, _ = sdk("1.0+rocm7")
    publish_theirs(store, meta, core, Spec("torch"))
    torch = read(store, f"{PER_PROJECT.path}/torch/index.html")
    planned = adopt.plan(store, PER_PROJECT, ["sdk*"], FOLDER)
    adopted = adopt.apply(
        store, Location(PER_PROJECT.prefix), FOLDER, read_files(store, FOLDER, planned.sha256, tmp_path)
    )
    assert (len(adopted.filenames), adopted.problems) == (2, ())
    assert adopt.plan(store, PER_PROJECT, ["sdk*"], FOLDER) is None

    assert len(served(store, "sdk", "sdk-core", location=PER_PROJECT)) == 2
    (sdist,), (wheel,) = (links(store, name, PER_PROJECT).values() for name in ("sdk", "sdk-core"))
    assert sdist["href"].endswith(hashlib.sha256(meta.build()[1]).hexdigest())
    assert (sdist["data-requires-python"], "data-core-metadata" in sdist) == (">=3.9", False)
    assert "data-core-metadata" in wheel
    assert read(store, f"{PER_PROJECT.path}/torch/index.html") == torch
