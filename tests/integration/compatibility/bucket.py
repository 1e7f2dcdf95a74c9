"""A bucket as `bucket.yaml`, `wheels/` and `cases/`, and back."""

import hashlib
import re
import zlib

from tests.integration.compatibility.release import ENDPOINT

_HEADERS = ("ContentType", "CacheControl", "Metadata")


def contents(site, known=None):
    """Return each object's headers and `Body`, by key. Those that are as in `known` are not read again."""
    found = {}
    for page in site.s3.get_paginator("list_objects_v2").paginate(Bucket=site.name):
        for key, etag in ((each["Key"], each["ETag"].strip('"')) for each in page["Contents"]):
            if known and key in known and hashlib.md5(known[key]["Body"]).hexdigest() == etag:
                found[key] = known[key]
                continue
            reply = site.s3.get_object(Bucket=site.name, Key=key)
            found[key] = {**{name: reply[name] for name in _HEADERS if reply.get(name)}, "Body": reply["Body"].read()}
    return found


def freeze(site, release):
    stored = {}
    for key, fields in contents(site).items():
        body = fields.pop("Body")
        if key.endswith((".whl", ".gz")):
            folder = "cases" if key.endswith(".jsonl.gz") else "wheels"
            name = f"{folder}/{_sha256(body)[:8]}/{key.rpartition('/')[2]}"
            (release.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (release.folder / name).write_bytes(body)
            stored[key] = {**fields, "File": name}
        # An adoption's plan holds presigned URLs, and is of no use after their hour.
        elif not key.endswith("/adoption/plan.json"):
            stored[key] = {**fields, "Text": body.decode()}
    release.write("bucket.yaml", stored, site.endpoint)


def thaw(release, endpoint=ENDPOINT):
    """Return what `contents` does."""
    found = release.read("bucket.yaml", endpoint)
    for fields in found.values():
        text = fields.pop("Text", None)
        fields["Body"] = (release.folder / fields.pop("File")).read_bytes() if text is None else text.encode()
        if endpoint in (text or "") and (head := re.match(rb'\{"format":\d+,"crc32":"\w{8}"', fields["Body"])):
            # A record names the endpoint too. With a wrong checksum it would be read as if a person had edited it.
            rest = fields["Body"][head.end() :]
            fields["Body"] = b'%s%08x"%s' % (head[0][:-9], zlib.crc32(rest), rest)
        # The pages of the verified index name the endpoint, and carry their own digest.
        if endpoint in (text or "") and "Metadata" in fields:
            fields["Metadata"] = dict.fromkeys(fields["Metadata"], _sha256(fields["Body"]))
    return found


def _sha256(body):
    return hashlib.sha256(body).hexdigest()
