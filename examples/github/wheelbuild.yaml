# The workflow gives each run's copy a name of its own, and the commit as its ref.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelBuild
metadata:
  name: kernels
spec:
  ttlAfterFinished: 24h
  amdgpuFamily: gfx94X-dcgpu
  pythonVersion: "3.12"
  sources:
    - git:
        url: https://git.example.com/acme/kernels.git
        ref: main
  build:
    image: registry.example.com/builder:1
    script: python3 -m build --wheel --outdir "$WHEEL_DIR"
  tests:
    - name: smoke
      image: registry.example.com/tester:1
      script: python3 -c 'import kernels'
