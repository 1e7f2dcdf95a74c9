{{- define "wheel-operator.namespacedRules" -}}
- apiGroups: [wheel-operator.dev]
  resources: [wheelbuilds, wheeltests, promotions, wheelpipelines]
  verbs: [get, list, watch]
- apiGroups: [wheel-operator.dev]
  resources: [wheelbuilds/status, wheeltests/status, promotions/status, wheelpipelines/status]
  verbs: [update]
# Those that pipelines and builds own.
- apiGroups: [wheel-operator.dev]
  resources: [wheelbuilds, wheeltests]
  verbs: [create, patch, delete]
- apiGroups: [wheel-operator.dev]
  resources: [promotions]
  verbs: [create, delete]
- apiGroups: [batch]
  resources: [jobs]
  verbs: [get, list, watch, create, patch, delete]
# Kueue's reason for a wait. Everything works without this right, or without Kueue.
- apiGroups: [kueue.x-k8s.io]
  resources: [workloads]
  verbs: [get]
# patch lifts a pod's scheduling gate and tells it to publish; delete stops one shard of a Job.
- apiGroups: [""]
  resources: [pods]
  verbs: [get, list, watch, patch, delete]
# A refused pod or a missing volume shows in Events and nowhere else.
- apiGroups: [""]
  resources: [events]
  verbs: [get, list, watch]
# Outside its own namespace the operator reads only a Secret's labels, unless they mark it for a forge.
# RBAC cannot express that.
- apiGroups: [""]
  resources: [secrets]
  verbs: [get]
# The leader watches its own renewals, to know that watches work.
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [list, watch]
{{- end }}

{{- /* A role and its binding, from: root, kind, name, namespace, rules. */}}
{{- define "wheel-operator.grant" -}}
{{- range $kind := list .kind (print .kind "Binding") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ $.name }}
  {{- with $.namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    {{- include "wheel-operator.labels" $.root | nindent 4 }}
{{- if eq $kind $.kind }}
rules:
  {{- $.rules | nindent 2 }}
{{- else }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $.kind }}, name: {{ $.name }}}
subjects:
  - {kind: ServiceAccount, name: {{ include "wheel-operator.name" $.root }}, namespace: {{ quote $.root.Release.Namespace }}}
{{- end }}
{{- end }}
{{- end }}

{{- define "wheel-operator.clusterRules" -}}
- apiGroups: [wheel-operator.dev]
  resources: [wheelindexes]
  verbs: [get, list, watch]
- apiGroups: [wheel-operator.dev]
  resources: [wheelindexes/status]
  verbs: [update]
- apiGroups: [""]
  resources: [events]
  verbs: [create]
- apiGroups: [""]
  resources: [nodes]
  verbs: [list]
{{- if not .Values.watchNamespaces }}
{{ include "wheel-operator.namespacedRules" . }}
{{- end }}
{{- end }}

{{- define "wheel-operator.leaseRules" -}}
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [{{ include "wheel-operator.name" . }}]
  verbs: [get, patch]
{{- end }}

{{- $name := include "wheel-operator.name" . }}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "wheel-operator.metadata" . | nindent 2 }}
  {{- with .Values.serviceAccount.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
{{- include "wheel-operator.grant" (dict "root" . "kind" "ClusterRole" "name" $name "rules" (include "wheel-operator.clusterRules" .)) }}
{{- include "wheel-operator.grant" (dict "root" . "kind" "Role" "name" (print $name "-lease") "namespace" .Release.Namespace "rules" (include "wheel-operator.leaseRules" .)) }}
{{- if .Values.watchNamespaces }}
{{- range append .Values.watchNamespaces .Release.Namespace | uniq }}
{{- include "wheel-operator.grant" (dict "root" $ "kind" "Role" "name" $name "namespace" . "rules" (include "wheel-operator.namespacedRules" $)) }}
{{- end }}
{{- end }}
