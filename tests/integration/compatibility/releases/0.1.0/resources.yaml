frozenAt: '2026-12-25T08:59:45Z'
items:
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelIndex
  metadata:
    creationTimestamp: '2026-12-25T08:58:47Z'
    generation: 2
    name: nightly
    uid: c8376e99-2ba7-4f6c-921c-fc88de2e255a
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
    - lastTransitionTime: '2026-12-25T08:58:47Z'
      message: The bucket nightly was reached and honours conditional writes.
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:58:48Z'
      message: The public URLs serve what was written.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Served
    - lastTransitionTime: '2026-12-25T08:58:48Z'
      message: 'The last pass deleted released sets: 1 (expired-77db466b51); staged sets: 0; run folders: 0; unfinished uploads: 0.'
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Pruned
    - lastTransitionTime: '2026-12-25T08:58:50Z'
      message: Every released file of the index's projects has its hash.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Adopted
    - lastTransitionTime: '2026-12-25T08:58:51Z'
      message: 'Wheels mirrored: 1.'
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Mirrored
    lastUpkeep: '2026-12-25T08:59:13Z'
    mirror:
      manifest:
        key: builds/mirror-nightly-ef3e777c89/mirror-nightly-ef3e777c89-abcde/manifest.json
        sha256: 7cdb6bd8a141a9494adf6990068ee34f522016f5d7ff392ecb06db3de0cc6188
      refreshAt: '2026-12-26T08:58:51Z'
      request: 6cfe36228e2bc790c75fddb2ad8994651db96d6ec7e151f43bb668c25763988a
    observedGeneration: 2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelIndex
  metadata:
    creationTimestamp: '2026-12-25T08:59:28Z'
    generation: 1
    name: prerelease
    uid: 9af0bffe-3191-48c7-a8fb-0adcfd397cec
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
    - lastTransitionTime: '2026-12-25T08:59:28Z'
      message: The bucket nightly was reached and honours conditional writes.
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:28Z'
      message: The public URLs serve what was written.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Served
    - lastTransitionTime: '2026-12-25T08:59:28Z'
      message: The index has no spec.retention, so nothing is deleted.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Pruned
    - lastTransitionTime: '2026-12-25T08:59:28Z'
      message: Every released file of the index's projects has its hash.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Adopted
    - lastTransitionTime: '2026-12-25T08:59:28Z'
      message: The index has no spec.mirror.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Mirrored
    lastUpkeep: '2026-12-25T08:59:28Z'
    observedGeneration: 1
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelPipeline
  metadata:
    annotations:
      wheel-operator.dev/run: second
    creationTimestamp: '2026-12-25T08:59:39Z'
    generation: 1
    name: nightly
    namespace: nightly
    uid: 7c0456de-6747-47a7-ad07-f7c2d6c5150e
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
    - lastTransitionTime: '2026-12-25T08:59:39Z'
      message: No run starts on schedule.
      observedGeneration: 1
      reason: Suspended
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:42Z'
      message: 'Run nightly-1-e348: 2 of 2 builds succeeded.'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: LastRunSucceeded
    observedGeneration: 1
    observedRun: second
    runNumber: 2
    runs:
    - chore:
        job: nightly-2-e348-resolve
        startedAt: '2026-12-25T08:59:44Z'
      message: Job nightly-2-e348-resolve is at work.
      name: nightly-2-e348
      phase: Resolving
      reason: Running
      specDigest: 6443e178fdb54666f2fb35ce5fd0510b5ce80f7055b6dadcf7052adf772edfb9
      startedAt: '2026-12-25T08:59:44Z'
    - cells:
      - amdgpuFamily: gfx94X-dcgpu
        build: nightly-1-e348-tool-gfx94x-dcgpu-d9708a
        entry: tool
        phase: Succeeded
        reason: Succeeded
        ref: main
        rocmVersion: 7.12.0
      - amdgpuFamily: gfx94X-dcgpu
        build: nightly-1-e348-app-gfx94x-dcgpu-py312-ea3763
        entry: app
        phase: Succeeded
        pythonVersion: '3.12'
        reason: Succeeded
        ref: main
        rocmVersion: 7.12.0
      finishedAt: '2026-12-25T08:59:42Z'
      inputsDigest: cec55b67e5f10f6088f0416155194720c46b218bbf09a24ae7cb59abb7305f71
      message: 2 of 2 builds succeeded.
      name: nightly-1-e348
      phase: Succeeded
      reason: Succeeded
      specDigest: 6443e178fdb54666f2fb35ce5fd0510b5ce80f7055b6dadcf7052adf772edfb9
      startedAt: '2026-12-25T08:59:39Z'
    succeededInputs:
    - cec55b67e5f10f6088f0416155194720c46b218bbf09a24ae7cb59abb7305f71
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:31Z'
    generation: 1
    name: awaiting
    namespace: nightly
    uid: 3661747f-f320-41c5-8900-5f596c15a849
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
    - finishedAt: '2026-12-25T08:59:32Z'
      job: awaiting-2d76fcd4f6-1
      logUrl: https://logs.example.com/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:31Z'
    checks:
    - message: Run awaiting-2d76fcd4f6 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T08:59:31Z'
      message: 'Promotion awaiting-2d76fcd4f6: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:31Z'
      message: 'Promotion awaiting-2d76fcd4f6: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T08:59:31Z'
      message: 'Promotion awaiting-2d76fcd4f6: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Finished
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/log.txt
    manifest:
      key: builds/awaiting-2d76fcd4f6/set-db36c0d9099a9b6c.json
      sha256: db36c0d9099a9b6c1d5ad5ac86b8e02b3dd8c6ee7af84851864a6787a6264a93
    observedGeneration: 1
    phase: Promoting
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:32Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/log.txt
      manifest:
        key: builds/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/manifest.json
        sha256: cdd897462a40cbc2967c9a07418819c0bebc05ef841ece6233856b78ebe07fbe
      message: The script succeeded.
      pod: awaiting-2d76fcd4f6-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:32Z'
      shard: 0
    promotion: awaiting-2d76fcd4f6
    run: awaiting-2d76fcd4f6
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-25T08:59:31Z'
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
      key: builds/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl
      name: demo-awaiting
      origin: Built
      sha256: 6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215
      size: 1075
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:00Z'
    generation: 1
    name: base
    namespace: nightly
    uid: c4187de5-c564-4a16-8597-0ba7b3349bd1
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
    - finishedAt: '2026-12-25T08:59:00Z'
      job: base-dcbc87e458-1
      logUrl: s3://nightly/builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:00Z'
    checks:
    - message: Run base-dcbc87e458 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:00Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:00Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: cb079e7ce1239e8916cccef1712612032f5dd81fac6dded675a1034b64036f4f
    logUrl: s3://nightly/builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/log.txt
    manifest:
      key: builds/base-dcbc87e458/set-5ddc0187919facaf.json
      sha256: 5ddc0187919facaff270bad7bfb76a4c7514687a6b38d97027f5ceab26a88f2a
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:00Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/log.txt
      manifest:
        key: builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/manifest.json
        sha256: 04c9590f3a11fd44a588897fa53edf49b0c653078e1ca6b70d863680cfaf7583
      message: The script succeeded.
      pod: base-dcbc87e458-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:00Z'
      shard: 0
    run: base-dcbc87e458
    runNumber: 1
    standing: Passed
    startedAt: '2026-12-25T08:59:00Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    wheels:
    - filename: demo_base-1.0-py3-none-any.whl
      key: builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl
      name: demo-base
      origin: Built
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
      size: 1035
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:18Z'
    generation: 1
    name: blocked
    namespace: nightly
    uid: 55210012-2c06-435b-995a-1b038cfc5fc8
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
    - finishedAt: '2026-12-25T08:59:18Z'
      job: blocked-fddf155628-1
      logUrl: s3://nightly/builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:18Z'
    checks:
    - message: Run blocked-fddf155628 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T08:59:18Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:20Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T08:59:20Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/log.txt
    manifest:
      key: builds/blocked-fddf155628/set-2e0e20be68876cd5.json
      sha256: 2e0e20be68876cd5444c809605ea624e474989815fd15b9c14319fd21f49f9fe
    observedGeneration: 1
    phase: Blocked
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:18Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/log.txt
      manifest:
        key: builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/manifest.json
        sha256: 60114bb489170decd04be7b2fdc71f758b002a5e6f3625b3ff9bdac9e5c9c0b8
      message: The script succeeded.
      pod: blocked-fddf155628-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:18Z'
      shard: 0
    run: blocked-fddf155628
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Failed
    startedAt: '2026-12-25T08:59:18Z'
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
      key: builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl
      name: demo-blocked
      origin: Built
      sha256: ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17
      size: 1066
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:43Z'
    generation: 1
    name: building
    namespace: nightly
    uid: 2f293df2-7a7c-4dc6-a1bf-e6d24580cc05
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
    - job: building-41aaedce25-1
      number: 1
      shards:
      - 0
      startedAt: '2026-12-25T08:59:43Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:43Z'
      message: Pod building-41aaedce25-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:43Z'
      message: Pod building-41aaedce25-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T08:59:43Z'
      message: Pod building-41aaedce25-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-25T12:00:43Z'
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    observedGeneration: 1
    phase: Building
    run: building-41aaedce25
    runNumber: 1
    startedAt: '2026-12-25T08:59:43Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:43Z'
    generation: 1
    name: built
    namespace: nightly
    uid: 14e84aa6-e422-4067-9314-2354ac836f84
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
    - job: built-e5022d5b21-1
      number: 1
      shards:
      - 0
      startedAt: '2026-12-25T08:59:43Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:43Z'
      message: Pod built-e5022d5b21-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:43Z'
      message: Pod built-e5022d5b21-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T08:59:43Z'
      message: Pod built-e5022d5b21-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-25T12:00:44Z'
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    observedGeneration: 1
    phase: Building
    run: built-e5022d5b21
    runNumber: 1
    startedAt: '2026-12-25T08:59:43Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:24Z'
    generation: 1
    name: cancelled
    namespace: nightly
    uid: 9d77c695-d03b-44e6-a75b-e1d322c9332b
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
    - lastTransitionTime: '2026-12-25T08:59:24Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:24Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T08:59:24Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'True'
      type: Finished
    inputsDigest: a412f3efbef56c5297e68ce0e0e65a2068ab36dd78d1f3485d3b97521396834f
    observedGeneration: 1
    phase: Cancelled
    run: cancelled-4bca39812f
    runNumber: 1
    startedAt: '2026-12-25T08:59:24Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:16Z'
    generation: 1
    name: conflict
    namespace: nightly
    uid: 22093fc8-8272-41f5-b059-29de0519e814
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
    - finishedAt: '2026-12-25T08:59:16Z'
      job: conflict-4f9a2373bc-1
      logUrl: s3://nightly/builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:16Z'
    checks:
    - message: Run conflict-4f9a2373bc has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T08:59:16Z'
      message: 'Promotion conflict-4f9a2373bc: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:18Z'
      message: 'Promotion conflict-4f9a2373bc: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T08:59:18Z'
      message: 'Promotion conflict-4f9a2373bc: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/log.txt
    manifest:
      key: builds/conflict-4f9a2373bc/set-d0725a0113808a58.json
      sha256: d0725a0113808a5833e3e2f51da9e55c3fbc8ff91a1dc1d7b8405942f759ba0a
    observedGeneration: 1
    phase: Blocked
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:16Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/log.txt
      manifest:
        key: builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/manifest.json
        sha256: 09c1075c3237909e2437e6e5c4434af8f913d33368d2d951cfe2b16017fb3983
      message: The script succeeded.
      pod: conflict-4f9a2373bc-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:16Z'
      shard: 0
    promotion: conflict-4f9a2373bc
    run: conflict-4f9a2373bc
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T08:59:16Z'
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
      key: builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/wheels/demo-1.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194
      size: 997
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:58:57Z'
    generation: 1
    name: expired
    namespace: nightly
    uid: 2c9e92bd-2c05-419f-98b0-4e35cb70e032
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
    - finishedAt: '2026-12-25T08:58:57Z'
      job: expired-77db466b51-1
      logUrl: s3://nightly/builds/expired-77db466b51/expired-77db466b51-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:58:57Z'
    checks:
    - message: Run expired-77db466b51 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T08:58:59Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:58:59Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/expired-77db466b51/expired-77db466b51-1-0-abcde/log.txt
    manifest:
      key: builds/expired-77db466b51/set-6a09a1f0b3d1edf3.json
      sha256: 6a09a1f0b3d1edf391f37f0d2164aca1c83de1afa98f428e1110d840bf98fa36
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:58:57Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/expired-77db466b51/expired-77db466b51-1-0-abcde/log.txt
      manifest:
        key: builds/expired-77db466b51/expired-77db466b51-1-0-abcde/manifest.json
        sha256: ae07dbfe5af3f0f773908b9c104ff07a2ef97058b4a868d6615e9c47b7146cd9
      message: The script succeeded.
      pod: expired-77db466b51-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:58:57Z'
      shard: 0
    promotion: expired-77db466b51
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: expired-77db466b51
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T08:58:57Z'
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
      key: builds/expired-77db466b51/expired-77db466b51-1-0-abcde/wheels/demo-2.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f
      size: 984
      version: '2.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:23Z'
    generation: 1
    name: failed
    namespace: nightly
    uid: 0968f9ad-246c-444b-807b-562c9e87e5ca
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
    - finishedAt: '2026-12-25T08:59:23Z'
      job: failed-7694fed0b5-1
      logUrl: s3://nightly/builds/failed-7694fed0b5/failed-7694fed0b5-1-0-abcde/log.txt
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: ScriptFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:23Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:23Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:23Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T08:59:23Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Finished
    inputsDigest: ff6d57fef230f237b8078372aa6b4dd28201ac04cb64e1550f4bd4156c3ce0c0
    logTail: |-
      first line
      last line
    logUrl: s3://nightly/builds/failed-7694fed0b5/failed-7694fed0b5-1-0-abcde/log.txt
    needed:
      key: builds/failed-7694fed0b5/needs-4c92830c02f0c8c1.json
      sha256: 4c92830c02f0c8c1cabae7d19bc2887ccbe599dcf408139bc7df790eee725151
    needs:
    - build: base
      run: base-dcbc87e458
      tests: Passed
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-25T08:59:23Z'
      hardware:
        gpuTarget: gfx942
        gpus: 2
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/failed-7694fed0b5/failed-7694fed0b5-1-0-abcde/log.txt
      manifest:
        key: builds/failed-7694fed0b5/failed-7694fed0b5-1-0-abcde/manifest.json
        sha256: 54dac6aa780f0a66ceb2bbb2930ed65e4b99b6877ecf51fbb5b80f90fff2b23a
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      pod: failed-7694fed0b5-1-0-abcde
      reason: ScriptFailed
      result: Failed
      scheduledAt: '2026-12-25T08:59:23Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: demo
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: xla
    run: failed-7694fed0b5
    runNumber: 1
    startedAt: '2026-12-25T08:59:23Z'
    stepDigest: 862d5848331e093791bb4fc1f9e4eac1856b2c4df0c02559523048cce8b256c7
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:58:51Z'
    generation: 1
    name: held
    namespace: nightly
    uid: 7e2c3403-c0b1-49f4-85fe-ac445aaaeb10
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
    - finishedAt: '2026-12-25T08:58:52Z'
      job: held-ac9be8ec00-1
      logUrl: s3://nightly/builds/held-ac9be8ec00/held-ac9be8ec00-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:58:51Z'
    checks:
    - message: Run held-ac9be8ec00 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T08:58:56Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:58:56Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/held-ac9be8ec00/held-ac9be8ec00-1-0-abcde/log.txt
    manifest:
      key: builds/held-ac9be8ec00/set-330f080891506d0a.json
      sha256: 330f080891506d0a14a4c9719d7553c633ff84908e3ddb3e58c830729ee64dd2
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:58:52Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/held-ac9be8ec00/held-ac9be8ec00-1-0-abcde/log.txt
      manifest:
        key: builds/held-ac9be8ec00/held-ac9be8ec00-1-0-abcde/manifest.json
        sha256: 2c18cb2763b4c04d5c8bd3088f359c1d2fa6e3c9e21b383379ae126c754bad73
      message: The script succeeded.
      pod: held-ac9be8ec00-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:58:52Z'
      shard: 0
    promotion: held-ac9be8ec00
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: held-ac9be8ec00
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T08:58:51Z'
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
      key: builds/held-ac9be8ec00/held-ac9be8ec00-1-0-abcde/wheels/demo-1.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13
      size: 987
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:00Z'
    generation: 1
    name: latest
    namespace: nightly
    uid: 0eee72c2-e33c-4bcc-878f-ca774e7d1bdd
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
    - finishedAt: '2026-12-25T08:59:01Z'
      job: latest-9cbcf91a9e-1
      logUrl: s3://nightly/builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:01Z'
    checks:
    - message: Run latest-9cbcf91a9e has 2 wheels.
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
    - lastTransitionTime: '2026-12-25T08:59:04Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:04Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: 46e5b85000026a6fadb0ce848311e7e63460a87614794f151717c475f090633a
    logUrl: s3://nightly/builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/log.txt
    manifest:
      key: builds/latest-9cbcf91a9e/set-54f313839881ac0b.json
      sha256: 54f313839881ac0bdc5695e2af455035d5d4c448d8757cd6dedca16e462aabf8
    needed:
      key: builds/latest-9cbcf91a9e/needs-74bb74945e616dd3.json
      sha256: 74bb74945e616dd36429d7018b06e92a666786f5e8cff965ea98837cbb2dc95c
    needs:
    - build: base
      run: base-dcbc87e458
      tests: Passed
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:01Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/log.txt
      manifest:
        key: builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/manifest.json
        sha256: bbee9d86aa5464d6b6566e2668ff55405f0485881074333b8e13d2f10fbc5d87
      message: The script succeeded.
      pod: latest-9cbcf91a9e-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:01Z'
      shard: 0
    promotion: latest-9cbcf91a9e
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: latest-9cbcf91a9e
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T08:59:00Z'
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
      key: builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl
      name: demo
      origin: Built
      sha256: fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3
      size: 1070
      version: 3.0+rocm7
    - filename: demo_base-1.0-py3-none-any.whl
      key: builds/latest-9cbcf91a9e/shared-93f019ce/wheels/demo_base-1.0-py3-none-any.whl
      name: demo-base
      origin: Needed
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
      size: 1035
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:26Z'
    generation: 1
    name: matrix
    namespace: nightly
    uid: c5774600-7209-481e-b24f-5c67b7f30f87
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
    - finishedAt: '2026-12-25T08:59:26Z'
      job: matrix-ff655440bc-1
      logUrl: s3://nightly/builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:26Z'
    checks:
    - message: Run matrix-ff655440bc has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:28Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:28Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/log.txt
    manifest:
      key: builds/matrix-ff655440bc/set-c22fbd99738bfbea.json
      sha256: c22fbd99738bfbea5198f13033f635a076ca0c5c9ade0b574a32ed170f87c7e7
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:26Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/manifest.json
        sha256: cd835925af187e1e482d6fd05f95f171b0e008c37e972bec14ac38a0c4af6951
      message: The script succeeded.
      pod: matrix-ff655440bc-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:26Z'
      shard: 0
    run: matrix-ff655440bc
    runNumber: 1
    standing: Passed
    startedAt: '2026-12-25T08:59:26Z'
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
      key: builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl
      name: demo-matrix
      origin: Built
      sha256: 6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019
      size: 1055
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T08:59:39Z'
    creationTimestamp: '2026-12-25T08:59:40Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-1-e348
    name: nightly-1-e348-app-gfx94x-dcgpu-py312-ea3763
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelPipeline
      name: nightly
      uid: 7c0456de-6747-47a7-ad07-f7c2d6c5150e
    uid: d7fa8ae9-2aca-4d98-a330-04e704925a1e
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
    - build: nightly-1-e348-tool-gfx94x-dcgpu-d9708a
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
    - finishedAt: '2026-12-25T08:59:41Z'
      job: nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1
      logUrl: s3://nightly/builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:41Z'
    checks:
    - message: Run nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f has 2 wheels.
      name: Built
      passed: true
    - message: The needed builds passed their own tests.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:42Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:42Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: 1bcf3ec4b67f7cde1c1c98865247eab442fc27077f23ac556b3a1b507b1e455f
    logUrl: s3://nightly/builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/log.txt
    manifest:
      key: builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/set-8ccb4039b6e662f4.json
      sha256: 8ccb4039b6e662f498fb8887d3ee933994a5cc2a5805e19fb77331ebcb417fa4
    needed:
      key: builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/needs-266699fa49c4aae2.json
      sha256: 266699fa49c4aae206e7b7f4889d2e37322b4e84c82e756c893696bd11ff34d1
    needs:
    - build: nightly-1-e348-tool-gfx94x-dcgpu-d9708a
      run: nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37
      tests: Passed
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:41Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/log.txt
      manifest:
        key: builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/manifest.json
        sha256: 76882f6732d8123b28f57eac4349a45a048e43a954d4e749401aaa50762645ad
      message: The script succeeded.
      pod: nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:41Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    run: nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f
    runNumber: 1
    sources:
    - commit: cccccccccccccccccccccccccccccccccccccccc
      path: .
    standing: Passed
    startedAt: '2026-12-25T08:59:39Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_app-1.0-py3-none-any.whl
      key: builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl
      name: demo-app
      origin: Built
      sha256: 543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd
      size: 1023
      version: '1.0'
    - filename: demo_tool-1.0-py3-none-any.whl
      key: builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/shared-d81c6712/wheels/demo_tool-1.0-py3-none-any.whl
      name: demo-tool
      origin: Needed
      sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
      size: 1034
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T08:59:39Z'
    creationTimestamp: '2026-12-25T08:59:40Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-1-e348
    name: nightly-1-e348-tool-gfx94x-dcgpu-d9708a
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelPipeline
      name: nightly
      uid: 7c0456de-6747-47a7-ad07-f7c2d6c5150e
    uid: 33e400af-dc42-46b0-94d3-a1372fddfc3a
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
    - finishedAt: '2026-12-25T08:59:40Z'
      job: nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1
      logUrl: s3://nightly/builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:40Z'
    checks:
    - message: Run nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:41Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:41Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: fb9ba3105a69b67f84b509b2e59f043f7c8817d5d73cd1e8961f996117995ead
    logUrl: s3://nightly/builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/log.txt
    manifest:
      key: builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/set-d3fcd89ae97d66e2.json
      sha256: d3fcd89ae97d66e2bd026921bb49754126d79ba2c966d1b304c113152429332b
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:40Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/log.txt
      manifest:
        key: builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/manifest.json
        sha256: 45befd4fd6a55afb678bb14b4e04d7063113753343ad6487c0107fd8e9051064
      message: The script succeeded.
      pod: nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:40Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    run: nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37
    runNumber: 1
    sources:
    - commit: cccccccccccccccccccccccccccccccccccccccc
      path: .
    standing: Passed
    startedAt: '2026-12-25T08:59:39Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_tool-1.0-py3-none-any.whl
      key: builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl
      name: demo-tool
      origin: Built
      sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
      size: 1034
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:08Z'
    generation: 1
    name: other
    namespace: nightly
    uid: d478c884-8ba9-462d-9893-421244d612d4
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
    - finishedAt: '2026-12-25T08:59:09Z'
      job: other-60260266a4-1
      logUrl: s3://nightly/builds/other-60260266a4/other-60260266a4-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:08Z'
    checks:
    - message: Run other-60260266a4 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T08:59:11Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:11Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/other-60260266a4/other-60260266a4-1-0-abcde/log.txt
    manifest:
      key: builds/other-60260266a4/set-681b3f7e3bc19d66.json
      sha256: 681b3f7e3bc19d66c29a58cd1827652b2c6291789d998151b7e4f134eb7d9a67
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:09Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/other-60260266a4/other-60260266a4-1-0-abcde/log.txt
      manifest:
        key: builds/other-60260266a4/other-60260266a4-1-0-abcde/manifest.json
        sha256: 5554e30a069e4b63d961989eccc310b78c6d2c865b41bf4319b9c1a13e4f119e
      message: The script succeeded.
      pod: other-60260266a4-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:08Z'
      shard: 0
    promotion: other-60260266a4
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: other-60260266a4
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T08:59:08Z'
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
      key: builds/other-60260266a4/other-60260266a4-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl
      name: demo-other
      origin: Built
      sha256: ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a
      size: 1045
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:33Z'
    generation: 1
    name: publishing
    namespace: nightly
    uid: c1ad62ad-46db-4101-bdf3-6cdf111214a0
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
    - finishedAt: '2026-12-25T08:59:35Z'
      job: publishing-f065252df3-1
      logUrl: https://logs.example.com/publishing-f065252df3/publishing-f065252df3-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:34Z'
    checks:
    - message: Run publishing-f065252df3 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T08:59:34Z'
      message: 'Promotion publishing-f065252df3: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:34Z'
      message: 'Promotion publishing-f065252df3: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T08:59:34Z'
      message: 'Promotion publishing-f065252df3: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'False'
      type: Finished
    deadline: '2026-12-25T09:00:08Z'
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/publishing-f065252df3/publishing-f065252df3-1-0-abcde/log.txt
    manifest:
      key: builds/publishing-f065252df3/set-d662b3102a8ff040.json
      sha256: d662b3102a8ff040b6b25368b4496a43934513d04084ba4f142af02cb0cf5e13
    observedGeneration: 1
    phase: Promoting
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:35Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/publishing-f065252df3/publishing-f065252df3-1-0-abcde/log.txt
      manifest:
        key: builds/publishing-f065252df3/publishing-f065252df3-1-0-abcde/manifest.json
        sha256: e17685281e2728ee6539fe8235f35585503259acbb6e09173c0a7c94f5676c15
      message: The script succeeded.
      pod: publishing-f065252df3-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:34Z'
      shard: 0
    promotion: publishing-f065252df3
    run: publishing-f065252df3
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-25T08:59:34Z'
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
      key: builds/publishing-f065252df3/publishing-f065252df3-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl
      name: demo-publishing
      origin: Built
      sha256: 9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14
      size: 1094
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:24Z'
    generation: 1
    name: py3.12
    namespace: nightly
    uid: 2fbe5078-36e3-4a0a-9930-0fe2b224ab3b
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
    - finishedAt: '2026-12-25T08:59:24Z'
      job: py3-12-18c3ada2b1-1
      logUrl: s3://nightly/builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:24Z'
    checks:
    - message: Run py3-12-18c3ada2b1 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:24Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:24Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/log.txt
    manifest:
      key: builds/py3-12-18c3ada2b1/set-12e6ca40dba37874.json
      sha256: 12e6ca40dba37874484bd3e6893ad5e76c27a0d3f783248b724f74be1917b67f
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:24Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/log.txt
      manifest:
        key: builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/manifest.json
        sha256: 58fc70a84067f7a68bd606dcdc5906f5488d0aecbbfdf438c5b8ce2d5d79f42c
      message: The script succeeded.
      pod: py3-12-18c3ada2b1-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:24Z'
      shard: 0
    run: py3-12-18c3ada2b1
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T08:59:24Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_pjrt-1.0-py3-none-any.whl
      key: builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl
      name: demo-pjrt
      origin: Built
      sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
      size: 1039
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:25Z'
    generation: 1
    name: py3.13
    namespace: nightly
    uid: a07bed73-de2f-4f09-bddb-906d238559b5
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
    - finishedAt: '2026-12-25T08:59:25Z'
      job: py3-13-02fe680105-1
      logUrl: s3://nightly/builds/py3-13-02fe680105/py3-13-02fe680105-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:25Z'
    checks:
    - message: Run py3-13-02fe680105 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:25Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:25Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: fc7447c880ec6f0985ada66eed9d722e2e80cc372d5dd4593645cdf3a3b115ad
    logUrl: s3://nightly/builds/py3-13-02fe680105/py3-13-02fe680105-1-0-abcde/log.txt
    manifest:
      key: builds/py3-13-02fe680105/set-829e78c345d61918.json
      sha256: 829e78c345d61918b0c91ed603e7b2f05e8e26fbd6bad70a72f4d0353c21a897
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:25Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/py3-13-02fe680105/py3-13-02fe680105-1-0-abcde/log.txt
      manifest:
        key: builds/py3-13-02fe680105/py3-13-02fe680105-1-0-abcde/manifest.json
        sha256: 523ea73d2924f159307f50397d29c8c5320888de99a4df9e3daf4c1f5e26a927
      message: The script succeeded.
      pod: py3-13-02fe680105-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:25Z'
      shard: 0
    run: py3-13-02fe680105
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T08:59:25Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_pjrt-1.0-py3-none-any.whl
      key: builds/py3-13-02fe680105/shared-e24c45b5/wheels/demo_pjrt-1.0-py3-none-any.whl
      name: demo-pjrt
      origin: Built
      sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
      sharedFrom: py3-12-18c3ada2b1
      size: 1039
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:28Z'
    generation: 1
    name: signed
    namespace: nightly
    uid: b5f67e93-81bb-4c43-867e-30ec15bd47f2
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
    - finishedAt: '2026-12-25T08:59:29Z'
      job: signed-8391f285ac-1
      logUrl: https://logs.example.com/signed-8391f285ac/signed-8391f285ac-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:28Z'
    checks:
    - message: Run signed-8391f285ac has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T08:59:38Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:38Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/signed-8391f285ac/signed-8391f285ac-1-0-abcde/log.txt
    manifest:
      key: builds/signed-8391f285ac/set-8102124197563b8a.json
      sha256: 8102124197563b8a063566451217531d451aa4bfb2fd7abc619a00afd55214e6
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:29Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/signed-8391f285ac/signed-8391f285ac-1-0-abcde/log.txt
      manifest:
        key: builds/signed-8391f285ac/signed-8391f285ac-1-0-abcde/manifest.json
        sha256: 9be08225a04c643f6cb51baa27d12b32226fb9806aa4233114f9c494270bef2c
      message: The script succeeded.
      pod: signed-8391f285ac-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:29Z'
      shard: 0
    promotion: signed-8391f285ac
    releaseUrl: http://minio.invalid/nightly/release-flat/
    run: signed-8391f285ac
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-25T08:59:28Z'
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
      key: builds/signed-8391f285ac/signed-8391f285ac-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl
      name: demo-signed
      origin: Built
      sha256: 99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357
      size: 1056
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:42Z'
    generation: 1
    name: testing
    namespace: nightly
    uid: 0405a33a-3990-46fb-ad99-69a2b3084739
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
    - finishedAt: '2026-12-25T08:59:42Z'
      job: testing-79ea93c9b3-1
      logUrl: s3://nightly/builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:42Z'
    checks:
    - message: Run testing-79ea93c9b3 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T08:59:42Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:42Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T08:59:42Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'False'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/log.txt
    manifest:
      key: builds/testing-79ea93c9b3/set-79488f479aab46b1.json
      sha256: 79488f479aab46b1f2d967dcebc40644f1b8cfbb1452bf7ffc89462f5ef50de7
    observedGeneration: 1
    phase: Testing
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:42Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/log.txt
      manifest:
        key: builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/manifest.json
        sha256: b7320e8a80dac5d76f6333aa5222378b3c2365388e3eb2103da3c6573df75ade
      message: The script succeeded.
      pod: testing-79ea93c9b3-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:42Z'
      shard: 0
    run: testing-79ea93c9b3
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Pending
    startedAt: '2026-12-25T08:59:42Z'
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
      key: builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl
      name: demo-testing
      origin: Built
      sha256: 93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f
      size: 1065
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:20Z'
    generation: 1
    name: untested
    namespace: nightly
    uid: d8560853-c078-4d77-b6ad-0b61f7c4b4ba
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
    - finishedAt: '2026-12-25T08:59:20Z'
      job: untested-0f70a2fa7c-1
      logUrl: s3://nightly/builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:20Z'
    checks:
    - message: Run untested-0f70a2fa7c has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T08:59:23Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:23Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: dbcfdb646cec9d61b6489f217fc925744e865a2994656acc1d3461d3be522daf
    logUrl: s3://nightly/builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/log.txt
    manifest:
      key: builds/untested-0f70a2fa7c/set-4c9f6f552a7ad9e2.json
      sha256: 4c9f6f552a7ad9e23865cf2958aa4a7b6e051c9bfe3166f21742cf3c8204221e
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:20Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/log.txt
      manifest:
        key: builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/manifest.json
        sha256: 2ba2ce9b7f3591a48707c5fa82aa04c5214170f549ec4c9960c3389f709efef8
      message: The script succeeded.
      pod: untested-0f70a2fa7c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:20Z'
      shard: 0
    promotion: untested-0f70a2fa7c
    releaseUrl: http://minio.invalid/nightly/release/gfx110X-all/
    run: untested-0f70a2fa7c
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx110X-all/
    standing: Passed
    startedAt: '2026-12-25T08:59:20Z'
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
      key: builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl
      name: demo-untested
      origin: Built
      sha256: 240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d
      size: 1075
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T08:59:05Z'
    generation: 1
    name: yanked
    namespace: nightly
    uid: 19acde1b-329d-408d-86cf-63555fc92e27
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
    - finishedAt: '2026-12-25T08:59:05Z'
      job: yanked-ed0f7b5c4c-1
      logUrl: s3://nightly/builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:05Z'
    checks:
    - message: Run yanked-ed0f7b5c4c has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T08:59:08Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:08Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/log.txt
    manifest:
      key: builds/yanked-ed0f7b5c4c/set-f938170a6b044138.json
      sha256: f938170a6b04413815b096e1572f7fbc134da22766dd5bf6060cace8ffcf2930
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:05Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/log.txt
      manifest:
        key: builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/manifest.json
        sha256: 67374deb85cba8e7e70f79cf0b1b341e0b92a2fbb264a39a949fcd92113c87e5
      message: The script succeeded.
      pod: yanked-ed0f7b5c4c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:05Z'
      shard: 0
    promotion: yanked-ed0f7b5c4c
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: yanked-ed0f7b5c4c
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T08:59:05Z'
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
      key: builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468
      size: 986
      version: '4.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:59:32Z'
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
      uid: 3661747f-f320-41c5-8900-5f596c15a849
    uid: 820d288d-ed19-4876-899d-4ab43e7fbd19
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
    - finishedAt: '2026-12-25T08:59:33Z'
      job: awaiting-smoke-caf8662e1d-1
      logUrl: https://logs.example.com/awaiting-2d76fcd4f6/awaiting-smoke-caf8662e1d-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:32Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:33Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:33Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: https://logs.example.com/awaiting-2d76fcd4f6/awaiting-smoke-caf8662e1d-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:33Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/awaiting-2d76fcd4f6/awaiting-smoke-caf8662e1d-1-0-abcde/log.txt
      manifest:
        key: builds/awaiting-2d76fcd4f6/awaiting-smoke-caf8662e1d-1-0-abcde/manifest.json
        sha256: d7b0846a2585a2517a40ea212e8c2ea52a5f0021249f2e2a184c02a40d1e2329
      message: The script succeeded.
      pod: awaiting-smoke-caf8662e1d-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:33Z'
      shard: 0
    round: 1
    subject:
      buildUid: 3661747f-f320-41c5-8900-5f596c15a849
      run: awaiting-2d76fcd4f6
      specDigest: 22c22195ad8ee1999ed971ae9f008a3b9dfad37e1e8c438a313326934c7e32aa
      wheelsDigest: 22b6504a4c4fbb16fe8788598953bda93685e62881b7f1ad6009b3da0aa528a4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:59:19Z'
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
      uid: 55210012-2c06-435b-995a-1b038cfc5fc8
    uid: f4c66fda-0d26-49a1-a334-abff621cd601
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
    - finishedAt: '2026-12-25T08:59:20Z'
      job: blocked-smoke-23ddeebfa5-1
      logUrl: s3://nightly/builds/blocked-fddf155628/blocked-smoke-23ddeebfa5-1-0-abcde/log.txt
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: ScriptFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:19Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:19Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:20Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T08:59:20Z'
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
    logUrl: s3://nightly/builds/blocked-fddf155628/blocked-smoke-23ddeebfa5-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-25T08:59:20Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/blocked-fddf155628/blocked-smoke-23ddeebfa5-1-0-abcde/log.txt
      manifest:
        key: builds/blocked-fddf155628/blocked-smoke-23ddeebfa5-1-0-abcde/manifest.json
        sha256: ad4c7f76359bee5f7acac20fa777ecd4cc6f793bd2b1a586b9a0c82c2a41051b
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      pod: blocked-smoke-23ddeebfa5-1-0-abcde
      reason: ScriptFailed
      result: Failed
      scheduledAt: '2026-12-25T08:59:20Z'
      shard: 0
    round: 1
    subject:
      buildUid: 55210012-2c06-435b-995a-1b038cfc5fc8
      run: blocked-fddf155628
      specDigest: 9351cc0056addead18a5481611f6c165f56c7dd5b1f3a1a9537041fa1149ab9b
      wheelsDigest: 8b4073fa15f7d58889c8fb129d30270574face3efa3d7f533915157bb69ab9f8
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:59:17Z'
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
      uid: 22093fc8-8272-41f5-b059-29de0519e814
    uid: f80abdb3-0375-4129-ab67-ae847b3ceda7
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
    - finishedAt: '2026-12-25T08:59:17Z'
      job: conflict-smoke-e0a9fdce6d-1
      logUrl: s3://nightly/builds/conflict-4f9a2373bc/conflict-smoke-e0a9fdce6d-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:17Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:17Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:17Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/conflict-4f9a2373bc/conflict-smoke-e0a9fdce6d-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:17Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/conflict-4f9a2373bc/conflict-smoke-e0a9fdce6d-1-0-abcde/log.txt
      manifest:
        key: builds/conflict-4f9a2373bc/conflict-smoke-e0a9fdce6d-1-0-abcde/manifest.json
        sha256: 1fc31b7ad63ba97a3748d7a157076b2083e3b4ceebbf72a15375dcc1a7a2cfa8
      message: The script succeeded.
      pod: conflict-smoke-e0a9fdce6d-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:17Z'
      shard: 0
    round: 1
    subject:
      buildUid: 22093fc8-8272-41f5-b059-29de0519e814
      run: conflict-4f9a2373bc
      specDigest: 1a27e9ab2e5a3941a66f098cf3adec4efd0920b0d83d5fcfccc3b88e0829fb66
      wheelsDigest: 64a9295189ba19c7d5ddf264a3a385ebae776a31c0fd39fb29935b5c34ba2564
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:58:58Z'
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
      uid: 2c9e92bd-2c05-419f-98b0-4e35cb70e032
    uid: c2379126-2ff1-4d08-99ec-4b0c9a572102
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
    - finishedAt: '2026-12-25T08:58:58Z'
      job: expired-smoke-4c6bf8789b-1
      logUrl: s3://nightly/builds/expired-77db466b51/expired-smoke-4c6bf8789b-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:58:58Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:58:58Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:58:58Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/expired-77db466b51/expired-smoke-4c6bf8789b-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:58:58Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/expired-77db466b51/expired-smoke-4c6bf8789b-1-0-abcde/log.txt
      manifest:
        key: builds/expired-77db466b51/expired-smoke-4c6bf8789b-1-0-abcde/manifest.json
        sha256: bd98d3f9e133030f2033c917111e7ab0f313a2592ec50870263964681f329411
      message: The script succeeded.
      pod: expired-smoke-4c6bf8789b-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:58:58Z'
      shard: 0
    round: 1
    subject:
      buildUid: 2c9e92bd-2c05-419f-98b0-4e35cb70e032
      run: expired-77db466b51
      specDigest: d571848bc5eb4cbdda8ef778520d6c989e40b9d8a770addb1a56d7e0701b43cb
      wheelsDigest: 3f9a6eca8f6ef4612e4968c72779fcaf337de98c6554a9b6432a57b5a36bf1d2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:59:26Z'
    generation: 1
    name: extra
    namespace: nightly
    uid: cce946fe-d6e8-4796-a20f-a26efbd4e940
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
    - finishedAt: '2026-12-25T08:59:28Z'
      job: extra-318682b11d-1
      logUrl: s3://nightly/builds/matrix-ff655440bc/extra-318682b11d-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:27Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:28Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:28Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 2
      node: node-a
    logUrl: s3://nightly/builds/matrix-ff655440bc/extra-318682b11d-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:28Z'
      hardware:
        gpuTarget: gfx942
        gpus: 2
        node: node-a
      logUrl: s3://nightly/builds/matrix-ff655440bc/extra-318682b11d-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-ff655440bc/extra-318682b11d-1-0-abcde/manifest.json
        sha256: eb98c20776c0cb4eb5521da6c7e47dd3919567328e75b4bc1cda2ee9ab628dc5
      message: The script succeeded.
      pod: extra-318682b11d-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:28Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    round: 1
    subject:
      buildUid: c5774600-7209-481e-b24f-5c67b7f30f87
      run: matrix-ff655440bc
      specDigest: 381bc6379d33e32e19115fabe65db1059cba03b08319a82d87931c4a20442350
      wheelsDigest: 684af607195847be8b055a619404ba7d4b7c4c86ad6750b9db2e2e0b26d39a8c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:58:53Z'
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
      uid: 7e2c3403-c0b1-49f4-85fe-ac445aaaeb10
    uid: bdeff2c1-1ea0-4073-92b5-ce481ef44665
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
    - finishedAt: '2026-12-25T08:58:54Z'
      job: held-smoke-7f17a7d4b1-1
      logUrl: s3://nightly/builds/held-ac9be8ec00/held-smoke-7f17a7d4b1-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:58:53Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:58:54Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:58:54Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/held-ac9be8ec00/held-smoke-7f17a7d4b1-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:58:54Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/held-ac9be8ec00/held-smoke-7f17a7d4b1-1-0-abcde/log.txt
      manifest:
        key: builds/held-ac9be8ec00/held-smoke-7f17a7d4b1-1-0-abcde/manifest.json
        sha256: 0d780105154545d32319a0a603825a132747880612e267889471522fe8800cc1
      message: The script succeeded.
      pod: held-smoke-7f17a7d4b1-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:58:53Z'
      shard: 0
    round: 1
    subject:
      buildUid: 7e2c3403-c0b1-49f4-85fe-ac445aaaeb10
      run: held-ac9be8ec00
      specDigest: 10b2cbd0b899b60dbc3996e5315f9f348436361725cec7ee0be939b9bd286a0e
      wheelsDigest: fd2ccb89f4b770cd08c34611af524a887298fb07dfe7e2ab03dcf47a93139bd4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:59:02Z'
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
      uid: 0eee72c2-e33c-4bcc-878f-ca774e7d1bdd
    uid: f92b1d38-12fc-4d99-a6e7-0570faafed35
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
    - finishedAt: '2026-12-25T08:59:02Z'
      job: latest-smoke-92df2b1e09-1
      logUrl: s3://nightly/builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/log.txt
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: CasesFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:02Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:02Z'
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: CasesFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:02Z'
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: CasesFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T08:59:02Z'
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
    logUrl: s3://nightly/builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-25T08:59:02Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/log.txt
      manifest:
        key: builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/manifest.json
        sha256: 73adeb8455ac4421f2e7732b789b0a43e42ed2e1b58e6e3f9c89f0625ff10311
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      pod: latest-smoke-92df2b1e09-1-0-abcde
      reason: CasesFailed
      reportsUrl: s3://nightly/builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/reports/
      result: Failed
      results:
        failed: 1
        failures:
        - fft::odd
        passed: 1
        skipped: 0
      scheduledAt: '2026-12-25T08:59:02Z'
      shard: 0
    results:
      failed: 1
      failures:
      - fft::odd
      passed: 1
      skipped: 0
    round: 1
    subject:
      buildUid: 0eee72c2-e33c-4bcc-878f-ca774e7d1bdd
      run: latest-9cbcf91a9e
      specDigest: d602069f4b417f720d651263af9750533316108ac5af769a3692923fb12a5257
      wheelsDigest: 9cbf472ea7f6a2644bbc9edbf9dd72309aeebe57b22124cd535bcdd36466503c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:59:26Z'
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
      uid: c5774600-7209-481e-b24f-5c67b7f30f87
    uid: 7db59f7c-6901-4536-b105-5f864e58a102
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
    - finishedAt: '2026-12-25T08:59:27Z'
      job: matrix-cell-1gpu-gfx942-f9fe5f-d3d34189d7-1
      logUrl: s3://nightly/builds/matrix-ff655440bc/matrix-cell-1gpu-gfx942-f9fe5f-d3d34189d7-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:27Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:27Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:27Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/matrix-ff655440bc/matrix-cell-1gpu-gfx942-f9fe5f-d3d34189d7-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:27Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/matrix-ff655440bc/matrix-cell-1gpu-gfx942-f9fe5f-d3d34189d7-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-ff655440bc/matrix-cell-1gpu-gfx942-f9fe5f-d3d34189d7-1-0-abcde/manifest.json
        sha256: 95d7e8241eaa8163fad4c3f995e6359b50a9eab3e863b09f53ff140a97c15e7b
      message: The script succeeded.
      pod: matrix-cell-1gpu-gfx942-f9fe5f-d3d34189d7-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:27Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    round: 1
    subject:
      buildUid: c5774600-7209-481e-b24f-5c67b7f30f87
      run: matrix-ff655440bc
      specDigest: 891905bdcd8adbd8d173d035aa49e7254c487baa0cf7a6abfe6153e4b1c3b30a
      wheelsDigest: 684af607195847be8b055a619404ba7d4b7c4c86ad6750b9db2e2e0b26d39a8c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:59:09Z'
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
      uid: d478c884-8ba9-462d-9893-421244d612d4
    uid: bf39d44a-42a2-4ea1-b027-40f75677fb82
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
    - finishedAt: '2026-12-25T08:59:10Z'
      job: other-smoke-e1ef9e57e3-1
      logUrl: s3://nightly/builds/other-60260266a4/other-smoke-e1ef9e57e3-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:09Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:10Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:10Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/other-60260266a4/other-smoke-e1ef9e57e3-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:10Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/other-60260266a4/other-smoke-e1ef9e57e3-1-0-abcde/log.txt
      manifest:
        key: builds/other-60260266a4/other-smoke-e1ef9e57e3-1-0-abcde/manifest.json
        sha256: 3c0b6972ef50f3e05c0b751b19432fd8bae8287503996a618d4f3dc6cdbfc76f
      message: The script succeeded.
      pod: other-smoke-e1ef9e57e3-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:10Z'
      shard: 0
    round: 1
    subject:
      buildUid: d478c884-8ba9-462d-9893-421244d612d4
      run: other-60260266a4
      specDigest: 6d9fe032d7c3c206809b92251574d714d64d9fda0e25e7f472eeb1f770aa0edc
      wheelsDigest: fc77aa5644729670831ad75d53aa0ce4440842d0591edbaafe43e1bfcc707ad2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:59:35Z'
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
      uid: c1ad62ad-46db-4101-bdf3-6cdf111214a0
    uid: 93634024-946b-4c3f-98cf-3a379f15d9b6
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
    - finishedAt: '2026-12-25T08:59:35Z'
      job: publishing-smoke-685af9844a-1
      logUrl: https://logs.example.com/publishing-f065252df3/publishing-smoke-685af9844a-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:35Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:35Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:35Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: https://logs.example.com/publishing-f065252df3/publishing-smoke-685af9844a-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:35Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/publishing-f065252df3/publishing-smoke-685af9844a-1-0-abcde/log.txt
      manifest:
        key: builds/publishing-f065252df3/publishing-smoke-685af9844a-1-0-abcde/manifest.json
        sha256: 69ef41a42cf3cc6095cf61bd09ff7a38bf5dd2376d2352f03d2f0e51cd84fd68
      message: The script succeeded.
      pod: publishing-smoke-685af9844a-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:35Z'
      shard: 0
    round: 1
    subject:
      buildUid: c1ad62ad-46db-4101-bdf3-6cdf111214a0
      run: publishing-f065252df3
      specDigest: 1ee6bf7b47d133eed8381d92902c5bf8646467dbf1be4736286314cf423c3490
      wheelsDigest: db5ec7fb782906a275e20f70f3d0b3c13b841849862bb8fcb6f1e6834075c778
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:59:30Z'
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
      uid: b5f67e93-81bb-4c43-867e-30ec15bd47f2
    uid: 44c7cce6-6b55-49f5-a9f4-dd23a3af21f7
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
    - finishedAt: '2026-12-25T08:59:30Z'
      job: signed-smoke-3d39e3d0c1-1
      logUrl: https://logs.example.com/signed-8391f285ac/signed-smoke-3d39e3d0c1-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:30Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:30Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:30Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: https://logs.example.com/signed-8391f285ac/signed-smoke-3d39e3d0c1-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:30Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/signed-8391f285ac/signed-smoke-3d39e3d0c1-1-0-abcde/log.txt
      manifest:
        key: builds/signed-8391f285ac/signed-smoke-3d39e3d0c1-1-0-abcde/manifest.json
        sha256: 9e1de745245c4dbae716c428721f544a8a5a5def7be4eae9746b287370fba544
      message: The script succeeded.
      pod: signed-smoke-3d39e3d0c1-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:30Z'
      shard: 0
    round: 1
    subject:
      buildUid: b5f67e93-81bb-4c43-867e-30ec15bd47f2
      run: signed-8391f285ac
      specDigest: 5fb1d28ea9ee7d32899301083aecaa439b2bd2c7c610c57a65793ef4826f137b
      wheelsDigest: bb726a1ef4f2b20d341de1718854fadd46f71b91e17dde7fd68ad1eacafbf498
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:59:43Z'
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
      uid: 0405a33a-3990-46fb-ad99-69a2b3084739
    uid: 43cf4989-c53b-4b9e-bf94-6d11acde1742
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
    - job: testing-smoke-aee201fa87-1
      number: 1
      shards:
      - 0
      - 1
      startedAt: '2026-12-25T08:59:43Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:43Z'
      message: Pod testing-smoke-aee201fa87-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:43Z'
      message: Pod testing-smoke-aee201fa87-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T08:59:43Z'
      message: Pod testing-smoke-aee201fa87-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-25T12:00:43Z'
    observedGeneration: 1
    phase: Running
    round: 1
    subject:
      buildUid: 0405a33a-3990-46fb-ad99-69a2b3084739
      run: testing-79ea93c9b3
      specDigest: 3ccb5f7d9983151873d41e01c6a5d2c45cf6b681ba320280e101d781772670fa
      wheelsDigest: f0e4bb86d926d34db79111719e083a46aa6c16abb7afdd79cfdd0cd4fb789032
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:59:21Z'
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
      uid: d8560853-c078-4d77-b6ad-0b61f7c4b4ba
    uid: 0249191b-c617-4526-bf5d-140b275a13d7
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
    - lastTransitionTime: '2026-12-25T08:59:21Z'
      message: WheelIndex nightly has no hardware for gfx1100, gfx1101, gfx1102, gfx1103.
      observedGeneration: 1
      reason: NoHardware
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:21Z'
      message: WheelIndex nightly has no hardware for gfx1100, gfx1101, gfx1102, gfx1103.
      observedGeneration: 1
      reason: NoHardware
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Skipped
    round: 1
    subject:
      buildUid: d8560853-c078-4d77-b6ad-0b61f7c4b4ba
      run: untested-0f70a2fa7c
      specDigest: 76ad434b92ec3a3c529c36f49cc292e13c56fc449f5b199bd5c6984cc9a47b8e
      wheelsDigest: 3f06d954188d1aa94d88d424ebbf82d18636dfcb82f11697eddb0e504af360c4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T08:59:06Z'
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
      uid: 19acde1b-329d-408d-86cf-63555fc92e27
    uid: 18cec42d-f861-4b60-a43b-33477da25eec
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
    - finishedAt: '2026-12-25T08:59:06Z'
      job: yanked-smoke-317c5447ae-1
      logUrl: s3://nightly/builds/yanked-ed0f7b5c4c/yanked-smoke-317c5447ae-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T08:59:06Z'
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:06Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:06Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/yanked-ed0f7b5c4c/yanked-smoke-317c5447ae-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T08:59:06Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/yanked-ed0f7b5c4c/yanked-smoke-317c5447ae-1-0-abcde/log.txt
      manifest:
        key: builds/yanked-ed0f7b5c4c/yanked-smoke-317c5447ae-1-0-abcde/manifest.json
        sha256: 33263818f0e988227a0a3eb7f399833a14a8c83306e577a6e46e91e3bc48a5e3
      message: The script succeeded.
      pod: yanked-smoke-317c5447ae-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T08:59:06Z'
      shard: 0
    round: 1
    subject:
      buildUid: 19acde1b-329d-408d-86cf-63555fc92e27
      run: yanked-ed0f7b5c4c
      specDigest: 48041837ac5e145f82c1e8b98f37877051f6a33903e92c216d370227da5896c3
      wheelsDigest: 48846bf65b1d15069edfa94eac708ec24c413936ea27882a524d6725e6642c59
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T08:59:33Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: awaiting
    name: awaiting-2d76fcd4f6
    namespace: nightly
    uid: f8b42cb9-f66a-48b4-a422-7835857ab507
  spec:
    approved: false
    build: awaiting
    gpuTargets:
    - gfx942
    index: prerelease
    run: awaiting-2d76fcd4f6
    wheels:
    - filename: demo_awaiting-1.0-py3-none-any.whl
      sha256: 6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215
  status:
    checks:
    - message: Run awaiting-2d76fcd4f6 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T08:59:33Z'
      message: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion's spec.approved to true.
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:33Z'
      message: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion's spec.approved to true.
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T08:59:33Z'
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
    creationTimestamp: '2026-12-25T08:59:17Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: conflict
    name: conflict-4f9a2373bc
    namespace: nightly
    uid: a75a54e7-a86e-4a7b-a0df-ecf33abf591a
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: conflict
    index: nightly
    run: conflict-4f9a2373bc
    wheels:
    - filename: demo-1.0-py3-none-any.whl
      sha256: 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194
  status:
    checks:
    - message: Run conflict-4f9a2373bc has 1 wheel.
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
      at: '2026-12-25T08:59:17Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/conflict-4f9a2373bc/set-d0725a0113808a58.json
        sha256: d0725a0113808a5833e3e2f51da9e55c3fbc8ff91a1dc1d7b8405942f759ba0a
      statement:
        key: builds/conflict-4f9a2373bc/provenance-1ef62739843a35b2.json
        sha256: 1ef62739843a35b2a61d6f7d30e6772124c5bbe686af7b52b75545f77b649d4d
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:17Z'
      message: 'demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:18Z'
      message: 'demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T08:59:18Z'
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
    creationTimestamp: '2026-12-25T08:58:54Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: held
    name: held-ac9be8ec00
    namespace: nightly
    uid: 266e7197-79d6-44f8-b1b1-0d5887ed433b
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: held
    hold: true
    index: nightly
    run: held-ac9be8ec00
    wheels:
    - filename: demo-1.0-py3-none-any.whl
      sha256: 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13
  status:
    checks:
    - message: Run held-ac9be8ec00 has 1 wheel.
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
      at: '2026-12-25T08:58:54Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/held-ac9be8ec00/set-330f080891506d0a.json
        sha256: 330f080891506d0a14a4c9719d7553c633ff84908e3ddb3e58c830729ee64dd2
      statement:
        key: builds/held-ac9be8ec00/provenance-7a040ff8a2c7d2ff.json
        sha256: 7a040ff8a2c7d2ff73eb391caef79ca19051afaca760a80dcd74af6107269462
    conditions:
    - lastTransitionTime: '2026-12-25T08:58:55Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:58:55Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 2
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/held-ac9be8ec00.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T08:59:03Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: latest
    name: latest-9cbcf91a9e
    namespace: nightly
    uid: 02b45fc1-d414-4725-a2d1-8dbb54e4fd97
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: latest
    index: nightly
    run: latest-9cbcf91a9e
    wheels:
    - filename: demo-3.0+rocm7-py3-none-any.whl
      sha256: fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3
    - filename: demo_base-1.0-py3-none-any.whl
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  status:
    checks:
    - message: Run latest-9cbcf91a9e has 2 wheels.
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
      at: '2026-12-25T08:59:03Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/latest-9cbcf91a9e/set-54f313839881ac0b.json
        sha256: 54f313839881ac0bdc5695e2af455035d5d4c448d8757cd6dedca16e462aabf8
      statement:
        key: builds/latest-9cbcf91a9e/provenance-ba2d44d8020db6e6.json
        sha256: ba2d44d8020db6e6346fb6034099f4d08db573a54fad4fb00c401dfe781ae35a
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:03Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:03Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/latest-9cbcf91a9e.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T08:59:10Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: other
    name: other-60260266a4
    namespace: nightly
    uid: 2d1b328d-6a5c-4ae3-860d-ce57032e44ce
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: other
    index: nightly
    run: other-60260266a4
    wheels:
    - filename: demo_other-1.0-py3-none-any.whl
      sha256: ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a
  status:
    checks:
    - message: Run other-60260266a4 has 1 wheel.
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
      at: '2026-12-25T08:59:10Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/other-60260266a4/set-681b3f7e3bc19d66.json
        sha256: 681b3f7e3bc19d66c29a58cd1827652b2c6291789d998151b7e4f134eb7d9a67
      statement:
        key: builds/other-60260266a4/provenance-8f2657fede54e746.json
        sha256: 8f2657fede54e746b9ed700f4216332ef01a7ae34742abe19bcb5eda37699a92
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:10Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:10Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/other-60260266a4.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T08:59:36Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: publishing
    name: publishing-f065252df3
    namespace: nightly
    uid: 94b4754c-a685-4964-9c07-0520033063eb
  spec:
    approved: true
    build: publishing
    gpuTargets:
    - gfx942
    index: prerelease
    run: publishing-f065252df3
    wheels:
    - filename: demo_publishing-1.0-py3-none-any.whl
      sha256: 9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14
  status:
    checks:
    - message: Run publishing-f065252df3 has 1 wheel.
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
      at: '2026-12-25T08:59:38Z'
      manifest:
        key: builds/publishing-f065252df3/set-d662b3102a8ff040.json
        sha256: d662b3102a8ff040b6b25368b4496a43934513d04084ba4f142af02cb0cf5e13
      statement:
        key: builds/publishing-f065252df3/provenance-d4f6521040aa2d6a.json
        sha256: d4f6521040aa2d6a0c43743bb5aea86ce60e975af250c6d2e9a68169d6fdbf1a
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:36Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:36Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T08:59:36Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'False'
      type: Finished
    deadline: '2026-12-25T09:00:08Z'
    observedGeneration: 2
    phase: Publishing
    targets:
    - target: gfx942
      tests: Passed
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T08:59:30Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: signed
    name: signed-8391f285ac
    namespace: nightly
    uid: eec20030-a87b-40a9-b817-18b649eacbc0
  spec:
    approved: true
    approvedBy: admin
    build: signed
    gpuTargets:
    - gfx942
    index: prerelease
    run: signed-8391f285ac
    wheels:
    - filename: demo_signed-1.0-py3-none-any.whl
      sha256: 99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357
  status:
    checks:
    - message: Run signed-8391f285ac has 1 wheel.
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
      at: '2026-12-25T08:59:36Z'
      manifest:
        key: builds/signed-8391f285ac/set-8102124197563b8a.json
        sha256: 8102124197563b8a063566451217531d451aa4bfb2fd7abc619a00afd55214e6
      statement:
        key: builds/signed-8391f285ac/provenance-aa149460e6a9082b.json
        sha256: aa149460e6a9082b228777fa6283303c89691d89becb25a5b04ff41bb84e5f50
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:37Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:37Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 2
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release-flat/_provenance/signed-8391f285ac.intoto.json
    releaseUrl: http://minio.invalid/nightly/release-flat/
    targets:
    - target: gfx942
      tests: Passed
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T08:59:21Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: untested
    name: untested-0f70a2fa7c
    namespace: nightly
    uid: f2515dce-fb11-4acb-b166-2014e1cf9dfa
  spec:
    amdgpuFamily: gfx110X-all
    approved: false
    build: untested
    index: nightly
    run: untested-0f70a2fa7c
    wheels:
    - filename: demo_untested-1.0-py3-none-any.whl
      sha256: 240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d
  status:
    checks:
    - message: Run untested-0f70a2fa7c has 1 wheel.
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
      at: '2026-12-25T08:59:21Z'
      folder: gfx110X-all
      manifest:
        key: builds/untested-0f70a2fa7c/set-4c9f6f552a7ad9e2.json
        sha256: 4c9f6f552a7ad9e23865cf2958aa4a7b6e051c9bfe3166f21742cf3c8204221e
      statement:
        key: builds/untested-0f70a2fa7c/provenance-443c0f6e269388c2.json
        sha256: 443c0f6e269388c2999930f404f17d38b88cf3f16367b23ae039fdf147350d58
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:22Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:22Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx110X-all/_provenance/untested-0f70a2fa7c.intoto.json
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
    creationTimestamp: '2026-12-25T08:59:06Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: yanked
    name: yanked-ed0f7b5c4c
    namespace: nightly
    uid: 58383031-2449-4cc6-93a8-95d64d0acad7
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: yanked
    index: nightly
    run: yanked-ed0f7b5c4c
    wheels:
    - filename: demo-4.0-py3-none-any.whl
      sha256: 520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468
    yankReason: wrong <results>
    yanked: true
  status:
    checks:
    - message: Run yanked-ed0f7b5c4c has 1 wheel.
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
      at: '2026-12-25T08:59:06Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/yanked-ed0f7b5c4c/set-f938170a6b044138.json
        sha256: f938170a6b04413815b096e1572f7fbc134da22766dd5bf6060cace8ffcf2930
      statement:
        key: builds/yanked-ed0f7b5c4c/provenance-f21fb596b6c97bfd.json
        sha256: f21fb596b6c97bfd92474cf9e211730d65b51a006477b440e5982c5068b5b049
    conditions:
    - lastTransitionTime: '2026-12-25T08:59:07Z'
      message: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
      observedGeneration: 2
      reason: Yanked
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:59:07Z'
      message: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
      observedGeneration: 2
      reason: Yanked
      status: 'True'
      type: Finished
    observedGeneration: 2
    phase: Yanked
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/yanked-ed0f7b5c4c.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: building-41aaedce25-1
    namespace: nightly
    uid: 6af750eb-f905-4430-80ae-76935c8af7d9
    generation: 1
    creationTimestamp: '2026-12-25T08:59:43Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: building
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T08:59:43Z'
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelBuild
      name: building
      uid: 2f293df2-7a7c-4dc6-a1bf-e6d24580cc05
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 6af750eb-f905-4430-80ae-76935c8af7d9
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 6af750eb-f905-4430-80ae-76935c8af7d9
          batch.kubernetes.io/job-name: building-41aaedce25-1
          controller-uid: 6af750eb-f905-4430-80ae-76935c8af7d9
          job-name: building-41aaedce25-1
          wheel-operator.dev/build: building
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          eks.amazonaws.com/skip-containers: script
          kubectl.kubernetes.io/default-container: script
          wheel-operator.dev/run-url: s3://nightly/builds/building-41aaedce25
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-41aaedce25","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-41aaedce25","wheelsFor":"3.12"}'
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
            value: '20261225085943'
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
    name: built-e5022d5b21-1
    namespace: nightly
    uid: 11166e6d-9832-4213-90a6-bc3ee670f3be
    generation: 1
    creationTimestamp: '2026-12-25T08:59:43Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: built
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T08:59:43Z'
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelBuild
      name: built
      uid: 14e84aa6-e422-4067-9314-2354ac836f84
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 11166e6d-9832-4213-90a6-bc3ee670f3be
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 11166e6d-9832-4213-90a6-bc3ee670f3be
          batch.kubernetes.io/job-name: built-e5022d5b21-1
          controller-uid: 11166e6d-9832-4213-90a6-bc3ee670f3be
          job-name: built-e5022d5b21-1
          wheel-operator.dev/build: built
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          eks.amazonaws.com/skip-containers: script
          kubectl.kubernetes.io/default-container: script
          wheel-operator.dev/run-url: s3://nightly/builds/built-e5022d5b21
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-e5022d5b21","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-e5022d5b21","wheelsFor":"3.12"}'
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
            value: '20261225085943'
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
    name: nightly-2-e348-resolve
    namespace: nightly
    uid: 2d554101-d4ab-4061-9385-bea0b6df9c28
    generation: 1
    creationTimestamp: '2026-12-25T08:59:45Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-2-e348
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelPipeline
      name: nightly
      uid: 7c0456de-6747-47a7-ad07-f7c2d6c5150e
      controller: true
  spec:
    parallelism: 1
    completions: 1
    activeDeadlineSeconds: 3600
    backoffLimit: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 2d554101-d4ab-4061-9385-bea0b6df9c28
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 2d554101-d4ab-4061-9385-bea0b6df9c28
          batch.kubernetes.io/job-name: nightly-2-e348-resolve
          controller-uid: 2d554101-d4ab-4061-9385-bea0b6df9c28
          job-name: nightly-2-e348-resolve
          wheel-operator.dev/pipeline: nightly
          wheel-operator.dev/run: nightly-2-e348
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/nightly-2-e348","queries":{"refs":[{"url":"https://git.example.com/demo.git","ref":"main"}]}}'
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
    name: testing-smoke-aee201fa87-1
    namespace: nightly
    uid: 06dae024-18f4-48b6-b1d7-ab5b08fe7830
    generation: 1
    creationTimestamp: '2026-12-25T08:59:43Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T08:59:42Z'
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelTest
      name: testing-smoke
      uid: 43cf4989-c53b-4b9e-bf94-6d11acde1742
      controller: true
  spec:
    parallelism: 2
    completions: 2
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 06dae024-18f4-48b6-b1d7-ab5b08fe7830
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 06dae024-18f4-48b6-b1d7-ab5b08fe7830
          batch.kubernetes.io/job-name: testing-smoke-aee201fa87-1
          controller-uid: 06dae024-18f4-48b6-b1d7-ab5b08fe7830
          job-name: testing-smoke-aee201fa87-1
          wheel-operator.dev/build: testing
          wheel-operator.dev/test: testing-smoke
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          eks.amazonaws.com/skip-containers: script
          kubectl.kubernetes.io/default-container: script
          wheel-operator.dev/run-url: s3://nightly/builds/testing-79ea93c9b3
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-79ea93c9b3","python":"3.12","install":{"wheels":[{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","key":"builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","origin":"Built"}]},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-79ea93c9b3","isTest":true}'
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
            value: '20261225085942'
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
    name: building-41aaedce25-1-0-abcde
    namespace: nightly
    uid: ae41c514-fc7f-43c2-acd8-f463898f6a58
    generation: 1
    creationTimestamp: '2026-12-25T08:59:43Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 6af750eb-f905-4430-80ae-76935c8af7d9
      batch.kubernetes.io/job-name: building-41aaedce25-1
      controller-uid: 6af750eb-f905-4430-80ae-76935c8af7d9
      job-name: building-41aaedce25-1
      wheel-operator.dev/build: building
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/building-41aaedce25
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: building-41aaedce25-1
      uid: 6af750eb-f905-4430-80ae-76935c8af7d9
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-41aaedce25","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-41aaedce25","wheelsFor":"3.12"}'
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
        value: '20261225085943'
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
      lastTransitionTime: '2026-12-25T08:59:43Z'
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
          startedAt: '2026-12-25T08:59:43Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    containerStatuses:
    - name: script
      state:
        running:
          startedAt: '2026-12-25T08:59:43Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    name: built-e5022d5b21-1-0-abcde
    namespace: nightly
    uid: f0d4a4b7-2624-4856-a6e5-8263784a4710
    generation: 1
    creationTimestamp: '2026-12-25T08:59:44Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 11166e6d-9832-4213-90a6-bc3ee670f3be
      batch.kubernetes.io/job-name: built-e5022d5b21-1
      controller-uid: 11166e6d-9832-4213-90a6-bc3ee670f3be
      job-name: built-e5022d5b21-1
      wheel-operator.dev/build: built
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/built-e5022d5b21
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: built-e5022d5b21-1
      uid: 11166e6d-9832-4213-90a6-bc3ee670f3be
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-e5022d5b21","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-e5022d5b21","wheelsFor":"3.12"}'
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
        value: '20261225085943'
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
      lastTransitionTime: '2026-12-25T08:59:45Z'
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
          message: '{"manifest":{"key":"builds/built-e5022d5b21/built-e5022d5b21-1-0-abcde/manifest.json","sha256":"152860da1bc0b673bf0db23b1fd02bf793194ee7f3aab593fa677574cb8184b5"},"logTail":"first line\nlast line"}'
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
    name: nightly-2-e348-resolve-abcde
    namespace: nightly
    uid: 94ec34d1-a5e4-43bd-9ea1-88248fc5ab92
    generation: 1
    creationTimestamp: '2026-12-25T08:59:45Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 2d554101-d4ab-4061-9385-bea0b6df9c28
      batch.kubernetes.io/job-name: nightly-2-e348-resolve
      controller-uid: 2d554101-d4ab-4061-9385-bea0b6df9c28
      job-name: nightly-2-e348-resolve
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-2-e348
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nightly-2-e348-resolve
      uid: 2d554101-d4ab-4061-9385-bea0b6df9c28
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/nightly-2-e348","queries":{"refs":[{"url":"https://git.example.com/demo.git","ref":"main"}]}}'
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
          message: '{"manifest":{"key":"builds/nightly-2-e348/nightly-2-e348-resolve-abcde/manifest.json","sha256":"e9b789e41f9ae1f65ddc96066879c27478caca8c9ec0c8b8a179c468d87314cd"}}'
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
    name: testing-smoke-aee201fa87-1-0-abcde
    namespace: nightly
    uid: f23a567d-d919-4d6e-9b40-f177b2c1c972
    generation: 1
    creationTimestamp: '2026-12-25T08:59:43Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 06dae024-18f4-48b6-b1d7-ab5b08fe7830
      batch.kubernetes.io/job-name: testing-smoke-aee201fa87-1
      controller-uid: 06dae024-18f4-48b6-b1d7-ab5b08fe7830
      job-name: testing-smoke-aee201fa87-1
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/testing-79ea93c9b3
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: testing-smoke-aee201fa87-1
      uid: 06dae024-18f4-48b6-b1d7-ab5b08fe7830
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-79ea93c9b3","python":"3.12","install":{"wheels":[{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","key":"builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","origin":"Built"}]},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-79ea93c9b3","isTest":true}'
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
        value: '20261225085942'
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
      lastTransitionTime: '2026-12-25T08:59:45Z'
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
          message: '{"manifest":{"key":"builds/testing-79ea93c9b3/testing-smoke-aee201fa87-1-0-abcde/manifest.json","sha256":"6c57642e00cdec446da39e2945d35c4ae8b69e6a4f6ddf31ba8e312e1a695087"},"logTail":"first line\nlast line"}'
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
    name: testing-smoke-aee201fa87-1-1-abcde
    namespace: nightly
    uid: af628675-13dc-4ddc-8e8e-4037557e4fc0
    generation: 1
    creationTimestamp: '2026-12-25T08:59:43Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 06dae024-18f4-48b6-b1d7-ab5b08fe7830
      batch.kubernetes.io/job-name: testing-smoke-aee201fa87-1
      controller-uid: 06dae024-18f4-48b6-b1d7-ab5b08fe7830
      job-name: testing-smoke-aee201fa87-1
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '1'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/testing-79ea93c9b3
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: testing-smoke-aee201fa87-1
      uid: 06dae024-18f4-48b6-b1d7-ab5b08fe7830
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-79ea93c9b3","python":"3.12","install":{"wheels":[{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","key":"builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","origin":"Built"}]},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-79ea93c9b3","isTest":true}'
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
        value: '20261225085942'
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
      lastTransitionTime: '2026-12-25T08:59:43Z'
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
          startedAt: '2026-12-25T08:59:43Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    containerStatuses:
    - name: script
      state:
        running:
          startedAt: '2026-12-25T08:59:43Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
