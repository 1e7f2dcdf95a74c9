"""Refuse a task whose plan would not fit into a pod's environment, or its report into a termination message."""

from wheel_operator.api.schema import Model
from wheel_operator.api.status import Pinned, ResolvedRocm, ResolvedSource
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.jobs.protocol import REPORT_LIMIT, FetchPlan, Report

# Linux starts no program with a variable of more than 128 KiB, its name included.
PLAN_LIMIT = 131_000

_DIGEST = "0" * 64
_LONGEST_GENERATED_NAME = "x" * 100


def plan_text(plan: Model) -> str:
    text = plan.model_dump_json(exclude_defaults=True)
    if (size := len(text.encode())) > PLAN_LIMIT:
        raise InvalidSpec(
            f"The names and URLs of its sources, imports, wheels and requirements come to {size:,} bytes, "
            f"and a pod can be given {PLAN_LIMIT:,}"
        )
    return text


def require_reportable(plan: FetchPlan) -> None:
    rocm = plan.rocm and ResolvedRocm(
        version=plan.rocm.version if plan.rocm.url else _LONGEST_GENERATED_NAME,
        url=plan.rocm.url or f"{plan.rocm.index_url}/{_LONGEST_GENERATED_NAME}",
        sha256=_DIGEST,
    )
    manifest = Pinned(key=f"{plan.run_folder}/{_LONGEST_GENERATED_NAME}", sha256=_DIGEST)
    if packages := plan.pip_rocm:
        rocm = ResolvedRocm(version=_LONGEST_GENERATED_NAME, url=packages.index_url, sha256=_DIGEST, manifest=manifest)
    imported = manifest if plan.imports else None
    sources = tuple(ResolvedSource(path=source.path or ".", sha256=_DIGEST) for source in plan.sources)
    report = Report(sources=sources, rocm=rocm, manifest=imported, relabelled=manifest if plan.relabel else None)
    if (excess := len(report.encode()) - REPORT_LIMIT) > 0:
        raise InvalidSpec(f"The paths of its sources and the URL of ROCm are together {excess:,} bytes too long")
