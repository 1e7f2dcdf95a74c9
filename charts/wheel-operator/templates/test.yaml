apiVersion: v1
kind: Pod
metadata:
  name: {{ include "wheel-operator.name" . }}-test
  namespace: {{ quote .Release.Namespace }}
  labels:
    {{- include "wheel-operator.labels" . | nindent 4 }}
    app.kubernetes.io/component: test
    # A mesh's proxy would keep this pod from ending.
    sidecar.istio.io/inject: "false"
  annotations:
    linkerd.io/inject: disabled
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  restartPolicy: Never
  automountServiceAccountToken: false
  securityContext:
    {{- include "wheel-operator.chosenPodSecurity" . | nindent 4 }}
  containers:
    - name: test
      image: {{ include "wheel-operator.image" . | quote }}
      imagePullPolicy: {{ .Values.image.pullPolicy }}
      command: [python3, -c]
      # The Service picks a replica at random, so ask until the leader answers.
      args:
        - |
          import sys, time, urllib.request
          url = "http://{{ include "wheel-operator.name" . }}:8081"
          for _ in range(120):
              try:
                  metrics = urllib.request.urlopen(f"{url}/metrics", timeout=5).read().decode()
              except OSError:
                  metrics = ""
              if "wheel_operator_leader 1" in metrics:
                  unready = [line for line in metrics.splitlines() if "index_ready{" in line and line.endswith(" 0.0")]
                  sys.exit(f"These WheelIndexes are not Ready: {unready}" if unready else 0)
              time.sleep(0.5)
          sys.exit("No replica of the operator is leading.")
      resources:
        requests: {cpu: 50m, memory: 32Mi}
        limits: {cpu: 500m, memory: 128Mi}
      securityContext:
        {{- include "wheel-operator.containerSecurity" . | nindent 8 }}
  {{- include "wheel-operator.scheduling" . | nindent 2 }}
