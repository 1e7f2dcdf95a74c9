"""What must hold for the status of every resource, at every moment."""

from wheel_operator.core.reasons import BY_WORD

_READY_PHASES = {"Promoted", "Succeeded", "Passed", "Skipped", "Yanked"}
_STALLED_PHASES = {"Failed", "Error", "Blocked", "Cancelled", "Rejected"}
# These wait for another resource, which has deadlines of its own, or last for one pass.
_NO_DEADLINE = {
    "WaitingForBuild",
    "WaitingForTests",
    "Staging",
    "Publishing",
    "WaitingForTurn",
    "AwaitingApproval",
    "SourceNotReleased",
}


def check_status(resource):
    status = resource["status"]
    if status["observedGeneration"] == -1:
        assert status == {"observedGeneration": -1}
        return
    assert status["observedGeneration"] <= resource["metadata"]["generation"]
    conditions = {each["type"]: each for each in status["conditions"]}
    holds = {name for name, each in conditions.items() if each["status"] == "True"}
    assert len(holds & {"Ready", "Reconciling", "Stalled"}) == 1, status
    assert conditions["Ready"]["reason"] in BY_WORD
    assert conditions["Ready"]["message"]
    if "Reconciling" in holds:
        assert "deadline" in status or conditions["Ready"]["reason"] in _NO_DEADLINE, status
    if resource["kind"] not in ("WheelIndex", "WheelPipeline"):
        assert ("Finished" in holds) != ("Reconciling" in holds), status
        assert ("Ready" in holds) == (status["phase"] in _READY_PHASES), status
        assert status["phase"] not in _STALLED_PHASES or "Stalled" in holds, status
