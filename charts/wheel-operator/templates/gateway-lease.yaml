{{- /* The status page reads the operator's Lease, to say when no operator is working. */}}
{{- if and .Values.gateway.enabled .Values.gateway.statusPage }}
{{- $gateway := printf "%s-gateway" (include "wheel-operator.name" .) }}
{{- range $kind := list "Role" "RoleBinding" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ $gateway }}-lease
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- include "wheel-operator.labels" $ | nindent 4 }}
{{- if eq $kind "Role" }}
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [list]
{{- else }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $gateway }}-lease}
subjects:
  - {kind: ServiceAccount, name: {{ $gateway }}, namespace: {{ quote $.Release.Namespace }}}
{{- end }}
{{- end }}
{{- end }}
