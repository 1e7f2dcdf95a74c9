{{- define "wheel-operator.storeMetadata" -}}
name: {{ include "wheel-operator.storeName" . }}
namespace: {{ quote .Release.Namespace }}
labels:
  {{- include "wheel-operator.labels" . | nindent 2 }}
{{- end }}

{{- define "wheel-operator.storeSelector" -}}
{{ include "wheel-operator.selector" . }}
app.kubernetes.io/component: store
{{- end }}

{{- if (.Values.storage).embedded }}
{{- $name := include "wheel-operator.storeName" . }}
{{- $storage := .Values.storage }}
{{- if not $storage.existingClaim }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "wheel-operator.storeMetadata" . | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
spec:
  accessModes: [ReadWriteOnce]
  {{- with $storage.storageClassName }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: {storage: {{ quote $storage.size }}}
{{- end }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "wheel-operator.storeMetadata" . | nindent 2 }}
spec:
  selector:
    {{- include "wheel-operator.storeSelector" . | nindent 4 }}
  ports:
    - {name: s3, port: 9000, targetPort: s3}
---
# Unlike a Deployment, this starts no pod on the volume while the last one is still ending.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "wheel-operator.storeMetadata" . | nindent 2 }}
spec:
  replicas: 1
  serviceName: {{ $name }}
  # Lets an upgrade replace a pod that never became ready.
  podManagementPolicy: Parallel
  selector:
    matchLabels:
      {{- include "wheel-operator.storeSelector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "wheel-operator.labels" . | nindent 8 }}
        app.kubernetes.io/component: store
    spec:
      serviceAccountName: {{ $name }}
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        {{- include "wheel-operator.podSecurity" . | nindent 8 }}
        {{- with and (not (.Values.jobs).openShift) $storage.runAsUser }}
        runAsUser: {{ int . }}
        runAsGroup: {{ int . }}
        fsGroup: {{ int . }}
        {{- end }}
        fsGroupChangePolicy: OnRootMismatch
      initContainers:
        - name: keys
          image: {{ include "wheel-operator.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [store, prepare, --keys=/data/keys.json]
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            requests: {cpu: 50m, memory: 96Mi}
            limits: {memory: 256Mi}
          securityContext:
            {{- include "wheel-operator.containerSecurity" . | nindent 12 }}
          volumeMounts:
            - {name: data, mountPath: /data}
      containers:
        - name: front
          image: {{ include "wheel-operator.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - store
            - serve
            - --keys=/data/keys.json
            - --upstream=http://127.0.0.1:8333
            - --port=9000
            {{- range $namespace, $users := include "wheel-operator.keyHolders" . | fromJson }}
            {{- range $users }}
            - --secret={{ . }}={{ $namespace }}/{{ $name }}-{{ . }}
            {{- end }}
            {{- end }}
          {{- with include "wheel-operator.env" . }}
          {{- . | nindent 10 }}
          {{- end }}
          ports:
            - {name: s3, containerPort: 9000}
          readinessProbe:
            httpGet: {path: /readyz, port: s3}
            periodSeconds: 2
            timeoutSeconds: 10
          livenessProbe:
            httpGet: {path: /healthz, port: s3}
            timeoutSeconds: 10
            failureThreshold: 6
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            requests: {cpu: 50m, memory: 96Mi}
            limits: {memory: 512Mi}
          securityContext:
            {{- include "wheel-operator.containerSecurity" . | nindent 12 }}
          volumeMounts:
            - {name: data, mountPath: /data, readOnly: true}
            - {name: front-tmp, mountPath: /tmp}
        - name: seaweedfs
          {{- with $storage.image }}
          image: {{ ternary (print .repository ":" .tag) (print .repository "@" .digest) (empty .digest) | quote }}
          imagePullPolicy: {{ .pullPolicy }}
          {{- end }}
          command: [/usr/bin/weed]
          args:
            - -logtostderr=true
            - server
            - -dir=/data
            # Most of its ports ask for no login, so all stay on loopback. Only `front` is open.
            - -ip=127.0.0.1
            - -ip.bind=127.0.0.1
            - -master.peers=none
            - -master.telemetry=false
            # Its volumes are files that grow as they fill, so the disk is the only limit.
            - -master.volumeSizeLimitMB=1024
            - -volume.max=100000
            # Leaves room for the names, without which it would not start again.
            - -volume.minFreeSpace=256MiB
            - -volume.preStopSeconds=0
            - -s3
            - -s3.config=/data/keys.json
            - -s3.concurrentUploadLimitMB=96
            - -s3.iam=false
            - -s3.port=8333
            - -s3.port.iceberg=0
          env:
            # The image's filer.toml says the same. The names of all files are kept there.
            - {name: WEED_LEVELDB2_ENABLED, value: "true"}
            - {name: WEED_LEVELDB2_DIR, value: /data/filerldb2}
            - {name: WEED_MASTER_VOLUME_GROWTH_COPY_1, value: "1"}
            # A soft limit. Without one, the garbage of copying a large wheel outgrows the container's.
            - {name: GOMEMLIMIT, value: 512MiB}
          terminationMessagePolicy: FallbackToLogsOnError
          resources: {{ toJson ($storage.resources | default dict) }}
          securityContext:
            {{- include "wheel-operator.containerSecurity" . | nindent 12 }}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: seaweedfs-tmp, mountPath: /tmp}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: {{ $storage.existingClaim | default $name | quote }}}
        - {name: front-tmp, emptyDir: {}}
        - {name: seaweedfs-tmp, emptyDir: {}}
      {{- include "wheel-operator.scheduling" . | nindent 6 }}
{{- end }}
