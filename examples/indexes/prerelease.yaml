# Release candidates, built here or moved from nightly. A releaser approves each set, and nothing expires.
# Replace the account id, the bucket and the host.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelIndex
metadata:
  name: prerelease
spec:
  bucket: example-prerelease-python
  region: us-east-2
  staging:
    prefix: v3/whl-staging
    url: https://prerelease.wheels.example.com/whl-staging
  release:
    prefix: v3/whl
    url: https://prerelease.wheels.example.com/whl
  credentials:
    roleArn: arn:aws:iam::111122223333:role/wheel-operator-prerelease
  jobCredentials:
    roleArn: arn:aws:iam::111122223333:role/wheel-agent-prerelease
  namespaces: [jax-ci]
  projects: ["jax*"]
  policy:
    promoteFrom:
      - {index: nightly, after: 24h}
    requiredTests: [pytest]
    requireApproval: true
    allowedSources:
      - {url: "https://github.com/ROCm/jax", refs: ["rocm-jaxlib-v*"]}
  mirror:
    requirements: [ml_dtypes, numpy, opt_einsum, scipy]
    pythonVersions: ["3.11", "3.12", "3.13", "3.14"]
