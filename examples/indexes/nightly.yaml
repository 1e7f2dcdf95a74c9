# Nightly JAX and PyTorch, side by side. Other projects in these prefixes are left alone.
# Replace the account id, the bucket and the host.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelIndex
metadata:
  name: nightly
spec:
  bucket: example-nightly-python
  region: us-east-2
  staging:
    prefix: v2-staging
    url: https://nightly.wheels.example.com/v2-staging
  release:
    prefix: v2
    url: https://nightly.wheels.example.com/v2
  credentials:
    roleArn: arn:aws:iam::111122223333:role/wheel-operator-nightly
  jobCredentials:
    roleArn: arn:aws:iam::111122223333:role/wheel-agent-nightly
  namespaces: [jax-ci, pytorch-ci]
  projects: ["jax*", "torch*", triton]
  policy:
    # No node has these GPUs, so they ship untested. Every other family needs a pass on its own hardware.
    untestedFamilies: [gfx110X-all]
    # So that no pull request, fork or personal branch becomes the nightly.
    allowedSources:
      - {url: "https://github.com/ROCm/jax", refs: [amd-main, "rocm-jaxlib-v*"]}
      - {url: "https://github.com/ROCm/TheRock", refs: [main]}
  mirror:
    requirements: [ml_dtypes, numpy, opt_einsum, scipy]
    pythonVersions: ["3.11", "3.12", "3.13", "3.14"]
  retention:
    buildDays: 14
    stagingDays: 14
    releaseKeepLast: 60
