"""One pass of an index's upkeep. Each task reports in a condition of its own, and none can take Ready away."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from wheel_operator.api.errors import TryAgain
from wheel_operator.api.names import unique_label
from wheel_operator.api.reasons import Fault
from wheel_operator.api.schema import Model
from wheel_operator.api.status import Chore
from wheel_operator.api.wheelindex import WheelIndex, WheelIndexStatus
from wheel_operator.controllers.chores import follow_chore
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Write
from wheel_operator.controllers.failures import describe
from wheel_operator.controllers.state import Outlook, State, condition, stalled, working
from wheel_operator.index.s3 import Store
from wheel_operator.jobs.chore import chore_job
from wheel_operator.jobs.containers import agent_container, with_bucket_keys
from wheel_operator.jobs.progress import Underway
from wheel_operator.jobs.protocol import CHORE, Report


@dataclass
class Upkeep:
    index: WheelIndex
    store: Store
    context: Context
    status: WheelIndexStatus
    writes: list[Write] = field(default_factory=list)

    async def do(self, name: str, task: Callable[["Upkeep"], Awaitable[State | None]]) -> None:
        """A task that returns None has no news."""
        try:
            state = await task(self)
        except TryAgain:
            raise
        except Exception as error:
            state = describe(error)
        if state is None:
            return
        holds, generation = state.outlook is Outlook.READY, self.index.metadata.generation
        latest = condition(self.status, name, holds, state.reason, state.message, generation, self.context.now)
        self.status = self.status.with_condition(latest)

    def new_chore(self, verb: str) -> Chore:
        metadata, now = self.index.metadata, self.context.now
        return Chore(job=unique_label(f"{verb}-{metadata.name}", metadata.uid, now.isoformat()), started_at=now)

    def folder(self, chore: Chore) -> str:
        return f"{self.index.spec.builds_prefix}/{chore.job}"

    async def follow(self, chore: Chore, verb: str, plan: Model) -> Report | State:
        """A state that is stalled says that the chore is over, and failed."""
        settings, spec = self.context.settings, self.index.spec
        container = with_bucket_keys(agent_container(CHORE, verb, plan, settings), spec, settings)
        account = spec.job_credentials.service_account_name
        body = chore_job(self.index, settings.namespace, chore, container, settings, account, {})
        found, writes = await follow_chore(chore, body, self.context.reader, self.context.now)
        self.writes += writes
        if isinstance(found, Report):
            return found
        # The remedies speak of "this namespace", which for an index is not obvious.
        where = "" if found.reason.fault is Fault.NOBODY else f"In the namespace {settings.namespace}: "
        return (working if isinstance(found, Underway) else stalled)(found.reason, where + found.cause)
