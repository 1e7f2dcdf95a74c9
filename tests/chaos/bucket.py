"""One bucket, past the proxy. It is read as pip reads it, without credentials."""

import json
from urllib.parse import quote

import urllib3

STAGING, RELEASE, VERIFIED = PREFIXES = ("staging", "release", "verified")
FAMILY, TARGET = "gfx94X-dcgpu", "gfx942"
_WHILE_WARMING = urllib3.Retry(60, status_forcelist=(403, 503), backoff_factor=0.1, backoff_max=1)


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
            "Resource": [f"arn:aws:s3:::{self.name}/{prefix}/*" for prefix in PREFIXES],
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

    def overwrite(self, key, body):
        with self._outages.avoided():
            self._admin.put_object(Bucket=self.name, Key=key, Body=body)
