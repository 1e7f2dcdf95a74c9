"""The S3 adapter: the only module that knows botocore."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, TypeVar, cast

import botocore.session
from botocore import credentials as aws
from botocore import exceptions as failures
from botocore.config import Config
from botocore.parsers import ResponseParserError
from urllib3.exceptions import HTTPError

from wheel_operator.clients.s3.errors import SourceChanged, StoreError, StoreRefused, StoreUnavailable
from wheel_operator.clients.s3.model import (
    Blob,
    Bucket,
    Credentials,
    Headers,
    ObjectInfo,
    StaticKeys,
    Upload,
    WebIdentity,
)
from wheel_operator.clients.s3.parts import PART_SIZE, Readable, send_parts
from wheel_operator.clients.s3.refusals import explain

if TYPE_CHECKING:
    from types_boto3_s3 import S3Client

T = TypeVar("T")
R = TypeVar("R")

# S3 copies at most 5 GB in one request.
COPY_LIMIT = 5 * 1000**3
_MIN_COPY_PART = 5 * 1024**2
_MAX_COPY_PART = 256 * 1024**2
_REQUESTS_IN_FLIGHT = 6
_MISSING = ("NoSuchKey", "404")
_CHANGED = (*_MISSING, "PreconditionFailed")


class Store:
    """One bucket. Thread-safe; every failure is a StoreError."""

    def __init__(
        self, bucket: Bucket, credentials: Credentials, *, copy_limit: int = COPY_LIMIT, attempts: int = 4
    ) -> None:
        self.bucket = bucket
        self.copy_limit = copy_limit
        self.copy_part_size = max(_MIN_COPY_PART, min(copy_limit, _MAX_COPY_PART))
        self._name = bucket.name
        with self._errors():
            try:
                client = _session(bucket, credentials).create_client(
                    "s3", region_name=bucket.region, endpoint_url=bucket.endpoint, config=_config(bucket, attempts)
                )
            except ValueError:
                raise StoreRefused(f"The endpoint or region of bucket {bucket.name} is not valid.") from None
        self._s3 = cast("S3Client", client)

    def each(self, request: Callable[[T], R], items: Iterable[T]) -> list[R]:
        """Make requests whose order does not matter, several at once. None is in flight when this ends."""
        with ThreadPoolExecutor(_REQUESTS_IN_FLIGHT) as pool:
            return list(pool.map(request, items))

    def head(self, key: str) -> ObjectInfo | None:
        with self._errors(tolerate=_MISSING):
            reply = self._s3.head_object(Bucket=self._name, Key=key)
            digest = {name.lower(): value for name, value in reply["Metadata"].items()}.get("sha256")
            return ObjectInfo(key, reply.get("ETag", ""), reply["ContentLength"], reply["LastModified"], digest)
        return None

    def get(self, key: str, *, limit: int) -> Blob | None:
        with self._errors(tolerate=_MISSING):
            reply = self._s3.get_object(Bucket=self._name, Key=key)
            with reply["Body"]:
                if reply.get("ContentLength", limit + 1) > limit:
                    raise StoreRefused(f"{key} is above the limit of {limit} bytes. Remove or shrink it.")
                return Blob(reply["Body"].read(), reply.get("ETag", ""))
        return None

    def download(self, key: str, file: BinaryIO) -> None:
        with self._errors(source=key):
            body = self._s3.get_object(Bucket=self._name, Key=key)["Body"]
            with body:
                for chunk in body.iter_chunks(1024**2):
                    file.write(chunk)

    def put(self, key: str, body: bytes, *, content_type: str, cache_control: str | None = None) -> str:
        with self._errors():
            fields = _fields(Headers(content_type, cache_control))
            return self._s3.put_object(Bucket=self._name, Key=key, Body=body, **fields)["ETag"]

    def swap(self, key: str, body: bytes, headers: Headers, *, etag: str | None) -> str:
        """Write only if the object still has `etag`, or for None does not exist. Raises WriteRaced."""
        fields = _fields(headers) | _condition(etag)
        with self._errors(tolerate=_MISSING):
            return self._s3.put_object(Bucket=self._name, Key=key, Body=body, **fields).get("ETag", "")
        raise explain(self._name, "PutObject", 412, "PreconditionFailed")

    def upload(self, key: str, file: Readable, *, content_type: str) -> str:
        """Write from the file's position to its end, and return the ETag."""
        parts = iter(partial(file.read, PART_SIZE), b"")
        first = list(itertools.islice(parts, 2))
        if len(first) < 2:
            return self.put(key, b"".join(first), content_type=content_type)
        # Popped, so that these two parts are freed once sent.
        every = itertools.chain((first.pop(0) for _ in range(2)), parts)
        with self._multipart(key, Headers(content_type)) as upload:
            return self.complete(upload, send_parts(every, partial(self._put_part, upload)))

    def copy(self, source: str, etag: str, key: str, headers: Headers) -> str:
        """Copy on the server in one request, if the source still has `etag`."""
        with self._errors(source=source):
            reply = self._s3.copy_object(
                Bucket=self._name,
                Key=key,
                CopySource={"Bucket": self._name, "Key": source},
                CopySourceIfMatch=etag,
                MetadataDirective="REPLACE",
                **_fields(headers),
            )
            return reply["CopyObjectResult"]["ETag"]

    def swap_copy(
        self, source: str, source_etag: str, size: int, key: str, headers: Headers, *, etag: str | None
    ) -> str:
        """Copy on the conditions of both `copy` and `swap`. MinIO honours the second for multipart uploads only."""
        with self._multipart(key, headers) as upload:
            return self.complete(upload, self.copy_parts(upload, source, source_etag, size, {}), _condition(etag))

    def delete(self, key: str) -> None:
        with self._errors(tolerate=_MISSING):
            self._s3.delete_object(Bucket=self._name, Key=key)

    def objects(self, prefix: str, *, recursive: bool = False) -> Iterator[ObjectInfo]:
        for page in self._pages("list_objects_v2", Prefix=prefix, **({} if recursive else {"Delimiter": "/"})):
            for item in page.get("Contents", ()):
                yield ObjectInfo(item["Key"], item.get("ETag", ""), item["Size"], item["LastModified"])

    def folders(self, prefix: str) -> Iterator[str]:
        """The names of the folders directly below a prefix that ends in a slash."""
        for page in self._pages("list_objects_v2", Prefix=prefix, Delimiter="/"):
            for item in page.get("CommonPrefixes", ()):
                yield item["Prefix"].removeprefix(prefix).rstrip("/")

    def presign(self, key: str, *, seconds: int, method: str = "GET") -> str:
        with self._errors():
            parameters = {"Bucket": self._name, "Key": key}
            return self._s3.generate_presigned_url("get_object", parameters, seconds, method)

    def begin(self, key: str, headers: Headers) -> Upload:
        with self._errors():
            reply = self._s3.create_multipart_upload(Bucket=self._name, Key=key, **_fields(headers))
            return Upload(key, reply["UploadId"])

    def copy_parts(self, upload: Upload, source: str, etag: str, size: int, done: Mapping[int, str]) -> dict[int, str]:
        """Copy the parts that are not `done`, if the source still has `etag`. Returns the ETags of all."""
        step = self.copy_part_size

        def copy(number: int) -> str:
            with self._errors(source=source):
                reply = self._s3.upload_part_copy(
                    PartNumber=number,
                    CopySource={"Bucket": self._name, "Key": source},
                    CopySourceIfMatch=etag,
                    CopySourceRange=f"bytes={(number - 1) * step}-{min(number * step, size) - 1}",
                    **self._address(upload),
                )
                return reply["CopyPartResult"]["ETag"]

        missing = [number for number in range(1, -(-size // step) + 1) if number not in done]
        return {**done, **dict(zip(missing, self.each(copy, missing), strict=True))}

    def parts(self, upload: Upload) -> dict[int, str]:
        """The ETags of the parts so far. Raises WriteRaced if the upload has ended."""
        pages = self._pages("list_parts", Key=upload.key, UploadId=upload.id)
        return {part["PartNumber"]: part["ETag"] for page in pages for part in page.get("Parts", ())}

    def complete(self, upload: Upload, etags: Mapping[int, str], condition: Mapping[str, Any] = {}) -> str:
        parts: Any = [{"PartNumber": number, "ETag": etag} for number, etag in sorted(etags.items())]
        fields = {**self._address(upload), **condition}
        with self._errors(tolerate=_MISSING if condition else ()):
            return self._s3.complete_multipart_upload(MultipartUpload={"Parts": parts}, **fields)["ETag"]
        raise explain(self._name, "CompleteMultipartUpload", 412, "PreconditionFailed")

    def abort(self, upload: Upload) -> None:
        with self._errors(tolerate=("NoSuchUpload",)):
            self._s3.abort_multipart_upload(**self._address(upload))

    def uploads(self) -> Iterator[tuple[Upload, datetime | None]]:
        """Unfinished uploads and when they began, in the whole bucket: MinIO cannot list them by prefix."""
        for page in self._pages("list_multipart_uploads"):
            for item in page.get("Uploads", ()):
                yield Upload(item["Key"], item["UploadId"]), item.get("Initiated")

    @contextmanager
    def _multipart(self, key: str, headers: Headers) -> Iterator[Upload]:
        upload = self.begin(key, headers)
        try:
            yield upload
        except Exception:
            with suppress(StoreError):
                self.abort(upload)
            raise

    def _put_part(self, upload: Upload, number: int, body: bytes) -> str:
        with self._errors():
            return self._s3.upload_part(PartNumber=number, Body=body, **self._address(upload))["ETag"]

    def _address(self, upload: Upload) -> dict[str, Any]:
        return {"Bucket": self._name, "Key": upload.key, "UploadId": upload.id}

    def _pages(self, operation: Any, **parameters: str) -> Iterator[Any]:
        with self._errors():
            yield from self._s3.get_paginator(operation).paginate(Bucket=self._name, **parameters)

    @contextmanager
    def _errors(self, *, tolerate: tuple[str, ...] = (), source: str | None = None) -> Iterator[None]:
        try:
            yield
        except failures.ClientError as error:
            code = error.response.get("Error", {}).get("Code", "")
            if source and code in _CHANGED:
                raise SourceChanged(source) from error
            if code not in tolerate:
                status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 500)
                raise explain(self._name, error.operation_name, status, code) from error
        except (failures.NoCredentialsError, failures.PartialCredentialsError) as error:
            raise StoreRefused(f"No credentials for bucket {self._name}. Name a role or a Secret.") from error
        except failures.ParamValidationError as error:
            raise StoreRefused(f"The name of bucket {self._name}, or its role, is not valid.") from error
        except failures.SSLError as error:
            remedy = "Check the endpoint's scheme, and name a private authority in AWS_CA_BUNDLE"
            raise StoreRefused(f"No trusted TLS connection to bucket {self._name}. {remedy}.") from error
        except (failures.BotoCoreError, HTTPError, ResponseParserError) as error:
            remedy = "If this lasts, check the endpoint and the network"
            raise StoreUnavailable(f"Bucket {self._name} cannot be reached. {remedy}.") from error


def _condition(etag: str | None) -> dict[str, Any]:
    return {"IfMatch": etag} if etag else {"IfNoneMatch": "*"}


def _fields(headers: Headers) -> dict[str, Any]:
    fields = {
        "ContentType": headers.content_type,
        "CacheControl": headers.cache_control,
        "Metadata": headers.sha256 and {"sha256": headers.sha256},
    }
    return {name: value for name, value in fields.items() if value}


def _config(bucket: Bucket, attempts: int) -> Config:
    return Config(
        signature_version="s3v4",
        s3={"addressing_style": "path" if bucket.endpoint else "auto", "payload_signing_enabled": True},
        connect_timeout=5,
        read_timeout=60,
        retries={"mode": "standard", "total_max_attempts": attempts},
        # Wheels are copied several at once, and so are the parts of each.
        max_pool_connections=_REQUESTS_IN_FLIGHT**2,
        # Many stores reject botocore's default checksums. The signature covers the payload instead.
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
    )


def _session(bucket: Bucket, credentials: Credentials) -> botocore.session.Session:
    core = botocore.session.get_session()
    if isinstance(credentials, StaticKeys):
        # Secrets made with `echo` end in a newline.
        core.set_credentials(credentials.access_key_id.strip(), credentials.secret_access_key.strip())
    elif isinstance(credentials, WebIdentity):
        provider = _WebIdentityProvider(core, bucket, credentials)
        core.register_component("credential_provider", aws.CredentialResolver([provider]))
    core.set_config_variable("region", bucket.region)
    return core


class _WebIdentityProvider(aws.CredentialProvider):
    """Unlike botocore's own, takes its role from arguments and asks the bucket's endpoint."""

    METHOD = "web-identity"

    def __init__(self, core: botocore.session.Session, bucket: Bucket, identity: WebIdentity) -> None:
        self._token_file = Path(identity.token_file)
        core.set_default_client_config(Config(connect_timeout=5, read_timeout=20))
        sts: Any = partial(core.create_client, region_name=bucket.region, endpoint_url=bucket.endpoint)
        self._fetcher = aws.AssumeRoleWithWebIdentityCredentialFetcher(
            sts, self._token, identity.role_arn, extra_args={"RoleSessionName": "wheel-operator"}
        )

    def load(self) -> aws.Credentials:
        return aws.DeferredRefreshableCredentials(self._fetcher.fetch_credentials, self.METHOD)

    def _token(self) -> str:
        try:
            return self._token_file.read_text().strip()
        except OSError as error:
            remedy = "Mount a service account token there"
            raise StoreRefused(f"The token file {self._token_file} cannot be read. {remedy}.") from error
