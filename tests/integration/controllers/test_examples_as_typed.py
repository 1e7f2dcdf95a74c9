"""The examples as people save and type them, through real kubectl: the same result, or a message with the cause.

The manual's examples go the same way.
"""

import json
import re
import subprocess
from contextlib import suppress

import pytest
import yaml

from localcluster.tools import tool
from tests.integration.controllers.consequences import consequences
from tests.integration.controllers.test_validation import MODELS, VALID
from tests.support import manual
from tests.support.api import Refused
from tests.support.chart import ROOT
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.core.outcome import InvalidSpec

EXAMPLES = [path.read_text() for path in sorted((ROOT / "examples").rglob("*.yaml"))]
HELLO = (ROOT / "examples/hello-hip/wheelbuild.yaml").read_text()
WORDS = {"amdgpuFamily", "untestedFamilies", "releaseType", "publish", "oncePer", "region", "timeZone", "timeout"}
WORDS |= {"version", "rocmVersion"}
FOLDERS = {"prefix", "url", "tarballIndexUrl", "mountPath", "path"}
NOT_ASCII = "Größe Привет 你好 \U0001f600"


@pytest.fixture(scope="module")
def dry_run(control_plane, api, tmp_path_factory):
    """Applies files in a dry run, so that no operator ever acts on their addresses."""
    for namespace in {yaml.safe_load(text)["metadata"].get("namespace", "default") for text in EXAMPLES}:
        with suppress(Refused):
            api.create("Namespace", namespace)

    def apply(*contents):
        folder = tmp_path_factory.mktemp("manifests")
        for number, content in enumerate(contents):
            (folder / f"{number:03}.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        access = [f"--kubeconfig={control_plane.kubeconfig}", f"--cache-dir={control_plane.kubeconfig.parent}"]
        command = [tool("kubectl"), *access, "create", "--dry-run=server", "--output=jsonpath={@}{'\\n'}", "-f", folder]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode:
            raise Refused(result.stderr)
        return [json.loads(line) for line in result.stdout.splitlines()]

    return apply


@pytest.fixture(scope="module")
def kubectl(dry_run):
    return lambda *contents: [consequences(stored) for stored in dry_run(*contents)]


@pytest.fixture(scope="module")
def expected(kubectl):
    results = kubectl(*EXAMPLES)
    assert len(results) == len(EXAMPLES)
    return results


def retyped(keys, change, dump=yaml.safe_dump):
    """Change every string that lies under one of the keys."""

    def walk(node, key):
        if isinstance(node, dict):
            return {name: walk(child, name) for name, child in node.items()}
        if isinstance(node, list):
            return [walk(child, key) for child in node]
        return change(node) if key in keys and isinstance(node, str) else node

    return lambda text: dump(walk(yaml.safe_load(text), None))


def crlf(text):
    return text.replace("\n", "\r\n")


def shouted_origin(url):
    return re.sub(r"^\w+://[^/]+", lambda origin: origin[0].upper(), url)


SAME = {
    "CRLF, in scripts too": crlf,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 with CRLF, as PowerShell writes": lambda text: crlf(text).encode("utf-16"),
    "non-ASCII comment": lambda text: f"# {NOT_ASCII}\n{text}",
    "JSON": retyped((), str, json.dumps),
    "upper case": retyped(WORDS, str.upper),
    "lower case": retyped(WORDS, str.lower),
    "upper-case scheme and host": retyped({"url", "tarballIndexUrl", "findLinks", "extraIndexUrls"}, shouted_origin),
    "other Python spelling": retyped({"pythonVersion", "pythonVersions"}, lambda text: f"CP{text.replace('.', '')}"),
    "trailing slash": retyped(FOLDERS, lambda text: f"{text.rstrip('/')}/"),
    "no trailing slash": retyped(FOLDERS, lambda text: text.rstrip("/")),
    "leading slash": retyped({"prefix"}, lambda text: f"/{text}"),
}


@pytest.mark.parametrize("variant", SAME)
def test_the_result_is_the_same(kubectl, expected, variant):
    assert kubectl(*map(SAME[variant], EXAMPLES)) == expected


def test_non_ascii_text_reaches_the_job_unchanged(kubectl):
    edited = HELLO.replace("print(hello_hip.greeting())", f"print('{NOT_ASCII}')").replace("ref: main", "ref: größe")
    (result,) = kubectl(edited.encode("utf-8-sig"))
    build, test = (json.dumps(job, ensure_ascii=False) for job in result["jobs"])
    assert "größe" in build
    assert f"print('{NOT_ASCII}')" in test


@pytest.mark.parametrize(
    ("variant", "says"),
    [
        (retyped({"script"}, crlf, json.dumps), "tests[0].script: Invalid value"),
        (retyped({"script"}, crlf), "has Windows line ends (CRLF)"),
        (retyped({"script"}, "\ufeff".__add__), "byte-order mark"),
        (lambda text: text.replace('"3.11"', "3.11"), "pythonVersion in body must be of type string"),
        (lambda text: text.replace('"3.11"', "“3.11”"), "must be Python 3.10 or later"),
        (lambda text: text.replace("-dcgpu", "\u2013dcgpu"), "is not a known GPU family"),
        (lambda text: text.replace(".git\n", ".git\u00a0\n"), "git.url: Invalid value"),
        (lambda text: text.replace("name: smoke", "name: Smoke"), "must be lower-case letters"),
        (lambda text: text.replace("name: smoke", "name: größe"), "must be lower-case letters"),
        (lambda text: text.replace("amdgpuFamily", "amdGpuFamily"), 'unknown field "spec.amdGpuFamily"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_message_names_the_cause(kubectl, variant, says):
    with pytest.raises(Refused, match=re.escape(says)):
        kubectl(variant(HELLO))


def merged(base, patch):
    if not (isinstance(base, dict) and isinstance(patch, dict)):
        return patch
    return base | {key: merged(base.get(key), value) for key, value in patch.items()}


def manifests_of(page):
    """Yield the page's resources of our kinds, with their lines. A part is completed from a minimal resource."""
    kinds = {kind.lower(): kind for kind in MODELS}
    for each in manual.resources(page):
        if "apiVersion" in each.value:
            if each.value["apiVersion"].startswith("wheel-operator.dev/"):
                # The page's namespace need not exist here.
                yield each.line, merged(each.value, {"metadata": {"namespace": None}})
        elif kind := kinds.get(each.value["kind"].lower()):
            rest = {"apiVersion": "wheel-operator.dev/v1beta1", "metadata": {}, "spec": VALID[kind]}
            yield each.line, merged(rest, each.value | {"kind": kind, "metadata": {"name": "part"}})


def refusal_of(dry_run, *manifests):
    try:
        for manifest, stored in zip(manifests, dry_run(*map(json.dumps, manifests)), strict=True):
            resource = MODELS[stored["kind"]].model_validate(stored)
            if stored["kind"] == "WheelPipeline" and manifest["spec"].get("matrix"):
                expand(resource.spec)
    except (Refused, InvalidSpec) as error:
        return str(error)
    return None


def test_the_manifests_in_the_manual_are_accepted(dry_run):
    found = [(f"{manual.name(page)}:{line}", each) for page in manual.PAGES for line, each in manifests_of(page)]
    assert {each["kind"] for _, each in found} == MODELS.keys()
    # One call is quick. Only a refusal needs a call for each, to say where the mistake is.
    if refusal := refusal_of(dry_run, *(each for _, each in found)):
        refusals = [f"{place}: {cause}" for place, each in found if (cause := refusal_of(dry_run, each))]
        pytest.fail("\n".join(refusals) or refusal, pytrace=False)


@pytest.mark.parametrize(
    "text",
    [
        "```yaml\nkind: WheelIndex\nspec: {polcy: {}}\n```",
        "```sh\nkubectl patch wheelindex dev --type=merge --patch '\nspec:\n  polcy: {}'\n```",
        "```sh\nkubectl apply -f - <<'END'\n" + HELLO.replace("rocm:", "polcy:") + "END\n```",
    ],
    ids=["part", "patch", "here-document"],
)
def test_a_mistake_in_the_manual_is_found(dry_run, tmp_path, text):
    page = tmp_path / "page.md"
    page.write_text(text)
    ((_, manifest),) = manifests_of(page)
    assert 'unknown field "spec.polcy"' in refusal_of(dry_run, manifest)
