"""Checks on the bucket. Each notes what it knows before it reads, so that a slow read cannot raise a false alarm."""

import hashlib
import re
from collections import defaultdict
from dataclasses import replace

from tests.chaos.bucket import FAMILY, RELEASE, STAGING, TARGET, VERIFIED
from tests.chaos.checker.evidence import may_be_released
from tests.chaos.checker.findings import Promise
from tests.chaos.checker.links import FORMS, read_links, read_projects

RELEASED, STAGED, VERIFIED_FOLDER = f"{RELEASE}/{FAMILY}", f"{STAGING}/{FAMILY}", f"{VERIFIED}/{TARGET}"
FILE = re.compile(rf"{RELEASED}/[^/]+\.whl")
PAGE = re.compile(rf"({RELEASED}|{VERIFIED_FOLDER})/([^_/][^/]*)/(|index\.html|index\.json)")


class IndexChecker:
    def __init__(self, bucket, ledger, findings):
        self._bucket, self._ledger, self._require = bucket, ledger, findings.require
        self._digests = {}
        self._listed = defaultdict(set)
        self._checked, self._at_rest, self._gone = set(), set(), set()

    def written(self, key):
        """Called before the writer hears of its success, so that no state of the index is too brief to be seen."""
        if FILE.fullmatch(key):
            self._check_file(key)
        elif page := PAGE.fullmatch(key):
            self._check_page(*page.groups())

    def sweep(self):
        """Look at everything afresh, since METADATA is read only through a link that is new."""
        self._checked.clear()
        for key in {*self._bucket.keys(RELEASE), *self._bucket.keys(VERIFIED), *self._digests, *self._listed}:
            self.written(key)

    def check_pages(self, project):
        for form in FORMS:
            self._check_page(RELEASED, project, form)

    def check_released(self, who, wheels):
        """A status says that these are released, so pip must find them."""
        self._require(Promise.INSTALLABLE, wheels, f"{who} is released, and names no wheels")
        for filename, sha256 in wheels:
            project = filename.partition("-")[0].replace("_", "-")
            for form in FORMS:
                link = self._check_page(RELEASED, project, form).get(filename)
                if self._require(Promise.INSTALLABLE, link, f"{who} is released, and no page lists {filename}"):
                    self._require(Promise.TESTED_BYTES, link.sha256 == sha256, f"{who} had other bytes in {filename}")
                is_known = project in read_projects(self._bucket, f"{RELEASED}/{form}")
                self._require(Promise.INSTALLABLE, is_known, f"{who} is released, and the root page lacks {project}")

    def loose_ends(self, staged, verified):
        """What is left to do before all is at rest, given the file names that these two indexes must list."""
        recipes = set(self._ledger.built.values()) - self._at_rest
        ends = [end for recipe in recipes for end in self._loose_ends(recipe, staged, verified)]
        if not ends:
            self._at_rest |= recipes
        return ends

    def _loose_ends(self, recipe, staged, verified):
        for folder, wanted in ((STAGED, staged), (RELEASED, ()), (VERIFIED_FOLDER, verified)):
            links, *others = (read_links(self._bucket, f"{folder}/{recipe.project}/{form}") for form in FORMS)
            link = links.get(recipe.filename)
            if any(other != links for other in others):
                yield f"The forms of the page {folder}/{recipe.project}/ differ"
            if recipe.filename in wanted and not link and (folder == STAGED or not self._may_go(recipe.filename)):
                yield f"{folder} does not list {recipe.filename}"
            # Staging replaces bytes, so its links are bound to match only at rest.
            if folder == STAGED and link and self._digest(link.key) != link.sha256:
                yield f"The link to {link.key} has another hash than the file"

    def _digest(self, key):
        body = self._bucket.read(key)
        return None if body is None else hashlib.sha256(body).hexdigest()

    def _check_file(self, key):
        before, digest = self._digests.get(key), self._digest(key)
        if digest:
            before = self._digests.setdefault(key, digest)
        wheel = (key.rpartition("/")[2], digest)
        has_expired = digest is None and self._may_go(wheel[0])
        self._require(Promise.NAMES, before == digest or has_expired, f"{key} was {before}, and is now {digest}")
        if before and not digest:
            self._gone.add(key)
        if digest and self._require(Promise.TESTED_BYTES, wheel in self._ledger.built, f"No build made {key}"):
            self._require(Promise.GATE, may_be_released(self._ledger, wheel), f"{key} has not earned its release")
        return digest

    def _check_page(self, folder, project, form):
        key = f"{folder}/{project}/{form}"
        before, yanks, gone = set(self._listed[key]), dict(self._ledger.yanks), set(self._gone)
        links = read_links(self._bucket, key)
        if folder == RELEASED:
            lost = {filename for filename in before - links.keys() if not self._may_go(filename)}
            self._require(Promise.INSTALLABLE, not lost, f"{key} no longer lists {', '.join(sorted(lost))}")
        for filename, link in links.items():
            self._require(Promise.INSTALLABLE, link.key not in gone, f"{key} lists {filename}, which was deleted")
            # A page that is written again may say something else about a file that it already listed.
            if (claim := (key, replace(link, yanked=None))) not in self._checked:
                self._check_link(key, folder, form, filename, link)
                self._checked.add(claim)
            if filename in yanks and self._ledger.yanks.get(filename, ...) == yanks[filename]:
                self._check_yank(f"{filename} on {key}", link.yanked, yanks[filename])
        self._listed[key].update(links)
        return links

    def _check_link(self, page, folder, form, filename, link):
        def require(promise, holds, otherwise):
            """Retention may have taken the link, and then what it promised, since the page was read."""
            is_excused = not holds and self._may_go(filename) and filename not in read_links(self._bucket, page)
            return self._require(promise, holds or is_excused, otherwise) and holds

        digest = self._digests.get(link.key) or self._check_file(link.key)
        if not require(Promise.INSTALLABLE, digest, f"{folder} links to {link.key}, which does not exist"):
            return
        self._require(Promise.TESTED_BYTES, digest == link.sha256, f"{link.key} has another hash than its link")
        has_metadata = self._digest(f"{link.key}.metadata") == link.metadata_sha256
        require(Promise.INSTALLABLE, has_metadata, f"{link.key} lacks the METADATA that its link promises")
        recipe = self._ledger.built.get((filename, digest))
        for needed in recipe.needed_beside_it(folder == RELEASED) if recipe else ():
            is_listed = needed.filename in read_links(self._bucket, f"{folder}/{needed.project}/{form}")
            require(Promise.INSTALLABLE, is_listed, f"{folder} lists {filename} before {needed.filename}")

    def _may_go(self, filename):
        return filename in self._ledger.expendable

    def _check_yank(self, what, shown, wanted):
        if self._require(Promise.NAMES, (shown is None) == (wanted is None), f"{what} has undone a yank or a restore"):
            self._require(Promise.TEXT, shown == wanted, f"{what} gives the reason {shown!r}, and not {wanted!r}")
