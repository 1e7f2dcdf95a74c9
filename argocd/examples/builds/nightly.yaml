# Pipelines go in the last wave, where a long or failed run holds up nothing.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelPipeline
metadata:
  name: kernels-nightly
  annotations:
    argocd.argoproj.io/sync-wave: "1"
spec:
  schedule: "0 2 * * *"
  skipIfUnchanged: true
  matrix:
    amdgpuFamily: [gfx94X-dcgpu, gfx950-dcgpu]
    pythonVersion: ["3.12", "3.13"]
  builds:
    - name: kernels
      template:
        releaseType: nightly
        sources:
          - git: {url: https://git.example.com/kernels.git, ref: main}
        build:
          image: registry.example.com/rocm-builder:1
          script: |
            export SETUPTOOLS_SCM_PRETEND_VERSION="1.5.0.dev$RUN_TIMESTAMP"
            "python$PYTHON_VERSION" -m pip wheel --no-deps --wheel-dir "$WHEEL_DIR" .
        tests:
          - name: pytest
            image: registry.example.com/rocm-tester:1
            requirements: [pytest]
            script: pytest --junitxml="$REPORT_DIR/junit.xml"
