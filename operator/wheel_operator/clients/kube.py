"""Call the Kubernetes API with plain JSON."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from time import monotonic
from urllib.parse import quote

import aiohttp

from wheel_operator.api.meta import FROM_CACHE, MANAGER, POD, Key, Kind
from wheel_operator.api.schema import Json
from wheel_operator.clients.kube_lists import items_in
from wheel_operator.clients.kube_login import Login, log_in
from wheel_operator.clients.kubeconfig import BadKubeconfig, Context, find_context
from wheel_operator.core.outcome import RequestRefused, TryAgain

_TIMEOUT = aiohttp.ClientTimeout(total=30, connect=10)
_STREAM_TIMEOUT = aiohttp.ClientTimeout(total=None, connect=10)
# The kubelet replaces a pod's token well before it expires.
_TOKEN_FILE_SECONDS = 600
_PAGE = 500
_NOT_KUBERNETES = "The answer is not that of a Kubernetes API server"
_TOO_LARGE = ("etcdserver: request is too large", "trying to send message larger than max")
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


class TooLarge(ApiRefused):
    """The object would be larger than etcd stores."""


class Stale(ApiError, TryAgain):
    """The object was changed or deleted since it was read."""


class NoCluster(Exception):
    """There is neither a usable kubeconfig nor a service account."""


class Kube:
    """A connection to the API server. Every failed request raises an ApiError."""

    def __init__(self, session: aiohttp.ClientSession, context: Context, login: Login) -> None:
        self._session, self._context, self._login = session, context, login
        self._logged_in, self._logging_in = monotonic(), asyncio.Lock()
        self._date: str | None = None
        self.namespace = context.namespace
        """The namespace of the kubeconfig's context, or of the pod that this process runs in."""

    @classmethod
    @asynccontextmanager
    async def connect(cls, kubeconfig: str | None = None, context: str | None = None) -> AsyncIterator["Kube"]:
        """Connect as kubectl would: with a kubeconfig, or else with the pod's service account."""
        try:
            found = find_context(kubeconfig, context)
            login = await log_in(found)
        except BadKubeconfig as error:
            raise NoCluster(f"Found no cluster to talk to ({error}). Set KUBECONFIG, or run in a pod.") from error
        # With a limit, the renewal of the Lease could wait behind the workers' requests.
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(connector=connector, headers={"User-Agent": MANAGER}) as session:
            yield cls(session, found, login)

    @property
    def server(self) -> str:
        return self._login.server

    @property
    def answered_at(self) -> datetime:
        """The time of the last answer by the API server's clock, which may differ from this machine's."""
        with suppress(ValueError):
            return parsedate_to_datetime(self._date or "").replace(tzinfo=UTC)
        return datetime.now(UTC)

    async def login(self, refused: Login | None = None) -> Login:
        """Return the present login. Log in again first if that is the one that was `refused`, or is due."""
        async with self._logging_in:
            is_due = "tokenFile" in self._context.user and monotonic() - self._logged_in > _TOKEN_FILE_SECONDS
            if is_due or refused is self._login:
                try:
                    self._login, self._logged_in = await log_in(self._context), monotonic()
                except BadKubeconfig as error:
                    raise ApiUnavailable(HTTPStatus.UNAUTHORIZED, f"Cannot log in again: {error}") from error
        return self._login

    async def get(self, key: Key, *, metadata_only: bool = False) -> Json | None:
        """Return an object, or None if it does not exist."""
        try:
            return await self._request("GET", _path(*key), accept=_METADATA if metadata_only else None)
        except Stale:
            return None

    async def items(
        self, kind: Kind, namespace: str = "", *, metadata_only: bool = False, **query: str
    ) -> AsyncIterator[Json]:
        """List the objects of a kind, a page at a time; with the query FROM_CACHE, in one long answer."""
        accept = _METADATA_LIST if metadata_only else "application/json"
        if FROM_CACHE.items() <= query.items():
            # The cache ignores a limit, and a server without one would cut the list short at it.
            query.pop("limit", None)
            path, headers = _path(kind, namespace), {"Accept": accept}
            async with self._exchange("GET", path, None, query, headers, _TIMEOUT) as response:
                try:
                    async for item in items_in(response.content.iter_any()):
                        yield item
                except ValueError as error:
                    raise ApiUnavailable(0, _NOT_KUBERNETES) from error
            return
        query = {"limit": str(_PAGE), **query}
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

    async def token_issuer(self) -> str | None:
        """Return the issuer of service account tokens, or None if the server does not publish one."""
        try:
            return str((await self._request("GET", "/.well-known/openid-configuration"))["issuer"])
        except Stale:
            return None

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

    async def merge(self, key: Key, changes: Json, **query: str) -> Json:
        """Apply a JSON merge patch, and return the object as it then is."""
        return await self._request(
            "PATCH", _path(*key), changes, query=query, content_type="application/merge-patch+json"
        )

    async def username(self) -> str:
        review = {"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"}
        answer = await self._request("POST", "/apis/authentication.k8s.io/v1/selfsubjectreviews", review)
        return str(answer["status"]["userInfo"]["username"])

    async def may(self, verb: str, resource: str, subresource: str, namespace: str) -> bool:
        """Say whether this user's roles allow a verb on a resource of the core group."""
        asked = {"verb": verb, "resource": resource, "subresource": subresource, "namespace": namespace}
        review = {"spec": {"resourceAttributes": asked}}
        answer = await self._request("POST", "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", review)
        return bool(answer["status"]["allowed"])

    async def names_allowed(self, verb: str, kind: Kind, namespace: str) -> set[str]:
        """Return the names that this user's roles single out for a verb on a kind."""
        review = {"spec": {"namespace": namespace}}
        answer = await self._request("POST", "/apis/authorization.k8s.io/v1/selfsubjectrulesreviews", review)
        return {
            name
            for rule in answer["status"].get("resourceRules") or ()
            if verb in rule["verbs"] and kind.plural in rule.get("resources", ())
            for name in rule.get("resourceNames", ())
        }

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
            raise ApiUnavailable(0, _NOT_KUBERNETES) from error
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
        async def send(login: Login) -> aiohttp.ClientResponse:
            return await self._session.request(
                method,
                login.server + path,
                params=query,
                json=body,
                headers=[*login.headers, *headers.items()],
                ssl=login.tls,
                server_hostname=login.tls_server_name,
                proxy=login.proxy,
                timeout=limits,
            )

        try:
            response = await send(login := await self.login())
            # A credential plugin's token may expire while the plugin follows a long build.
            if response.status == HTTPStatus.UNAUTHORIZED:
                response.release()
                response = await send(await self.login(refused=login))
            self._date = response.headers.get("Date")
            async with response:
                if response.status >= HTTPStatus.BAD_REQUEST:
                    raise _error(response.status, await response.read())
                yield response
        except (aiohttp.ClientError, OSError) as error:
            raise ApiUnavailable(0, f"The API server does not answer: {str(error) or type(error).__name__}") from error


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
    # etcd's own refusals arrive as a 500.
    if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE or any(words in message for words in _TOO_LARGE):
        return TooLarge(status, message)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.CONFLICT, HTTPStatus.GONE):
        return Stale(status, message)
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS) or status >= 500:
        return ApiUnavailable(status, message)
    return ApiRefused(status, message)
