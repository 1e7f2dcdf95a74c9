"""How many reads the operator makes for a build of 64 tests, from its apply to its release."""

from collections.abc import Iterator
from pathlib import Path

import psutil

from benchmark.rows import Row
from benchmark.site import fresh_site
from tests.integration.controllers.many_tests import apply_with_tests, pass_step_by_step
from tests.integration.controllers.operator_process import Operator
from tests.integration.controllers.proxying import proxied
from tests.support.api import eventually
from tests.support.request_counts import count_reads
from wheel_operator.api.wheelbuild import MAX_TESTS


def measure(scratch: Path) -> Iterator[Row]:
    with fresh_site(scratch) as site, proxied(site.plane, site.operator, scratch) as proxy:
        site.operator.kill()
        with Operator(scratch) as operator:
            eventually(lambda: len(proxy.watches) >= 8, "the watches")
            process = psutil.Process(operator.process.pid)
            reads, at_start = count_reads(proxy), sum(process.cpu_times()[:2])
            for name in apply_with_tests(site.world, MAX_TESTS):
                pass_step_by_step(site.world, name)
            site.world.finished("WheelBuild", "demo", "Promoted")
            cpu = sum(process.cpu_times()[:2]) - at_start

    each = reads.total() / MAX_TESTS
    yield Row(f"API reads for a build of {MAX_TESTS} tests", f"{each:.1f} a test", target="at most 20", met=each <= 20)
    yield Row("↳ in all", ", ".join(f"{count:,} {plural}" for plural, count in reads.most_common(5)))
    yield Row("↳ the operator's CPU seconds", f"{cpu:.0f}")
