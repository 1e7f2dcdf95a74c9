apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "wheel-operator.name" . }}
  namespace: {{ .Release.Namespace }}
  labels:
    {{- include "wheel-operator.labels" . | nindent 4 }}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels:
      {{- include "wheel-operator.selector" . | nindent 6 }}
      app.kubernetes.io/component: operator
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
        {{- include "wheel-operator.podSecurity" . | nindent 8 }}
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
          {{- with .Values.extraEnv }}
          env:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          ports:
            - {name: health, containerPort: 8081}
          startupProbe:
            httpGet: {path: /readyz, port: health}
            periodSeconds: 1
            failureThreshold: 120
          readinessProbe:
            httpGet: {path: /readyz, port: health}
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
