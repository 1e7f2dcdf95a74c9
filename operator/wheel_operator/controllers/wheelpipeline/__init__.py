"""The WheelPipeline controller: start runs, settle their inputs once, and pace their builds."""
