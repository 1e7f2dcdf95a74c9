{{- define "wheel-operator.gatewayMetadata" -}}
name: {{ include "wheel-operator.name" . }}-gateway
namespace: {{ quote .Release.Namespace }}
labels:
  {{- include "wheel-operator.labels" . | nindent 2 }}
{{- end }}

{{- $gateway := include "wheel-operator.gateway" . | fromJson }}
{{- if $gateway.enabled }}
{{- $name := printf "%s-gateway" (include "wheel-operator.name" .) }}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "wheel-operator.gatewayMetadata" . | nindent 2 }}
  {{- with $gateway.serviceAccount.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
{{- $usesCluster := or $gateway.statusPage (not (empty $gateway.webhookSecret)) }}
automountServiceAccountToken: {{ $usesCluster }}
{{- if $usesCluster }}
{{- range $namespace := .Values.watchNamespaces | default list | uniq | default (list "") }}
{{- $kind := ternary "ClusterRole" "Role" (empty $namespace) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ $name }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    {{- include "wheel-operator.labels" $ | nindent 4 }}
rules:
  {{- if $gateway.statusPage }}
  - apiGroups: [wheel-operator.dev]
    resources: [wheelbuilds, wheeltests, promotions, wheelpipelines]
    verbs: [get, list]
  {{- end }}
  {{- if $gateway.webhookSecret }}
  # An admission policy lets it change one annotation and nothing else.
  - apiGroups: [wheel-operator.dev]
    resources: [wheelpipelines]
    verbs: [list, patch]
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  name: {{ $name }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    {{- include "wheel-operator.labels" $ | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ $name }}, namespace: {{ quote $.Release.Namespace }}}
{{- end }}
{{- end }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "wheel-operator.gatewayMetadata" . | nindent 2 }}
  {{- with $gateway.service.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  type: {{ $gateway.service.type }}
  selector:
    {{- include "wheel-operator.selector" . | nindent 4 }}
    app.kubernetes.io/component: gateway
  ports:
    - {name: http, port: {{ $gateway.service.port }}, targetPort: http}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "wheel-operator.gatewayMetadata" . | nindent 2 }}
spec:
  replicas: {{ $gateway.replicas }}
  selector:
    matchLabels:
      {{- include "wheel-operator.selector" . | nindent 6 }}
      app.kubernetes.io/component: gateway
  template:
    metadata:
      labels:
        {{- include "wheel-operator.labels" . | nindent 8 }}
        app.kubernetes.io/component: gateway
        {{- with $gateway.podLabels }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      {{- with $gateway.podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      serviceAccountName: {{ $name }}
      enableServiceLinks: false
      securityContext:
        {{- include "wheel-operator.chosenPodSecurity" . | nindent 8 }}
      containers:
        - name: gateway
          image: {{ include "wheel-operator.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - gateway
            - {{ printf "--bucket=%s" $gateway.bucket | quote }}
            - {{ printf "--region=%s" $gateway.region | quote }}
            {{- with $gateway.endpoint }}
            - {{ printf "--endpoint=%s" . | quote }}
            {{- end }}
            {{- with $gateway.publicEndpoint }}
            - {{ printf "--public-endpoint=%s" . | quote }}
            {{- end }}
            {{- if $gateway.credentialsSecret }}
            - --keys-folder=/etc/wheel-operator/keys
            {{- end }}
            {{- if $gateway.stream }}
            - --stream
            {{- end }}
            {{- with $gateway.buildsPrefix }}
            - {{ printf "--builds-prefix=%s" . | quote }}
            {{- end }}
            {{- range $gateway.prefixes }}
            - {{ printf "--prefix=%s" . | quote }}
            {{- end }}
            {{- if $gateway.basicAuthSecret }}
            - --username-file=/etc/wheel-operator/login/username
            - --password-file=/etc/wheel-operator/login/password
            {{- end }}
            {{- if $gateway.statusAuthSecret }}
            - --status-username-file=/etc/wheel-operator/status-login/username
            - --status-password-file=/etc/wheel-operator/status-login/password
            {{- end }}
            {{- with $gateway.url }}
            - {{ printf "--url=%s" . | quote }}
            {{- end }}
            {{- if $gateway.statusPage }}
            - --status-page
            {{- end }}
            {{- if $gateway.webhookSecret }}
            - --webhook-secrets=/etc/wheel-operator/webhooks
            {{- end }}
            {{- if $usesCluster }}
            {{- range .Values.watchNamespaces }}
            - {{ printf "--namespace=%s" . | quote }}
            {{- end }}
            {{- end }}
          {{- with concat (include "wheel-operator.env" . | fromYaml | dig "env" list) ($gateway.env | default list) }}
          env: {{ toJson . }}
          {{- end }}
          {{- with $gateway.credentialsSecret }}
          {{- /* For any other AWS settings in it. The keys are read from files, which follow a rotation. */}}
          envFrom:
            - secretRef: {name: {{ quote . }}}
          {{- end }}
          ports:
            - {name: http, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 10
            failureThreshold: 6
          resources: {{ toJson $gateway.resources }}
          securityContext:
            {{- include "wheel-operator.containerSecurity" . | nindent 12 }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- if $gateway.basicAuthSecret }}
            - {name: login, mountPath: /etc/wheel-operator/login, readOnly: true}
            {{- end }}
            {{- if $gateway.statusAuthSecret }}
            - {name: status-login, mountPath: /etc/wheel-operator/status-login, readOnly: true}
            {{- end }}
            {{- if $gateway.credentialsSecret }}
            - {name: keys, mountPath: /etc/wheel-operator/keys, readOnly: true}
            {{- end }}
            {{- if $gateway.webhookSecret }}
            - {name: webhooks, mountPath: /etc/wheel-operator/webhooks, readOnly: true}
            {{- end }}
      volumes:
        # caBundle is joined with the system's authorities in a temporary file.
        - {name: tmp, emptyDir: {}}
        {{- with $gateway.basicAuthSecret }}
        - name: login
          secret: {secretName: {{ quote . }}}
        {{- end }}
        {{- with $gateway.statusAuthSecret }}
        - name: status-login
          secret: {secretName: {{ quote . }}}
        {{- end }}
        {{- with $gateway.credentialsSecret }}
        - name: keys
          secret: {secretName: {{ quote . }}}
        {{- end }}
        {{- with $gateway.webhookSecret }}
        - name: webhooks
          secret: {secretName: {{ quote . }}}
        {{- end }}
      {{- include "wheel-operator.scheduling" . | nindent 6 }}
{{- end }}
