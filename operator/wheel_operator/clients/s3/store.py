"""Read and write one bucket."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime
from types import SimpleNamespace
from typing import Any, BinaryIO, Protocol, TypeVar

from boto3.s3.transfer import TransferConfig
from botocore import exceptions as failures
from botocore.parsers import ResponseParserError
from s3transfer.exceptions import RetriesExceededError, S3DownloadFailedError, S3ValidationError
from urllib3.exceptions import HTTPError

from wheel_operator.clients.s3.configuration import NOTHING_SET, OPERATIONS, Configuration
from wheel_operator.clients.s3.connection import connect
from wheel_operator.clients.s3.errors import (
    AccessDenied,
    SourceChanged,
    StoreError,
    StoreRefused,
    StoreUnavailable,
    TooLarge,
    explain,
)
from wheel_operator.clients.s3.model import Blob, Bucket, Credentials, Headers, ObjectInfo, Upload

T = TypeVar("T")
R = TypeVar("R")

# SeaweedFS checks a copy's condition against an ETag of its own 8 MiB chunks. Only parts of that size match it.
PART_SIZE = 8 * 1024**2
_DOWNLOAD_PARTS_IN_FLIGHT = 7
# An upload holds each part in memory, and the agent should stay well under 200 MiB.
_UPLOAD_PARTS_IN_FLIGHT = 4
# S3 copies at most 5 GB in one request.
COPY_LIMIT = 5 * 1000**3
_MIN_COPY_PART = 5 * 1024**2
_MAX_COPY_PART = 256 * 1024**2
_REQUESTS_IN_FLIGHT = 6
_MISSING = ("NoSuchKey", "404")
_CHANGED = (*_MISSING, "PreconditionFailed")
_NO_USABLE_REPLY = (failures.BotoCoreError, HTTPError, ResponseParserError, RetriesExceededError, S3ValidationError)


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


class Store:
    """The client of one bucket. It is thread-safe, and every failure is a StoreError."""

    def __init__(
        self, bucket: Bucket, credentials: Credentials, *, copy_limit: int = COPY_LIMIT, attempts: int = 4
    ) -> None:
        self.bucket = bucket
        self.copy_limit = copy_limit
        self.copy_part_size = max(_MIN_COPY_PART, min(copy_limit, _MAX_COPY_PART))
        self._name = bucket.name
        with self._errors():
            try:
                # Wheels are copied several at once, and so are the parts of each.
                self._s3 = connect(bucket, credentials, attempts=attempts, connections=_REQUESTS_IN_FLIGHT**2)
            except ValueError:
                raise StoreRefused(f"The endpoint or region of bucket {bucket.name} is not valid.") from None
        # upload_fileobj returns no ETag, and a HEAD afterwards might see another writer's. So we note the reply's.
        self._upload_etags: dict[str, str] = {}
        for operation in ("PutObject", "CompleteMultipartUpload"):
            self._s3.meta.events.register(f"provide-client-params.s3.{operation}", _note_key)
            self._s3.meta.events.register(f"after-call.s3.{operation}", self._note_etag)

    def each(self, request: Callable[[T], R], items: Iterable[T]) -> list[R]:
        """Call `request` for each item, several at once. No call is still running when this returns or raises."""
        with ThreadPoolExecutor(_REQUESTS_IN_FLIGHT) as pool:
            return list(pool.map(request, items))

    def head(self, key: str) -> ObjectInfo | None:
        with self._errors(tolerate=_MISSING):
            reply = self._s3.head_object(Bucket=self._name, Key=key)
            digest = {name.lower(): value for name, value in reply["Metadata"].items()}.get("sha256")
            return ObjectInfo(key, reply.get("ETag", ""), reply["ContentLength"], reply["LastModified"], digest)
        return None

    def get(self, key: str, *, limit: int, admit: Callable[[int], None] = lambda _size: None) -> Blob | None:
        """Read an object into memory, or return None if it does not exist. `admit` may raise when it hears the size."""
        with self._errors(tolerate=_MISSING):
            reply = self._s3.get_object(Bucket=self._name, Key=key)
            with reply["Body"]:
                if reply.get("ContentLength", limit + 1) > limit:
                    raise TooLarge(f"{key} is above the limit of {limit} bytes. Remove or shrink it.")
                admit(reply["ContentLength"])
                return Blob(reply["Body"].read(), reply.get("ETag", ""))
        return None

    def get_pinned(self, key: str, sha256: str, *, limit: int) -> bytes:
        """Read a small object that must have a digest. Raises SourceChanged if it is gone or has another."""
        blob = self.get(key, limit=limit)
        if blob is None or hashlib.sha256(blob.body).hexdigest() != sha256:
            raise SourceChanged(key)
        return blob.body

    def download(self, key: str, file: BinaryIO) -> None:
        """Write an object into an empty file. Raises SourceChanged if it is missing or changes meanwhile."""
        with self._errors(source=key):
            try:
                self._s3.download_fileobj(self._name, key, file, Config=_transfers())
            except S3DownloadFailedError as error:
                raise SourceChanged(key) from error
        file.seek(0, os.SEEK_END)  # The parts arrive in any order.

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
        """Upload a file from its position to its end, and return the ETag. Only one thread may write the key."""
        # boto3 reads a stream that cannot seek once and in order, so a caller can hash what is sent.
        # It also leaves such a stream open.
        stream: Any = SimpleNamespace(read=lambda size=PART_SIZE: file.read(size))
        self._upload_etags[key] = ""
        try:
            with self._errors():
                self._s3.upload_fileobj(stream, self._name, key, _fields(Headers(content_type)), Config=_transfers())
            return self._upload_etags[key]
        finally:
            del self._upload_etags[key]

    # The copies do not use boto3's managed copy, which takes no condition on the destination, returns no ETag,
    # and cannot resume the upload that another process began.

    def copy(self, source: str, etag: str, key: str, headers: Headers, *, bucket: str = "") -> str:
        """Copy on the server in one request, if the source still has `etag`. It lies in `bucket`, or in this one."""
        with self._errors(source=source):
            reply = self._s3.copy_object(
                Bucket=self._name,
                Key=key,
                CopySource={"Bucket": bucket or self._name, "Key": source},
                CopySourceIfMatch=etag,
                MetadataDirective="REPLACE",
                **_fields(headers),
            )
            return reply["CopyObjectResult"]["ETag"]

    def swap_copy(
        self,
        source: str,
        source_etag: str,
        size: int,
        key: str,
        headers: Headers,
        *,
        etag: str | None,
        bucket: str = "",
    ) -> str:
        """Copy only if the source still has `source_etag` and the destination `etag`, as in `swap`.

        This is always a multipart copy, because MinIO ignores a destination's conditions in CopyObject.
        """
        upload = self.begin(key, headers)
        try:
            parts = self.copy_parts(upload, source, source_etag, size, {}, bucket=bucket)
            return self.complete(upload, parts, _condition(etag))
        except Exception:
            with suppress(StoreError):
                self.abort(upload)
            raise

    def delete(self, key: str) -> None:
        with self._errors(tolerate=_MISSING):
            self._s3.delete_object(Bucket=self._name, Key=key)

    def objects(self, prefix: str, *, recursive: bool = False) -> Iterator[ObjectInfo]:
        for page in self._pages("list_objects_v2", Prefix=prefix, **({} if recursive else {"Delimiter": "/"})):
            for item in page.get("Contents", ()):
                yield ObjectInfo(item["Key"], item.get("ETag", ""), item["Size"], item["LastModified"])

    def folders(self, prefix: str) -> Iterator[str]:
        """List the names of the folders directly below a prefix that ends in a slash."""
        for page in self._pages("list_objects_v2", Prefix=prefix, Delimiter="/"):
            for item in page.get("CommonPrefixes", ()):
                yield item["Prefix"].removeprefix(prefix).rstrip("/")

    def presign(self, key: str, *, seconds: int, method: str = "GET") -> str:
        with self._errors():
            parameters = {"Bucket": self._name, "Key": key}
            return self._s3.generate_presigned_url("get_object", parameters, seconds, method)

    def begin(self, key: str, headers: Headers) -> Upload:
        """Start a multipart upload."""
        with self._errors():
            reply = self._s3.create_multipart_upload(Bucket=self._name, Key=key, **_fields(headers))
            return Upload(key, reply["UploadId"])

    def copy_parts(
        self, upload: Upload, source: str, etag: str, size: int, done: Mapping[int, str], *, bucket: str = ""
    ) -> dict[int, str]:
        """Copy the parts that are not `done`, if the source still has `etag`. Returns the ETags of all."""
        step = self.copy_part_size

        def copy(number: int) -> str:
            with self._errors(source=source):
                reply = self._s3.upload_part_copy(
                    PartNumber=number,
                    CopySource={"Bucket": bucket or self._name, "Key": source},
                    CopySourceIfMatch=etag,
                    CopySourceRange=f"bytes={(number - 1) * step}-{min(number * step, size) - 1}",
                    **self._address(upload),
                )
                return reply["CopyPartResult"]["ETag"]

        missing = [number for number in range(1, -(-size // step) + 1) if number not in done]
        return {**done, **dict(zip(missing, self.each(copy, missing), strict=True))}

    def parts(self, upload: Upload) -> dict[int, str]:
        """Return the ETags of the parts uploaded so far. Raises WriteRaced if the upload has ended."""
        pages = self._pages("list_parts", Key=upload.key, UploadId=upload.id)
        return {part["PartNumber"]: part["ETag"] for page in pages for part in page.get("Parts", ())}

    def complete(self, upload: Upload, etags: Mapping[int, str], condition: Mapping[str, Any] = {}) -> str:
        """Finish a multipart upload, and return the object's ETag."""
        parts: Any = [{"PartNumber": number, "ETag": etag} for number, etag in sorted(etags.items())]
        fields = {**self._address(upload), **condition}
        with self._errors(tolerate=_MISSING if condition else ()):
            return self._s3.complete_multipart_upload(MultipartUpload={"Parts": parts}, **fields)["ETag"]
        raise explain(self._name, "CompleteMultipartUpload", 412, "PreconditionFailed")

    def abort(self, upload: Upload) -> None:
        with self._errors(tolerate=("NoSuchUpload",)):
            self._s3.abort_multipart_upload(**self._address(upload))

    def uploads(self) -> Iterator[tuple[Upload, datetime | None]]:
        """List the whole bucket's unfinished uploads and when they began. MinIO cannot list them by prefix."""
        for page in self._pages("list_multipart_uploads"):
            for item in page.get("Uploads", ()):
                yield Upload(item["Key"], item["UploadId"]), item.get("Initiated")

    def configuration(self) -> Configuration:
        """Read how the bucket is set up. The operator's policy does not allow most of this; an admin's does."""

        def read(operation: str) -> Any:
            with suppress(AccessDenied):
                with self._errors(tolerate=NOTHING_SET):
                    return getattr(self._s3, operation)(Bucket=self._name)
                return {}
            return None

        return Configuration.from_replies({operation: read(operation) for operation in OPERATIONS})

    def _note_etag(self, parsed: dict[str, Any], context: dict[str, Any], **_: Any) -> None:
        if context["object_key"] in self._upload_etags:
            self._upload_etags[context["object_key"]] = parsed.get("ETag", "")

    def _address(self, upload: Upload) -> dict[str, Any]:
        return {"Bucket": self._name, "Key": upload.key, "UploadId": upload.id}

    def _pages(self, operation: Any, **parameters: str) -> Iterator[Any]:
        with self._errors():
            yield from self._s3.get_paginator(operation).paginate(Bucket=self._name, **parameters)

    @contextmanager
    def _errors(self, *, tolerate: tuple[str, ...] = (), source: str | None = None) -> Iterator[None]:
        """Translate boto3's errors, except that the codes in `tolerate` end the block silently."""
        try:
            yield
        except failures.ClientError as error:
            code = error.response.get("Error", {}).get("Code", "")
            if source and code in _CHANGED:
                raise SourceChanged(source) from error
            if code not in tolerate:
                status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 500)
                text = error.response.get("Error", {}).get("Message") or ""
                raise explain(self._name, error.operation_name, status, code, text) from error
        except (failures.NoCredentialsError, failures.PartialCredentialsError) as error:
            raise StoreRefused(f"No credentials for bucket {self._name}. Name a role or a Secret.") from error
        except failures.ParamValidationError as error:
            raise StoreRefused(f"The name of bucket {self._name} is not valid.") from error
        except failures.SSLError as error:
            remedy = "Check the endpoint's scheme, and name a private authority in AWS_CA_BUNDLE"
            raise StoreRefused(f"No trusted TLS connection to bucket {self._name}. {remedy}.") from error
        except _NO_USABLE_REPLY as error:
            remedy = "If this lasts, check the endpoint and the network"
            raise StoreUnavailable(f"Bucket {self._name} cannot be reached. {remedy}.") from error


def _note_key(params: dict[str, Any], context: dict[str, Any], **_: Any) -> None:
    context["object_key"] = params["Key"]


def _transfers() -> TransferConfig:
    config = TransferConfig(
        multipart_threshold=PART_SIZE + 1,
        multipart_chunksize=PART_SIZE,
        max_concurrency=_DOWNLOAD_PARTS_IN_FLIGHT,
        io_chunksize=1024**2,
        max_io_queue=4,
        num_download_attempts=1,  # botocore and our callers both retry already.
        preferred_transfer_client="classic",  # The CRT client would bypass our endpoint and event handlers.
    )
    config.max_in_memory_upload_chunks = _UPLOAD_PARTS_IN_FLIGHT
    return config


def _condition(etag: str | None) -> dict[str, Any]:
    return {"IfMatch": etag} if etag else {"IfNoneMatch": "*"}


def _fields(headers: Headers) -> dict[str, Any]:
    fields = {
        "ContentType": headers.content_type,
        "CacheControl": headers.cache_control,
        "Metadata": headers.sha256 and {"sha256": headers.sha256},
    }
    return {name: value for name, value in fields.items() if value}
