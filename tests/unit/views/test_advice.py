"""The remedies that stand beside the next commands."""

import pytest

from tests.support import resources
from wheel_operator.api.meta import RETRY_ANNOTATION
from wheel_operator.core.reasons import Reason
from wheel_operator.views.advice import remedy
from wheel_operator.views.diagnosis import Diagnosis
from wheel_operator.views.progress import Progress


def shown(reason, message):
    return remedy(Diagnosis((resources.build(),), Progress("Failed", reason.word, message, succeeded=False)))


def test_no_remedy_names_a_field_that_a_command_stands_for():
    fields = (RETRY_ANNOTATION, "status.logTail", "status.results", "spec.approved", "spec.cancel to false")
    remedies = {reason: shown(reason, reason.explain("It failed")) for reason in Reason}
    assert [reason for reason, text in remedies.items() if any(each in text for each in fields)] == []
    assert [reason for reason, text in remedies.items() if bool(text) != bool(reason.remedy)] == []


@pytest.mark.parametrize("reason", [Reason.SCRIPT_FAILED, Reason.CONFLICT])
def test_a_message_with_a_remedy_of_its_own_gets_no_second(reason):
    assert shown(reason, "It failed. Do this instead.") == ""
