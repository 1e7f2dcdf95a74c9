# Replaces ROCm/jax's nightly tests: build nothing, and test wheels made elsewhere on each GPU count, Python and OS.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelPipeline
metadata:
  name: nightly-tests
  namespace: jax-ci
spec:
  schedule: "0 2 * * *"
  matrix:
    pythonVersion: ["3.11", "3.12"]
  builds:
    - name: published
      template:
        publish: None
        amdgpuFamily: gfx94X-dcgpu
        rocm: {version: 7.14.0, indexUrl: "https://nightly.rocm.example.com/whl-multi-arch/"}
        imports:
          - requirement: jax==0.10.2
          - requirement: jaxlib==0.10.2
          - requirement: jax-rocm7-plugin==0.10.2
          - requirement: jax-rocm7-pjrt==0.10.2
          # To test an asset of a GitHub release, put it in the place of its requirement:
          # - url: https://github.com/OWNER/REPOSITORY/releases/download/TAG/FILE.whl
          #   sha256: DIGEST
        tests:
          - name: pytest
            matrix:
              gpus: [1, 4, 8]
              # images/jax-tester, built with each BASE_IMAGE.
              image:
                - registry.example.com/jax-tester:1-ubuntu22.04
                - registry.example.com/jax-tester:1-ubuntu24.04
            # The tests of the release that is imported.
            sources:
              - git: {url: "https://github.com/jax-ml/jax", ref: jax-v0.10.2}
            resources: {limits: {cpu: "16", memory: 160Gi}}
            shmSize: 64Gi
            timeout: 2h
            script: |
              pip install -r build/test-requirements.txt
              pytest-jax
