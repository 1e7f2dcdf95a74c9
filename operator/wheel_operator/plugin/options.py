"""What the command line says to every command: kubectl's flags, and the kinds that a name can stand for."""

import shlex
from dataclasses import dataclass
from enum import StrEnum


class Noun(StrEnum):
    """A kind, as it is written in front of a name. Help is built from these without loading the models."""

    BUILD = "build"
    PIPELINE = "pipeline"
    TEST = "test"
    PROMOTION = "promotion"


Nouns = tuple[Noun, ...]

# The kinds that commands take. A label selector picks from the first.
ANY_KIND = tuple(Noun)
WITH_LOGS = (Noun.BUILD, Noun.TEST)
WITH_FILES = (Noun.BUILD, Noun.TEST, Noun.PROMOTION)
WITH_TESTS = (Noun.TEST, Noun.BUILD, Noun.PIPELINE)
TESTS = (Noun.TEST,)
RUNNABLE = (Noun.PIPELINE,)
CANCELLABLE = RETRYABLE = (Noun.BUILD, Noun.PIPELINE, Noun.TEST)
APPROVABLE = (Noun.PROMOTION, Noun.BUILD, Noun.PIPELINE)
WAIVABLE = (Noun.BUILD, Noun.PIPELINE, Noun.TEST)
COMPARABLE = (Noun.TEST, Noun.BUILD, Noun.PIPELINE)
MOVABLE = (Noun.PROMOTION, Noun.BUILD, Noun.PIPELINE)
YANKABLE = (Noun.PROMOTION, Noun.BUILD)


@dataclass(frozen=True)
class Options:
    kubeconfig: str | None = None
    context: str | None = None
    namespace: str | None = None
    all_namespaces: bool = False
    selector: str | None = None
    output: str | None = None
    yes: bool = True
    """Whether a part of a name is taken without asking. Only the commands that change things have the flag."""
    # These choose among the sets that have a version, a file or a digest.
    family: str | None = None
    python: str | None = None
    every: bool = False

    def flags(self, namespace: str = "") -> str:
        """Return what a suggested command needs to reach the same cluster and namespace as this one."""
        given = {
            "-n": namespace if self.namespace or self.all_namespaces else None,
            "--context": self.context,
            "--kubeconfig": self.kubeconfig,
        }
        return "".join(f" {flag} {shlex.quote(value)}" for flag, value in given.items() if value)
