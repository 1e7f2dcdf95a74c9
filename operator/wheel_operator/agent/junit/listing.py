"""List a pod's cases by name, for history."""

from wheel_operator.core.cases import Case, CaseOutcome, worse
from wheel_operator.core.text import clip

MAX_LISTED_CASES = 200_000
MAX_LISTED_CHARACTERS = 32 * 2**20
# These are listed even when the list is full.
_SPARE_FAILURES = 10_000


class Listing:
    """The cases of all reports. Those of one name become one, with the worst of their outcomes."""

    def __init__(self) -> None:
        self.is_whole = True
        self._cases: dict[str, Case] = {}
        self._characters = self._spared = 0

    def __len__(self) -> int:
        return len(self._cases)

    def __contains__(self, name: str) -> bool:
        return name in self._cases

    def add(self, outcome: CaseOutcome, name: str, millis: int = 0, error: str = "") -> None:
        case = Case(outcome, clip(name, 300), millis, error)
        if known := self._cases.get(case.name):
            self._cases[case.name] = worse(known, case)
            return
        self._characters += len(case.name) + len(error)
        if len(self._cases) >= MAX_LISTED_CASES or self._characters > MAX_LISTED_CHARACTERS:
            self.is_whole = False
            self._spared += case.has_failed
            if not case.has_failed or self._spared > _SPARE_FAILURES:
                return
        self._cases[case.name] = case

    def correct_pass(self, name: str, outcome: CaseOutcome) -> None:
        """Change the outcome of a case that looked like a plain pass."""
        known = self._cases.get(clip(name, 300))
        if known and known.outcome is CaseOutcome.PASSED:
            self._cases[known.name] = known._replace(outcome=outcome)

    def in_order(self) -> list[Case]:
        return [self._cases[name] for name in sorted(self._cases)]
