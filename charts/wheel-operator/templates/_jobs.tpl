{{/* The `jobs` section of the settings. The two patterns are those of operator/wheel_operator/api/pod_metadata.py. */}}
{{- define "wheel-operator.jobs" -}}
{{- $reserved := `^(([^/]+\.)?(wheel-operator\.dev|batch\.kubernetes\.io)/.*|job-name|controller-uid|app\.kubernetes\.io/(name|instance|component|managed-by)|kueue\.x-k8s\.io/(queue-name|managed))$` }}
{{- $credential := `^(([^/]+\.)?(iam\.amazonaws\.com|azure\.workload\.identity|iam\.gke\.io|gke-gcsfuse|pod-identity\.alibabacloud\.com|vault\.hashicorp\.com|vault\.security\.banzaicloud\.io|openbao\.org|spiffe\.io|dapr\.io)/.*|eks\.amazonaws\.com/(skip-containers|role-arn)|aadpodidbinding)$` }}
{{- $jobs := .Values.jobs | default dict }}
{{- range $field := list "podLabels" "podAnnotations" }}
{{- range $key, $_ := get $jobs $field | default dict }}
{{- if regexMatch $reserved $key }}
{{- fail (printf "jobs.%s: %s is for the operator or Kubernetes to set: remove it" $field $key) }}
{{- else if regexMatch $credential $key }}
{{- fail (printf "jobs.%s: %s could give scripts a credential: remove it, and use a WheelIndex's jobCredentials" $field $key) }}
{{- end }}
{{- end }}
{{- end }}
{{- toJson $jobs }}
{{- end }}
