commands:
  wheel-operator:
  - --version
  wheel-operator run:
  - --config
  - --agent-image
  - --namespace
  - --workers
  - --resync
  - --watch-timeout
  - --lease
  - --health-port
  - --health-host
  - --log-level
  - --log-format
  wheel-operator gateway:
  - --bucket
  - --region
  - --endpoint
  - --public-endpoint
  - --prefix
  - --username-file
  - --password-file
  - --status-page
  - --namespace
  - --host
  - --port
  wheel-operator agent: []
  wheel-operator agent adopt: []
  wheel-operator agent fetch: []
  wheel-operator agent mirror: []
  wheel-operator agent publish: []
  wheel-operator agent resolve: []
  kubectl wheel:
  - --version
  kubectl wheel status:
  - --run
  - -A
  - --all-namespaces
  - -l
  - --selector
  - -o
  - --output
  - -n
  - --namespace
  - --context
  - --kubeconfig
  kubectl wheel why:
  - --run
  - -A
  - --all-namespaces
  - -l
  - --selector
  - -o
  - --output
  - -n
  - --namespace
  - --context
  - --kubeconfig
  kubectl wheel watch:
  - --run
  - --timeout
  - -o
  - --output
  - -n
  - --namespace
  - --context
  - --kubeconfig
  kubectl wheel logs:
  - -f
  - --follow
  - --shard
  - --attempt
  - --tail
  - -c
  - --container
  - --stored
  - -n
  - --namespace
  - --context
  - --kubeconfig
  kubectl wheel run:
  - -w
  - --watch
  - --timeout
  - -n
  - --namespace
  - --context
  - --kubeconfig
  kubectl wheel retry:
  - --run
  - -w
  - --watch
  - --timeout
  - -l
  - --selector
  - -n
  - --namespace
  - --context
  - --kubeconfig
  kubectl wheel cancel:
  - --run
  - -l
  - --selector
  - -n
  - --namespace
  - --context
  - --kubeconfig
  kubectl wheel approve:
  - --run
  - -l
  - --selector
  - -n
  - --namespace
  - --context
  - --kubeconfig
  kubectl wheel yank:
  - --reason
  - --undo
  - -l
  - --selector
  - -n
  - --namespace
  - --context
  - --kubeconfig
  kubectl wheel doctor:
  - -o
  - --output
  - -n
  - --namespace
  - --context
  - --kubeconfig
reasons:
- AgentFailed
- AllSkipped
- ArtifactChanged
- AuditFailed
- AuthenticationRequired
- Available
- AwaitingApproval
- BucketRefused
- BucketUnavailable
- BuildFailed
- BuildMismatch
- BuildNotFound
- BuildsFailed
- Cancelled
- CasesFailed
- ChecksumMismatch
- ConditionalWritesIgnored
- ConfigMissing
- Conflict
- CredentialInjected
- CredentialsMissing
- DryRun
- Evicted
- GpuAccessDenied
- GpuCheckFailed
- GpuTestRequired
- ImagePullFailed
- ImageUnusable
- IndexNotFound
- IndexNotReady
- InstallFailed
- InternalError
- InvalidArchive
- InvalidSpec
- InvalidWheel
- JobLost
- NameTaken
- NamespaceNotAllowed
- NeedFailed
- NeedsCycle
- NoHardware
- NoMatchingWheel
- NoRequiredTest
- NoWheels
- NodeLost
- NodeRefused
- NotInstallable
- NotServed
- OutOfMemory
- PackageMissing
- PagesNotMapped
- Passed
- PodLost
- PodRefused
- PolicyUnavailable
- ProjectNotAllowed
- Promoted
- Publishing
- QueueTimedOut
- Queued
- QuotaExceeded
- RefNotFound
- ReportUnreadable
- RequestRefused
- Running
- Scheduled
- ScriptFailed
- SecretNotAllowed
- SetExpired
- SigningFailed
- SourceRefused
- SourceUnreachable
- Staging
- StartTimedOut
- Starting
- Succeeded
- Suspended
- TargetNotTested
- TestMissing
- TestsFailed
- TimedOut
- Unchanged
- UnknownProjectsAnswered
- UnknownProjectsForbidden
- Unreachable
- Unschedulable
- UpToDate
- Uploading
- WaitingForBuild
- WaitingForTests
- WheelReplaced
- WorkspaceFull
- Yanked
metrics:
- wheel_operator_gpu_seconds
- wheel_operator_index_ready
- wheel_operator_last_promotion_timestamp_seconds
- wheel_operator_leader
- wheel_operator_outcomes
- wheel_operator_pass_errors
- wheel_operator_queue_wait_seconds
- wheel_operator_s3_errors
- wheel_operator_step_duration_seconds
- wheel_operator_watch_events
- wheel_operator_webhook_failures
- wheel_operator_work_queue_depth
chart:
  NetworkPolicy/wheel-operator/wheel-operator: {}
  NetworkPolicy/nightly/wheel-operator-jobs: {}
  PodDisruptionBudget/wheel-operator/wheel-operator: {}
  ServiceAccount/wheel-operator/wheel-operator-gateway: {}
  ServiceAccount/wheel-operator/wheel-operator: {}
  ConfigMap/wheel-operator/wheel-operator-dashboard: {}
  ConfigMap/wheel-operator/wheel-operator: {}
  CustomResourceDefinition/promotions.wheel-operator.dev: {}
  CustomResourceDefinition/wheelbuilds.wheel-operator.dev: {}
  CustomResourceDefinition/wheelindexes.wheel-operator.dev: {}
  CustomResourceDefinition/wheelpipelines.wheel-operator.dev: {}
  CustomResourceDefinition/wheeltests.wheel-operator.dev: {}
  ClusterRole/wheel-operator: {}
  ClusterRole/wheel-operator-index-viewer: {}
  ClusterRole/wheel-operator-viewer: {}
  ClusterRole/wheel-operator-builder: {}
  ClusterRole/wheel-operator-releaser: {}
  ClusterRoleBinding/wheel-operator:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: wheel-operator
  Role/nightly/wheel-operator-gateway: {}
  Role/wheel-operator/wheel-operator-lease: {}
  Role/nightly/wheel-operator: {}
  Role/wheel-operator/wheel-operator: {}
  RoleBinding/nightly/wheel-operator-gateway:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: wheel-operator-gateway
  RoleBinding/wheel-operator/wheel-operator-lease:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: wheel-operator-lease
  RoleBinding/nightly/wheel-operator:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: wheel-operator
  RoleBinding/wheel-operator/wheel-operator:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: wheel-operator
  Service/wheel-operator/wheel-operator-gateway: {}
  Service/wheel-operator/wheel-operator: {}
  Deployment/wheel-operator/wheel-operator:
    matchLabels:
      app.kubernetes.io/name: wheel-operator
      app.kubernetes.io/instance: wheel-operator
      app.kubernetes.io/component: operator
  Deployment/wheel-operator/wheel-operator-gateway:
    matchLabels:
      app.kubernetes.io/name: wheel-operator
      app.kubernetes.io/instance: wheel-operator
      app.kubernetes.io/component: gateway
  PrometheusRule/wheel-operator/wheel-operator: {}
  ServiceMonitor/wheel-operator/wheel-operator: {}
  ValidatingAdmissionPolicy/wheel-operator-releasers: {}
  ValidatingAdmissionPolicyBinding/wheel-operator-releasers: {}
  Pod/wheel-operator/wheel-operator-test: {}
