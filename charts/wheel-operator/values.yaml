# The operator's image, which Jobs also run as their agent. Build it from images/operator/Containerfile.
image:
  repository: wheel-operator
  # Default: the chart's appVersion.
  tag: ""
  # Takes precedence over the tag.
  digest: ""
  pullPolicy: IfNotPresent

# For the operator and the gateway. Jobs use agent.imagePullSecrets.
imagePullSecrets: []

# A store in the cluster, for trying and for small teams: one replica of SeaweedFS on one volume, with no backup.
storage:
  # Also creates the WheelIndex `dev`, and turns on the gateway with its status page.
  embedded: false
  # The namespaces whose builds may use `dev`. Each must exist, and gets the agent's keys.
  # Default: watchNamespaces, or else `default`.
  namespaces: []
  # The address at which users reach the gateway. Default: that of gateway.ingress or gateway.httpRoute, or else
  # http://localhost:8080, for a port-forward.
  url: ""
  # More of the spec of `dev`, such as retention. This policy lets a cluster without GPUs release.
  index:
    policy: {requireGpuTest: false, requireInstallable: false}
  size: 20Gi
  # Default: the cluster's default class.
  storageClassName: ""
  # A PersistentVolumeClaim to use. Default: a new one, which is kept when the release is uninstalled.
  existingClaim: ""
  image:
    repository: ghcr.io/chrislusf/seaweedfs
    tag: "4.18"
    digest: ""
    pullPolicy: IfNotPresent
  # The user and the volume's group. With null, or with jobs.openShift, the cluster assigns them.
  runAsUser: 1000
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {memory: 1Gi}

crds:
  enabled: true
  # Keep the CRDs, and with them all builds and Promotions, when the release is uninstalled.
  keep: true

serviceAccount:
  # For an ambient identity, such as eks.amazonaws.com/role-arn.
  annotations: {}

# Audience of the service account tokens that are exchanged for a WheelIndex's roleArn.
tokenAudience: sts.amazonaws.com

gpu:
  resourceName: amd.com/gpu
  # DevicePlugin: AMD's device plugin gives a pod /dev/kfd and its share of /dev/dri.
  # HostPath: also mount both from the node. This needs the `privileged` Pod Security level.
  deviceMounts: DevicePlugin
  # The numeric groups that own /dev/kfd and /dev/dri/renderD* on the nodes. Scripts that are not root need them.
  supplementalGroups: []
  # For every GPU pod.
  tolerations: []
  # Hold a pod back while it could take GPUs that one ahead of it waits for. An autoscaler then adds one node at a time.
  keepOrder: true
  # More families, or other targets for a known one:
  #   gfx130X-all: [gfx1300, gfx1301]
  families: {}
  # What differs for the nodes of one target. deviceIds adds to the known ids; the others replace.
  #   gfx942:
  #     deviceIds: ["74ff"]
  #     nodeSelector: {pool: mi300}
  #     resourceName: amd.com/cpx_nps4
  #     tolerations: []
  #     supplementalGroups: [993]
  targets: {}

# The fetch and publish containers of every Job.
agent:
  # These Secrets must exist in each build's namespace.
  imagePullSecrets: []
  resources:
    requests: {cpu: 100m, memory: 128Mi}
    # Git needs this much for a large repository.
    limits: {memory: 2Gi}
  extraEnv: []

# For the pod of every Job.
jobs:
  # These replace the default opt-outs of meshes and of autoscalers' evictions. Keys that ask for a credential are refused.
  podLabels: {}
  podAnnotations: {}
  # For the script's container: RuntimeDefault, Unconfined, or Localhost with a localhostProfile.
  seccompProfile: {type: RuntimeDefault}
  # The agent's user, unless a step sets one for its whole pod, and the group that shares the workspace.
  runAsUser: 65532
  fsGroup: 65532
  # Leave both ids and the default seccomp profile to OpenShift's security context constraints.
  openShift: false

# How long a Job stays for `kubectl logs` once its outcome is in status and its log in the bucket.
finishedJobTtl: 1h

# The PriorityClass of control runs. Default: one of the chart's own, below pods without a class, so that tests come first.
controlPriorityClassName: ""

