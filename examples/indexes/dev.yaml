# Builds from branches and by hand. They expire soon.
# Replace the account id, the bucket and the host.
apiVersion: wheel-operator.dev/v1beta1
kind: WheelIndex
metadata:
  name: dev
spec:
  bucket: example-dev-python
  region: us-east-2
  staging:
    prefix: v2-staging
    url: https://dev.wheels.example.com/v2-staging
  release:
    prefix: v2
    url: https://dev.wheels.example.com/v2
  credentials:
    roleArn: arn:aws:iam::111122223333:role/wheel-operator-dev
  jobCredentials:
    roleArn: arn:aws:iam::111122223333:role/wheel-agent-dev
  namespaces: [jax-ci]
  projects: ["jax*"]
  mirror:
    requirements: [ml_dtypes, numpy, opt_einsum, scipy]
    pythonVersions: ["3.11", "3.12", "3.13", "3.14"]
  retention:
    buildDays: 7
    stagingDays: 7
    releaseKeepLast: 20
