"""One round's namespace, bucket, WheelIndex, ledger and checker."""

import random
from contextlib import closing, contextmanager
from functools import partial
from time import monotonic

import yaml

from localcluster.minio import REGION
from tests.chaos.bucket import PREFIXES, Bucket
from tests.chaos.checker.ending import loose_ends
from tests.chaos.checker.findings import Findings, Promise
from tests.chaos.checker.index import IndexChecker
from tests.chaos.checker.moves import MoveChecker
from tests.chaos.checker.pods import check_start
from tests.chaos.checker.resources import ResourceChecker
from tests.chaos.checker.retention import RetentionChecker
from tests.chaos.cluster import GROUP, Cluster, condition, uid_of
from tests.chaos.crew import Crew
from tests.chaos.kube_controllers import JobController, collect_garbage
from tests.chaos.kubelet import Kubelet
from tests.chaos.ledger import CLOSED_SECRET, OPEN_SECRET, Ledger
from tests.chaos.mirror import KINDS, Mirror
from tests.chaos.user import User
from tests.support.pods import NODE
from wheel_operator.clients.s3.model import Bucket as S3Bucket
from wheel_operator.clients.s3.model import StaticKeys
from wheel_operator.clients.s3.store import Store

# How long nothing at all may change. Well above the longest backoff, and below the resync that would hide a lost event.
PATIENCE = 240


class Stage:
    def __init__(self, site, seed, tally):
        site.rounds += 1
        self.site, self.seed, self.tally, self.name = site, seed, tally, f"round-{site.rounds}"
        self.crew, self.ledger, self.findings = Crew(), Ledger(), Findings(tally)
        self.cluster = Cluster(site.control_plane, site.api_outages, self.name)
        self.bucket = Bucket(site.s3, site.s3_outages, self.name)
        self.mirror = Mirror(self.cluster, self.crew)
        self.on_write = lambda call: None
        self.is_stuck = False
        self.index = IndexChecker(self.bucket, self.ledger, self.findings)
        self.retention = RetentionChecker(self.bucket, self.ledger, self.findings)
        self.moves = MoveChecker(self.bucket, self.ledger, self.findings)
        self._resources = ResourceChecker(self.ledger, self.findings, self.index)
        self._stories, self._milestones, self._last_progress = {}, set(), monotonic()

    @contextmanager
    def running(self, guard=None):
        """The first violation ends the round, and leaves its objects in a file beside the logs."""
        site = self.site
        site.operators.use(guard)
        self._create()
        site.api_proxy.on_write = site.s3_proxy.on_write = self._written
        try:
            with closing(self.bucket), self.crew:
                self._start()
                yield self
        finally:
            for proxy in (site.api_proxy, site.s3_proxy):
                proxy.choose = proxy.on_write = lambda call: None
            if self.findings.violations:
                (site.folder / "logs" / f"{self.name}.yaml").write_text(yaml.safe_dump(self.mirror.all(*KINDS)))
            for kind in (*KINDS, "Event", "WheelIndex", "Node"):
                self.cluster.delete_all(kind)
            self.cluster.close()

    def random(self, purpose):
        return random.Random(f"{self.seed}/{purpose}")

    def tell(self, story):
        name = f"s{len(self._stories)}"
        self._stories[f"{name} ({story.__name__})"] = self.crew.spawn(story, User(self, name, self.random(name)))

    def open_stories(self):
        return [name for name, thread in list(self._stories.items()) if thread.is_alive()]

    @property
    def quiet_seconds(self):
        return monotonic() - self._last_progress

    def settle(self):
        self.crew.until(lambda: not self.open_stories())
        while loose_ends(self.ledger, self.mirror, self.index, self.bucket):
            self.crew.pause(0.2)

    def clear(self):
        """Count the builds, and delete everything."""
        self.ledger.endings.clear()
        for build in self.mirror.all("WheelBuild"):
            phase, reason = build["status"]["phase"], condition(build, "Ready")["reason"]
            self.tally.add("Builds", phase if phase == reason else f"{phase} ({reason})")
        for kind in KINDS:
            self.cluster.delete_all(kind)
        self.crew.until(lambda: not self.mirror.all(*KINDS))

    def finish(self):
        """The last look comes after every resource has gone, which must have changed nothing."""
        self.settle()
        self.clear()
        self.index.sweep()

    def _create(self):
        self.bucket.create()
        self.cluster.create("Namespace", self.name)
        self.cluster.create("Secret", OPEN_SECRET, {"labels": {f"{GROUP}/script-access": "true"}})
        self.cluster.create("Secret", CLOSED_SECRET)
        self.create_index(self.name, "s*")
        # A control run needs the failed test's node to exist. It offers nothing, so no pod stands in line for it.
        self.cluster.create("Node", NODE)

    def create_index(self, name, projects, **changes):
        """All of a round's indexes share its bucket and, unless `changes` names others, its prefixes."""
        spec = {prefix: {"prefix": prefix, "url": f"{self.bucket.url}/{prefix}"} for prefix in PREFIXES}
        del spec["verified"]["url"]
        spec |= {
            "bucket": self.name,
            "endpoint": self.site.s3_proxy.url,
            "credentials": {"secretRef": {"name": "s3"}},
            "jobCredentials": {"secretRef": {"name": "s3-agent"}},
            "namespaces": [self.name],
            "projects": [projects],
        }
        self.cluster.create("WheelIndex", name, spec=spec | changes)

    def _start(self):
        minio = self.site.minio
        keys = StaticKeys(minio.access_key, minio.secret_key)
        store = Store(S3Bucket(self.name, REGION, minio.endpoint), keys)
        kubelet = Kubelet(self, store, self.site.s3_outages, partial(check_start, self.ledger, self.findings))
        self.site.operators.scale(1)
        self.mirror.start(self._observe)
        self.crew.spawn(JobController(self, kubelet).run)
        self.crew.spawn(collect_garbage, self)
        self.crew.spawn(self._supervise)

    def _observe(self, found):
        self._resources.observe(found)
        self.retention.observe(found)
        # A status that flaps for ever is no progress.
        milestone = (uid_of(found), found["metadata"].get("generation"), condition(found, "Ready").get("reason"))
        if milestone not in self._milestones:
            self._milestones.add(milestone)
            self._last_progress = monotonic()

    def _written(self, call):
        with self.crew.guarded():
            key = call.path.removeprefix(f"/{self.name}/")
            self.index.written(key)
            self.moves.written(key)
            self.retention.written(call.method, key)
            self.on_write(call)

    def _supervise(self):
        while not self.findings.violations:
            self.crew.pause(0.2)
            if ended := self.site.operators.revive():
                self.tally.add("Restarts", "operator, after it exited", ended)
            if self.quiet_seconds > PATIENCE:
                self.is_stuck = True
                for promise, end in loose_ends(self.ledger, self.mirror, self.index, self.bucket):
                    self.findings.require(promise, False, end)
                self.findings.require(Promise.NO_SILENCE, False, f"Nothing moves. Open stories: {self.open_stories()}")
        self.crew.stopping.set()
