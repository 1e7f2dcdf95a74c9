apiVersion: batch/v1
kind: Job
metadata:
  name: demo-023e754c6d-1
  namespace: ci
  labels: {app.kubernetes.io/managed-by: wheel-operator, wheel-operator.dev/build: demo}
  ownerReferences:
  - {apiVersion: wheel-operator.dev/v1beta1, kind: WheelBuild, name: demo, uid: uid-demo, controller: true}
  annotations: {wheel-operator.dev/run-started: '2026-03-10T02:00:00Z', wheel-operator.dev/settings: '33ec2d3627'}
spec:
  completionMode: Indexed
  completions: 1
  parallelism: 1
  backoffLimitPerIndex: 0
  podReplacementPolicy: Failed
  suspend: false
  template:
    metadata:
      labels: {app.kubernetes.io/managed-by: wheel-operator, wheel-operator.dev/build: demo, sidecar.istio.io/inject: 'false'}
      annotations: {eks.amazonaws.com/skip-containers: script, azure.workload.identity/skip-containers: script, wheel-operator.dev/run-url: 's3://wheels/builds/demo-023e754c6d', kubectl.kubernetes.io/default-container: script,
        wheel-operator.dev/gpu-resource: amd.com/gpu, wheel-operator.dev/place: '0 2026-03-10T02:00:00Z',
        cluster-autoscaler.kubernetes.io/safe-to-evict: 'false', karpenter.sh/do-not-disrupt: 'true', linkerd.io/inject: disabled}
    spec:
      restartPolicy: Never
      serviceAccountName: default
      automountServiceAccountToken: false
      enableServiceLinks: false
      schedulingGates:
      - {name: wheel-operator.dev/isolation}
      activeDeadlineSeconds: 13800
      terminationGracePeriodSeconds: 1200
      securityContext:
        seccompProfile: {type: RuntimeDefault}
        fsGroup: 65532
        fsGroupChangePolicy: OnRootMismatch
        supplementalGroups: [110]
      initContainers:
      - name: fetch
        image: agent:1
        imagePullPolicy: IfNotPresent
        command: [wheel-operator, agent, fetch]
        env:
        - {name: WHEEL_OPERATOR_PLAN, value: '{"bucket":{"name":"wheels","region":"us-east-1"},"runFolder":"builds/demo-023e754c6d","python":"3.12","startTimeoutSeconds":1800,"sources":[{"git":{"url":"https://example.com/a.git","secretRef":{"name":"git-login"}}}],"shards":[0],"gpus":2,"gpuTargets":["gfx1151"],"timeoutSeconds":10800}'}
        - name: WHEEL_OPERATOR_POD
          valueFrom:
            fieldRef: {fieldPath: metadata.name}
        - {name: WHEEL_OPERATOR_SCRIPT, value: make}
        resources:
          requests: {cpu: 100m, memory: 128Mi}
          limits: {memory: 2Gi}
        terminationMessagePolicy: FallbackToLogsOnError
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          runAsNonRoot: true
          readOnlyRootFilesystem: true
          runAsUser: 65532
        volumeMounts:
        - {name: fetch-tmp, mountPath: /tmp}
        - {name: bucket-keys, mountPath: /var/run/secrets/wheel-operator/bucket, readOnly: true}
        - {name: workspace, mountPath: /workspace}
        - {name: control, mountPath: /wheel-operator}
        - {name: git-0, mountPath: /var/run/secrets/wheel-operator/git-0, readOnly: true}
      - name: publish
        image: agent:1
        imagePullPolicy: IfNotPresent
        command: [env, --block-signal=TERM, wheel-operator, agent, publish]
        env:
        - {name: WHEEL_OPERATOR_PLAN, value: '{"bucket":{"name":"wheels","region":"us-east-1"},"runFolder":"builds/demo-023e754c6d","wheelsFor":"3.12"}'}
        - name: WHEEL_OPERATOR_POD
          valueFrom:
            fieldRef: {fieldPath: metadata.name}
        resources:
          requests: {cpu: 100m, memory: 128Mi}
          limits: {memory: 2Gi}
        terminationMessagePolicy: FallbackToLogsOnError
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          runAsNonRoot: true
          readOnlyRootFilesystem: true
          runAsUser: 65532
        restartPolicy: Always
        volumeMounts:
        - {name: publish-tmp, mountPath: /tmp}
        - {name: bucket-keys, mountPath: /var/run/secrets/wheel-operator/bucket, readOnly: true}
        - {name: workspace, mountPath: /workspace, readOnly: true}
        - {name: control, mountPath: /wheel-operator}
        - {name: publish-now, mountPath: /var/run/wheel-operator, readOnly: true}
      containers:
      - name: script
        image: builder
        command: [bash, /wheel-operator/run.sh]
        env:
        - {name: SOURCE_DIR, value: /workspace/source}
        - {name: INPUT_DIR, value: /workspace/inputs}
        - {name: WHEEL_DIR, value: /workspace/wheels}
        - {name: REPORT_DIR, value: /workspace/reports}
        - {name: PYTHON_VERSION, value: '3.12'}
        - {name: RELEASE_TYPE, value: dev}
        - {name: ROCM_VERSION, value: 7.12.0.dev0+e1a5d395}
        - {name: VERSION_SUFFIX, value: +rocm7.12.0a0.dev0.e1a5d395}
        - {name: RUN_TIMESTAMP, value: '20260310020000'}
        - {name: AMDGPU_FAMILY, value: gfx1151}
        - {name: AMDGPU_TARGETS, value: gfx1151}
        - {name: GPU_COUNT, value: '2'}
        - {name: SHARD_COUNT, value: '1'}
        resources:
          requests: {ephemeral-storage: 200Gi}
          limits: {amd.com/gpu: '2'}
        securityContext: {allowPrivilegeEscalation: false}
        volumeMounts:
        - {name: workspace, mountPath: /workspace}
        - {name: control, mountPath: /wheel-operator, readOnly: true}
        - {name: shm, mountPath: /dev/shm}
        - {name: cache-0, mountPath: /cache}
      volumes:
      - name: fetch-tmp
        emptyDir: {}
      - name: bucket-keys
        secret:
          secretName: s3-agent
          items:
          - {key: AWS_ACCESS_KEY_ID, path: AWS_ACCESS_KEY_ID}
          - {key: AWS_SECRET_ACCESS_KEY, path: AWS_SECRET_ACCESS_KEY}
      - name: workspace
        emptyDir: {sizeLimit: 200Gi}
      - name: control
        emptyDir: {}
      - name: git-0
        secret: {secretName: git-login}
      - name: publish-tmp
        emptyDir: {}
      - name: publish-now
        downwardAPI:
          items:
          - path: publish-now
            fieldRef: {fieldPath: "metadata.annotations['wheel-operator.dev/publish']"}
      - name: shm
        emptyDir: {medium: Memory, sizeLimit: 64Gi}
      - name: cache-0
        persistentVolumeClaim: {claimName: bazel}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: wheel-operator.dev/gpu-target
                operator: In
                values: [gfx1151]
