"""Build the three containers of a pod, with their volumes. Only the agent's two hold credentials."""

from collections.abc import Sequence
from typing import NamedTuple

from wheel_operator.api.pull_request import CacheAccess
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import DeviceMounts, Settings
from wheel_operator.api.source import GitSource
from wheel_operator.api.step import CONTROL, WORKSPACE, EnvVar
from wheel_operator.api.wheelindex import WheelIndexSpec
from wheel_operator.clients.s3.model import KEY_NAMES
from wheel_operator.core.source_patterns import wanted_refs
from wheel_operator.jobs import protocol
from wheel_operator.jobs.protocol import AgentPlan, BucketAccess, FetchPlan, PublishPlan
from wheel_operator.jobs.spec.capacity import plan_text, require_reportable
from wheel_operator.jobs.spec.placement import quantity, requests_of
from wheel_operator.jobs.spec.task import Task

_LOCKED_DOWN = {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}, "runAsNonRoot": True}
# The kubelet renews a token when a fifth of its life is left, and not at all during the upload. That fifth must
# outlast the upload.
_TOKEN_SECONDS = 3 * 3600


class Mount(NamedTuple):
    name: str
    path: str
    source: Json
    read_only: bool = False


class Container(NamedTuple):
    spec: Json
    mounts: list[Mount]

    def adding(self, *mounts: Mount, env: Sequence[Json] = ()) -> "Container":
        return Container({**self.spec, "env": [*self.spec["env"], *env]}, [*self.mounts, *mounts])

    def to_json(self) -> Json:
        mounts = [
            {"name": mount.name, "mountPath": mount.path, **({"readOnly": True} if mount.read_only else {})}
            for mount in self.mounts
        ]
        return {**self.spec, "volumeMounts": mounts}


def fetch_container(task: Task, shards: tuple[int, ...], index: WheelIndexSpec, settings: Settings) -> Container:
    """Build the init container that fills the workspace."""
    has_use = task.rocm or task.pip_rocm or task.is_prefetch or task.prefetched
    caches = _caches(task)[:1] if has_use and not task.cache_access else []
    plan = FetchPlan(
        bucket=bucket_access(index),
        run_folder=index.run_folder(task.run),
        python=task.python,
        rocm=task.rocm,
        pip_rocm=task.pip_rocm,
        cache=caches[0].path if caches else None,
        cache_limit=_cache_limit(task) if caches else None,
        start_timeout_seconds=int(task.step.start_timeout.total_seconds()),
        needed=task.needed,
        imports=task.imports,
        relabel=task.relabel,
        sources=task.sources,
        wanted_refs={} if task.install else _wanted_refs(task, index),
        install=task.install,
        trials=task.trials,
        deal=task.deal,
        is_prefetch=task.is_prefetch,
        prefetched=task.prefetched,
        shards=shards,
        gpus=task.step.gpus,
        gpu_targets=task.targets,
        timeout_seconds=int(task.step.timeout.total_seconds()),
    )
    require_reportable(plan)
    container = _agent(plan, task, index, settings).adding(
        _workspace(task),
        _control(),
        *(cache._replace(path=protocol.AGENT_CACHE) for cache in caches),
        env=[_variable(protocol.SCRIPT_VARIABLE, task.step.script)],
    )
    sources = (*task.sources, *(task.trials.sources if task.trials else ()))
    return with_git_secrets(container, [source.git for source in sources])


def _cache_limit(task: Task) -> int | None:
    limit = task.step.caches[0].rocm_limit
    return None if limit is None else int(quantity(limit))


def _wanted_refs(task: Task, index: WheelIndexSpec) -> dict[int, tuple[str, ...]]:
    return {
        position: patterns
        for position, source in enumerate(task.sources)
        if source.git and (patterns := wanted_refs(source.git.url, index.policy.allowed_sources))
    }


def publish_container(task: Task, index: WheelIndexSpec, settings: Settings) -> Container:
    """Build the sidecar that uploads the script's output.

    The kubelet sends it SIGTERM once the script's container is gone, however that ended.
    """
    plan = PublishPlan(
        bucket=bucket_access(index),
        run_folder=index.run_folder(task.run),
        # The cases of a control run are no evidence, so they are not counted.
        is_test=task.install is not None and task.trials is None and not task.is_prefetch,
        # Never for a build: its wheels must not be read while a process of the script could still change them.
        is_early=task.install is not None and task.step.gpus > 0,
        is_dealt=task.deal is not None,
        is_prefetch=task.is_prefetch,
        cache_limit=_cache_limit(task) if task.is_prefetch else None,
        wheels_for=task.python if task.step.image and not task.install else None,
        sdists=task.sdists,
    )
    spec, mounts = _agent(plan, task, index, settings)
    # A quick script can end before Python has started, and process 1 drops signals that it does not yet handle.
    sidecar = {"command": ["env", "--block-signal=TERM", *spec["command"]], "restartPolicy": "Always"}
    # Through the control volume it keeps the runner waiting: for an early upload, or for rotated keys.
    control = [_control()] if plan.is_early or index.job_credentials.secret_ref else []
    cache = [_caches(task)[0]._replace(path=protocol.AGENT_CACHE)] if task.is_prefetch else []
    return Container(spec | sidecar, [*mounts, _workspace(task)._replace(read_only=True), *control, *cache])


