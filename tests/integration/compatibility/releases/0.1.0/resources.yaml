frozenAt: '2026-12-25T15:06:45Z'
items:
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelIndex
  metadata:
    creationTimestamp: '2026-12-25T15:06:01Z'
    generation: 2
    name: nightly
    uid: 69045ede-489c-4008-8a3d-cf945e0dd01d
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
    - lastTransitionTime: '2026-12-25T15:06:01Z'
      message: The bucket nightly was reached and honours conditional writes.
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:02Z'
      message: The public URLs serve what was written.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Served
    - lastTransitionTime: '2026-12-25T15:06:02Z'
      message: 'The last pass deleted released sets: 1 (expired-f076dc8e4f); staged sets: 0; run folders: 0; unfinished uploads: 0.'
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Pruned
    - lastTransitionTime: '2026-12-25T15:06:03Z'
      message: Every released file of the index's projects has its hash.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Adopted
    - lastTransitionTime: '2026-12-25T15:06:04Z'
      message: 'Wheels mirrored: 1.'
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Mirrored
    lastUpkeep: '2026-12-25T15:06:19Z'
    mirror:
      manifest:
        key: builds/mirror-nightly-4d8abb922b/mirror-nightly-4d8abb922b-abcde/manifest.json
        sha256: cf64fc2961d8d38b5e9455234028c397fecc606504afd7d15b2e6060e32e43c5
      refreshAt: '2026-12-26T15:06:04Z'
      request: 6cfe36228e2bc790c75fddb2ad8994651db96d6ec7e151f43bb668c25763988a
    observedGeneration: 2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelIndex
  metadata:
    creationTimestamp: '2026-12-25T15:06:33Z'
    generation: 1
    name: prerelease
    uid: 4ed6fcfa-ad7f-4fa4-9346-ea5e7efa2951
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
    - lastTransitionTime: '2026-12-25T15:06:33Z'
      message: The bucket nightly was reached and honours conditional writes.
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:34Z'
      message: The public URLs serve what was written.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Served
    - lastTransitionTime: '2026-12-25T15:06:34Z'
      message: The index has no spec.retention, so nothing is deleted.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Pruned
    - lastTransitionTime: '2026-12-25T15:06:34Z'
      message: Every released file of the index's projects has its hash.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Adopted
    - lastTransitionTime: '2026-12-25T15:06:34Z'
      message: The index has no spec.mirror.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Mirrored
    lastUpkeep: '2026-12-25T15:06:34Z'
    observedGeneration: 1
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelPipeline
  metadata:
    annotations:
      wheel-operator.dev/run: second
    creationTimestamp: '2026-12-25T15:06:40Z'
    generation: 1
    name: nightly
    namespace: nightly
    uid: 052b1bfd-58b7-49fb-ad15-f82ece8fbc88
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
    - lastTransitionTime: '2026-12-25T15:06:40Z'
      message: No run starts on schedule.
      observedGeneration: 1
      reason: Suspended
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: 'Run nightly-1-2a17: 2 of 2 builds succeeded.'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: LastRunSucceeded
    observedGeneration: 1
    observedRun: second
    runNumber: 2
    runs:
    - chore:
        job: nightly-2-2a17-resolve
        startedAt: '2026-12-25T15:06:44Z'
      message: Job nightly-2-2a17-resolve is at work.
      name: nightly-2-2a17
      phase: Resolving
      reason: Running
      specDigest: 6443e178fdb54666f2fb35ce5fd0510b5ce80f7055b6dadcf7052adf772edfb9
      startedAt: '2026-12-25T15:06:44Z'
    - cells:
      - amdgpuFamily: gfx94X-dcgpu
        build: nightly-1-2a17-tool-gfx94x-dcgpu-d9708a
        entry: tool
        phase: Succeeded
        reason: Succeeded
        ref: main
        rocmVersion: 7.12.0
      - amdgpuFamily: gfx94X-dcgpu
        build: nightly-1-2a17-app-gfx94x-dcgpu-py312-ea3763
        entry: app
        phase: Succeeded
        pythonVersion: '3.12'
        reason: Succeeded
        ref: main
        rocmVersion: 7.12.0
      finishedAt: '2026-12-25T15:06:43Z'
      inputsDigest: cec55b67e5f10f6088f0416155194720c46b218bbf09a24ae7cb59abb7305f71
      message: 2 of 2 builds succeeded.
      name: nightly-1-2a17
      phase: Succeeded
      reason: Succeeded
      specDigest: 6443e178fdb54666f2fb35ce5fd0510b5ce80f7055b6dadcf7052adf772edfb9
      startedAt: '2026-12-25T15:06:40Z'
    succeededInputs:
    - cec55b67e5f10f6088f0416155194720c46b218bbf09a24ae7cb59abb7305f71
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:36Z'
    generation: 1
    name: awaiting
    namespace: nightly
    uid: d8762895-523a-4312-b615-1639b5699f0f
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
    - finishedAt: '2026-12-25T15:06:36Z'
      job: awaiting-8ffe48c534-1
      logUrl: https://logs.example.com/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:36Z'
    checks:
    - message: Run awaiting-8ffe48c534 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T15:06:36Z'
      message: 'Promotion awaiting-8ffe48c534: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:36Z'
      message: 'Promotion awaiting-8ffe48c534: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T15:06:36Z'
      message: 'Promotion awaiting-8ffe48c534: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Finished
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/log.txt
    manifest:
      key: builds/awaiting-8ffe48c534/set-3c71c4da92c1916a.json
      sha256: 3c71c4da92c1916a2266e8b96a31afa0f635683f4695885cd5182bd2841413c0
    observedGeneration: 1
    phase: Promoting
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:36Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/log.txt
      manifest:
        key: builds/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/manifest.json
        sha256: 2258c141ee8939fc7dbe7e2d6e235edceb0b098f78df482a25e1f93dfc47f4e1
      message: The script succeeded.
      pod: awaiting-8ffe48c534-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:36Z'
      shard: 0
    promotion: awaiting-8ffe48c534
    run: awaiting-8ffe48c534
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-25T15:06:36Z'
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
      key: builds/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl
      name: demo-awaiting
      origin: Built
      sha256: 6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215
      size: 1075
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:10Z'
    generation: 1
    name: base
    namespace: nightly
    uid: 37c3f0cb-72bc-44a6-a6dc-846cacb40f09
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
    - finishedAt: '2026-12-25T15:06:10Z'
      job: base-e52bbce858-1
      logUrl: s3://nightly/builds/base-e52bbce858/base-e52bbce858-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:10Z'
    checks:
    - message: Run base-e52bbce858 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:10Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:10Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: cb079e7ce1239e8916cccef1712612032f5dd81fac6dded675a1034b64036f4f
    logUrl: s3://nightly/builds/base-e52bbce858/base-e52bbce858-1-0-abcde/log.txt
    manifest:
      key: builds/base-e52bbce858/set-aaa6d40b068521c2.json
      sha256: aaa6d40b068521c2424d25e07d1acb95ccd259421f4c4d28180c9357d6dead98
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:10Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/base-e52bbce858/base-e52bbce858-1-0-abcde/log.txt
      manifest:
        key: builds/base-e52bbce858/base-e52bbce858-1-0-abcde/manifest.json
        sha256: 5c41506f6ff683fe2159efe2e38097c2df8da2e15b9cc685d47bb64324c65292
      message: The script succeeded.
      pod: base-e52bbce858-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:10Z'
      shard: 0
    run: base-e52bbce858
    runNumber: 1
    standing: Passed
    startedAt: '2026-12-25T15:06:10Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    wheels:
    - filename: demo_base-1.0-py3-none-any.whl
      key: builds/base-e52bbce858/base-e52bbce858-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl
      name: demo-base
      origin: Built
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
      size: 1035
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:24Z'
    generation: 1
    name: blocked
    namespace: nightly
    uid: 1d779fc6-83fe-4b87-9725-33fafa009f68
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
    - finishedAt: '2026-12-25T15:06:24Z'
      job: blocked-d528965597-1
      logUrl: s3://nightly/builds/blocked-d528965597/blocked-d528965597-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:24Z'
    checks:
    - message: Run blocked-d528965597 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T15:06:24Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:25Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T15:06:25Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/blocked-d528965597/blocked-d528965597-1-0-abcde/log.txt
    manifest:
      key: builds/blocked-d528965597/set-72bbf49f7b940fca.json
      sha256: 72bbf49f7b940fca0b943e17e49688ef5357d90cdd8b51441bef838502d1215d
    observedGeneration: 1
    phase: Blocked
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:24Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/blocked-d528965597/blocked-d528965597-1-0-abcde/log.txt
      manifest:
        key: builds/blocked-d528965597/blocked-d528965597-1-0-abcde/manifest.json
        sha256: 6a95f3d268835da11b1ba2933a4cf5a015cdaa2a50fca6d583582b011faac6c2
      message: The script succeeded.
      pod: blocked-d528965597-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:24Z'
      shard: 0
    run: blocked-d528965597
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Failed
    startedAt: '2026-12-25T15:06:24Z'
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
      key: builds/blocked-d528965597/blocked-d528965597-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl
      name: demo-blocked
      origin: Built
      sha256: ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17
      size: 1066
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:43Z'
    generation: 1
    name: building
    namespace: nightly
    uid: 2d139c38-29a4-423c-a13e-018151e300c1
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
    - job: building-b024f55bb5-1
      number: 1
      shards:
      - 0
      startedAt: '2026-12-25T15:06:43Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: Pod building-b024f55bb5-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: Pod building-b024f55bb5-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: Pod building-b024f55bb5-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-25T18:07:44Z'
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    observedGeneration: 1
    phase: Building
    run: building-b024f55bb5
    runNumber: 1
    startedAt: '2026-12-25T15:06:43Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:43Z'
    generation: 1
    name: built
    namespace: nightly
    uid: b94daef7-24b5-42fa-8992-e95dbc9ee679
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
    - job: built-08642adb62-1
      number: 1
      shards:
      - 0
      startedAt: '2026-12-25T15:06:43Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: Pod built-08642adb62-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: Pod built-08642adb62-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: Pod built-08642adb62-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-25T18:07:44Z'
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    observedGeneration: 1
    phase: Building
    run: built-08642adb62
    runNumber: 1
    startedAt: '2026-12-25T15:06:43Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:30Z'
    generation: 1
    name: cancelled
    namespace: nightly
    uid: f22fef7f-2009-42f3-8cc5-5603f3d890fc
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
    - lastTransitionTime: '2026-12-25T15:06:30Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:30Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T15:06:30Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'True'
      type: Finished
    inputsDigest: a412f3efbef56c5297e68ce0e0e65a2068ab36dd78d1f3485d3b97521396834f
    observedGeneration: 1
    phase: Cancelled
    run: cancelled-5fe17802ca
    runNumber: 1
    startedAt: '2026-12-25T15:06:30Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:22Z'
    generation: 1
    name: conflict
    namespace: nightly
    uid: a795a075-c246-4c9c-9927-38de3096bbcd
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
    - finishedAt: '2026-12-25T15:06:22Z'
      job: conflict-cd3a55664d-1
      logUrl: s3://nightly/builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:22Z'
    checks:
    - message: Run conflict-cd3a55664d has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T15:06:22Z'
      message: 'Promotion conflict-cd3a55664d: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:24Z'
      message: 'Promotion conflict-cd3a55664d: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T15:06:24Z'
      message: 'Promotion conflict-cd3a55664d: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/log.txt
    manifest:
      key: builds/conflict-cd3a55664d/set-d718016e84a73b10.json
      sha256: d718016e84a73b101499a91c7e87a07dcdd4a9a7ed90cbca2f74457fcf72d600
    observedGeneration: 1
    phase: Blocked
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:22Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/log.txt
      manifest:
        key: builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/manifest.json
        sha256: 418a85097fe513d0987db3246b8eee1321800855733fb4f53ca19aa782159279
      message: The script succeeded.
      pod: conflict-cd3a55664d-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:22Z'
      shard: 0
    promotion: conflict-cd3a55664d
    run: conflict-cd3a55664d
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T15:06:22Z'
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
      key: builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194
      size: 997
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:08Z'
    generation: 1
    name: expired
    namespace: nightly
    uid: 050fc958-65eb-41ff-a281-1c575818fe5c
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
    - finishedAt: '2026-12-25T15:06:08Z'
      job: expired-f076dc8e4f-1
      logUrl: s3://nightly/builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:08Z'
    checks:
    - message: Run expired-f076dc8e4f has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T15:06:10Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:10Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/log.txt
    manifest:
      key: builds/expired-f076dc8e4f/set-2360c3d978183a36.json
      sha256: 2360c3d978183a366253ca43c7f2ebb33ebc59d9110bf7d9d065bebbdb8eddd6
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:08Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/log.txt
      manifest:
        key: builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/manifest.json
        sha256: 63b4f187869f1d72d2229100a5e208e4322cbc2047ca7b1f03a174a7764c796b
      message: The script succeeded.
      pod: expired-f076dc8e4f-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:08Z'
      shard: 0
    promotion: expired-f076dc8e4f
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: expired-f076dc8e4f
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T15:06:08Z'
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
      key: builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f
      size: 984
      version: '2.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:29Z'
    generation: 1
    name: failed
    namespace: nightly
    uid: 7f56f71e-a70f-4271-908e-fa8b9f7affbf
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
    - finishedAt: '2026-12-25T15:06:29Z'
      job: failed-1e35fa478a-1
      logUrl: s3://nightly/builds/failed-1e35fa478a/failed-1e35fa478a-1-0-abcde/log.txt
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: ScriptFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:29Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:29Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:29Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T15:06:29Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Finished
    inputsDigest: ff6d57fef230f237b8078372aa6b4dd28201ac04cb64e1550f4bd4156c3ce0c0
    logTail: |-
      first line
      last line
    logUrl: s3://nightly/builds/failed-1e35fa478a/failed-1e35fa478a-1-0-abcde/log.txt
    needed:
      key: builds/failed-1e35fa478a/needs-4e9a1ecc1d2ac92a.json
      sha256: 4e9a1ecc1d2ac92a07a1365178447bc2ef789d04adedffb4a92e322d659e0e58
    needs:
    - build: base
      run: base-e52bbce858
      tests: Passed
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-25T15:06:29Z'
      hardware:
        gpuTarget: gfx942
        gpus: 2
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/failed-1e35fa478a/failed-1e35fa478a-1-0-abcde/log.txt
      manifest:
        key: builds/failed-1e35fa478a/failed-1e35fa478a-1-0-abcde/manifest.json
        sha256: 7903130cca3e553b396e9324f9d6a82da06faa0715a8b48801ab64b2343e6a90
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      pod: failed-1e35fa478a-1-0-abcde
      reason: ScriptFailed
      result: Failed
      scheduledAt: '2026-12-25T15:06:29Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: demo
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: xla
    run: failed-1e35fa478a
    runNumber: 1
    startedAt: '2026-12-25T15:06:29Z'
    stepDigest: 862d5848331e093791bb4fc1f9e4eac1856b2c4df0c02559523048cce8b256c7
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:04Z'
    generation: 1
    name: held
    namespace: nightly
    uid: 5178ce5e-ff2b-426b-9c01-c9f84e2cfc29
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
    - finishedAt: '2026-12-25T15:06:05Z'
      job: held-b42034b008-1
      logUrl: s3://nightly/builds/held-b42034b008/held-b42034b008-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:05Z'
    checks:
    - message: Run held-b42034b008 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T15:06:07Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:07Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/held-b42034b008/held-b42034b008-1-0-abcde/log.txt
    manifest:
      key: builds/held-b42034b008/set-e41137fd4305e6cd.json
      sha256: e41137fd4305e6cd7ee2f570b0424fdf6cc6e21f2bd1dd907c09e6e2473a4f40
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:05Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/held-b42034b008/held-b42034b008-1-0-abcde/log.txt
      manifest:
        key: builds/held-b42034b008/held-b42034b008-1-0-abcde/manifest.json
        sha256: f3008795226fc36985a7be2cd7a0fe2b47c0bab0e2e6f872d4fc503c9de669df
      message: The script succeeded.
      pod: held-b42034b008-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:05Z'
      shard: 0
    promotion: held-b42034b008
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: held-b42034b008
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T15:06:05Z'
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
      key: builds/held-b42034b008/held-b42034b008-1-0-abcde/wheels/demo-1.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13
      size: 987
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:11Z'
    generation: 1
    name: latest
    namespace: nightly
    uid: 679d9362-7474-4c80-94ad-1cfbf2e6c045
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
    - finishedAt: '2026-12-25T15:06:11Z'
      job: latest-50f641d2eb-1
      logUrl: s3://nightly/builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:11Z'
    checks:
    - message: Run latest-50f641d2eb has 2 wheels.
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
    - lastTransitionTime: '2026-12-25T15:06:13Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:13Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: 46e5b85000026a6fadb0ce848311e7e63460a87614794f151717c475f090633a
    logUrl: s3://nightly/builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/log.txt
    manifest:
      key: builds/latest-50f641d2eb/set-33992f58de714d37.json
      sha256: 33992f58de714d37dfa6c0c15e10bcff9438fc1fafabe8886dc8ab6222ce3f22
    needed:
      key: builds/latest-50f641d2eb/needs-1186442b3d8e2a50.json
      sha256: 1186442b3d8e2a50109e5c6e3ddf14e1631763910a2b5b8060538408865325bd
    needs:
    - build: base
      run: base-e52bbce858
      tests: Passed
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:11Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/log.txt
      manifest:
        key: builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/manifest.json
        sha256: 008b8b8e4fe946ce4c602bd8cf1ebeec12d4e62cfa8266dd68c6671d9c3f6b10
      message: The script succeeded.
      pod: latest-50f641d2eb-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:11Z'
      shard: 0
    promotion: latest-50f641d2eb
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: latest-50f641d2eb
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T15:06:11Z'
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
      key: builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl
      name: demo
      origin: Built
      sha256: fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3
      size: 1070
      version: 3.0+rocm7
    - filename: demo_base-1.0-py3-none-any.whl
      key: builds/latest-50f641d2eb/shared-962fc7cf/wheels/demo_base-1.0-py3-none-any.whl
      name: demo-base
      origin: Needed
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
      size: 1035
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:31Z'
    generation: 1
    name: matrix
    namespace: nightly
    uid: 5a2023ae-1245-4669-86bd-19b4243c699a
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
    - finishedAt: '2026-12-25T15:06:32Z'
      job: matrix-453ca96260-1
      logUrl: s3://nightly/builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:31Z'
    checks:
    - message: Run matrix-453ca96260 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:33Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:33Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/log.txt
    manifest:
      key: builds/matrix-453ca96260/set-3f7e90518876a235.json
      sha256: 3f7e90518876a2354014588ed76a6f4e4198d1cc99dc9c6d33e50da97d78e9d3
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:32Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/manifest.json
        sha256: 052f8ddc9e76fefbf84a16703f6cf9ff78ac7165d34e5273ce707697f0c8c57a
      message: The script succeeded.
      pod: matrix-453ca96260-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:31Z'
      shard: 0
    run: matrix-453ca96260
    runNumber: 1
    standing: Passed
    startedAt: '2026-12-25T15:06:31Z'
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
      key: builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl
      name: demo-matrix
      origin: Built
      sha256: 6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019
      size: 1055
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T15:06:40Z'
    creationTimestamp: '2026-12-25T15:06:41Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-1-2a17
    name: nightly-1-2a17-app-gfx94x-dcgpu-py312-ea3763
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelPipeline
      name: nightly
      uid: 052b1bfd-58b7-49fb-ad15-f82ece8fbc88
    uid: 1150114a-0ddf-4653-8901-ec8a57e3df57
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
    - build: nightly-1-2a17-tool-gfx94x-dcgpu-d9708a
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
    - finishedAt: '2026-12-25T15:06:42Z'
      job: nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1
      logUrl: s3://nightly/builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:42Z'
    checks:
    - message: Run nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4 has 2 wheels.
      name: Built
      passed: true
    - message: The needed builds passed their own tests.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:42Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:42Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: 88177bf4bc89138e67e8da4a3df855932f6f9e4234742573e14a80e6ac0678fb
    logUrl: s3://nightly/builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/log.txt
    manifest:
      key: builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/set-3fe2d6cefd59d678.json
      sha256: 3fe2d6cefd59d67832590dfd870c990cb81b2d4fc8fa5d26afc544eb0ae89e14
    needed:
      key: builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/needs-9b7af71da9ec31ad.json
      sha256: 9b7af71da9ec31adccf63148bbbc89ce1b89bcc591b1e58eb042eb3b12c77af9
    needs:
    - build: nightly-1-2a17-tool-gfx94x-dcgpu-d9708a
      run: nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8
      tests: Passed
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:42Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/log.txt
      manifest:
        key: builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/manifest.json
        sha256: 5d4a45f1c1530c9eb628cccadc35f9fa9a6d64e65898031ddae3e80bcd7d579b
      message: The script succeeded.
      pod: nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:42Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    run: nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4
    runNumber: 1
    sources:
    - commit: cccccccccccccccccccccccccccccccccccccccc
      path: .
    standing: Passed
    startedAt: '2026-12-25T15:06:40Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_app-1.0-py3-none-any.whl
      key: builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl
      name: demo-app
      origin: Built
      sha256: 543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd
      size: 1023
      version: '1.0'
    - filename: demo_tool-1.0-py3-none-any.whl
      key: builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/shared-34f6e4d0/wheels/demo_tool-1.0-py3-none-any.whl
      name: demo-tool
      origin: Needed
      sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
      size: 1034
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T15:06:40Z'
    creationTimestamp: '2026-12-25T15:06:41Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-1-2a17
    name: nightly-1-2a17-tool-gfx94x-dcgpu-d9708a
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelPipeline
      name: nightly
      uid: 052b1bfd-58b7-49fb-ad15-f82ece8fbc88
    uid: 91459951-e7a3-4d79-82f8-8fa41eb6006b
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
    - finishedAt: '2026-12-25T15:06:41Z'
      job: nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1
      logUrl: s3://nightly/builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:41Z'
    checks:
    - message: Run nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:42Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:42Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: fb9ba3105a69b67f84b509b2e59f043f7c8817d5d73cd1e8961f996117995ead
    logUrl: s3://nightly/builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/log.txt
    manifest:
      key: builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/set-ebf97db0941ffa73.json
      sha256: ebf97db0941ffa734f51f412f2b0b0be3ec8261d4e0196d63c019103eece8e7b
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:41Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/log.txt
      manifest:
        key: builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/manifest.json
        sha256: 91ba5de8cfbeb8e72cc5151b1b7017d89097178aa75a72cecc40aa59014dc3e9
      message: The script succeeded.
      pod: nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:41Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    run: nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8
    runNumber: 1
    sources:
    - commit: cccccccccccccccccccccccccccccccccccccccc
      path: .
    standing: Passed
    startedAt: '2026-12-25T15:06:40Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_tool-1.0-py3-none-any.whl
      key: builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl
      name: demo-tool
      origin: Built
      sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
      size: 1034
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:15Z'
    generation: 1
    name: other
    namespace: nightly
    uid: b8ef7d5c-06b2-4fa8-9ede-2ea4bcadef8e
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
    - finishedAt: '2026-12-25T15:06:16Z'
      job: other-1444c682c0-1
      logUrl: s3://nightly/builds/other-1444c682c0/other-1444c682c0-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:15Z'
    checks:
    - message: Run other-1444c682c0 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T15:06:18Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:18Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/other-1444c682c0/other-1444c682c0-1-0-abcde/log.txt
    manifest:
      key: builds/other-1444c682c0/set-5a743f349f76b39a.json
      sha256: 5a743f349f76b39a1989dbc56c9f768262395bd968d61ae3a0fe44cf19571ed5
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:16Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/other-1444c682c0/other-1444c682c0-1-0-abcde/log.txt
      manifest:
        key: builds/other-1444c682c0/other-1444c682c0-1-0-abcde/manifest.json
        sha256: 396aab3b64dafe2c20114e74aaaf7d399fbfe86e0f3449ac5f1148c26828d7f1
      message: The script succeeded.
      pod: other-1444c682c0-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:16Z'
      shard: 0
    promotion: other-1444c682c0
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: other-1444c682c0
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T15:06:15Z'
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
      key: builds/other-1444c682c0/other-1444c682c0-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl
      name: demo-other
      origin: Built
      sha256: ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a
      size: 1045
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:37Z'
    generation: 1
    name: publishing
    namespace: nightly
    uid: 337f8745-8245-4224-8a0a-825e19bfffba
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
    - finishedAt: '2026-12-25T15:06:37Z'
      job: publishing-42f778c0ca-1
      logUrl: https://logs.example.com/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:37Z'
    checks:
    - message: Run publishing-42f778c0ca has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T15:06:37Z'
      message: 'Promotion publishing-42f778c0ca: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:37Z'
      message: 'Promotion publishing-42f778c0ca: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T15:06:37Z'
      message: 'Promotion publishing-42f778c0ca: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'False'
      type: Finished
    deadline: '2026-12-25T15:07:10Z'
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/log.txt
    manifest:
      key: builds/publishing-42f778c0ca/set-8687bcce3e297309.json
      sha256: 8687bcce3e297309ca3898b8dc078c23f323302d5a595a4793bab693dd966c54
    observedGeneration: 1
    phase: Promoting
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:37Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/log.txt
      manifest:
        key: builds/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/manifest.json
        sha256: 3e522f0eb652071d9344337392a7aad69aec8849543cd0dd30d0c7b07ebd2ea7
      message: The script succeeded.
      pod: publishing-42f778c0ca-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:37Z'
      shard: 0
    promotion: publishing-42f778c0ca
    run: publishing-42f778c0ca
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-25T15:06:37Z'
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
      key: builds/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl
      name: demo-publishing
      origin: Built
      sha256: 9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14
      size: 1094
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:30Z'
    generation: 1
    name: py3.12
    namespace: nightly
    uid: 339780c3-664d-4eb0-b162-6001e712e049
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
    - finishedAt: '2026-12-25T15:06:30Z'
      job: py3-12-6f2e81944c-1
      logUrl: s3://nightly/builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:30Z'
    checks:
    - message: Run py3-12-6f2e81944c has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:30Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:30Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/log.txt
    manifest:
      key: builds/py3-12-6f2e81944c/set-32cc4c0ad3370b0e.json
      sha256: 32cc4c0ad3370b0ed1de1f5f7df7316b4f3dea8c38f2e99da29e742f585c513c
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:30Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/log.txt
      manifest:
        key: builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/manifest.json
        sha256: 560748caa4c1996b57f33e7ebd0610697ece4cb6fbfbb4505f3d3a4824d70111
      message: The script succeeded.
      pod: py3-12-6f2e81944c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:30Z'
      shard: 0
    run: py3-12-6f2e81944c
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T15:06:30Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_pjrt-1.0-py3-none-any.whl
      key: builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl
      name: demo-pjrt
      origin: Built
      sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
      size: 1039
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:30Z'
    generation: 1
    name: py3.13
    namespace: nightly
    uid: fed21277-a03a-4860-ad01-b7ac479c7c56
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
    - finishedAt: '2026-12-25T15:06:31Z'
      job: py3-13-906583e083-1
      logUrl: s3://nightly/builds/py3-13-906583e083/py3-13-906583e083-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:30Z'
    checks:
    - message: Run py3-13-906583e083 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:31Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:31Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: fc7447c880ec6f0985ada66eed9d722e2e80cc372d5dd4593645cdf3a3b115ad
    logUrl: s3://nightly/builds/py3-13-906583e083/py3-13-906583e083-1-0-abcde/log.txt
    manifest:
      key: builds/py3-13-906583e083/set-7eaf82421ae59e13.json
      sha256: 7eaf82421ae59e138f7e9569115eb3a94133e4a63b6506c1e2c3123ce5f49847
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:31Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/py3-13-906583e083/py3-13-906583e083-1-0-abcde/log.txt
      manifest:
        key: builds/py3-13-906583e083/py3-13-906583e083-1-0-abcde/manifest.json
        sha256: e3650b151f50d430df3f685c49d1dbdde97b4491b26914c0f0abc24a02b69a6c
      message: The script succeeded.
      pod: py3-13-906583e083-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:31Z'
      shard: 0
    run: py3-13-906583e083
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T15:06:30Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_pjrt-1.0-py3-none-any.whl
      key: builds/py3-13-906583e083/shared-78cab644/wheels/demo_pjrt-1.0-py3-none-any.whl
      name: demo-pjrt
      origin: Built
      sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
      sharedFrom: py3-12-6f2e81944c
      size: 1039
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:33Z'
    generation: 1
    name: signed
    namespace: nightly
    uid: d21d8584-91d5-4cdb-8626-3ecdd59a8849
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
    - finishedAt: '2026-12-25T15:06:34Z'
      job: signed-144c4c160a-1
      logUrl: https://logs.example.com/signed-144c4c160a/signed-144c4c160a-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:33Z'
    checks:
    - message: Run signed-144c4c160a has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T15:06:40Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:40Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/signed-144c4c160a/signed-144c4c160a-1-0-abcde/log.txt
    manifest:
      key: builds/signed-144c4c160a/set-f3b02e8198bbc4ce.json
      sha256: f3b02e8198bbc4cefb44c731591f2c0dbbec6d86b836c2ca44deedcb0312b05b
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:34Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/signed-144c4c160a/signed-144c4c160a-1-0-abcde/log.txt
      manifest:
        key: builds/signed-144c4c160a/signed-144c4c160a-1-0-abcde/manifest.json
        sha256: d69f29f0212d021f47d255ff6fbd6b464578064c863b2d30d987037e06933898
      message: The script succeeded.
      pod: signed-144c4c160a-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:34Z'
      shard: 0
    promotion: signed-144c4c160a
    releaseUrl: http://minio.invalid/nightly/release-flat/
    run: signed-144c4c160a
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-25T15:06:33Z'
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
      key: builds/signed-144c4c160a/signed-144c4c160a-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl
      name: demo-signed
      origin: Built
      sha256: 99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357
      size: 1056
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:43Z'
    generation: 1
    name: testing
    namespace: nightly
    uid: 4ec18b08-2304-49fb-ad1f-88487e8a465e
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
    - finishedAt: '2026-12-25T15:06:43Z'
      job: testing-bafbe02dfe-1
      logUrl: s3://nightly/builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:43Z'
    checks:
    - message: Run testing-bafbe02dfe has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'False'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/log.txt
    manifest:
      key: builds/testing-bafbe02dfe/set-2999d134e4d55747.json
      sha256: 2999d134e4d5574717ff8ba1a1942d0c7e418e788033c9076b5f7d5e47b4f815
    observedGeneration: 1
    phase: Testing
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:43Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/log.txt
      manifest:
        key: builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/manifest.json
        sha256: 8172914fa1e39eed3c3f21c0970c6825618696a96bd7a4e2462562372014319a
      message: The script succeeded.
      pod: testing-bafbe02dfe-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:43Z'
      shard: 0
    run: testing-bafbe02dfe
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Pending
    startedAt: '2026-12-25T15:06:43Z'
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
      key: builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl
      name: demo-testing
      origin: Built
      sha256: 93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f
      size: 1065
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:25Z'
    generation: 1
    name: untested
    namespace: nightly
    uid: afb81ee0-e5be-4b5c-aca3-42ba57314fc0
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
    - finishedAt: '2026-12-25T15:06:26Z'
      job: untested-e6560e8e2e-1
      logUrl: s3://nightly/builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:25Z'
    checks:
    - message: Run untested-e6560e8e2e has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T15:06:28Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:28Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: dbcfdb646cec9d61b6489f217fc925744e865a2994656acc1d3461d3be522daf
    logUrl: s3://nightly/builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/log.txt
    manifest:
      key: builds/untested-e6560e8e2e/set-128a03143a9ac5bb.json
      sha256: 128a03143a9ac5bb3d2cb71e1e5959d36f6ede7aa845dee5e7d0d8bb840e4660
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:26Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/log.txt
      manifest:
        key: builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/manifest.json
        sha256: 0086ecc28a3feabb3573ed1bf82644015f264e336b1c6f081ec5bf94b7608b6c
      message: The script succeeded.
      pod: untested-e6560e8e2e-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:26Z'
      shard: 0
    promotion: untested-e6560e8e2e
    releaseUrl: http://minio.invalid/nightly/release/gfx110X-all/
    run: untested-e6560e8e2e
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx110X-all/
    standing: Passed
    startedAt: '2026-12-25T15:06:25Z'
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
      key: builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl
      name: demo-untested
      origin: Built
      sha256: 240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d
      size: 1075
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-25T15:06:14Z'
    generation: 1
    name: yanked
    namespace: nightly
    uid: 5fb3574d-20d1-4a1b-9138-a3a81bf1047b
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
    - finishedAt: '2026-12-25T15:06:14Z'
      job: yanked-718902a69e-1
      logUrl: s3://nightly/builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:14Z'
    checks:
    - message: Run yanked-718902a69e has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T15:06:15Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:15Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/log.txt
    manifest:
      key: builds/yanked-718902a69e/set-3bda736ec6d7193a.json
      sha256: 3bda736ec6d7193a643a3f006a8d032dc8e8e4d2c94c82d6af1a4c3d51c412e7
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:14Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/log.txt
      manifest:
        key: builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/manifest.json
        sha256: 20ed916a2266d199a5be4fc358812e59b13a39504b68fdd51e96ec68d70a3e00
      message: The script succeeded.
      pod: yanked-718902a69e-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:14Z'
      shard: 0
    promotion: yanked-718902a69e
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: yanked-718902a69e
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-25T15:06:14Z'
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
      key: builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/wheels/demo-4.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468
      size: 986
      version: '4.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:36Z'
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
      uid: d8762895-523a-4312-b615-1639b5699f0f
    uid: 7d64bce5-e7c2-4108-8618-6cbea8b43d9f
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
    - finishedAt: '2026-12-25T15:06:37Z'
      job: awaiting-smoke-6542d8e63c-1
      logUrl: https://logs.example.com/awaiting-8ffe48c534/awaiting-smoke-6542d8e63c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:36Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:37Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:37Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: https://logs.example.com/awaiting-8ffe48c534/awaiting-smoke-6542d8e63c-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:37Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/awaiting-8ffe48c534/awaiting-smoke-6542d8e63c-1-0-abcde/log.txt
      manifest:
        key: builds/awaiting-8ffe48c534/awaiting-smoke-6542d8e63c-1-0-abcde/manifest.json
        sha256: bd4c38ed5bacf5a00ea98119820d8582eb9e4c0f350dfa283b337370a2a47185
      message: The script succeeded.
      pod: awaiting-smoke-6542d8e63c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:37Z'
      shard: 0
    round: 1
    subject:
      buildUid: d8762895-523a-4312-b615-1639b5699f0f
      run: awaiting-8ffe48c534
      specDigest: 22c22195ad8ee1999ed971ae9f008a3b9dfad37e1e8c438a313326934c7e32aa
      wheelsDigest: 22b6504a4c4fbb16fe8788598953bda93685e62881b7f1ad6009b3da0aa528a4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:25Z'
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
      uid: 1d779fc6-83fe-4b87-9725-33fafa009f68
    uid: 90062176-e909-4a5e-81de-d183ca9562ee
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
    - finishedAt: '2026-12-25T15:06:25Z'
      job: blocked-smoke-765a107c1b-1
      logUrl: s3://nightly/builds/blocked-d528965597/blocked-smoke-765a107c1b-1-0-abcde/log.txt
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: ScriptFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:25Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:25Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:25Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T15:06:25Z'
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
    logUrl: s3://nightly/builds/blocked-d528965597/blocked-smoke-765a107c1b-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-25T15:06:25Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/blocked-d528965597/blocked-smoke-765a107c1b-1-0-abcde/log.txt
      manifest:
        key: builds/blocked-d528965597/blocked-smoke-765a107c1b-1-0-abcde/manifest.json
        sha256: b7f9064e1bc71d7f17fa9db82535fce37ceb4ab365f3ca84a2d00ca8081cd9a5
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      pod: blocked-smoke-765a107c1b-1-0-abcde
      reason: ScriptFailed
      result: Failed
      scheduledAt: '2026-12-25T15:06:25Z'
      shard: 0
    round: 1
    subject:
      buildUid: 1d779fc6-83fe-4b87-9725-33fafa009f68
      run: blocked-d528965597
      specDigest: 9351cc0056addead18a5481611f6c165f56c7dd5b1f3a1a9537041fa1149ab9b
      wheelsDigest: 8b4073fa15f7d58889c8fb129d30270574face3efa3d7f533915157bb69ab9f8
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:23Z'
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
      uid: a795a075-c246-4c9c-9927-38de3096bbcd
    uid: c21d7863-7831-46e0-85ab-d12610996cfb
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
    - finishedAt: '2026-12-25T15:06:23Z'
      job: conflict-smoke-1be105ea10-1
      logUrl: s3://nightly/builds/conflict-cd3a55664d/conflict-smoke-1be105ea10-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:23Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:23Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:23Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/conflict-cd3a55664d/conflict-smoke-1be105ea10-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:23Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/conflict-cd3a55664d/conflict-smoke-1be105ea10-1-0-abcde/log.txt
      manifest:
        key: builds/conflict-cd3a55664d/conflict-smoke-1be105ea10-1-0-abcde/manifest.json
        sha256: c52a7835c6d3a7dc5c3c36e1069c52ac6b4cf031df43bc2fe9865effcb248feb
      message: The script succeeded.
      pod: conflict-smoke-1be105ea10-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:23Z'
      shard: 0
    round: 1
    subject:
      buildUid: a795a075-c246-4c9c-9927-38de3096bbcd
      run: conflict-cd3a55664d
      specDigest: 1a27e9ab2e5a3941a66f098cf3adec4efd0920b0d83d5fcfccc3b88e0829fb66
      wheelsDigest: 64a9295189ba19c7d5ddf264a3a385ebae776a31c0fd39fb29935b5c34ba2564
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:09Z'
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
      uid: 050fc958-65eb-41ff-a281-1c575818fe5c
    uid: 582f2851-5351-4334-814d-c9e07a8f64a3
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
    - finishedAt: '2026-12-25T15:06:09Z'
      job: expired-smoke-6eed55570f-1
      logUrl: s3://nightly/builds/expired-f076dc8e4f/expired-smoke-6eed55570f-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:09Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:09Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:09Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/expired-f076dc8e4f/expired-smoke-6eed55570f-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:09Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/expired-f076dc8e4f/expired-smoke-6eed55570f-1-0-abcde/log.txt
      manifest:
        key: builds/expired-f076dc8e4f/expired-smoke-6eed55570f-1-0-abcde/manifest.json
        sha256: d6ffc5f833ab7bea9f8eb3f72ed113add7803a9a76c4676463cd5cc95da7b5cb
      message: The script succeeded.
      pod: expired-smoke-6eed55570f-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:09Z'
      shard: 0
    round: 1
    subject:
      buildUid: 050fc958-65eb-41ff-a281-1c575818fe5c
      run: expired-f076dc8e4f
      specDigest: d571848bc5eb4cbdda8ef778520d6c989e40b9d8a770addb1a56d7e0701b43cb
      wheelsDigest: 3f9a6eca8f6ef4612e4968c72779fcaf337de98c6554a9b6432a57b5a36bf1d2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:31Z'
    generation: 1
    name: extra
    namespace: nightly
    uid: 71cd8e3d-2593-4547-a6b4-00aff1da0033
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
    - finishedAt: '2026-12-25T15:06:33Z'
      job: extra-3d40f73d2c-1
      logUrl: s3://nightly/builds/matrix-453ca96260/extra-3d40f73d2c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:32Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:33Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:33Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 2
      node: node-a
    logUrl: s3://nightly/builds/matrix-453ca96260/extra-3d40f73d2c-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:33Z'
      hardware:
        gpuTarget: gfx942
        gpus: 2
        node: node-a
      logUrl: s3://nightly/builds/matrix-453ca96260/extra-3d40f73d2c-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-453ca96260/extra-3d40f73d2c-1-0-abcde/manifest.json
        sha256: cb9778d3c4438a1cf4dd923f5ec87a17330b17e17e2a696d9cdf180bc7f43cc7
      message: The script succeeded.
      pod: extra-3d40f73d2c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:33Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    round: 1
    subject:
      buildUid: 5a2023ae-1245-4669-86bd-19b4243c699a
      run: matrix-453ca96260
      specDigest: 381bc6379d33e32e19115fabe65db1059cba03b08319a82d87931c4a20442350
      wheelsDigest: 684af607195847be8b055a619404ba7d4b7c4c86ad6750b9db2e2e0b26d39a8c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:06Z'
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
      uid: 5178ce5e-ff2b-426b-9c01-c9f84e2cfc29
    uid: 2b7c9e03-7c0d-4098-a4ec-0f25d89de71e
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
    - finishedAt: '2026-12-25T15:06:06Z'
      job: held-smoke-5dd3db4ffb-1
      logUrl: s3://nightly/builds/held-b42034b008/held-smoke-5dd3db4ffb-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:06Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:06Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:06Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/held-b42034b008/held-smoke-5dd3db4ffb-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:06Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/held-b42034b008/held-smoke-5dd3db4ffb-1-0-abcde/log.txt
      manifest:
        key: builds/held-b42034b008/held-smoke-5dd3db4ffb-1-0-abcde/manifest.json
        sha256: abdfa8be33f07b39f486004bf7a6ec6b7c28b4035ee656e8fd74d1c39a319313
      message: The script succeeded.
      pod: held-smoke-5dd3db4ffb-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:06Z'
      shard: 0
    round: 1
    subject:
      buildUid: 5178ce5e-ff2b-426b-9c01-c9f84e2cfc29
      run: held-b42034b008
      specDigest: 10b2cbd0b899b60dbc3996e5315f9f348436361725cec7ee0be939b9bd286a0e
      wheelsDigest: fd2ccb89f4b770cd08c34611af524a887298fb07dfe7e2ab03dcf47a93139bd4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:12Z'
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
      uid: 679d9362-7474-4c80-94ad-1cfbf2e6c045
    uid: 47bb2ff5-1700-4e03-90ef-e2ec1fc5c847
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
    - finishedAt: '2026-12-25T15:06:12Z'
      job: latest-smoke-0db18b4aa1-1
      logUrl: s3://nightly/builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/log.txt
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: CasesFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:12Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:12Z'
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: CasesFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:12Z'
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: CasesFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T15:06:12Z'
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
    logUrl: s3://nightly/builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-25T15:06:12Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/log.txt
      manifest:
        key: builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/manifest.json
        sha256: e4664fce402988389a7bedebd88a028ca03136387342db0fe01cd262412b10af
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      pod: latest-smoke-0db18b4aa1-1-0-abcde
      reason: CasesFailed
      reportsUrl: s3://nightly/builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/reports/
      result: Failed
      results:
        failed: 1
        failures:
        - fft::odd
        passed: 1
        skipped: 0
      scheduledAt: '2026-12-25T15:06:12Z'
      shard: 0
    results:
      failed: 1
      failures:
      - fft::odd
      passed: 1
      skipped: 0
    round: 1
    subject:
      buildUid: 679d9362-7474-4c80-94ad-1cfbf2e6c045
      run: latest-50f641d2eb
      specDigest: d602069f4b417f720d651263af9750533316108ac5af769a3692923fb12a5257
      wheelsDigest: 9cbf472ea7f6a2644bbc9edbf9dd72309aeebe57b22124cd535bcdd36466503c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:32Z'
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
      uid: 5a2023ae-1245-4669-86bd-19b4243c699a
    uid: 6d4bd387-9c02-402d-ba2b-72fff06e2465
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
    - finishedAt: '2026-12-25T15:06:32Z'
      job: matrix-cell-1gpu-gfx942-f9fe5f-db957dd2b3-1
      logUrl: s3://nightly/builds/matrix-453ca96260/matrix-cell-1gpu-gfx942-f9fe5f-db957dd2b3-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:32Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:32Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:32Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/matrix-453ca96260/matrix-cell-1gpu-gfx942-f9fe5f-db957dd2b3-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:32Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/matrix-453ca96260/matrix-cell-1gpu-gfx942-f9fe5f-db957dd2b3-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-453ca96260/matrix-cell-1gpu-gfx942-f9fe5f-db957dd2b3-1-0-abcde/manifest.json
        sha256: 545c4a08e6f334e2dfc430903b9f92c0416cf9134ccfca0e06873268cacd17c6
      message: The script succeeded.
      pod: matrix-cell-1gpu-gfx942-f9fe5f-db957dd2b3-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:32Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    round: 1
    subject:
      buildUid: 5a2023ae-1245-4669-86bd-19b4243c699a
      run: matrix-453ca96260
      specDigest: 891905bdcd8adbd8d173d035aa49e7254c487baa0cf7a6abfe6153e4b1c3b30a
      wheelsDigest: 684af607195847be8b055a619404ba7d4b7c4c86ad6750b9db2e2e0b26d39a8c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:16Z'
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
      uid: b8ef7d5c-06b2-4fa8-9ede-2ea4bcadef8e
    uid: 0ef54429-0afd-4ee7-8930-5cb3025dd740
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
    - finishedAt: '2026-12-25T15:06:16Z'
      job: other-smoke-c5912018d1-1
      logUrl: s3://nightly/builds/other-1444c682c0/other-smoke-c5912018d1-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:16Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:16Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:16Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/other-1444c682c0/other-smoke-c5912018d1-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:16Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/other-1444c682c0/other-smoke-c5912018d1-1-0-abcde/log.txt
      manifest:
        key: builds/other-1444c682c0/other-smoke-c5912018d1-1-0-abcde/manifest.json
        sha256: 1acdb7eb2d5cad7a701465e8ffd1001b1179d9dd8471af936d8538a3ebfae766
      message: The script succeeded.
      pod: other-smoke-c5912018d1-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:16Z'
      shard: 0
    round: 1
    subject:
      buildUid: b8ef7d5c-06b2-4fa8-9ede-2ea4bcadef8e
      run: other-1444c682c0
      specDigest: 6d9fe032d7c3c206809b92251574d714d64d9fda0e25e7f472eeb1f770aa0edc
      wheelsDigest: fc77aa5644729670831ad75d53aa0ce4440842d0591edbaafe43e1bfcc707ad2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:38Z'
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
      uid: 337f8745-8245-4224-8a0a-825e19bfffba
    uid: 0db0202e-da7e-4b62-b201-908185a8c580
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
    - finishedAt: '2026-12-25T15:06:38Z'
      job: publishing-smoke-60b6608244-1
      logUrl: https://logs.example.com/publishing-42f778c0ca/publishing-smoke-60b6608244-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:38Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:38Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:38Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: https://logs.example.com/publishing-42f778c0ca/publishing-smoke-60b6608244-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:38Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/publishing-42f778c0ca/publishing-smoke-60b6608244-1-0-abcde/log.txt
      manifest:
        key: builds/publishing-42f778c0ca/publishing-smoke-60b6608244-1-0-abcde/manifest.json
        sha256: b1cf343519318505cda0dffc44d28974eda231185c47cb547c4c5d94e5f273a9
      message: The script succeeded.
      pod: publishing-smoke-60b6608244-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:38Z'
      shard: 0
    round: 1
    subject:
      buildUid: 337f8745-8245-4224-8a0a-825e19bfffba
      run: publishing-42f778c0ca
      specDigest: 1ee6bf7b47d133eed8381d92902c5bf8646467dbf1be4736286314cf423c3490
      wheelsDigest: db5ec7fb782906a275e20f70f3d0b3c13b841849862bb8fcb6f1e6834075c778
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:35Z'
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
      uid: d21d8584-91d5-4cdb-8626-3ecdd59a8849
    uid: 08301345-5796-4ecf-8390-5cb6c0e5b59e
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
    - finishedAt: '2026-12-25T15:06:35Z'
      job: signed-smoke-578434caf4-1
      logUrl: https://logs.example.com/signed-144c4c160a/signed-smoke-578434caf4-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:35Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:35Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:35Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: https://logs.example.com/signed-144c4c160a/signed-smoke-578434caf4-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:35Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/signed-144c4c160a/signed-smoke-578434caf4-1-0-abcde/log.txt
      manifest:
        key: builds/signed-144c4c160a/signed-smoke-578434caf4-1-0-abcde/manifest.json
        sha256: e1746ad25a7255f6ab12c4c23eb5616d233d5862ac0589d4e783191eebfdb1d7
      message: The script succeeded.
      pod: signed-smoke-578434caf4-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:35Z'
      shard: 0
    round: 1
    subject:
      buildUid: d21d8584-91d5-4cdb-8626-3ecdd59a8849
      run: signed-144c4c160a
      specDigest: 5fb1d28ea9ee7d32899301083aecaa439b2bd2c7c610c57a65793ef4826f137b
      wheelsDigest: bb726a1ef4f2b20d341de1718854fadd46f71b91e17dde7fd68ad1eacafbf498
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:43Z'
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
      uid: 4ec18b08-2304-49fb-ad1f-88487e8a465e
    uid: bede01e3-67eb-4d41-8972-1cdbd78819bf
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
    - job: testing-smoke-326670f126-1
      number: 1
      shards:
      - 0
      - 1
      startedAt: '2026-12-25T15:06:43Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: Pod testing-smoke-326670f126-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: Pod testing-smoke-326670f126-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T15:06:43Z'
      message: Pod testing-smoke-326670f126-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-25T18:07:44Z'
    observedGeneration: 1
    phase: Running
    round: 1
    subject:
      buildUid: 4ec18b08-2304-49fb-ad1f-88487e8a465e
      run: testing-bafbe02dfe
      specDigest: 3ccb5f7d9983151873d41e01c6a5d2c45cf6b681ba320280e101d781772670fa
      wheelsDigest: f0e4bb86d926d34db79111719e083a46aa6c16abb7afdd79cfdd0cd4fb789032
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:27Z'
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
      uid: afb81ee0-e5be-4b5c-aca3-42ba57314fc0
    uid: 0caa2585-c41c-45d7-a0d8-e0d9cad23ec9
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
    - lastTransitionTime: '2026-12-25T15:06:27Z'
      message: WheelIndex nightly has no hardware for gfx1100, gfx1101, gfx1102, gfx1103.
      observedGeneration: 1
      reason: NoHardware
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:27Z'
      message: WheelIndex nightly has no hardware for gfx1100, gfx1101, gfx1102, gfx1103.
      observedGeneration: 1
      reason: NoHardware
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Skipped
    round: 1
    subject:
      buildUid: afb81ee0-e5be-4b5c-aca3-42ba57314fc0
      run: untested-e6560e8e2e
      specDigest: 76ad434b92ec3a3c529c36f49cc292e13c56fc449f5b199bd5c6984cc9a47b8e
      wheelsDigest: 3f06d954188d1aa94d88d424ebbf82d18636dfcb82f11697eddb0e504af360c4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-25T15:06:14Z'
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
      uid: 5fb3574d-20d1-4a1b-9138-a3a81bf1047b
    uid: 26044a69-3253-4681-b97f-40efd2cbb792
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
    - finishedAt: '2026-12-25T15:06:14Z'
      job: yanked-smoke-f7f157f08c-1
      logUrl: s3://nightly/builds/yanked-718902a69e/yanked-smoke-f7f157f08c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-25T15:06:14Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:14Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:14Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/yanked-718902a69e/yanked-smoke-f7f157f08c-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-25T15:06:14Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/yanked-718902a69e/yanked-smoke-f7f157f08c-1-0-abcde/log.txt
      manifest:
        key: builds/yanked-718902a69e/yanked-smoke-f7f157f08c-1-0-abcde/manifest.json
        sha256: 005441e29e40b649ebf28e0e3fb8b1336d0c3bc4325494937a15e669c472be06
      message: The script succeeded.
      pod: yanked-smoke-f7f157f08c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-25T15:06:14Z'
      shard: 0
    round: 1
    subject:
      buildUid: 5fb3574d-20d1-4a1b-9138-a3a81bf1047b
      run: yanked-718902a69e
      specDigest: 48041837ac5e145f82c1e8b98f37877051f6a33903e92c216d370227da5896c3
      wheelsDigest: 48846bf65b1d15069edfa94eac708ec24c413936ea27882a524d6725e6642c59
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T15:06:37Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: awaiting
    name: awaiting-8ffe48c534
    namespace: nightly
    uid: 6b8cbd8c-a9c2-44b7-bcd0-74a61c1cdf92
  spec:
    approved: false
    build: awaiting
    gpuTargets:
    - gfx942
    index: prerelease
    run: awaiting-8ffe48c534
    wheels:
    - filename: demo_awaiting-1.0-py3-none-any.whl
      sha256: 6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215
  status:
    checks:
    - message: Run awaiting-8ffe48c534 has 1 wheel.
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
    - lastTransitionTime: '2026-12-25T15:06:37Z'
      message: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion's spec.approved to true.
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:37Z'
      message: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion's spec.approved to true.
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T15:06:37Z'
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
    creationTimestamp: '2026-12-25T15:06:23Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: conflict
    name: conflict-cd3a55664d
    namespace: nightly
    uid: 2ed71035-6772-4b4f-84f6-5ff8c91e0f59
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: conflict
    index: nightly
    run: conflict-cd3a55664d
    wheels:
    - filename: demo-1.0-py3-none-any.whl
      sha256: 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194
  status:
    checks:
    - message: Run conflict-cd3a55664d has 1 wheel.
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
      at: '2026-12-25T15:06:23Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/conflict-cd3a55664d/set-d718016e84a73b10.json
        sha256: d718016e84a73b101499a91c7e87a07dcdd4a9a7ed90cbca2f74457fcf72d600
      statement:
        key: builds/conflict-cd3a55664d/provenance-6d3a885ef5e3797f.json
        sha256: 6d3a885ef5e3797f348fd8ad0d480d5a632a3a7e68f77a38788a1be60316be2d
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:23Z'
      message: 'demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:24Z'
      message: 'demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-25T15:06:24Z'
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
    creationTimestamp: '2026-12-25T15:06:06Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: held
    name: held-b42034b008
    namespace: nightly
    uid: 3360f1a0-5138-48e5-b109-c30cd549f73d
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: held
    hold: true
    index: nightly
    run: held-b42034b008
    wheels:
    - filename: demo-1.0-py3-none-any.whl
      sha256: 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13
  status:
    checks:
    - message: Run held-b42034b008 has 1 wheel.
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
      at: '2026-12-25T15:06:06Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/held-b42034b008/set-e41137fd4305e6cd.json
        sha256: e41137fd4305e6cd7ee2f570b0424fdf6cc6e21f2bd1dd907c09e6e2473a4f40
      statement:
        key: builds/held-b42034b008/provenance-a48c45dfd87113de.json
        sha256: a48c45dfd87113deff75b720ff9fced8385314e675101aa84c31d84a43cbbd18
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:06Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:06Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 2
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/held-b42034b008.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T15:06:12Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: latest
    name: latest-50f641d2eb
    namespace: nightly
    uid: c5646717-605e-44e9-9b7b-bf5c5a59d0ee
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: latest
    index: nightly
    run: latest-50f641d2eb
    wheels:
    - filename: demo-3.0+rocm7-py3-none-any.whl
      sha256: fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3
    - filename: demo_base-1.0-py3-none-any.whl
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  status:
    checks:
    - message: Run latest-50f641d2eb has 2 wheels.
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
      at: '2026-12-25T15:06:12Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/latest-50f641d2eb/set-33992f58de714d37.json
        sha256: 33992f58de714d37dfa6c0c15e10bcff9438fc1fafabe8886dc8ab6222ce3f22
      statement:
        key: builds/latest-50f641d2eb/provenance-bb9ad22f2eba57e9.json
        sha256: bb9ad22f2eba57e9de95f31bfbb8a53e54e82ec4ac327df6acbeb64ef1f33680
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:12Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:12Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/latest-50f641d2eb.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T15:06:17Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: other
    name: other-1444c682c0
    namespace: nightly
    uid: a4204632-2e24-4f5b-b434-c693bbf1725b
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: other
    index: nightly
    run: other-1444c682c0
    wheels:
    - filename: demo_other-1.0-py3-none-any.whl
      sha256: ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a
  status:
    checks:
    - message: Run other-1444c682c0 has 1 wheel.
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
      at: '2026-12-25T15:06:17Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/other-1444c682c0/set-5a743f349f76b39a.json
        sha256: 5a743f349f76b39a1989dbc56c9f768262395bd968d61ae3a0fe44cf19571ed5
      statement:
        key: builds/other-1444c682c0/provenance-043936594efdbb28.json
        sha256: 043936594efdbb28ba34f5bacbc6aa03abfd3767e972f9046ce7f2267f718769
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:17Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:17Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/other-1444c682c0.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T15:06:39Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: publishing
    name: publishing-42f778c0ca
    namespace: nightly
    uid: d202f2f4-41f8-432c-8333-347045e4466e
  spec:
    approved: true
    build: publishing
    gpuTargets:
    - gfx942
    index: prerelease
    run: publishing-42f778c0ca
    wheels:
    - filename: demo_publishing-1.0-py3-none-any.whl
      sha256: 9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14
  status:
    checks:
    - message: Run publishing-42f778c0ca has 1 wheel.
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
      at: '2026-12-25T15:06:40Z'
      manifest:
        key: builds/publishing-42f778c0ca/set-8687bcce3e297309.json
        sha256: 8687bcce3e297309ca3898b8dc078c23f323302d5a595a4793bab693dd966c54
      statement:
        key: builds/publishing-42f778c0ca/provenance-0c8c458b6c2457a0.json
        sha256: 0c8c458b6c2457a0f1c8e1a10c021795040ec9ae73db29ca8032f4890b31d621
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:39Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:39Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-25T15:06:39Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'False'
      type: Finished
    deadline: '2026-12-25T15:07:10Z'
    observedGeneration: 2
    phase: Publishing
    targets:
    - target: gfx942
      tests: Passed
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T15:06:35Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: signed
    name: signed-144c4c160a
    namespace: nightly
    uid: b0825f5f-62d5-4a5f-9d44-e9a043d13aa8
  spec:
    approved: true
    approvedBy: admin
    build: signed
    gpuTargets:
    - gfx942
    index: prerelease
    run: signed-144c4c160a
    wheels:
    - filename: demo_signed-1.0-py3-none-any.whl
      sha256: 99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357
  status:
    checks:
    - message: Run signed-144c4c160a has 1 wheel.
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
      at: '2026-12-25T15:06:39Z'
      manifest:
        key: builds/signed-144c4c160a/set-f3b02e8198bbc4ce.json
        sha256: f3b02e8198bbc4cefb44c731591f2c0dbbec6d86b836c2ca44deedcb0312b05b
      statement:
        key: builds/signed-144c4c160a/provenance-6263527ad49dd450.json
        sha256: 6263527ad49dd450d72ae9ef507dd3da6ded3cf04afb9f6842a3294f454d6cf5
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:39Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:39Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 2
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release-flat/_provenance/signed-144c4c160a.intoto.json
    releaseUrl: http://minio.invalid/nightly/release-flat/
    targets:
    - target: gfx942
      tests: Passed
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-25T15:06:27Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: untested
    name: untested-e6560e8e2e
    namespace: nightly
    uid: e58f0332-45d7-4b4d-bcdc-7c4dc4a6cafe
  spec:
    amdgpuFamily: gfx110X-all
    approved: false
    build: untested
    index: nightly
    run: untested-e6560e8e2e
    wheels:
    - filename: demo_untested-1.0-py3-none-any.whl
      sha256: 240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d
  status:
    checks:
    - message: Run untested-e6560e8e2e has 1 wheel.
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
      at: '2026-12-25T15:06:27Z'
      folder: gfx110X-all
      manifest:
        key: builds/untested-e6560e8e2e/set-128a03143a9ac5bb.json
        sha256: 128a03143a9ac5bb3d2cb71e1e5959d36f6ede7aa845dee5e7d0d8bb840e4660
      statement:
        key: builds/untested-e6560e8e2e/provenance-accb6c7e044967e7.json
        sha256: accb6c7e044967e74714c2d20df46d08bdc9b624924ae6901847c86dd4253254
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:27Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:27Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Promoted
    provenanceUrl: http://minio.invalid/nightly/release/gfx110X-all/_provenance/untested-e6560e8e2e.intoto.json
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
    creationTimestamp: '2026-12-25T15:06:15Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: yanked
    name: yanked-718902a69e
    namespace: nightly
    uid: 2887ecc5-2bdb-4458-bd25-ed7c8880d03e
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: yanked
    index: nightly
    run: yanked-718902a69e
    wheels:
    - filename: demo-4.0-py3-none-any.whl
      sha256: 520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468
    yankReason: wrong <results>
    yanked: true
  status:
    checks:
    - message: Run yanked-718902a69e has 1 wheel.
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
      at: '2026-12-25T15:06:15Z'
      folder: gfx94X-dcgpu
      manifest:
        key: builds/yanked-718902a69e/set-3bda736ec6d7193a.json
        sha256: 3bda736ec6d7193a643a3f006a8d032dc8e8e4d2c94c82d6af1a4c3d51c412e7
      statement:
        key: builds/yanked-718902a69e/provenance-997023585dac4439.json
        sha256: 997023585dac4439027bd41ed99f364af47ebddf829ddda9ab747287728b8ac0
    conditions:
    - lastTransitionTime: '2026-12-25T15:06:15Z'
      message: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
      observedGeneration: 2
      reason: Yanked
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T15:06:15Z'
      message: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
      observedGeneration: 2
      reason: Yanked
      status: 'True'
      type: Finished
    observedGeneration: 2
    phase: Yanked
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/yanked-718902a69e.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: building-b024f55bb5-1
    namespace: nightly
    uid: 97c9e4a0-8a63-4d52-8276-471dba168645
    generation: 1
    creationTimestamp: '2026-12-25T15:06:43Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: building
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T15:06:43Z'
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelBuild
      name: building
      uid: 2d139c38-29a4-423c-a13e-018151e300c1
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 97c9e4a0-8a63-4d52-8276-471dba168645
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 97c9e4a0-8a63-4d52-8276-471dba168645
          batch.kubernetes.io/job-name: building-b024f55bb5-1
          controller-uid: 97c9e4a0-8a63-4d52-8276-471dba168645
          job-name: building-b024f55bb5-1
          wheel-operator.dev/build: building
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          eks.amazonaws.com/skip-containers: script
          kubectl.kubernetes.io/default-container: script
          wheel-operator.dev/run-url: s3://nightly/builds/building-b024f55bb5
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-b024f55bb5","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-b024f55bb5","wheelsFor":"3.12"}'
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
            value: '20261225150643'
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
    name: built-08642adb62-1
    namespace: nightly
    uid: 0c66356f-30f3-4c04-8d64-a082a4a9a203
    generation: 1
    creationTimestamp: '2026-12-25T15:06:43Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: built
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T15:06:43Z'
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelBuild
      name: built
      uid: b94daef7-24b5-42fa-8992-e95dbc9ee679
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 0c66356f-30f3-4c04-8d64-a082a4a9a203
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 0c66356f-30f3-4c04-8d64-a082a4a9a203
          batch.kubernetes.io/job-name: built-08642adb62-1
          controller-uid: 0c66356f-30f3-4c04-8d64-a082a4a9a203
          job-name: built-08642adb62-1
          wheel-operator.dev/build: built
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          eks.amazonaws.com/skip-containers: script
          kubectl.kubernetes.io/default-container: script
          wheel-operator.dev/run-url: s3://nightly/builds/built-08642adb62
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-08642adb62","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-08642adb62","wheelsFor":"3.12"}'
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
            value: '20261225150643'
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
    name: nightly-2-2a17-resolve
    namespace: nightly
    uid: fc9974b0-204e-4365-986a-c338020efea5
    generation: 1
    creationTimestamp: '2026-12-25T15:06:45Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-2-2a17
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelPipeline
      name: nightly
      uid: 052b1bfd-58b7-49fb-ad15-f82ece8fbc88
      controller: true
  spec:
    parallelism: 1
    completions: 1
    activeDeadlineSeconds: 3600
    backoffLimit: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: fc9974b0-204e-4365-986a-c338020efea5
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: fc9974b0-204e-4365-986a-c338020efea5
          batch.kubernetes.io/job-name: nightly-2-2a17-resolve
          controller-uid: fc9974b0-204e-4365-986a-c338020efea5
          job-name: nightly-2-2a17-resolve
          wheel-operator.dev/pipeline: nightly
          wheel-operator.dev/run: nightly-2-2a17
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/nightly-2-2a17","queries":{"refs":[{"url":"https://git.example.com/demo.git","ref":"main"}]}}'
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
    name: testing-smoke-326670f126-1
    namespace: nightly
    uid: 55f5b938-e615-41d6-b889-41d232f99f10
    generation: 1
    creationTimestamp: '2026-12-25T15:06:43Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      wheel-operator.dev/run-started: '2026-12-25T15:06:43Z'
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelTest
      name: testing-smoke
      uid: bede01e3-67eb-4d41-8972-1cdbd78819bf
      controller: true
  spec:
    parallelism: 2
    completions: 2
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 55f5b938-e615-41d6-b889-41d232f99f10
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 55f5b938-e615-41d6-b889-41d232f99f10
          batch.kubernetes.io/job-name: testing-smoke-326670f126-1
          controller-uid: 55f5b938-e615-41d6-b889-41d232f99f10
          job-name: testing-smoke-326670f126-1
          wheel-operator.dev/build: testing
          wheel-operator.dev/test: testing-smoke
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          eks.amazonaws.com/skip-containers: script
          kubectl.kubernetes.io/default-container: script
          wheel-operator.dev/run-url: s3://nightly/builds/testing-bafbe02dfe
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-bafbe02dfe","python":"3.12","install":{"wheels":[{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","key":"builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","origin":"Built"}]},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-bafbe02dfe","isTest":true}'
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
            value: '20261225150643'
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
    name: building-b024f55bb5-1-0-abcde
    namespace: nightly
    uid: 0a4010dc-24e2-4c3c-99e0-79cfaaca3fb5
    generation: 1
    creationTimestamp: '2026-12-25T15:06:44Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 97c9e4a0-8a63-4d52-8276-471dba168645
      batch.kubernetes.io/job-name: building-b024f55bb5-1
      controller-uid: 97c9e4a0-8a63-4d52-8276-471dba168645
      job-name: building-b024f55bb5-1
      wheel-operator.dev/build: building
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/building-b024f55bb5
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: building-b024f55bb5-1
      uid: 97c9e4a0-8a63-4d52-8276-471dba168645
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-b024f55bb5","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-b024f55bb5","wheelsFor":"3.12"}'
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
        value: '20261225150643'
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
      lastTransitionTime: '2026-12-25T15:06:44Z'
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
          startedAt: '2026-12-25T15:06:44Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    containerStatuses:
    - name: script
      state:
        running:
          startedAt: '2026-12-25T15:06:44Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    name: built-08642adb62-1-0-abcde
    namespace: nightly
    uid: 5d86f454-5215-4a7e-8dba-a692b0631cc4
    generation: 1
    creationTimestamp: '2026-12-25T15:06:44Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 0c66356f-30f3-4c04-8d64-a082a4a9a203
      batch.kubernetes.io/job-name: built-08642adb62-1
      controller-uid: 0c66356f-30f3-4c04-8d64-a082a4a9a203
      job-name: built-08642adb62-1
      wheel-operator.dev/build: built
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/built-08642adb62
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: built-08642adb62-1
      uid: 0c66356f-30f3-4c04-8d64-a082a4a9a203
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-08642adb62","python":"3.12","shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-08642adb62","wheelsFor":"3.12"}'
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
        value: '20261225150643'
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
      lastTransitionTime: '2026-12-25T15:06:45Z'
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
          message: '{"manifest":{"key":"builds/built-08642adb62/built-08642adb62-1-0-abcde/manifest.json","sha256":"e8304528c73884eed8c184d49362c5051eed529ee27e75105b3963001b70709d"},"logTail":"first line\nlast line"}'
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
    name: nightly-2-2a17-resolve-abcde
    namespace: nightly
    uid: edf9fe48-a8ac-4168-a606-ee5b493b4a42
    generation: 1
    creationTimestamp: '2026-12-25T15:06:45Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: fc9974b0-204e-4365-986a-c338020efea5
      batch.kubernetes.io/job-name: nightly-2-2a17-resolve
      controller-uid: fc9974b0-204e-4365-986a-c338020efea5
      job-name: nightly-2-2a17-resolve
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-2-2a17
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nightly-2-2a17-resolve
      uid: fc9974b0-204e-4365-986a-c338020efea5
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/nightly-2-2a17","queries":{"refs":[{"url":"https://git.example.com/demo.git","ref":"main"}]}}'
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
          message: '{"manifest":{"key":"builds/nightly-2-2a17/nightly-2-2a17-resolve-abcde/manifest.json","sha256":"e9b789e41f9ae1f65ddc96066879c27478caca8c9ec0c8b8a179c468d87314cd"}}'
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
    name: testing-smoke-326670f126-1-0-abcde
    namespace: nightly
    uid: dcb84e7f-6ae4-406b-b047-0972e01faccf
    generation: 1
    creationTimestamp: '2026-12-25T15:06:44Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 55f5b938-e615-41d6-b889-41d232f99f10
      batch.kubernetes.io/job-name: testing-smoke-326670f126-1
      controller-uid: 55f5b938-e615-41d6-b889-41d232f99f10
      job-name: testing-smoke-326670f126-1
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/testing-bafbe02dfe
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: testing-smoke-326670f126-1
      uid: 55f5b938-e615-41d6-b889-41d232f99f10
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-bafbe02dfe","python":"3.12","install":{"wheels":[{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","key":"builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","origin":"Built"}]},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-bafbe02dfe","isTest":true}'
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
        value: '20261225150643'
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
      lastTransitionTime: '2026-12-25T15:06:45Z'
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
          message: '{"manifest":{"key":"builds/testing-bafbe02dfe/testing-smoke-326670f126-1-0-abcde/manifest.json","sha256":"8c2c7e2af6b2894cf369fa99e2db3ef25ef26597fc0741a854f6496544e5b1f5"},"logTail":"first line\nlast line"}'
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
    name: testing-smoke-326670f126-1-1-abcde
    namespace: nightly
    uid: 075f2c4e-8a83-4837-8841-7db1d2b29e24
    generation: 1
    creationTimestamp: '2026-12-25T15:06:44Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 55f5b938-e615-41d6-b889-41d232f99f10
      batch.kubernetes.io/job-name: testing-smoke-326670f126-1
      controller-uid: 55f5b938-e615-41d6-b889-41d232f99f10
      job-name: testing-smoke-326670f126-1
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '1'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      eks.amazonaws.com/skip-containers: script
      kubectl.kubernetes.io/default-container: script
      wheel-operator.dev/run-url: s3://nightly/builds/testing-bafbe02dfe
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: testing-smoke-326670f126-1
      uid: 55f5b938-e615-41d6-b889-41d232f99f10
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-bafbe02dfe","python":"3.12","install":{"wheels":[{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","key":"builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","origin":"Built"}]},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-bafbe02dfe","isTest":true}'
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
        value: '20261225150643'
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
      lastTransitionTime: '2026-12-25T15:06:44Z'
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
          startedAt: '2026-12-25T15:06:44Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    containerStatuses:
    - name: script
      state:
        running:
          startedAt: '2026-12-25T15:06:44Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
