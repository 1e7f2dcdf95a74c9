"""Judge how an index reaches its bucket: its endpoints, its credentials, and the bucket's own configuration."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit

from wheel_operator.api.meta import SECRET, Key, Kind
from wheel_operator.api.wheelindex import WheelIndex, WheelIndexSpec
from wheel_operator.clients.s3.configuration import LIFECYCLE, Configuration
from wheel_operator.clients.s3.endpoints import is_amazon_s3, is_private_or_fips, region_of
from wheel_operator.clients.s3.model import KEY_NAMES
from wheel_operator.views.health import HealthCheck, Installed
from wheel_operator.views.progress import Tone

SERVICE_ACCOUNT = Kind("ServiceAccount", "serviceaccounts", "v1")
_NAMES_SHOWN = 5


@dataclass(frozen=True)
class Found:
    """What was seen of a Secret or a service account. No secret key is kept."""

    exists: bool
    lacks: tuple[str, ...] = ()
    access_key_id: str = ""


@dataclass(frozen=True)
class Access:
    """What the cluster shows of the credentials of its indexes."""

    settings: Installed | None
    issuer: str | None
    """The issuer of service account tokens."""
    objects: Mapping[Key, Found]
    """Those of `needed_objects` that the user may read."""


def needed_objects(spec: WheelIndexSpec, settings: Installed | None) -> list[Key]:
    """Return the Secrets and the service accounts that an index's credentials name."""
    return [*_job_objects(spec, settings), *filter(None, [_operator_secret(spec, settings)])]


def of_access(index: WheelIndex, seen: Access, namespace: str) -> Iterator[HealthCheck]:
    """Check an index's endpoints and credentials. Only what stops the builds of `namespace` counts as failed."""
    spec = index.spec
    findings = (*_endpoints(spec), *_objects(spec, seen, namespace), *_sharing(spec, seen), *_roles(spec, seen))
    for tone, message in findings:
        yield HealthCheck(tone, f"access {index.metadata.name}", message)


def of_bucket(index: WheelIndex, found: Configuration) -> Iterator[HealthCheck]:
    spec, subject = index.spec, f"bucket {index.metadata.name}"
    findings = [*_region(spec, found), *_encryption(spec, found), *_lifecycle(spec, found)]
    if found.unread:
        findings.append((Tone.IDLE, f"Not checked, since you may not call: {', '.join(found.unread)}."))
    for tone, message in findings or [(Tone.GOOD, f"{spec.bucket}: region, encryption, versioning and lifecycle fit")]:
        yield HealthCheck(tone, subject, message)


_Findings = Iterator[tuple[Tone, str]]


def _job_namespaces(spec: WheelIndexSpec, settings: Installed | None) -> list[str]:
    return list(dict.fromkeys([*spec.namespaces, *([settings.namespace] if settings and spec.mirror else [])]))


def _job_objects(spec: WheelIndexSpec, settings: Installed | None) -> list[Key]:
    jobs = spec.job_credentials
    named = [(SERVICE_ACCOUNT, jobs.service_account_name)]
    named += [(SECRET, jobs.secret_ref.name)] if jobs.secret_ref else []
    return [Key(kind, namespace, name) for kind, name in named for namespace in _job_namespaces(spec, settings)]


def _operator_secret(spec: WheelIndexSpec, settings: Installed | None) -> Key | None:
    reference = spec.credentials.secret_ref if spec.credentials else None
    return Key(SECRET, settings.namespace, reference.name) if settings and reference else None


def _role_arns(spec: WheelIndexSpec) -> list[str]:
    return [each.role_arn for each in (spec.credentials, spec.job_credentials) if each and each.role_arn]


def _endpoints(spec: WheelIndexSpec) -> _Findings:
    if (region := region_of(spec.endpoint)) not in (None, spec.region):
        yield Tone.BAD, f"The endpoint is in {region}, and requests are signed for {spec.region}. Set region: {region}."
    if spec.sts_endpoint and not _role_arns(spec):
        cause = "stsEndpoint has no effect without a roleArn"
        yield Tone.WARN, f"{cause}. For an ambient identity, set AWS_ENDPOINT_URL_STS in the chart's extraEnv."
    if is_private_or_fips(spec.endpoint) and _role_arns(spec) and not spec.sts_endpoint:
        cause = "S3 is reached by PrivateLink or FIPS, and STS at its ordinary regional name"
        yield Tone.WARN, f"{cause}. Set stsEndpoint, also if private DNS leads that name to your VPC endpoint."


