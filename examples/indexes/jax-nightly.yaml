# Multi-arch JAX nightlies, in a bucket with a folder for each project.
# Replace the account id, the bucket and the host.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelIndex
metadata:
  name: jax-nightly
spec:
  bucket: example-nightly-jax
  region: us-east-2
  layout: PerProject
  staging:
    prefix: v5/rocm/jax/whl-staging
    url: https://nightly.jax.example.com/whl-staging
  release:
    prefix: v5/rocm/jax/whl-next
    url: https://nightly.jax.example.com/whl-next
  credentials:
    roleArn: arn:aws:iam::111122223333:role/wheel-operator-nightly
  jobCredentials:
    roleArn: arn:aws:iam::111122223333:role/wheel-agent-nightly
  namespaces: [jax-ci]
  projects: ["jax-rocm*"]
  policy:
    requiredTargets: [gfx942]
    allowedSources:
      - {url: "https://github.com/ROCm/jax", refs: [amd-main, "rocm-jaxlib-v*"]}
  retention:
    buildDays: 14
    stagingDays: 14
    releaseKeepLast: 60
