apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "wheel-operator.metadata" . | nindent 2 }}
data:
  settings.yaml: |
    {{- include "wheel-operator.settings" . | nindent 4 }}
