"""The gateway's keys are rotated while it runs."""

from tests.support.chart import only, render
from tests.support.identity import Users, mount_keys
from tests.support.web import fetch
from tests.unit.index.sets import RELEASE

WHEEL = f"{RELEASE.path}/demo-1.0-py3-none-any.whl"


def test_requests_and_redirects_are_signed_with_the_keys_that_are_mounted_now(minio, start_gateway, tmp_path):
    store, keys = minio.new_bucket(), tmp_path / "keys"
    store.put(WHEEL, b"a wheel", content_type="application/zip")
    users = Users(minio.endpoint, minio.access_key, minio.secret_key, tmp_path)
    for name in ("gateway-old", "gateway-new"):
        users.add(name, "readwrite")
    mount_keys(keys, "gateway-old")
    url = f"{start_gateway(minio, store, keys_folder=keys, public_endpoint=minio.endpoint)}/{WHEEL}"
    assert "gateway-old" in fetch(url).headers["Location"]

    users.revoke("gateway-old")
    assert fetch(url).status == 502
    mount_keys(keys, "gateway-new")
    assert fetch(fetch(url).headers["Location"]).body == b"a wheel"


def test_the_chart_mounts_the_secret_where_the_gateway_reads_it():
    documents = render(gateway={"enabled": True, "bucket": "wheels", "prefixes": ["v2"], "credentialsSecret": "s3"})
    pod = only(documents, "Deployment", "wheel-operator-gateway")["spec"]["template"]["spec"]
    (volume,) = (each["name"] for each in pod["volumes"] if each.get("secret") == {"secretName": "s3"})
    (container,) = pod["containers"]
    (mount,) = (each for each in container["volumeMounts"] if each["name"] == volume)
    assert f"--keys-folder={mount['mountPath']}" in container["args"]
    assert "subPath" not in mount