def script_container(task: Task, gpu_resource: str | None, unset: frozenset[str], settings: Settings) -> Container:
    """Build the container that runs the user's script."""
    step = task.step
    ours = {
        **protocol.DIRECTORIES,
        **task.variables,
        "GPU_COUNT": str(step.gpus),
        # A script that splits the suite itself must then see all of it.
        "SHARD_COUNT": str(1 if task.deal else task.shards),
    }
    env = {name: _variable(name, value) for name, value in (settings.proxy | ours).items()}
    env |= {variable.name: _user_variable(variable) for variable in step.env if variable.name not in unset}

    requests, limits = requests_of(step), dict(step.resources.limits)
    shm = {"medium": "Memory", **({"sizeLimit": step.shm_size} if step.shm_size else {})}
    mounts = [
        _workspace(task),
        _control()._replace(read_only=True),
        Mount("shm", "/dev/shm", {"emptyDir": shm}),
    ]
    mounts += [cache._replace(read_only=not task.may_write_caches) for cache in _caches(task)]
    if gpu_resource:
        limits[gpu_resource] = str(step.gpus)
        if settings.gpu.device_mounts is DeviceMounts.HOST_PATH:
            mounts.append(Mount("kfd", "/dev/kfd", {"hostPath": {"path": "/dev/kfd", "type": "CharDevice"}}))
            mounts.append(Mount("dri", "/dev/dri", {"hostPath": {"path": "/dev/dri", "type": "Directory"}}))

    # Root keeps the runtime's default capabilities, which package managers need.
    security: Json = dict(_LOCKED_DOWN) if step.run_as_user else {"allowPrivilegeEscalation": False}
    if step.run_as_user is not None:
        security["runAsUser"] = step.run_as_user
    spec = {
        "name": protocol.SCRIPT,
        "image": step.image or settings.agent.image,
        "command": ["bash", f"{CONTROL}/run.sh"],
        "env": list(env.values()),
        "resources": {"requests": requests, "limits": limits} if step.image else settings.agent.resources.to_json(),
        "securityContext": security,
    }
    if not step.image:
        # Kubernetes would pull a `latest` tag, also where the image is only on the nodes.
        spec["imagePullPolicy"] = settings.agent.image_pull_policy
    return Container(spec, mounts)


def agent_container(name: str, plan: AgentPlan, settings: Settings) -> Container:
    spec = {
        "name": name,
        "image": settings.agent.image,
        "imagePullPolicy": settings.agent.image_pull_policy,
        "command": ["wheel-operator", "agent", plan.COMMAND],
        "env": [
            *(_variable(name, value) for name, value in settings.proxy.items()),
            *([_variable(protocol.CA_VARIABLE, settings.ca_bundle)] if settings.ca_bundle else []),
            *settings.agent.extra_env,
            _variable(protocol.PLAN_VARIABLE, plan_text(plan)),
            {"name": protocol.POD_VARIABLE, "valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}},
        ],
        "resources": settings.agent.resources.to_json(),
        "terminationMessagePolicy": "FallbackToLogsOnError",
        "securityContext": {**_LOCKED_DOWN, "readOnlyRootFilesystem": True},
    }
    return Container(spec, [Mount(f"{name}-tmp", "/tmp", {"emptyDir": {}})])


def with_bucket_keys(container: Container, index: WheelIndexSpec, settings: Settings) -> Container:
    if secret := index.job_credentials.secret_ref:
        # Files, because the kubelet keeps them up to date. Variables are fixed when the container starts.
        keys = {"secretName": secret.name, "items": [{"key": name, "path": name} for name in KEY_NAMES]}
        return container.adding(Mount("bucket-keys", protocol.KEYS_FOLDER, {"secret": keys}, read_only=True))
    folder, _, file = protocol.TOKEN_FILE.rpartition("/")
    token = {"audience": settings.token_audience, "expirationSeconds": _TOKEN_SECONDS, "path": file}
    projected = {"sources": [{"serviceAccountToken": token}]}
    return container.adding(Mount("sts-token", folder, {"projected": projected}, read_only=True))


def with_git_secrets(container: Container, repositories: Sequence[GitSource | None]) -> Container:
    for position, git in enumerate(repositories):
        if git and git.secret_ref:
            secret = {"secret": {"secretName": git.secret_ref.name}}
            container = container.adding(
                Mount(f"git-{position}", protocol.git_secret_folder(position), secret, read_only=True)
            )
    return container


def _agent(plan: AgentPlan, task: Task, index: WheelIndexSpec, settings: Settings) -> Container:
    return with_bucket_keys(agent_container(plan.COMMAND, plan, settings), index, settings)


def bucket_access(index: WheelIndexSpec) -> BucketAccess:
    return BucketAccess(
        name=index.bucket,
        region=index.region,
        endpoint=index.endpoint,
        sts_endpoint=index.sts_endpoint,
        role_arn=index.job_credentials.role_arn,
    )


def _workspace(task: Task) -> Mount:
    size = task.step.workspace_size
    return Mount("workspace", WORKSPACE, {"emptyDir": {"sizeLimit": size} if size else {}})


def _caches(task: Task) -> list[Mount]:
    """Mount the step's caches. A claim that is mounted twice is still one volume."""
    claims = list(dict.fromkeys(cache.claim_name for cache in task.step.caches))
    return [
        Mount(
            f"cache-{claims.index(cache.claim_name)}",
            cache.mount_path,
            {"emptyDir": {}}
            if task.cache_access is CacheAccess.EMPTY
            else {"persistentVolumeClaim": {"claimName": cache.claim_name}},
        )
        for cache in task.step.caches
    ]


def _control() -> Mount:
    return Mount("control", CONTROL, {"emptyDir": {}})


def _variable(name: str, value: str) -> Json:
    # The kubelet would expand $(NAME) and turn $$ into $.
    # guard: dollars-are-escaped
    return {"name": name, "value": value.replace("$", "$$")}


def _user_variable(variable: EnvVar) -> Json:
    if variable.value_from:
        return variable.to_json()
    return _variable(variable.name, variable.value or "")
