"""Write the bodies of notifications about builds and moves."""

import html
from collections.abc import Sequence

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.schema import Json
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import NotificationEvent
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.views.answer import Answer
from wheel_operator.views.diagnosis import blocking_tests

MAX_TESTS_EXPLAINED = 3


def of_build(build: WheelBuild, event: NotificationEvent, answers: Sequence[tuple[WheelTest, Answer]] = ()) -> Json:
    """Say what a build has come to. One that failed tests block gets their answers in place of its message."""
    head = f"WheelBuild {_name(build)} is {event}"
    if not answers:
        return _body(build, event, [f"{head}: {build.status.message}"], answers)
    lines = [line for test, found in answers for line in _lines(f"{test.metadata.name} failed.", found)]
    more = len(blocking_tests(build)) - len(answers)
    rest = [f"And {more} more failed."] if more else []
    return _body(build, event, [f"{head}: {lines[0]}", *lines[1:], *rest, _hint(build)], answers)


def of_move(promotion: Promotion, event: NotificationEvent) -> Json:
    """Say what a move has come to. It has the keys that a build's notification has."""
    namespace, status = promotion.metadata.namespace, promotion.status
    name = f"{namespace}/{promotion.metadata.name}"
    text = html.escape(
        f"The move to {promotion.spec.index} of Promotion {name} is {event}: {status.message}", quote=False
    )
    build = f"{namespace}/{promotion.identity.build}" if status.moved else ""
    return {
        "text": text,
        "event": event,
        "build": build,
        "run": promotion.run,
        "reason": status.reason,
        "promotion": name,
    }


def of_verdict(build: WheelBuild, test: WheelTest, found: Answer) -> Json:
    """Give a control run's verdict, which comes some time after the build was Blocked."""
    lines = _lines(f"WheelTest {_name(test)} failed.", found)
    return _body(build, NotificationEvent.VERDICT, [*lines, _hint(build)], [(test, found)])


def _lines(start: str, found: Answer) -> list[str]:
    others = (f"{title}: {text}" for title, text in found.lines.items() if title != "Verdict")
    return [f"{start} Verdict: {found.label}. {found.explanation}", *others]


def _hint(build: WheelBuild) -> str:
    return f"For more: kubectl wheel why wb/{build.metadata.name} -n {build.metadata.namespace}"


def _body(
    build: WheelBuild, event: NotificationEvent, lines: Sequence[str], answers: Sequence[tuple[WheelTest, Answer]]
) -> Json:
    # Slack takes <…> for a link or a mention.
    text = html.escape("\n".join(lines), quote=False)
    body: Json = {"text": text, "event": event, "build": _name(build), "run": build.status.run}
    tests = [
        {
            "name": test.metadata.name,
            "verdict": found.verdict,
            "explanation": found.explanation,
            "cases": list(test.status.results.blocking_failures) if test.status.results else [],
            "changes": [each.to_json() for each in found.changes],
        }
        for test, found in answers
    ]
    return body | {"reason": build.status.reason} | ({"tests": tests} if tests else {})


def _name(resource: WheelBuild | WheelTest) -> str:
    return f"{resource.metadata.namespace}/{resource.metadata.name}"
