frozenAt: '2026-12-25T10:13:49Z'
items:
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelIndex
  metadata:
    creationTimestamp: '2026-12-25T10:13:26Z'
    generation: 2
    name: nightly
    uid: 6f0d43c6-4aed-4e4c-ae6a-3b05a955e143
  spec:
    bucket: nightly
    buildsPrefix: builds
    credentials:
      secretRef:
        name: s3
    endpoint: http://minio.invalid
    jobCredentials:
      secretRef:
        name: s3-agent
      serviceAccountName: default
    layout: PerFamily
    mirror:
      indexUrl: https://mirror.example.com/simple
      pythonVersions:
      - '3.12'
      requirements:
      - dep
    namespaces:
    - nightly
    policy:
      mode: Gated
      requireApproval: false
      requireGpuTest: true
      requireInstallable: true
      requiredTargets:
      - gfx942
      untestedFamilies:
      - gfx110X-all
      waivers:
      - case: fft::odd
        expires: '2999-01-01T00:00:00Z'
        owner: fft
        reason: known
        test: smoke
    projects:
    - demo*
    region: us-east-1
    release:
      prefix: release
      url: http://minio.invalid/nightly/release
    retention:
      buildDays: 14
      dryRun: false
      releaseKeepLast: 1
    staging:
      prefix: staging
      url: http://minio.invalid/nightly/staging
    verified:
      prefix: verified
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:27Z'
      message: The bucket nightly was reached and honours conditional writes.
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:27Z'
      message: The public URLs serve what was written.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Served
    - lastTransitionTime: '2026-12-25T10:13:27Z'
      message: 'The last pass deleted released sets: 1 (expired-2e5bf7a96f); staged sets: 0; run folders: 0; unfinished uploads: 0.'
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Pruned
    - lastTransitionTime: '2026-12-25T10:13:28Z'
      message: Every released file of the index's projects has its hash.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Adopted
    - lastTransitionTime: '2026-12-25T10:13:28Z'
      message: 'Wheels mirrored: 1.'
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Mirrored
    lastUpkeep: '2026-12-25T10:13:36Z'
    mirror:
      manifest:
        key: builds/mirror-nightly-8c593365f8/mirror-nightly-8c593365f8-abcde/manifest.json
        sha256: 868c8c92ef34047f02cb73d6042580364c8cf1132459ca5d6f7275684fff78de
      refreshAt: '2026-12-26T10:13:28Z'
      request: 6cfe36228e2bc790c75fddb2ad8994651db96d6ec7e151f43bb668c25763988a
    observedGeneration: 2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelIndex
  metadata:
    creationTimestamp: '2026-12-25T10:13:42Z'
    generation: 1
    name: prerelease
    uid: ca7646b9-b0b3-4d2b-8354-ffc6e3a1d28f
  spec:
    bucket: nightly
    buildsPrefix: builds
    buildsUrl: https://logs.example.com
    credentials:
      secretRef:
        name: s3
    endpoint: http://minio.invalid
    jobCredentials:
      roleArn: arn:aws:iam::123456789012:role/agent
      serviceAccountName: agent
    layout: Flat
    namespaces:
    - nightly
    policy:
      mode: Gated
      requireApproval: true
      requireGpuTest: true
      requireInstallable: true
      requiredTests:
      - smoke
    projects:
    - '*'
    provenance:
      signingKeyRef:
        name: signing-key
    region: us-east-1
    release:
      prefix: release-flat
      url: http://minio.invalid/nightly/release-flat
    staging:
      prefix: staging-flat
      url: http://minio.invalid/nightly/staging-flat
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:42Z'
      message: The bucket nightly was reached and honours conditional writes.
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:43Z'
      message: The public URLs serve what was written.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Served
    - lastTransitionTime: '2026-12-25T10:13:43Z'
      message: The index has no spec.retention, so nothing is deleted.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Pruned
    - lastTransitionTime: '2026-12-25T10:13:43Z'
      message: Every released file of the index's projects has its hash.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Adopted
    - lastTransitionTime: '2026-12-25T10:13:43Z'
      message: The index has no spec.mirror.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Mirrored
    lastUpkeep: '2026-12-25T10:13:43Z'
    observedGeneration: 1
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelPipeline
  metadata:
    annotations:
      wheel-operator.dev/run: second
    creationTimestamp: '2026-12-25T10:13:46Z'
    generation: 1
    name: nightly
    namespace: nightly
    uid: 20b5f143-02bf-4293-88e4-637073a0c416
  spec:
    builds:
    - name: tool
      oncePer:
      - amdgpuFamily
      - rocmVersion
      - ref
      template:
        audit: Fail
        build:
          gpus: 0
          image: builder
          queueTimeout: 6h
          resources: {}
          retries: 2
          script: make
          startTimeout: 30m
          timeout: 3h
        index: nightly
        releaseType: dev
        sources:
        - git:
            fullHistory: false
            ref: HEAD
            submodules: false
            url: https://git.example.com/demo.git
    - name: app
      template:
        audit: Fail
        build:
          gpus: 0
          image: builder
          queueTimeout: 6h
          resources: {}
          retries: 2
          script: make
          startTimeout: 30m
          timeout: 3h
        index: nightly
        needs:
        - build: tool
          promote: true
        publish: None
        releaseType: dev
        sources:
        - git:
            fullHistory: false
            ref: HEAD
            submodules: false
            url: https://git.example.com/demo.git
    concurrencyPolicy: Allow
    historyLimit: 3
    matrix:
      amdgpuFamily:
      - gfx94X-dcgpu
      exclude:
      - pythonVersion: '3.13'
      pythonVersion:
      - '3.12'
      - '3.13'
      ref:
      - main
      rocmVersion:
      - 7.12.0
    maxParallel: 4
    schedule: 0 2 * * *
    skipIfUnchanged: true
    suspend: true
    timeZone: America/Toronto
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:46Z'
      message: No run starts on schedule.
      observedGeneration: 1
      reason: Suspended
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:47Z'
      message: 'Run nightly-1-7941: 2 of 2 builds succeeded.'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: LastRunSucceeded
    observedGeneration: 1
    observedRun: second
    runNumber: 2
    runs:
    - chore:
        job: nightly-2-7941-resolve
        startedAt: '2026-12-25T10:13:48Z'
      message: Job nightly-2-7941-resolve is at work.
      name: nightly-2-7941
      phase: Resolving
      reason: Running
      specDigest: 6443e178fdb54666f2fb35ce5fd0510b5ce80f7055b6dadcf7052adf772edfb9
      startedAt: '2026-12-25T10:13:48Z'
    - cells:
      - amdgpuFamily: gfx94X-dcgpu
        build: nightly-1-7941-tool-gfx94x-dcgpu-d9708a
        entry: tool
        phase: Succeeded
        reason: Succeeded
        ref: main
        rocmVersion: 7.12.0
      - amdgpuFamily: gfx94X-dcgpu
        build: nightly-1-7941-app-gfx94x-dcgpu-py312-ea3763
        entry: app
        phase: Succeeded
        pythonVersion: '3.12'
        reason: Succeeded
        ref: main
        rocmVersion: 7.12.0
      finishedAt: '2026-12-25T10:13:47Z'
      inputsDigest: cec55b67e5f10f6088f0416155194720c46b218bbf09a24ae7cb59abb7305f71
      message: 2 of 2 builds succeeded.
      name: nightly-1-7941
      phase: Succeeded
      reason: Succeeded
      specDigest: 6443e178fdb54666f2fb35ce5fd0510b5ce80f7055b6dadcf7052adf772edfb9
      startedAt: '2026-12-25T10:13:46Z'
    succeededInputs:
    - cec55b67e5f10f6088f0416155194720c46b218bbf09a24ae7cb59abb7305f71
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:44Z'
    generation: 1
    name: awaiting
    namespace: nightly
    uid: 807cb642-39e3-46a5-a14d-bd9badad6117
  spec:
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    gpuTargets:
    - gfx942
    index: prerelease
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:44Z'
      job: awaiting-6bb2e9b19d-1
      logUrl: https://logs.example.com/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:44Z'
    checks:
    - message: Run awaiting-6bb2e9b19d has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: None of its targets is required.
      name: TargetsTested
      passed: true
    - message: WheelTest awaiting-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: Every other check passed, and the WheelIndex requires approval.
      name: Approved
      passed: false
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:44Z'
      message: 'Promotion awaiting-6bb2e9b19d: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:44Z'
      message: 'Promotion awaiting-6bb2e9b19d: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T10:13:44Z'
      message: 'Promotion awaiting-6bb2e9b19d: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Finished
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/log.txt
    manifest:
      key: builds/awaiting-6bb2e9b19d/set-c6ccd477a55576fa.json
      sha256: c6ccd477a55576fac6ed2035320d633a5e64534e569ac64c90d1b5dedbb12e55
    observedGeneration: 1
    phase: Promoting
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:44Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/log.txt
      manifest:
        key: builds/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/manifest.json
        sha256: a2259786593a81d27e8f534f808da32cbb57dc080d06b2c6ddd1732115f47306
      message: The script succeeded.
      pod: awaiting-6bb2e9b19d-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:44Z'
      shard: 0
    promotion: awaiting-6bb2e9b19d
    run: awaiting-6bb2e9b19d
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-25T10:13:44Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - name: awaiting-smoke
      phase: Passed
      required: true
    wheels:
    - filename: demo_awaiting-1.0-py3-none-any.whl
      key: builds/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl
      name: demo-awaiting
      origin: Built
      sha256: 6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215
      size: 1075
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:31Z'
    generation: 1
    name: base
    namespace: nightly
    uid: 3931bfa6-d5ad-44f0-bf7d-f0701edc9800
  spec:
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: None
    pythonVersion: '3.12'
    releaseType: dev
    tests: []
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:31Z'
      job: base-58364e3061-1
      logUrl: s3://nightly/builds/base-58364e3061/base-58364e3061-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:31Z'
    checks:
    - message: Run base-58364e3061 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:31Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:31Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: cb079e7ce1239e8916cccef1712612032f5dd81fac6dded675a1034b64036f4f
    logUrl: s3://nightly/builds/base-58364e3061/base-58364e3061-1-0-abcde/log.txt
    manifest:
      key: builds/base-58364e3061/set-1cdcfd06c705e67b.json
      sha256: 1cdcfd06c705e67b87b2cda2dc0d01f19a9170504e0bc908a5187bbf983e2f93
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:31Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/base-58364e3061/base-58364e3061-1-0-abcde/log.txt
      manifest:
        key: builds/base-58364e3061/base-58364e3061-1-0-abcde/manifest.json
        sha256: 83652d62cf469de7c071976856477801a44ad9ac7ebdb39a1c224c2fc77b8c6b
      message: The script succeeded.
      pod: base-58364e3061-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:31Z'
      shard: 0
    run: base-58364e3061
    runNumber: 1
    standing: Passed
    startedAt: '2026-12-25T10:13:31Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    wheels:
    - filename: demo_base-1.0-py3-none-any.whl
      key: builds/base-58364e3061/base-58364e3061-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl
      name: demo-base
      origin: Built
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
      size: 1035
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:38Z'
    generation: 1
    name: blocked
    namespace: nightly
    uid: dd369a1e-e2c1-47d4-a422-37da2f551c85
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:38Z'
      job: blocked-c4b61e1847-1
      logUrl: s3://nightly/builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:38Z'
    checks:
    - message: Run blocked-c4b61e1847 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: WheelTest blocked-smoke is Failed (ScriptFailed).
      name: TestsPassed
      passed: false
    - message: The WheelIndex requires a pass on gfx942, and there is none.
      name: TargetsTested
      passed: false
    - message: No required test has passed on a GPU.
      name: GpuTested
      passed: false
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:38Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:39Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T10:13:39Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/log.txt
    manifest:
      key: builds/blocked-c4b61e1847/set-8619b1e23f011190.json
      sha256: 8619b1e23f0111903ae6c78f1804bf9b8c89ace2cd22d6b5ecd69c86e0568848
    observedGeneration: 1
    phase: Blocked
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:38Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/log.txt
      manifest:
        key: builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/manifest.json
        sha256: 3e46ab8df74166cf221265e42916af86476fafab405371e3f1e9e028900a9092
      message: The script succeeded.
      pod: blocked-c4b61e1847-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:38Z'
      shard: 0
    run: blocked-c4b61e1847
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Failed
    startedAt: '2026-12-25T10:13:38Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Failed
    tests:
    - hasFailed: true
      name: blocked-smoke
      phase: Failed
      required: true
    wheels:
    - filename: demo_blocked-1.0-py3-none-any.whl
      key: builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl
      name: demo-blocked
      origin: Built
      sha256: ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17
      size: 1066
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:48Z'
    generation: 1
    name: building
    namespace: nightly
    uid: 85425b34-c0eb-4f62-81f1-47e6cd277fd4
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - job: building-b69cde8ef4-1
      number: 1
      shards:
      - 0
      startedAt: '2026-12-25T10:13:48Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:48Z'
      message: Pod building-b69cde8ef4-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:48Z'
      message: Pod building-b69cde8ef4-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T10:13:48Z'
      message: Pod building-b69cde8ef4-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-25T13:14:48Z'
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    observedGeneration: 1
    phase: Building
    run: building-b69cde8ef4
    runNumber: 1
    startedAt: '2026-12-25T10:13:48Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:48Z'
    generation: 1
    name: built
    namespace: nightly
    uid: 68d38138-5d29-4ad1-a8ea-dc0e43223139
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - job: built-35a51848cf-1
      number: 1
      shards:
      - 0
      startedAt: '2026-12-25T10:13:48Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:48Z'
      message: Pod built-35a51848cf-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:48Z'
      message: Pod built-35a51848cf-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T10:13:48Z'
      message: Pod built-35a51848cf-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-25T13:14:48Z'
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    observedGeneration: 1
    phase: Building
    run: built-35a51848cf
    runNumber: 1
    startedAt: '2026-12-25T10:13:48Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:40Z'
    generation: 1
    name: cancelled
    namespace: nightly
    uid: 4e6490f4-2dda-40dd-af01-4162c6f76c19
  spec:
    amdgpuFamily: gfx130X-all
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: true
    index: nightly
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:40Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:40Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T10:13:40Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'True'
      type: Finished
    inputsDigest: a412f3efbef56c5297e68ce0e0e65a2068ab36dd78d1f3485d3b97521396834f
    observedGeneration: 1
    phase: Cancelled
    run: cancelled-109d72ba7f
    runNumber: 1
    startedAt: '2026-12-25T10:13:40Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:37Z'
    generation: 1
    name: conflict
    namespace: nightly
    uid: c7f62f78-ed17-45ba-8aad-5a7a76d6d1bb
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:37Z'
      job: conflict-078bf7142d-1
      logUrl: s3://nightly/builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:37Z'
    checks:
    - message: Run conflict-078bf7142d has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest conflict-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:37Z'
      message: 'Promotion conflict-078bf7142d: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:38Z'
      message: 'Promotion conflict-078bf7142d: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T10:13:38Z'
      message: 'Promotion conflict-078bf7142d: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/log.txt
    manifest:
      key: builds/conflict-078bf7142d/set-4993570f06b8f4ac.json
      sha256: 4993570f06b8f4ac85cfce722c85328577f037b34a5e9dffe550eacf023deafe
    observedGeneration: 1
    phase: Blocked
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:37Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/log.txt
      manifest:
        key: builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/manifest.json
        sha256: db842248a50cf3f3638cfeef2766626f6ce0b6d210c2f826c1d11f6598496f3b
      message: The script succeeded.
      pod: conflict-078bf7142d-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:37Z'
      shard: 0
    promotion: conflict-078bf7142d
    run: conflict-078bf7142d
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T10:13:37Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - name: conflict-smoke
      phase: Passed
      required: true
    wheels:
    - filename: demo-1.0-py3-none-any.whl
      key: builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194
      size: 997
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:30Z'
    generation: 1
    name: expired
    namespace: nightly
    uid: 68cd03a2-b91b-4a31-a0a0-7ac7d0210a66
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:30Z'
      job: expired-2e5bf7a96f-1
      logUrl: s3://nightly/builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:30Z'
    checks:
    - message: Run expired-2e5bf7a96f has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest expired-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:31Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:31Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/log.txt
    manifest:
      key: builds/expired-2e5bf7a96f/set-3e4f1ce16d84e85c.json
      sha256: 3e4f1ce16d84e85cee4e3583b0512f8ed37cd0048473ded3a9f8c68a4f928b4a
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:30Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/log.txt
      manifest:
        key: builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/manifest.json
        sha256: 2790fb09317cc69957911fd3e505f4a90800575b2fe03320662acd5bb15cf9ed
      message: The script succeeded.
      pod: expired-2e5bf7a96f-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:30Z'
      shard: 0
    promotion: expired-2e5bf7a96f
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: expired-2e5bf7a96f
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T10:13:30Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - name: expired-smoke
      phase: Passed
      required: true
    wheels:
    - filename: demo-2.0-py3-none-any.whl
      key: builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f
      size: 984
      version: '2.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:40Z'
    generation: 1
    name: failed
    namespace: nightly
    uid: b045655b-cd25-470f-a0a7-942a333e0f21
  spec:
    amdgpuFamily: GFX94X-DCGPU
    audit: warn
    build:
      caches:
      - claimName: bazel
        mountPath: /cache
      env:
      - name: PLAIN
        value: $(NOT_EXPANDED)
      - name: SECRET
        valueFrom:
          secretKeyRef:
            key: token
            name: token
            optional: true
      - name: CONFIG
        valueFrom:
          configMapKeyRef:
            key: flags
            name: options
            optional: false
      gpus: 2
      image: registry.example.com/tools:1
      imagePullSecrets:
      - name: registry
      nodeSelector:
        pool: mi300
      priorityClassName: system-cluster-critical
      queueName: builds
      queueTimeout: 12H
      resources:
        limits:
          memory: 8Gi
        requests:
          cpu: 2
          memory: 4Gi
      retries: 1
      runAsUser: 1000
      script: |
        echo "größe $(date) $$"
        make
      shmSize: 1Gi
      startTimeout: 1h30m
      timeout: 90m
      tolerations:
      - effect: NoExecute
        key: spot
        operator: Equal
        tolerationSeconds: 60
        value: 'yes'
      workspaceSize: 20Gi
    cancel: false
    imports:
    - indexUrl: https://mirror.example.com/simple/
      promote: true
      requirement: jaxlib==0.10.2
    - findLinks: https://downloads.example.com/jax/
      promote: false
      requirement: jax
    - promote: false
      sha256: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
      url: https://downloads.example.com/x-1.0-py3-none-any.whl
    index: nightly
    needs:
    - build: base
      promote: false
    packages:
    - demo*
    publish: staging
    pythonVersion: cp313t
    releaseType: Nightly
    requiredTests:
    - extra
    rocm:
      tarballIndexUrl: https://rocm.example.com/tarball/
      version: 7.12.0A20260310
    sources:
    - git:
        fullHistory: true
        ref: v1
        secretRef:
          name: git
        submodules: true
        url: https://git.example.com/demo.git
      path: ./demo/
    - archive:
        sha256: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
        url: https://downloads.example.com/xla.tar.gz
      path: xla
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:40Z'
      job: failed-a74554068b-1
      logUrl: s3://nightly/builds/failed-a74554068b/failed-a74554068b-1-0-abcde/log.txt
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: ScriptFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:40Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:40Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:40Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T10:13:40Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Finished
    inputsDigest: ff6d57fef230f237b8078372aa6b4dd28201ac04cb64e1550f4bd4156c3ce0c0
    logTail: |-
      first line
      last line
    logUrl: s3://nightly/builds/failed-a74554068b/failed-a74554068b-1-0-abcde/log.txt
    needed:
      key: builds/failed-a74554068b/needs-50961d19af17be4a.json
      sha256: 50961d19af17be4aff3df29fc287f5870795165b5bd19dbcc7cbc56ec5d2433d
    needs:
    - build: base
      run: base-58364e3061
      tests: Passed
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-25T10:13:40Z'
      hardware:
        gpuTarget: gfx942
        gpus: 2
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/failed-a74554068b/failed-a74554068b-1-0-abcde/log.txt
      manifest:
        key: builds/failed-a74554068b/failed-a74554068b-1-0-abcde/manifest.json
        sha256: ca3c041d06096bcfca5934b0d2e0a0fbe2f03f4230ab7d81365023aabb71414a
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      pod: failed-a74554068b-1-0-abcde
      reason: ScriptFailed
      result: Failed
      scheduledAt: '2026-12-25T10:13:40Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: demo
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: xla
    run: failed-a74554068b
    runNumber: 1
    startedAt: '2026-12-25T10:13:40Z'
    stepDigest: 862d5848331e093791bb4fc1f9e4eac1856b2c4df0c02559523048cce8b256c7
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:28Z'
    generation: 1
    name: held
    namespace: nightly
    uid: 7d8c72a7-e467-4ba1-a7bd-cb6d9aada6a3
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:29Z'
      job: held-a5ce82d359-1
      logUrl: s3://nightly/builds/held-a5ce82d359/held-a5ce82d359-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:28Z'
    checks:
    - message: Run held-a5ce82d359 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest held-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:30Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:30Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/held-a5ce82d359/held-a5ce82d359-1-0-abcde/log.txt
    manifest:
      key: builds/held-a5ce82d359/set-7a37e3142d2b342d.json
      sha256: 7a37e3142d2b342d67d8e2b1d081421d0891e98187730227b7cbb8d38a7e88a1
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:29Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/held-a5ce82d359/held-a5ce82d359-1-0-abcde/log.txt
      manifest:
        key: builds/held-a5ce82d359/held-a5ce82d359-1-0-abcde/manifest.json
        sha256: 44f002463911b6bc3923493bcace5b8af5fb040d42f0fc684aa33f516bdc5979
      message: The script succeeded.
      pod: held-a5ce82d359-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:29Z'
      shard: 0
    promotion: held-a5ce82d359
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: held-a5ce82d359
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T10:13:28Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - name: held-smoke
      phase: Passed
      required: true
    wheels:
    - filename: demo-1.0-py3-none-any.whl
      key: builds/held-a5ce82d359/held-a5ce82d359-1-0-abcde/wheels/demo-1.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13
      size: 987
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:31Z'
    generation: 1
    name: latest
    namespace: nightly
    uid: 329e7318-5b2c-429a-a2b7-c3848d62868e
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    needs:
    - build: base
      promote: true
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:31Z'
      job: latest-d4d946bf4b-1
      logUrl: s3://nightly/builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:31Z'
    checks:
    - message: Run latest-d4d946bf4b has 2 wheels.
      name: Built
      passed: true
    - message: The needed builds passed their own tests.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 0 required tests passed on these wheels. fft::odd of smoke is waived by fft until 2999-01-01T00:00:00Z (known).
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest latest-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:33Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:33Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: 46e5b85000026a6fadb0ce848311e7e63460a87614794f151717c475f090633a
    logUrl: s3://nightly/builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/log.txt
    manifest:
      key: builds/latest-d4d946bf4b/set-95dd6649b9a796aa.json
      sha256: 95dd6649b9a796aada0193aa9ae7835941e8b1d562d6cc4ef175d75086a32e8a
    needed:
      key: builds/latest-d4d946bf4b/needs-4026bea291fdd67c.json
      sha256: 4026bea291fdd67c71370f5ef07ba84b6991ea5dc25f520fd3c7829e894b13c9
    needs:
    - build: base
      run: base-58364e3061
      tests: Passed
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:31Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/log.txt
      manifest:
        key: builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/manifest.json
        sha256: 9ae25d355a56a17c16bff031353ca1b28ceedbef7caa84ce4be6e9554949d7d4
      message: The script succeeded.
      pod: latest-d4d946bf4b-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:31Z'
      shard: 0
    promotion: latest-d4d946bf4b
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: latest-d4d946bf4b
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T10:13:31Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - hasFailed: true
      name: latest-smoke
      phase: Failed
      required: true
    wheels:
    - filename: demo-3.0+rocm7-py3-none-any.whl
      key: builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl
      name: demo
      origin: Built
      sha256: fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3
      size: 1070
      version: 3.0+rocm7
    - filename: demo_base-1.0-py3-none-any.whl
      key: builds/latest-d4d946bf4b/shared-0b4a9fc8/wheels/demo_base-1.0-py3-none-any.whl
      name: demo-base
      origin: Needed
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
      size: 1035
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:42Z'
    generation: 1
    name: matrix
    namespace: nightly
    uid: 7702dfe8-266e-42ff-a4a3-1e8eddf6545e
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: None
    pythonVersion: '3.12'
    releaseType: dev
    requiredTests:
    - extra
    tests:
    - caches:
      - claimName: bazel
        mountPath: /cache
      env:
      - name: PLAIN
        value: $(NOT_EXPANDED)
      - name: SECRET
        valueFrom:
          secretKeyRef:
            key: token
            name: token
            optional: true
      - name: CONFIG
        valueFrom:
          configMapKeyRef:
            key: flags
            name: options
            optional: false
      extraIndexUrls:
      - https://mirror.example.com/simple
      families:
      - gfx94X-dcgpu
      gpuTarget: GFX942
      gpus: 2
      image: registry.example.com/tools:1
      imagePullSecrets:
      - name: registry
      matrix:
        gpuTarget:
        - gfx942
        gpus:
        - 1
        image:
        - tester
      name: cell
      nodeSelector:
        pool: mi300
      priorityClassName: system-cluster-critical
      queueTimeout: 12H
      required: false
      requirements:
      - pytest>=8
      resources:
        limits:
          memory: 8Gi
        requests:
          cpu: 2
          memory: 4Gi
      retries: 1
      runAsUser: 1000
      script: |
        echo "größe $(date) $$"
        make
      shards: 1
      shmSize: 1Gi
      sources:
      - git:
          fullHistory: false
          ref: HEAD
          submodules: false
          url: https://git.example.com/tests.git
      startTimeout: 1h30m
      timeout: 90m
      tolerations:
      - effect: NoExecute
        key: spot
        operator: Equal
        tolerationSeconds: 60
        value: 'yes'
      workspaceSize: 20Gi
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:42Z'
      job: matrix-9df57d33f2-1
      logUrl: s3://nightly/builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:42Z'
    checks:
    - message: Run matrix-9df57d33f2 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:42Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:42Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/log.txt
    manifest:
      key: builds/matrix-9df57d33f2/set-18f75efb353e0a7f.json
      sha256: 18f75efb353e0a7f966b7142f8973503f6c22b6a566756ca19833169e443db37
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:42Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/manifest.json
        sha256: 2f51a76a966026aec329dd05fb67bec131353ce338de4bca58b7589721e3f92b
      message: The script succeeded.
      pod: matrix-9df57d33f2-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:42Z'
      shard: 0
    run: matrix-9df57d33f2
    runNumber: 1
    standing: Passed
    startedAt: '2026-12-25T10:13:42Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - name: matrix-cell-1gpu-gfx942-f9fe5f
      phase: Passed
      required: false
    - name: extra
      phase: Passed
      required: true
    wheels:
    - filename: demo_matrix-1.0-py3-none-any.whl
      key: builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl
      name: demo-matrix
      origin: Built
      sha256: 6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019
      size: 1055
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T10:13:46Z'
    creationTimestamp: '2026-12-25T10:13:46Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-1-7941
    name: nightly-1-7941-app-gfx94x-dcgpu-py312-ea3763
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelPipeline
      name: nightly
      uid: 20b5f143-02bf-4293-88e4-637073a0c416
    uid: 64977ef9-9fcb-4250-a364-d8dbf08c68f3
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    needs:
    - build: nightly-1-7941-tool-gfx94x-dcgpu-d9708a
      promote: true
    publish: None
    pythonVersion: '3.12'
    releaseType: dev
    rocm:
      version: 7.12.0
    sources:
    - git:
        fullHistory: false
        ref: cccccccccccccccccccccccccccccccccccccccc
        submodules: false
        url: https://git.example.com/demo.git
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:47Z'
      job: nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1
      logUrl: s3://nightly/builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:47Z'
    checks:
    - message: Run nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e has 2 wheels.
      name: Built
      passed: true
    - message: The needed builds passed their own tests.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:47Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:47Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: 822765c21da9c973ece7f54c676df195f4d1b583a5842daee1281ec64eae98aa
    logUrl: s3://nightly/builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/log.txt
    manifest:
      key: builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/set-f761176e118c386d.json
      sha256: f761176e118c386dbaeb336a2c1e302e25b7c5a8f14af69eb93269e41fbe30d7
    needed:
      key: builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/needs-a5a84b5a8d796601.json
      sha256: a5a84b5a8d7966010665bf2783ce5196e016a7a31987400eecbe4d6126493c12
    needs:
    - build: nightly-1-7941-tool-gfx94x-dcgpu-d9708a
      run: nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516
      tests: Passed
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:47Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/log.txt
      manifest:
        key: builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/manifest.json
        sha256: 4841adc78a3f35c9772c2c4a49767a8d15871d92681039ca70d335a123260abd
      message: The script succeeded.
      pod: nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:47Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    run: nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e
    runNumber: 1
    sources:
    - commit: cccccccccccccccccccccccccccccccccccccccc
      path: .
    standing: Passed
    startedAt: '2026-12-25T10:13:46Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_app-1.0-py3-none-any.whl
      key: builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl
      name: demo-app
      origin: Built
      sha256: 543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd
      size: 1023
      version: '1.0'
    - filename: demo_tool-1.0-py3-none-any.whl
      key: builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/shared-dc856565/wheels/demo_tool-1.0-py3-none-any.whl
      name: demo-tool
      origin: Needed
      sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
      size: 1034
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T10:13:46Z'
    creationTimestamp: '2026-12-25T10:13:46Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-1-7941
    name: nightly-1-7941-tool-gfx94x-dcgpu-d9708a
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelPipeline
      name: nightly
      uid: 20b5f143-02bf-4293-88e4-637073a0c416
    uid: 436352bb-8f58-4d50-af71-9b43cb7e735f
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: None
    pythonVersion: '3.12'
    releaseType: dev
    rocm:
      version: 7.12.0
    sources:
    - git:
        fullHistory: false
        ref: cccccccccccccccccccccccccccccccccccccccc
        submodules: false
        url: https://git.example.com/demo.git
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:47Z'
      job: nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1
      logUrl: s3://nightly/builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:46Z'
    checks:
    - message: Run nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:47Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:47Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: fb9ba3105a69b67f84b509b2e59f043f7c8817d5d73cd1e8961f996117995ead
    logUrl: s3://nightly/builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/log.txt
    manifest:
      key: builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/set-2fa42f664e1951eb.json
      sha256: 2fa42f664e1951eb9ac66c80f6f42ac57f39bfca82385981693ac8c978c5407b
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:47Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/log.txt
      manifest:
        key: builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/manifest.json
        sha256: 09ed38880b6c6672776c5fa8652f144a54b8d272be9286a4041f59cc7f4687ff
      message: The script succeeded.
      pod: nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:47Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    run: nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516
    runNumber: 1
    sources:
    - commit: cccccccccccccccccccccccccccccccccccccccc
      path: .
    standing: Passed
    startedAt: '2026-12-25T10:13:46Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_tool-1.0-py3-none-any.whl
      key: builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl
      name: demo-tool
      origin: Built
      sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
      size: 1034
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:34Z'
    generation: 1
    name: other
    namespace: nightly
    uid: 0fd85a5f-fc26-40ca-9729-b2158050139d
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:34Z'
      job: other-cede3ce84e-1
      logUrl: s3://nightly/builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:34Z'
    checks:
    - message: Run other-cede3ce84e has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest other-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:35Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:35Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/log.txt
    manifest:
      key: builds/other-cede3ce84e/set-ae40eea1880dd084.json
      sha256: ae40eea1880dd084a389f300564844bbced885cb81abed73049dd366fa59779b
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:34Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/log.txt
      manifest:
        key: builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/manifest.json
        sha256: fab6b5d72e21990c6c11d59ecd5a9ffe548a2d70d81d5536aa62c8f5c1d481cc
      message: The script succeeded.
      pod: other-cede3ce84e-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:34Z'
      shard: 0
    promotion: other-cede3ce84e
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: other-cede3ce84e
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T10:13:34Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - name: other-smoke
      phase: Passed
      required: true
    wheels:
    - filename: demo_other-1.0-py3-none-any.whl
      key: builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl
      name: demo-other
      origin: Built
      sha256: ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a
      size: 1045
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:44Z'
    generation: 1
    name: publishing
    namespace: nightly
    uid: 24d63d23-9f0a-4e1a-b49a-46a933f41d95
  spec:
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    gpuTargets:
    - gfx942
    index: prerelease
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:45Z'
      job: publishing-3087fa42f2-1
      logUrl: https://logs.example.com/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:45Z'
    checks:
    - message: Run publishing-3087fa42f2 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: None of its targets is required.
      name: TargetsTested
      passed: true
    - message: WheelTest publishing-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: Approved by a releaser.
      name: Approved
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:45Z'
      message: 'Promotion publishing-3087fa42f2: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:45Z'
      message: 'Promotion publishing-3087fa42f2: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T10:13:45Z'
      message: 'Promotion publishing-3087fa42f2: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'False'
      type: Finished
    deadline: '2026-12-25T10:14:16Z'
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/log.txt
    manifest:
      key: builds/publishing-3087fa42f2/set-c15b7ca4222b09f5.json
      sha256: c15b7ca4222b09f5cc0ccef3b018b228cbda5b4538c57f5e3dfdddf2d9ceac00
    observedGeneration: 1
    phase: Promoting
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:45Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/log.txt
      manifest:
        key: builds/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/manifest.json
        sha256: 2cc3d488a6080b1f6d64a99d335bbfe1d36f5a2c28ebfe6a58e9644a41ebd786
      message: The script succeeded.
      pod: publishing-3087fa42f2-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:45Z'
      shard: 0
    promotion: publishing-3087fa42f2
    run: publishing-3087fa42f2
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-25T10:13:45Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - name: publishing-smoke
      phase: Passed
      required: true
    wheels:
    - filename: demo_publishing-1.0-py3-none-any.whl
      key: builds/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl
      name: demo-publishing
      origin: Built
      sha256: 9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14
      size: 1094
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:41Z'
    generation: 1
    name: py3.12
    namespace: nightly
    uid: 447da08e-06f2-4805-9809-03173b48011e
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: Staging
    pythonVersion: '3.12'
    releaseType: dev
    tests: []
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:41Z'
      job: py3-12-6bb5275345-1
      logUrl: s3://nightly/builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:41Z'
    checks:
    - message: Run py3-12-6bb5275345 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:41Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:41Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/log.txt
    manifest:
      key: builds/py3-12-6bb5275345/set-20bd429e2da74807.json
      sha256: 20bd429e2da74807476f7b0fcec025b6f8beb563250e430a3c43f189896752da
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:41Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/log.txt
      manifest:
        key: builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/manifest.json
        sha256: 9b40c76e8eb984428d79919567bdf74c66701c3ff20e7569e8ad699f24fb3998
      message: The script succeeded.
      pod: py3-12-6bb5275345-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:41Z'
      shard: 0
    run: py3-12-6bb5275345
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T10:13:41Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_pjrt-1.0-py3-none-any.whl
      key: builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl
      name: demo-pjrt
      origin: Built
      sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
      size: 1039
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:41Z'
    generation: 1
    name: py3.13
    namespace: nightly
    uid: 29725401-4203-4486-a669-37d50e8d466d
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: Staging
    pythonVersion: '3.13'
    releaseType: dev
    tests: []
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:41Z'
      job: py3-13-b48212ba51-1
      logUrl: s3://nightly/builds/py3-13-b48212ba51/py3-13-b48212ba51-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:41Z'
    checks:
    - message: Run py3-13-b48212ba51 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:41Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:41Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: fc7447c880ec6f0985ada66eed9d722e2e80cc372d5dd4593645cdf3a3b115ad
    logUrl: s3://nightly/builds/py3-13-b48212ba51/py3-13-b48212ba51-1-0-abcde/log.txt
    manifest:
      key: builds/py3-13-b48212ba51/set-99d4dc1b71cae1b9.json
      sha256: 99d4dc1b71cae1b9828618a13d6a9bcea798b8a51a55f583cf8b6a4c89d578b4
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:41Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/py3-13-b48212ba51/py3-13-b48212ba51-1-0-abcde/log.txt
      manifest:
        key: builds/py3-13-b48212ba51/py3-13-b48212ba51-1-0-abcde/manifest.json
        sha256: bbc83d2a96f52223be359fa1a73d9f233e657d0404126577c5eef106541813ec
      message: The script succeeded.
      pod: py3-13-b48212ba51-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:41Z'
      shard: 0
    run: py3-13-b48212ba51
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T10:13:41Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_pjrt-1.0-py3-none-any.whl
      key: builds/py3-13-b48212ba51/shared-8470e2dc/wheels/demo_pjrt-1.0-py3-none-any.whl
      name: demo-pjrt
      origin: Built
      sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
      sharedFrom: py3-12-6bb5275345
      size: 1039
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:42Z'
    generation: 1
    name: signed
    namespace: nightly
    uid: 9a10f956-57c7-458f-945e-555cfca92f96
  spec:
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    gpuTargets:
    - gfx942
    index: prerelease
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:43Z'
      job: signed-a0a8108276-1
      logUrl: https://logs.example.com/signed-a0a8108276/signed-a0a8108276-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:43Z'
    checks:
    - message: Run signed-a0a8108276 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: None of its targets is required.
      name: TargetsTested
      passed: true
    - message: WheelTest signed-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: Approved by admin.
      name: Approved
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:46Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:46Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/signed-a0a8108276/signed-a0a8108276-1-0-abcde/log.txt
    manifest:
      key: builds/signed-a0a8108276/set-e5ed39d9bc1ef9a1.json
      sha256: e5ed39d9bc1ef9a1b48bfb31c32595dc178091ae54f4abfbaa563a0eb1b4a5fe
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:43Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/signed-a0a8108276/signed-a0a8108276-1-0-abcde/log.txt
      manifest:
        key: builds/signed-a0a8108276/signed-a0a8108276-1-0-abcde/manifest.json
        sha256: 1f6072c2dde1a6f51c411b82a233397eecf8bbf49b3d847bc9882d88ab43719f
      message: The script succeeded.
      pod: signed-a0a8108276-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:43Z'
      shard: 0
    promotion: signed-a0a8108276
    releaseUrl: http://minio.invalid/nightly/release-flat/
    run: signed-a0a8108276
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-25T10:13:42Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - name: signed-smoke
      phase: Passed
      required: true
    wheels:
    - filename: demo_signed-1.0-py3-none-any.whl
      key: builds/signed-a0a8108276/signed-a0a8108276-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl
      name: demo-signed
      origin: Built
      sha256: 99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357
      size: 1056
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:47Z'
    generation: 1
    name: testing
    namespace: nightly
    uid: 505161cc-13d9-4ea3-a64d-4a48eb9b8512
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 2
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:48Z'
      job: testing-a67b0a6c48-1
      logUrl: s3://nightly/builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:47Z'
    checks:
    - message: Run testing-a67b0a6c48 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: WheelTest testing-smoke is Running.
      name: TestsPassed
      passed: false
    - message: The tests on gfx942 have not finished.
      name: TargetsTested
      passed: false
    - message: No required test has passed on a GPU.
      name: GpuTested
      passed: false
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:47Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:47Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T10:13:47Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'False'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/log.txt
    manifest:
      key: builds/testing-a67b0a6c48/set-c5ecf96720f6c334.json
      sha256: c5ecf96720f6c334db0da29596311afe48305e4cc6e332238a4699d1bb50b8b4
    observedGeneration: 1
    phase: Testing
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:48Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/log.txt
      manifest:
        key: builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/manifest.json
        sha256: 48ad221e71f95c047d1ad1f07cfbb3714a8280c281f5207a02bb62a8535b0300
      message: The script succeeded.
      pod: testing-a67b0a6c48-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:48Z'
      shard: 0
    run: testing-a67b0a6c48
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Pending
    startedAt: '2026-12-25T10:13:47Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Pending
    tests:
    - name: testing-smoke
      phase: Running
      required: true
    wheels:
    - filename: demo_testing-1.0-py3-none-any.whl
      key: builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl
      name: demo-testing
      origin: Built
      sha256: 93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f
      size: 1065
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:39Z'
    generation: 1
    name: untested
    namespace: nightly
    uid: e7af8333-8d75-4521-bb95-b16f2d99aaa0
  spec:
    amdgpuFamily: gfx110X-all
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:39Z'
      job: untested-6c073e64ef-1
      logUrl: s3://nightly/builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:39Z'
    checks:
    - message: Run untested-6c073e64ef has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 0 required tests passed on these wheels. 1 skipped, since the WheelIndex lists their GPUs in untestedFamilies.
      name: TestsPassed
      passed: true
    - message: None of its targets is required.
      name: TargetsTested
      passed: true
    - message: No required test has passed on a GPU; the WheelIndex lists the build's GPUs in untestedFamilies.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:40Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:40Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: dbcfdb646cec9d61b6489f217fc925744e865a2994656acc1d3461d3be522daf
    logUrl: s3://nightly/builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/log.txt
    manifest:
      key: builds/untested-6c073e64ef/set-73c546943ad4f28b.json
      sha256: 73c546943ad4f28b54c5427ec2d9921bc35b2b1c093f73581aa6172c58c93676
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:39Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/log.txt
      manifest:
        key: builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/manifest.json
        sha256: 677cfbe06d917e033e989e2ef7fdf443d782720aeef6549ed2be9fe4d3d337ec
      message: The script succeeded.
      pod: untested-6c073e64ef-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:39Z'
      shard: 0
    promotion: untested-6c073e64ef
    releaseUrl: http://minio.invalid/nightly/release/gfx110X-all/
    run: untested-6c073e64ef
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx110X-all/
    standing: Passed
    startedAt: '2026-12-25T10:13:39Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx1100
      tests: Untested
    - target: gfx1101
      tests: Untested
    - target: gfx1102
      tests: Untested
    - target: gfx1103
      tests: Untested
    tests:
    - name: untested-smoke
      phase: Skipped
      required: true
    wheels:
    - filename: demo_untested-1.0-py3-none-any.whl
      key: builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl
      name: demo-untested
      origin: Built
      sha256: 240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d
      size: 1075
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T10:13:33Z'
    generation: 1
    name: yanked
    namespace: nightly
    uid: 4c2da87c-1a79-47de-bfeb-d01203d9117f
  spec:
    amdgpuFamily: gfx94X-dcgpu
    audit: Fail
    build:
      gpus: 0
      image: builder
      queueTimeout: 6h
      resources: {}
      retries: 2
      script: make
      startTimeout: 30m
      timeout: 3h
    cancel: false
    index: nightly
    publish: Release
    pythonVersion: '3.12'
    releaseType: dev
    tests:
    - gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:33Z'
      job: yanked-b46545ed9c-1
      logUrl: s3://nightly/builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:33Z'
    checks:
    - message: Run yanked-b46545ed9c has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest yanked-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:34Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:34Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/log.txt
    manifest:
      key: builds/yanked-b46545ed9c/set-59b94967e2dfb224.json
      sha256: 59b94967e2dfb22462f6de0e311531754738485f7a1614636fda5f3b2a666d98
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:33Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/log.txt
      manifest:
        key: builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/manifest.json
        sha256: ef6f24fbc88888ae81175cce3b3721fcc91e95bd814dadd98df724cbe9b0347a
      message: The script succeeded.
      pod: yanked-b46545ed9c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:33Z'
      shard: 0
    promotion: yanked-b46545ed9c
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: yanked-b46545ed9c
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T10:13:33Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - name: yanked-smoke
      phase: Passed
      required: true
    wheels:
    - filename: demo-4.0-py3-none-any.whl
      key: builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468
      size: 986
      version: '4.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:44Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: awaiting
    name: awaiting-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: awaiting
      uid: 807cb642-39e3-46a5-a14d-bd9badad6117
    uid: 7da43ef0-827a-497e-a9f7-043ab2397367
  spec:
    build: awaiting
    cancel: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:44Z'
      job: awaiting-smoke-fd9a439815-1
      logUrl: https://logs.example.com/awaiting-6bb2e9b19d/awaiting-smoke-fd9a439815-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:44Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:44Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:44Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: https://logs.example.com/awaiting-6bb2e9b19d/awaiting-smoke-fd9a439815-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:44Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/awaiting-6bb2e9b19d/awaiting-smoke-fd9a439815-1-0-abcde/log.txt
      manifest:
        key: builds/awaiting-6bb2e9b19d/awaiting-smoke-fd9a439815-1-0-abcde/manifest.json
        sha256: cd3096e1eb9aa8622992ecf234aa4f49713f449784887a0e6d2777bcd35e495e
      message: The script succeeded.
      pod: awaiting-smoke-fd9a439815-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:44Z'
      shard: 0
    round: 1
    subject:
      buildUid: 807cb642-39e3-46a5-a14d-bd9badad6117
      run: awaiting-6bb2e9b19d
      specDigest: 22c22195ad8ee1999ed971ae9f008a3b9dfad37e1e8c438a313326934c7e32aa
      wheelsDigest: 22b6504a4c4fbb16fe8788598953bda93685e62881b7f1ad6009b3da0aa528a4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:39Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: blocked
    name: blocked-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: blocked
      uid: dd369a1e-e2c1-47d4-a422-37da2f551c85
    uid: 66eb8757-8016-4c4a-818a-866a57401167
  spec:
    build: blocked
    cancel: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:39Z'
      job: blocked-smoke-9005b4e3b8-1
      logUrl: s3://nightly/builds/blocked-c4b61e1847/blocked-smoke-9005b4e3b8-1-0-abcde/log.txt
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: ScriptFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:39Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:39Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:39Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T10:13:39Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logTail: |-
      first line
      last line
    logUrl: s3://nightly/builds/blocked-c4b61e1847/blocked-smoke-9005b4e3b8-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-25T10:13:39Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/blocked-c4b61e1847/blocked-smoke-9005b4e3b8-1-0-abcde/log.txt
      manifest:
        key: builds/blocked-c4b61e1847/blocked-smoke-9005b4e3b8-1-0-abcde/manifest.json
        sha256: 5c370a2235a7c56b010a681a4b87ad26b3bd0ead0432d86ecc7bec3277780ad5
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      pod: blocked-smoke-9005b4e3b8-1-0-abcde
      reason: ScriptFailed
      result: Failed
      scheduledAt: '2026-12-25T10:13:39Z'
      shard: 0
    round: 1
    subject:
      buildUid: dd369a1e-e2c1-47d4-a422-37da2f551c85
      run: blocked-c4b61e1847
      specDigest: 9351cc0056addead18a5481611f6c165f56c7dd5b1f3a1a9537041fa1149ab9b
      wheelsDigest: 8b4073fa15f7d58889c8fb129d30270574face3efa3d7f533915157bb69ab9f8
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:38Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: conflict
    name: conflict-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: conflict
      uid: c7f62f78-ed17-45ba-8aad-5a7a76d6d1bb
    uid: 67d4423c-67b5-4419-b6af-226ee67994b8
  spec:
    build: conflict
    cancel: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:38Z'
      job: conflict-smoke-adbe91a314-1
      logUrl: s3://nightly/builds/conflict-078bf7142d/conflict-smoke-adbe91a314-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:38Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:38Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:38Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/conflict-078bf7142d/conflict-smoke-adbe91a314-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:38Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/conflict-078bf7142d/conflict-smoke-adbe91a314-1-0-abcde/log.txt
      manifest:
        key: builds/conflict-078bf7142d/conflict-smoke-adbe91a314-1-0-abcde/manifest.json
        sha256: 6bc9b15811d75a29e5c0ebc40f91ac1429320433c09bcfbd99e20d44f5dad5ee
      message: The script succeeded.
      pod: conflict-smoke-adbe91a314-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:38Z'
      shard: 0
    round: 1
    subject:
      buildUid: c7f62f78-ed17-45ba-8aad-5a7a76d6d1bb
      run: conflict-078bf7142d
      specDigest: 1a27e9ab2e5a3941a66f098cf3adec4efd0920b0d83d5fcfccc3b88e0829fb66
      wheelsDigest: 64a9295189ba19c7d5ddf264a3a385ebae776a31c0fd39fb29935b5c34ba2564
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:30Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: expired
    name: expired-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: expired
      uid: 68cd03a2-b91b-4a31-a0a0-7ac7d0210a66
    uid: 59964fdb-72c0-4253-9370-352ef5869f78
  spec:
    build: expired
    cancel: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:30Z'
      job: expired-smoke-57ced26930-1
      logUrl: s3://nightly/builds/expired-2e5bf7a96f/expired-smoke-57ced26930-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:30Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:30Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:30Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/expired-2e5bf7a96f/expired-smoke-57ced26930-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:30Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/expired-2e5bf7a96f/expired-smoke-57ced26930-1-0-abcde/log.txt
      manifest:
        key: builds/expired-2e5bf7a96f/expired-smoke-57ced26930-1-0-abcde/manifest.json
        sha256: de80cec3e499a04bfb7143833346b4fecf05e8842d9f50d0ed2ca91dd6b90dd3
      message: The script succeeded.
      pod: expired-smoke-57ced26930-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:30Z'
      shard: 0
    round: 1
    subject:
      buildUid: 68cd03a2-b91b-4a31-a0a0-7ac7d0210a66
      run: expired-2e5bf7a96f
      specDigest: d571848bc5eb4cbdda8ef778520d6c989e40b9d8a770addb1a56d7e0701b43cb
      wheelsDigest: 3f9a6eca8f6ef4612e4968c72779fcaf337de98c6554a9b6432a57b5a36bf1d2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:42Z'
    generation: 1
    name: extra
    namespace: nightly
    uid: cda745b4-92cf-46d4-85f8-6612efbd18f1
  spec:
    build: matrix
    caches:
    - claimName: bazel
      mountPath: /cache
    cancel: false
    env:
    - name: PLAIN
      value: $(NOT_EXPANDED)
    - name: SECRET
      valueFrom:
        secretKeyRef:
          key: token
          name: token
          optional: true
    - name: CONFIG
      valueFrom:
        configMapKeyRef:
          key: flags
          name: options
          optional: false
    extraIndexUrls:
    - https://mirror.example.com/simple
    gpuTarget: GFX942
    gpus: 2
    image: registry.example.com/tools:1
    imagePullSecrets:
    - name: registry
    nodeSelector:
      pool: mi300
    priorityClassName: system-cluster-critical
    queueTimeout: 12H
    requirements:
    - pytest>=8
    resources:
      limits:
        memory: 8Gi
      requests:
        cpu: 2
        memory: 4Gi
    retries: 1
    runAsUser: 1000
    script: |
      echo "größe $(date) $$"
      make
    shards: 1
    shmSize: 1Gi
    sources:
    - git:
        fullHistory: false
        ref: HEAD
        submodules: false
        url: https://git.example.com/tests.git
    startTimeout: 1h30m
    timeout: 90m
    tolerations:
    - effect: NoExecute
      key: spot
      operator: Equal
      tolerationSeconds: 60
      value: 'yes'
    workspaceSize: 20Gi
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:42Z'
      job: extra-3cf3b56c14-1
      logUrl: s3://nightly/builds/matrix-9df57d33f2/extra-3cf3b56c14-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:42Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:42Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:42Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 2
      node: node-a
    logUrl: s3://nightly/builds/matrix-9df57d33f2/extra-3cf3b56c14-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:42Z'
      hardware:
        gpuTarget: gfx942
        gpus: 2
        node: node-a
      logUrl: s3://nightly/builds/matrix-9df57d33f2/extra-3cf3b56c14-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-9df57d33f2/extra-3cf3b56c14-1-0-abcde/manifest.json
        sha256: 09edf4fcde92e21123971ddcf4d7adcd0144270dbf3d24e4789fe3f75f32fa7e
      message: The script succeeded.
      pod: extra-3cf3b56c14-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:42Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    round: 1
    subject:
      buildUid: 7702dfe8-266e-42ff-a4a3-1e8eddf6545e
      run: matrix-9df57d33f2
      specDigest: 381bc6379d33e32e19115fabe65db1059cba03b08319a82d87931c4a20442350
      wheelsDigest: 684af607195847be8b055a619404ba7d4b7c4c86ad6750b9db2e2e0b26d39a8c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:29Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: held
    name: held-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: held
      uid: 7d8c72a7-e467-4ba1-a7bd-cb6d9aada6a3
    uid: 0419f2d4-54dc-4653-8cc2-e1747f2a6ecd
  spec:
    build: held
    cancel: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:29Z'
      job: held-smoke-5faf513406-1
      logUrl: s3://nightly/builds/held-a5ce82d359/held-smoke-5faf513406-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:29Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:29Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:29Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/held-a5ce82d359/held-smoke-5faf513406-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:29Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/held-a5ce82d359/held-smoke-5faf513406-1-0-abcde/log.txt
      manifest:
        key: builds/held-a5ce82d359/held-smoke-5faf513406-1-0-abcde/manifest.json
        sha256: 4a224e764ed1a8e725f057889354ae35ac57c85be22f3e66ca503b21885c8333
      message: The script succeeded.
      pod: held-smoke-5faf513406-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:29Z'
      shard: 0
    round: 1
    subject:
      buildUid: 7d8c72a7-e467-4ba1-a7bd-cb6d9aada6a3
      run: held-a5ce82d359
      specDigest: 10b2cbd0b899b60dbc3996e5315f9f348436361725cec7ee0be939b9bd286a0e
      wheelsDigest: fd2ccb89f4b770cd08c34611af524a887298fb07dfe7e2ab03dcf47a93139bd4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:32Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: latest
    name: latest-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: latest
      uid: 329e7318-5b2c-429a-a2b7-c3848d62868e
    uid: 527f4ef6-1ab6-422a-8ec4-8628b2f31a77
  spec:
    build: latest
    cancel: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:32Z'
      job: latest-smoke-85cd6a89b8-1
      logUrl: s3://nightly/builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/log.txt
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: CasesFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:32Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:32Z'
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: CasesFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:32Z'
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: CasesFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T10:13:32Z'
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: CasesFailed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logTail: |-
      first line
      last line
    logUrl: s3://nightly/builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-25T10:13:32Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/log.txt
      manifest:
        key: builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/manifest.json
        sha256: 205ea94ec3a67980d29b73df6f98e899fc3f0da5647a14a2b3efb11edfba2e73
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      pod: latest-smoke-85cd6a89b8-1-0-abcde
      reason: CasesFailed
      reportsUrl: s3://nightly/builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/reports/
      result: Failed
      results:
        failed: 1
        failures:
        - fft::odd
        passed: 1
        skipped: 0
      scheduledAt: '2026-12-25T10:13:32Z'
      shard: 0
    results:
      failed: 1
      failures:
      - fft::odd
      passed: 1
      skipped: 0
    round: 1
    subject:
      buildUid: 329e7318-5b2c-429a-a2b7-c3848d62868e
      run: latest-d4d946bf4b
      specDigest: d602069f4b417f720d651263af9750533316108ac5af769a3692923fb12a5257
      wheelsDigest: 9cbf472ea7f6a2644bbc9edbf9dd72309aeebe57b22124cd535bcdd36466503c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:42Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: matrix
    name: matrix-cell-1gpu-gfx942-f9fe5f
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: matrix
      uid: 7702dfe8-266e-42ff-a4a3-1e8eddf6545e
    uid: a3feca3a-7f11-4e89-9f0e-cf059297b2a1
  spec:
    build: matrix
    caches:
    - claimName: bazel
      mountPath: /cache
    cancel: false
    env:
    - name: PLAIN
      value: $(NOT_EXPANDED)
    - name: SECRET
      valueFrom:
        secretKeyRef:
          key: token
          name: token
          optional: true
    - name: CONFIG
      valueFrom:
        configMapKeyRef:
          key: flags
          name: options
          optional: false
    extraIndexUrls:
    - https://mirror.example.com/simple
    gpuTarget: gfx942
    gpus: 1
    image: tester
    imagePullSecrets:
    - name: registry
    nodeSelector:
      pool: mi300
    priorityClassName: system-cluster-critical
    queueTimeout: 12h
    requirements:
    - pytest>=8
    resources:
      limits:
        memory: 8Gi
      requests:
        cpu: '2'
        memory: 4Gi
    retries: 1
    runAsUser: 1000
    script: |
      echo "größe $(date) $$"
      make
    shards: 1
    shmSize: 1Gi
    sources:
    - git:
        fullHistory: false
        ref: HEAD
        submodules: false
        url: https://git.example.com/tests.git
    startTimeout: 1h30m
    timeout: 1h30m
    tolerations:
    - effect: NoExecute
      key: spot
      operator: Equal
      tolerationSeconds: 60
      value: 'yes'
    workspaceSize: 20Gi
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:42Z'
      job: matrix-cell-1gpu-gfx942-f9fe5f-9fd84e45a3-1
      logUrl: s3://nightly/builds/matrix-9df57d33f2/matrix-cell-1gpu-gfx942-f9fe5f-9fd84e45a3-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:42Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:42Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:42Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/matrix-9df57d33f2/matrix-cell-1gpu-gfx942-f9fe5f-9fd84e45a3-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:42Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/matrix-9df57d33f2/matrix-cell-1gpu-gfx942-f9fe5f-9fd84e45a3-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-9df57d33f2/matrix-cell-1gpu-gfx942-f9fe5f-9fd84e45a3-1-0-abcde/manifest.json
        sha256: 656a3cf17dd8678133dccb1b3faf0d03e2fa6fcf0c5f268a1775c98873ae685e
      message: The script succeeded.
      pod: matrix-cell-1gpu-gfx942-f9fe5f-9fd84e45a3-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:42Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    round: 1
    subject:
      buildUid: 7702dfe8-266e-42ff-a4a3-1e8eddf6545e
      run: matrix-9df57d33f2
      specDigest: 891905bdcd8adbd8d173d035aa49e7254c487baa0cf7a6abfe6153e4b1c3b30a
      wheelsDigest: 684af607195847be8b055a619404ba7d4b7c4c86ad6750b9db2e2e0b26d39a8c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:35Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: other
    name: other-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: other
      uid: 0fd85a5f-fc26-40ca-9729-b2158050139d
    uid: 87b6e2c6-7962-41aa-a727-2511393647e3
  spec:
    build: other
    cancel: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:35Z'
      job: other-smoke-8c14172c5a-1
      logUrl: s3://nightly/builds/other-cede3ce84e/other-smoke-8c14172c5a-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:35Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:35Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:35Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/other-cede3ce84e/other-smoke-8c14172c5a-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:35Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/other-cede3ce84e/other-smoke-8c14172c5a-1-0-abcde/log.txt
      manifest:
        key: builds/other-cede3ce84e/other-smoke-8c14172c5a-1-0-abcde/manifest.json
        sha256: 6a4b262801b843685e784fcfdb09f0862a6236b0c2b99001143aa8aec0c4685c
      message: The script succeeded.
      pod: other-smoke-8c14172c5a-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:35Z'
      shard: 0
    round: 1
    subject:
      buildUid: 0fd85a5f-fc26-40ca-9729-b2158050139d
      run: other-cede3ce84e
      specDigest: 6d9fe032d7c3c206809b92251574d714d64d9fda0e25e7f472eeb1f770aa0edc
      wheelsDigest: fc77aa5644729670831ad75d53aa0ce4440842d0591edbaafe43e1bfcc707ad2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:45Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: publishing
    name: publishing-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: publishing
      uid: 24d63d23-9f0a-4e1a-b49a-46a933f41d95
    uid: 9c086bbf-a385-41ea-83fb-14991de23f1b
  spec:
    build: publishing
    cancel: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:45Z'
      job: publishing-smoke-79ef1df791-1
      logUrl: https://logs.example.com/publishing-3087fa42f2/publishing-smoke-79ef1df791-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:45Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:45Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:45Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: https://logs.example.com/publishing-3087fa42f2/publishing-smoke-79ef1df791-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:45Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/publishing-3087fa42f2/publishing-smoke-79ef1df791-1-0-abcde/log.txt
      manifest:
        key: builds/publishing-3087fa42f2/publishing-smoke-79ef1df791-1-0-abcde/manifest.json
        sha256: f76335606257fc8a6bb52f1ef9523e41d6d7edf277cffe4ed8638ed1cc79689a
      message: The script succeeded.
      pod: publishing-smoke-79ef1df791-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:45Z'
      shard: 0
    round: 1
    subject:
      buildUid: 24d63d23-9f0a-4e1a-b49a-46a933f41d95
      run: publishing-3087fa42f2
      specDigest: 1ee6bf7b47d133eed8381d92902c5bf8646467dbf1be4736286314cf423c3490
      wheelsDigest: db5ec7fb782906a275e20f70f3d0b3c13b841849862bb8fcb6f1e6834075c778
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:43Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: signed
    name: signed-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: signed
      uid: 9a10f956-57c7-458f-945e-555cfca92f96
    uid: 6e4384e9-e245-49bc-b2dd-0cb31d1806a4
  spec:
    build: signed
    cancel: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:43Z'
      job: signed-smoke-442537144c-1
      logUrl: https://logs.example.com/signed-a0a8108276/signed-smoke-442537144c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:43Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:43Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:43Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: https://logs.example.com/signed-a0a8108276/signed-smoke-442537144c-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:43Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/signed-a0a8108276/signed-smoke-442537144c-1-0-abcde/log.txt
      manifest:
        key: builds/signed-a0a8108276/signed-smoke-442537144c-1-0-abcde/manifest.json
        sha256: e82de2cb99b0e6ff6e646ac58b0b81c399be6ae88e58201d275b9bbd07d84c6d
      message: The script succeeded.
      pod: signed-smoke-442537144c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:43Z'
      shard: 0
    round: 1
    subject:
      buildUid: 9a10f956-57c7-458f-945e-555cfca92f96
      run: signed-a0a8108276
      specDigest: 5fb1d28ea9ee7d32899301083aecaa439b2bd2c7c610c57a65793ef4826f137b
      wheelsDigest: bb726a1ef4f2b20d341de1718854fadd46f71b91e17dde7fd68ad1eacafbf498
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:48Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: testing
    name: testing-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: testing
      uid: 505161cc-13d9-4ea3-a64d-4a48eb9b8512
    uid: b70a0b62-0df1-47cf-81c2-bffc34d96eae
  spec:
    build: testing
    cancel: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shards: 2
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - job: testing-smoke-fa4d7408cc-1
      number: 1
      shards:
      - 0
      - 1
      startedAt: '2026-12-25T10:13:48Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:48Z'
      message: Pod testing-smoke-fa4d7408cc-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:48Z'
      message: Pod testing-smoke-fa4d7408cc-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T10:13:48Z'
      message: Pod testing-smoke-fa4d7408cc-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-25T13:14:48Z'
    observedGeneration: 1
    phase: Running
    round: 1
    subject:
      buildUid: 505161cc-13d9-4ea3-a64d-4a48eb9b8512
      run: testing-a67b0a6c48
      specDigest: 3ccb5f7d9983151873d41e01c6a5d2c45cf6b681ba320280e101d781772670fa
      wheelsDigest: f0e4bb86d926d34db79111719e083a46aa6c16abb7afdd79cfdd0cd4fb789032
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:40Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: untested
    name: untested-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: untested
      uid: e7af8333-8d75-4521-bb95-b16f2d99aaa0
    uid: 01b5889d-a362-4c5a-937e-7d47a83e19fa
  spec:
    build: untested
    cancel: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:40Z'
      message: WheelIndex nightly has no hardware for gfx1100, gfx1101, gfx1102, gfx1103.
      observedGeneration: 1
      reason: NoHardware
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:40Z'
      message: WheelIndex nightly has no hardware for gfx1100, gfx1101, gfx1102, gfx1103.
      observedGeneration: 1
      reason: NoHardware
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Skipped
    round: 1
    subject:
      buildUid: e7af8333-8d75-4521-bb95-b16f2d99aaa0
      run: untested-6c073e64ef
      specDigest: 76ad434b92ec3a3c529c36f49cc292e13c56fc449f5b199bd5c6984cc9a47b8e
      wheelsDigest: 3f06d954188d1aa94d88d424ebbf82d18636dfcb82f11697eddb0e504af360c4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T10:13:33Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: yanked
    name: yanked-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: yanked
      uid: 4c2da87c-1a79-47de-bfeb-d01203d9117f
    uid: d040f6a9-8af8-4954-85a6-6a1603b82fd2
  spec:
    build: yanked
    cancel: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-25T10:13:34Z'
      job: yanked-smoke-815b6186cf-1
      logUrl: s3://nightly/builds/yanked-b46545ed9c/yanked-smoke-815b6186cf-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T10:13:33Z'
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:34Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:34Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/yanked-b46545ed9c/yanked-smoke-815b6186cf-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T10:13:34Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/yanked-b46545ed9c/yanked-smoke-815b6186cf-1-0-abcde/log.txt
      manifest:
        key: builds/yanked-b46545ed9c/yanked-smoke-815b6186cf-1-0-abcde/manifest.json
        sha256: a26362981bcc569c1a759a811c34ef869ef30eb8a627a9f8ea45c278811ccc76
      message: The script succeeded.
      pod: yanked-smoke-815b6186cf-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T10:13:34Z'
      shard: 0
    round: 1
    subject:
      buildUid: 4c2da87c-1a79-47de-bfeb-d01203d9117f
      run: yanked-b46545ed9c
      specDigest: 48041837ac5e145f82c1e8b98f37877051f6a33903e92c216d370227da5896c3
      wheelsDigest: 48846bf65b1d15069edfa94eac708ec24c413936ea27882a524d6725e6642c59
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T10:13:44Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: awaiting
    name: awaiting-6bb2e9b19d
    namespace: nightly
    uid: fc383334-0b9b-4853-99a3-2c04d9de1aa2
  spec:
    approved: false
    build: awaiting
    gpuTargets:
    - gfx942
    index: prerelease
    run: awaiting-6bb2e9b19d
    wheels:
    - filename: demo_awaiting-1.0-py3-none-any.whl
      sha256: 6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215
  status:
    checks:
    - message: Run awaiting-6bb2e9b19d has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: None of its targets is required.
      name: TargetsTested
      passed: true
    - message: WheelTest awaiting-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: Every other check passed, and the WheelIndex requires approval.
      name: Approved
      passed: false
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:44Z'
      message: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion's spec.approved to true.
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:44Z'
      message: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion's spec.approved to true.
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T10:13:44Z'
      message: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion's spec.approved to true.
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Finished
    observedGeneration: 1
    phase: AwaitingApproval
    targets:
    - target: gfx942
      tests: Passed
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T10:13:38Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: conflict
    name: conflict-078bf7142d
    namespace: nightly
    uid: 7b6914b6-d356-468c-84ee-96ca36ebcd09
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: conflict
    index: nightly
    run: conflict-078bf7142d
    wheels:
    - filename: demo-1.0-py3-none-any.whl
      sha256: 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194
  status:
    checks:
    - message: Run conflict-078bf7142d has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest conflict-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    cleared:
      at: '2026-12-25T10:13:38Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/conflict-078bf7142d/set-4993570f06b8f4ac.json
        sha256: 4993570f06b8f4ac85cfce722c85328577f037b34a5e9dffe550eacf023deafe
      statement:
        key: builds/conflict-078bf7142d/provenance-d1256718fe37f386.json
        sha256: d1256718fe37f3869d669429f83fad8836478db607d1b12aee2acc09fbc8490a
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:38Z'
      message: 'demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:38Z'
      message: 'demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T10:13:38Z'
      message: 'demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Rejected
    targets:
    - target: gfx942
      tests: Passed
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T10:13:29Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: held
    name: held-a5ce82d359
    namespace: nightly
    uid: 1003d04f-47aa-4b72-bd12-7539f36688cb
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: held
    hold: true
    index: nightly
    run: held-a5ce82d359
    wheels:
    - filename: demo-1.0-py3-none-any.whl
      sha256: 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13
  status:
    checks:
    - message: Run held-a5ce82d359 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest held-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    cleared:
      at: '2026-12-25T10:13:29Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/held-a5ce82d359/set-7a37e3142d2b342d.json
        sha256: 7a37e3142d2b342d67d8e2b1d081421d0891e98187730227b7cbb8d38a7e88a1
      statement:
        key: builds/held-a5ce82d359/provenance-edbe3c8eb7e8e2d3.json
        sha256: edbe3c8eb7e8e2d30f51922fcfd3f490696c08ee7e79a745ff04786769b41c4f
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:29Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:29Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 2
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/held-a5ce82d359.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T10:13:32Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: latest
    name: latest-d4d946bf4b
    namespace: nightly
    uid: 106dcfe6-30f0-4e47-9feb-9c8649ac2392
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: latest
    index: nightly
    run: latest-d4d946bf4b
    wheels:
    - filename: demo-3.0+rocm7-py3-none-any.whl
      sha256: fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3
    - filename: demo_base-1.0-py3-none-any.whl
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  status:
    checks:
    - message: Run latest-d4d946bf4b has 2 wheels.
      name: Built
      passed: true
    - message: The needed builds passed their own tests.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 0 required tests passed on these wheels. fft::odd of smoke is waived by fft until 2999-01-01T00:00:00Z (known).
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest latest-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    cleared:
      at: '2026-12-25T10:13:32Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/latest-d4d946bf4b/set-95dd6649b9a796aa.json
        sha256: 95dd6649b9a796aada0193aa9ae7835941e8b1d562d6cc4ef175d75086a32e8a
      statement:
        key: builds/latest-d4d946bf4b/provenance-286f6602c9ea9584.json
        sha256: 286f6602c9ea9584d85599432c081c304e4b069e14998145e22022bdce87f16a
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:32Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:32Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/latest-d4d946bf4b.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T10:13:35Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: other
    name: other-cede3ce84e
    namespace: nightly
    uid: f14e9393-8687-4149-9bf9-d329bff3692d
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: other
    index: nightly
    run: other-cede3ce84e
    wheels:
    - filename: demo_other-1.0-py3-none-any.whl
      sha256: ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a
  status:
    checks:
    - message: Run other-cede3ce84e has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest other-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    cleared:
      at: '2026-12-25T10:13:35Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/other-cede3ce84e/set-ae40eea1880dd084.json
        sha256: ae40eea1880dd084a389f300564844bbced885cb81abed73049dd366fa59779b
      statement:
        key: builds/other-cede3ce84e/provenance-27afa363d652d6ae.json
        sha256: 27afa363d652d6ae5627f0a2d4dd63025a83a34f782caa5ae0fa27f4b757a0da
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:35Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:35Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/other-cede3ce84e.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T10:13:45Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: publishing
    name: publishing-3087fa42f2
    namespace: nightly
    uid: b1f6a0b1-ca03-4eb4-8633-6d795066c668
  spec:
    approved: true
    build: publishing
    gpuTargets:
    - gfx942
    index: prerelease
    run: publishing-3087fa42f2
    wheels:
    - filename: demo_publishing-1.0-py3-none-any.whl
      sha256: 9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14
  status:
    checks:
    - message: Run publishing-3087fa42f2 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: None of its targets is required.
      name: TargetsTested
      passed: true
    - message: WheelTest publishing-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: Approved by a releaser.
      name: Approved
      passed: true
    cleared:
      at: '2026-12-25T10:13:46Z'
      manifest:
        key: builds/publishing-3087fa42f2/set-c15b7ca4222b09f5.json
        sha256: c15b7ca4222b09f5cc0ccef3b018b228cbda5b4538c57f5e3dfdddf2d9ceac00
      statement:
        key: builds/publishing-3087fa42f2/provenance-3f74788ebe80565f.json
        sha256: 3f74788ebe80565f63de58e840592463a5f342b31b7389db71d4e239a59fa03d
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:45Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:45Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T10:13:45Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'False'
      type: Finished
    deadline: '2026-12-25T10:14:16Z'
    observedGeneration: 2
    phase: Publishing
    targets:
    - target: gfx942
      tests: Passed
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T10:13:43Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: signed
    name: signed-a0a8108276
    namespace: nightly
    uid: 58d47ed5-2f67-409d-ab09-aae753e37b4f
  spec:
    approved: true
    approvedBy: admin
    build: signed
    gpuTargets:
    - gfx942
    index: prerelease
    run: signed-a0a8108276
    wheels:
    - filename: demo_signed-1.0-py3-none-any.whl
      sha256: 99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357
  status:
    checks:
    - message: Run signed-a0a8108276 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: None of its targets is required.
      name: TargetsTested
      passed: true
    - message: WheelTest signed-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: Approved by admin.
      name: Approved
      passed: true
    cleared:
      at: '2026-12-25T10:13:45Z'
      manifest:
        key: builds/signed-a0a8108276/set-e5ed39d9bc1ef9a1.json
        sha256: e5ed39d9bc1ef9a1b48bfb31c32595dc178091ae54f4abfbaa563a0eb1b4a5fe
      statement:
        key: builds/signed-a0a8108276/provenance-8eb5ed54b2e0530d.json
        sha256: 8eb5ed54b2e0530dbea5c4a22c1e6d7619232221ae4db14924eb720c7ae40f47
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:45Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:45Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 2
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release-flat/_provenance/signed-a0a8108276.intoto.json
    releaseUrl: http://minio.invalid/nightly/release-flat/
    targets:
    - target: gfx942
      tests: Passed
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T10:13:40Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: untested
    name: untested-6c073e64ef
    namespace: nightly
    uid: c0a5b28d-4e6b-41c4-82d0-6ff88bd4560a
  spec:
    amdgpuFamily: gfx110X-all
    approved: false
    build: untested
    index: nightly
    run: untested-6c073e64ef
    wheels:
    - filename: demo_untested-1.0-py3-none-any.whl
      sha256: 240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d
  status:
    checks:
    - message: Run untested-6c073e64ef has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 0 required tests passed on these wheels. 1 skipped, since the WheelIndex lists their GPUs in untestedFamilies.
      name: TestsPassed
      passed: true
    - message: None of its targets is required.
      name: TargetsTested
      passed: true
    - message: No required test has passed on a GPU; the WheelIndex lists the build's GPUs in untestedFamilies.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    cleared:
      at: '2026-12-25T10:13:40Z'
      folder: gfx110X-all
      manifest:
        key: builds/untested-6c073e64ef/set-73c546943ad4f28b.json
        sha256: 73c546943ad4f28b54c5427ec2d9921bc35b2b1c093f73581aa6172c58c93676
      statement:
        key: builds/untested-6c073e64ef/provenance-b4c129b41b4bc73b.json
        sha256: b4c129b41b4bc73b4eb68847d626b2004c93c12327ff90bf28311a52a6d03a31
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:40Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:40Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx110X-all/_provenance/untested-6c073e64ef.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx110X-all/
    targets:
    - target: gfx1100
      tests: Untested
    - target: gfx1101
      tests: Untested
    - target: gfx1102
      tests: Untested
    - target: gfx1103
      tests: Untested
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T10:13:34Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: yanked
    name: yanked-b46545ed9c
    namespace: nightly
    uid: ef8d5c4f-5f72-4b97-bee5-69b45a42c39a
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: yanked
    index: nightly
    run: yanked-b46545ed9c
    wheels:
    - filename: demo-4.0-py3-none-any.whl
      sha256: 520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468
    yankReason: wrong <results>
    yanked: true
  status:
    checks:
    - message: Run yanked-b46545ed9c has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest yanked-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    cleared:
      at: '2026-12-25T10:13:34Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/yanked-b46545ed9c/set-59b94967e2dfb224.json
        sha256: 59b94967e2dfb22462f6de0e311531754738485f7a1614636fda5f3b2a666d98
      statement:
        key: builds/yanked-b46545ed9c/provenance-60b4f96c9bdc0fd9.json
        sha256: 60b4f96c9bdc0fd9e090ed65a378a2880d608bad765c79319696867fcf37de48
    conditions:
    - lastTransitionTime: '2026-12-25T10:13:34Z'
      message: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
      observedGeneration: 2
      reason: Yanked
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T10:13:34Z'
      message: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
      observedGeneration: 2
      reason: Yanked
      status: 'True'
      type: Finished
    observedGeneration: 2
    phase: Yanked
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/yanked-b46545ed9c.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: building-b69cde8ef4-1
    namespace: nightly
    uid: 89a48de9-c25d-4620-a862-2591992ff8d1
    generation: 1
    creationTimestamp: '2026-12-25T10:13:48Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: building
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T10:13:48Z'
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelBuild
      name: building
      uid: 85425b34-c0eb-4f62-81f1-47e6cd277fd4
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 89a48de9-c25d-4620-a862-2591992ff8d1
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 89a48de9-c25d-4620-a862-2591992ff8d1
          batch.kubernetes.io/job-name: building-b69cde8ef4-1
          controller-uid: 89a48de9-c25d-4620-a862-2591992ff8d1
          job-name: building-b69cde8ef4-1
          wheel-operator.dev/build: building
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          eks.amazonaws.com/skip-containers: script
          kubectl.kubernetes.io/default-container: script
          wheel-operator.dev/run-url: s3://nightly/builds/building-b69cde8ef4
      spec:
        volumes:
        - name: fetch-tmp
          emptyDir: {}
        - name: workspace
          emptyDir: {}
        - name: control
          emptyDir: {}
        - name: publish-tmp
          emptyDir: {}
        - name: shm
          emptyDir:
            medium: Memory
        initContainers:
        - name: fetch
          image: registry.example.com/wheel-operator:0.1.0
          command:
          - wheel-operator
          - agent
          - fetch
          env:
          - name: HTTPS_PROXY
            value: http://proxy.example.com:3128
          - name: NO_PROXY
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: https_proxy
            value: http://proxy.example.com:3128
          - name: no_proxy
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: TZ
            value: UTC
          - name: WHEEL_OPERATOR_PLAN
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-b69cde8ef4","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          - name: AWS_ACCESS_KEY_ID
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_ACCESS_KEY_ID
          - name: AWS_SECRET_ACCESS_KEY
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_SECRET_ACCESS_KEY
          - name: WHEEL_OPERATOR_SCRIPT
            value: make
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 100m
              memory: 128Mi
          volumeMounts:
          - name: fetch-tmp
            mountPath: /tmp
          - name: workspace
            mountPath: /workspace
          - name: control
            mountPath: /wheel-operator
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
              - ALL
            runAsUser: 65532
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
        - name: publish
          image: registry.example.com/wheel-operator:0.1.0
          command:
          - env
          - --block-signal=TERM
          - wheel-operator
          - agent
          - publish
          env:
          - name: HTTPS_PROXY
            value: http://proxy.example.com:3128
          - name: NO_PROXY
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: https_proxy
            value: http://proxy.example.com:3128
          - name: no_proxy
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: TZ
            value: UTC
          - name: WHEEL_OPERATOR_PLAN
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-b69cde8ef4","wheelsFor":"3.12"}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          - name: AWS_ACCESS_KEY_ID
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_ACCESS_KEY_ID
          - name: AWS_SECRET_ACCESS_KEY
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_SECRET_ACCESS_KEY
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 100m
              memory: 128Mi
          restartPolicy: Always
          volumeMounts:
          - name: publish-tmp
            mountPath: /tmp
          - name: workspace
            readOnly: true
            mountPath: /workspace
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
              - ALL
            runAsUser: 65532
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
        containers:
        - name: script
          image: builder
          command:
          - bash
          - /wheel-operator/run.sh
          env:
          - name: HTTPS_PROXY
            value: http://proxy.example.com:3128
          - name: NO_PROXY
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: https_proxy
            value: http://proxy.example.com:3128
          - name: no_proxy
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: SOURCE_DIR
            value: /workspace/source
          - name: INPUT_DIR
            value: /workspace/inputs
          - name: WHEEL_DIR
            value: /workspace/wheels
          - name: REPORT_DIR
            value: /workspace/reports
          - name: PYTHON_VERSION
            value: '3.12'
          - name: RELEASE_TYPE
            value: dev
          - name: ROCM_VERSION
          - name: VERSION_SUFFIX
          - name: RUN_TIMESTAMP
            value: '20261225101348'
          - name: AMDGPU_FAMILY
            value: gfx94X-dcgpu
          - name: AMDGPU_TARGETS
            value: gfx942
          - name: GPU_COUNT
            value: '0'
          - name: SHARD_COUNT
            value: '1'
          resources: {}
          volumeMounts:
          - name: workspace
            mountPath: /workspace
          - name: control
            readOnly: true
            mountPath: /wheel-operator
          - name: shm
            mountPath: /dev/shm
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: Always
          securityContext:
            allowPrivilegeEscalation: false
        restartPolicy: Never
        terminationGracePeriodSeconds: 1200
        activeDeadlineSeconds: 13800
        dnsPolicy: ClusterFirst
        serviceAccountName: default
        serviceAccount: default
        automountServiceAccountToken: false
        securityContext:
          fsGroup: 65532
          fsGroupChangePolicy: OnRootMismatch
          seccompProfile:
            type: RuntimeDefault
        imagePullSecrets:
        - name: pull
        schedulerName: default-scheduler
        enableServiceLinks: false
        schedulingGates:
        - name: wheel-operator.dev/isolation
    completionMode: Indexed
    suspend: false
    podReplacementPolicy: Failed
  status: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: built-35a51848cf-1
    namespace: nightly
    uid: efb6e1a7-90c3-4e8f-abf8-410cf7f187d3
    generation: 1
    creationTimestamp: '2026-12-25T10:13:48Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: built
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T10:13:48Z'
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelBuild
      name: built
      uid: 68d38138-5d29-4ad1-a8ea-dc0e43223139
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: efb6e1a7-90c3-4e8f-abf8-410cf7f187d3
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: efb6e1a7-90c3-4e8f-abf8-410cf7f187d3
          batch.kubernetes.io/job-name: built-35a51848cf-1
          controller-uid: efb6e1a7-90c3-4e8f-abf8-410cf7f187d3
          job-name: built-35a51848cf-1
          wheel-operator.dev/build: built
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          eks.amazonaws.com/skip-containers: script
          kubectl.kubernetes.io/default-container: script
          wheel-operator.dev/run-url: s3://nightly/builds/built-35a51848cf
      spec:
        volumes:
        - name: fetch-tmp
          emptyDir: {}
        - name: workspace
          emptyDir: {}
        - name: control
          emptyDir: {}
        - name: publish-tmp
          emptyDir: {}
        - name: shm
          emptyDir:
            medium: Memory
        initContainers:
        - name: fetch
          image: registry.example.com/wheel-operator:0.1.0
          command:
          - wheel-operator
          - agent
          - fetch
          env:
          - name: HTTPS_PROXY
            value: http://proxy.example.com:3128
          - name: NO_PROXY
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: https_proxy
            value: http://proxy.example.com:3128
          - name: no_proxy
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: TZ
            value: UTC
          - name: WHEEL_OPERATOR_PLAN
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-35a51848cf","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          - name: AWS_ACCESS_KEY_ID
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_ACCESS_KEY_ID
          - name: AWS_SECRET_ACCESS_KEY
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_SECRET_ACCESS_KEY
          - name: WHEEL_OPERATOR_SCRIPT
            value: make
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 100m
              memory: 128Mi
          volumeMounts:
          - name: fetch-tmp
            mountPath: /tmp
          - name: workspace
            mountPath: /workspace
          - name: control
            mountPath: /wheel-operator
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
              - ALL
            runAsUser: 65532
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
        - name: publish
          image: registry.example.com/wheel-operator:0.1.0
          command:
          - env
          - --block-signal=TERM
          - wheel-operator
          - agent
          - publish
          env:
          - name: HTTPS_PROXY
            value: http://proxy.example.com:3128
          - name: NO_PROXY
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: https_proxy
            value: http://proxy.example.com:3128
          - name: no_proxy
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: TZ
            value: UTC
          - name: WHEEL_OPERATOR_PLAN
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-35a51848cf","wheelsFor":"3.12"}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          - name: AWS_ACCESS_KEY_ID
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_ACCESS_KEY_ID
          - name: AWS_SECRET_ACCESS_KEY
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_SECRET_ACCESS_KEY
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 100m
              memory: 128Mi
          restartPolicy: Always
          volumeMounts:
          - name: publish-tmp
            mountPath: /tmp
          - name: workspace
            readOnly: true
            mountPath: /workspace
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
              - ALL
            runAsUser: 65532
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
        containers:
        - name: script
          image: builder
          command:
          - bash
          - /wheel-operator/run.sh
          env:
          - name: HTTPS_PROXY
            value: http://proxy.example.com:3128
          - name: NO_PROXY
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: https_proxy
            value: http://proxy.example.com:3128
          - name: no_proxy
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: SOURCE_DIR
            value: /workspace/source
          - name: INPUT_DIR
            value: /workspace/inputs
          - name: WHEEL_DIR
            value: /workspace/wheels
          - name: REPORT_DIR
            value: /workspace/reports
          - name: PYTHON_VERSION
            value: '3.12'
          - name: RELEASE_TYPE
            value: dev
          - name: ROCM_VERSION
          - name: VERSION_SUFFIX
          - name: RUN_TIMESTAMP
            value: '20261225101348'
          - name: AMDGPU_FAMILY
            value: gfx94X-dcgpu
          - name: AMDGPU_TARGETS
            value: gfx942
          - name: GPU_COUNT
            value: '0'
          - name: SHARD_COUNT
            value: '1'
          resources: {}
          volumeMounts:
          - name: workspace
            mountPath: /workspace
          - name: control
            readOnly: true
            mountPath: /wheel-operator
          - name: shm
            mountPath: /dev/shm
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: Always
          securityContext:
            allowPrivilegeEscalation: false
        restartPolicy: Never
        terminationGracePeriodSeconds: 1200
        activeDeadlineSeconds: 13800
        dnsPolicy: ClusterFirst
        serviceAccountName: default
        serviceAccount: default
        automountServiceAccountToken: false
        securityContext:
          fsGroup: 65532
          fsGroupChangePolicy: OnRootMismatch
          seccompProfile:
            type: RuntimeDefault
        imagePullSecrets:
        - name: pull
        schedulerName: default-scheduler
        enableServiceLinks: false
        schedulingGates:
        - name: wheel-operator.dev/isolation
    completionMode: Indexed
    suspend: false
    podReplacementPolicy: Failed
  status: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: nightly-2-7941-resolve
    namespace: nightly
    uid: 20d00a80-e92d-44fe-b82d-98a20dd9bdf8
    generation: 1
    creationTimestamp: '2026-12-25T10:13:49Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-2-7941
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelPipeline
      name: nightly
      uid: 20b5f143-02bf-4293-88e4-637073a0c416
      controller: true
  spec:
    parallelism: 1
    completions: 1
    activeDeadlineSeconds: 3600
    backoffLimit: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 20d00a80-e92d-44fe-b82d-98a20dd9bdf8
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 20d00a80-e92d-44fe-b82d-98a20dd9bdf8
          batch.kubernetes.io/job-name: nightly-2-7941-resolve
          controller-uid: 20d00a80-e92d-44fe-b82d-98a20dd9bdf8
          job-name: nightly-2-7941-resolve
          wheel-operator.dev/pipeline: nightly
          wheel-operator.dev/run: nightly-2-7941
      spec:
        volumes:
        - name: agent-tmp
          emptyDir: {}
        containers:
        - name: agent
          image: registry.example.com/wheel-operator:0.1.0
          command:
          - wheel-operator
          - agent
          - resolve
          env:
          - name: HTTPS_PROXY
            value: http://proxy.example.com:3128
          - name: NO_PROXY
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: https_proxy
            value: http://proxy.example.com:3128
          - name: no_proxy
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: TZ
            value: UTC
          - name: WHEEL_OPERATOR_PLAN
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/nightly-2-7941","queries":{"refs":[{"url":"https://git.example.com/demo.git","ref":"main"}]}}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          - name: AWS_ACCESS_KEY_ID
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_ACCESS_KEY_ID
          - name: AWS_SECRET_ACCESS_KEY
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_SECRET_ACCESS_KEY
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 100m
              memory: 128Mi
          volumeMounts:
          - name: agent-tmp
            mountPath: /tmp
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
              - ALL
            runAsUser: 65532
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
        restartPolicy: Never
        terminationGracePeriodSeconds: 1
        dnsPolicy: ClusterFirst
        serviceAccountName: default
        serviceAccount: default
        automountServiceAccountToken: false
        securityContext:
          fsGroup: 65532
          seccompProfile:
            type: RuntimeDefault
        imagePullSecrets:
        - name: pull
        schedulerName: default-scheduler
        enableServiceLinks: false
    ttlSecondsAfterFinished: 86400
    completionMode: NonIndexed
    suspend: false
    podReplacementPolicy: TerminatingOrFailed
  status: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: testing-smoke-fa4d7408cc-1
    namespace: nightly
    uid: 0ddd27e8-c950-4c65-abc8-30a55541366d
    generation: 1
    creationTimestamp: '2026-12-25T10:13:48Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T10:13:47Z'
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelTest
      name: testing-smoke
      uid: b70a0b62-0df1-47cf-81c2-bffc34d96eae
      controller: true
  spec:
    parallelism: 2
    completions: 2
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 0ddd27e8-c950-4c65-abc8-30a55541366d
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 0ddd27e8-c950-4c65-abc8-30a55541366d
          batch.kubernetes.io/job-name: testing-smoke-fa4d7408cc-1
          controller-uid: 0ddd27e8-c950-4c65-abc8-30a55541366d
          job-name: testing-smoke-fa4d7408cc-1
          wheel-operator.dev/build: testing
          wheel-operator.dev/test: testing-smoke
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          eks.amazonaws.com/skip-containers: script
          kubectl.kubernetes.io/default-container: script
          wheel-operator.dev/run-url: s3://nightly/builds/testing-a67b0a6c48
      spec:
        volumes:
        - name: fetch-tmp
          emptyDir: {}
        - name: workspace
          emptyDir: {}
        - name: control
          emptyDir: {}
        - name: publish-tmp
          emptyDir: {}
        - name: shm
          emptyDir:
            medium: Memory
        initContainers:
        - name: fetch
          image: registry.example.com/wheel-operator:0.1.0
          command:
          - wheel-operator
          - agent
          - fetch
          env:
          - name: HTTPS_PROXY
            value: http://proxy.example.com:3128
          - name: NO_PROXY
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: https_proxy
            value: http://proxy.example.com:3128
          - name: no_proxy
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: TZ
            value: UTC
          - name: WHEEL_OPERATOR_PLAN
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-a67b0a6c48","python":"3.12","install":{"wheels":[{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","key":"builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","origin":"Built"}]},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          - name: AWS_ACCESS_KEY_ID
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_ACCESS_KEY_ID
          - name: AWS_SECRET_ACCESS_KEY
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_SECRET_ACCESS_KEY
          - name: WHEEL_OPERATOR_SCRIPT
            value: 'true'
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 100m
              memory: 128Mi
          volumeMounts:
          - name: fetch-tmp
            mountPath: /tmp
          - name: workspace
            mountPath: /workspace
          - name: control
            mountPath: /wheel-operator
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
              - ALL
            runAsUser: 65532
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
        - name: publish
          image: registry.example.com/wheel-operator:0.1.0
          command:
          - env
          - --block-signal=TERM
          - wheel-operator
          - agent
          - publish
          env:
          - name: HTTPS_PROXY
            value: http://proxy.example.com:3128
          - name: NO_PROXY
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: https_proxy
            value: http://proxy.example.com:3128
          - name: no_proxy
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: TZ
            value: UTC
          - name: WHEEL_OPERATOR_PLAN
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-a67b0a6c48","isTest":true}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          - name: AWS_ACCESS_KEY_ID
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_ACCESS_KEY_ID
          - name: AWS_SECRET_ACCESS_KEY
            valueFrom:
              secretKeyRef:
                name: s3-agent
                key: AWS_SECRET_ACCESS_KEY
          resources:
            limits:
              memory: 2Gi
            requests:
              cpu: 100m
              memory: 128Mi
          restartPolicy: Always
          volumeMounts:
          - name: publish-tmp
            mountPath: /tmp
          - name: workspace
            readOnly: true
            mountPath: /workspace
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          imagePullPolicy: IfNotPresent
          securityContext:
            capabilities:
              drop:
              - ALL
            runAsUser: 65532
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
        containers:
        - name: script
          image: tester
          command:
          - bash
          - /wheel-operator/run.sh
          env:
          - name: HTTPS_PROXY
            value: http://proxy.example.com:3128
          - name: NO_PROXY
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: https_proxy
            value: http://proxy.example.com:3128
          - name: no_proxy
            value: minio,localhost,127.0.0.1,.svc,.cluster.local
          - name: SOURCE_DIR
            value: /workspace/source
          - name: INPUT_DIR
            value: /workspace/inputs
          - name: WHEEL_DIR
            value: /workspace/wheels
          - name: REPORT_DIR
            value: /workspace/reports
          - name: PYTHON_VERSION
            value: '3.12'
          - name: RELEASE_TYPE
            value: dev
          - name: ROCM_VERSION
          - name: VERSION_SUFFIX
          - name: RUN_TIMESTAMP
            value: '20261225101347'
          - name: AMDGPU_FAMILY
            value: gfx94X-dcgpu
          - name: AMDGPU_TARGETS
            value: gfx942
          - name: JAX_PLATFORMS
            value: rocm
          - name: GPU_COUNT
            value: '1'
          - name: SHARD_COUNT
            value: '2'
          resources:
            limits:
              amd.com/gpu: '1'
          volumeMounts:
          - name: workspace
            mountPath: /workspace
          - name: control
            readOnly: true
            mountPath: /wheel-operator
          - name: shm
            mountPath: /dev/shm
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: Always
          securityContext:
            allowPrivilegeEscalation: false
        restartPolicy: Never
        terminationGracePeriodSeconds: 1200
        activeDeadlineSeconds: 13800
        dnsPolicy: ClusterFirst
        serviceAccountName: default
        serviceAccount: default
        automountServiceAccountToken: false
        securityContext:
          supplementalGroups:
          - 110
          fsGroup: 65532
          fsGroupChangePolicy: OnRootMismatch
          seccompProfile:
            type: RuntimeDefault
        imagePullSecrets:
        - name: pull
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions:
                - key: wheel-operator.dev/gpu-target
                  operator: In
                  values:
                  - gfx942
              - matchExpressions:
                - key: amd.com/gpu.device-id
                  operator: In
                  values:
                  - 74a0
                  - 74a1
                  - 74a2
                  - 74a5
                  - 74a8
                  - 74a9
                  - 74b5
                  - 74b6
                  - 74b9
                  - 74bc
                  - 74bd
              - matchExpressions:
                - key: beta.amd.com/gpu.device-id
                  operator: In
                  values:
                  - 74a0
                  - 74a1
                  - 74a2
                  - 74a5
                  - 74a8
                  - 74a9
                  - 74b5
                  - 74b6
                  - 74b9
                  - 74bc
                  - 74bd
              - matchExpressions:
                - key: amd.com/gpu.device-id.74a0
                  operator: Exists
              - matchExpressions:
                - key: amd.com/gpu.device-id.74a1
                  operator: Exists
              - matchExpressions:
                - key: amd.com/gpu.device-id.74a2
                  operator: Exists
              - matchExpressions:
                - key: amd.com/gpu.device-id.74a5
                  operator: Exists
              - matchExpressions:
                - key: amd.com/gpu.device-id.74a8
                  operator: Exists
              - matchExpressions:
                - key: amd.com/gpu.device-id.74a9
                  operator: Exists
              - matchExpressions:
                - key: amd.com/gpu.device-id.74b5
                  operator: Exists
              - matchExpressions:
                - key: amd.com/gpu.device-id.74b6
                  operator: Exists
              - matchExpressions:
                - key: amd.com/gpu.device-id.74b9
                  operator: Exists
              - matchExpressions:
                - key: amd.com/gpu.device-id.74bc
                  operator: Exists
              - matchExpressions:
                - key: amd.com/gpu.device-id.74bd
                  operator: Exists
        schedulerName: default-scheduler
        tolerations:
        - key: gpu
          operator: Exists
        enableServiceLinks: false
        schedulingGates:
        - name: wheel-operator.dev/isolation
    completionMode: Indexed
    suspend: false
    podReplacementPolicy: Failed
  status: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: building-b69cde8ef4-1-0-abcde
    namespace: nightly
    uid: 7c2c0766-6093-46d9-ae97-51498114b8b0
    generation: 1
    creationTimestamp: '2026-12-25T10:13:48Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 89a48de9-c25d-4620-a862-2591992ff8d1
      batch.kubernetes.io/job-name: building-b69cde8ef4-1
      controller-uid: 89a48de9-c25d-4620-a862-2591992ff8d1
      job-name: building-b69cde8ef4-1
      wheel-operator.dev/build: building
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/building-b69cde8ef4
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: building-b69cde8ef4-1
      uid: 89a48de9-c25d-4620-a862-2591992ff8d1
      controller: true
  spec:
    volumes:
    - name: fetch-tmp
      emptyDir: {}
    - name: workspace
      emptyDir: {}
    - name: control
      emptyDir: {}
    - name: publish-tmp
      emptyDir: {}
    - name: shm
      emptyDir:
        medium: Memory
    initContainers:
    - name: fetch
      image: registry.example.com/wheel-operator:0.1.0
      command:
      - wheel-operator
      - agent
      - fetch
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: TZ
        value: UTC
      - name: WHEEL_OPERATOR_PLAN
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-b69cde8ef4","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
      - name: AWS_ACCESS_KEY_ID
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_ACCESS_KEY_ID
      - name: AWS_SECRET_ACCESS_KEY
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_SECRET_ACCESS_KEY
      - name: WHEEL_OPERATOR_SCRIPT
        value: make
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 100m
          memory: 128Mi
      volumeMounts:
      - name: fetch-tmp
        mountPath: /tmp
      - name: workspace
        mountPath: /workspace
      - name: control
        mountPath: /wheel-operator
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      imagePullPolicy: IfNotPresent
      securityContext:
        capabilities:
          drop:
          - ALL
        runAsUser: 65532
        runAsNonRoot: true
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
    - name: publish
      image: registry.example.com/wheel-operator:0.1.0
      command:
      - env
      - --block-signal=TERM
      - wheel-operator
      - agent
      - publish
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: TZ
        value: UTC
      - name: WHEEL_OPERATOR_PLAN
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-b69cde8ef4","wheelsFor":"3.12"}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
      - name: AWS_ACCESS_KEY_ID
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_ACCESS_KEY_ID
      - name: AWS_SECRET_ACCESS_KEY
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_SECRET_ACCESS_KEY
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 100m
          memory: 128Mi
      restartPolicy: Always
      volumeMounts:
      - name: publish-tmp
        mountPath: /tmp
      - name: workspace
        readOnly: true
        mountPath: /workspace
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      imagePullPolicy: IfNotPresent
      securityContext:
        capabilities:
          drop:
          - ALL
        runAsUser: 65532
        runAsNonRoot: true
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
    containers:
    - name: script
      image: builder
      command:
      - bash
      - /wheel-operator/run.sh
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: SOURCE_DIR
        value: /workspace/source
      - name: INPUT_DIR
        value: /workspace/inputs
      - name: WHEEL_DIR
        value: /workspace/wheels
      - name: REPORT_DIR
        value: /workspace/reports
      - name: PYTHON_VERSION
        value: '3.12'
      - name: RELEASE_TYPE
        value: dev
      - name: ROCM_VERSION
      - name: VERSION_SUFFIX
      - name: RUN_TIMESTAMP
        value: '20261225101348'
      - name: AMDGPU_FAMILY
        value: gfx94X-dcgpu
      - name: AMDGPU_TARGETS
        value: gfx942
      - name: GPU_COUNT
        value: '0'
      - name: SHARD_COUNT
        value: '1'
      resources: {}
      volumeMounts:
      - name: workspace
        mountPath: /workspace
      - name: control
        readOnly: true
        mountPath: /wheel-operator
      - name: shm
        mountPath: /dev/shm
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      imagePullPolicy: Always
      securityContext:
        allowPrivilegeEscalation: false
    restartPolicy: Never
    terminationGracePeriodSeconds: 1200
    activeDeadlineSeconds: 13800
    dnsPolicy: ClusterFirst
    serviceAccountName: default
    serviceAccount: default
    automountServiceAccountToken: false
    nodeName: node-a
    securityContext:
      fsGroup: 65532
      fsGroupChangePolicy: OnRootMismatch
      seccompProfile:
        type: RuntimeDefault
    imagePullSecrets:
    - name: pull
    schedulerName: default-scheduler
    tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    priority: 0
    enableServiceLinks: false
    preemptionPolicy: PreemptLowerPriority
  status:
    phase: Running
    conditions:
    - type: PodScheduled
      status: 'True'
      lastProbeTime: null
      lastTransitionTime: '2026-12-25T10:13:48Z'
    initContainerStatuses:
    - name: fetch
      state:
        terminated:
          exitCode: 0
          reason: Completed
          message: '{}'
          startedAt: null
          finishedAt: null
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    - name: publish
      state:
        running:
          startedAt: '2026-12-25T10:13:48Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    containerStatuses:
    - name: script
      state:
        running:
          startedAt: '2026-12-25T10:13:48Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    name: built-35a51848cf-1-0-abcde
    namespace: nightly
    uid: 7a8dd137-7303-4aed-927b-ff0601b3644d
    generation: 1
    creationTimestamp: '2026-12-25T10:13:48Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: efb6e1a7-90c3-4e8f-abf8-410cf7f187d3
      batch.kubernetes.io/job-name: built-35a51848cf-1
      controller-uid: efb6e1a7-90c3-4e8f-abf8-410cf7f187d3
      job-name: built-35a51848cf-1
      wheel-operator.dev/build: built
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/built-35a51848cf
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: built-35a51848cf-1
      uid: efb6e1a7-90c3-4e8f-abf8-410cf7f187d3
      controller: true
  spec:
    volumes:
    - name: fetch-tmp
      emptyDir: {}
    - name: workspace
      emptyDir: {}
    - name: control
      emptyDir: {}
    - name: publish-tmp
      emptyDir: {}
    - name: shm
      emptyDir:
        medium: Memory
    initContainers:
    - name: fetch
      image: registry.example.com/wheel-operator:0.1.0
      command:
      - wheel-operator
      - agent
      - fetch
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: TZ
        value: UTC
      - name: WHEEL_OPERATOR_PLAN
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-35a51848cf","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
      - name: AWS_ACCESS_KEY_ID
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_ACCESS_KEY_ID
      - name: AWS_SECRET_ACCESS_KEY
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_SECRET_ACCESS_KEY
      - name: WHEEL_OPERATOR_SCRIPT
        value: make
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 100m
          memory: 128Mi
      volumeMounts:
      - name: fetch-tmp
        mountPath: /tmp
      - name: workspace
        mountPath: /workspace
      - name: control
        mountPath: /wheel-operator
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      imagePullPolicy: IfNotPresent
      securityContext:
        capabilities:
          drop:
          - ALL
        runAsUser: 65532
        runAsNonRoot: true
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
    - name: publish
      image: registry.example.com/wheel-operator:0.1.0
      command:
      - env
      - --block-signal=TERM
      - wheel-operator
      - agent
      - publish
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: TZ
        value: UTC
      - name: WHEEL_OPERATOR_PLAN
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-35a51848cf","wheelsFor":"3.12"}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
      - name: AWS_ACCESS_KEY_ID
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_ACCESS_KEY_ID
      - name: AWS_SECRET_ACCESS_KEY
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_SECRET_ACCESS_KEY
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 100m
          memory: 128Mi
      restartPolicy: Always
      volumeMounts:
      - name: publish-tmp
        mountPath: /tmp
      - name: workspace
        readOnly: true
        mountPath: /workspace
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      imagePullPolicy: IfNotPresent
      securityContext:
        capabilities:
          drop:
          - ALL
        runAsUser: 65532
        runAsNonRoot: true
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
    containers:
    - name: script
      image: builder
      command:
      - bash
      - /wheel-operator/run.sh
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: SOURCE_DIR
        value: /workspace/source
      - name: INPUT_DIR
        value: /workspace/inputs
      - name: WHEEL_DIR
        value: /workspace/wheels
      - name: REPORT_DIR
        value: /workspace/reports
      - name: PYTHON_VERSION
        value: '3.12'
      - name: RELEASE_TYPE
        value: dev
      - name: ROCM_VERSION
      - name: VERSION_SUFFIX
      - name: RUN_TIMESTAMP
        value: '20261225101348'
      - name: AMDGPU_FAMILY
        value: gfx94X-dcgpu
      - name: AMDGPU_TARGETS
        value: gfx942
      - name: GPU_COUNT
        value: '0'
      - name: SHARD_COUNT
        value: '1'
      resources: {}
      volumeMounts:
      - name: workspace
        mountPath: /workspace
      - name: control
        readOnly: true
        mountPath: /wheel-operator
      - name: shm
        mountPath: /dev/shm
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      imagePullPolicy: Always
      securityContext:
        allowPrivilegeEscalation: false
    restartPolicy: Never
    terminationGracePeriodSeconds: 1200
    activeDeadlineSeconds: 13800
    dnsPolicy: ClusterFirst
    serviceAccountName: default
    serviceAccount: default
    automountServiceAccountToken: false
    nodeName: node-a
    securityContext:
      fsGroup: 65532
      fsGroupChangePolicy: OnRootMismatch
      seccompProfile:
        type: RuntimeDefault
    imagePullSecrets:
    - name: pull
    schedulerName: default-scheduler
    tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    priority: 0
    enableServiceLinks: false
    preemptionPolicy: PreemptLowerPriority
  status:
    phase: Succeeded
    conditions:
    - type: PodScheduled
      status: 'True'
      lastProbeTime: null
      lastTransitionTime: '2026-12-25T10:13:49Z'
    initContainerStatuses:
    - name: fetch
      state:
        terminated:
          exitCode: 0
          reason: Completed
          message: '{}'
          startedAt: null
          finishedAt: null
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    - name: publish
      state:
        terminated:
          exitCode: 0
          reason: Completed
          message: '{"manifest":{"key":"builds/built-35a51848cf/built-35a51848cf-1-0-abcde/manifest.json","sha256":"6a59a9dd8e3c0c3f8681c72706e58e72c136b53900fc77238ac318472cfc6ad5"},"logTail":"first line\nlast line"}'
          startedAt: null
          finishedAt: null
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    containerStatuses:
    - name: script
      state:
        terminated:
          exitCode: 0
          reason: Completed
          message: |
            started=true
          startedAt: null
          finishedAt: null
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    name: nightly-2-7941-resolve-abcde
    namespace: nightly
    uid: a51760ce-2b7f-4eae-b227-064877145097
    generation: 1
    creationTimestamp: '2026-12-25T10:13:49Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 20d00a80-e92d-44fe-b82d-98a20dd9bdf8
      batch.kubernetes.io/job-name: nightly-2-7941-resolve
      controller-uid: 20d00a80-e92d-44fe-b82d-98a20dd9bdf8
      job-name: nightly-2-7941-resolve
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-2-7941
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nightly-2-7941-resolve
      uid: 20d00a80-e92d-44fe-b82d-98a20dd9bdf8
      controller: true
  spec:
    volumes:
    - name: agent-tmp
      emptyDir: {}
    containers:
    - name: agent
      image: registry.example.com/wheel-operator:0.1.0
      command:
      - wheel-operator
      - agent
      - resolve
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: TZ
        value: UTC
      - name: WHEEL_OPERATOR_PLAN
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/nightly-2-7941","queries":{"refs":[{"url":"https://git.example.com/demo.git","ref":"main"}]}}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
      - name: AWS_ACCESS_KEY_ID
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_ACCESS_KEY_ID
      - name: AWS_SECRET_ACCESS_KEY
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_SECRET_ACCESS_KEY
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 100m
          memory: 128Mi
      volumeMounts:
      - name: agent-tmp
        mountPath: /tmp
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      imagePullPolicy: IfNotPresent
      securityContext:
        capabilities:
          drop:
          - ALL
        runAsUser: 65532
        runAsNonRoot: true
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
    restartPolicy: Never
    terminationGracePeriodSeconds: 1
    dnsPolicy: ClusterFirst
    serviceAccountName: default
    serviceAccount: default
    automountServiceAccountToken: false
    securityContext:
      fsGroup: 65532
      seccompProfile:
        type: RuntimeDefault
    imagePullSecrets:
    - name: pull
    schedulerName: default-scheduler
    tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    priority: 0
    enableServiceLinks: false
    preemptionPolicy: PreemptLowerPriority
  status:
    phase: Succeeded
    containerStatuses:
    - name: agent
      state:
        terminated:
          exitCode: 0
          reason: Completed
          message: '{"manifest":{"key":"builds/nightly-2-7941/nightly-2-7941-resolve-abcde/manifest.json","sha256":"e9b789e41f9ae1f65ddc96066879c27478caca8c9ec0c8b8a179c468d87314cd"}}'
          startedAt: null
          finishedAt: null
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    name: testing-smoke-fa4d7408cc-1-0-abcde
    namespace: nightly
    uid: 6dd0979d-7b4e-4f76-ad59-7c63733bcf7f
    generation: 1
    creationTimestamp: '2026-12-25T10:13:48Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 0ddd27e8-c950-4c65-abc8-30a55541366d
      batch.kubernetes.io/job-name: testing-smoke-fa4d7408cc-1
      controller-uid: 0ddd27e8-c950-4c65-abc8-30a55541366d
      job-name: testing-smoke-fa4d7408cc-1
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/testing-a67b0a6c48
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: testing-smoke-fa4d7408cc-1
      uid: 0ddd27e8-c950-4c65-abc8-30a55541366d
      controller: true
  spec:
    volumes:
    - name: fetch-tmp
      emptyDir: {}
    - name: workspace
      emptyDir: {}
    - name: control
      emptyDir: {}
    - name: publish-tmp
      emptyDir: {}
    - name: shm
      emptyDir:
        medium: Memory
    initContainers:
    - name: fetch
      image: registry.example.com/wheel-operator:0.1.0
      command:
      - wheel-operator
      - agent
      - fetch
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: TZ
        value: UTC
      - name: WHEEL_OPERATOR_PLAN
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-a67b0a6c48","python":"3.12","install":{"wheels":[{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","key":"builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","origin":"Built"}]},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
      - name: AWS_ACCESS_KEY_ID
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_ACCESS_KEY_ID
      - name: AWS_SECRET_ACCESS_KEY
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_SECRET_ACCESS_KEY
      - name: WHEEL_OPERATOR_SCRIPT
        value: 'true'
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 100m
          memory: 128Mi
      volumeMounts:
      - name: fetch-tmp
        mountPath: /tmp
      - name: workspace
        mountPath: /workspace
      - name: control
        mountPath: /wheel-operator
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      imagePullPolicy: IfNotPresent
      securityContext:
        capabilities:
          drop:
          - ALL
        runAsUser: 65532
        runAsNonRoot: true
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
    - name: publish
      image: registry.example.com/wheel-operator:0.1.0
      command:
      - env
      - --block-signal=TERM
      - wheel-operator
      - agent
      - publish
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: TZ
        value: UTC
      - name: WHEEL_OPERATOR_PLAN
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-a67b0a6c48","isTest":true}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
      - name: AWS_ACCESS_KEY_ID
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_ACCESS_KEY_ID
      - name: AWS_SECRET_ACCESS_KEY
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_SECRET_ACCESS_KEY
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 100m
          memory: 128Mi
      restartPolicy: Always
      volumeMounts:
      - name: publish-tmp
        mountPath: /tmp
      - name: workspace
        readOnly: true
        mountPath: /workspace
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      imagePullPolicy: IfNotPresent
      securityContext:
        capabilities:
          drop:
          - ALL
        runAsUser: 65532
        runAsNonRoot: true
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
    containers:
    - name: script
      image: tester
      command:
      - bash
      - /wheel-operator/run.sh
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: SOURCE_DIR
        value: /workspace/source
      - name: INPUT_DIR
        value: /workspace/inputs
      - name: WHEEL_DIR
        value: /workspace/wheels
      - name: REPORT_DIR
        value: /workspace/reports
      - name: PYTHON_VERSION
        value: '3.12'
      - name: RELEASE_TYPE
        value: dev
      - name: ROCM_VERSION
      - name: VERSION_SUFFIX
      - name: RUN_TIMESTAMP
        value: '20261225101347'
      - name: AMDGPU_FAMILY
        value: gfx94X-dcgpu
      - name: AMDGPU_TARGETS
        value: gfx942
      - name: JAX_PLATFORMS
        value: rocm
      - name: GPU_COUNT
        value: '1'
      - name: SHARD_COUNT
        value: '2'
      resources:
        limits:
          amd.com/gpu: '1'
        requests:
          amd.com/gpu: '1'
      volumeMounts:
      - name: workspace
        mountPath: /workspace
      - name: control
        readOnly: true
        mountPath: /wheel-operator
      - name: shm
        mountPath: /dev/shm
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      imagePullPolicy: Always
      securityContext:
        allowPrivilegeEscalation: false
    restartPolicy: Never
    terminationGracePeriodSeconds: 1200
    activeDeadlineSeconds: 13800
    dnsPolicy: ClusterFirst
    serviceAccountName: default
    serviceAccount: default
    automountServiceAccountToken: false
    nodeName: node-a
    securityContext:
      supplementalGroups:
      - 110
      fsGroup: 65532
      fsGroupChangePolicy: OnRootMismatch
      seccompProfile:
        type: RuntimeDefault
    imagePullSecrets:
    - name: pull
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: wheel-operator.dev/gpu-target
              operator: In
              values:
              - gfx942
          - matchExpressions:
            - key: amd.com/gpu.device-id
              operator: In
              values:
              - 74a0
              - 74a1
              - 74a2
              - 74a5
              - 74a8
              - 74a9
              - 74b5
              - 74b6
              - 74b9
              - 74bc
              - 74bd
          - matchExpressions:
            - key: beta.amd.com/gpu.device-id
              operator: In
              values:
              - 74a0
              - 74a1
              - 74a2
              - 74a5
              - 74a8
              - 74a9
              - 74b5
              - 74b6
              - 74b9
              - 74bc
              - 74bd
          - matchExpressions:
            - key: amd.com/gpu.device-id.74a0
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74a1
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74a2
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74a5
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74a8
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74a9
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74b5
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74b6
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74b9
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74bc
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74bd
              operator: Exists
    schedulerName: default-scheduler
    tolerations:
    - key: gpu
      operator: Exists
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    priority: 0
    enableServiceLinks: false
    preemptionPolicy: PreemptLowerPriority
  status:
    phase: Succeeded
    conditions:
    - type: PodScheduled
      status: 'True'
      lastProbeTime: null
      lastTransitionTime: '2026-12-25T10:13:49Z'
    initContainerStatuses:
    - name: fetch
      state:
        terminated:
          exitCode: 0
          reason: Completed
          message: '{}'
          startedAt: null
          finishedAt: null
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    - name: publish
      state:
        terminated:
          exitCode: 0
          reason: Completed
          message: '{"manifest":{"key":"builds/testing-a67b0a6c48/testing-smoke-fa4d7408cc-1-0-abcde/manifest.json","sha256":"93ccb371186dbd0a0490fa4850c71099cc8973bb455e4d5e8c211201e800f877"},"logTail":"first line\nlast line"}'
          startedAt: null
          finishedAt: null
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    containerStatuses:
    - name: script
      state:
        terminated:
          exitCode: 0
          reason: Completed
          message: |
            started=true
            gpus=1
            targets=gfx942
          startedAt: null
          finishedAt: null
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    name: testing-smoke-fa4d7408cc-1-1-abcde
    namespace: nightly
    uid: 960a9964-623c-45db-928b-2351e68609f6
    generation: 1
    creationTimestamp: '2026-12-25T10:13:48Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 0ddd27e8-c950-4c65-abc8-30a55541366d
      batch.kubernetes.io/job-name: testing-smoke-fa4d7408cc-1
      controller-uid: 0ddd27e8-c950-4c65-abc8-30a55541366d
      job-name: testing-smoke-fa4d7408cc-1
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '1'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/testing-a67b0a6c48
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: testing-smoke-fa4d7408cc-1
      uid: 0ddd27e8-c950-4c65-abc8-30a55541366d
      controller: true
  spec:
    volumes:
    - name: fetch-tmp
      emptyDir: {}
    - name: workspace
      emptyDir: {}
    - name: control
      emptyDir: {}
    - name: publish-tmp
      emptyDir: {}
    - name: shm
      emptyDir:
        medium: Memory
    initContainers:
    - name: fetch
      image: registry.example.com/wheel-operator:0.1.0
      command:
      - wheel-operator
      - agent
      - fetch
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: TZ
        value: UTC
      - name: WHEEL_OPERATOR_PLAN
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-a67b0a6c48","python":"3.12","install":{"wheels":[{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","key":"builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","origin":"Built"}]},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
      - name: AWS_ACCESS_KEY_ID
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_ACCESS_KEY_ID
      - name: AWS_SECRET_ACCESS_KEY
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_SECRET_ACCESS_KEY
      - name: WHEEL_OPERATOR_SCRIPT
        value: 'true'
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 100m
          memory: 128Mi
      volumeMounts:
      - name: fetch-tmp
        mountPath: /tmp
      - name: workspace
        mountPath: /workspace
      - name: control
        mountPath: /wheel-operator
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      imagePullPolicy: IfNotPresent
      securityContext:
        capabilities:
          drop:
          - ALL
        runAsUser: 65532
        runAsNonRoot: true
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
    - name: publish
      image: registry.example.com/wheel-operator:0.1.0
      command:
      - env
      - --block-signal=TERM
      - wheel-operator
      - agent
      - publish
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: TZ
        value: UTC
      - name: WHEEL_OPERATOR_PLAN
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-a67b0a6c48","isTest":true}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
      - name: AWS_ACCESS_KEY_ID
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_ACCESS_KEY_ID
      - name: AWS_SECRET_ACCESS_KEY
        valueFrom:
          secretKeyRef:
            name: s3-agent
            key: AWS_SECRET_ACCESS_KEY
      resources:
        limits:
          memory: 2Gi
        requests:
          cpu: 100m
          memory: 128Mi
      restartPolicy: Always
      volumeMounts:
      - name: publish-tmp
        mountPath: /tmp
      - name: workspace
        readOnly: true
        mountPath: /workspace
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      imagePullPolicy: IfNotPresent
      securityContext:
        capabilities:
          drop:
          - ALL
        runAsUser: 65532
        runAsNonRoot: true
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
    containers:
    - name: script
      image: tester
      command:
      - bash
      - /wheel-operator/run.sh
      env:
      - name: HTTPS_PROXY
        value: http://proxy.example.com:3128
      - name: NO_PROXY
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: https_proxy
        value: http://proxy.example.com:3128
      - name: no_proxy
        value: minio,localhost,127.0.0.1,.svc,.cluster.local
      - name: SOURCE_DIR
        value: /workspace/source
      - name: INPUT_DIR
        value: /workspace/inputs
      - name: WHEEL_DIR
        value: /workspace/wheels
      - name: REPORT_DIR
        value: /workspace/reports
      - name: PYTHON_VERSION
        value: '3.12'
      - name: RELEASE_TYPE
        value: dev
      - name: ROCM_VERSION
      - name: VERSION_SUFFIX
      - name: RUN_TIMESTAMP
        value: '20261225101347'
      - name: AMDGPU_FAMILY
        value: gfx94X-dcgpu
      - name: AMDGPU_TARGETS
        value: gfx942
      - name: JAX_PLATFORMS
        value: rocm
      - name: GPU_COUNT
        value: '1'
      - name: SHARD_COUNT
        value: '2'
      resources:
        limits:
          amd.com/gpu: '1'
        requests:
          amd.com/gpu: '1'
      volumeMounts:
      - name: workspace
        mountPath: /workspace
      - name: control
        readOnly: true
        mountPath: /wheel-operator
      - name: shm
        mountPath: /dev/shm
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      imagePullPolicy: Always
      securityContext:
        allowPrivilegeEscalation: false
    restartPolicy: Never
    terminationGracePeriodSeconds: 1200
    activeDeadlineSeconds: 13800
    dnsPolicy: ClusterFirst
    serviceAccountName: default
    serviceAccount: default
    automountServiceAccountToken: false
    nodeName: node-a
    securityContext:
      supplementalGroups:
      - 110
      fsGroup: 65532
      fsGroupChangePolicy: OnRootMismatch
      seccompProfile:
        type: RuntimeDefault
    imagePullSecrets:
    - name: pull
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: wheel-operator.dev/gpu-target
              operator: In
              values:
              - gfx942
          - matchExpressions:
            - key: amd.com/gpu.device-id
              operator: In
              values:
              - 74a0
              - 74a1
              - 74a2
              - 74a5
              - 74a8
              - 74a9
              - 74b5
              - 74b6
              - 74b9
              - 74bc
              - 74bd
          - matchExpressions:
            - key: beta.amd.com/gpu.device-id
              operator: In
              values:
              - 74a0
              - 74a1
              - 74a2
              - 74a5
              - 74a8
              - 74a9
              - 74b5
              - 74b6
              - 74b9
              - 74bc
              - 74bd
          - matchExpressions:
            - key: amd.com/gpu.device-id.74a0
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74a1
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74a2
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74a5
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74a8
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74a9
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74b5
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74b6
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74b9
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74bc
              operator: Exists
          - matchExpressions:
            - key: amd.com/gpu.device-id.74bd
              operator: Exists
    schedulerName: default-scheduler
    tolerations:
    - key: gpu
      operator: Exists
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    priority: 0
    enableServiceLinks: false
    preemptionPolicy: PreemptLowerPriority
  status:
    phase: Running
    conditions:
    - type: PodScheduled
      status: 'True'
      lastProbeTime: null
      lastTransitionTime: '2026-12-25T10:13:48Z'
    initContainerStatuses:
    - name: fetch
      state:
        terminated:
          exitCode: 0
          reason: Completed
          message: '{}'
          startedAt: null
          finishedAt: null
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    - name: publish
      state:
        running:
          startedAt: '2026-12-25T10:13:48Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    containerStatuses:
    - name: script
      state:
        running:
          startedAt: '2026-12-25T10:13:48Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
