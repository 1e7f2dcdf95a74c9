"""Open a pipeline's repository with the credential that it names."""

import asyncio
import base64
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from wheel_operator.api.forge import FORGE_LABEL, Forge
from wheel_operator.api.meta import SECRET, Key
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import Settings
from wheel_operator.clients.forge.credentials import Token, read_credential
from wheel_operator.clients.forge.repository import Repository
from wheel_operator.clients.forge.session import Session
from wheel_operator.clients.forge.transport import Reply
from wheel_operator.clients.kube import Kube
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.runtime.telemetry import Metrics


@dataclass(frozen=True)
class _Opened:
    forge: Forge
    secret_version: str
    session: Session
    repository: Repository


class Access:
    def __init__(self, kube: Kube, settings: Settings, metrics: Metrics) -> None:
        self._kube, self._forges, self._metrics = kube, settings.forges, metrics
        self._opened: dict[Key, _Opened] = {}
        # Pipelines with one quota share a session, so that a rate limit which one meets stops them all.
        self._sessions: WeakValueDictionary[object, Session] = WeakValueDictionary()

    async def open(self, pipeline: Key, forge: Forge) -> Repository:
        """Open a repository. Its Secret is looked at each time, so that a rotated credential applies at once."""
        if forge.name not in self._forges:
            known = f"it has {', '.join(sorted(self._forges))}" if self._forges else "it has none"
            raise Failure(Reason.UNKNOWN_FORGE, f"The chart's forges have no {forge.name}: {known}")
        key = Key(SECRET, pipeline.namespace, forge.secret_ref.name)
        # The labels come first, so that a builder cannot make the operator read just any Secret.
        version = _allowed(await self._kube.get(key, metadata_only=True), forge)["metadata"]["resourceVersion"]
        opened = self._opened.get(pipeline)
        if opened and (opened.forge, opened.secret_version) == (forge, version):
            return opened.repository
        session = await self._session(forge, _allowed(await self._kube.get(key), forge))
        if opened and (opened.forge, opened.session) == (forge, session):
            repository = opened.repository
        else:
            repository = Repository(session, forge.repository)
        self._opened[pipeline] = _Opened(forge, version, session, repository)
        return repository

    def forget(self, pipeline: Key) -> None:
        self._opened.pop(pipeline, None)

    async def _session(self, forge: Forge, secret: Json) -> Session:
        settings = self._forges[forge.name]
        values = {name: base64.b64decode(value) for name, value in secret.get("data", {}).items()}
        credential = await asyncio.to_thread(read_credential, forge.secret_ref.name, values, settings.kind)
        if isinstance(credential, Token):
            quota: object = forge.name, credential
        else:
            owner = forge.repository.partition("/")[0].lower()
            quota = forge.name, credential.id, credential.key.public_key().public_numbers(), owner
        return self._sessions.setdefault(quota, Session(settings, credential, partial(self._count, forge.name)))

    def _count(self, forge: str, reply: Reply | None) -> None:
        self._metrics.forge_requests.labels(forge, reply.status if reply else "none").inc()


def _allowed(secret: Json | None, forge: Forge) -> Json:
    """Return a Secret that is labelled for this very forge, so that one forge's token never goes to another."""
    if secret is None or secret["metadata"].get("labels", {}).get(FORGE_LABEL, "").lower() != forge.name:
        # The same words for both, or a builder could find out which Secrets exist.
        cause = f"This namespace has no Secret {forge.secret_ref.name} with the label {FORGE_LABEL}={forge.name}"
        raise Failure(Reason.FORGE_SECRET_UNUSABLE, cause)
    return secret
