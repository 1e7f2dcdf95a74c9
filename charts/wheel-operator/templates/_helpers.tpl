{{- define "wheel-operator.name" -}}
{{- ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) (contains .Chart.Name .Release.Name) | trunc 50 | trimSuffix "-" }}
{{- end }}

{{- define "wheel-operator.selector" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end }}

{{- define "wheel-operator.labels" -}}
{{ include "wheel-operator.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" }}
{{- end }}

{{- define "wheel-operator.image" -}}
{{- with .Values.image }}
{{- if .digest }}{{ .repository }}@{{ .digest }}
{{- else }}{{ .repository }}:{{ kindIs "float64" .tag | ternary (int64 .tag) .tag | default $.Chart.AppVersion }}
{{- end }}
{{- end }}
{{- end }}

{{- define "wheel-operator.podSecurity" -}}
runAsNonRoot: true
seccompProfile: {type: RuntimeDefault}
{{- end }}

{{- define "wheel-operator.containerSecurity" -}}
allowPrivilegeEscalation: false
readOnlyRootFilesystem: true
capabilities: {drop: [ALL]}
{{- end }}

{{- define "wheel-operator.scheduling" -}}
{{- range $field := list "imagePullSecrets" "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
{{- with index $.Values $field }}
{{ $field }}: {{ toJson . }}
{{- end }}
{{- end }}
{{- end }}

{{- define "wheel-operator.crdMetadata" -}}
labels:
  {{- include "wheel-operator.labels" . | nindent 2 }}
{{- if .Values.crds.keep }}
annotations:
  helm.sh/resource-policy: keep
  argocd.argoproj.io/sync-options: Prune=false,Delete=false
{{- end }}
{{- end }}

{{/* These two continue a CEL list in the CRDs. */}}
{{- define "wheel-operator.addedFamilies" -}}
{{- range $family, $_ := .Values.gpu.families }}, '{{ lower $family }}'{{ end }}
{{- end }}

{{- define "wheel-operator.addedTargets" -}}
{{- $targets := keys .Values.gpu.targets }}
{{- range .Values.gpu.families }}{{ $targets = concat $targets . }}{{ end }}
{{- range $targets | uniq | sortAlpha }}, '{{ lower . }}'{{ end }}
{{- end }}

{{- define "wheel-operator.settings" -}}
namespace: {{ .Release.Namespace | quote }}
tokenAudience: {{ .Values.tokenAudience | quote }}
finishedJobTtl: {{ .Values.finishedJobTtl }}
agent:
  image: {{ include "wheel-operator.image" . | quote }}
  imagePullPolicy: {{ .Values.image.pullPolicy }}
  {{- toYaml .Values.agent | nindent 2 }}
gpu:
  {{- toYaml .Values.gpu | nindent 2 }}
{{- end }}
