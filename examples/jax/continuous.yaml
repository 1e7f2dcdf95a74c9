# Replaces ROCm/jax's continuous CI: build plugin and PJRT for each push and pull request, then test them on GPUs.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelPipeline
metadata:
  name: continuous
  namespace: jax-ci
spec:
  forge: {name: github, repository: ROCm/jax, secretRef: {name: forge}}
  triggers:
    push: {branches: [amd-main]}
    pullRequests: {branches: [amd-main], forks: Approved}
    newRocm: true
  # XLA and JAX's nightlies move without a push.
  schedule: "0 */3 * * *"
  skipIfUnchanged: true
  matrix:
    amdgpuFamily: [gfx950-dcgpu]
    pythonVersion: ["3.12"]
    rocmVersion: [7.14.0, latest]
    ref: [amd-main]
  builds:
    - name: wheels
      template:
        releaseType: dev
        publish: Staging
        rocm: {indexUrl: "https://nightly.rocm.example.com/whl-multi-arch/"}
        sources:
          - {path: jax, git: {url: "https://github.com/ROCm/jax"}}
          # Remove this source to build with the XLA that JAX pins.
          - {path: xla, git: {url: "https://github.com/openxla/xla", ref: main}}
        # JAX's own nightlies. Naming a development version lets one be chosen.
        imports:
          - {requirement: jax>=0.11.dev0, findLinks: "https://jax-nightlies.example.com/latest/"}
          - {requirement: jaxlib>=0.11.dev0, findLinks: "https://jax-nightlies.example.com/latest/"}
        build:
          image: registry.example.com/jax-builder:1
          script: build-jax-wheels jax-rocm-plugin jax-rocm-pjrt
          env: [{name: VERSION_FORM, value: local}]
          resources: {limits: {cpu: "32", memory: 96Gi}}
          caches: [{claimName: bazel-cache, mountPath: /cache/bazel}]
        packages: ["jax-rocm*-plugin", "jax-rocm*-pjrt"]
        tests:
          - name: pytest
            image: registry.example.com/jax-tester:1
            matrix: {gpus: [1, 4, 8]}
            resources: {limits: {cpu: "16", memory: 160Gi}}
            shmSize: 64Gi
            timeout: 2h
            script: |
              pip install -r build/test-requirements.txt
              pytest-jax
          - name: bazel
            image: registry.example.com/jax-tester:1
            gpus: 4
            requirements: ["rocm[devel]"]
            resources: {limits: {cpu: "16", memory: 160Gi}}
            shmSize: 64Gi
            caches: [{claimName: bazel-cache, mountPath: /cache/bazel}]
            timeout: 2h
            script: bazel-test-jax
