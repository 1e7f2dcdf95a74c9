# For the local cluster, once it is prepared as in docs/how-to/multi-arch.md.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelBuild
metadata:
  name: hello-multiarch
spec:
  gpuTargets: [gfx942, gfx1100, gfx1201]
  pythonVersion: "3.11"
  sources:
    - git:
        url: http://sources.cluster.test/git/hello-multiarch.git
        ref: main
  build:
    image: registry.cluster.test/builder:dev
    script: python3 build_set.py "$WHEEL_DIR"
  sdists: [hello-multiarch]
  tests:
    # The release waits for this one.
    - name: smoke
      image: registry.cluster.test/tester:dev
      gpuTarget: gfx942
      script: python3 smoke.py
    # Each of these adds the set to its target's verified index when it passes, before the release or after.
    - name: radeon
      image: registry.cluster.test/tester:dev
      matrix:
        gpuTarget: [gfx1100, gfx1201]
      required: false
      script: python3 smoke.py
