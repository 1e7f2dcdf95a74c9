# PyTorch through TheRock's own scripts, into the bucket and prefixes of nightly JAX. Runs start by hand.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelPipeline
metadata:
  name: pytorch
  namespace: pytorch-ci
spec:
  matrix:
    pythonVersion: ["3.12", "3.13"]
  builds:
    - name: torch
      template:
        releaseType: nightly
        amdgpuFamily: gfx94X-dcgpu
        # No tarball: PyTorch takes ROCm as wheels, from the same index.
        rocm: {version: 7.12.0a20260310}
        sources:
          - git: {url: "https://github.com/ROCm/TheRock", ref: main}
        build:
          image: ghcr.io/rocm/therock_build_manylinux_x86_64:latest
          resources: {limits: {cpu: "64", memory: 256Gi}}
          timeout: 8h
          script: |
            abi=cp${PYTHON_VERSION/./}
            export PATH=/opt/python/${abi%t}-$abi/bin:$PATH
            git config --global user.name builder
            git config --global user.email builder@example.com
            cd external-builds/pytorch
            pip install -r requirements-ci.txt
            # The operator does not record the commits of these checkouts.
            for project in torch audio vision; do
              ./pytorch_${project}_repo.py checkout --repo-hashtag nightly
            done
            ./pytorch_triton_repo.py checkout
            ./build_prod_wheels.py build --install-rocm --clean \
              --index-url "https://nightly.wheels.example.com/v2/$AMDGPU_FAMILY/" \
              --rocm-sdk-version "==$ROCM_VERSION" \
              --version-suffix "$VERSION_SUFFIX" \
              --output-dir "$WHEEL_DIR"
        packages: [torch, torchaudio, torchvision, triton]
        tests:
          - name: smoke
            image: registry.example.com/jax-tester:1  # any image with the build's Python
            extraIndexUrls: ["https://nightly.wheels.example.com/v2/gfx94X-dcgpu/"]
            script: |
              python - <<'PYTHON'
              import torch

              ones = torch.ones(64, 64, device="cuda")
              assert (ones @ ones).sum().item() == 64**3
              PYTHON
