"""How Git is told to download the files that Git LFS tracks, or not to, and what its errors mean."""

import re

from wheel_operator.api.fields import clip
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason

# Installing git-lfs turns its filter on for the whole machine, so it has to be turned off.
WITHOUT_LFS = {
    "filter.lfs.process": "",
    "filter.lfs.smudge": "",
    "filter.lfs.clean": "",
    "filter.lfs.required": "false",
}
WITH_LFS = {
    "filter.lfs.process": "git-lfs filter-process",
    "filter.lfs.required": "true",
    # With these three, a repository's .lfsconfig could leave pointers in place without an error.
    "lfs.fetchinclude": "",
    "lfs.fetchexclude": "",
    "lfs.skipdownloaderrors": "false",
    # The whole checkout is tried again too.
    "lfs.transfer.maxretries": "2",
}

# A shell command for each repository of a finished checkout. In an image without git-lfs, Git would take the
# downloaded files for edits, and setuptools-scm would make a development version. The logs can hold signed URLs.
TIDY_UP = (
    "git ls-files -z ':(attr:filter=lfs)' | git update-index -z --assume-unchanged --stdin"
    ' && rm -rf "$(git rev-parse --git-dir)/lfs/logs"'
)

_DOWNLOAD_ERROR = re.compile(r"Error downloading object: (?P<file>.+?) \([0-9a-f]+\): (?P<cause>.*)")
_NOISE = re.compile(
    r"Smudge error: Error downloading .+? \([0-9a-f]{64}\): |\[[0-9a-f]{64}\] "
    r"|(?<=\S)\?[^\s\"]+"  # a signed URL's query
    r"|&\{%!.*\(MISSING\) "  # git-lfs 3.3 garbles the URL of a server error
)
_MISSING = re.compile(r"\[(404|410)\]|object does not exist", re.IGNORECASE)
_REFUSED = re.compile(
    r"credentials|authenticat|authoriz|denied|not found|client error|unprocessable|quota|budget|certificate|\[4\d\d\]",
    re.IGNORECASE,
)


def lfs_failure(url: str, stderr: str) -> Failure | None:
    """Return the failure that a Git command's output reports, if Git LFS caused it."""
    if not (error := _DOWNLOAD_ERROR.search(stderr)):
        return None
    said = _NOISE.sub("", error["cause"]).strip()
    cause = f"Git LFS could not download {clip(error['file'], 200)} of {url}: {clip(said, 400).rstrip('.')}"
    if _MISSING.search(said):
        remedy = "Run `git lfs push --all origin` in a clone that has the file"
        return Failure(Reason.SOURCE_REFUSED, f"{cause}. {remedy}")
    if _REFUSED.search(said):
        remedy = "Allow the source's user to read LFS objects, or remove git.lfs if the script needs none"
        return Failure(Reason.SOURCE_REFUSED, f"{cause}. {remedy}")
    return Failure(Reason.SOURCE_UNREACHABLE, cause)
