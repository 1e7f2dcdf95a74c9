{{- $gateway := include "wheel-operator.gateway" . | fromJson }}
{{- $service := printf "%s-gateway" (include "wheel-operator.name" .) }}
{{- range list "ingress" "httpRoute" }}
{{- if and (dig . "enabled" false $gateway) (not $gateway.enabled) }}
{{- fail (printf "gateway.%s leads to no gateway. Set gateway.enabled or storage.embedded too." .) }}
{{- end }}
{{- end }}

{{- if ($gateway.ingress).enabled }}
{{- with $gateway.ingress }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "wheel-operator.gatewayMetadata" $ | nindent 2 }}
  {{- with .annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- if .tlsSecret }}
  tls:
    - {hosts: [{{ quote .host }}], secretName: {{ quote .tlsSecret }}}
  {{- end }}
  rules:
    - host: {{ quote .host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ $service }}, port: {name: http}}
{{- end }}
{{- end }}

{{- if ($gateway.httpRoute).enabled }}
{{- with $gateway.httpRoute }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  {{- include "wheel-operator.gatewayMetadata" $ | nindent 2 }}
  {{- with .annotations }}
  annotations: {{ toJson . }}
  {{- end }}
# The API's defaults are written out, or Argo CD would see them as drift.
spec:
  parentRefs:
    {{- range .parentRefs }}
    - {{ merge (deepCopy .) (dict "group" "gateway.networking.k8s.io" "kind" "Gateway") | toJson }}
    {{- end }}
  {{- with .hostnames }}
  hostnames: {{ toJson . }}
  {{- end }}
  rules:
    - matches:
        - path: {type: PathPrefix, value: /}
      backendRefs:
        - {group: "", kind: Service, name: {{ $service }}, port: {{ int $gateway.service.port }}, weight: 1}
      {{- if $gateway.stream }}
      # No limit. Envoy's default would cut a large wheel off after 15 seconds.
      timeouts: {request: 0s}
      {{- end }}
{{- end }}
{{- end }}
