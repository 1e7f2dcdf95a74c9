# Specs that set every field. Their digests are frozen with them, so a field that is read differently shows.
values:
  image: {repository: registry.example.com/wheel-operator}
  watchNamespaces: [nightly]
  gpu:
    supplementalGroups: [110]
    keepOrder: true
    tolerations: [{key: gpu, operator: Exists}]
    families: {gfx130X-all: [gfx1300]}
    targets:
      gfx1300:
        deviceIds: ["74ff"]
        nodeSelector: {pool: lab}
        resourceName: amd.com/cpx_nps4
        tolerations: []
        supplementalGroups: [993]
  agent:
    imagePullSecrets: [{name: pull}]
    extraEnv: [{name: TZ, value: UTC}]
  jobs: {podLabels: {team: ml}, podAnnotations: {cost: nightly}}
  forges: {gitea: {kind: Gitea, url: "https://git.example.com"}}
  proxy: {https: "http://proxy.example.com:3128", noProxy: minio}
  networkPolicy: {enabled: true}
  monitoring: {serviceMonitor: true, alerts: true, dashboard: true}
  gateway: {enabled: true, bucket: nightly, prefixes: [release], statusPage: true, basicAuthSecret: login}

step: &step
  image: registry.example.com/tools:1
  script: |
    echo "größe $(date) $$"
    make
  env:
    - {name: PLAIN, value: "$(NOT_EXPANDED)"}
    - {name: SECRET, valueFrom: {secretKeyRef: {name: token, key: token, optional: true}}}
    - {name: CONFIG, valueFrom: {configMapKeyRef: {name: options, key: flags}}}
  gpus: 2
  resources: {requests: {cpu: 2, memory: 4Gi}, limits: {memory: 8Gi}}
  shmSize: 1Gi
  workspaceSize: 20Gi
  caches: [{claimName: bazel, mountPath: /cache, rocmLimit: 60Gi}]
  timeout: 90m
  queueTimeout: 12H
  startTimeout: 1h30m
  retries: 1
  nodeSelector: {pool: mi300}
  tolerations: [{key: spot, operator: Equal, value: "yes", effect: NoExecute, tolerationSeconds: 60}]
  runAsUser: 1000
  imagePullSecrets: [{name: registry}]
  priorityClassName: system-cluster-critical

build:
  releaseType: Nightly
  amdgpuFamily: GFX94X-DCGPU
  pythonVersion: cp313t
  rocm: {version: 7.12.0A20260310, tarballIndexUrl: "https://rocm.example.com/tarball/"}
  sources:
    - path: ./demo/
      git:
        url: https://git.example.com/demo.git
        ref: v1
        secretRef: {name: git}
        submodules: true
        fullHistory: true
        lfs: true
    - path: xla
      archive:
        url: https://downloads.example.com/xla.tar.gz
        sha256: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  needs: [{build: base, promote: false}]
  imports:
    - {requirement: jaxlib==0.10.2, indexUrl: "https://mirror.example.com/simple/", promote: true}
    - {requirement: jax, findLinks: "https://downloads.example.com/jax/"}
    - url: https://downloads.example.com/x-1.0-py3-none-any.whl
      sha256: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
      upstream: {requiresPython: ">=3.11", yanked: "", uploadTime: "2020-05-06T07:08:09+02:00"}
  build: {<<: *step, queueName: builds}
  sdists: [demo-meta]
  ttlAfterFinished: 168h
  audit: warn
  packages: [demo*]
  requiredTests: [extra]
  publish: staging

test:
  <<: *step
  gpuTarget: GFX942
  shardBy: duration
  control: true
  requirements: [pytest>=8]
  extraIndexUrls: ["https://mirror.example.com/simple"]
  sources: [{git: {url: "https://git.example.com/tests.git"}}]

pipeline:
  schedule: "0 2 * * *"
  timeZone: America/Toronto
  suspend: true
  matrix:
    amdgpuFamily: [gfx94X-dcgpu]
    pythonVersion: ["3.12", "3.13"]
    rocmVersion: [7.12.0]
    ref: [main]
    exclude: [{pythonVersion: "3.13"}]
  builds:
    - name: tool
      oncePer: [amdgpuFamily, rocmVersion, ref]
      template: &template
        index: nightly
        sources: [{git: {url: "https://git.example.com/demo.git"}}]
        build: {image: builder, script: make}
    - name: app
      template: {<<: *template, needs: [{build: tool}], publish: None}
  concurrencyPolicy: Allow
  maxParallel: 4
  skipIfUnchanged: true
  historyLimit: 3

# Its Secret is missing, so it never polls.
checks:
  forge: {name: gitea, repository: ml/demo, secretRef: {name: absent}}
  triggers:
    interval: 5m
    push: {branches: [refs/heads/main]}
    pullRequests:
      branches: [main]
      forks: approved
      maxRuns: 3
      maxParallel: 2
      historyLimit: 5
      caches: readOnly
      priorityClassName: low
      queueName: checks
  builds:
    - name: app
      template:
        index: nightly
        amdgpuFamily: gfx94X-dcgpu
        pythonVersion: "3.12"
        rocm: {version: 7.15.0, indexUrl: "https://rocm.example.com/simple/", extras: [libraries, devel]}
        sources: [{git: {url: "https://git.example.com/ml/demo.git"}}]
        build: {image: builder, script: make}

final:
  allowedSources: [{url: "https://git.example.com/*"}, {url: "https://git.example.com/other.git", refs: [v*]}]
  promoteFrom: [{index: nightly, after: 1s}]
  maxMissingCases: 10%
  waivers:
    - test: smoke
      cases: [tests/test_fft.py::test_odd, "linalg::*"]
      families: [gfx94X-dcgpu]
      pythonVersions: ["3.12"]
      pipelines: [nightly]
      reason: known
      owner: fft
      expires: "2999-01-01T00:00:00Z"
