namespace: "wheel-operator"
tokenAudience: "sts.amazonaws.com"
watchNamespaces: ["nightly"]
caBundle: ""
proxy: {"HTTPS_PROXY":"http://proxy.example.com:3128","NO_PROXY":"minio,localhost,127.0.0.1,.svc,.cluster.local","https_proxy":"http://proxy.example.com:3128","no_proxy":"minio,localhost,127.0.0.1,.svc,.cluster.local"}
forges: {"gitea":{"kind":"Gitea","url":"https://git.example.com"}}
statusPageUrl: ""
finishedJobTtl: 1h
controlPriorityClass: "wheel-operator-wheel-operator-control"
agent:
  image: "registry.example.com/wheel-operator:0.2.0"
  imagePullPolicy: IfNotPresent
  extraEnv:
  - name: TZ
    value: UTC
  imagePullSecrets:
  - name: pull
  resources:
    limits:
      memory: 2Gi
    requests:
      cpu: 100m
      memory: 128Mi
jobs: {"fsGroup":65532,"openShift":false,"podAnnotations":{"cost":"nightly"},"podLabels":{"team":"ml"},"runAsUser":65532,"seccompProfile":{"type":"RuntimeDefault"}}
chores:
  nodeSelector: {}
  tolerations: []
gpu:
  deviceMounts: DevicePlugin
  families:
    gfx130X-all:
    - gfx1300
  keepOrder: true
  resourceName: amd.com/gpu
  supplementalGroups:
  - 110
  targets:
    gfx1300:
      deviceIds:
      - 74ff
      nodeSelector:
        pool: lab
      resourceName: amd.com/cpx_nps4
      supplementalGroups:
      - 993
      tolerations: []
  tolerations:
  - key: gpu
    operator: Exists
