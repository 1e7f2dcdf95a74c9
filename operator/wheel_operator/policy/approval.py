"""The last check: a person's word."""

from wheel_operator.api.promotion import PromotionSpec
from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelindex import Policy
from wheel_operator.policy.gate import Finding


def check(spec: PromotionSpec, policy: Policy) -> Finding:
    if spec.approved:
        return Finding(f"Approved by {spec.approved_by or 'a releaser'}")
    if policy.require_approval:
        return Finding(
            "Every other check passed, and the WheelIndex requires approval", Reason.AWAITING_APPROVAL, is_open=True
        )
    return Finding("The WheelIndex requires no approval")
