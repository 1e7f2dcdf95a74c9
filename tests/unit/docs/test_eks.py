"""The guide to EKS. Its shell blocks run with stand-ins for the tools, and botocore's models judge each `aws` call."""

import json
import re
import shutil
import subprocess
from functools import cache

import botocore.session
import pytest
from botocore import xform_name
from botocore.validate import ParamValidator

from tests.support.chart import ROOT, only, render
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.s3.configuration import LIFECYCLE, OPERATIONS, Configuration
from wheel_operator.views import bucket_health
from wheel_operator.views.progress import Tone

GUIDE = (ROOT / "docs/how-to/eks.md").read_text()
ISSUER = "oidc.eks.us-east-2.amazonaws.com/id/EXAMPLE"
ANSWERS = {
    "Account": "111122223333",
    "cluster.identity.oidc.issuer": f"https://{ISSUER}",
    "repository.repositoryUri": "registry.example.com/wheel-operator",
    "OriginAccessControl.Id": "EACCESS",
    "CachePolicy.Id": "a-cache-policy",
    "Distribution.Id": "EDISTRIBUTION",
    "Distribution.DomainName": "cdn.example.com",
    "KeyMetadata.Arn": "arn:aws:kms:us-east-2:111122223333:key/1",
}
STAND_INS = r"""
aws() {
  printf '%s\0' "$@" $'\1' >>"$OUT/calls"
  while (($#)); do [[ $1 == --query ]] && echo "${answers[$2]}"; shift; done
  return 0
}
helm() { if [[ $1 == install ]]; then cat >"$OUT/values"; else cat >/dev/null; fi; }
docker() { cat >/dev/null; }
eksctl() { :; }; kubectl() { :; }; make() { :; }
"""


@cache
def service_model(command):
    return botocore.session.get_session().get_service_model({"s3api": "s3"}.get(command, command))


def problems(shape, value):
    """Yield what the model refuses, and also values outside an enumeration, which botocore leaves to the server."""
    if (errors := ParamValidator().validate(value, shape)).has_errors():
        yield errors.generate_report()
    elif shape.type_name == "structure":
        for name, member in value.items():
            yield from problems(shape.members[name], member)
        if value.get("Quantity", 0) != len(value.get("Items", ())):
            yield f"{shape.name} has the wrong Quantity"
    elif shape.type_name == "list":
        for member in value:
            yield from problems(shape.member, member)
    elif getattr(shape, "enum", None) and value not in shape.enum:
        yield f"{value} is no {shape.name}"


def parse(words):
    """Return a command's operation, its parameters and its --query, as the AWS CLI reads them."""
    service, name, *flags = words
    if name == "wait":
        waiters = botocore.session.get_session().get_waiter_model(service)
        (waiter,) = (each for each in waiters.waiter_names if xform_name(each, "-") == flags[0])
        name, flags = xform_name(waiters.get_waiter(waiter).operation, "-"), flags[1:]
    model = service_model(service)
    (operation,) = (model.operation_model(each) for each in model.operation_names if xform_name(each, "-") == name)
    given = dict(zip(flags[::2], flags[1::2], strict=True))
    parameters, query = json.loads(given.pop("--cli-input-json", "{}")), given.pop("--query", "")
    given.pop("--output", None)
    members = {f"--{xform_name(each, '-')}": each for each in operation.input_shape.members}
    for flag, value in given.items():
        is_structure = operation.input_shape.members[members[flag]].type_name == "structure"
        parameters[members[flag]] = dict([value.split("=")]) if is_structure else value
    return operation, parameters, query


class Run:
    def __init__(self, folder):
        # With only these on the PATH, no real tool can be reached.
        for name in ("cat", "perl"):
            (folder / name).symlink_to(shutil.which(name))
        answers = " ".join(f"[{query}]={answer}" for query, answer in ANSWERS.items())
        script = "\n".join([f"declare -A answers=({answers})", STAND_INS, *re.findall(r"(?s)```sh\n(.*?)```", GUIDE)])
        done = subprocess.run(
            [shutil.which("bash"), "-euo", "pipefail", "-c", script],
            env={"PATH": str(folder), "OUT": str(folder)},
            cwd=ROOT,
            capture_output=True,
            text=True,
        )
        assert (done.returncode, done.stderr) == (0, "")
        lines = [line.split("\0")[:-1] for line in (folder / "calls").read_text().split("\1\0")[:-1]]
        # The CLI has this command of its own. It is no operation.
        self.calls = [parse(words) for words in lines if words != ["ecr", "get-login-password"]]
        self.chart = render(**json.loads((folder / "values").read_text()))
        self.index = WheelIndex.model_validate(only(self.chart, "WheelIndex", "dev"))

    def sent(self, name, **wanted):
        (found,) = (given for each, given, _ in self.calls if each.name == name and wanted.items() <= given.items())
        return found


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return Run(tmp_path_factory.mktemp("eks"))


