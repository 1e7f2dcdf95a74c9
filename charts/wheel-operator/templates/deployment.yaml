{{- /* The defaults are repeated for `helm upgrade --reuse-values` from a release that had no such values. */}}
{{- $lease := merge (dict) (.Values.lease | default dict) (dict "durationSeconds" 12 "renewDeadlineSeconds" 8 "retrySeconds" 2) }}
{{- if le (int $lease.durationSeconds) (int $lease.renewDeadlineSeconds) }}
{{- fail "lease.durationSeconds must be more than lease.renewDeadlineSeconds, so that a leader stands down before another takes over." }}
{{- end }}
{{- if lt (int $lease.renewDeadlineSeconds) (mul 2 $lease.retrySeconds) }}
{{- fail "lease.renewDeadlineSeconds must be at least twice lease.retrySeconds, so that a renewal has time to succeed." }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "wheel-operator.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      {{- include "wheel-operator.operatorSelector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "wheel-operator.labels" . | nindent 8 }}
        app.kubernetes.io/component: operator
        {{- with .Values.podLabels }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      annotations:
        checksum/settings: {{ include "wheel-operator.settings" . | sha256sum }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      serviceAccountName: {{ include "wheel-operator.name" . }}
      enableServiceLinks: false
      securityContext:
        {{- include "wheel-operator.chosenPodSecurity" . | nindent 8 }}
      containers:
        - name: operator
          image: {{ include "wheel-operator.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - run
            - --config=/etc/wheel-operator/settings.yaml
            - --health-port=8081
            - --workers={{ .Values.workers }}
            - --log-level={{ .Values.logLevel }}
            - --log-format={{ .Values.logFormat }}
            - --lease={{ include "wheel-operator.name" . }}
            - --lease-duration={{ $lease.durationSeconds }}
            - --lease-renew-deadline={{ $lease.renewDeadlineSeconds }}
            - --lease-retry={{ $lease.retrySeconds }}
          {{- include "wheel-operator.env" . | nindent 10 }}
          ports:
            - {name: health, containerPort: 8081}
          # Only readiness depends on the API server. A restart would not bring that back.
          startupProbe:
            httpGet: {path: /healthz, port: health}
            periodSeconds: 1
            timeoutSeconds: 5
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /readyz, port: health}
            periodSeconds: 2
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: health}
            timeoutSeconds: 10
            failureThreshold: 6
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            {{- include "wheel-operator.containerSecurity" . | nindent 12 }}
          volumeMounts:
            - {name: settings, mountPath: /etc/wheel-operator, readOnly: true}
            - {name: token, mountPath: /var/run/secrets/wheel-operator, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "wheel-operator.operatorSelector" . | nindent 14 }}
      volumes:
        - name: settings
          configMap:
            name: {{ include "wheel-operator.name" . }}
        - name: token
          projected:
            sources:
              - serviceAccountToken:
                  audience: {{ .Values.tokenAudience | quote }}
                  expirationSeconds: 3600
                  path: token
        - name: tmp
          emptyDir: {}
      {{- include "wheel-operator.scheduling" . | nindent 6 }}
{{- if gt (int .Values.replicas) 1 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "wheel-operator.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "wheel-operator.operatorSelector" . | nindent 6 }}
{{- end }}
