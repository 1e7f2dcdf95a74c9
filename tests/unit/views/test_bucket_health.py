"""What `doctor` makes of an index's endpoints, its credentials and its bucket."""

import pytest

from tests.support import resources
from wheel_operator.clients.s3.configuration import LIFECYCLE, OPERATIONS, Configuration
from wheel_operator.views.bucket_health import Access, Found, needed_objects, of_access, of_bucket
from wheel_operator.views.health import Installed
from wheel_operator.views.progress import Tone

INSTALLED = Installed(namespace="wheel-operator", token_audience="sts.amazonaws.com")
EKS = "https://oidc.eks.us-east-1.amazonaws.com/id/EXAMPLE"
IN_CLUSTER = "https://kubernetes.default.svc.cluster.local"
ROLE = {"roleArn": "arn:aws:iam::111122223333:role/agent"}
FIPS = "https://s3-fips.us-east-1.amazonaws.com"
OWN_KEYS = {"secretRef": {"name": "s3-operator"}}
GONE = Found(exists=False)


def access(objects=None, issuer=EKS, **spec):
    """`objects` maps "namespace/name" to what is found there, or to None if it may not be read."""
    index, objects = resources.index(**spec), objects or {}
    found = {
        key: objects.get(f"{key.namespace}/{key.name}", Found(exists=True, access_key_id=key.name))
        for key in needed_objects(index.spec, INSTALLED)
    }
    seen = Access(INSTALLED, issuer, {key: each for key, each in found.items() if each})
    return [each for each in of_access(index, seen, "ci") if each.tone is not Tone.GOOD]


def bucket(spec=None, **replies):
    found = Configuration.from_replies({name: {} for name in OPERATIONS} | replies)
    return [each for each in of_bucket(resources.index(**spec or {}), found) if each.tone is not Tone.GOOD]


def kms(**key):
    default = {"ApplyServerSideEncryptionByDefault": {"SSEAlgorithm": "aws:kms", **key}}
    return {"get_bucket_encryption": {"ServerSideEncryptionConfiguration": {"Rules": [default]}}}


def rule(status="Enabled", **fields):
    return {LIFECYCLE: {"Rules": [{"ID": "tidy", "Status": status, **fields}]}}


EXPIRE = {"Expiration": {"Days": 7}}
OLD_VERSIONS = {"NoncurrentVersionExpiration": {"NoncurrentDays": 7}}
VERSIONED = {"get_bucket_versioning": {"Status": "Enabled"}}
MIRROR = {"requirements": ["numpy"], "pythonVersions": ["3.12"]}
FROM_THE_BUCKET = {"release": {"prefix": "release", "url": "https://wheels.s3.us-east-1.amazonaws.com/release"}}


@pytest.mark.parametrize(
    ("seen", "tone", "says"),
    [
        ({"objects": {"ci/s3-agent": GONE}}, Tone.BAD, "Secret s3-agent is missing in ci. Create it"),
        ({"objects": {"b/s3-agent": GONE}, "namespaces": ["ci", "b"]}, Tone.WARN, "missing in b."),
        ({"objects": {"wheel-operator/s3-agent": GONE}, "mirror": MIRROR}, Tone.WARN, "missing in wheel-operator."),
        ({"objects": {"ci/default": GONE}}, Tone.BAD, "ServiceAccount default is missing"),
        ({"objects": {"ci/s3-agent": Found(True, ("AWS_ACCESS_KEY_ID",))}}, Tone.BAD, "has no AWS_ACCESS_KEY_ID in ci"),
        ({"objects": {"ci/s3-agent": None}}, Tone.IDLE, "you may not read"),
        (
            {"objects": {"ci/s3-agent": Found(True, (), "s3-operator")}, "credentials": OWN_KEYS},
            Tone.WARN,
            "agent.json",
        ),
        ({"credentials": ROLE, "issuer": IN_CLUSTER}, Tone.BAD, "AWS cannot fetch the keys"),
        ({"credentials": ROLE, "endpoint": FIPS}, Tone.WARN, "Set stsEndpoint"),
        ({"stsEndpoint": "https://sts.example.com"}, Tone.WARN, "no effect without a roleArn"),
        ({"endpoint": "https://s3.eu-south-2.amazonaws.com"}, Tone.BAD, "Set region: eu-south-2"),
        (
            {"jobCredentials": ROLE},
            Tone.IDLE,
            f"trust the issuer {EKS}, with the audience sts.amazonaws.com, for system:serviceaccount:ci:default.",
        ),
    ],
)
def test_a_fault_of_access_has_its_remedy(seen, tone, says):
    (check,) = access(**seen)
    assert check.tone is tone
    assert says in check.message


