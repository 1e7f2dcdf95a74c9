{{- define "wheel-operator.name" -}}
{{- ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) (contains .Chart.Name .Release.Name) | trunc 50 | trimSuffix "-" }}
{{- end }}

{{- define "wheel-operator.selector" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ quote .Release.Name }}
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

{{/* For the pods that have no volume to own, and so need no fixed user. */}}
{{- define "wheel-operator.chosenPodSecurity" -}}
{{- mergeOverwrite (include "wheel-operator.podSecurity" . | fromYaml) (.Values.podSecurityContext | default dict) | toYaml }}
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

{{/* As a JSON object. Programs disagree about the letter case of these variables. */}}
{{- define "wheel-operator.proxy" -}}
{{- $variables := dict }}
{{- with .Values.proxy }}
{{- if or .http .https }}
{{- $direct := list .noProxy "localhost,127.0.0.1,.svc,.cluster.local" | compact | join "," }}
{{- range $name, $value := dict "http_proxy" .http "https_proxy" .https "no_proxy" $direct }}
{{- if $value }}{{ $_ := set (set $variables $name $value) (upper $name) $value }}{{ end }}
{{- end }}
{{- end }}
{{- end }}
{{- toJson $variables }}
{{- end }}

{{- define "wheel-operator.env" -}}
{{- $env := list }}
{{- range $name, $value := include "wheel-operator.proxy" . | fromJson }}
{{- $apiServer := ternary ",$(KUBERNETES_SERVICE_HOST)" "" (eq (lower $name) "no_proxy") }}
{{- $env = append $env (dict "name" $name "value" (print $value $apiServer)) }}
{{- end }}
{{- with .Values.caBundle }}{{ $env = append $env (dict "name" "WHEEL_OPERATOR_CA_BUNDLE" "value" .) }}{{ end }}
{{- with concat $env (.Values.extraEnv | default list) -}}
env: {{ toJson . }}
{{- end }}
{{- end }}

{{- define "wheel-operator.operatorSelector" -}}
{{ include "wheel-operator.selector" . }}
app.kubernetes.io/component: operator
{{- end }}

{{- define "wheel-operator.metadata" -}}
name: {{ include "wheel-operator.name" . }}
namespace: {{ quote .Release.Namespace }}
labels:
  {{- include "wheel-operator.labels" . | nindent 2 }}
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
{{- $targets := keys (.Values.gpu.targets | default dict) }}
{{- range .Values.gpu.families }}{{ $targets = concat $targets . }}{{ end }}
{{- range $targets | uniq | sortAlpha }}, '{{ lower . }}'{{ end }}
{{- end }}

{{- define "wheel-operator.controlPriorityClass" -}}
{{- .Values.controlPriorityClassName | default (printf "%s-%s-control" .Release.Namespace (include "wheel-operator.name" .)) }}
{{- end }}

{{- define "wheel-operator.settings" -}}
namespace: {{ .Release.Namespace | quote }}
tokenAudience: {{ .Values.tokenAudience | quote }}
watchNamespaces: {{ .Values.watchNamespaces | default list | toJson }}
caBundle: {{ .Values.caBundle | default "" | toJson }}
proxy: {{ include "wheel-operator.proxy" . }}
forges: {{ .Values.forges | default dict | toJson }}
statusPageUrl: {{ include "wheel-operator.statusPageUrl" . | quote }}
finishedJobTtl: {{ .Values.finishedJobTtl }}
controlPriorityClass: {{ include "wheel-operator.controlPriorityClass" . | quote }}
agent:
  image: {{ include "wheel-operator.image" . | quote }}
  imagePullPolicy: {{ .Values.image.pullPolicy }}
  {{- toYaml .Values.agent | nindent 2 }}
jobs: {{ include "wheel-operator.jobs" . }}
chores:
  nodeSelector: {{ .Values.nodeSelector | default dict | toJson }}
  tolerations: {{ .Values.tolerations | default list | toJson }}
gpu:
  {{- toYaml .Values.gpu | nindent 2 }}
{{- end }}
