{{- /* Roles for people. Bind one in a namespace with a RoleBinding. */}}
{{- $name := include "wheel-operator.name" . }}
{{- /* WheelIndexes take a ClusterRoleBinding, and one of the viewer role would open every pod's log in the cluster. */}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}-index-viewer
  labels:
    {{- include "wheel-operator.labels" . | nindent 4 }}
rules:
  - apiGroups: [wheel-operator.dev]
    resources: [wheelindexes]
    verbs: [get, list, watch]
  # kubectl wheel reads the operator's Lease, to say when no operator is working.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [{{ $name }}]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}-waiver
  labels:
    {{- include "wheel-operator.labels" . | nindent 4 }}
rules:
  # An admission policy lets whoever may `waive`, and may not `update`, change nothing but the waivers.
  - apiGroups: [wheel-operator.dev]
    resources: [wheelindexes]
    verbs: [get, list, watch, patch, waive]
{{- range $level, $role := list "viewer" "builder" "releaser" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}-{{ $role }}
  labels:
    {{- include "wheel-operator.labels" $ | nindent 4 }}
rules:
  - apiGroups: [wheel-operator.dev]
    resources: [wheelindexes, wheelbuilds, wheeltests, promotions, wheelpipelines]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [pods, pods/log, events]
    verbs: [get, list, watch]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [{{ $name }}]
    verbs: [list]
  {{- if ge $level 1 }}
  - apiGroups: [wheel-operator.dev]
    resources: [wheelbuilds, wheeltests, wheelpipelines]
    verbs: [create, update, patch, delete, deletecollection]
  - apiGroups: [wheel-operator.dev]
    resources: [promotions]
    verbs: [create]
  {{- end }}
  {{- if ge $level 2 }}
  # `approve` is what the admission policy asks about.
  - apiGroups: [wheel-operator.dev]
    resources: [promotions]
    verbs: [update, patch, delete, approve]
  - apiGroups: [wheel-operator.dev]
    resources: [wheelpipelines]
    verbs: [approve]
  {{- end }}
{{- end }}
