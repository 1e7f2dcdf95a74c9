"""Call the Kubernetes API with plain JSON. No other module imports the client library."""

import json
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote

import aiohttp
import yaml
from kubernetes.aio import config
from kubernetes.aio.client import ApiClient, Configuration

from wheel_operator.api.meta import MANAGER, POD, Key, Kind
from wheel_operator.api.schema import Json
from wheel_operator.clients.proxy import proxy_for
from wheel_operator.core.outcome import RequestRefused, TryAgain

_TIMEOUT = aiohttp.ClientTimeout(total=30, connect=10)
_STREAM_TIMEOUT = aiohttp.ClientTimeout(total=None, connect=10)
_OWN_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")
_PAGE = 500
_METADATA = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1"
_METADATA_LIST = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"


class ApiError(Exception):
    """A request failed. `status` is the HTTP status, or 0 when there was none."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class ApiUnavailable(ApiError, TryAgain):
    """The API server could not answer. The same request may succeed later."""


class ApiRefused(ApiError, RequestRefused):
    """The API server or an admission webhook rejected the request."""


class Stale(ApiError, TryAgain):
    """The object was changed or deleted since it was read."""


class NoCluster(Exception):
    """There is neither a usable kubeconfig nor a service account."""


class Kube:
    """A connection to the API server. Every failed request raises an ApiError."""

    def __init__(
        self, client: ApiClient, namespace: str = "default", renew: Callable[[], Awaitable[object]] | None = None
    ) -> None:
        self._client, self._renew = client, renew
        self.namespace = namespace
        """The namespace of the kubeconfig's context, or of the pod that this process runs in."""

    @classmethod
    @asynccontextmanager
    async def connect(cls, kubeconfig: str | None = None, context: str | None = None) -> AsyncIterator["Kube"]:
        """Connect with the pod's service account, or else with a kubeconfig."""
        configuration = Configuration()
        renew = None
        try:
            if in_cluster() and not (kubeconfig or context):
                config.load_incluster_config(client_configuration=configuration)
                namespace = _own_namespace()
            else:
                renew = partial(config.load_kube_config, kubeconfig, context, configuration, persist_config=False)
                namespace = (await renew()).current_context["context"].get("namespace") or "default"
            # Left to read the environment itself, aiohttp does so in two threads for every request.
            configuration.client_session_kwargs = {"trust_env": False}
            configuration.proxy = configuration.proxy or proxy_for(configuration.host)
            client = ApiClient(configuration)
        # The last three come from a file that is valid YAML but not a kubeconfig.
        except (config.ConfigException, OSError, yaml.YAMLError, ValueError, TypeError, AttributeError) as error:
            raise NoCluster(f"Found no cluster to talk to ({error}). Set KUBECONFIG, or run in a pod.") from error
        async with client:
            yield cls(client, namespace, renew)

    @property
    def server(self) -> str:
        return str(self._client.configuration.host)

    async def get(self, key: Key, *, metadata_only: bool = False) -> Json | None:
        """Return an object, or None if it does not exist."""
        try:
            return await self._request("GET", _path(*key), accept=_METADATA if metadata_only else None)
        except Stale:
            return None

    async def items(
        self, kind: Kind, namespace: str = "", *, metadata_only: bool = False, **query: str
    ) -> AsyncIterator[Json]:
        """List the objects of a kind, a page at a time."""
        accept = _METADATA_LIST if metadata_only else None
        query = {"limit": str(_PAGE), **query}
        while True:
            page = await self._request("GET", _path(kind, namespace), query=query, accept=accept)
            for item in page.get("items") or ():
                yield item
            if not (token := page["metadata"].get("continue")):
                return
            query.pop("resourceVersion", None)
            query["continue"] = token

    async def served(self, api_version: str) -> set[str]:
        """Return the plural names that the server has in an API group."""
        try:
            return {each["name"] for each in (await self._request("GET", f"/apis/{api_version}"))["resources"]}
        except Stale:
            return set()

    async def create(self, kind: Kind, body: Json) -> str | None:
        """Create an object and return its version, or None if one of that name exists."""
        typed = {"apiVersion": kind.api_version, "kind": kind.name, **body}
        try:
            return await self._write("POST", _path(kind, body["metadata"].get("namespace", "")), typed)
        except Stale as error:
            if "already exists" not in str(error):
                raise
            return None

    async def patch(self, key: Key, operations: Sequence[Json]) -> None:
        """Apply a JSON patch. Raises Stale if one of its `test` operations fails."""
        try:
            await self._request("PATCH", _path(*key), list(operations), content_type="application/json-patch+json")
        except ApiRefused as error:
            # A failed `test` operation has no status of its own. A real refusal names the invalid object.
            if error.status == HTTPStatus.UNPROCESSABLE_ENTITY and " is invalid" not in str(error):
                raise Stale(error.status, str(error)) from error
            raise

    async def merge(self, key: Key, changes: Json) -> Json:
        """Apply a JSON merge patch, and return the object as it then is."""
        return await self._request("PATCH", _path(*key), changes, content_type="application/merge-patch+json")

    async def username(self) -> str:
        review = {"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"}
        answer = await self._request("POST", "/apis/authentication.k8s.io/v1/selfsubjectreviews", review)
        return str(answer["status"]["userInfo"]["username"])

    async def pod_log(self, namespace: str, name: str, **query: str) -> AsyncIterator[bytes]:
        path = f"{_path(POD, namespace, name)}/log"
        async with self._exchange("GET", path, None, query, {"Accept": "*/*"}, _STREAM_TIMEOUT) as response:
            async for chunk in response.content.iter_any():
                yield chunk

    async def replace_status(self, key: Key, body: Json) -> str:
        """Write status, on condition of the body's resourceVersion, and return the new version."""
        return await self._write("PUT", f"{_path(*key)}/status", body)

    async def delete(self, key: Key, uid: str) -> None:
        """Delete an object, unless it is gone or has been replaced by another of the same name."""
        options = {"preconditions": {"uid": uid}, "propagationPolicy": "Background"}
        try:
            await self._request("DELETE", _path(*key), options)
        except Stale:
            return

    async def _write(self, method: str, path: str, body: Json) -> str:
        answer = await self._request(method, path, body, accept=_METADATA)
        return str(answer["metadata"]["resourceVersion"])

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
        headers = {"Accept": accept or "application/json", "Content-Type": content_type}
        async with self._exchange(method, path, body, parameters, headers, _TIMEOUT) as response:
            data = await response.read()
        try:
            result: Json = json.loads(data)
        except ValueError as error:
            raise ApiUnavailable(0, "The answer is not that of a Kubernetes API server") from error
        return result

    @asynccontextmanager
    async def _exchange(
        self,
        method: str,
        path: str,
        body: Json | list[Json] | None,
        query: dict[str, str],
        headers: dict[str, str],
        limits: aiohttp.ClientTimeout,
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        async def send() -> aiohttp.ClientResponse:
            _, url, signed, _, _ = await self._client.param_serialize(
                method, path, query_params=list(query.items()), header_params={**headers}, auth_settings=["BearerToken"]
            )
            sent = await self._client.call_api(method, url, signed, body, _request_timeout=limits)
            response: aiohttp.ClientResponse = sent.response
            return response

        try:
            response = await send()
            # A credential plugin's token may expire while the plugin follows a long build.
            if response.status == HTTPStatus.UNAUTHORIZED and self._renew:
                response.release()
                await self._renew()
                response = await send()
            async with response:
                if response.status >= HTTPStatus.BAD_REQUEST:
                    raise _error(response.status, await response.read())
                yield response
        except (aiohttp.ClientError, OSError, config.ConfigException) as error:
            raise ApiUnavailable(0, f"The API server does not answer: {str(error) or type(error).__name__}") from error


def in_cluster() -> bool:
    return "KUBERNETES_SERVICE_HOST" in os.environ and "KUBECONFIG" not in os.environ


def _own_namespace() -> str:
    return _OWN_NAMESPACE.read_text().strip() if _OWN_NAMESPACE.exists() else "default"


def _path(kind: Kind, namespace: str, name: str = "") -> str:
    root = "/api/v1" if kind.api_version == "v1" else f"/apis/{kind.api_version}"
    scope = f"/namespaces/{quote(namespace, safe='')}" if namespace else ""
    return f"{root}{scope}/{kind.plural}" + (f"/{quote(name, safe='')}" if name else "")


def _error(status: int, data: bytes) -> ApiError:
    try:
        message = str(json.loads(data)["message"])
    except (ValueError, KeyError, TypeError):
        message = f"HTTP {status}: {data[:200].decode(errors='replace')}"
    # The status says nothing here: a webhook chooses its own, and a webhook that is down causes a 500.
    if "admission webhook" in message or "failed calling webhook" in message:
        return ApiRefused(status, message)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.CONFLICT, HTTPStatus.GONE):
        return Stale(status, message)
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS) or status >= 500:
        return ApiUnavailable(status, message)
    return ApiRefused(status, message)
