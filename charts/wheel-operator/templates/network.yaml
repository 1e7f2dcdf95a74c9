apiVersion: v1
kind: Service
metadata:
  {{- include "wheel-operator.metadata" . | nindent 2 }}
    app.kubernetes.io/component: operator
spec:
  selector:
    {{- include "wheel-operator.operatorSelector" . | nindent 4 }}
  ports:
    - {name: metrics, port: 8081, targetPort: health}
{{- if .Values.networkPolicy.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "wheel-operator.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "wheel-operator.operatorSelector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: health, protocol: TCP}]
      {{- with .Values.networkPolicy.metricsFrom }}
      from: {{ toJson (append . (dict "podSelector" (dict "matchLabels" (dict "app.kubernetes.io/component" "test")))) }}
      {{- end }}
{{- $v4 := list }}{{ $v6 := list }}
{{- range .Values.networkPolicy.blockedForJobs }}
{{- if contains ":" . }}{{ $v6 = append $v6 . }}{{ else }}{{ $v4 = append $v4 . }}{{ end }}
{{- end }}
{{- range .Values.watchNamespaces | default list | uniq }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "wheel-operator.name" $ }}-jobs
  namespace: {{ quote . }}
  labels:
    {{- include "wheel-operator.labels" $ | nindent 4 }}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/managed-by: wheel-operator}
  policyTypes: [Ingress, Egress]
  egress:
    - to:
        - namespaceSelector: {}
        - ipBlock: {cidr: 0.0.0.0/0{{ with $v4 }}, except: {{ toJson . }}{{ end }}}
        - ipBlock: {cidr: "::/0"{{ with $v6 }}, except: {{ toJson . }}{{ end }}}
    # A node-local DNS cache has a link-local address too.
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
{{- end }}
{{- end }}
