{{- define "wheel-operator.monitoringMetadata" -}}
{{ include "wheel-operator.metadata" . }}
  {{- with .Values.monitoring.labels }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
{{- end }}

{{- if .Values.monitoring.serviceMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "wheel-operator.monitoringMetadata" . | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "wheel-operator.operatorSelector" . | nindent 6 }}
  endpoints:
    - {port: metrics}
{{- end }}
{{- if .Values.monitoring.alerts }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "wheel-operator.monitoringMetadata" . | nindent 2 }}
spec:
  {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "wheel-operator.monitoringMetadata" . | replace "\nnamespace:" "-dashboard\nnamespace:" | nindent 2 }}
    grafana_dashboard: "1"
data:
  wheel-operator.json: {{ .Files.Get "files/dashboard.json" | quote }}
{{- end }}
