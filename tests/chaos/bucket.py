"""One bucket, past the proxy. It is read as pip reads it, without credentials."""

import json
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

import urllib3
from botocore.exceptions import ClientError

STAGING, RELEASE, VERIFIED = PREFIXES = ("staging", "release", "verified")
MOVED = "moved"
"""The release prefix of the indexes that sets move to."""
FAMILY, TARGET = "gfx94X-dcgpu", "gfx942"
_WHILE_WARMING = urllib3.Retry(60, status_forcelist=(403, 503), backoff_factor=0.1, backoff_max=1)


def _project_record(project):
    return f"{RELEASE}/.records/indexes/{FAMILY}/projects/{project}.json"


class Bucket:
    def __init__(self, admin, outages, name):
        self.name, self._admin, self._outages = name, admin, outages
        self.url = f"{admin.meta.endpoint_url}/{name}"
        self._pool = urllib3.PoolManager(maxsize=16, retries=_WHILE_WARMING, timeout=120)

    def create(self):
        public = {
            "Effect": "Allow",
            "Principal": {"AWS": ["*"]},
            "Action": ["s3:GetObject"],
            "Resource": [f"arn:aws:s3:::{self.name}/{prefix}/*" for prefix in (*PREFIXES, MOVED)],
        }
        self._admin.create_bucket(Bucket=self.name)
        policy = json.dumps({"Version": "2012-10-17", "Statement": [public]})
        self._admin.put_bucket_policy(Bucket=self.name, Policy=policy)

    def close(self):
        self._pool.clear()

    def read(self, key):
        with self._outages.avoided():
            response = self._pool.request("GET", f"{self.url}/{quote(key)}")
        assert response.status in (200, 404), f"{key}: {response.status} {response.data}"
        return response.data if response.status == 200 else None

    def keys(self, prefix):
        pages = self._admin.get_paginator("list_objects_v2").paginate(Bucket=self.name, Prefix=f"{prefix}/")
        with self._outages.avoided():
            return [item["Key"] for page in pages for item in page.get("Contents", ())]

    def has_archive(self, project):
        return json.loads(self.read(_project_record(project))).get("has_archive", False)

    def age_tombstones(self, project):
        """Date a project's tombstones a week back. Return False if an operator wrote its record meanwhile."""
        where = {"Bucket": self.name, "Key": _project_record(project)}
        with self._outages.avoided():
            found = self._admin.get_object(**where)
            record = json.load(found["Body"])
            record["revision"] += 1
            for entry in (entry for entry in record["files"].values() if entry.get("deleted")):
                entry["removed"] = (datetime.now(UTC) - timedelta(days=7)).isoformat()
            try:
                self._admin.put_object(**where, Body=json.dumps(record), IfMatch=found["ETag"])
            except ClientError as error:
                if error.response["Error"]["Code"] != "PreconditionFailed":
                    raise
                return False
        return True

    def overwrite(self, key, body):
        with self._outages.avoided():
            self._admin.put_object(Bucket=self.name, Key=key, Body=body)