def _objects(spec: WheelIndexSpec, seen: Access, namespace: str) -> _Findings:
    """Check what Jobs need. The index's Ready condition already reports on the operator's own Secret."""
    needed, faults = _job_objects(spec, seen.settings), defaultdict(list)
    for key in needed:
        found = seen.objects.get(key)
        if found and not found.exists:
            faults[f"{key.kind.name} {key.name} is missing in {{}}. Create it there"].append(key.namespace)
        elif found and found.lacks:
            remedy = f"Give it {' and '.join(KEY_NAMES)}"
            faults[f"Secret {key.name} has no {found.lacks[0]} in {{}}. {remedy}"].append(key.namespace)
    for sentence, namespaces in faults.items():
        yield Tone.BAD if namespace in namespaces else Tone.WARN, f"{sentence.format(_some(namespaces))}."
    if unread := list(dict.fromkeys(key.namespace for key in needed if key not in seen.objects)):
        yield Tone.IDLE, f"Not checked: you may not read the Secret or the service account of Jobs in {_some(unread)}."
    elif needed and not faults:
        yield Tone.GOOD, "every namespace has what jobCredentials names"


def _sharing(spec: WheelIndexSpec, seen: Access) -> _Findings:
    secret = _operator_secret(spec, seen.settings)
    own = seen.objects.get(secret) if secret else None
    jobs = {seen.objects[key].access_key_id for key in _job_objects(spec, seen.settings) if key in seen.objects}
    roles = _role_arns(spec)
    if (own and own.access_key_id and own.access_key_id in jobs) or len(set(roles)) < len(roles):
        cause = "Jobs have the operator's credentials, so whoever can read them can write to the release index"
        yield Tone.WARN, f"{cause}. Give jobCredentials an identity of its own, with examples/iam/agent.json."


def _roles(spec: WheelIndexSpec, seen: Access) -> _Findings:
    if not _role_arns(spec):
        return
    host = urlsplit(seen.issuer or "").hostname or ""
    if is_amazon_s3(spec.endpoint) and (host.endswith((".svc", ".local")) or host == "kubernetes.default"):
        cause = f"AWS cannot fetch the keys of this cluster's token issuer, {seen.issuer}, so no role can be assumed"
        yield Tone.BAD, f"{cause}. Give the API server a public --service-account-issuer, or use secretRef."
    elif role := spec.job_credentials.role_arn:
        account = spec.job_credentials.service_account_name
        subjects = [f"system:serviceaccount:{each}:{account}" for each in _job_namespaces(spec, seen.settings)]
        issuer = f"the issuer {seen.issuer}" if seen.issuer else "this cluster's issuer"
        audience = f"the audience {seen.settings.token_audience}" if seen.settings else "the chart's tokenAudience"
        yield Tone.IDLE, f"{role} must trust {issuer}, with {audience}, for {_some(subjects)}."


def _region(spec: WheelIndexSpec, found: Configuration) -> _Findings:
    if found.region not in (None, spec.region):
        cause = f"The bucket is in {found.region}, so URLs that are signed for {spec.region} are refused"
        yield Tone.BAD, f"{cause}. Set region: {found.region}, also for the gateway."


def _encryption(spec: WheelIndexSpec, found: Configuration) -> _Findings:
    if found.kms_key is None:
        return
    if is_amazon_s3(spec.release.url):
        cause = "release.url is the bucket's own address, and S3 gives no object with a KMS key to an anonymous reader"
        yield Tone.BAD, f"{cause}. Serve it through CloudFront or the gateway."
    elif not found.kms_key and is_amazon_s3(spec.endpoint):
        cause = "Objects are encrypted with AWS's own KMS key, which CloudFront cannot be allowed to use"
        yield Tone.WARN, f"{cause}. Use a key of your own, or the gateway."
    else:
        rights = "The operator, Jobs and the gateway need examples/iam/kms.json, and CloudFront kms:Decrypt"
        yield Tone.IDLE, f"Objects are encrypted with the KMS key {found.kms_key or 'of the server'}. {rights}."


def _lifecycle(spec: WheelIndexSpec, found: Configuration) -> _Findings:
    channels = [each.prefix for each in (spec.staging, spec.release, spec.verified) if each]
    for rule in found.rules:
        hit = [each for each in channels if f"{each}/".startswith(rule.prefix) or rule.prefix.startswith(f"{each}/")]
        if rule.removes_current and hit:
            cause = f"The lifecycle rule {rule.id} deletes or archives objects in {hit[0]}/, which pages still link to"
            remedy = "Limit the rule to other prefixes, and use spec.retention"
            yield Tone.WARN if rule.is_narrowed else Tone.BAD, f"{cause}. {remedy}."
    if found.lock:
        cause = f"Object Lock keeps every version of every file ({found.lock})"
        yield Tone.IDLE, f"{cause}. What retention deletes leaves the index, and takes up space until then."
    cleaned = [rule.prefix for rule in found.rules if rule.expires_noncurrent and not rule.is_narrowed]
    growing = [each for each in (spec.builds_prefix, *channels) if not f"{each}/".startswith(tuple(cleaned))]
    if found.is_versioned and growing and LIFECYCLE not in found.unread:
        cause = f"The bucket keeps old versions in {_some(growing)} for ever, so it grows and retention frees nothing"
        yield Tone.WARN, f"{cause}. Add a rule that expires them, as in examples/eks/lifecycle.json."


def _some(names: list[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return ", ".join(names[:_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")
