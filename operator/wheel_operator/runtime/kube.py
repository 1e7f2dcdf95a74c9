"""The Kubernetes API as plain JSON. The only module that uses the client library."""

import json
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from http import HTTPStatus
from urllib.parse import quote

import aiohttp
from kubernetes.aio import config
from kubernetes.aio.client import ApiClient, Configuration

from wheel_operator.api.meta import MANAGER, Key, Kind
from wheel_operator.api.schema import Json
from wheel_operator.controllers.context import RequestRefused

_TIMEOUT = aiohttp.ClientTimeout(total=30, connect=10)
_PAGE = 500
_METADATA = "application/json;as=PartialObjectMetadata{};g=meta.k8s.io;v=v1"


class ApiError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class ApiUnavailable(ApiError):
    """Worth trying again as it is."""


class ApiRefused(ApiError, RequestRefused):
    pass


class Stale(ApiError):
    """The object changed, or went, since it was read."""


class NoCluster(Exception):
    pass


class Kube:
    def __init__(self, client: ApiClient) -> None:
        self._client = client

    @classmethod
    @asynccontextmanager
    async def connect(cls) -> AsyncIterator["Kube"]:
        configuration = Configuration()
        try:
            if in_cluster():
                config.load_incluster_config(client_configuration=configuration)
            else:
                await config.load_kube_config(client_configuration=configuration)
        except (config.ConfigException, OSError) as error:
            raise NoCluster(f"Found no cluster to talk to ({error}). Set KUBECONFIG, or run in a pod.") from error
        async with ApiClient(configuration) as client:
            yield cls(client)

    async def get(self, key: Key, *, metadata_only: bool = False) -> Json | None:
        try:
            return await self._request("GET", _path(*key), accept=_METADATA.format("") if metadata_only else None)
        except Stale:
            return None

    async def items(
        self, kind: Kind, namespace: str = "", *, metadata_only: bool = False, **query: str
    ) -> AsyncIterator[Json]:
        accept = _METADATA.format("List") if metadata_only else None
        query = {**query, "limit": str(_PAGE)}
        while True:
            page = await self._request("GET", _path(kind, namespace), query=query, accept=accept)
            for item in page.get("items") or ():
                yield item
            if not (token := page["metadata"].get("continue")):
                return
            query["continue"] = token

    async def served(self, api_version: str) -> set[str]:
        """Return the plural names that the server has in an API group."""
        try:
            return {each["name"] for each in (await self._request("GET", f"/apis/{api_version}"))["resources"]}
        except Stale:
            return set()

    async def create(self, kind: Kind, body: Json) -> None:
        """Succeed also when an object of that name exists."""
        typed = {"apiVersion": kind.api_version, "kind": kind.name, **body}
        try:
            await self._request("POST", _path(kind, body["metadata"].get("namespace", "")), typed)
        except Stale as error:
            if "already exists" not in str(error):
                raise

    async def patch(self, key: Key, operations: Sequence[Json]) -> None:
        try:
            await self._request("PATCH", _path(*key), list(operations), content_type="application/json-patch+json")
        except ApiRefused as error:
            # A failed `test` operation has no status of its own. A real refusal names the invalid object.
            if error.status == HTTPStatus.UNPROCESSABLE_ENTITY and " is invalid" not in str(error):
                raise Stale(error.status, str(error)) from error
            raise

    async def replace_status(self, key: Key, body: Json) -> None:
        """The body's resourceVersion is the precondition."""
        await self._request("PUT", f"{_path(*key)}/status", body)

    async def delete(self, key: Key, uid: str) -> None:
        options = {"preconditions": {"uid": uid}, "propagationPolicy": "Background"}
        try:
            await self._request("DELETE", _path(*key), options)
        except Stale:
            return

    async def _request(
        self,
        method: str,
        path: str,
        body: Json | list[Json] | None = None,
        *,
        query: dict[str, str] | None = None,
        accept: str | None = None,
        content_type: str = "application/json",
    ) -> Json:
        parameters = {
            **(query or {}),
            **({"fieldManager": MANAGER} if method in ("POST", "PUT", "PATCH") else {}),
        }
        _, url, headers, _, _ = await self._client.param_serialize(
            method,
            path,
            query_params=list(parameters.items()),
            header_params={"Accept": accept or "application/json", "Content-Type": content_type},
            auth_settings=["BearerToken"],
        )
        try:
            response = await self._client.call_api(method, url, headers, body, _request_timeout=_TIMEOUT)
            data = await response.read()
        except (aiohttp.ClientError, OSError) as error:
            raise ApiUnavailable(0, f"The API server does not answer: {error or type(error).__name__}") from error
        if response.status >= HTTPStatus.BAD_REQUEST:
            raise _error(response.status, data)
        result: Json = json.loads(data)
        return result


def in_cluster() -> bool:
    return "KUBERNETES_SERVICE_HOST" in os.environ and "KUBECONFIG" not in os.environ


def _path(kind: Kind, namespace: str, name: str = "") -> str:
    root = "/api/v1" if kind.api_version == "v1" else f"/apis/{kind.api_version}"
    scope = f"/namespaces/{quote(namespace, safe='')}" if namespace else ""
    return f"{root}{scope}/{kind.plural}" + (f"/{quote(name, safe='')}" if name else "")


def _error(status: int, data: bytes) -> ApiError:
    try:
        message = json.loads(data)["message"]
    except (ValueError, KeyError, TypeError):
        message = f"HTTP {status}: {data[:200].decode(errors='replace')}"
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.CONFLICT, HTTPStatus.GONE):
        return Stale(status, message)
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS) or status >= 500:
        return ApiUnavailable(status, message)
    return ApiRefused(status, message)
