apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "wheel-operator.name" . }}
  namespace: {{ .Release.Namespace }}
  labels:
    {{- include "wheel-operator.labels" . | nindent 4 }}
data:
  settings.yaml: |
    {{- include "wheel-operator.settings" . | nindent 4 }}
