# Replaces TheRock's build_linux_jax_wheels.yml: build for each family and Python, test, and release what passed.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelPipeline
metadata:
  name: per-family
  namespace: jax-ci
spec:
  schedule: "0 4 * * *"
  timeZone: Etc/UTC
  skipIfUnchanged: true
  maxParallel: 8
  matrix:
    amdgpuFamily: [gfx94X-dcgpu, gfx950-dcgpu, gfx110X-all, gfx1151, gfx120X-all]
    pythonVersion: ["3.11", "3.12", "3.13", "3.14"]
    # Not `latest`: JAX 0.10.2 cannot use ROCm 10.
    rocmVersion: [7.14.0]
    ref: [rocm-jaxlib-v0.10.2]
  builds:
    # One PJRT wheel serves every Python.
    - name: pjrt
      oncePer: [amdgpuFamily, rocmVersion, ref]
      template:
        releaseType: nightly
        pythonVersion: "3.12"
        rocm: {tarballIndexUrl: "https://nightly.wheels.example.com/tarball/"}
        sources:
          - git: {url: "https://github.com/ROCm/jax"}
        build:
          image: registry.example.com/jax-builder:1
          script: build-jax-wheels jax-rocm-pjrt
          env: [{name: VERSION_FORM, value: local}]
          resources: {limits: {cpu: "32", memory: 96Gi}}
          caches: [{claimName: bazel-cache, mountPath: /cache/bazel}]
    - name: plugin
      template:
        releaseType: nightly
        rocm: {tarballIndexUrl: "https://nightly.wheels.example.com/tarball/"}
        sources:
          - git: {url: "https://github.com/ROCm/jax"}
        needs: [{build: pjrt}]
        # Tested with the set, and not published. Keep it in step with the ref.
        imports: [{requirement: jax==0.10.2}]
        build:
          image: registry.example.com/jax-builder:1
          script: build-jax-wheels jaxlib jax-rocm-plugin
          env: [{name: VERSION_FORM, value: local}]
          resources: {limits: {cpu: "32", memory: 96Gi}}
          caches: [{claimName: bazel-cache, mountPath: /cache/bazel}]
        packages: [jaxlib, "jax-rocm*-plugin"]
        tests:
          - name: pytest
            image: registry.example.com/jax-tester:1
            resources: {limits: {cpu: "8", memory: 48Gi}}
            script: |
              pip install -r build/test-requirements.txt
              pytest-jax tests/{multi_device,core,util,scipy_stats}_test.py
