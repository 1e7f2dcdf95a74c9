# The chart, from your own copy of this repository.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: wheel-operator
  namespace: argocd
  annotations:
    argocd.argoproj.io/compare-options: ServerSideDiff=true
    # In an app of apps, this puts the CRDs before the builds.
    argocd.argoproj.io/sync-wave: "-1"
spec:
  project: default
  source:
    repoURL: https://git.example.com/wheel-operator.git
    targetRevision: main
    path: charts/wheel-operator
    helm:
      valuesObject:
        image:
          repository: registry.example.com/wheel-operator
  destination:
    server: https://kubernetes.default.svc
    namespace: wheel-operator
  syncPolicy:
    automated: {prune: true, selfHeal: true}
    syncOptions: [CreateNamespace=true, ServerSideApply=true]
