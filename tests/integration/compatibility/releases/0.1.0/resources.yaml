frozenAt: '2026-12-25T09:34:28Z'
items:
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelIndex
  metadata:
    creationTimestamp: '2026-12-25T09:33:35Z'
    generation: 2
    name: nightly
    uid: b43e390f-5c14-4400-9234-0fa94a3eea13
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
    - lastTransitionTime: '2026-12-25T09:33:35Z'
      message: The bucket nightly was reached and honours conditional writes.
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:36Z'
      message: The public URLs serve what was written.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Served
    - lastTransitionTime: '2026-12-25T09:33:36Z'
      message: 'The last pass deleted released sets: 1 (expired-dcc08f1888); staged sets: 0; run folders: 0; unfinished uploads: 0.'
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Pruned
    - lastTransitionTime: '2026-12-25T09:33:37Z'
      message: Every released file of the index's projects has its hash.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Adopted
    - lastTransitionTime: '2026-12-25T09:33:38Z'
      message: 'Wheels mirrored: 1.'
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Mirrored
    lastUpkeep: '2026-12-25T09:33:56Z'
    mirror:
      manifest:
        key: builds/mirror-nightly-5a22715674/mirror-nightly-5a22715674-abcde/manifest.json
        sha256: 7f5784586d60aaea496d85ef635fbcb07475c70340edb5f868c0a8a5712caacc
      refreshAt: '2026-12-26T09:33:38Z'
      request: 6cfe36228e2bc790c75fddb2ad8994651db96d6ec7e151f43bb668c25763988a
    observedGeneration: 2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelIndex
  metadata:
    creationTimestamp: '2026-12-25T09:34:12Z'
    generation: 1
    name: prerelease
    uid: 4e1fb24f-2647-48bd-a9e7-54ae1d0870c8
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
    - lastTransitionTime: '2026-12-25T09:34:12Z'
      message: The bucket nightly was reached and honours conditional writes.
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:13Z'
      message: The public URLs serve what was written.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Served
    - lastTransitionTime: '2026-12-25T09:34:13Z'
      message: The index has no spec.retention, so nothing is deleted.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Pruned
    - lastTransitionTime: '2026-12-25T09:34:13Z'
      message: Every released file of the index's projects has its hash.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Adopted
    - lastTransitionTime: '2026-12-25T09:34:13Z'
      message: The index has no spec.mirror.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Mirrored
    lastUpkeep: '2026-12-25T09:34:13Z'
    observedGeneration: 1
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelPipeline
  metadata:
    annotations:
      wheel-operator.dev/run: second
    creationTimestamp: '2026-12-25T09:34:19Z'
    generation: 1
    name: nightly
    namespace: nightly
    uid: c7357f2e-63a9-4588-bfcb-1b23a763bced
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
    - lastTransitionTime: '2026-12-25T09:34:20Z'
      message: No run starts on schedule.
      observedGeneration: 1
      reason: Suspended
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:23Z'
      message: 'Run nightly-1-558f: 2 of 2 builds succeeded.'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: LastRunSucceeded
    observedGeneration: 1
    observedRun: second
    runNumber: 2
    runs:
    - chore:
        job: nightly-2-558f-resolve
        startedAt: '2026-12-25T09:34:26Z'
      message: Job nightly-2-558f-resolve is at work.
      name: nightly-2-558f
      phase: Resolving
      reason: Running
      specDigest: 6443e178fdb54666f2fb35ce5fd0510b5ce80f7055b6dadcf7052adf772edfb9
      startedAt: '2026-12-25T09:34:26Z'
    - cells:
      - amdgpuFamily: gfx94X-dcgpu
        build: nightly-1-558f-tool-gfx94x-dcgpu-d9708a
        entry: tool
        phase: Succeeded
        reason: Succeeded
        ref: main
        rocmVersion: 7.12.0
      - amdgpuFamily: gfx94X-dcgpu
        build: nightly-1-558f-app-gfx94x-dcgpu-py312-ea3763
        entry: app
        phase: Succeeded
        pythonVersion: '3.12'
        reason: Succeeded
        ref: main
        rocmVersion: 7.12.0
      finishedAt: '2026-12-25T09:34:23Z'
      inputsDigest: cec55b67e5f10f6088f0416155194720c46b218bbf09a24ae7cb59abb7305f71
      message: 2 of 2 builds succeeded.
      name: nightly-1-558f
      phase: Succeeded
      reason: Succeeded
      specDigest: 6443e178fdb54666f2fb35ce5fd0510b5ce80f7055b6dadcf7052adf772edfb9
      startedAt: '2026-12-25T09:34:20Z'
    succeededInputs:
    - cec55b67e5f10f6088f0416155194720c46b218bbf09a24ae7cb59abb7305f71
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:15Z'
    generation: 1
    name: awaiting
    namespace: nightly
    uid: 5f80021c-abf7-4f8a-8608-10b080232053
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
    - finishedAt: '2026-12-25T09:34:15Z'
      job: awaiting-dfde13e57d-1
      logUrl: https://logs.example.com/awaiting-dfde13e57d/awaiting-dfde13e57d-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:15Z'
    checks:
    - message: Run awaiting-dfde13e57d has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T09:34:15Z'
      message: 'Promotion awaiting-dfde13e57d: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:15Z'
      message: 'Promotion awaiting-dfde13e57d: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T09:34:15Z'
      message: 'Promotion awaiting-dfde13e57d: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Finished
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/awaiting-dfde13e57d/awaiting-dfde13e57d-1-0-abcde/log.txt
    manifest:
      key: builds/awaiting-dfde13e57d/set-6e498037a4536070.json
      sha256: 6e498037a4536070d63037afdd547963442d720a0eea30022beef12349921844
    observedGeneration: 1
    phase: Promoting
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:15Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/awaiting-dfde13e57d/awaiting-dfde13e57d-1-0-abcde/log.txt
      manifest:
        key: builds/awaiting-dfde13e57d/awaiting-dfde13e57d-1-0-abcde/manifest.json
        sha256: 8a964fe9b23a22fb88947f2397386022f93217a33405091916acded9fab1fad3
      message: The script succeeded.
      pod: awaiting-dfde13e57d-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:15Z'
      shard: 0
    promotion: awaiting-dfde13e57d
    run: awaiting-dfde13e57d
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-25T09:34:15Z'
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
      key: builds/awaiting-dfde13e57d/awaiting-dfde13e57d-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl
      name: demo-awaiting
      origin: Built
      sha256: 6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215
      size: 1075
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:33:44Z'
    generation: 1
    name: base
    namespace: nightly
    uid: eac1fae2-72a3-430d-944f-0d9c6c21ebd0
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
    - finishedAt: '2026-12-25T09:33:44Z'
      job: base-a3bac704bb-1
      logUrl: s3://nightly/builds/base-a3bac704bb/base-a3bac704bb-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:33:44Z'
    checks:
    - message: Run base-a3bac704bb has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T09:33:44Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:44Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: cb079e7ce1239e8916cccef1712612032f5dd81fac6dded675a1034b64036f4f
    logUrl: s3://nightly/builds/base-a3bac704bb/base-a3bac704bb-1-0-abcde/log.txt
    manifest:
      key: builds/base-a3bac704bb/set-45489a29933b390f.json
      sha256: 45489a29933b390feb84bfaf3cbc4a75eec847dfd0347039f6ec22434bd366dc
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:33:44Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/base-a3bac704bb/base-a3bac704bb-1-0-abcde/log.txt
      manifest:
        key: builds/base-a3bac704bb/base-a3bac704bb-1-0-abcde/manifest.json
        sha256: 6a29414904133552ee48a78db9c002463b3d311de59eafda5573887e3ec71579
      message: The script succeeded.
      pod: base-a3bac704bb-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:33:44Z'
      shard: 0
    run: base-a3bac704bb
    runNumber: 1
    standing: Passed
    startedAt: '2026-12-25T09:33:44Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    wheels:
    - filename: demo_base-1.0-py3-none-any.whl
      key: builds/base-a3bac704bb/base-a3bac704bb-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl
      name: demo-base
      origin: Built
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
      size: 1035
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:02Z'
    generation: 1
    name: blocked
    namespace: nightly
    uid: c1c5de3d-7350-4f95-bb2d-b25dc822ed46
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
    - finishedAt: '2026-12-25T09:34:02Z'
      job: blocked-f44c4438d2-1
      logUrl: s3://nightly/builds/blocked-f44c4438d2/blocked-f44c4438d2-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:02Z'
    checks:
    - message: Run blocked-f44c4438d2 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T09:34:02Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:04Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T09:34:04Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/blocked-f44c4438d2/blocked-f44c4438d2-1-0-abcde/log.txt
    manifest:
      key: builds/blocked-f44c4438d2/set-c51075d51d37218c.json
      sha256: c51075d51d37218ce45c7411ea508fb0261eae1b8a534a12f3fbc9d750a741fc
    observedGeneration: 1
    phase: Blocked
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:02Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/blocked-f44c4438d2/blocked-f44c4438d2-1-0-abcde/log.txt
      manifest:
        key: builds/blocked-f44c4438d2/blocked-f44c4438d2-1-0-abcde/manifest.json
        sha256: 2caadd0e439d2d3fe5fd7cbd8e7bf7cb37dd11d19e7ee25bff04aa0ed2fd749a
      message: The script succeeded.
      pod: blocked-f44c4438d2-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:02Z'
      shard: 0
    run: blocked-f44c4438d2
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Failed
    startedAt: '2026-12-25T09:34:02Z'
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
      key: builds/blocked-f44c4438d2/blocked-f44c4438d2-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl
      name: demo-blocked
      origin: Built
      sha256: ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17
      size: 1066
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:24Z'
    generation: 1
    name: building
    namespace: nightly
    uid: f3a5d27e-c811-4284-8279-36fa79ffa6f4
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
    - job: building-3cdd744ddf-1
      number: 1
      shards:
      - 0
      startedAt: '2026-12-25T09:34:24Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:24Z'
      message: Pod building-3cdd744ddf-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:24Z'
      message: Pod building-3cdd744ddf-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T09:34:24Z'
      message: Pod building-3cdd744ddf-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-25T12:35:25Z'
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    observedGeneration: 1
    phase: Building
    run: building-3cdd744ddf
    runNumber: 1
    startedAt: '2026-12-25T09:34:24Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:24Z'
    generation: 1
    name: built
    namespace: nightly
    uid: 3cb77c4d-07ab-4ab6-a480-d4291d5eaac1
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
    - job: built-054779e9c5-1
      number: 1
      shards:
      - 0
      startedAt: '2026-12-25T09:34:24Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:24Z'
      message: Pod built-054779e9c5-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:24Z'
      message: Pod built-054779e9c5-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T09:34:24Z'
      message: Pod built-054779e9c5-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-25T12:35:25Z'
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    observedGeneration: 1
    phase: Building
    run: built-054779e9c5
    runNumber: 1
    startedAt: '2026-12-25T09:34:24Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:08Z'
    generation: 1
    name: cancelled
    namespace: nightly
    uid: 99d7e4b7-06b5-484c-97ef-7b0cb761c1c0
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
    - lastTransitionTime: '2026-12-25T09:34:08Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:08Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T09:34:08Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'True'
      type: Finished
    inputsDigest: a412f3efbef56c5297e68ce0e0e65a2068ab36dd78d1f3485d3b97521396834f
    observedGeneration: 1
    phase: Cancelled
    run: cancelled-f01ed62599
    runNumber: 1
    startedAt: '2026-12-25T09:34:08Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:33:59Z'
    generation: 1
    name: conflict
    namespace: nightly
    uid: 875f9cab-afe3-44c0-9637-76f48f050ba3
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
    - finishedAt: '2026-12-25T09:34:00Z'
      job: conflict-00a2c5e54f-1
      logUrl: s3://nightly/builds/conflict-00a2c5e54f/conflict-00a2c5e54f-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:33:59Z'
    checks:
    - message: Run conflict-00a2c5e54f has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T09:33:59Z'
      message: 'Promotion conflict-00a2c5e54f: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:02Z'
      message: 'Promotion conflict-00a2c5e54f: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T09:34:02Z'
      message: 'Promotion conflict-00a2c5e54f: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/conflict-00a2c5e54f/conflict-00a2c5e54f-1-0-abcde/log.txt
    manifest:
      key: builds/conflict-00a2c5e54f/set-f6c7ac1553979bb2.json
      sha256: f6c7ac1553979bb26cefa3c5349c05d0fde02295a3db608242c610b470e5829b
    observedGeneration: 1
    phase: Blocked
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:00Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/conflict-00a2c5e54f/conflict-00a2c5e54f-1-0-abcde/log.txt
      manifest:
        key: builds/conflict-00a2c5e54f/conflict-00a2c5e54f-1-0-abcde/manifest.json
        sha256: 9665f25769d79ed224847af17256a007e04fc88d16c034b9b0d63b5ad8102538
      message: The script succeeded.
      pod: conflict-00a2c5e54f-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:00Z'
      shard: 0
    promotion: conflict-00a2c5e54f
    run: conflict-00a2c5e54f
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T09:33:59Z'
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
      key: builds/conflict-00a2c5e54f/conflict-00a2c5e54f-1-0-abcde/wheels/demo-1.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194
      size: 997
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:33:42Z'
    generation: 1
    name: expired
    namespace: nightly
    uid: 46fb4f9b-e306-4cca-8860-982651e39012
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
    - finishedAt: '2026-12-25T09:33:42Z'
      job: expired-dcc08f1888-1
      logUrl: s3://nightly/builds/expired-dcc08f1888/expired-dcc08f1888-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:33:42Z'
    checks:
    - message: Run expired-dcc08f1888 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T09:33:43Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:43Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/expired-dcc08f1888/expired-dcc08f1888-1-0-abcde/log.txt
    manifest:
      key: builds/expired-dcc08f1888/set-0da77bcaa9eae4c5.json
      sha256: 0da77bcaa9eae4c50b35f48a4375dc7d11230d40bcc7a3cb66e1a0dd1e20856b
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:33:42Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/expired-dcc08f1888/expired-dcc08f1888-1-0-abcde/log.txt
      manifest:
        key: builds/expired-dcc08f1888/expired-dcc08f1888-1-0-abcde/manifest.json
        sha256: fde2db750e8db07aa34523b572707e542282dea4332b0dbe1e04065fe34eaaa0
      message: The script succeeded.
      pod: expired-dcc08f1888-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:33:42Z'
      shard: 0
    promotion: expired-dcc08f1888
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: expired-dcc08f1888
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T09:33:42Z'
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
      key: builds/expired-dcc08f1888/expired-dcc08f1888-1-0-abcde/wheels/demo-2.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f
      size: 984
      version: '2.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:07Z'
    generation: 1
    name: failed
    namespace: nightly
    uid: ac901e3d-6f69-40fd-a94d-a77a0a3c474e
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
    - finishedAt: '2026-12-25T09:34:08Z'
      job: failed-b156cbf210-1
      logUrl: s3://nightly/builds/failed-b156cbf210/failed-b156cbf210-1-0-abcde/log.txt
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: ScriptFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:08Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:07Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:08Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T09:34:08Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Finished
    inputsDigest: ff6d57fef230f237b8078372aa6b4dd28201ac04cb64e1550f4bd4156c3ce0c0
    logTail: |-
      first line
      last line
    logUrl: s3://nightly/builds/failed-b156cbf210/failed-b156cbf210-1-0-abcde/log.txt
    needed:
      key: builds/failed-b156cbf210/needs-4f0f90231ea088bb.json
      sha256: 4f0f90231ea088bb57618f59c2e988f606026b43d01dd90f733e1d6ceb2be7f6
    needs:
    - build: base
      run: base-a3bac704bb
      tests: Passed
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-25T09:34:08Z'
      hardware:
        gpuTarget: gfx942
        gpus: 2
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/failed-b156cbf210/failed-b156cbf210-1-0-abcde/log.txt
      manifest:
        key: builds/failed-b156cbf210/failed-b156cbf210-1-0-abcde/manifest.json
        sha256: 45ea24644e0657711173ec3d1a2ed9eabe4fc035cdb086f9965c07065b5de5e5
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      pod: failed-b156cbf210-1-0-abcde
      reason: ScriptFailed
      result: Failed
      scheduledAt: '2026-12-25T09:34:08Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: demo
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: xla
    run: failed-b156cbf210
    runNumber: 1
    startedAt: '2026-12-25T09:34:07Z'
    stepDigest: 862d5848331e093791bb4fc1f9e4eac1856b2c4df0c02559523048cce8b256c7
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:33:38Z'
    generation: 1
    name: held
    namespace: nightly
    uid: 2a954c8a-f448-4839-85a8-3736a9f068c6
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
    - finishedAt: '2026-12-25T09:33:39Z'
      job: held-7ecb9f7f69-1
      logUrl: s3://nightly/builds/held-7ecb9f7f69/held-7ecb9f7f69-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:33:38Z'
    checks:
    - message: Run held-7ecb9f7f69 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T09:33:41Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:41Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/held-7ecb9f7f69/held-7ecb9f7f69-1-0-abcde/log.txt
    manifest:
      key: builds/held-7ecb9f7f69/set-aa134ad48aae5b32.json
      sha256: aa134ad48aae5b329e73387d327d6f05e4c326179bcab9a9237d3d3b988defd0
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:33:39Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/held-7ecb9f7f69/held-7ecb9f7f69-1-0-abcde/log.txt
      manifest:
        key: builds/held-7ecb9f7f69/held-7ecb9f7f69-1-0-abcde/manifest.json
        sha256: dec21167d8833b2cd9dbd43fa442d2dd258c5cdd106ebef1415da73bebfe0e67
      message: The script succeeded.
      pod: held-7ecb9f7f69-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:33:39Z'
      shard: 0
    promotion: held-7ecb9f7f69
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: held-7ecb9f7f69
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T09:33:38Z'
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
      key: builds/held-7ecb9f7f69/held-7ecb9f7f69-1-0-abcde/wheels/demo-1.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13
      size: 987
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:33:44Z'
    generation: 1
    name: latest
    namespace: nightly
    uid: 5d1634a7-e9c4-4cb5-8aea-f0b4a561558a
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
    - finishedAt: '2026-12-25T09:33:45Z'
      job: latest-d57ea7334a-1
      logUrl: s3://nightly/builds/latest-d57ea7334a/latest-d57ea7334a-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:33:44Z'
    checks:
    - message: Run latest-d57ea7334a has 2 wheels.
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
    - lastTransitionTime: '2026-12-25T09:33:47Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:47Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: 46e5b85000026a6fadb0ce848311e7e63460a87614794f151717c475f090633a
    logUrl: s3://nightly/builds/latest-d57ea7334a/latest-d57ea7334a-1-0-abcde/log.txt
    manifest:
      key: builds/latest-d57ea7334a/set-6f469b165a43e1c5.json
      sha256: 6f469b165a43e1c5ebcc957e836f1a81ee611e6ed6d92bd6622cc9a46511bc26
    needed:
      key: builds/latest-d57ea7334a/needs-bf4f58cc3c071d13.json
      sha256: bf4f58cc3c071d13ad0af67116c5e86b10a935db11bb1346d9b0ea176f2e2b75
    needs:
    - build: base
      run: base-a3bac704bb
      tests: Passed
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:33:45Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/latest-d57ea7334a/latest-d57ea7334a-1-0-abcde/log.txt
      manifest:
        key: builds/latest-d57ea7334a/latest-d57ea7334a-1-0-abcde/manifest.json
        sha256: 94eb8b33310eac0ecdf8b00de784f030a1297730d3bc3e055bfa42ee0f239811
      message: The script succeeded.
      pod: latest-d57ea7334a-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:33:45Z'
      shard: 0
    promotion: latest-d57ea7334a
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: latest-d57ea7334a
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T09:33:44Z'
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
      key: builds/latest-d57ea7334a/latest-d57ea7334a-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl
      name: demo
      origin: Built
      sha256: fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3
      size: 1070
      version: 3.0+rocm7
    - filename: demo_base-1.0-py3-none-any.whl
      key: builds/latest-d57ea7334a/shared-efc2ea08/wheels/demo_base-1.0-py3-none-any.whl
      name: demo-base
      origin: Needed
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
      size: 1035
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:11Z'
    generation: 1
    name: matrix
    namespace: nightly
    uid: 97130c68-666e-470a-ba30-c60002c73487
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
    - finishedAt: '2026-12-25T09:34:11Z'
      job: matrix-21b293462c-1
      logUrl: s3://nightly/builds/matrix-21b293462c/matrix-21b293462c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:11Z'
    checks:
    - message: Run matrix-21b293462c has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:12Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:12Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/matrix-21b293462c/matrix-21b293462c-1-0-abcde/log.txt
    manifest:
      key: builds/matrix-21b293462c/set-73e53d2cff613a32.json
      sha256: 73e53d2cff613a320cb0b1696de523ebf27c290820f35fa80eecf2f8fb29e10a
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:11Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/matrix-21b293462c/matrix-21b293462c-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-21b293462c/matrix-21b293462c-1-0-abcde/manifest.json
        sha256: 61d173cd3596fc104e7b7b610b79d934a58a343678f3cb037795f6d1981cd6ef
      message: The script succeeded.
      pod: matrix-21b293462c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:11Z'
      shard: 0
    run: matrix-21b293462c
    runNumber: 1
    standing: Passed
    startedAt: '2026-12-25T09:34:11Z'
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
      key: builds/matrix-21b293462c/matrix-21b293462c-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl
      name: demo-matrix
      origin: Built
      sha256: 6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019
      size: 1055
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T09:34:20Z'
    creationTimestamp: '2026-12-25T09:34:20Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-1-558f
    name: nightly-1-558f-app-gfx94x-dcgpu-py312-ea3763
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelPipeline
      name: nightly
      uid: c7357f2e-63a9-4588-bfcb-1b23a763bced
    uid: a838f624-ac8d-4745-989c-9ec97c34283a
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
    - build: nightly-1-558f-tool-gfx94x-dcgpu-d9708a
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
    - finishedAt: '2026-12-25T09:34:22Z'
      job: nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc-1
      logUrl: s3://nightly/builds/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:22Z'
    checks:
    - message: Run nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc has 2 wheels.
      name: Built
      passed: true
    - message: The needed builds passed their own tests.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:22Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:22Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: cf42cad0de5b09943972573f1df6fc53c24a0bb9116441ab111ec2bee00cc163
    logUrl: s3://nightly/builds/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc-1-0-abcde/log.txt
    manifest:
      key: builds/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc/set-c2a9cf6425f0773c.json
      sha256: c2a9cf6425f0773c8bfe8a40bd635e97b9d2b5f225070bb362a0afce9307caf6
    needed:
      key: builds/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc/needs-6847002142902a6a.json
      sha256: 6847002142902a6aa4f74c0b177d1a9cc98aa7aadcc5208f6affa90f7b9c1c0a
    needs:
    - build: nightly-1-558f-tool-gfx94x-dcgpu-d9708a
      run: nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d
      tests: Passed
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:22Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc-1-0-abcde/log.txt
      manifest:
        key: builds/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc-1-0-abcde/manifest.json
        sha256: 3290241c348605f00ef77857551c12ec5a492cf5d0387f9d8769662ac717763c
      message: The script succeeded.
      pod: nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:22Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    run: nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc
    runNumber: 1
    sources:
    - commit: cccccccccccccccccccccccccccccccccccccccc
      path: .
    standing: Passed
    startedAt: '2026-12-25T09:34:20Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_app-1.0-py3-none-any.whl
      key: builds/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl
      name: demo-app
      origin: Built
      sha256: 543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd
      size: 1023
      version: '1.0'
    - filename: demo_tool-1.0-py3-none-any.whl
      key: builds/nightly-1-558f-app-gfx94x-dcgpu-py312-ea-e3271064cc/shared-379fcae7/wheels/demo_tool-1.0-py3-none-any.whl
      name: demo-tool
      origin: Needed
      sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
      size: 1034
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T09:34:20Z'
    creationTimestamp: '2026-12-25T09:34:20Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-1-558f
    name: nightly-1-558f-tool-gfx94x-dcgpu-d9708a
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelPipeline
      name: nightly
      uid: c7357f2e-63a9-4588-bfcb-1b23a763bced
    uid: c4d9e735-2898-4f3a-8660-0196417a4fe5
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
    - finishedAt: '2026-12-25T09:34:21Z'
      job: nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d-1
      logUrl: s3://nightly/builds/nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d/nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:20Z'
    checks:
    - message: Run nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:21Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:21Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: fb9ba3105a69b67f84b509b2e59f043f7c8817d5d73cd1e8961f996117995ead
    logUrl: s3://nightly/builds/nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d/nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d-1-0-abcde/log.txt
    manifest:
      key: builds/nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d/set-c6519ff2cee594e1.json
      sha256: c6519ff2cee594e1f411273b97eb5b99ab3c82eaeb62036091e8cafff1b59ec6
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:21Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d/nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d-1-0-abcde/log.txt
      manifest:
        key: builds/nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d/nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d-1-0-abcde/manifest.json
        sha256: ea19eb1d8939fe0fac886ae492beb43fd5cbeccecd1d43140c1c3a29fe43ad20
      message: The script succeeded.
      pod: nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:21Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    run: nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d
    runNumber: 1
    sources:
    - commit: cccccccccccccccccccccccccccccccccccccccc
      path: .
    standing: Passed
    startedAt: '2026-12-25T09:34:20Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_tool-1.0-py3-none-any.whl
      key: builds/nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d/nightly-1-558f-tool-gfx94x-dcgpu-d9708a-f66e71277d-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl
      name: demo-tool
      origin: Built
      sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
      size: 1034
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:33:52Z'
    generation: 1
    name: other
    namespace: nightly
    uid: 4d9982aa-b864-4354-b4b2-4e79a02280a8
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
    - finishedAt: '2026-12-25T09:33:53Z'
      job: other-e22928d7f7-1
      logUrl: s3://nightly/builds/other-e22928d7f7/other-e22928d7f7-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:33:52Z'
    checks:
    - message: Run other-e22928d7f7 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T09:33:55Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:55Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/other-e22928d7f7/other-e22928d7f7-1-0-abcde/log.txt
    manifest:
      key: builds/other-e22928d7f7/set-b1e0cd050ef40919.json
      sha256: b1e0cd050ef409195ab2a565fda4987b716329f574c8b90110b73cdeb4528759
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:33:53Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/other-e22928d7f7/other-e22928d7f7-1-0-abcde/log.txt
      manifest:
        key: builds/other-e22928d7f7/other-e22928d7f7-1-0-abcde/manifest.json
        sha256: fbdabd015879b5aeeb420c3e7df2a3fdbd903acf1d4ed5106f300aa587f0bfe0
      message: The script succeeded.
      pod: other-e22928d7f7-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:33:53Z'
      shard: 0
    promotion: other-e22928d7f7
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: other-e22928d7f7
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T09:33:52Z'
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
      key: builds/other-e22928d7f7/other-e22928d7f7-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl
      name: demo-other
      origin: Built
      sha256: ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a
      size: 1045
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:16Z'
    generation: 1
    name: publishing
    namespace: nightly
    uid: 4e2f92d8-431d-4241-8c04-f04038bc8e85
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
    - finishedAt: '2026-12-25T09:34:16Z'
      job: publishing-b05de6810e-1
      logUrl: https://logs.example.com/publishing-b05de6810e/publishing-b05de6810e-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:16Z'
    checks:
    - message: Run publishing-b05de6810e has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T09:34:16Z'
      message: 'Promotion publishing-b05de6810e: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:16Z'
      message: 'Promotion publishing-b05de6810e: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T09:34:16Z'
      message: 'Promotion publishing-b05de6810e: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'False'
      type: Finished
    deadline: '2026-12-25T09:34:49Z'
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/publishing-b05de6810e/publishing-b05de6810e-1-0-abcde/log.txt
    manifest:
      key: builds/publishing-b05de6810e/set-4ff7717928434d61.json
      sha256: 4ff7717928434d6134c506bac30c9343e14075949b52f3af2ea98c1d5b4039bf
    observedGeneration: 1
    phase: Promoting
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:16Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/publishing-b05de6810e/publishing-b05de6810e-1-0-abcde/log.txt
      manifest:
        key: builds/publishing-b05de6810e/publishing-b05de6810e-1-0-abcde/manifest.json
        sha256: 68aff692735dddf34a1df11840c3cad05fa23d18a8b842f0c4a673a3f14ba8c2
      message: The script succeeded.
      pod: publishing-b05de6810e-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:16Z'
      shard: 0
    promotion: publishing-b05de6810e
    run: publishing-b05de6810e
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-25T09:34:16Z'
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
      key: builds/publishing-b05de6810e/publishing-b05de6810e-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl
      name: demo-publishing
      origin: Built
      sha256: 9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14
      size: 1094
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:08Z'
    generation: 1
    name: py3.12
    namespace: nightly
    uid: 73a34bba-9adc-44ee-82e7-e09178de33e9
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
    - finishedAt: '2026-12-25T09:34:09Z'
      job: py3-12-49e9e24c07-1
      logUrl: s3://nightly/builds/py3-12-49e9e24c07/py3-12-49e9e24c07-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:08Z'
    checks:
    - message: Run py3-12-49e9e24c07 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:09Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:09Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/py3-12-49e9e24c07/py3-12-49e9e24c07-1-0-abcde/log.txt
    manifest:
      key: builds/py3-12-49e9e24c07/set-0ee257304057f0e7.json
      sha256: 0ee257304057f0e75d974050e62221c1f1f5d7ceabdfb14e19becc4dc27ef0c7
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:09Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/py3-12-49e9e24c07/py3-12-49e9e24c07-1-0-abcde/log.txt
      manifest:
        key: builds/py3-12-49e9e24c07/py3-12-49e9e24c07-1-0-abcde/manifest.json
        sha256: 8aa4bebeb25f339d52da90c7a7383cb0c40f3e974d890fae2f597e4a3c26d96f
      message: The script succeeded.
      pod: py3-12-49e9e24c07-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:08Z'
      shard: 0
    run: py3-12-49e9e24c07
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T09:34:08Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_pjrt-1.0-py3-none-any.whl
      key: builds/py3-12-49e9e24c07/py3-12-49e9e24c07-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl
      name: demo-pjrt
      origin: Built
      sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
      size: 1039
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:09Z'
    generation: 1
    name: py3.13
    namespace: nightly
    uid: 4b25b0b7-e3cc-4db5-81a4-a00341ebdb1b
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
    - finishedAt: '2026-12-25T09:34:10Z'
      job: py3-13-5d14e2134f-1
      logUrl: s3://nightly/builds/py3-13-5d14e2134f/py3-13-5d14e2134f-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:09Z'
    checks:
    - message: Run py3-13-5d14e2134f has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:10Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:10Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: fc7447c880ec6f0985ada66eed9d722e2e80cc372d5dd4593645cdf3a3b115ad
    logUrl: s3://nightly/builds/py3-13-5d14e2134f/py3-13-5d14e2134f-1-0-abcde/log.txt
    manifest:
      key: builds/py3-13-5d14e2134f/set-4cc324f88faf0e9e.json
      sha256: 4cc324f88faf0e9e177bd7c8f0587932f190f73a054988d8c7e6edc55eba7666
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:10Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/py3-13-5d14e2134f/py3-13-5d14e2134f-1-0-abcde/log.txt
      manifest:
        key: builds/py3-13-5d14e2134f/py3-13-5d14e2134f-1-0-abcde/manifest.json
        sha256: d50c365f87f087baa2ea400d4180c3f963aeb1a0e92f5b1236532052799cc122
      message: The script succeeded.
      pod: py3-13-5d14e2134f-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:10Z'
      shard: 0
    run: py3-13-5d14e2134f
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T09:34:09Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_pjrt-1.0-py3-none-any.whl
      key: builds/py3-13-5d14e2134f/shared-4846f1a2/wheels/demo_pjrt-1.0-py3-none-any.whl
      name: demo-pjrt
      origin: Built
      sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
      sharedFrom: py3-12-49e9e24c07
      size: 1039
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:12Z'
    generation: 1
    name: signed
    namespace: nightly
    uid: 5c972310-df12-47c9-8c2c-717eb0d53a7a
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
    - finishedAt: '2026-12-25T09:34:13Z'
      job: signed-1dc31bb486-1
      logUrl: https://logs.example.com/signed-1dc31bb486/signed-1dc31bb486-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:13Z'
    checks:
    - message: Run signed-1dc31bb486 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T09:34:19Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:19Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/signed-1dc31bb486/signed-1dc31bb486-1-0-abcde/log.txt
    manifest:
      key: builds/signed-1dc31bb486/set-b52278c9160ce494.json
      sha256: b52278c9160ce494b6038d68ab6d628addac981dc6b18592e7622a892c07d324
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:13Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/signed-1dc31bb486/signed-1dc31bb486-1-0-abcde/log.txt
      manifest:
        key: builds/signed-1dc31bb486/signed-1dc31bb486-1-0-abcde/manifest.json
        sha256: aef51b929d7846cc860b8cba9fbac6ae28b9a636c3336d4a29d3909dadb13b76
      message: The script succeeded.
      pod: signed-1dc31bb486-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:13Z'
      shard: 0
    promotion: signed-1dc31bb486
    releaseUrl: http://minio.invalid/nightly/release-flat/
    run: signed-1dc31bb486
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-25T09:34:12Z'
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
      key: builds/signed-1dc31bb486/signed-1dc31bb486-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl
      name: demo-signed
      origin: Built
      sha256: 99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357
      size: 1056
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:23Z'
    generation: 1
    name: testing
    namespace: nightly
    uid: 06cf2193-c292-42c0-8039-8b0b20d55b75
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
    - finishedAt: '2026-12-25T09:34:23Z'
      job: testing-d5e44da853-1
      logUrl: s3://nightly/builds/testing-d5e44da853/testing-d5e44da853-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:23Z'
    checks:
    - message: Run testing-d5e44da853 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T09:34:23Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:23Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T09:34:23Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'False'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/testing-d5e44da853/testing-d5e44da853-1-0-abcde/log.txt
    manifest:
      key: builds/testing-d5e44da853/set-9eda0af6c359112b.json
      sha256: 9eda0af6c359112b4ac4f6651eb2efdd314b99f89c00a9a5dacb96ce6a87ca92
    observedGeneration: 1
    phase: Testing
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:23Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/testing-d5e44da853/testing-d5e44da853-1-0-abcde/log.txt
      manifest:
        key: builds/testing-d5e44da853/testing-d5e44da853-1-0-abcde/manifest.json
        sha256: e05b5144aa3785459f2e8877571bf59ea53a058947b6cb30f88ad3e76363d3bb
      message: The script succeeded.
      pod: testing-d5e44da853-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:23Z'
      shard: 0
    run: testing-d5e44da853
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Pending
    startedAt: '2026-12-25T09:34:23Z'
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
      key: builds/testing-d5e44da853/testing-d5e44da853-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl
      name: demo-testing
      origin: Built
      sha256: 93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f
      size: 1065
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:34:04Z'
    generation: 1
    name: untested
    namespace: nightly
    uid: 2c45349b-895f-451c-a68c-4ebbd9085036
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
    - finishedAt: '2026-12-25T09:34:04Z'
      job: untested-6dd354de86-1
      logUrl: s3://nightly/builds/untested-6dd354de86/untested-6dd354de86-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:04Z'
    checks:
    - message: Run untested-6dd354de86 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T09:34:07Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:07Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: dbcfdb646cec9d61b6489f217fc925744e865a2994656acc1d3461d3be522daf
    logUrl: s3://nightly/builds/untested-6dd354de86/untested-6dd354de86-1-0-abcde/log.txt
    manifest:
      key: builds/untested-6dd354de86/set-a42aa42f4a275250.json
      sha256: a42aa42f4a2752506ad5fceffe9f91fd975c43638c1b1ab36c7b4590b7a27daa
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:04Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/untested-6dd354de86/untested-6dd354de86-1-0-abcde/log.txt
      manifest:
        key: builds/untested-6dd354de86/untested-6dd354de86-1-0-abcde/manifest.json
        sha256: 8230ef7c9af15c4a8d31bffc8695f89e069f4fa460cc609b28fc7bc1dc09f3f4
      message: The script succeeded.
      pod: untested-6dd354de86-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:04Z'
      shard: 0
    promotion: untested-6dd354de86
    releaseUrl: http://minio.invalid/nightly/release/gfx110X-all/
    run: untested-6dd354de86
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx110X-all/
    standing: Passed
    startedAt: '2026-12-25T09:34:04Z'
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
      key: builds/untested-6dd354de86/untested-6dd354de86-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl
      name: demo-untested
      origin: Built
      sha256: 240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d
      size: 1075
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T09:33:49Z'
    generation: 1
    name: yanked
    namespace: nightly
    uid: 727fb044-42bc-44ff-aa44-698b640d82bc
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
    - finishedAt: '2026-12-25T09:33:49Z'
      job: yanked-247688bdc7-1
      logUrl: s3://nightly/builds/yanked-247688bdc7/yanked-247688bdc7-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:33:49Z'
    checks:
    - message: Run yanked-247688bdc7 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T09:33:52Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:52Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/yanked-247688bdc7/yanked-247688bdc7-1-0-abcde/log.txt
    manifest:
      key: builds/yanked-247688bdc7/set-5f2e055a4b938355.json
      sha256: 5f2e055a4b938355b19ac26b2ed1af8a102a838df0871a04cb6f6330323c38b0
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:33:49Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/yanked-247688bdc7/yanked-247688bdc7-1-0-abcde/log.txt
      manifest:
        key: builds/yanked-247688bdc7/yanked-247688bdc7-1-0-abcde/manifest.json
        sha256: 4a85c787c1a3347fe138e6a23a02b53a5509a4f62607c4c37e6f02a03dccbf37
      message: The script succeeded.
      pod: yanked-247688bdc7-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:33:49Z'
      shard: 0
    promotion: yanked-247688bdc7
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: yanked-247688bdc7
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T09:33:49Z'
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
      key: builds/yanked-247688bdc7/yanked-247688bdc7-1-0-abcde/wheels/demo-4.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468
      size: 986
      version: '4.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:34:16Z'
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
      uid: 5f80021c-abf7-4f8a-8608-10b080232053
    uid: e3b24425-2816-4983-8358-3d9382915eb6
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
    - finishedAt: '2026-12-25T09:34:16Z'
      job: awaiting-smoke-8c8cf76db8-1
      logUrl: https://logs.example.com/awaiting-dfde13e57d/awaiting-smoke-8c8cf76db8-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:16Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:16Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:16Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: https://logs.example.com/awaiting-dfde13e57d/awaiting-smoke-8c8cf76db8-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:16Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/awaiting-dfde13e57d/awaiting-smoke-8c8cf76db8-1-0-abcde/log.txt
      manifest:
        key: builds/awaiting-dfde13e57d/awaiting-smoke-8c8cf76db8-1-0-abcde/manifest.json
        sha256: 930a1f96591269628db1f1107a7db6f5ee1e7f574daa2badcfd8f2fb5d4314ac
      message: The script succeeded.
      pod: awaiting-smoke-8c8cf76db8-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:16Z'
      shard: 0
    round: 1
    subject:
      buildUid: 5f80021c-abf7-4f8a-8608-10b080232053
      run: awaiting-dfde13e57d
      specDigest: 22c22195ad8ee1999ed971ae9f008a3b9dfad37e1e8c438a313326934c7e32aa
      wheelsDigest: 22b6504a4c4fbb16fe8788598953bda93685e62881b7f1ad6009b3da0aa528a4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:34:03Z'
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
      uid: c1c5de3d-7350-4f95-bb2d-b25dc822ed46
    uid: d3fbe6ca-5434-4298-914c-28d3efa3e184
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
    - finishedAt: '2026-12-25T09:34:04Z'
      job: blocked-smoke-a722345ad2-1
      logUrl: s3://nightly/builds/blocked-f44c4438d2/blocked-smoke-a722345ad2-1-0-abcde/log.txt
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: ScriptFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:03Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:03Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:04Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T09:34:04Z'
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
    logUrl: s3://nightly/builds/blocked-f44c4438d2/blocked-smoke-a722345ad2-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-25T09:34:04Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/blocked-f44c4438d2/blocked-smoke-a722345ad2-1-0-abcde/log.txt
      manifest:
        key: builds/blocked-f44c4438d2/blocked-smoke-a722345ad2-1-0-abcde/manifest.json
        sha256: efd4becca4e8e6d84d85f7f9d023b76e0d62bc38e25d00224c010ee08dd4c428
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      pod: blocked-smoke-a722345ad2-1-0-abcde
      reason: ScriptFailed
      result: Failed
      scheduledAt: '2026-12-25T09:34:03Z'
      shard: 0
    round: 1
    subject:
      buildUid: c1c5de3d-7350-4f95-bb2d-b25dc822ed46
      run: blocked-f44c4438d2
      specDigest: 9351cc0056addead18a5481611f6c165f56c7dd5b1f3a1a9537041fa1149ab9b
      wheelsDigest: 8b4073fa15f7d58889c8fb129d30270574face3efa3d7f533915157bb69ab9f8
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:34:00Z'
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
      uid: 875f9cab-afe3-44c0-9637-76f48f050ba3
    uid: d321e8f6-addd-4961-875c-471947669c95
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
    - finishedAt: '2026-12-25T09:34:01Z'
      job: conflict-smoke-6fc080f778-1
      logUrl: s3://nightly/builds/conflict-00a2c5e54f/conflict-smoke-6fc080f778-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:00Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:01Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:01Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/conflict-00a2c5e54f/conflict-smoke-6fc080f778-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:01Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/conflict-00a2c5e54f/conflict-smoke-6fc080f778-1-0-abcde/log.txt
      manifest:
        key: builds/conflict-00a2c5e54f/conflict-smoke-6fc080f778-1-0-abcde/manifest.json
        sha256: 8ee9e5a89239984ddf33e013434fef40d02fd5f1a8ff006a737bfea8afd129bd
      message: The script succeeded.
      pod: conflict-smoke-6fc080f778-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:01Z'
      shard: 0
    round: 1
    subject:
      buildUid: 875f9cab-afe3-44c0-9637-76f48f050ba3
      run: conflict-00a2c5e54f
      specDigest: 1a27e9ab2e5a3941a66f098cf3adec4efd0920b0d83d5fcfccc3b88e0829fb66
      wheelsDigest: 64a9295189ba19c7d5ddf264a3a385ebae776a31c0fd39fb29935b5c34ba2564
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:33:42Z'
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
      uid: 46fb4f9b-e306-4cca-8860-982651e39012
    uid: ffed70c9-1305-4d11-9629-077fccf0f0de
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
    - finishedAt: '2026-12-25T09:33:43Z'
      job: expired-smoke-26e8acb120-1
      logUrl: s3://nightly/builds/expired-dcc08f1888/expired-smoke-26e8acb120-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:33:42Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:33:43Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:43Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/expired-dcc08f1888/expired-smoke-26e8acb120-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:33:43Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/expired-dcc08f1888/expired-smoke-26e8acb120-1-0-abcde/log.txt
      manifest:
        key: builds/expired-dcc08f1888/expired-smoke-26e8acb120-1-0-abcde/manifest.json
        sha256: b0183a2602085187390d241a08d0fb16a31a72cce3627e6f94baadfbf388bee3
      message: The script succeeded.
      pod: expired-smoke-26e8acb120-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:33:43Z'
      shard: 0
    round: 1
    subject:
      buildUid: 46fb4f9b-e306-4cca-8860-982651e39012
      run: expired-dcc08f1888
      specDigest: d571848bc5eb4cbdda8ef778520d6c989e40b9d8a770addb1a56d7e0701b43cb
      wheelsDigest: 3f9a6eca8f6ef4612e4968c72779fcaf337de98c6554a9b6432a57b5a36bf1d2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:34:11Z'
    generation: 1
    name: extra
    namespace: nightly
    uid: 14858574-95ec-46f7-87bf-5be6c394faff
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
    - finishedAt: '2026-12-25T09:34:12Z'
      job: extra-19f72ffbde-1
      logUrl: s3://nightly/builds/matrix-21b293462c/extra-19f72ffbde-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:11Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:12Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:12Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 2
      node: node-a
    logUrl: s3://nightly/builds/matrix-21b293462c/extra-19f72ffbde-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:12Z'
      hardware:
        gpuTarget: gfx942
        gpus: 2
        node: node-a
      logUrl: s3://nightly/builds/matrix-21b293462c/extra-19f72ffbde-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-21b293462c/extra-19f72ffbde-1-0-abcde/manifest.json
        sha256: e860cb0dc564cffd7170bb9280362f2d9b9e75dc47fcba14d3fe15ea2ff6432f
      message: The script succeeded.
      pod: extra-19f72ffbde-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:12Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    round: 1
    subject:
      buildUid: 97130c68-666e-470a-ba30-c60002c73487
      run: matrix-21b293462c
      specDigest: 381bc6379d33e32e19115fabe65db1059cba03b08319a82d87931c4a20442350
      wheelsDigest: 684af607195847be8b055a619404ba7d4b7c4c86ad6750b9db2e2e0b26d39a8c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:33:40Z'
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
      uid: 2a954c8a-f448-4839-85a8-3736a9f068c6
    uid: 1b6bf196-36f6-43d5-88d5-29dfd73bd660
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
    - finishedAt: '2026-12-25T09:33:40Z'
      job: held-smoke-9b198b0c66-1
      logUrl: s3://nightly/builds/held-7ecb9f7f69/held-smoke-9b198b0c66-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:33:40Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:33:40Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:40Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/held-7ecb9f7f69/held-smoke-9b198b0c66-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:33:40Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/held-7ecb9f7f69/held-smoke-9b198b0c66-1-0-abcde/log.txt
      manifest:
        key: builds/held-7ecb9f7f69/held-smoke-9b198b0c66-1-0-abcde/manifest.json
        sha256: 267b39b7ad2643a629dcb4d4b5a3e57622ffb40d0ef7aee469bf6ae915b82e73
      message: The script succeeded.
      pod: held-smoke-9b198b0c66-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:33:40Z'
      shard: 0
    round: 1
    subject:
      buildUid: 2a954c8a-f448-4839-85a8-3736a9f068c6
      run: held-7ecb9f7f69
      specDigest: 10b2cbd0b899b60dbc3996e5315f9f348436361725cec7ee0be939b9bd286a0e
      wheelsDigest: fd2ccb89f4b770cd08c34611af524a887298fb07dfe7e2ab03dcf47a93139bd4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:33:45Z'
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
      uid: 5d1634a7-e9c4-4cb5-8aea-f0b4a561558a
    uid: a6971e28-ad6e-4d6f-872e-a83040f04a1b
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
    - finishedAt: '2026-12-25T09:33:46Z'
      job: latest-smoke-9082a1fccb-1
      logUrl: s3://nightly/builds/latest-d57ea7334a/latest-smoke-9082a1fccb-1-0-abcde/log.txt
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: CasesFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-25T09:33:45Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:33:45Z'
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: CasesFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:46Z'
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: CasesFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T09:33:46Z'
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
    logUrl: s3://nightly/builds/latest-d57ea7334a/latest-smoke-9082a1fccb-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-25T09:33:46Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/latest-d57ea7334a/latest-smoke-9082a1fccb-1-0-abcde/log.txt
      manifest:
        key: builds/latest-d57ea7334a/latest-smoke-9082a1fccb-1-0-abcde/manifest.json
        sha256: 442b55c4fbc069984cc40e5c68ef7f3fefb8807656109e851945662cde54c113
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      pod: latest-smoke-9082a1fccb-1-0-abcde
      reason: CasesFailed
      reportsUrl: s3://nightly/builds/latest-d57ea7334a/latest-smoke-9082a1fccb-1-0-abcde/reports/
      result: Failed
      results:
        failed: 1
        failures:
        - fft::odd
        passed: 1
        skipped: 0
      scheduledAt: '2026-12-25T09:33:46Z'
      shard: 0
    results:
      failed: 1
      failures:
      - fft::odd
      passed: 1
      skipped: 0
    round: 1
    subject:
      buildUid: 5d1634a7-e9c4-4cb5-8aea-f0b4a561558a
      run: latest-d57ea7334a
      specDigest: d602069f4b417f720d651263af9750533316108ac5af769a3692923fb12a5257
      wheelsDigest: 9cbf472ea7f6a2644bbc9edbf9dd72309aeebe57b22124cd535bcdd36466503c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:34:11Z'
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
      uid: 97130c68-666e-470a-ba30-c60002c73487
    uid: 75c580df-5609-4c7f-aecc-095152dc8cab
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
    - finishedAt: '2026-12-25T09:34:12Z'
      job: matrix-cell-1gpu-gfx942-f9fe5f-7e3284695a-1
      logUrl: s3://nightly/builds/matrix-21b293462c/matrix-cell-1gpu-gfx942-f9fe5f-7e3284695a-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:11Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:12Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:12Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/matrix-21b293462c/matrix-cell-1gpu-gfx942-f9fe5f-7e3284695a-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:12Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/matrix-21b293462c/matrix-cell-1gpu-gfx942-f9fe5f-7e3284695a-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-21b293462c/matrix-cell-1gpu-gfx942-f9fe5f-7e3284695a-1-0-abcde/manifest.json
        sha256: b4d0adcc9b08daef970ae52b3b575ea6146c80188b783dd57b0acd13fc60ebf7
      message: The script succeeded.
      pod: matrix-cell-1gpu-gfx942-f9fe5f-7e3284695a-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:12Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    round: 1
    subject:
      buildUid: 97130c68-666e-470a-ba30-c60002c73487
      run: matrix-21b293462c
      specDigest: 891905bdcd8adbd8d173d035aa49e7254c487baa0cf7a6abfe6153e4b1c3b30a
      wheelsDigest: 684af607195847be8b055a619404ba7d4b7c4c86ad6750b9db2e2e0b26d39a8c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:33:53Z'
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
      uid: 4d9982aa-b864-4354-b4b2-4e79a02280a8
    uid: df0c8cb3-d25e-46c6-a139-6bc2250ca891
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
    - finishedAt: '2026-12-25T09:33:53Z'
      job: other-smoke-9734e51b20-1
      logUrl: s3://nightly/builds/other-e22928d7f7/other-smoke-9734e51b20-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:33:53Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:33:53Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:53Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/other-e22928d7f7/other-smoke-9734e51b20-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:33:53Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/other-e22928d7f7/other-smoke-9734e51b20-1-0-abcde/log.txt
      manifest:
        key: builds/other-e22928d7f7/other-smoke-9734e51b20-1-0-abcde/manifest.json
        sha256: 06068ef878f2ef126588ac1c1c5d5d65eb5e4534ca43ae51aad897a35aac9286
      message: The script succeeded.
      pod: other-smoke-9734e51b20-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:33:53Z'
      shard: 0
    round: 1
    subject:
      buildUid: 4d9982aa-b864-4354-b4b2-4e79a02280a8
      run: other-e22928d7f7
      specDigest: 6d9fe032d7c3c206809b92251574d714d64d9fda0e25e7f472eeb1f770aa0edc
      wheelsDigest: fc77aa5644729670831ad75d53aa0ce4440842d0591edbaafe43e1bfcc707ad2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:34:17Z'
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
      uid: 4e2f92d8-431d-4241-8c04-f04038bc8e85
    uid: ed116624-5127-4ce6-8baf-f460c8e27bfb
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
    - finishedAt: '2026-12-25T09:34:17Z'
      job: publishing-smoke-4a1c441c7e-1
      logUrl: https://logs.example.com/publishing-b05de6810e/publishing-smoke-4a1c441c7e-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:17Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:17Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:17Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: https://logs.example.com/publishing-b05de6810e/publishing-smoke-4a1c441c7e-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:17Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/publishing-b05de6810e/publishing-smoke-4a1c441c7e-1-0-abcde/log.txt
      manifest:
        key: builds/publishing-b05de6810e/publishing-smoke-4a1c441c7e-1-0-abcde/manifest.json
        sha256: aa87dab8e0dd3455531d5714d3bb8f12034052904f29f48d79a6e1e3c9eeecb6
      message: The script succeeded.
      pod: publishing-smoke-4a1c441c7e-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:17Z'
      shard: 0
    round: 1
    subject:
      buildUid: 4e2f92d8-431d-4241-8c04-f04038bc8e85
      run: publishing-b05de6810e
      specDigest: 1ee6bf7b47d133eed8381d92902c5bf8646467dbf1be4736286314cf423c3490
      wheelsDigest: db5ec7fb782906a275e20f70f3d0b3c13b841849862bb8fcb6f1e6834075c778
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:34:14Z'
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
      uid: 5c972310-df12-47c9-8c2c-717eb0d53a7a
    uid: 0dcfee0d-328c-479c-acd0-b39e1ffc83af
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
    - finishedAt: '2026-12-25T09:34:15Z'
      job: signed-smoke-9f4152dcb8-1
      logUrl: https://logs.example.com/signed-1dc31bb486/signed-smoke-9f4152dcb8-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:34:14Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:15Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:15Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: https://logs.example.com/signed-1dc31bb486/signed-smoke-9f4152dcb8-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:34:15Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/signed-1dc31bb486/signed-smoke-9f4152dcb8-1-0-abcde/log.txt
      manifest:
        key: builds/signed-1dc31bb486/signed-smoke-9f4152dcb8-1-0-abcde/manifest.json
        sha256: 51872ea16d40c905f1fc8e21cc12bc867aa982feeadd49de6cf85e1a99dfe7ac
      message: The script succeeded.
      pod: signed-smoke-9f4152dcb8-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:34:15Z'
      shard: 0
    round: 1
    subject:
      buildUid: 5c972310-df12-47c9-8c2c-717eb0d53a7a
      run: signed-1dc31bb486
      specDigest: 5fb1d28ea9ee7d32899301083aecaa439b2bd2c7c610c57a65793ef4826f137b
      wheelsDigest: bb726a1ef4f2b20d341de1718854fadd46f71b91e17dde7fd68ad1eacafbf498
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:34:24Z'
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
      uid: 06cf2193-c292-42c0-8039-8b0b20d55b75
    uid: a92827b0-3efe-456a-9550-ad8e7a6a32e0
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
    - job: testing-smoke-ab4e0221a9-1
      number: 1
      shards:
      - 0
      - 1
      startedAt: '2026-12-25T09:34:24Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:24Z'
      message: Pod testing-smoke-ab4e0221a9-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:24Z'
      message: Pod testing-smoke-ab4e0221a9-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T09:34:24Z'
      message: Pod testing-smoke-ab4e0221a9-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-25T12:35:25Z'
    observedGeneration: 1
    phase: Running
    round: 1
    subject:
      buildUid: 06cf2193-c292-42c0-8039-8b0b20d55b75
      run: testing-d5e44da853
      specDigest: 3ccb5f7d9983151873d41e01c6a5d2c45cf6b681ba320280e101d781772670fa
      wheelsDigest: f0e4bb86d926d34db79111719e083a46aa6c16abb7afdd79cfdd0cd4fb789032
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:34:05Z'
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
      uid: 2c45349b-895f-451c-a68c-4ebbd9085036
    uid: b633a1e2-1a81-4823-be18-f620faa99e63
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
    - lastTransitionTime: '2026-12-25T09:34:05Z'
      message: WheelIndex nightly has no hardware for gfx1100, gfx1101, gfx1102, gfx1103.
      observedGeneration: 1
      reason: NoHardware
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:05Z'
      message: WheelIndex nightly has no hardware for gfx1100, gfx1101, gfx1102, gfx1103.
      observedGeneration: 1
      reason: NoHardware
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Skipped
    round: 1
    subject:
      buildUid: 2c45349b-895f-451c-a68c-4ebbd9085036
      run: untested-6dd354de86
      specDigest: 76ad434b92ec3a3c529c36f49cc292e13c56fc449f5b199bd5c6984cc9a47b8e
      wheelsDigest: 3f06d954188d1aa94d88d424ebbf82d18636dfcb82f11697eddb0e504af360c4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T09:33:50Z'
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
      uid: 727fb044-42bc-44ff-aa44-698b640d82bc
    uid: 09a3a524-b1d3-4b8c-bf03-3469734caa22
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
    - finishedAt: '2026-12-25T09:33:51Z'
      job: yanked-smoke-766b7ef8e0-1
      logUrl: s3://nightly/builds/yanked-247688bdc7/yanked-smoke-766b7ef8e0-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T09:33:50Z'
    conditions:
    - lastTransitionTime: '2026-12-25T09:33:51Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:51Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/yanked-247688bdc7/yanked-smoke-766b7ef8e0-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T09:33:51Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/yanked-247688bdc7/yanked-smoke-766b7ef8e0-1-0-abcde/log.txt
      manifest:
        key: builds/yanked-247688bdc7/yanked-smoke-766b7ef8e0-1-0-abcde/manifest.json
        sha256: e8041ec731bbeef3c919666320bcd0d5ac88c88248419111b78d02fcd08ebc1e
      message: The script succeeded.
      pod: yanked-smoke-766b7ef8e0-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T09:33:51Z'
      shard: 0
    round: 1
    subject:
      buildUid: 727fb044-42bc-44ff-aa44-698b640d82bc
      run: yanked-247688bdc7
      specDigest: 48041837ac5e145f82c1e8b98f37877051f6a33903e92c216d370227da5896c3
      wheelsDigest: 48846bf65b1d15069edfa94eac708ec24c413936ea27882a524d6725e6642c59
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T09:34:16Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: awaiting
    name: awaiting-dfde13e57d
    namespace: nightly
    uid: 6374acbd-e68c-4add-be57-498bc4afad07
  spec:
    approved: false
    build: awaiting
    gpuTargets:
    - gfx942
    index: prerelease
    run: awaiting-dfde13e57d
    wheels:
    - filename: demo_awaiting-1.0-py3-none-any.whl
      sha256: 6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215
  status:
    checks:
    - message: Run awaiting-dfde13e57d has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T09:34:16Z'
      message: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion's spec.approved to true.
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:16Z'
      message: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion's spec.approved to true.
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T09:34:16Z'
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
    creationTimestamp: '2026-12-25T09:34:01Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: conflict
    name: conflict-00a2c5e54f
    namespace: nightly
    uid: 4bb08841-fca0-4db6-a182-f5fdc2864f4d
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: conflict
    index: nightly
    run: conflict-00a2c5e54f
    wheels:
    - filename: demo-1.0-py3-none-any.whl
      sha256: 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194
  status:
    checks:
    - message: Run conflict-00a2c5e54f has 1 wheel.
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
      at: '2026-12-25T09:34:01Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/conflict-00a2c5e54f/set-f6c7ac1553979bb2.json
        sha256: f6c7ac1553979bb26cefa3c5349c05d0fde02295a3db608242c610b470e5829b
      statement:
        key: builds/conflict-00a2c5e54f/provenance-8e72539b77764f14.json
        sha256: 8e72539b77764f14d95e571f94d6e704d1e45f435dfad14d839f82651733717f
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:01Z'
      message: 'demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:02Z'
      message: 'demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T09:34:02Z'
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
    creationTimestamp: '2026-12-25T09:33:40Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: held
    name: held-7ecb9f7f69
    namespace: nightly
    uid: 785ea28f-42d8-4112-9551-eb1088ec99fc
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: held
    hold: true
    index: nightly
    run: held-7ecb9f7f69
    wheels:
    - filename: demo-1.0-py3-none-any.whl
      sha256: 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13
  status:
    checks:
    - message: Run held-7ecb9f7f69 has 1 wheel.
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
      at: '2026-12-25T09:33:40Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/held-7ecb9f7f69/set-aa134ad48aae5b32.json
        sha256: aa134ad48aae5b329e73387d327d6f05e4c326179bcab9a9237d3d3b988defd0
      statement:
        key: builds/held-7ecb9f7f69/provenance-df22658d822c0b7b.json
        sha256: df22658d822c0b7ba06caf6fe7ae6b7c1f4056fea0ff604c40930bf8867493c8
    conditions:
    - lastTransitionTime: '2026-12-25T09:33:40Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:40Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 2
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/held-7ecb9f7f69.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T09:33:46Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: latest
    name: latest-d57ea7334a
    namespace: nightly
    uid: 5581b98b-1d93-4c75-98b7-ad125509b9dd
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: latest
    index: nightly
    run: latest-d57ea7334a
    wheels:
    - filename: demo-3.0+rocm7-py3-none-any.whl
      sha256: fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3
    - filename: demo_base-1.0-py3-none-any.whl
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  status:
    checks:
    - message: Run latest-d57ea7334a has 2 wheels.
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
      at: '2026-12-25T09:33:46Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/latest-d57ea7334a/set-6f469b165a43e1c5.json
        sha256: 6f469b165a43e1c5ebcc957e836f1a81ee611e6ed6d92bd6622cc9a46511bc26
      statement:
        key: builds/latest-d57ea7334a/provenance-46dc3ba661b9639d.json
        sha256: 46dc3ba661b9639dc79d5fb0638c96309b596b597e5ad2a4919ed25888a3f34f
    conditions:
    - lastTransitionTime: '2026-12-25T09:33:46Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:46Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/latest-d57ea7334a.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T09:33:53Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: other
    name: other-e22928d7f7
    namespace: nightly
    uid: cb88d130-be23-4b71-88c1-9428bee66a2a
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: other
    index: nightly
    run: other-e22928d7f7
    wheels:
    - filename: demo_other-1.0-py3-none-any.whl
      sha256: ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a
  status:
    checks:
    - message: Run other-e22928d7f7 has 1 wheel.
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
      at: '2026-12-25T09:33:53Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/other-e22928d7f7/set-b1e0cd050ef40919.json
        sha256: b1e0cd050ef409195ab2a565fda4987b716329f574c8b90110b73cdeb4528759
      statement:
        key: builds/other-e22928d7f7/provenance-ba135b4e5bfdd2ed.json
        sha256: ba135b4e5bfdd2edad8b406167b2118c0acae256c922f6263936e1bb13119c0f
    conditions:
    - lastTransitionTime: '2026-12-25T09:33:54Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:54Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/other-e22928d7f7.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T09:34:18Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: publishing
    name: publishing-b05de6810e
    namespace: nightly
    uid: 96fd2b82-28d2-4fa6-8a88-a11f9f913ca7
  spec:
    approved: true
    build: publishing
    gpuTargets:
    - gfx942
    index: prerelease
    run: publishing-b05de6810e
    wheels:
    - filename: demo_publishing-1.0-py3-none-any.whl
      sha256: 9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14
  status:
    checks:
    - message: Run publishing-b05de6810e has 1 wheel.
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
      at: '2026-12-25T09:34:19Z'
      manifest:
        key: builds/publishing-b05de6810e/set-4ff7717928434d61.json
        sha256: 4ff7717928434d6134c506bac30c9343e14075949b52f3af2ea98c1d5b4039bf
      statement:
        key: builds/publishing-b05de6810e/provenance-67e2c00d7d122c1b.json
        sha256: 67e2c00d7d122c1b93a0ddfee897606801ec8e48430ae8b984815757ad2d1bca
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:18Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:18Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T09:34:18Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'False'
      type: Finished
    deadline: '2026-12-25T09:34:49Z'
    observedGeneration: 2
    phase: Publishing
    targets:
    - target: gfx942
      tests: Passed
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T09:34:15Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: signed
    name: signed-1dc31bb486
    namespace: nightly
    uid: 5d0829de-91ab-4d8d-bf8c-1e44aa9dbbfa
  spec:
    approved: true
    approvedBy: admin
    build: signed
    gpuTargets:
    - gfx942
    index: prerelease
    run: signed-1dc31bb486
    wheels:
    - filename: demo_signed-1.0-py3-none-any.whl
      sha256: 99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357
  status:
    checks:
    - message: Run signed-1dc31bb486 has 1 wheel.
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
      at: '2026-12-25T09:34:18Z'
      manifest:
        key: builds/signed-1dc31bb486/set-b52278c9160ce494.json
        sha256: b52278c9160ce494b6038d68ab6d628addac981dc6b18592e7622a892c07d324
      statement:
        key: builds/signed-1dc31bb486/provenance-60972d0d5ef11f1d.json
        sha256: 60972d0d5ef11f1dfc45479b5092bedf01ba5e9c14713f02fcf6a649fa233c8f
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:18Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:18Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 2
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release-flat/_provenance/signed-1dc31bb486.intoto.json
    releaseUrl: http://minio.invalid/nightly/release-flat/
    targets:
    - target: gfx942
      tests: Passed
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T09:34:06Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: untested
    name: untested-6dd354de86
    namespace: nightly
    uid: d3804856-6f1c-4b57-b8d8-3c5105b65a1d
  spec:
    amdgpuFamily: gfx110X-all
    approved: false
    build: untested
    index: nightly
    run: untested-6dd354de86
    wheels:
    - filename: demo_untested-1.0-py3-none-any.whl
      sha256: 240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d
  status:
    checks:
    - message: Run untested-6dd354de86 has 1 wheel.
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
      at: '2026-12-25T09:34:06Z'
      folder: gfx110X-all
      manifest:
        key: builds/untested-6dd354de86/set-a42aa42f4a275250.json
        sha256: a42aa42f4a2752506ad5fceffe9f91fd975c43638c1b1ab36c7b4590b7a27daa
      statement:
        key: builds/untested-6dd354de86/provenance-e0b84c00ebb6c5f0.json
        sha256: e0b84c00ebb6c5f0a682d2c18cd534f95a796689154b1f25c5d93875b3dabd18
    conditions:
    - lastTransitionTime: '2026-12-25T09:34:06Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:34:06Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx110X-all/_provenance/untested-6dd354de86.intoto.json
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
    creationTimestamp: '2026-12-25T09:33:51Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: yanked
    name: yanked-247688bdc7
    namespace: nightly
    uid: 22ec0247-b593-476f-a9d6-96566ded7e33
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: yanked
    index: nightly
    run: yanked-247688bdc7
    wheels:
    - filename: demo-4.0-py3-none-any.whl
      sha256: 520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468
    yankReason: wrong <results>
    yanked: true
  status:
    checks:
    - message: Run yanked-247688bdc7 has 1 wheel.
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
      at: '2026-12-25T09:33:51Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/yanked-247688bdc7/set-5f2e055a4b938355.json
        sha256: 5f2e055a4b938355b19ac26b2ed1af8a102a838df0871a04cb6f6330323c38b0
      statement:
        key: builds/yanked-247688bdc7/provenance-03ee4f19b6497545.json
        sha256: 03ee4f19b649754547fa271d03cd3fb6d9af6c4a0d048a117fe76d104d4eeeff
    conditions:
    - lastTransitionTime: '2026-12-25T09:33:51Z'
      message: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
      observedGeneration: 2
      reason: Yanked
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T09:33:51Z'
      message: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
      observedGeneration: 2
      reason: Yanked
      status: 'True'
      type: Finished
    observedGeneration: 2
    phase: Yanked
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/yanked-247688bdc7.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: building-3cdd744ddf-1
    namespace: nightly
    uid: 645a823b-c2dc-4558-8d31-7832e6d53ded
    generation: 1
    creationTimestamp: '2026-12-25T09:34:24Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: building
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T09:34:24Z'
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelBuild
      name: building
      uid: f3a5d27e-c811-4284-8279-36fa79ffa6f4
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 645a823b-c2dc-4558-8d31-7832e6d53ded
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 645a823b-c2dc-4558-8d31-7832e6d53ded
          batch.kubernetes.io/job-name: building-3cdd744ddf-1
          controller-uid: 645a823b-c2dc-4558-8d31-7832e6d53ded
          job-name: building-3cdd744ddf-1
          wheel-operator.dev/build: building
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          eks.amazonaws.com/skip-containers: script
          kubectl.kubernetes.io/default-container: script
          wheel-operator.dev/run-url: s3://nightly/builds/building-3cdd744ddf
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-3cdd744ddf","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-3cdd744ddf","wheelsFor":"3.12"}'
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
            value: '20261225093424'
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
    name: built-054779e9c5-1
    namespace: nightly
    uid: 377df20f-ad62-4b0d-8021-1136a8305b5f
    generation: 1
    creationTimestamp: '2026-12-25T09:34:24Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: built
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T09:34:24Z'
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelBuild
      name: built
      uid: 3cb77c4d-07ab-4ab6-a480-d4291d5eaac1
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 377df20f-ad62-4b0d-8021-1136a8305b5f
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 377df20f-ad62-4b0d-8021-1136a8305b5f
          batch.kubernetes.io/job-name: built-054779e9c5-1
          controller-uid: 377df20f-ad62-4b0d-8021-1136a8305b5f
          job-name: built-054779e9c5-1
          wheel-operator.dev/build: built
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          eks.amazonaws.com/skip-containers: script
          kubectl.kubernetes.io/default-container: script
          wheel-operator.dev/run-url: s3://nightly/builds/built-054779e9c5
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-054779e9c5","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-054779e9c5","wheelsFor":"3.12"}'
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
            value: '20261225093424'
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
    name: nightly-2-558f-resolve
    namespace: nightly
    uid: 21c97a94-c453-4cae-adfd-7e03da9a0067
    generation: 1
    creationTimestamp: '2026-12-25T09:34:26Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-2-558f
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelPipeline
      name: nightly
      uid: c7357f2e-63a9-4588-bfcb-1b23a763bced
      controller: true
  spec:
    parallelism: 1
    completions: 1
    activeDeadlineSeconds: 3600
    backoffLimit: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 21c97a94-c453-4cae-adfd-7e03da9a0067
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 21c97a94-c453-4cae-adfd-7e03da9a0067
          batch.kubernetes.io/job-name: nightly-2-558f-resolve
          controller-uid: 21c97a94-c453-4cae-adfd-7e03da9a0067
          job-name: nightly-2-558f-resolve
          wheel-operator.dev/pipeline: nightly
          wheel-operator.dev/run: nightly-2-558f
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/nightly-2-558f","queries":{"refs":[{"url":"https://git.example.com/demo.git","ref":"main"}]}}'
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
    name: testing-smoke-ab4e0221a9-1
    namespace: nightly
    uid: b3a6841b-cbe0-4f64-8794-4d6e9b762f8a
    generation: 1
    creationTimestamp: '2026-12-25T09:34:24Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T09:34:23Z'
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelTest
      name: testing-smoke
      uid: a92827b0-3efe-456a-9550-ad8e7a6a32e0
      controller: true
  spec:
    parallelism: 2
    completions: 2
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: b3a6841b-cbe0-4f64-8794-4d6e9b762f8a
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: b3a6841b-cbe0-4f64-8794-4d6e9b762f8a
          batch.kubernetes.io/job-name: testing-smoke-ab4e0221a9-1
          controller-uid: b3a6841b-cbe0-4f64-8794-4d6e9b762f8a
          job-name: testing-smoke-ab4e0221a9-1
          wheel-operator.dev/build: testing
          wheel-operator.dev/test: testing-smoke
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          eks.amazonaws.com/skip-containers: script
          kubectl.kubernetes.io/default-container: script
          wheel-operator.dev/run-url: s3://nightly/builds/testing-d5e44da853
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-d5e44da853","python":"3.12","install":{"wheels":[{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","key":"builds/testing-d5e44da853/testing-d5e44da853-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","origin":"Built"}]},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-d5e44da853","isTest":true}'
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
            value: '20261225093423'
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
    name: building-3cdd744ddf-1-0-abcde
    namespace: nightly
    uid: 13bf76d0-d8c7-4845-a87f-f5d25cc3d950
    generation: 1
    creationTimestamp: '2026-12-25T09:34:25Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 645a823b-c2dc-4558-8d31-7832e6d53ded
      batch.kubernetes.io/job-name: building-3cdd744ddf-1
      controller-uid: 645a823b-c2dc-4558-8d31-7832e6d53ded
      job-name: building-3cdd744ddf-1
      wheel-operator.dev/build: building
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/building-3cdd744ddf
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: building-3cdd744ddf-1
      uid: 645a823b-c2dc-4558-8d31-7832e6d53ded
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-3cdd744ddf","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-3cdd744ddf","wheelsFor":"3.12"}'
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
        value: '20261225093424'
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
      lastTransitionTime: '2026-12-25T09:34:25Z'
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
          startedAt: '2026-12-25T09:34:25Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    containerStatuses:
    - name: script
      state:
        running:
          startedAt: '2026-12-25T09:34:25Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    name: built-054779e9c5-1-0-abcde
    namespace: nightly
    uid: 50c22c20-9614-4c30-b52d-a1bdfe4dd4f1
    generation: 1
    creationTimestamp: '2026-12-25T09:34:25Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 377df20f-ad62-4b0d-8021-1136a8305b5f
      batch.kubernetes.io/job-name: built-054779e9c5-1
      controller-uid: 377df20f-ad62-4b0d-8021-1136a8305b5f
      job-name: built-054779e9c5-1
      wheel-operator.dev/build: built
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/built-054779e9c5
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: built-054779e9c5-1
      uid: 377df20f-ad62-4b0d-8021-1136a8305b5f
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-054779e9c5","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-054779e9c5","wheelsFor":"3.12"}'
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
        value: '20261225093424'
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
      lastTransitionTime: '2026-12-25T09:34:27Z'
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
          message: '{"manifest":{"key":"builds/built-054779e9c5/built-054779e9c5-1-0-abcde/manifest.json","sha256":"611436790e0ee225032c27df851a8e2a68d29fb580089f17c45e1c9fcdfb475b"},"logTail":"first line\nlast line"}'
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
    name: nightly-2-558f-resolve-abcde
    namespace: nightly
    uid: 96b3e98a-d75a-4d08-a66d-8faf53a67666
    generation: 1
    creationTimestamp: '2026-12-25T09:34:27Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 21c97a94-c453-4cae-adfd-7e03da9a0067
      batch.kubernetes.io/job-name: nightly-2-558f-resolve
      controller-uid: 21c97a94-c453-4cae-adfd-7e03da9a0067
      job-name: nightly-2-558f-resolve
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-2-558f
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nightly-2-558f-resolve
      uid: 21c97a94-c453-4cae-adfd-7e03da9a0067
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/nightly-2-558f","queries":{"refs":[{"url":"https://git.example.com/demo.git","ref":"main"}]}}'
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
          message: '{"manifest":{"key":"builds/nightly-2-558f/nightly-2-558f-resolve-abcde/manifest.json","sha256":"e9b789e41f9ae1f65ddc96066879c27478caca8c9ec0c8b8a179c468d87314cd"}}'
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
    name: testing-smoke-ab4e0221a9-1-0-abcde
    namespace: nightly
    uid: 88e4b591-ec26-44bf-8a29-bc3d42ce785b
    generation: 1
    creationTimestamp: '2026-12-25T09:34:25Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: b3a6841b-cbe0-4f64-8794-4d6e9b762f8a
      batch.kubernetes.io/job-name: testing-smoke-ab4e0221a9-1
      controller-uid: b3a6841b-cbe0-4f64-8794-4d6e9b762f8a
      job-name: testing-smoke-ab4e0221a9-1
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/testing-d5e44da853
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: testing-smoke-ab4e0221a9-1
      uid: b3a6841b-cbe0-4f64-8794-4d6e9b762f8a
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-d5e44da853","python":"3.12","install":{"wheels":[{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","key":"builds/testing-d5e44da853/testing-d5e44da853-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","origin":"Built"}]},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-d5e44da853","isTest":true}'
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
        value: '20261225093423'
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
      lastTransitionTime: '2026-12-25T09:34:27Z'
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
          message: '{"manifest":{"key":"builds/testing-d5e44da853/testing-smoke-ab4e0221a9-1-0-abcde/manifest.json","sha256":"857ef3f30d28ffcb5744f04c9f41be54cf1491f7a46947fb2200eb0ced22f741"},"logTail":"first line\nlast line"}'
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
    name: testing-smoke-ab4e0221a9-1-1-abcde
    namespace: nightly
    uid: 8dd7abdc-d7ab-4dbb-b1ad-93558d942a97
    generation: 1
    creationTimestamp: '2026-12-25T09:34:25Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: b3a6841b-cbe0-4f64-8794-4d6e9b762f8a
      batch.kubernetes.io/job-name: testing-smoke-ab4e0221a9-1
      controller-uid: b3a6841b-cbe0-4f64-8794-4d6e9b762f8a
      job-name: testing-smoke-ab4e0221a9-1
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '1'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/testing-d5e44da853
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: testing-smoke-ab4e0221a9-1
      uid: b3a6841b-cbe0-4f64-8794-4d6e9b762f8a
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-d5e44da853","python":"3.12","install":{"wheels":[{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","key":"builds/testing-d5e44da853/testing-d5e44da853-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","origin":"Built"}]},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-d5e44da853","isTest":true}'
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
        value: '20261225093423'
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
      lastTransitionTime: '2026-12-25T09:34:25Z'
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
          startedAt: '2026-12-25T09:34:25Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    containerStatuses:
    - name: script
      state:
        running:
          startedAt: '2026-12-25T09:34:25Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
