{{/* What storage.embedded implies. `(.Values.storage)` may be nil: `helm upgrade --reuse-values` adds no new defaults. */}}

{{/* A StatefulSet's name may have 52 characters. */}}
{{- define "wheel-operator.storeName" -}}
{{ include "wheel-operator.name" . | trunc 46 | trimSuffix "-" }}-store
{{- end }}

{{- define "wheel-operator.storeEndpoint" -}}
http://{{ include "wheel-operator.storeName" . }}.{{ .Release.Namespace }}.svc:9000
{{- end }}

{{/* As a JSON list. */}}
{{- define "wheel-operator.buildNamespaces" -}}
{{- $namespaces := .Values.storage.namespaces | default .Values.watchNamespaces | default (list "default") | uniq }}
{{- range $namespaces }}
{{- if and $.Values.watchNamespaces (not (has . (append $.Values.watchNamespaces $.Release.Namespace))) }}
{{- fail (printf "storage.namespaces has %s, where no build would start. Add it to watchNamespaces." .) }}
{{- end }}
{{- end }}
{{- toJson $namespaces }}
{{- end }}

{{/* The gateway's address from outside the cluster, or nothing if it has none. */}}
{{- define "wheel-operator.publicUrl" -}}
{{- $hosts := list }}
{{- if (.Values.gateway.httpRoute).enabled }}
{{- range .Values.gateway.httpRoute.hostnames }}{{ if not (hasPrefix "*" .) }}{{ $hosts = append $hosts . }}{{ end }}{{ end }}
{{- end }}
{{- if .Values.storage.url }}{{ regexReplaceAll "/+$" .Values.storage.url "" }}
{{- else if (.Values.gateway.ingress).enabled }}{{ with .Values.gateway.ingress }}http{{ if .tlsSecret }}s{{ end }}://{{ .host }}{{ end }}
{{- else if $hosts }}https://{{ first $hosts }}
{{- end }}
{{- end }}

{{- define "wheel-operator.userUrl" -}}
{{ include "wheel-operator.publicUrl" . | default "http://localhost:8080" }}
{{- end }}

{{/* The status page's address, or nothing if it has none. */}}
{{- define "wheel-operator.statusPageUrl" -}}
{{- $gateway := include "wheel-operator.gateway" . | fromJson }}
{{- if $gateway.statusPageUrl }}{{ $gateway.statusPageUrl }}
{{- else if and $gateway.enabled $gateway.statusPage (or (include "wheel-operator.publicUrl" .) (.Values.storage).embedded) }}
{{- include "wheel-operator.userUrl" . }}/status
{{- end }}
{{- end }}

{{/* The spec of the WheelIndex `dev`, as JSON. */}}
{{- define "wheel-operator.embeddedIndex" -}}
{{- $store := include "wheel-operator.storeName" . }}
{{- $url := include "wheel-operator.userUrl" . }}
{{- $gateway := include "wheel-operator.gateway" . | fromJson }}
{{- $spec := dict "bucket" "wheels" "endpoint" (include "wheel-operator.storeEndpoint" .) "buildsPrefix" "builds" }}
{{- $_ := set $spec "namespaces" (include "wheel-operator.buildNamespaces" . | fromJsonArray) }}
{{- $_ := set $spec "credentials" (dict "secretRef" (dict "name" (print $store "-operator"))) }}
{{- range $prefix := list "staging" "release" }}
{{- $channel := dict "prefix" $prefix "url" (printf "%s/%s" $url $prefix) }}
{{- if not (include "wheel-operator.publicUrl" $) }}
{{- $service := printf "%s-gateway.%s.svc:%d" (include "wheel-operator.name" $) $.Release.Namespace (int $gateway.service.port) }}
{{- $_ := set $channel "probeUrl" (printf "http://%s/%s" $service $prefix) }}
{{- end }}
{{- $_ := set $spec $prefix $channel }}
{{- end }}
{{- $given := deepCopy (.Values.storage.index | default dict) }}
{{- range keys $spec | sortAlpha }}
{{- if hasKey $given . }}
{{- fail (printf "storage.index.%s is set by the chart. Remove it; storage.namespaces and storage.url change the namespaces and the URLs." .) }}
{{- end }}
{{- end }}
{{- $_ := set $spec "jobCredentials" (dict "secretRef" (dict "name" (print $store "-agent"))) }}
{{- if $gateway.buildsPrefix }}{{ $_ := set $spec "buildsUrl" (print $url "/builds") }}{{ end }}
{{- mergeOverwrite $given $spec | toJson }}
{{- end }}

{{/* The gateway's values, as JSON, with what storage.embedded sets. */}}
{{- define "wheel-operator.gateway" -}}
{{- $gateway := deepCopy .Values.gateway }}
{{- $isEmbedded := (.Values.storage).embedded | default false }}
{{- if not (kindIs "bool" $gateway.statusPage) }}{{ $_ := set $gateway "statusPage" $isEmbedded }}{{ end }}
{{- if $isEmbedded }}
{{- range list "bucket" "endpoint" "publicEndpoint" "credentialsSecret" }}
{{- if get $gateway . }}
{{- fail (printf "With storage.embedded the gateway serves the embedded store. Remove gateway.%s." .) }}
{{- end }}
{{- end }}
{{- $prefixes := list "staging" "release" (dig "verified" "prefix" "" (.Values.storage.index | default dict)) }}
{{- $_ := set $gateway "prefixes" (concat $prefixes ($gateway.prefixes | default list) | compact | uniq) }}
{{- $_ := mergeOverwrite $gateway (dict "enabled" true "stream" true "bucket" "wheels" "endpoint" (include "wheel-operator.storeEndpoint" .)) }}
{{- if $gateway.statusPage }}{{ $_ := set $gateway "buildsPrefix" "builds" }}{{ end }}
{{- $_ := set $gateway "url" ($gateway.url | default .Values.storage.url) }}
{{- /* Key by key, so that the kubelet waits while the Secret is still empty. */}}
{{- $env := list }}
{{- range list "AWS_ACCESS_KEY_ID" "AWS_SECRET_ACCESS_KEY" }}
{{- $source := dict "secretKeyRef" (dict "name" (print (include "wheel-operator.storeName" $) "-gateway") "key" .) }}
{{- $env = append $env (dict "name" . "valueFrom" $source) }}
{{- end }}
{{- $_ := set $gateway "env" $env }}
{{- end }}
{{- if and $gateway.webhookSecret (not (and $gateway.enabled .Values.forges)) }}
{{- fail "gateway.webhookSecret needs a gateway and a forge. Set gateway.enabled or storage.embedded, and forges." }}
{{- end }}
{{- if and $gateway.stream $gateway.publicEndpoint }}
{{- fail "With gateway.stream no installer goes to the bucket. Remove gateway.publicEndpoint." }}
{{- end }}
{{- if and $gateway.statusAuthSecret (not (or $gateway.statusPage $gateway.buildsPrefix)) }}
{{- fail "gateway.statusAuthSecret would guard nothing. Set gateway.statusPage, or use gateway.basicAuthSecret for the indexes." }}
{{- end }}
{{- toJson $gateway }}
{{- end }}
