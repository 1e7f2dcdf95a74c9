"""Find resources by the names that people type, and read them as models."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from difflib import get_close_matches
from http import HTTPStatus
from typing import Any, TypeVar

from pydantic import ValidationError

from wheel_operator.api.meta import GROUP, WHEEL_BUILD, WHEEL_INDEX, Key, Kind, Object, ObjectMeta
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.schema import Json
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.kube import ApiError, Kube, NoCluster, Stale
from wheel_operator.core.text import clean
from wheel_operator.plugin import terminal
from wheel_operator.plugin.names import containing, either
from wheel_operator.plugin.options import Noun, Nouns, Options
from wheel_operator.plugin.terminal import Problem
from wheel_operator.views.snapshot import Snapshot, Subject, assemble, find_run, ref

T = TypeVar("T", bound=Object)

_MODELS: dict[Noun, type[Subject]] = {
    Noun.BUILD: WheelBuild,
    Noun.PIPELINE: WheelPipeline,
    Noun.TEST: WheelTest,
    Noun.PROMOTION: Promotion,
}
_NO_CRDS = "This cluster lacks wheel-operator's CRDs. Install the chart, or choose another cluster with --context."
_COMPLETION_SECONDS = 5
# These are compared with annotations, and never shown.
_ECHOES = ("observedRetry", "observedRun")


class NotFound(Problem):
    """No resource has a name, in whole or in part."""


class Cluster:
    def __init__(self, kube: Kube, options: Options) -> None:
        self.kube, self.options = kube, options
        self.namespace = "" if options.all_namespaces else options.namespace or kube.namespace
        self.originals: dict[Key, Json] = {}

    @classmethod
    @asynccontextmanager
    async def open(cls, options: Options) -> AsyncIterator["Cluster"]:
        try:
            async with Kube.connect(options.kubeconfig, options.context) as kube:
                try:
                    yield cls(kube, options)
                except ApiError as error:
                    raise Problem(_explain(error, kube.server)) from error
        except NoCluster as error:
            raise Problem(f"Cannot use the kubeconfig: {error.__cause__}. Check --kubeconfig and --context.") from error

    async def get(self, kind: type[T], namespace: str, name: str) -> T | None:
        found = await self.kube.get(Key(kind.KIND, namespace, name))
        return self.parse(kind, found) if found else None

    async def items(self, kind: type[T], namespace: str, **query: str) -> list[T]:
        return [
            self.parse(kind, each) async for each in self.bodies(kind.KIND, namespace, metadata_only=False, **query)
        ]

    async def bodies(
        self, kind: Kind, namespace: str, *, metadata_only: bool = False, **query: str
    ) -> AsyncIterator[Json]:
        try:
            async for each in self.kube.items(kind, namespace, metadata_only=metadata_only, **query):
                yield each
        except Stale as error:
            if error.status == HTTPStatus.NOT_FOUND:
                raise Problem(_NO_CRDS) from error
            raise

    async def selected(self, kind: type[T]) -> list[T]:
        return await self.items(kind, self.namespace, labelSelector=self.options.selector or "")

    async def names(self, kinds: Sequence[type[Subject]]) -> list[str]:
        listings = [self.kube.items(kind.KIND, self.namespace, metadata_only=True) for kind in kinds]
        return sorted({each["metadata"]["name"] for listing in listings async for each in listing})

    async def find(self, text: str, nouns: Nouns) -> Subject:
        """Return the one resource that `name` or `kind/name` stands for, in whole or else in part."""
        kinds, name = parse_name(text, nouns)
        if not name:
            raise Problem("The name is empty.")
        # In a URL, these would address the collection and its parent.
        if name in (".", ".."):
            raise Problem(f"'{name}' is not a name.")
        if not self.namespace or self.options.selector:
            raise Problem("A name goes with neither --all-namespaces nor --selector.")
        found = [each for kind in kinds if (each := await self.get(kind, self.namespace, name))]
        if len(found) > 1:
            raise Problem(f"{name} is ambiguous: say {either([ref(each) for each in found])}.")
        if found:
            return found[0]
        if not {kind.KIND.plural for kind in kinds} <= await self.kube.served(WHEEL_BUILD.api_version):
            raise Problem(_NO_CRDS)
        return await self._by_part(name, kinds)

    async def _by_part(self, name: str, kinds: Sequence[type[Subject]]) -> Subject:
        models = {kind.KIND: kind for kind in kinds}
        listed = [
            (kind, ObjectMeta.model_validate(each["metadata"]))
            for kind in models
            async for each in self.bodies(kind, self.namespace, metadata_only=True)
        ]
        matches = containing(name, listed)
        if len(matches) > 1:
            candidates = [f"{models[kind].SHORT_NAMES[0]}/{each.name}" for kind, each in matches]
            raise Problem(f"{name} is ambiguous: say {either(candidates)}.")
        if matches and (found := await self.get(models[matches[0][0]], self.namespace, matches[0][1].name)):
            self._confirm(name, found)
            return found
        hint = "".join(f" Did you mean {each}?" for each in get_close_matches(name, [n.name for _, n in listed], 1))
        wanted = either([kind.KIND.name for kind in kinds])
        raise NotFound(f"Namespace {self.namespace} has no {wanted} named {name}.{hint}")

    def _confirm(self, part: str, found: Subject) -> None:
        """Ask before a change. A script that names a deleted resource must not hit another by chance."""
        if self.options.yes:
            terminal.note(f"Taking {part} for {ref(found)}.")
        elif not terminal.agrees(f"{part} is a part of {ref(found)}. Go on with that?"):
            raise Problem(f"Nothing is named {part}, and nothing was changed. Say {ref(found)}, or add --yes.")

    async def chosen(self, names: tuple[str, ...], nouns: Nouns) -> list[Subject]:
        """Return all that is named or selected. Call it before any change, so that a typing error changes nothing."""
        if names:
            return [await self.find(name, nouns) for name in names]
        if not self.options.selector:
            raise Problem("Give a name, or a label selector with -l.")
        kind = _MODELS[nouns[0]]
        if found := await self.selected(kind):
            return found
        raise Problem(f"No {kind.KIND.name} in namespace {self.namespace} matches {self.options.selector}.")

    async def around(self, subject: Subject, run: str | None = None, *, is_live: bool = True) -> Snapshot:
        """Read what a resource's state depends on."""
        check_run(subject, run)
        return await assemble(self, subject, run, is_live=is_live)

    def parse(self, kind: type[T], body: Json) -> T:
        try:
            parsed = kind.model_validate({**body, "status": _cleaned(body.get("status", {}))})
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"]))
            what = f"{field} of {kind.KIND.name} {body['metadata']['name']}"
            raise Problem(f"Cannot read {what}. Install the plugin's version that matches the operator.") from error
        if self.options.output:
            self.originals[parsed.key] = body
        return parsed


