"""`bisect`, `shell` and `download` on real pods."""

import subprocess

import pytest
import yaml

from localcluster.tools import tool
from tests.e2e.site import dedent
from tests.support.api import eventually
from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store


def kubectl(site, *args, code=0, stdin="", **env):
    command = [tool("kubectl"), *args[:2], f"--namespace={site.name}", *args[2:]]
    ended = subprocess.run(
        command, env=site.cluster.env | env, input=stdin, text=True, capture_output=True, timeout=900
    )
    print(f"$ kubectl {' '.join(args)}\n{ended.stdout}{ended.stderr}")
    assert ended.returncode == code
    return ended.stdout + ended.stderr


def with_shell_role(site):
    """Return the variables for a user who has that role and no other."""
    role = {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "wheel-operator-shell"}
    site.create("RoleBinding", "shell", roleRef=role, subjects=[{"kind": "User", "name": "dana"}])
    config = yaml.safe_load(site.cluster.kubeconfig.read_text())
    config["users"][0]["user"]["as"] = "dana"
    (path := site.folder() / "kubeconfig").write_text(yaml.safe_dump(config))
    return {"KUBECONFIG": str(path)}


@pytest.mark.long
def test_a_shell_is_the_failed_tests_environment_and_holds_no_credential(site):
    login, agent = site.cluster.git_credentials, site.cluster.settings.s3_agent
    site.create("Secret", "git", stringData={"username": login.user, "password": login.password})
    script = "echo 'the $test ran'; test -e fixed"
    source = {"git": {"url": site.repository({"marker": "checked out"}, private=True), "secretRef": {"name": "git"}}}
    site.apply_build(sources=[source], tests=[site.check(script)])
    site.finished("WheelBuild", "demo", "Blocked")
    dana, before = with_shell_role(site), site.get("WheelTest", "demo-smoke")["status"]

    typed = """
        python3 -c 'import demo; print("imported", demo.__version__, demo.__file__)'
        cat marker; echo; : <>/dev/kfd && echo "on $WHEEL_OPERATOR_GPUS"
        run-test || echo "failed at first"; touch fixed; run-test && echo "passes now"
        env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline /proc/mounts | tr '\\0' '\\n'
        find /workspace /wheel-operator /run /tmp /root -name site-packages -prune -o -type f ! -name uv \\
            -exec grep -aoh '[[:print:]]*' {} +
        exit 7
    """
    out = kubectl(site, "wheel", "shell", "dem", code=7, stdin=dedent(typed), **dana)
    for line in (
        "imported 1.0 /workspace/venv/",
        "checked out\non gfx942",
        "the $test ran\nfailed at first",
        "passes now\n",
    ):
        assert line in out
    for secret in (login.password, agent.password, "AWS_SECRET", "/run/secrets", "eyJhbGciOi"):
        assert secret not in out
    eventually(lambda: not [each for each in site.list("Pod") if "-shell-" in each["metadata"]["name"]], "no shell")
    assert [each["status"] for each in site.list("WheelTest")] == [before]
    assert site.get("WheelBuild", "demo")["status"]["phase"] == "Blocked"

    out = kubectl(
        site, "wheel", "shell", "smoke", "--for=90s", "--", "sh", "-c", "echo $0; sleep 600", "-o=x", code=137, **dana
    )
    assert "-o=x\n" in out

    folder = site.folder()
    kubectl(site, "wheel", "download", "demo", f"--to={folder}")
    assert (folder / "wheels/demo-1.0-py3-none-any.whl").is_file()
    assert "demo==1.0  # sha256:" in (folder / "tests/demo-smoke/packages.txt").read_text()


@pytest.mark.long
@pytest.mark.parametrize(("nights", "first_bad", "most"), [(3, 3, 2), (16, 11, 5)], ids=["three", "sixteen"])
def test_bisecting_nights_whose_builds_are_gone(site, nights, first_bad, most):
    cluster, commits = site.cluster, {}
    for night in range(1, nights + 1):
        files = {"check.py": f"import demo\nassert demo.__version__ == '{night}'\nassert {night < first_bad}\n"}
        url = site.repository(files, version=str(night))
        commits[night] = cluster.sources.git(f"{site.name}-demo", "rev-parse", "main")
        site.apply_build(f"night{night:02}", sources=[{"git": {"url": url, "ref": commits[night]}}])
        site.until("WheelBuild", f"night{night:02}", lambda status: "wheels" in status)
    store = Store(
        Bucket(site.index["bucket"], "us-east-1", cluster.s3_endpoint),
        StaticKeys(cluster.s3_access_key, cluster.s3_secret_key),
    )
    for night in commits:
        run = site.finished("WheelBuild", f"night{night:02}", "Promoted")["status"]["run"]
        site.delete("WheelBuild", f"night{night:02}")
        for each in list(store.objects(f"{site.index['buildsPrefix']}/{run}/", recursive=True)):
            store.delete(each.key)

    script = site.folder({"check.sh": "python3 check.py"}) / "check.sh"
    out = kubectl(
        site, "wheel", "bisect", "--good=1", f"--bad={nights}", f"--script={script}", f"--image={cluster.tester_image}"
    )
    assert f"First bad set: {first_bad} (wpromo/night{first_bad:02}-" in out
    assert f"{commits[first_bad - 1][:12]} → {commits[first_bad][:12]}" in out
    assert 0 < sum(line.split()[:1] in (["good"], ["bad"], ["skipped"]) for line in out.splitlines()) <= most
    eventually(lambda: not (site.list("WheelTest") or site.list("Pod")), "the search's tests and pods to go")