# One leads, and the others stand by. With more than one there is a PodDisruptionBudget.
replicas: 2
# The leader renews its Lease every retrySeconds. Without a renewal it stands down after renewDeadlineSeconds, and
# another replica takes over after durationSeconds. Raise the first two for an API server that is often slow.
lease:
  durationSeconds: 12
  renewDeadlineSeconds: 8
  retrySeconds: 2

# The namespaces to work in, beside the operator's own. Each must exist, and gets a Role in place of the ClusterRole.
# Default: all.
watchNamespaces: []

# WheelIndexes, as name: spec.
indexes: {}

# The forges that a pipeline's spec.forge may name. The operator sends a forge's credential to this address only.
#   github: {kind: GitHub, url: "https://github.com"}
#   internal: {kind: Gitea, url: "https://git.example.com"}
forges: {}

# Certificates, as PEM, to trust beside the usual ones: for the bucket, Git, forges, downloads and webhooks.
caBundle: ""

# For the operator and for every container of a Job. Scripts see these, so they can hold no password.
proxy:
  http: ""
  https: ""
  # Comma-separated. The API server and cluster-local names are added.
  noProxy: ""

networkPolicy:
  # Closes the operator's pods except for metrics and health. Jobs are covered only in watchNamespaces.
  enabled: false
  # Who may ask for those, as NetworkPolicy peers. Default: anyone.
  metricsFrom: []
  # In each of watchNamespaces, keep Jobs from these ranges, where clouds serve the node's own identity.
  blockedForJobs: [169.254.0.0/16, "fd00:ec2::/32"]

# The first two need the Prometheus operator's CRDs.
monitoring:
  serviceMonitor: false
  alerts: false
  # A ConfigMap for Grafana's sidecar.
  dashboard: false
  # For all three.
  labels: {}

# Resources of each kind that are worked on at once.
workers: 16
# json or text.
logFormat: json
# debug, info, warning or error.
logLevel: info
resources:
  requests: {cpu: 100m, memory: 192Mi}
  limits: {memory: 512Mi}
podLabels: {}
podAnnotations: {}
# For the operator and the gateway, over runAsNonRoot and the RuntimeDefault seccomp profile. By default no id is fixed.
podSecurityContext: {}

# These five apply to the gateway and the store too; nodeSelector and tolerations also to the Jobs that resolve, mirror and adopt.
extraEnv: []
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""

# Serves indexes from a private bucket, for those without a CDN. Its Service has each at /<prefix>/.
# storage.embedded turns it on, and sets the bucket, the endpoint, the keys, the prefixes and `stream`.
gateway:
  enabled: false
  replicas: 1
  bucket: ""
  region: us-east-1
  # Omit it for AWS.
  endpoint: ""
  # The endpoint as installers reach it, if that differs: wheels are redirects to presigned URLs.
  publicEndpoint: ""
  # Send files through the gateway instead, for installers that cannot reach the bucket.
  stream: false
  prefixes: []
  # A Secret with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. Default: the service account's ambient identity.
  credentialsSecret: ""
  # A Secret with `username` and `password`. Default: no login.
  basicAuthSecret: ""
  # Another such Secret, for the status page and the logs. The indexes' users then cannot see those.
  statusAuthSecret: ""
  # The gateway's address, for the commands on the Releases page. Default: storage.url, or else that of each request.
  url: ""
  # Also serve a read-only page of builds, for which the gateway may read them. Default: as storage.embedded.
  statusPage: null
  # Where people reach that page, for the links in commits' statuses, such as https://wheels.example.com/status.
  # Default: below storage.url, or the address of the ingress or the httpRoute.
  statusPageUrl: ""
  # A Secret with a key for each of `forges`: the secret of its webhook to /hooks/<name>. Default: no webhook.
  webhookSecret: ""
  # Also serve the logs and reports below this prefix. With storage.embedded they come with the status page.
  buildsPrefix: ""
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
    host: ""
    # Default: the cluster's default class.
    className: ""
    # The Secret with the host's certificate. Default: plain HTTP.
    tlsSecret: ""
    annotations: {}
  # Needs the Gateway API's CRDs.
  httpRoute:
    enabled: false
    # The Gateways to attach to, such as {name: public, namespace: gateways, sectionName: https}.
    parentRefs: []
    hostnames: []
    annotations: {}
  resources:
    requests: {cpu: 50m, memory: 96Mi}
    limits: {memory: 512Mi}
