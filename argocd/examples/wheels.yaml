# A folder of builds, and a project that confines it to one namespace.
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: wheels
  namespace: argocd
spec:
  sourceRepos: [https://git.example.com/wheel-operator.git]
  destinations:
    - {server: https://kubernetes.default.svc, namespace: ci}
  namespaceResourceWhitelist:
    - {group: wheel-operator.dev, kind: "*"}
    # Argo CD shows only the kinds that a project permits.
    - {group: batch, kind: Job}
    - {group: "", kind: Pod}
  # A Promotion outlives its build and so has no owner. This shows it, with its approve action.
  orphanedResources: {warn: false}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: wheels
  namespace: argocd
  annotations:
    # The API server fills in defaults, which a client-side diff can take for drift.
    argocd.argoproj.io/compare-options: ServerSideDiff=true
spec:
  project: wheels
  source:
    repoURL: https://git.example.com/wheel-operator.git
    targetRevision: main
    path: argocd/examples/builds
  destination:
    server: https://kubernetes.default.svc
    namespace: ci
  syncPolicy:
    automated: {prune: true, selfHeal: true}
    syncOptions: [ServerSideApply=true, SkipDryRunOnMissingResource=true]