def test_one_role_for_both_is_a_warning():
    assert [each.tone for each in access(credentials=ROLE, jobCredentials=ROLE)] == [Tone.WARN, Tone.IDLE]


@pytest.mark.parametrize(
    "seen",
    [
        {"credentials": OWN_KEYS},
        {"credentials": ROLE, "endpoint": FIPS, "stsEndpoint": "https://sts-fips.us-east-1.amazonaws.com"},
        {"credentials": ROLE, "endpoint": "http://minio.storage.svc:9000", "issuer": IN_CLUSTER},
    ],
)
def test_sound_access_draws_no_remark(seen):
    assert access(**seen) == []


@pytest.mark.parametrize(
    ("seen", "tone", "says"),
    [
        (
            {"head_bucket": {"ResponseMetadata": {"HTTPHeaders": {"x-amz-bucket-region": "eu-south-2"}}}},
            Tone.BAD,
            "Set region: eu-south-2",
        ),
        (kms(KMSMasterKeyID="mine"), Tone.IDLE, "examples/iam/kms.json"),
        (kms(), Tone.WARN, "AWS's own KMS key"),
        (kms(KMSMasterKeyID="arn:aws:kms:us-east-1:1:alias/aws/s3"), Tone.WARN, "AWS's own KMS key"),
        ({"spec": FROM_THE_BUCKET, **kms(KMSMasterKeyID="mine")}, Tone.BAD, "anonymous reader"),
        (rule(Filter={}, **EXPIRE), Tone.BAD, "tidy deletes or archives objects in staging/"),
        (rule(Prefix="rel", **EXPIRE), Tone.BAD, "in release/"),
        (rule(Filter={"Prefix": "release/gfx"}, Transitions=[{"StorageClass": "GLACIER"}]), Tone.BAD, "in release/"),
        (rule(Filter={"And": {"Prefix": "release/", "ObjectSizeGreaterThan": 9}}, **EXPIRE), Tone.WARN, "in release/"),
        (VERSIONED, Tone.WARN, "old versions in builds, staging, release for ever"),
        (VERSIONED | rule(Filter={"Prefix": "builds/"}, **OLD_VERSIONS), Tone.WARN, "in staging, release for ever"),
        (VERSIONED | {LIFECYCLE: None}, Tone.IDLE, f"you may not call: {LIFECYCLE}"),
    ],
)
def test_a_fault_of_the_bucket_has_its_remedy(seen, tone, says):
    (check,) = bucket(**seen)
    assert check.tone is tone
    assert says in check.message


@pytest.mark.parametrize(
    "seen",
    [
        rule("Disabled", Filter={}, **EXPIRE),
        rule(Filter={"Prefix": "release-notes/"}, **EXPIRE),
        rule(Filter={}, Transitions=[{"StorageClass": "GLACIER_IR"}]),
        VERSIONED | rule(Filter={}, Expiration={"ExpiredObjectDeleteMarker": True}, **OLD_VERSIONS),
    ],
)
def test_a_sound_bucket_draws_no_remark(seen):
    assert bucket(**seen) == []
