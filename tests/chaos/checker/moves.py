"""Checks on the index that sets move to. Its policy has no waivers."""

import hashlib
import re

from tests.chaos.bucket import FAMILY, MOVED, RELEASE
from tests.chaos.checker.evidence import may_be_released
from tests.chaos.checker.findings import Promise
from tests.chaos.checker.links import FORMS, read_links

_PAGE = re.compile(rf"{MOVED}/{FAMILY}/[^_/][^/]*/(|index\.html|index\.json)")
_FILE = re.compile(rf"{MOVED}/{FAMILY}/[^/]+\.whl")


class MoveChecker:
    def __init__(self, bucket, ledger, findings):
        self._bucket, self._ledger, self._require = bucket, ledger, findings.require

    def written(self, key):
        if _FILE.fullmatch(key):
            self._check_file(key)
        for link in read_links(self._bucket, key).values() if _PAGE.fullmatch(key) else ():
            is_there = self._digest(link.key) == link.sha256
            self._require(Promise.INSTALLABLE, is_there, f"{key} links to {link.key}, which is not there as promised")

    def check_listed(self, recipe, yanked=None):
        """A status says that the set has arrived, or that a yank has followed it."""
        for form in FORMS:
            link = read_links(self._bucket, f"{MOVED}/{FAMILY}/{recipe.project}/{form}").get(recipe.filename)
            if self._require(Promise.INSTALLABLE, link, f"{recipe.filename} has moved, and no page lists it"):
                self._require(Promise.NAMES, link.yanked == yanked, f"The yank of {link.key} is {link.yanked!r}")

    def _check_file(self, key):
        filename = key.rpartition("/")[2]
        wheel, source = (filename, self._digest(key)), self._digest(f"{RELEASE}/{FAMILY}/{filename}")
        self._require(Promise.TESTED_BYTES, wheel[1] == source, f"{key} has other bytes than where it came from")
        has_earned = filename in self._ledger.movable and may_be_released(self._ledger, wheel, with_waivers=False)
        self._require(Promise.GATE, has_earned, f"{key} has not earned its move")

    def _digest(self, key):
        body = self._bucket.read(key)
        return body and hashlib.sha256(body).hexdigest()
