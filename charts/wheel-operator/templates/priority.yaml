{{- if not .Values.controlPriorityClassName }}
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: {{ include "wheel-operator.controlPriorityClass" . }}
  labels: {{- include "wheel-operator.labels" . | nindent 4 }}
description: Control runs of wheel-operator. They wait behind tests, and give up their GPUs to them.
# Cluster Autoscaler adds no node for a pod below -10.
value: -5
preemptionPolicy: Never
{{- end }}
