"""What follows from a resource, worked out by the operator's own decisions. Nothing is contacted."""

from tests.support import resources
from tests.support.resources import NOW
from wheel_operator.api.status import Attempt
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.wheelbuild.runs import current_run
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.controllers.wheelpipeline.schedule import next_time
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.jobs.observe.survey import Workload
from wheel_operator.jobs.spec.job import build_job
from wheel_operator.jobs.spec.task import build_task, wheel_test_task
from wheel_operator.policy.admission import admit_build
from wheel_operator.policy.plan import planned_tests

_SETTINGS = resources.settings()


def consequences(stored):
    """The Jobs, keys and URLs of a resource as the API server returned it."""
    stored = {**stored, "metadata": {"name": stored["metadata"]["name"], "namespace": "jax-ci", "uid": "uid"}}
    match stored["kind"]:
        case "WheelIndex":
            return _of_index(WheelIndex.model_validate(stored))
        case "WheelBuild":
            return _of_build(WheelBuild.model_validate(stored), resources.index())
        case "WheelPipeline":
            return _of_pipeline(WheelPipeline.model_validate(stored))
    return stored["spec"]


def _of_index(index):
    build = resources.build(amdgpuFamily="gfx110X-all", index=index.metadata.name)
    build = build.but(metadata=build.metadata.but(namespace="jax-ci"))
    return {
        "refusal": getattr(admit_build(build, index), "cause", None),
        "mirror": index.spec.mirror and index.spec.mirror.to_json(),
        **_of_build(build, index),
    }


def _of_pipeline(pipeline):
    spec, builds = pipeline.spec, expand(pipeline.spec)
    last = WheelBuild(metadata=pipeline.metadata, spec=builds[-1].spec_in("run"))
    return {
        "due": spec.schedule and str(next_time(spec.schedule, spec.time_zone, NOW)),
        "builds": {each.name("run"): each.spec_in("run").fingerprint for each in builds},
        **_of_build(last, resources.index()),
    }


def _of_build(build, index):
    sources = [{"path": source.path or ".", "commit": "c" * 40} for source in build.spec.sources]
    build = build.but(status=current_run(build, Workload(), NOW).but(sources=sources, wheels=[resources.WHEEL]))
    tasks = [build_task(build, _SETTINGS.gpu)] + [
        wheel_test_task(WheelTest(metadata=build.metadata.but(name=test.name), spec=test.spec), build, _SETTINGS.gpu)
        for test in planned_tests(build)
    ]
    attempts = (Attempt(number=1, job=task.job_name(1), shards=range(task.shards), started_at=NOW) for task in tasks)
    folder = index.spec.folder_for(build.spec.family(_SETTINGS.gpu).name)
    channels = (index.spec.staging, index.spec.release)
    return {
        "jobs": [build_job(*pair, index.spec, _SETTINGS, ()) for pair in zip(tasks, attempts, strict=True)],
        "keys": [layout.file_key(Location(channel.prefix, folder), "demo.whl") for channel in channels],
        "urls": [channel.index_url(folder) for channel in channels],
    }
