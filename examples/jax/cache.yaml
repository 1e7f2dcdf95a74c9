# The caches of Bazel and ROCm, which the pipelines in this folder share. Builds on several nodes need ReadWriteMany.
# By default Bazel's keeps 200Gi and ROCm's 100Gi. The rest is for running builds.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: bazel-cache
  namespace: jax-ci
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 500Gi
