# Replaces TheRock's multi_arch_release_linux_jax_wheels.yml: one plugin and PJRT for every GPU, with ROCm from pip.
# For another release of JAX, copy it and change the ref and the imports. Before 0.11.1, `latest` is too new a ROCm.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelPipeline
metadata:
  name: nightly-wheels
  namespace: jax-ci
spec:
  schedule: "0 4 * * *"
  timeZone: Etc/UTC
  skipIfUnchanged: true
  matrix:
    pythonVersion: ["3.12", "3.13", "3.14"]
    rocmVersion: [latest]
    ref: [rocm-jaxlib-v0.11.1]
  builds:
    # One PJRT wheel serves every Python.
    - name: pjrt
      oncePer: [rocmVersion, ref]
      template:
        releaseType: nightly
        index: jax-nightly
        pythonVersion: "3.12"
        gpuTargets: &targets [gfx908, gfx90a, gfx942, gfx950, gfx1030, gfx1100, gfx1101, gfx1151, gfx1200, gfx1201]
        rocm: &rocm {indexUrl: "https://nightly.rocm.example.com/whl-multi-arch/"}
        sources:
          - git: {url: "https://github.com/ROCm/jax"}
        build:
          image: registry.example.com/jax-builder:1
          script: build-jax-wheels jax-rocm-pjrt
          # The version that `==0.11.1` matches.
          env: [{name: VERSION_FORM, value: local}]
          resources: {limits: {cpu: "32", memory: 96Gi}}
          caches: [{claimName: bazel-cache, mountPath: /cache/bazel}]
    - name: plugin
      template:
        releaseType: nightly
        index: jax-nightly
        gpuTargets: *targets
        rocm: *rocm
        sources:
          - git: {url: "https://github.com/ROCm/jax"}
        needs: [{build: pjrt}]
        # From PyPI, where users get them. They are tested with the set, and not published.
        imports: [{requirement: jax==0.11.1}, {requirement: jaxlib==0.11.1}]
        build:
          image: registry.example.com/jax-builder:1
          script: build-jax-wheels jax-rocm-plugin
          env: [{name: VERSION_FORM, value: local}]
          resources: {limits: {cpu: "32", memory: 96Gi}}
          caches: [{claimName: bazel-cache, mountPath: /cache/bazel}]
        packages: ["jax-rocm*-plugin"]
        tests:
          - name: pytest
            image: registry.example.com/jax-tester:1
            # The GPUs that the cluster has. Code for the other targets ships without a test.
            matrix: {gpuTarget: [gfx942, gfx950]}
            resources: {limits: {cpu: "16", memory: 128Gi}}
            # Keeps ROCm's packages, so that no GPU is held while they download.
            caches: [{claimName: bazel-cache, mountPath: /cache/bazel}]
            timeout: 2h
            script: |
              pip install -r build/test-requirements.txt
              pytest-jax
