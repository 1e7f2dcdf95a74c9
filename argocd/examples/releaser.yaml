# Lets the approve action through in one namespace. Argo CD's own RBAC then decides who may click it.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: argocd-releaser
  namespace: ci
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: wheel-operator-releaser}
subjects:
  - {kind: ServiceAccount, name: argocd-server, namespace: argocd}
