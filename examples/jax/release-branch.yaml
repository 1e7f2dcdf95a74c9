# Replaces ROCm/jax's release branch workflow: all four wheels from one commit, tested and published as one set.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelPipeline
metadata:
  name: release-branch
  namespace: jax-ci
spec:
  # In place of a trigger on push: a run builds only when the branch has moved.
  schedule: "*/30 * * * *"
  skipIfUnchanged: true
  matrix:
    amdgpuFamily: [gfx94X-dcgpu, gfx950-dcgpu]
    pythonVersion: ["3.11", "3.12", "3.13", "3.14"]
    rocmVersion: [7.14.0]
    ref: [rocm-jaxlib-v0.10.2]
  # For a release candidate, set each releaseType to prerelease and drop the schedule: its version is released once.
  builds:
    # No device code, so the families share them.
    - name: base
      oncePer: [pythonVersion, rocmVersion, ref]
      template:
        releaseType: dev
        sources:
          - git: {url: "https://github.com/ROCm/jax"}
        build:
          image: registry.example.com/jax-builder:1
          script: build-jax-wheels jax jaxlib
          env: [{name: VERSION_FORM, value: local}]
          resources: {limits: {cpu: "32", memory: 96Gi}}
          caches: [{claimName: bazel-cache, mountPath: /cache/bazel}]
    - name: pjrt
      oncePer: [amdgpuFamily, rocmVersion, ref]
      template:
        releaseType: dev
        pythonVersion: "3.12"
        rocm: {indexUrl: "https://nightly.rocm.example.com/whl-multi-arch/"}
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
        releaseType: dev
        rocm: {indexUrl: "https://nightly.rocm.example.com/whl-multi-arch/"}
        sources:
          - git: {url: "https://github.com/ROCm/jax"}
        # To test with a jax and jaxlib made elsewhere, replace base with imports.
        needs: [{build: base}, {build: pjrt}]
        build:
          image: registry.example.com/jax-builder:1
          script: build-jax-wheels jax-rocm-plugin
          env: [{name: VERSION_FORM, value: local}]
          resources: {limits: {cpu: "32", memory: 96Gi}}
          caches: [{claimName: bazel-cache, mountPath: /cache/bazel}]
        tests:
          - name: pytest
            image: registry.example.com/jax-tester:1
            gpus: 4
            shards: 2
            shardBy: Duration
            resources: {limits: {cpu: "16", memory: 160Gi}}
            shmSize: 64Gi
            timeout: 2h
            script: |
              pip install -r build/test-requirements.txt
              pytest-jax
