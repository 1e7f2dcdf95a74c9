# Applies as it stands on the local cluster, where `make deploy` serves this folder as a Git repository.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelBuild
metadata:
  name: hello-hip
spec:
  amdgpuFamily: gfx94X-dcgpu
  pythonVersion: "3.11"
  rocm:
    version: 7.2.0
  sources:
    - git:
        url: http://sources.cluster.test/git/hello-hip.git
        ref: main
  build:
    image: registry.cluster.test/builder:dev
    script: python3 -m build --wheel --no-isolation --outdir "$WHEEL_DIR"
  tests:
    - name: smoke
      image: registry.cluster.test/tester:dev
      gpus: 1
      script: |
        python3 - <<'EOF'
        import os
        import hello_hip

        os.close(os.open("/dev/kfd", os.O_RDWR))
        assert hello_hip.targets() == sorted(os.environ["AMDGPU_TARGETS"].split(","))
        print(hello_hip.greeting())
        EOF
