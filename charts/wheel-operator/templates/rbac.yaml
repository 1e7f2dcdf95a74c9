{{- $name := include "wheel-operator.name" . }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace }}
  labels:
    {{- include "wheel-operator.labels" . | nindent 4 }}
  {{- with .Values.serviceAccount.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels:
    {{- include "wheel-operator.labels" . | nindent 4 }}
rules:
  - apiGroups: [wheel-operator.dev]
    resources: [wheelindexes, wheelbuilds, wheeltests, promotions, wheelpipelines]
    verbs: [get, list, watch]
  - apiGroups: [wheel-operator.dev]
    resources: [wheelindexes/status, wheelbuilds/status, wheeltests/status, promotions/status, wheelpipelines/status]
    verbs: [update]
  - apiGroups: [wheel-operator.dev]
    # Those that pipelines and builds own.
    resources: [wheelbuilds, wheeltests]
    verbs: [create, patch, delete]
  - apiGroups: [wheel-operator.dev]
    resources: [promotions]
    verbs: [create, delete]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get, list, watch, create, patch, delete]
  # patch lifts a pod's scheduling gate; delete stops one shard of a Job.
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch, patch, delete]
  # A refused pod or a missing volume shows in Events and nowhere else.
  - apiGroups: [""]
    resources: [events]
    verbs: [list, create]
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list]
  # Outside its own namespace the operator reads only a Secret's labels, which RBAC cannot express.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $name }}
  labels:
    {{- include "wheel-operator.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ $name }}, namespace: {{ .Release.Namespace }}}
