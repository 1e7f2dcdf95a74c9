"""The controller of each kind."""

from collections.abc import Mapping
from typing import Any

from wheel_operator.api.meta import Kind
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.framework.controller import Controller
from wheel_operator.controllers.promotion.act import act as act_promotion
from wheel_operator.controllers.promotion.decide import decide as decide_promotion
from wheel_operator.controllers.promotion.observe import observe as observe_promotion
from wheel_operator.controllers.wheelbuild.act import act as act_build
from wheel_operator.controllers.wheelbuild.decide import decide as decide_build
from wheel_operator.controllers.wheelbuild.observe import observe as observe_build
from wheel_operator.controllers.wheelindex.act import act as act_index
from wheel_operator.controllers.wheelindex.decide import decide as decide_index
from wheel_operator.controllers.wheelindex.observe import observe as observe_index
from wheel_operator.controllers.wheelpipeline.act import act as act_pipeline
from wheel_operator.controllers.wheelpipeline.decide import decide as decide_pipeline
from wheel_operator.controllers.wheelpipeline.observe import observe as observe_pipeline
from wheel_operator.controllers.wheeltest.act import act as act_test
from wheel_operator.controllers.wheeltest.decide import decide as decide_test
from wheel_operator.controllers.wheeltest.observe import observe as observe_test

CONTROLLERS: Mapping[Kind, Controller[Any, Any, Any]] = {
    WheelIndex.KIND: Controller(WheelIndex, observe_index, decide_index, act_index),
    WheelBuild.KIND: Controller(WheelBuild, observe_build, decide_build, act_build),
    WheelTest.KIND: Controller(WheelTest, observe_test, decide_test, act_test),
    Promotion.KIND: Controller(Promotion, observe_promotion, decide_promotion, act_promotion),
    WheelPipeline.KIND: Controller(WheelPipeline, observe_pipeline, decide_pipeline, act_pipeline),
}
