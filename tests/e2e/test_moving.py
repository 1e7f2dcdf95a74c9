"""From a nightly to a final release without a rebuild, with real pods, three buckets and the plugin."""

import json
import os
import subprocess
import sys
from pathlib import Path

import boto3
import pytest

from localcluster.deploy import NAMESPACE
from localcluster.minio import REGION
from localcluster.state import Login
from tests.support import cosign
from tests.support.api import eventually
from tests.support.identity import SECRET, Users

RELEASE = "https://wheel-operator.dev/release"


def policy(actions, *resources, **fields):
    statement = {"Effect": "Allow", "Action": actions, "Resource": [f"arn:aws:s3:::{each}" for each in resources]}
    return json.dumps({"Version": "2012-10-17", "Statement": [statement | fields]})


class Indexes:
    """Each has a bucket, and keys for the operator and the agent that reach no other."""

    def __init__(self, site):
        cluster, self.site, self.names = site.cluster, site, []
        self.users = Users(cluster.s3_endpoint, cluster.s3_access_key, cluster.s3_secret_key, site.scratch)
        keys = {"aws_access_key_id": cluster.s3_access_key, "aws_secret_access_key": cluster.s3_secret_key}
        self.s3 = boto3.client("s3", endpoint_url=cluster.s3_endpoint, region_name=REGION, **keys)

    def add(self, word, **changes):
        site, name = self.site, f"{self.site.name}-{word}"
        self.s3.create_bucket(Bucket=name)
        public = policy(["s3:GetObject"], f"{name}/release/*", Principal={"AWS": ["*"]})
        self.s3.put_bucket_policy(Bucket=name, Policy=public)
        for namespace, user, reach in ((NAMESPACE, name, "*"), (site.name, f"{name}-agent", "builds/*")):
            (path := site.scratch / f"{user}.json").write_text(policy(["s3:*"], name, f"{name}/{reach}"))
            self.users.add_policy(user, path)
            self.users.add(user, user)
            site.cluster.apply_s3_secret(namespace, user, Login(user=user, password=SECRET))
        spec = {
            each: {"prefix": each, "url": f"{site.cluster.s3_endpoint}/{name}/{each}"}
            for each in ("staging", "release")
        }
        spec |= {
            "bucket": name,
            "region": REGION,
            "endpoint": site.cluster.s3_endpoint,
            "credentials": {"secretRef": {"name": name}},
            "jobCredentials": {"secretRef": {"name": f"{name}-agent"}},
            "namespaces": [site.name],
        }
        self.names.append(site.create("WheelIndex", name, spec=spec | changes)["metadata"]["name"])
        return name


@pytest.fixture
def indexes(site):
    indexes = Indexes(site)
    yield indexes
    for name in indexes.names:
        site.delete("WheelIndex", name)


def plugin(site, *arguments):
    command = [Path(sys.executable).parent / "kubectl-wheel", "--namespace", site.name, *arguments]
    env = {"PATH": os.defpath, "HOME": str(site.scratch), "KUBECONFIG": str(site.cluster.kubeconfig)}
    return subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True, timeout=site.timeout).stdout


@pytest.mark.long
def test_a_nightly_becomes_a_candidate_and_then_a_signed_release_that_leads_back_to_its_commit(site, indexes):
    cluster, (key, public_key) = site.cluster, cosign.generate_key_pair(site.scratch / "keys")
    secret = {"cosign.key": key.read_text(), "cosign.password": cosign.PASSWORD.decode()}
    metadata = {"name": f"{site.name}-cosign", "namespace": NAMESPACE}
    cluster.apply({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": secret})
    nightly = indexes.add("nightly")
    prerelease = indexes.add("prerelease", policy={"promoteFrom": [{"index": nightly}], "requireApproval": True})
    release = indexes.add("release", provenance={"signingKeyRef": {"name": metadata["name"]}})

    site.apply_build(index=nightly, sources=[{"git": {"url": site.repository(version="1.0rc1")}}])
    built = site.finished("WheelBuild", "demo", "Promoted")["status"]
    first = site.pip_install(built["releaseUrl"], "--pre", "demo")[1]
    site.delete("WheelBuild", "demo")
    eventually(lambda: not site.list("Job"), "the build's Jobs to go")
    for item in indexes.s3.list_objects_v2(Bucket=nightly, Prefix=f"builds/{built['run']}/")["Contents"]:
        indexes.s3.delete_object(Bucket=nightly, Key=item["Key"])
    # With its bucket closed, only a Job can bring the set to an index that has other keys.
    indexes.s3.delete_bucket_policy(Bucket=nightly)

    move = plugin(site, "promote", "demo==1.0rc1", "--to", prerelease).partition(":")[0].removeprefix("wpromo/")
    site.until("Promotion", move, phase="AwaitingApproval")
    plugin(site, "approve", f"wpromo/{move}")
    moved = site.finished("Promotion", move, "Promoted")["status"]
    assert moved["moved"]["transfer"] == {"tries": 1}
    assert site.pip_install(moved["releaseUrl"], "--pre", "demo")[1] == first == {"demo": built["wheels"][0]["sha256"]}

    relabel = {"promotion": move, "versions": {"1.0rc1": "1.0"}}
    check = site.check('python3 -c \'import demo, importlib.metadata as m; assert m.version("demo") == "1.0"\'')
    site.create("WheelBuild", "final", spec={"index": release, "relabel": relabel, "tests": [check]})
    final = site.finished("WheelBuild", "final", "Promoted")["status"]
    (wheel,) = final["wheels"]
    assert site.pip_install(final["releaseUrl"], "demo==1.0")[1] == {"demo": wheel["sha256"]} != first

    url = site.get("Promotion", final["promotion"])["status"]["provenanceUrl"]
    (envelope := site.scratch / "envelope").write_text(site.download(url.replace(".intoto.", ".dsse.")))
    key = f"{final['releaseUrl'].partition(f'/{release}/')[2]}{wheel['filename']}"
    indexes.s3.download_file(release, key, file := site.scratch / wheel["filename"])
    assert cosign.verifies(envelope, public_key, file)
    inputs = json.loads(site.download(url))["predicate"]["buildDefinition"]["resolvedDependencies"]
    assert {"gitCommit": built["sources"][0]["commit"]} in [each.get("digest") for each in inputs]
    assert moved["provenanceUrl"] in site.download(url)
    earlier = json.loads(site.download(moved["provenanceUrl"]))["predicate"]
    assert [each["index"] for each in earlier[RELEASE]["movedFrom"]] == [nightly]
    assert earlier["buildDefinition"]["resolvedDependencies"][0]["digest"] == {
        "gitCommit": built["sources"][0]["commit"]
    }

    assert plugin(site, "yank", f"wpromo/{built['run']}", "--reason", "superseded").count(": yanked in ") == 2
    site.until("Promotion", move, phase="Yanked")
    assert 'data-yanked="superseded"' in site.download(f"{moved['releaseUrl']}demo/")
