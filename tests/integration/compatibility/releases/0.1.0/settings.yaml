namespace: "wheel-operator"
tokenAudience: "sts.amazonaws.com"
watchNamespaces: ["nightly"]
caBundle: ""
proxy: {"HTTPS_PROXY":"http://proxy.example.com:3128","NO_PROXY":"minio,localhost,127.0.0.1,.svc,.cluster.local","https_proxy":"http://proxy.example.com:3128","no_proxy":"minio,localhost,127.0.0.1,.svc,.cluster.local"}
finishedJobTtl: 1h
agent:
  image: "registry.example.com/wheel-operator:0.1.0"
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
chores:
  nodeSelector: {}
  tolerations: []
gpu:
  deviceMounts: DevicePlugin
  families:
    gfx130X-all:
    - gfx1300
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
