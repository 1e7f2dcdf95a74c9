"""The WheelBuild controller: build, stage, test, and ask for a release."""
