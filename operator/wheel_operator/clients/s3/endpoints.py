"""Tell Amazon S3 from other servers by its address, and decide where requests for a bucket go."""

import re
from urllib.parse import urlsplit

from wheel_operator.clients.s3.model import Bucket

_AWS_DOMAINS = (
    "amazonaws.com",
    "amazonaws.com.cn",
    "amazonaws.eu",
    "c2s.ic.gov",
    "cloud.adc-e.uk",
    "csp.hci.ic.gov",
    "sc2s.sgov.gov",
)
# The domain alone does not tell: a MinIO on EC2, or behind a load balancer, has a name there too.
_AMAZON_S3 = re.compile(
    r"(.+\.)?s3(?P<fips>-fips)?(-accelerate|-external-1)?(\.dualstack)?"
    r"([-.](?P<region>[a-z]+(-[a-z]+)+-\d+))?(?P<private>\.vpce)?"
    rf"\.({'|'.join(map(re.escape, _AWS_DOMAINS))})\.?"
)


def is_amazon_s3(endpoint: str | None) -> bool:
    """Whether an endpoint is one of Amazon S3's own, such as a FIPS or a PrivateLink one. None is its default."""
    return endpoint is None or _match(endpoint) is not None


def names_bucket_in_host(endpoint: str | None) -> bool:
    """Whether the bucket goes in the host name rather than in the path. S3's FIPS endpoints take nothing else."""
    return endpoint is None or bool((found := _match(endpoint)) and found["fips"])


def is_private_or_fips(endpoint: str | None) -> bool:
    return bool((found := _match(endpoint)) and (found["private"] or found["fips"]))


def region_of(endpoint: str | None) -> str | None:
    """Return the region that an endpoint of Amazon S3 names, if it names one."""
    return found["region"] if (found := _match(endpoint)) else None


def sts_endpoint(bucket: Bucket) -> str | None:
    """Return where roles are assumed, or None for AWS's STS in the bucket's region.

    Other servers, such as MinIO and Ceph, answer STS at their S3 address. Amazon S3 does not.
    """
    return bucket.sts_endpoint or (None if is_amazon_s3(bucket.endpoint) else bucket.endpoint)


def _match(endpoint: str | None) -> re.Match[str] | None:
    try:
        return _AMAZON_S3.fullmatch(urlsplit(endpoint or "").hostname or "")
    except ValueError:
        return None
