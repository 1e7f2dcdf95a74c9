"""Work for a WheelIndex that reads whole files, and so is no work for the operator's own process."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from wheel_operator.agent.bucket import open_store, upload_manifest
from wheel_operator.agent.failure import BRIEF_PAUSES, persist
from wheel_operator.agent.foreign import ForeignWheels, target_for
from wheel_operator.agent.resolver import resolve
from wheel_operator.index.adopt_job import read_files
from wheel_operator.jobs.manifest import Manifest
from wheel_operator.jobs.protocol import AdoptPlan, MirrorPlan, Report


def mirror(plan: MirrorPlan, pod: str) -> Report:
    store, folder = open_store(plan.bucket), f"{plan.run_folder}/{pod}"
    with TemporaryDirectory() as scratch:
        wheels = ForeignWheels(Path(scratch))
        offers = partial(wheels.on_index, plan.index_url)
        chosen = {
            offer.filename: offer
            for python in plan.pythons
            for offer in resolve(
                plan.requirements, target_for(python), offers, wheels.metadata, with_dependencies=True
            ).values()
        }
        stored = tuple(wheels.upload(chosen[filename], store, folder) for filename in sorted(chosen))
    return Report(manifest=upload_manifest(store, folder, Manifest(wheels=stored)))


def adopt(plan: AdoptPlan) -> Report:
    store = open_store(plan.bucket)
    with TemporaryDirectory() as scratch:
        return Report(
            findings=persist(partial(read_files, store, plan.folder, plan.sha256, Path(scratch)), BRIEF_PAUSES)
        )
