apiVersion: v2
name: wheel-operator
description: Builds Python wheels, tests them on AMD GPUs and releases the tested bytes to a pip index.
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.32.0-0"
