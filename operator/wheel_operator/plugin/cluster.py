"""The operator's resources, read as models."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from difflib import get_close_matches
from http import HTTPStatus
from typing import Any, TypeVar

from pydantic import ValidationError

from wheel_operator.api.meta import GROUP, RUN_LABEL, WHEEL_BUILD, WHEEL_INDEX, Key, Object
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.schema import Json
from wheel_operator.api.status import Resource
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.plugin.errors import NOT_INSTALLED, Problem
from wheel_operator.plugin.options import Options
from wheel_operator.plugin.references import Kinds, Subject, check_run, either, parse, ref
from wheel_operator.plugin.snapshot import Snapshot, find_run, open_needs
from wheel_operator.plugin.text import clean
from wheel_operator.runtime.kube import ApiError, Kube, NoCluster, Stale

T = TypeVar("T", bound=Object)

# These are compared with annotations, and never shown.
_ECHOES = ("observedRetry", "observedRun")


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
        return self._parse(kind, found) if found else None

    async def items(self, kind: type[T], namespace: str, **query: str) -> list[T]:
        try:
            return [
                self._parse(kind, each)
                async for each in self.kube.items(kind.KIND, namespace, metadata_only=False, **query)
            ]
        except Stale as error:
            if error.status == HTTPStatus.NOT_FOUND:
                raise Problem(NOT_INSTALLED) from error
            raise

    async def selected(self, kind: type[T]) -> list[T]:
        return await self.items(kind, self.namespace, labelSelector=self.options.selector or "")

    async def names(self, kinds: Kinds) -> list[str]:
        listings = [self.kube.items(kind.KIND, self.namespace, metadata_only=True) for kind in kinds]
        return sorted({each["metadata"]["name"] for listing in listings async for each in listing})

    async def find(self, text: str, kinds: Kinds) -> Subject:
        kinds, name = parse(text, kinds)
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
            raise Problem(NOT_INSTALLED)
        hint = "".join(f" Did you mean {each}?" for each in get_close_matches(name, await self.names(kinds), 1))
        wanted = either([kind.KIND.name for kind in kinds])
        raise Problem(f"Namespace {self.namespace} has no {wanted} named {name}.{hint}")

    async def chosen(self, names: tuple[str, ...], kinds: Kinds) -> list[Subject]:
        """Resolve all names before anything is changed, so that a typing error changes nothing."""
        if names:
            return [await self.find(name, kinds) for name in names]
        if not self.options.selector:
            raise Problem("Give a name, or a label selector with -l.")
        if found := await self.selected(kinds[0]):
            return found
        raise Problem(f"No {kinds[0].KIND.name} in namespace {self.namespace} matches {self.options.selector}.")

    async def everything(self) -> Snapshot:
        kinds: Kinds = (WheelPipeline, WheelBuild, WheelTest, Promotion)
        # The selector picks what to show. Tests and Promotions do not inherit a build's labels.
        listings = [self.selected(kind) for kind in kinds[:2]] + [self.items(k, self.namespace) for k in kinds[2:]]
        found: list[Resource] = [each for listing in await asyncio.gather(*listings) for each in listing]
        if not self.options.selector:
            return Snapshot(found)
        for pipeline in Snapshot(found).all(WheelPipeline):
            found += (await self.around(pipeline)).resources.values()
        builds = {(each.metadata.namespace, each.metadata.name) for each in found if isinstance(each, WheelBuild)}
        return Snapshot(
            each
            for each in found
            if not isinstance(each, WheelTest | Promotion) or (each.metadata.namespace, each.spec.build) in builds
        )

    async def around(self, subject: Subject, run: str | None = None) -> Snapshot:
        """Read what a resource's state depends on."""
        check_run(subject, run)
        namespace = subject.metadata.namespace
        found: list[Resource] = [subject]
        if isinstance(subject, WheelPipeline):
            if chosen := find_run(subject, run):
                for kind in (WheelBuild, WheelTest, Promotion):
                    found += await self.items(kind, namespace, labelSelector=f"{RUN_LABEL}={chosen.name}")
        elif isinstance(subject, WheelBuild):
            found += await self._below(subject, {subject.metadata.name})
        elif build := await self.get(WheelBuild, namespace, subject.spec.build):
            found = [build, *await self._below(build, {build.metadata.name}), subject]
        return Snapshot(found)

    async def _below(self, build: WheelBuild, seen: set[str]) -> list[Resource]:
        namespace, status = build.metadata.namespace, build.status
        found: list[Resource] = [
            *await self.items(WheelTest, namespace, fieldSelector=f"spec.build={build.metadata.name}")
        ]
        if status.promotion and (promotion := await self.get(Promotion, namespace, status.promotion)):
            found.append(promotion)
        for name in open_needs(build):
            if name not in seen and (need := await self.get(WheelBuild, namespace, name)):
                seen.add(name)
                found += [need, *await self._below(need, seen)]
        return found

    def _parse(self, kind: type[T], body: Json) -> T:
        try:
            parsed = kind.model_validate({**body, "status": _cleaned(body.get("status", {}))})
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"]))
            what = f"{field} of {kind.KIND.name} {body['metadata']['name']}"
            raise Problem(f"Cannot read {what}. Install the plugin's version that matches the operator.") from error
        self.originals[parsed.key] = body
        return parsed


def _cleaned(value: Any) -> Any:
    """Scripts write much of a status. Cleaning it here means that no view can forget to."""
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
