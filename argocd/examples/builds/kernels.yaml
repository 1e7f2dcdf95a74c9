# The next wave starts once this is released.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelBuild
metadata:
  name: kernels
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  amdgpuFamily: gfx94X-dcgpu
  pythonVersion: "3.12"
  sources:
    - git: {url: https://git.example.com/kernels.git, ref: v1.4.0}
  build:
    image: registry.example.com/rocm-builder:1
    script: pip wheel --no-deps --wheel-dir "$WHEEL_DIR" .
  tests:
    - name: pytest
      image: registry.example.com/rocm-tester:1
      requirements: [pytest]
      script: pytest --junitxml="$REPORT_DIR/junit.xml"
