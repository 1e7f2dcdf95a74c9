"""Logs and missing CRDs, against a stand-in for the API server: the integration tests have no kubelet."""

import asyncio

import pytest
import yaml
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from tests.support import pods, resources
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.commands.logs import logs
from wheel_operator.plugin.options import Options
from wheel_operator.plugin.terminal import Problem

BUILD = "/apis/wheel-operator.dev/v1beta1/namespaces/ci/wheelbuilds/demo"
PODS = "/api/v1/namespaces/ci/pods"
JOB = resources.job()
POD = pods.of_job(JOB, pod_status=pods.underway())


def build(url):
    attempt = {"number": 1, "job": JOB["metadata"]["name"], "shards": [0], "startedAt": resources.NOW, "logUrl": url}
    started = resources.build()
    return started.but(status=started.status.but(observed_generation=1, phase="Building", attempts=[attempt])).to_json()


def read_log(folder, routes, name="demo"):
    """Run `logs NAME -f`, and return the queries that the server got, by path."""
    answers, queries = {}, {}

    async def answer(request):
        queries[request.path] = dict(request.query)
        body = answers.get(request.path)
        if isinstance(body, bytes):
            return web.Response(body=body)
        return web.json_response(body or {"message": "not found"}, status=200 if body else 404)

    async def run():
        app = web.Application()
        app.router.add_get("/{path:.*}", answer)
        async with Server(app, host="127.0.0.1") as server:
            answers.update(routes(str(server.make_url("/log.txt"))))
            config = {
                "current-context": "c",
                "contexts": [{"name": "c", "context": {"cluster": "c", "namespace": "ci"}}],
                "clusters": [{"name": "c", "cluster": {"server": str(server.make_url("/"))}}],
            }
            (folder / "config").write_text(yaml.safe_dump(config))
            async with Cluster.open(Options(kubeconfig=str(folder / "config"))) as cluster:
                await logs(cluster, name, True, None, None, None, "script", False)

    asyncio.run(run())
    return queries


def test_a_running_pod_is_followed(tmp_path, capfdbinary):
    path = f"{PODS}/{POD['metadata']['name']}/log"
    listing = {"metadata": {}, "items": [POD]}
    queries = read_log(tmp_path, lambda _: {BUILD: build(None), PODS: listing, path: b"one\n\xfftwo"})
    assert capfdbinary.readouterr().out == b"one\n\xfftwo"
    assert queries[path] == {"container": "script", "follow": "true"}


def test_without_its_pod_the_log_comes_from_its_address(tmp_path, capfdbinary):
    no_pods = {"metadata": {}, "items": []}
    asked = read_log(tmp_path, lambda url: {BUILD: build(url), PODS: no_pods, "/log.txt": b"kept\n"})
    assert capfdbinary.readouterr().out == b"kept\n"
    assert not any("wheelindexes" in path for path in asked), "a role in one namespace cannot read those"


def test_missing_crds_are_not_mistaken_for_an_unknown_name(tmp_path):
    with pytest.raises(Problem, match="lacks wheel-operator's CRDs"):
        read_log(tmp_path, lambda _: {})


@pytest.mark.parametrize("name", [".", "wb/.."])
def test_dots_are_no_name(tmp_path, name):
    listing = {"metadata": {}, "items": []}
    with pytest.raises(Problem, match="is not a name"):
        read_log(tmp_path, lambda _: {BUILD.removesuffix("demo"): listing}, name)
