# Final releases: relabelled candidates, or candidates that already had their final version. Each is approved and signed.
# Replace the account id, the bucket and the host.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelIndex
metadata:
  name: release
spec:
  bucket: example-release-python
  region: us-east-2
  staging:
    prefix: v3/whl-staging
    url: https://wheels.example.com/whl-staging
  release:
    prefix: v3/whl
    url: https://wheels.example.com/whl
  credentials:
    roleArn: arn:aws:iam::111122223333:role/wheel-operator-release
  jobCredentials:
    roleArn: arn:aws:iam::111122223333:role/wheel-agent-release
  namespaces: [jax-ci]
  projects: ["jax*"]
  provenance:
    signingKeyRef: {name: release-signing-key}
  policy:
    promoteFrom:
      - {index: prerelease, after: 72h}
    requiredTests: [pytest]
    requireApproval: true
    allowedSources:
      - {url: "https://github.com/ROCm/jax", refs: ["rocm-jaxlib-v*"]}
  mirror:
    requirements: [ml_dtypes, numpy, opt_einsum, scipy]
    pythonVersions: ["3.11", "3.12", "3.13", "3.14"]
