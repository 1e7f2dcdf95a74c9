# Bazel's cache, which the pipelines in this folder share. Builds on several nodes need ReadWriteMany.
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
