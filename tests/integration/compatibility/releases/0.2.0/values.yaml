image:
  repository: registry.example.com/wheel-operator
  tag: ''
  digest: ''
  pullPolicy: IfNotPresent
imagePullSecrets: []
storage:
  embedded: false
  namespaces: []
  url: ''
  index:
    policy:
      requireGpuTest: false
      requireInstallable: false
  size: 20Gi
  storageClassName: ''
  existingClaim: ''
  image:
    repository: ghcr.io/chrislusf/seaweedfs
    tag: '4.18'
    digest: ''
    pullPolicy: IfNotPresent
  runAsUser: 1000
  resources:
    requests:
      cpu: 100m
      memory: 256Mi
    limits:
      memory: 1Gi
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
  keepOrder: true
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
jobs:
  podLabels:
    team: ml
  podAnnotations:
    cost: nightly
  seccompProfile:
    type: RuntimeDefault
  runAsUser: 65532
  fsGroup: 65532
  openShift: false
finishedJobTtl: 1h
controlPriorityClassName: ''
replicas: 2
lease:
  durationSeconds: 12
  renewDeadlineSeconds: 8
  retrySeconds: 2
watchNamespaces:
- nightly
indexes: {}
forges:
  gitea:
    kind: Gitea
    url: https://git.example.com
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
podSecurityContext: {}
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
  stream: false
  prefixes:
  - release
  credentialsSecret: ''
  basicAuthSecret: login
  statusAuthSecret: ''
  url: ''
  statusPage: true
  statusPageUrl: ''
  webhookSecret: ''
  buildsPrefix: ''
  podLabels: {}
  podAnnotations: {}
  serviceAccount:
    annotations: {}
  service:
    type: ClusterIP
    port: 80
    annotations: {}
  ingress:
    enabled: false
    host: ''
    className: ''
    tlsSecret: ''
    annotations: {}
  httpRoute:
    enabled: false
    parentRefs: []
    hostnames: []
    annotations: {}
  resources:
    requests:
      cpu: 50m
      memory: 96Mi
    limits:
      memory: 512Mi
