"""Another publisher's index on loopback, and the agent's way of taking wheels from it."""

import hashlib
import json
from contextlib import contextmanager
from html import escape
from unittest import mock
from urllib.parse import quote, unquote

from tests.support.resources import NOW
from tests.support.web import Reply, serve
from wheel_operator.agent import inputs
from wheel_operator.agent.workspace import Workspace
from wheel_operator.index.runs import read_manifest
from wheel_operator.jobs.protocol import FetchPlan

JSON = "application/vnd.pypi.simple.v1+json"
BUCKET = {"name": "wheels", "region": "r"}


@contextmanager
def upstream_index(files, *, as_pypi=False):
    """Yield the URL of an index. `files` maps each wheel's path to what its link says, by the keys of a JSON page.

    As PyPI does, `as_pypi` serves JSON on request and leaves upload times out of HTML.
    """

    def respond(request):
        if found := next((path for path in files if unquote(request.path) == f"/{path.name}"), None):
            return Reply(200, found.read_bytes())
        links = [
            {
                "url": f"/{quote(path.name)}",
                "hashes": {"sha256": hashlib.sha256(path.read_bytes()).hexdigest()},
                **facts,
            }
            for path, facts in files.items()
            if request.path == f"/{path.name.partition('-')[0].lower().replace('_', '-').replace('.', '-')}/"
        ]
        if not links:
            return Reply(404)
        if as_pypi and JSON in request.headers.get("Accept", ""):
            return Reply(
                200, json.dumps({"meta": {"api-version": "1.1"}, "files": links}).encode(), {"Content-Type": JSON}
            )
        shown = ("requires-python", "yanked", *([] if as_pypi else ["upload-time"]))
        return Reply(200, "".join(_anchor(link, shown) for link in links).encode(), {"Content-Type": "text/html"})

    with serve(respond) as url:
        yield url


def _anchor(link, shown):
    attributes = "".join(f' data-{name}="{escape(link[name])}"' for name in shown if name in link)
    return f'<a href="{link["url"]}#sha256={link["hashes"]["sha256"]}"{attributes}>{unquote(link["url"][1:])}</a>'


def run_imports(store, folder, imports, python="3.12"):
    """Do what a build's fetch container does with its imports. Return them as a set."""
    folder.mkdir(exist_ok=True)
    workspace = Workspace(folder)
    workspace.create()
    plan = FetchPlan(
        bucket=BUCKET, run_folder="builds/run", python=python, imports=imports, shards=[0], gpus=0, timeout_seconds=1
    )
    with mock.patch.object(inputs, "open_store", return_value=store):
        return read_manifest(store, inputs.fetch_inputs(plan, folder.name, workspace)).as_set("run", NOW)


def import_wheel(store, folder, path, *, python="3.12", promote=False, **facts):
    with upstream_index({path: facts}) as url:
        requirement = "{}=={}".format(*path.name.split("-"))
        return run_imports(store, folder, [{"requirement": requirement, "indexUrl": url, "promote": promote}], python)
