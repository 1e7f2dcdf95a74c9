"""The single-GPU and multi-GPU passes, and their joint verdict."""

from collections.abc import Callable
from enum import StrEnum

from jax_job.command import say

# The operator lets failing cases be waived after these, taking them to mean that all else has run.
_WAIVABLE = (1, 3)
_INCOMPLETE = 2


class Pass(StrEnum):
    SINGLE = "single"
    MULTI = "multi"


def run_passes(gpus: int, run_pass: Callable[[Pass], int], *, tests_failed: int, nothing_selected: int) -> int:
    """Run every pass that the GPUs allow, whatever became of the one before."""
    statuses = []
    for each in Pass if gpus > 1 else [Pass.SINGLE]:
        say(f"starting the {each}-GPU pass")
        status = run_pass(each)
        if status == nothing_selected:
            say(f"the {each}-GPU pass selected no test")
        else:
            say(f"the {each}-GPU pass exited with {status}")
            statuses.append(status)
    if not statuses:
        say("error: No test ran. Select more tests or use fewer shards; multi-GPU tests need 2 GPUs or more.")
        return nothing_selected
    if broken := next((status for status in statuses if status not in (0, tests_failed)), None):
        return _INCOMPLETE if broken in _WAIVABLE else broken
    return max(statuses)
