image:
  repository: registry.example.com/wheel-operator
  tag: ''
  digest: ''
  pullPolicy: IfNotPresent
imagePullSecrets: []
crds:
  enabled: true
  keep: true
serviceAccount:
  annotations: {}
tokenAudience: sts.amazonaws.com
gpu:
  resourceName: amd.com/gpu
  deviceMounts: DevicePlugin
  supplementalGroups:
  - 110
  tolerations:
  - key: gpu
    operator: Exists
  families:
    gfx130X-all:
    - gfx1300
  targets:
    gfx1300:
      deviceIds:
      - 74ff
      nodeSelector:
        pool: lab
      resourceName: amd.com/cpx_nps4
      tolerations: []
      supplementalGroups:
      - 993
agent:
  imagePullSecrets:
  - name: pull
  resources:
    requests:
      cpu: 100m
      memory: 128Mi
    limits:
      memory: 2Gi
  extraEnv:
  - name: TZ
    value: UTC
finishedJobTtl: 1h
replicas: 2
watchNamespaces:
- nightly
indexes: {}
caBundle: ''
proxy:
  http: ''
  https: http://proxy.example.com:3128
  noProxy: minio
networkPolicy:
  enabled: true
  metricsFrom: []
  blockedForJobs:
  - 169.254.0.0/16
  - fd00:ec2::/32
monitoring:
  serviceMonitor: true
  alerts: true
  dashboard: true
  labels: {}
workers: 16
logFormat: json
logLevel: info
resources:
  requests:
    cpu: 100m
    memory: 192Mi
  limits:
    memory: 512Mi
podLabels: {}
podAnnotations: {}
extraEnv: []
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ''
gateway:
  enabled: true
  replicas: 1
  bucket: nightly
  region: us-east-1
  endpoint: ''
  publicEndpoint: ''
  prefixes:
  - release
  credentialsSecret: ''
  basicAuthSecret: login
  statusPage: true
  serviceAccount:
    annotations: {}
  service:
    type: ClusterIP
    port: 80
    annotations: {}
  resources:
    requests:
      cpu: 50m
      memory: 96Mi
    limits:
      memory: 512Mi