def statements(document):
    return json.loads(document)["Statement"]


def objects_in(document):
    named = (each["Resource"] for each in statements(document))
    return {arn.partition(":::")[2] for each in named if isinstance(each, list) for arn in each}


def test_every_call_fits_the_model_of_its_operation(run):
    for operation, parameters, query in run.calls:
        assert list(problems(operation.input_shape, parameters)) == [], operation.name
        shape = operation.output_shape
        for name in filter(None, query.split(".")):
            shape = shape.members[name]
    assert len(run.calls) > 20


@pytest.mark.parametrize(
    ("mistake", "says"),
    [({"SigningBehavior": "Always"}, "Always is no"), ({"Signing": "always"}, "Unknown parameter")],
)
def test_a_mistake_in_a_file_is_found(run, mistake, says):
    config = run.sent("CreateOriginAccessControl")["OriginAccessControlConfig"] | mistake
    (problem,) = problems(service_model("cloudfront").shape_for("OriginAccessControlConfig"), config)
    assert says in problem


def test_the_guide_applies_every_file():
    applied = GUIDE.replace("trust-$name.json", "fill eks/trust-operator.json fill eks/trust-agent.json")
    assert [file.name for file in (ROOT / "examples/eks").iterdir() if f"fill eks/{file.name}" not in applied] == []


def test_the_roles_trust_the_service_accounts_that_the_chart_and_the_index_use(run):
    spec, deployment = run.index.spec, only(run.chart, "Deployment")
    pod, own = deployment["spec"]["template"]["spec"], deployment["metadata"]["namespace"]
    (token,) = (
        each["projected"]["sources"][0]["serviceAccountToken"] for each in pod["volumes"] if "projected" in each
    )
    for credentials, accounts in (
        (spec.credentials, [f"{own}:{pod['serviceAccountName']}"]),
        (
            spec.job_credentials,
            [f"{each}:{spec.job_credentials.service_account_name}" for each in (*spec.namespaces, own)],
        ),
    ):
        role = run.sent("CreateRole", RoleName=credentials.role_arn.rpartition("/")[2])
        (trust,) = statements(role["AssumeRolePolicyDocument"])
        assert trust["Principal"] == {"Federated": f"arn:aws:iam::111122223333:oidc-provider/{ISSUER}"}
        assert trust["Condition"]["StringEquals"] == {
            f"{ISSUER}:aud": token["audience"],
            f"{ISSUER}:sub": [f"system:serviceaccount:{each}" for each in accounts],
        }
    association = run.sent("CreatePodIdentityAssociation")
    assert (association["namespace"], association["serviceAccount"]) == (own, pod["serviceAccountName"])


def test_the_policies_cover_the_indexs_prefixes_and_cloudfront_gets_no_logs(run):
    spec = run.index.spec
    builds = {f"{spec.bucket}/{spec.builds_prefix}/*"}
    indexes = {f"{spec.bucket}/{each.prefix}/*" for each in (spec.staging, spec.release, spec.verified)}
    policy = run.sent("PutRolePolicy", RoleName="wheel-operator", PolicyName="bucket")["PolicyDocument"]
    assert objects_in(policy) == builds | indexes
    assert objects_in(run.sent("PutBucketPolicy", Bucket=spec.bucket)["Policy"]) == indexes
    # MinIO, on which the policies are tried, asks for none of these.
    assert {"s3:GetObjectTagging", "s3:PutObjectTagging"} < set(statements(policy)[1]["Action"])
    documented = set(re.findall(r"kms:\w+", service_model("s3api").operation_model("UploadPart").documentation))
    for role in ("wheel-operator", "wheel-agent"):
        (key,) = statements(run.sent("PutRolePolicy", RoleName=role, PolicyName="key")["PolicyDocument"])
        assert (set(key["Action"]), key["Resource"]) == (documented, ANSWERS["KeyMetadata.Arn"])


def test_doctor_finds_no_fault_with_the_bucket(run):
    replies = {name: {} for name in OPERATIONS} | {
        "get_bucket_encryption": run.sent("PutBucketEncryption"),
        "get_bucket_versioning": run.sent("PutBucketVersioning")["VersioningConfiguration"],
        "get_object_lock_configuration": run.sent("PutObjectLockConfiguration"),
        LIFECYCLE: run.sent("PutBucketLifecycleConfiguration")["LifecycleConfiguration"],
    }
    found = Configuration.from_replies(replies)
    assert found.is_versioned
    assert [each.tone for each in bucket_health.of_bucket(run.index, found)] == [Tone.IDLE, Tone.IDLE]
