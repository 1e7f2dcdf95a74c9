"""Checks on the order in which a released set goes: its mark, its links, its files, and last its Promotion."""

import json
import re

from tests.chaos.bucket import RELEASE
from tests.chaos.checker.findings import Promise
from tests.chaos.checker.index import PAGE, RELEASED, VERIFIED_FOLDER
from tests.chaos.checker.links import FORMS, read_links
from tests.chaos.cluster import name_of

_SET_RECORD = re.compile(rf"{RELEASE}/\.records/indexes/[^/]+/sets/([^/]+)\.json")
_FILE = re.compile(rf"{RELEASED}/([^/]+\.whl)(\.metadata)?")
_PROMOTION = re.compile(r"/apis/.*/promotions/([^/]+)")


class RetentionChecker:
    def __init__(self, bucket, ledger, findings):
        self._bucket, self._ledger, self._require = bucket, ledger, findings.require
        self._promoted = {}
        self.marked, self.held = set(), set()
        """The runs whose records were seen to be marked as expired, and to be on hold before any such mark."""

    def observe(self, found):
        if found["kind"] == "Promotion" and "from" not in found["spec"]:
            self._promoted[name_of(found)] = [wheel["filename"] for wheel in found["spec"]["wheels"]]

    def written(self, method, path):
        """Called before the operator hears that its write to the bucket or the API server succeeded."""
        if record := _SET_RECORD.fullmatch(path):
            self._check_record(record[1], json.loads(self._bucket.read(path) or "{}"))
        elif page := PAGE.fullmatch(path):
            self._check_dependents(*page.groups())
        elif method == "DELETE" and (file := _FILE.fullmatch(path)):
            for page in self._pages_listing(file[1]):
                self._require(Promise.INSTALLABLE, False, f"{path} was deleted while {page} lists it")
        elif method == "DELETE" and (promotion := _PROMOTION.fullmatch(path)):
            self.check_gone(promotion[1], "lost its Promotion")

    def check_gone(self, run, because):
        for filename in self._promoted[run]:
            keys = (f"{RELEASED}/{filename}{suffix}" for suffix in ("", ".metadata"))
            left = [*self._pages_listing(filename), *(key for key in keys if self._bucket.read(key) is not None)]
            self._require(Promise.CRASH, not left, f"The set {run} {because}, and {filename} is still in {left}")

    def _check_record(self, run, record):
        if record.get("expired"):
            kept = record["files"].keys() - self._ledger.expendable
            self._require(Promise.NAMES, not kept, f"Retention marked {run}, and had to keep {sorted(kept)}")
            self.marked.add(run)
        elif record.get("held"):
            self.held.add(run)

    def _check_dependents(self, folder, project, form):
        """The dependency's page is read first: an expired wheel never returns, so it is still missing afterwards."""
        needs = [
            (recipe, needed)
            for recipe in set(self._ledger.built.copy().values())
            for needed in recipe.needed_beside_it(folder == RELEASED)
            if needed.project == project and needed.filename in self._ledger.expendable
        ]
        listed = read_links(self._bucket, f"{folder}/{project}/{form}") if needs else {}
        for recipe, needed in needs:
            is_stranded = needed.filename not in listed and recipe.filename in read_links(
                self._bucket, f"{folder}/{recipe.project}/{form}"
            )
            self._require(
                Promise.INSTALLABLE, not is_stranded, f"{folder} lists {recipe.filename} without {needed.filename}"
            )

    def _pages_listing(self, filename):
        project = filename.partition("-")[0].replace("_", "-")
        pages = (f"{folder}/{project}/{form}" for folder in (RELEASED, VERIFIED_FOLDER) for form in FORMS)
        return [page for page in pages if filename in read_links(self._bucket, page)]
