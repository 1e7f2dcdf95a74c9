{{- /*
  The Secrets are rendered empty, and the store's pod fills them. So every rendering is the same and holds no key, an
  upgrade or a sync leaves the keys alone, and the pod needs no right to create a Secret.
*/}}

{{- /* As JSON: by namespace, the users whose keys it gets. A WheelIndex's own Jobs run beside the operator. */}}
{{- define "wheel-operator.keyHolders" -}}
{{- $holders := dict }}
{{- range include "wheel-operator.buildNamespaces" . | fromJsonArray }}{{ $_ := set $holders . (list "agent") }}{{ end }}
{{- set $holders .Release.Namespace (list "agent" "gateway" "operator") | toJson }}
{{- end }}

{{- if (.Values.storage).embedded }}
{{- $store := include "wheel-operator.storeName" . }}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "wheel-operator.storeMetadata" . | nindent 2 }}
{{- range $namespace, $users := include "wheel-operator.keyHolders" . | fromJson }}
{{- range $users }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ $store }}-{{ . }}
  namespace: {{ quote $namespace }}
  labels:
    {{- include "wheel-operator.labels" $ | nindent 4 }}
type: Opaque
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $store }}
  namespace: {{ quote $namespace }}
  labels:
    {{- include "wheel-operator.labels" $ | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    resourceNames:
      {{- range $users }}
      - {{ $store }}-{{ . }}
      {{- end }}
    verbs: [get, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $store }}
  namespace: {{ quote $namespace }}
  labels:
    {{- include "wheel-operator.labels" $ | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $store }}}
subjects:
  - {kind: ServiceAccount, name: {{ $store }}, namespace: {{ quote $.Release.Namespace }}}
{{- end }}
{{- end }}