def parse_name(text: str, nouns: Nouns) -> tuple[tuple[type[Subject], ...], str]:
    """Return the kinds that `name` or `kind/name` can mean, and the name."""
    prefix, slash, name = text.rpartition("/")
    if not slash:
        return tuple(_MODELS[noun] for noun in nouns), name
    word = prefix.lower().partition(".")[0]
    for noun in nouns:
        kind = _MODELS[noun]
        if word in (noun, f"{noun}s", kind.KIND.name.lower(), kind.KIND.plural, *kind.SHORT_NAMES):
            return (kind,), name
    raise Problem(f"This command takes a name, or {either([f'{noun}/NAME' for noun in nouns])}; not {text}.")


async def complete_name(options: Options, nouns: Nouns, word: str) -> list[str]:
    """List the names that complete a word. A failure gives none, since a shell has no place for an error."""
    try:
        kinds, start = parse_name(word, nouns)
        async with asyncio.timeout(_COMPLETION_SECONDS), Cluster.open(options) as cluster:
            return [word.removesuffix(start) + name for name in await cluster.names(kinds) if name.startswith(start)]
    except (Problem, TimeoutError):
        return []


def check_run(subject: Subject, run: str | None) -> None:
    """Refuse a --run that is not one of the subject's runs."""
    if not run:
        return
    if not isinstance(subject, WheelPipeline):
        raise Problem(f"--run is for a pipeline, which {ref(subject)} is not.")
    if not find_run(subject, run):
        known = ", ".join(each.name for each in subject.status.all_runs) or "none"
        raise Problem(f"WheelPipeline {subject.metadata.name} has no run {run}. It has {known}.")


def _cleaned(value: Any) -> Any:
    """Remove control codes from a status, much of which scripts write. Done here, no screen can forget it."""
    if isinstance(value, dict):
        return {key: each if key in _ECHOES else _cleaned(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_cleaned(each) for each in value]
    return clean(value) if isinstance(value, str) else value


def _explain(error: ApiError, server: str) -> str:
    if not error.status:
        return f"Cannot reach the cluster at {server}: {(error.__cause__ and str(error.__cause__)) or 'it timed out'}"
    if error.status == HTTPStatus.UNAUTHORIZED:
        return f"The cluster at {server} does not accept your credentials. Log in again."
    if error.status == HTTPStatus.FORBIDDEN and f'API group "{GROUP}"' in str(error):
        role = "index-viewer" if f'"{WHEEL_INDEX.plural}"' in str(error) else "viewer, builder or releaser"
        return f"{error}. Ask the admin for the chart's {role} role."
    return str(error)
