frozenAt: '2026-12-31T06:25:55Z'
items:
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelIndex
  metadata:
    creationTimestamp: '2026-12-31T06:25:38Z'
    generation: 2
    name: final
    uid: c35e1479-9292-4309-b9d0-8b79e2b6c781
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
    namespaces:
    - nightly
    policy:
      allowedSources:
      - url: https://git.example.com/*
      - refs:
        - v*
        url: https://git.example.com/other.git
      maxMissingCases: 10%
      mode: Gated
      promoteFrom:
      - after: 1s
        index: nightly
      requireApproval: false
      requireGpuTest: true
      requireInstallable: true
      waivers:
      - cases:
        - tests/test_fft.py::test_odd
        - linalg::*
        expires: '2999-01-01T00:00:00Z'
        families:
        - gfx94X-dcgpu
        owner: fft
        pipelines:
        - nightly
        pythonVersions:
        - '3.12'
        reason: known
        test: smoke
    projects:
    - '*'
    region: us-east-1
    release:
      prefix: release-final
      url: http://minio.invalid/nightly/release-final
    retention:
      dryRun: false
      historyDays: 3650
    staging:
      prefix: staging-final
      url: http://minio.invalid/nightly/staging-final
    verified:
      prefix: verified-final
  status:
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:38Z'
      message: The bucket nightly was reached and honours conditional writes.
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:38Z'
      message: No waiver expires within 7 days.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WaiversCurrent
    - lastTransitionTime: '2026-12-31T06:25:38Z'
      message: The index has no spec.mirror.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Mirrored
    - lastTransitionTime: '2026-12-31T06:25:38Z'
      message: The public URLs serve what was written.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Served
    - lastTransitionTime: '2026-12-31T06:25:38Z'
      message: 'The last pass deleted released sets: 0; staged sets: 0; run folders: 0; unfinished uploads: 0; runs in history: 0.'
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Pruned
    - lastTransitionTime: '2026-12-31T06:25:38Z'
      message: The catalogue has every released set.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Catalogued
    - lastTransitionTime: '2026-12-31T06:25:38Z'
      message: Every released file of the index's projects has its hash.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Adopted
    lastUpkeep: '2026-12-31T06:25:45Z'
    maintained: e717c06fbc7614a8
    observedGeneration: 2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelIndex
  metadata:
    creationTimestamp: '2026-12-31T06:24:54Z'
    generation: 2
    name: nightly
    uid: 8a08cb7d-6067-4e7e-822a-b6466a393b45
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
    - lastTransitionTime: '2026-12-31T06:24:54Z'
      message: The bucket nightly was reached and honours conditional writes.
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:24:54Z'
      message: No waiver expires within 7 days.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WaiversCurrent
    - lastTransitionTime: '2026-12-31T06:24:57Z'
      message: 'Wheels mirrored: 1.'
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Mirrored
    - lastTransitionTime: '2026-12-31T06:24:54Z'
      message: The public URLs serve what was written.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Served
    - lastTransitionTime: '2026-12-31T06:24:54Z'
      message: 'The last pass deleted released sets: 1 (expired-25ac12abae); staged sets: 0; run folders: 0; unfinished uploads: 0.'
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Pruned
    - lastTransitionTime: '2026-12-31T06:24:54Z'
      message: The catalogue has every released set.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Catalogued
    - lastTransitionTime: '2026-12-31T06:24:56Z'
      message: Every released file of the index's projects has its hash.
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: Adopted
    lastUpkeep: '2026-12-31T06:25:14Z'
    maintained: a37c0b5725c54002
    mirror:
      manifest:
        key: builds/mirror-nightly-8250bb65a8/mirror-nightly-8250bb65a8-abcde/manifest.json
        sha256: f5f0f07af0bca4c06eb465c8e13f115f0db4f2aecc185c7ac4ddb13e48260275
      refreshAt: '2027-01-01T06:24:57Z'
      request: 6cfe36228e2bc790c75fddb2ad8994651db96d6ec7e151f43bb668c25763988a
    observedGeneration: 2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelIndex
  metadata:
    creationTimestamp: '2026-12-31T06:25:28Z'
    generation: 1
    name: prerelease
    uid: c555ca83-522d-4a98-bb18-0b3cd7e9205d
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
    - lastTransitionTime: '2026-12-31T06:25:28Z'
      message: The bucket nightly was reached and honours conditional writes.
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:28Z'
      message: The index has no spec.mirror.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Mirrored
    - lastTransitionTime: '2026-12-31T06:25:28Z'
      message: The public URLs serve what was written.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Served
    - lastTransitionTime: '2026-12-31T06:25:28Z'
      message: The index has no spec.retention, so nothing is deleted.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Pruned
    - lastTransitionTime: '2026-12-31T06:25:28Z'
      message: The catalogue has every released set.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Catalogued
    - lastTransitionTime: '2026-12-31T06:25:28Z'
      message: Every released file of the index's projects has its hash.
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: Adopted
    lastUpkeep: '2026-12-31T06:25:28Z'
    maintained: f3bf81bbff2167fe
    observedGeneration: 1
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelPipeline
  metadata:
    creationTimestamp: '2026-12-31T06:25:50Z'
    generation: 1
    name: checks
    namespace: nightly
    uid: e144c16c-eeaa-4ed4-a3a2-1ca99cce4cb3
  spec:
    builds:
    - name: app
      template:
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
        index: nightly
        pythonVersion: '3.12'
        releaseType: dev
        rocm:
          extras:
          - libraries
          - devel
          indexUrl: https://rocm.example.com/simple/
          version: 7.15.0
        sources:
        - git:
            fullHistory: false
            lfs: false
            ref: HEAD
            submodules: false
            url: https://git.example.com/ml/demo.git
    concurrencyPolicy: Forbid
    forge:
      name: gitea
      repository: ml/demo
      secretRef:
        name: absent
    historyLimit: 7
    matrix: {}
    maxParallel: 8
    skipIfUnchanged: false
    suspend: false
    timeZone: UTC
    triggers:
      interval: 5m
      newRocm: false
      pullRequests:
        branches:
        - main
        caches: readOnly
        forks: approved
        historyLimit: 5
        maxParallel: 2
        maxRuns: 3
        priorityClassName: low
        queueName: checks
      push:
        branches:
        - refs/heads/main
  status:
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:50Z'
      message: It runs on pushes, pull requests.
      observedGeneration: 1
      reason: Scheduled
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:50Z'
      message: This namespace has no Secret absent with the label wheel-operator.dev/forge=gitea. Give the Secret the key token, or appId and privateKey, and the label wheel-operator.dev/forge with the forge's name.
      observedGeneration: 1
      reason: ForgeSecretUnusable
      status: 'False'
      type: Polled
    observedGeneration: 1
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelPipeline
  metadata:
    annotations:
      wheel-operator.dev/run: second
    creationTimestamp: '2026-12-31T06:25:50Z'
    generation: 1
    name: nightly
    namespace: nightly
    uid: 876693b1-3c34-4299-be0f-f1ae299213aa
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
            lfs: false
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
            lfs: false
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
    triggers:
      interval: 1m
      newRocm: false
  status:
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:50Z'
      message: No run starts on schedule or on a trigger.
      observedGeneration: 1
      reason: Suspended
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:52Z'
      message: 'Run nightly-1-a062: 2 of 2 builds succeeded.'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: LastRunSucceeded
    observedGeneration: 1
    observedRun: second
    runNumber: 2
    runs:
    - chore:
        job: nightly-2-a062-resolve
        startedAt: '2026-12-31T06:25:54Z'
      message: Job nightly-2-a062-resolve is at work.
      name: nightly-2-a062
      phase: Resolving
      reason: Running
      specDigest: 6443e178fdb54666f2fb35ce5fd0510b5ce80f7055b6dadcf7052adf772edfb9
      startedAt: '2026-12-31T06:25:54Z'
      trigger:
        request: bd35bffa0b662a50
        type: Request
    - cells:
      - amdgpuFamily: gfx94X-dcgpu
        build: nightly-1-a062-tool-gfx94x-dcgpu-d9708a
        entry: tool
        phase: Succeeded
        reason: Succeeded
        ref: main
        rocmVersion: 7.12.0
      - amdgpuFamily: gfx94X-dcgpu
        build: nightly-1-a062-app-gfx94x-dcgpu-py312-ea3763
        entry: app
        phase: Succeeded
        pythonVersion: '3.12'
        reason: Succeeded
        ref: main
        rocmVersion: 7.12.0
      finishedAt: '2026-12-31T06:25:52Z'
      inputsDigest: 0cb563ecb38e38908e2817d7451d76b3d4c82705717f69c5c6b753f2bc4f1a84
      message: 2 of 2 builds succeeded.
      name: nightly-1-a062
      phase: Succeeded
      reason: Succeeded
      specDigest: 6443e178fdb54666f2fb35ce5fd0510b5ce80f7055b6dadcf7052adf772edfb9
      startedAt: '2026-12-31T06:25:50Z'
      trigger:
        request: 72f1e703251fa57f
        type: Request
    succeededInputs:
    - 0cb563ecb38e38908e2817d7451d76b3d4c82705717f69c5c6b753f2bc4f1a84
    succeededRuns:
    - inputsDigest: 0cb563ecb38e38908e2817d7451d76b3d4c82705717f69c5c6b753f2bc4f1a84
      name: nightly-1-a062
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:30Z'
    generation: 1
    name: awaiting
    namespace: nightly
    uid: c591a2ca-44b2-474b-bea6-5bd727282c30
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:31Z'
      job: awaiting-aa7d18f846-1
      logUrl: https://logs.example.com/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:30Z'
    checks:
    - message: Run awaiting-aa7d18f846 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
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
    - lastTransitionTime: '2026-12-31T06:25:30Z'
      message: 'Promotion awaiting-aa7d18f846: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:30Z'
      message: 'Promotion awaiting-aa7d18f846: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-31T06:25:30Z'
      message: 'Promotion awaiting-aa7d18f846: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion''s spec.approved to true.'
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Finished
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/log.txt
    madeFrom:
    - build: awaiting
      kind: Script
    manifest:
      key: builds/awaiting-aa7d18f846/set-972f98ae9d0af5ab.json
      sha256: 972f98ae9d0af5ab881304be122ca620d313698b88187f8ca889cff8541efacb
    observedGeneration: 1
    phase: Promoting
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:31Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/log.txt
      manifest:
        key: builds/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/manifest.json
        sha256: 727a1e2229a415de866fb6e0da1944559a7d4df44e2830392995a4c9c1352e4d
      message: The script succeeded.
      pod: awaiting-aa7d18f846-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:31Z'
      shard: 0
    promotion: awaiting-aa7d18f846
    run: awaiting-aa7d18f846
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-31T06:25:30Z'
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
      key: builds/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl
      name: demo-awaiting
      origin: Built
      sha256: 6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215
      size: 1075
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:05Z'
    generation: 1
    name: base
    namespace: nightly
    uid: 8b6618f5-8902-4ed7-bfbb-395645447136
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
    - finishedAt: '2026-12-31T06:25:05Z'
      job: base-20657a858c-1
      logUrl: s3://nightly/builds/base-20657a858c/base-20657a858c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:05Z'
    checks:
    - message: Run base-20657a858c has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:05Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:05Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: cb079e7ce1239e8916cccef1712612032f5dd81fac6dded675a1034b64036f4f
    logUrl: s3://nightly/builds/base-20657a858c/base-20657a858c-1-0-abcde/log.txt
    madeFrom:
    - build: base
      kind: Script
    manifest:
      key: builds/base-20657a858c/set-a31da98399fd899b.json
      sha256: a31da98399fd899b0130c4810c4f6227bad87f20c31ca68d554bd0e7ad2d6582
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:05Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/base-20657a858c/base-20657a858c-1-0-abcde/log.txt
      manifest:
        key: builds/base-20657a858c/base-20657a858c-1-0-abcde/manifest.json
        sha256: d409c5e7408156d9b78a4b245568cf215ccf7c608964504ec98727aae606782c
      message: The script succeeded.
      pod: base-20657a858c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:05Z'
      shard: 0
    run: base-20657a858c
    runNumber: 1
    standing: Passed
    startedAt: '2026-12-31T06:25:05Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    wheels:
    - filename: demo_base-1.0-py3-none-any.whl
      key: builds/base-20657a858c/base-20657a858c-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl
      name: demo-base
      origin: Built
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
      size: 1035
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:19Z'
    generation: 1
    name: blocked
    namespace: nightly
    uid: 7a857672-21c3-454c-b246-9db19df0fd9b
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:20Z'
      job: blocked-56b26986b2-1
      logUrl: s3://nightly/builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:19Z'
    checks:
    - message: Run blocked-56b26986b2 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: WheelTest blocked-smoke is Failed (ScriptFailed). Waivers of cases count only if the script exits with 0, 1 or 3, and its report has cases that passed.
      name: TestsPassed
      passed: false
    - message: The WheelIndex requires a pass on gfx942, and there is none.
      name: TargetsTested
      passed: false
    - message: No required test has passed on a GPU.
      name: GpuTested
      passed: false
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:19Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Waivers of cases count only if the script exits with 0, 1 or 3, and its report has cases that passed. Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:21Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Waivers of cases count only if the script exits with 0, 1 or 3, and its report has cases that passed. Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-31T06:25:21Z'
      message: WheelTest blocked-smoke is Failed (ScriptFailed). Waivers of cases count only if the script exits with 0, 1 or 3, and its report has cases that passed. Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/log.txt
    madeFrom:
    - build: blocked
      kind: Script
    manifest:
      key: builds/blocked-56b26986b2/set-b6472f1080ea78bc.json
      sha256: b6472f1080ea78bcf253ce8b4c4262ac84bb28ebaea86fa29b3b6bf030cf7c3f
    observedGeneration: 1
    phase: Blocked
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:20Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/log.txt
      manifest:
        key: builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/manifest.json
        sha256: 35582b49087b9e6186a37bd12c038d0a24573d4e8ba927d2d52901058a5a7544
      message: The script succeeded.
      pod: blocked-56b26986b2-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:20Z'
      shard: 0
    run: blocked-56b26986b2
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Failed
    startedAt: '2026-12-31T06:25:19Z'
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
      key: builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl
      name: demo-blocked
      origin: Built
      sha256: ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17
      size: 1066
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:53Z'
    generation: 1
    name: building
    namespace: nightly
    uid: 39fc4c6b-e71f-4da2-ae74-e80c0918e651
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - job: building-c35118581c-1
      number: 1
      shards:
      - 0
      startedAt: '2026-12-31T06:25:53Z'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:53Z'
      message: Pod building-c35118581c-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:53Z'
      message: Pod building-c35118581c-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-31T06:25:53Z'
      message: Pod building-c35118581c-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-31T09:26:53Z'
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    observedGeneration: 1
    phase: Building
    run: building-c35118581c
    runNumber: 1
    startedAt: '2026-12-31T06:25:53Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:53Z'
    generation: 1
    name: built
    namespace: nightly
    uid: a25f931b-3681-486b-87d0-0f83c0d6c5d9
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - job: built-de5b3e9c2f-1
      number: 1
      shards:
      - 0
      startedAt: '2026-12-31T06:25:53Z'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:53Z'
      message: Pod built-de5b3e9c2f-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:53Z'
      message: Pod built-de5b3e9c2f-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-31T06:25:53Z'
      message: Pod built-de5b3e9c2f-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-31T09:26:54Z'
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    observedGeneration: 1
    phase: Building
    run: built-de5b3e9c2f
    runNumber: 1
    startedAt: '2026-12-31T06:25:53Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:24Z'
    generation: 1
    name: cancelled
    namespace: nightly
    uid: 25b6fe43-42ab-4eba-9050-bcfe3b7abc33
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:24Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:24Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-31T06:25:24Z'
      message: The work was cancelled. Set spec.cancel to false to carry on.
      observedGeneration: 1
      reason: Cancelled
      status: 'True'
      type: Finished
    inputsDigest: a412f3efbef56c5297e68ce0e0e65a2068ab36dd78d1f3485d3b97521396834f
    observedGeneration: 1
    phase: Cancelled
    run: cancelled-6b181600f5
    runNumber: 1
    startedAt: '2026-12-31T06:25:24Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:38Z'
    generation: 1
    name: candidate
    namespace: nightly
    uid: baf8edbe-43a3-4343-96a5-5cabfc3ad9a4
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
    sdists:
    - demo-meta
    sources:
    - git:
        fullHistory: false
        lfs: false
        ref: HEAD
        submodules: false
        url: https://git.example.com/demo.git
    tests:
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:38Z'
      job: candidate-639e7b629c-1
      logUrl: s3://nightly/builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:38Z'
    checks:
    - message: Run candidate-639e7b629c has 2 wheels.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest candidate-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:41Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:41Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: 9ba7f3bdc173d7eecbf9c76b25294af07404b4efaea247213990aa06563955da
    logUrl: s3://nightly/builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/log.txt
    madeFrom:
    - build: candidate
      digest: cccccccccccccccccccccccccccccccccccccccc
      kind: Git
      url: https://git.example.com/demo.git
    manifest:
      key: builds/candidate-639e7b629c/set-143042f1b35304b3.json
      sha256: 143042f1b35304b3badce470305c91940f22a021a824e8a8e13eabd26f504b66
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:38Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/log.txt
      manifest:
        key: builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/manifest.json
        sha256: 11058f69cd5f8615994cca64aeef30695f542ac7032b7af74708efba18a33dfc
      message: The script succeeded.
      pod: candidate-639e7b629c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:38Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    promotion: candidate-639e7b629c
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: candidate-639e7b629c
    runNumber: 1
    sources:
    - commit: cccccccccccccccccccccccccccccccccccccccc
      path: .
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-31T06:25:38Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - name: candidate-smoke
      phase: Passed
      required: true
    wheels:
    - filename: demo_meta-1.0rc1.tar.gz
      key: builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_meta-1.0rc1.tar.gz
      name: demo-meta
      origin: Built
      sha256: 659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8
      size: 1027
      version: 1.0rc1
    - filename: demo_rc-1.0rc1-py3-none-any.whl
      key: builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_rc-1.0rc1-py3-none-any.whl
      name: demo-rc
      origin: Built
      sha256: bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264
      size: 1041
      version: 1.0rc1
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:17Z'
    generation: 1
    name: conflict
    namespace: nightly
    uid: f049193f-5195-4602-9595-5d40287b714c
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:18Z'
      job: conflict-60dce1bba9-1
      logUrl: s3://nightly/builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:17Z'
    checks:
    - message: Run conflict-60dce1bba9 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.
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
    - lastTransitionTime: '2026-12-31T06:25:17Z'
      message: 'Promotion conflict-60dce1bba9: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:19Z'
      message: 'Promotion conflict-60dce1bba9: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-31T06:25:19Z'
      message: 'Promotion conflict-60dce1bba9: demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/log.txt
    madeFrom:
    - build: conflict
      kind: Script
    manifest:
      key: builds/conflict-60dce1bba9/set-fbb9b55fb52960ba.json
      sha256: fbb9b55fb52960bad9ad9f93a577a65ae72921140bf7fb182fa3f51e7b900a7e
    observedGeneration: 1
    phase: Blocked
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:18Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/log.txt
      manifest:
        key: builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/manifest.json
        sha256: 014f78968000a9d9a7525db5555a89c0cbad952c05533d7c0d400d7dcb913c36
      message: The script succeeded.
      pod: conflict-60dce1bba9-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:18Z'
      shard: 0
    promotion: conflict-60dce1bba9
    run: conflict-60dce1bba9
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-31T06:25:17Z'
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
      key: builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/wheels/demo-1.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194
      size: 997
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:02Z'
    generation: 1
    name: expired
    namespace: nightly
    uid: 4113f417-b160-4783-be71-7af6a66397c1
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:02Z'
      job: expired-25ac12abae-1
      logUrl: s3://nightly/builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:02Z'
    checks:
    - message: Run expired-25ac12abae has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.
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
    - lastTransitionTime: '2026-12-31T06:25:04Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:04Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/log.txt
    madeFrom:
    - build: expired
      kind: Script
    manifest:
      key: builds/expired-25ac12abae/set-defcb89a138c616b.json
      sha256: defcb89a138c616bb132d1d8098bbc7e4c1c40f54bb12fcd220c3dcb695f0e39
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:02Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/log.txt
      manifest:
        key: builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/manifest.json
        sha256: df6e2144a086c69b8c93e021f07c8079284540418b2540f81df92f109aa91152
      message: The script succeeded.
      pod: expired-25ac12abae-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:02Z'
      shard: 0
    promotion: expired-25ac12abae
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: expired-25ac12abae
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-31T06:25:02Z'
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
      key: builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/wheels/demo-2.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f
      size: 984
      version: '2.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:23Z'
    generation: 1
    name: failed
    namespace: nightly
    uid: aa571851-4e7a-48b3-b171-6ae276c9dbc9
  spec:
    amdgpuFamily: GFX94X-DCGPU
    audit: warn
    build:
      caches:
      - claimName: bazel
        mountPath: /cache
        rocmLimit: 60Gi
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
      upstream:
        requiresPython: '>=3.11'
        uploadTime: '2020-05-06T07:08:09+02:00'
        yanked: ''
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
    sdists:
    - demo-meta
    sources:
    - git:
        fullHistory: true
        lfs: true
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
    ttlAfterFinished: 168h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:24Z'
      job: failed-7a185160e2-1
      logUrl: s3://nightly/builds/failed-7a185160e2/failed-7a185160e2-1-0-abcde/log.txt
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: ScriptFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:23Z'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:23Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:24Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-31T06:25:24Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Finished
    inputsDigest: 7d6f0099bdd8e2a708a66437564ad0d3e03b2d7b8a370bb249a453dec4883e09
    logTail: |-
      first line
      last line
    logUrl: s3://nightly/builds/failed-7a185160e2/failed-7a185160e2-1-0-abcde/log.txt
    madeFrom:
    - build: base
      kind: Script
    needed:
      key: builds/failed-7a185160e2/needs-e1adbb5fb8da1bd2.json
      sha256: e1adbb5fb8da1bd2b5c30e5d08b2bec7410dc9a8f58cd2e398008218b2e27b69
    needs:
    - build: base
      run: base-20657a858c
      tests: Passed
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-31T06:25:24Z'
      hardware:
        gpuTarget: gfx942
        gpus: 2
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/failed-7a185160e2/failed-7a185160e2-1-0-abcde/log.txt
      manifest:
        key: builds/failed-7a185160e2/failed-7a185160e2-1-0-abcde/manifest.json
        sha256: a82a819fd83c93865f2052c33471f745a29460ffb1697d5c4d29bf5036947352
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      pod: failed-7a185160e2-1-0-abcde
      reason: ScriptFailed
      result: Failed
      scheduledAt: '2026-12-31T06:25:24Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: demo
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: xla
    run: failed-7a185160e2
    runNumber: 1
    startedAt: '2026-12-31T06:25:23Z'
    stepDigest: b40d2d3c4e42a9e77e521234d7fd2b004108ed28207ac2daeb3f50e2f0656ddd
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:45Z'
    generation: 1
    name: final
    namespace: nightly
    uid: 6f074356-0e67-40e6-82a2-81c1e17e47f5
  spec:
    audit: Fail
    cancel: false
    index: final
    publish: Release
    relabel:
      alsoIn:
      - demo_rc/__init__.py
      promotion: moved
      versions:
        1.0rc1: '1.0'
    releaseType: dev
    tests:
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:46Z'
      job: final-3431dcd343-1
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:46Z'
    checks:
    - message: Run final-3431dcd343 has 2 wheels.
      name: Built
      passed: true
    - message: The WheelIndex allows its 1 source.
      name: SourcesAllowed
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
    - message: WheelTest final-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: The set of Promotion moved, which it relabels, is not yanked.
      name: OriginalNotYanked
      passed: true
    - message: The WheelIndex takes sets from the original's, and nothing is against the builds that it needed.
      name: OriginalAccepted
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:49Z'
      message: The wheels are released at http://minio.invalid/nightly/release-final/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:49Z'
      message: The wheels are released at http://minio.invalid/nightly/release-final/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: ccdeababec25cb70dc9e6bbc1cb44890728caecc7e48fa48b9cb6c19650aa86b
    madeFrom:
    - build: candidate
      digest: cccccccccccccccccccccccccccccccccccccccc
      kind: Git
      url: https://git.example.com/demo.git
    manifest:
      key: builds/final-3431dcd343/set-f93891829c08b841.json
      sha256: f93891829c08b841db935065619be22100943a00e47906d98fe48948b137cea1
    observedGeneration: 1
    original:
      amdgpuFamily: gfx94X-dcgpu
      files:
        key: builds/final-3431dcd343/original-e4a0b71bd872aac9.json
        sha256: e4a0b71bd872aac9c6b246fdeebf8b7ff9ef61cc04f7a6207de8beda3a089a3e
      folder: gfx94X-dcgpu
      index: final
      prefix: release-final
      provenanceSha256: f28e47fd3f3ebc6393e001d0496f5322918c0920654018beeeeec2bb831c0387
      provenanceUrl: http://minio.invalid/nightly/release-final/gfx94X-dcgpu/_provenance/candidate-639e7b629c.intoto.json
      pythonVersion: '3.12'
      releasedAt: '2026-12-31T06:25:42Z'
      run: candidate-639e7b629c
      sources:
      - git:
          ref: cccccccccccccccccccccccccccccccccccccccc
          resolvedFrom: HEAD
          url: https://git.example.com/demo.git
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:46Z'
      hardware:
        node: node-a
      message: The script succeeded.
      pod: final-3431dcd343-1-0-abcde
      reason: Passed
      relabelled:
        key: builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/manifest.json
        sha256: 824fb4c58ee2a43bff055bb27b251fd53623593526ee709152f8a99736e137ad
      result: Passed
      scheduledAt: '2026-12-31T06:25:46Z'
      shard: 0
    promotion: final-3431dcd343
    releaseUrl: http://minio.invalid/nightly/release-final/gfx94X-dcgpu/
    run: final-3431dcd343
    runNumber: 1
    sources:
    - commit: cccccccccccccccccccccccccccccccccccccccc
      path: .
    stagingUrl: http://minio.invalid/nightly/staging-final/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-31T06:25:45Z'
    stepDigest: 76147c75d72589fccb702b038871b36d01cf6046d974d1b7612a7ba7a6f34c8f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - name: final-smoke
      phase: Passed
      required: true
    wheels:
    - filename: demo_meta-1.0.tar.gz
      key: builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/demo_meta-1.0.tar.gz
      name: demo-meta
      origin: Built
      sha256: 1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76
      size: 1047
      version: '1.0'
    - filename: demo_rc-1.0-py3-none-any.whl
      key: builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/demo_rc-1.0-py3-none-any.whl
      name: demo-rc
      origin: Built
      sha256: fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a
      size: 1107
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:35Z'
    generation: 1
    labels:
      wheel-operator.dev/series: main
    name: green
    namespace: nightly
    uid: 1e5d4413-1b47-4606-85f2-1d8c4762d9a0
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
    tests:
    - control: true
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:35Z'
      job: green-71ac67dd03-1
      logUrl: s3://nightly/builds/green-71ac67dd03/green-71ac67dd03-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:35Z'
    checks:
    - message: Run green-71ac67dd03 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:36Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:36Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/green-71ac67dd03/green-71ac67dd03-1-0-abcde/log.txt
    madeFrom:
    - build: green
      kind: Script
    manifest:
      key: builds/green-71ac67dd03/set-d0a625e68826cf02.json
      sha256: d0a625e68826cf0247f0448103c6216358cb89e33d098cfd2ec3c99438a36502
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:35Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/green-71ac67dd03/green-71ac67dd03-1-0-abcde/log.txt
      manifest:
        key: builds/green-71ac67dd03/green-71ac67dd03-1-0-abcde/manifest.json
        sha256: 2d59f396c053e8362d14cc2726ef4cd96384ea6055a988ff93690e598483dc65
      message: The script succeeded.
      pod: green-71ac67dd03-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:35Z'
      shard: 0
    run: green-71ac67dd03
    runNumber: 1
    standing: Passed
    startedAt: '2026-12-31T06:25:35Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Passed
    tests:
    - name: green-smoke
      phase: Passed
      required: true
    wheels:
    - filename: demo_series-1.0-py3-none-any.whl
      key: builds/green-71ac67dd03/green-71ac67dd03-1-0-abcde/wheels/demo_series-1.0-py3-none-any.whl
      name: demo-series
      origin: Built
      sha256: 8c22519b8a2ef3e56ea70a3f2cdb3d61fa60f8831966f2a3ced71bf81ea49dd8
      size: 1060
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:24:58Z'
    generation: 1
    name: held
    namespace: nightly
    uid: 7e5dc6d5-5ab4-4176-9164-fd6e42c8b09d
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:24:58Z'
      job: held-d6ff132f8c-1
      logUrl: s3://nightly/builds/held-d6ff132f8c/held-d6ff132f8c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:24:58Z'
    checks:
    - message: Run held-d6ff132f8c has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.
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
    - lastTransitionTime: '2026-12-31T06:25:01Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:01Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/held-d6ff132f8c/held-d6ff132f8c-1-0-abcde/log.txt
    madeFrom:
    - build: held
      kind: Script
    manifest:
      key: builds/held-d6ff132f8c/set-19d483be1f5ef006.json
      sha256: 19d483be1f5ef0069639e3b2dc8d1bebd6e917efacd7e6930b98246667836a29
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:24:58Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/held-d6ff132f8c/held-d6ff132f8c-1-0-abcde/log.txt
      manifest:
        key: builds/held-d6ff132f8c/held-d6ff132f8c-1-0-abcde/manifest.json
        sha256: f59d6885ecc938f2bd1f16c24853273e2b2790fb37cc6c98d66ba21c83be13e7
      message: The script succeeded.
      pod: held-d6ff132f8c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:24:58Z'
      shard: 0
    promotion: held-d6ff132f8c
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: held-d6ff132f8c
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-31T06:24:58Z'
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
      key: builds/held-d6ff132f8c/held-d6ff132f8c-1-0-abcde/wheels/demo-1.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13
      size: 987
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:05Z'
    generation: 1
    name: latest
    namespace: nightly
    uid: 97bd6a8d-0c23-4c3f-b51d-ae17d5b7479c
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:06Z'
      job: latest-736ff3a75b-1
      logUrl: s3://nightly/builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:05Z'
    caveats:
    - Waived
    checks:
    - message: Run latest-736ff3a75b has 2 wheels.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: The needed builds passed their own tests.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 0 required tests passed on these wheels. 1 failing case waived. fft::odd of smoke is waived by fft until 2999-01-01T00:00:00Z (known).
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
    - lastTransitionTime: '2026-12-31T06:25:08Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/, under a waiver.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:08Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/, under a waiver.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: 46e5b85000026a6fadb0ce848311e7e63460a87614794f151717c475f090633a
    logUrl: s3://nightly/builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/log.txt
    madeFrom:
    - build: base
      kind: Script
    manifest:
      key: builds/latest-736ff3a75b/set-1dfd366b244f9337.json
      sha256: 1dfd366b244f933701d803b9b59fe18c14f9f59825dd0e13c6cc5eec9d314eb6
    needed:
      key: builds/latest-736ff3a75b/needs-823ab41556ca9b04.json
      sha256: 823ab41556ca9b04e27a045b62c0e9cd7b01f09c73c4807dbc464215229cc1e0
    needs:
    - build: base
      run: base-20657a858c
      tests: Passed
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:06Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/log.txt
      manifest:
        key: builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/manifest.json
        sha256: 9168f0af37dee6a3f33ca19416692e0a5312e8115fa04590f52dcabbe47f3d64
      message: The script succeeded.
      pod: latest-736ff3a75b-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:05Z'
      shard: 0
    promotion: latest-736ff3a75b
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: latest-736ff3a75b
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-31T06:25:05Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - caveats:
      - Waived
      target: gfx942
      tests: Passed
    tests:
    - caveats:
      - Waived
      hasFailed: true
      name: latest-smoke
      phase: Failed
      required: true
    wheels:
    - filename: demo-3.0+rocm7-py3-none-any.whl
      key: builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl
      name: demo
      origin: Built
      sha256: fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3
      size: 1070
      version: 3.0+rocm7
    - filename: demo_base-1.0-py3-none-any.whl
      key: builds/latest-736ff3a75b/shared-d8035f9e/wheels/demo_base-1.0-py3-none-any.whl
      name: demo-base
      origin: Needed
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
      size: 1035
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:26Z'
    generation: 1
    name: matrix
    namespace: nightly
    uid: 739dfd6f-d2f0-4164-b0c2-1ecda6398069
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
        rocmLimit: 60Gi
      control: true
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
      shardBy: duration
      shards: 1
      shmSize: 1Gi
      sources:
      - git:
          fullHistory: false
          lfs: false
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
    - finishedAt: '2026-12-31T06:25:26Z'
      job: matrix-62780444db-1
      logUrl: s3://nightly/builds/matrix-62780444db/matrix-62780444db-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:26Z'
    checks:
    - message: Run matrix-62780444db has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 1 required test passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:28Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:28Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/matrix-62780444db/matrix-62780444db-1-0-abcde/log.txt
    madeFrom:
    - build: matrix
      kind: Script
    manifest:
      key: builds/matrix-62780444db/set-4e4aeca1e2cc859a.json
      sha256: 4e4aeca1e2cc859abb53ce40e95069ba9daf08445c7e365271db8aead16a5c78
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:26Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/matrix-62780444db/matrix-62780444db-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-62780444db/matrix-62780444db-1-0-abcde/manifest.json
        sha256: f2fc625d4ae1d3ca3d00efeb635be3429e41b2f3dd11c5652a933c671b1e8e9e
      message: The script succeeded.
      pod: matrix-62780444db-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:26Z'
      shard: 0
    run: matrix-62780444db
    runNumber: 1
    standing: Passed
    startedAt: '2026-12-31T06:25:26Z'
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
      key: builds/matrix-62780444db/matrix-62780444db-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl
      name: demo-matrix
      origin: Built
      sha256: 6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019
      size: 1055
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    annotations:
      wheel-operator.dev/run-started: '2026-12-31T06:25:50Z'
    creationTimestamp: '2026-12-31T06:25:51Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-1-a062
    name: nightly-1-a062-app-gfx94x-dcgpu-py312-ea3763
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelPipeline
      name: nightly
      uid: 876693b1-3c34-4299-be0f-f1ae299213aa
    uid: 8062891c-b129-4417-bb67-7066933745ed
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
    - build: nightly-1-a062-tool-gfx94x-dcgpu-d9708a
      promote: true
    publish: None
    pythonVersion: '3.12'
    releaseType: dev
    rocm:
      version: 7.12.0
    sources:
    - git:
        fullHistory: false
        lfs: false
        ref: cccccccccccccccccccccccccccccccccccccccc
        resolvedFrom: main
        submodules: false
        url: https://git.example.com/demo.git
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:52Z'
      job: nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1
      logUrl: s3://nightly/builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:52Z'
    checks:
    - message: Run nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01 has 2 wheels.
      name: Built
      passed: true
    - message: The needed builds passed their own tests.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:52Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:52Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: 2a3c1894acf29a4645170c18bbd6fe5460cdbd2079f5b3e1871d9bbd8caacd56
    logUrl: s3://nightly/builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/log.txt
    madeFrom:
    - build: nightly-1-a062-app-gfx94x-dcgpu-py312-ea3763
      digest: cccccccccccccccccccccccccccccccccccccccc
      kind: Git
      url: https://git.example.com/demo.git
    manifest:
      key: builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/set-5263042e5aeea999.json
      sha256: 5263042e5aeea99989ef6a2d52b721cbea856e5dd97284ec8dab651e91cae851
    needed:
      key: builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/needs-6f693aebf10e03b3.json
      sha256: 6f693aebf10e03b3865478a69a19af46697dc79d30f6da4b1d78b431b7227cdf
    needs:
    - build: nightly-1-a062-tool-gfx94x-dcgpu-d9708a
      run: nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18
      tests: Passed
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:52Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/log.txt
      manifest:
        key: builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/manifest.json
        sha256: 8a1ba9099da10a1e25d32d7c3521c11518fa0075d1bff0c494546996bb3735b8
      message: The script succeeded.
      pod: nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:52Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    run: nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01
    runNumber: 1
    sources:
    - commit: cccccccccccccccccccccccccccccccccccccccc
      path: .
    standing: Passed
    startedAt: '2026-12-31T06:25:50Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_app-1.0-py3-none-any.whl
      key: builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl
      name: demo-app
      origin: Built
      sha256: 543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd
      size: 1023
      version: '1.0'
    - filename: demo_tool-1.0-py3-none-any.whl
      key: builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/shared-99881006/wheels/demo_tool-1.0-py3-none-any.whl
      name: demo-tool
      origin: Needed
      sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
      size: 1034
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    annotations:
      wheel-operator.dev/run-started: '2026-12-31T06:25:50Z'
    creationTimestamp: '2026-12-31T06:25:51Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-1-a062
    name: nightly-1-a062-tool-gfx94x-dcgpu-d9708a
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelPipeline
      name: nightly
      uid: 876693b1-3c34-4299-be0f-f1ae299213aa
    uid: 2610777c-de7a-4c96-adbd-05533937dacb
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
        lfs: false
        ref: cccccccccccccccccccccccccccccccccccccccc
        resolvedFrom: main
        submodules: false
        url: https://git.example.com/demo.git
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:51Z'
      job: nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1
      logUrl: s3://nightly/builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:51Z'
    checks:
    - message: Run nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:51Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:51Z'
      message: The wheels are ready and no required test objects; spec.publish is None.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: 5c4bbbf61d490f4d5a95d142bee486f298f4c8ae5db3a57d25ccbeacbe3be038
    logUrl: s3://nightly/builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/log.txt
    madeFrom:
    - build: nightly-1-a062-tool-gfx94x-dcgpu-d9708a
      digest: cccccccccccccccccccccccccccccccccccccccc
      kind: Git
      url: https://git.example.com/demo.git
    manifest:
      key: builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/set-9db6f5402a6f726d.json
      sha256: 9db6f5402a6f726d3aca8ebc6d326c4896219482255274314cf03443ad3988ff
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:51Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/log.txt
      manifest:
        key: builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/manifest.json
        sha256: de7589b9f79c68f4865901e7e343ffd843ee62174928637b2dc9ca6ac850f927
      message: The script succeeded.
      pod: nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:51Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    run: nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18
    runNumber: 1
    sources:
    - commit: cccccccccccccccccccccccccccccccccccccccc
      path: .
    standing: Passed
    startedAt: '2026-12-31T06:25:50Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_tool-1.0-py3-none-any.whl
      key: builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl
      name: demo-tool
      origin: Built
      sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
      size: 1034
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:10Z'
    generation: 1
    name: other
    namespace: nightly
    uid: a7c121c4-bc2c-4921-b7b0-321c649e9e0e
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:10Z'
      job: other-29a2d49562-1
      logUrl: s3://nightly/builds/other-29a2d49562/other-29a2d49562-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:10Z'
    checks:
    - message: Run other-29a2d49562 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.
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
    - lastTransitionTime: '2026-12-31T06:25:13Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:13Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/other-29a2d49562/other-29a2d49562-1-0-abcde/log.txt
    madeFrom:
    - build: other
      kind: Script
    manifest:
      key: builds/other-29a2d49562/set-3c56b190dd4a86ac.json
      sha256: 3c56b190dd4a86ac042c2bc206721c7458c392bfb18a8b8a124aebbf8065c0f1
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:10Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/other-29a2d49562/other-29a2d49562-1-0-abcde/log.txt
      manifest:
        key: builds/other-29a2d49562/other-29a2d49562-1-0-abcde/manifest.json
        sha256: 11b0a98d734b11ec3192713186173f99a11a747b018366b31b27ffc018729ee3
      message: The script succeeded.
      pod: other-29a2d49562-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:10Z'
      shard: 0
    promotion: other-29a2d49562
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: other-29a2d49562
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-31T06:25:10Z'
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
      key: builds/other-29a2d49562/other-29a2d49562-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl
      name: demo-other
      origin: Built
      sha256: ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a
      size: 1045
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:32Z'
    generation: 1
    name: publishing
    namespace: nightly
    uid: 66803b1e-59f8-40f0-8076-5f13946381c2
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:32Z'
      job: publishing-58d295edd5-1
      logUrl: https://logs.example.com/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:32Z'
    checks:
    - message: Run publishing-58d295edd5 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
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
    - lastTransitionTime: '2026-12-31T06:25:32Z'
      message: 'Promotion publishing-58d295edd5: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:32Z'
      message: 'Promotion publishing-58d295edd5: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-31T06:25:32Z'
      message: 'Promotion publishing-58d295edd5: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex''s provenance.signingKeyRef names.'
      observedGeneration: 1
      reason: SigningFailed
      status: 'False'
      type: Finished
    deadline: '2026-12-31T06:26:05Z'
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/log.txt
    madeFrom:
    - build: publishing
      kind: Script
    manifest:
      key: builds/publishing-58d295edd5/set-2fa93c3bff003bc2.json
      sha256: 2fa93c3bff003bc2c571e61f51276dd22ce6e99c62be009524e397434103f3bf
    observedGeneration: 1
    phase: Promoting
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:32Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/log.txt
      manifest:
        key: builds/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/manifest.json
        sha256: 6a38d2c970e8c349e8373f3bb279a4d7a9900b1e5a2139a9eb8a211202fbe8db
      message: The script succeeded.
      pod: publishing-58d295edd5-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:32Z'
      shard: 0
    promotion: publishing-58d295edd5
    run: publishing-58d295edd5
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-31T06:25:32Z'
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
      key: builds/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl
      name: demo-publishing
      origin: Built
      sha256: 9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14
      size: 1094
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:24Z'
    generation: 1
    name: py3.12
    namespace: nightly
    uid: f818f88a-63a2-4a27-8b42-ff4dccc8de67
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
    - finishedAt: '2026-12-31T06:25:24Z'
      job: py3-12-0eb96d7470-1
      logUrl: s3://nightly/builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:24Z'
    checks:
    - message: Run py3-12-0eb96d7470 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:24Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:24Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/log.txt
    madeFrom:
    - build: py3.12
      kind: Script
    manifest:
      key: builds/py3-12-0eb96d7470/set-a19553b330089a20.json
      sha256: a19553b330089a20ad793559b12de506b346be04582f52283a11b8fa035878b8
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:24Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/log.txt
      manifest:
        key: builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/manifest.json
        sha256: 30d6802f0d61fab1f356f71237ff1b2187703c5d025536ddf90f63dd8f594e8c
      message: The script succeeded.
      pod: py3-12-0eb96d7470-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:24Z'
      shard: 0
    run: py3-12-0eb96d7470
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-31T06:25:24Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_pjrt-1.0-py3-none-any.whl
      key: builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl
      name: demo-pjrt
      origin: Built
      sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
      size: 1039
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:25Z'
    generation: 1
    name: py3.13
    namespace: nightly
    uid: 33c0c554-a1e2-4ac7-851d-c19271b50a23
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
    - finishedAt: '2026-12-31T06:25:25Z'
      job: py3-13-d144ea2826-1
      logUrl: s3://nightly/builds/py3-13-d144ea2826/py3-13-d144ea2826-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:25Z'
    checks:
    - message: Run py3-13-d144ea2826 has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: 0 required tests passed on these wheels.
      name: TestsPassed
      passed: true
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:25Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:25Z'
      message: The wheels are ready and no required test objects; spec.publish is Staging.
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
    inputsDigest: fc7447c880ec6f0985ada66eed9d722e2e80cc372d5dd4593645cdf3a3b115ad
    logUrl: s3://nightly/builds/py3-13-d144ea2826/py3-13-d144ea2826-1-0-abcde/log.txt
    madeFrom:
    - build: py3.13
      kind: Script
    manifest:
      key: builds/py3-13-d144ea2826/set-57c08d116246c44c.json
      sha256: 57c08d116246c44c14abb84a8cce8182159ed3d82f7034cfebb9f2995c885aaa
    observedGeneration: 1
    phase: Succeeded
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:25Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/py3-13-d144ea2826/py3-13-d144ea2826-1-0-abcde/log.txt
      manifest:
        key: builds/py3-13-d144ea2826/py3-13-d144ea2826-1-0-abcde/manifest.json
        sha256: 792ed0764489e66c1da981850aa73756908513718e6547d4d7de60529d8a5781
      message: The script succeeded.
      pod: py3-13-d144ea2826-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:25Z'
      shard: 0
    run: py3-13-d144ea2826
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-31T06:25:25Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Untested
    wheels:
    - filename: demo_pjrt-1.0-py3-none-any.whl
      key: builds/py3-13-d144ea2826/shared-4b311971/wheels/demo_pjrt-1.0-py3-none-any.whl
      name: demo-pjrt
      origin: Built
      sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
      sharedFrom: py3-12-0eb96d7470
      size: 1039
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:36Z'
    generation: 1
    labels:
      wheel-operator.dev/series: main
    name: red
    namespace: nightly
    uid: 0b6b87b2-f505-4777-977b-cf4fecd3f4f1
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
    tests:
    - control: true
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Duration
      shards: 2
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:36Z'
      job: red-19c545bf8c-1
      logUrl: s3://nightly/builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:36Z'
    checks:
    - message: Run red-19c545bf8c has 1 wheel.
      name: Built
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: WheelTest red-smoke is Failed (CasesFailed). Waivers of cases count only if every case has run. Shard 0 ran no pytest that wrote a JUnit report, so its cases were not dealt.
      name: TestsPassed
      passed: false
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:36Z'
      message: WheelTest red-smoke is Failed (CasesFailed). Waivers of cases count only if every case has run. Shard 0 ran no pytest that wrote a JUnit report, so its cases were not dealt. Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:37Z'
      message: WheelTest red-smoke is Failed (CasesFailed). Waivers of cases count only if every case has run. Shard 0 ran no pytest that wrote a JUnit report, so its cases were not dealt. Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-31T06:25:37Z'
      message: WheelTest red-smoke is Failed (CasesFailed). Waivers of cases count only if every case has run. Shard 0 ran no pytest that wrote a JUnit report, so its cases were not dealt. Fix what the test reports, or set the annotation wheel-operator.dev/retry to a new value to repeat the tests that did not pass.
      observedGeneration: 1
      reason: TestsFailed
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/log.txt
    madeFrom:
    - build: red
      kind: Script
    manifest:
      key: builds/red-19c545bf8c/set-4cff3dfcfb472cee.json
      sha256: 4cff3dfcfb472ceeb22474eae62d153453cc544a1c4cea3a0747c59e7fa3f6e7
    observedGeneration: 1
    phase: Blocked
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:36Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/log.txt
      manifest:
        key: builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/manifest.json
        sha256: a11ec1c679e50d7fe1feb44612003e684d8d502eafb54d3dc1d9f20ca0cf6f28
      message: The script succeeded.
      pod: red-19c545bf8c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:36Z'
      shard: 0
    run: red-19c545bf8c
    runNumber: 1
    standing: Failed
    startedAt: '2026-12-31T06:25:36Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - target: gfx942
      tests: Failed
    tests:
    - hasFailed: true
      name: red-smoke
      phase: Failed
      required: true
    wheels:
    - filename: demo_series-1.0-py3-none-any.whl
      key: builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/wheels/demo_series-1.0-py3-none-any.whl
      name: demo-series
      origin: Built
      sha256: 2536e8583f49ba6cde96675c556a7aa753c0ca17f4c5f1d3c0645ee3ab45fa85
      size: 1058
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:28Z'
    generation: 1
    name: signed
    namespace: nightly
    uid: 23d2ff71-8ba0-427f-8970-701030ce00e9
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:29Z'
      job: signed-26fd136d32-1
      logUrl: https://logs.example.com/signed-26fd136d32/signed-26fd136d32-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:28Z'
    checks:
    - message: Run signed-26fd136d32 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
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
    - lastTransitionTime: '2026-12-31T06:25:34Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:34Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f4f3fa53c1acfc3f5db31b61c4e2c9fcee44d149f28bc7a7503ce31353502d50
    logUrl: https://logs.example.com/signed-26fd136d32/signed-26fd136d32-1-0-abcde/log.txt
    madeFrom:
    - build: signed
      kind: Script
    manifest:
      key: builds/signed-26fd136d32/set-097058c91356c55e.json
      sha256: 097058c91356c55e3f66837c70e1617a6e82b64152edae647bcff932fa16a6f0
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:29Z'
      hardware:
        node: node-a
      logUrl: https://logs.example.com/signed-26fd136d32/signed-26fd136d32-1-0-abcde/log.txt
      manifest:
        key: builds/signed-26fd136d32/signed-26fd136d32-1-0-abcde/manifest.json
        sha256: dedaa58eb8c64f2ea36210a150001831281f5b4f309f45bf4abe9d0a491f302a
      message: The script succeeded.
      pod: signed-26fd136d32-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:28Z'
      shard: 0
    promotion: signed-26fd136d32
    releaseUrl: http://minio.invalid/nightly/release-flat/
    run: signed-26fd136d32
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging-flat/
    standing: Passed
    startedAt: '2026-12-31T06:25:28Z'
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
      key: builds/signed-26fd136d32/signed-26fd136d32-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl
      name: demo-signed
      origin: Built
      sha256: 99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357
      size: 1056
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:52Z'
    generation: 1
    name: testing
    namespace: nightly
    uid: d807247c-f8e1-46d2-bb4b-b16ea0ce9ac3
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 2
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:53Z'
      job: testing-7e790e58d2-1
      logUrl: s3://nightly/builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:52Z'
    checks:
    - message: Run testing-7e790e58d2 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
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
    - lastTransitionTime: '2026-12-31T06:25:52Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:52Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-31T06:25:52Z'
      message: WheelTest testing-smoke is Running.
      observedGeneration: 1
      reason: WaitingForTests
      status: 'False'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/log.txt
    madeFrom:
    - build: testing
      kind: Script
    manifest:
      key: builds/testing-7e790e58d2/set-57666597958cb461.json
      sha256: 57666597958cb461ba0e9d2396847f224acfce9269e9e0a9eaa25234b65dc407
    observedGeneration: 1
    phase: Testing
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:53Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/log.txt
      manifest:
        key: builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/manifest.json
        sha256: 8e36a1195b2bacd76fe705338ed4971b4ae6ddc59bcfe668155ec62d4f0a7fc0
      message: The script succeeded.
      pod: testing-7e790e58d2-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:53Z'
      shard: 0
    run: testing-7e790e58d2
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Pending
    startedAt: '2026-12-31T06:25:52Z'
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
      key: builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl
      name: demo-testing
      origin: Built
      sha256: 93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f
      size: 1065
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:21Z'
    generation: 1
    name: untested
    namespace: nightly
    uid: cf811ee3-131c-4337-965d-fa876ceb8990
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:21Z'
      job: untested-d66176ef54-1
      logUrl: s3://nightly/builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:21Z'
    caveats:
    - Untested
    checks:
    - message: Run untested-d66176ef54 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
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
    - lastTransitionTime: '2026-12-31T06:25:23Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/, untested on a GPU family.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:23Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/, untested on a GPU family.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: dbcfdb646cec9d61b6489f217fc925744e865a2994656acc1d3461d3be522daf
    logUrl: s3://nightly/builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/log.txt
    madeFrom:
    - build: untested
      kind: Script
    manifest:
      key: builds/untested-d66176ef54/set-a0de899574b47bfc.json
      sha256: a0de899574b47bfce72e9471c2951bddc6521e9760a9db6d660fbde054470808
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:21Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/log.txt
      manifest:
        key: builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/manifest.json
        sha256: 212cbbc2cf2e15df2e978f00c98330f262b192cdcf9dcf9ef6149a837dab603b
      message: The script succeeded.
      pod: untested-d66176ef54-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:21Z'
      shard: 0
    promotion: untested-d66176ef54
    releaseUrl: http://minio.invalid/nightly/release/gfx110X-all/
    run: untested-d66176ef54
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx110X-all/
    standing: Passed
    startedAt: '2026-12-31T06:25:21Z'
    stepDigest: 41456c41520c3be9a4f71148be8909cf7dc520a26aa126a40a52b13283703a1f
    targets:
    - caveats:
      - Untested
      target: gfx1100
      tests: Untested
    - caveats:
      - Untested
      target: gfx1101
      tests: Untested
    - caveats:
      - Untested
      target: gfx1102
      tests: Untested
    - caveats:
      - Untested
      target: gfx1103
      tests: Untested
    tests:
    - caveats:
      - Untested
      name: untested-smoke
      phase: Skipped
      required: true
    wheels:
    - filename: demo_untested-1.0-py3-none-any.whl
      key: builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl
      name: demo-untested
      origin: Built
      sha256: 240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d
      size: 1075
      version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelBuild
  metadata:
    creationTimestamp: '2026-12-31T06:25:08Z'
    generation: 1
    name: yanked
    namespace: nightly
    uid: 6ed7fbc4-5ad0-4422-bd42-8391d0d9cc09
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
    - control: false
      gpus: 1
      image: tester
      name: smoke
      queueTimeout: 6h
      required: true
      resources: {}
      retries: 2
      script: 'true'
      shardBy: Script
      shards: 1
      startTimeout: 30m
      timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:08Z'
      job: yanked-11d0d333d9-1
      logUrl: s3://nightly/builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:08Z'
    caveats:
    - Yanked
    checks:
    - message: Run yanked-11d0d333d9 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.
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
    - lastTransitionTime: '2026-12-31T06:25:10Z'
      message: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:10Z'
      message: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    inputsDigest: f6d18bf01bbca70156e329663b614f4d2ca8d91b7b20cd39d1d44326b6ad167b
    logUrl: s3://nightly/builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/log.txt
    madeFrom:
    - build: yanked
      kind: Script
    manifest:
      key: builds/yanked-11d0d333d9/set-7790686a2211bfb8.json
      sha256: 7790686a2211bfb81db476d5ea60e5fb53fb28efa6bf8e360ea5a8463baaf09c
    observedGeneration: 1
    phase: Promoted
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:08Z'
      hardware:
        node: node-a
      logUrl: s3://nightly/builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/log.txt
      manifest:
        key: builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/manifest.json
        sha256: 7ac68493a27a686653cf2119642c0de7b489ecdebd3df1e8f0febb904ca3b3d6
      message: The script succeeded.
      pod: yanked-11d0d333d9-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:08Z'
      shard: 0
    promotion: yanked-11d0d333d9
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    run: yanked-11d0d333d9
    runNumber: 1
    stagingUrl: http://minio.invalid/nightly/staging/gfx94X-dcgpu/
    standing: Passed
    startedAt: '2026-12-31T06:25:08Z'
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
      key: builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/wheels/demo-4.0-py3-none-any.whl
      name: demo
      origin: Built
      sha256: 520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468
      size: 986
      version: '4.0'
    yank: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:31Z'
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
      uid: c591a2ca-44b2-474b-bea6-5bd727282c30
    uid: 48336328-0bbc-4a12-906b-e1ec57f2ca9f
  spec:
    build: awaiting
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:32Z'
      gpuTime:
        held: 1
      job: awaiting-smoke-1677bbfb7f-1
      logUrl: https://logs.example.com/awaiting-aa7d18f846/awaiting-smoke-1677bbfb7f-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:31Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:32Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:32Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: awaiting-aa7d18f846-cdce311a1a434f43.jsonl.gz
        result: Passed
        run: awaiting-aa7d18f846
        startedAt: '2026-12-31T06:25:30Z'
      record:
        key: builds/_history/prerelease/nightly/awaiting-smoke-a72399b3fb/awaiting-aa7d18f846-cdce311a1a434f43.jsonl.gz
        sha256: cdce311a1a434f43c4d460bbe105c616670fb0cf14af6995a28f63004be10141
      result: Passed
      series: smoke of awaiting
      url: https://logs.example.com/_history/prerelease/nightly/awaiting-smoke-a72399b3fb/
    logUrl: https://logs.example.com/awaiting-aa7d18f846/awaiting-smoke-1677bbfb7f-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:32Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/awaiting-aa7d18f846/awaiting-smoke-1677bbfb7f-1-0-abcde/log.txt
      manifest:
        key: builds/awaiting-aa7d18f846/awaiting-smoke-1677bbfb7f-1-0-abcde/manifest.json
        sha256: 4770d6b46671a23050055407728e0c182e6b814a4732a789579567f97ae06a83
      message: The script succeeded.
      pod: awaiting-smoke-1677bbfb7f-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:31Z'
      shard: 0
    round: 1
    subject:
      buildUid: c591a2ca-44b2-474b-bea6-5bd727282c30
      run: awaiting-aa7d18f846
      specDigest: 22c22195ad8ee1999ed971ae9f008a3b9dfad37e1e8c438a313326934c7e32aa
      wheelsDigest: 22b6504a4c4fbb16fe8788598953bda93685e62881b7f1ad6009b3da0aa528a4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:20Z'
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
      uid: 7a857672-21c3-454c-b246-9db19df0fd9b
    uid: 67aa4986-d166-4eaa-b14a-5a114e9928d6
  spec:
    build: blocked
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:21Z'
      gpuTime:
        held: 1
      job: blocked-smoke-76c276e6a0-1
      logUrl: s3://nightly/builds/blocked-56b26986b2/blocked-smoke-76c276e6a0-1-0-abcde/log.txt
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: ScriptFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:20Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:20Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:21Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-31T06:25:21Z'
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      observedGeneration: 1
      reason: ScriptFailed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: blocked-56b26986b2-6f75acdc4d78d571.jsonl.gz
        result: Failed
        run: blocked-56b26986b2
        startedAt: '2026-12-31T06:25:19Z'
      record:
        key: builds/_history/nightly/nightly/blocked-smoke-0b9d5a8e50/blocked-56b26986b2-6f75acdc4d78d571.jsonl.gz
        sha256: 6f75acdc4d78d571e1dca4190909078168e41e87e55e63eaf4878933d7694794
      result: Failed
      series: smoke of blocked
      url: s3://nightly/builds/_history/nightly/nightly/blocked-smoke-0b9d5a8e50/
    logTail: |-
      first line
      last line
    logUrl: s3://nightly/builds/blocked-56b26986b2/blocked-smoke-76c276e6a0-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-31T06:25:21Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/blocked-56b26986b2/blocked-smoke-76c276e6a0-1-0-abcde/log.txt
      manifest:
        key: builds/blocked-56b26986b2/blocked-smoke-76c276e6a0-1-0-abcde/manifest.json
        sha256: f71333f1153b4d90d6cd6f5b7ecf688199874206ecdf22b4cdb9d4934ae3fe73
      message: The script exited with status 1. Read status.logTail or status.logUrl, then fix the cause and edit the spec, or set the annotation wheel-operator.dev/retry to a new value.
      pod: blocked-smoke-76c276e6a0-1-0-abcde
      reason: ScriptFailed
      result: Failed
      scheduledAt: '2026-12-31T06:25:20Z'
      shard: 0
    round: 1
    subject:
      buildUid: 7a857672-21c3-454c-b246-9db19df0fd9b
      run: blocked-56b26986b2
      specDigest: 9351cc0056addead18a5481611f6c165f56c7dd5b1f3a1a9537041fa1149ab9b
      wheelsDigest: 8b4073fa15f7d58889c8fb129d30270574face3efa3d7f533915157bb69ab9f8
    waiverWarnings:
    - Waivers of cases count only if the script exits with 0, 1 or 3, and its report has cases that passed
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:40Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: candidate
    name: candidate-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: candidate
      uid: baf8edbe-43a3-4343-96a5-5cabfc3ad9a4
    uid: 40d7c96f-b1e1-4273-ab8a-7199abd78704
  spec:
    build: candidate
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:40Z'
      job: candidate-smoke-972588dbb6-1
      logUrl: s3://nightly/builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:40Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:40Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:40Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: candidate-639e7b629c-f50152b21d636234.jsonl.gz
        result: Passed
        run: candidate-639e7b629c
        startedAt: '2026-12-31T06:25:38Z'
      record:
        key: builds/_history/nightly/nightly/candidate-smoke-f2e3613e2a/candidate-639e7b629c-f50152b21d636234.jsonl.gz
        sha256: f50152b21d63623400137c9f4a0e3f72a3923359f351865074768821a3f29997
      result: Passed
      series: smoke of candidate
      url: s3://nightly/builds/_history/nightly/nightly/candidate-smoke-f2e3613e2a/
    logUrl: s3://nightly/builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:40Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/log.txt
      manifest:
        key: builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/manifest.json
        sha256: fb7cabe8271d094f4bb34b6a8935be34d611e42b6280041956d8fb7c49c69659
      message: The script succeeded.
      pod: candidate-smoke-972588dbb6-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:40Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    round: 1
    subject:
      buildUid: baf8edbe-43a3-4343-96a5-5cabfc3ad9a4
      run: candidate-639e7b629c
      specDigest: f92a8e8abb860ea8b3efb4359d58d32934f93c80d77607be2ec88fed8fc2f0b0
      wheelsDigest: d9e22c6368409a84ee8d2d04fa262b5af3a4d00db7012b82e1eae46b1aa74b95
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:18Z'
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
      uid: f049193f-5195-4602-9595-5d40287b714c
    uid: af380a1a-53cc-4582-ad34-fef836615d42
  spec:
    build: conflict
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:18Z'
      job: conflict-smoke-1fdf6e1374-1
      logUrl: s3://nightly/builds/conflict-60dce1bba9/conflict-smoke-1fdf6e1374-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:18Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:18Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:18Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: conflict-60dce1bba9-a66d785d596f18f0.jsonl.gz
        result: Passed
        run: conflict-60dce1bba9
        startedAt: '2026-12-31T06:25:17Z'
      record:
        key: builds/_history/nightly/nightly/conflict-smoke-a1586e0a16/conflict-60dce1bba9-a66d785d596f18f0.jsonl.gz
        sha256: a66d785d596f18f013fbfec313ad72e5adbf55743c82fb8c74517ea26ae408a9
      result: Passed
      series: smoke of conflict
      url: s3://nightly/builds/_history/nightly/nightly/conflict-smoke-a1586e0a16/
    logUrl: s3://nightly/builds/conflict-60dce1bba9/conflict-smoke-1fdf6e1374-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:18Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/conflict-60dce1bba9/conflict-smoke-1fdf6e1374-1-0-abcde/log.txt
      manifest:
        key: builds/conflict-60dce1bba9/conflict-smoke-1fdf6e1374-1-0-abcde/manifest.json
        sha256: 3ae5443bac0a8e55e02dd87d454f4dca9708cc68e19e77f00a5bc42fb30ea0ec
      message: The script succeeded.
      pod: conflict-smoke-1fdf6e1374-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:18Z'
      shard: 0
    round: 1
    subject:
      buildUid: f049193f-5195-4602-9595-5d40287b714c
      run: conflict-60dce1bba9
      specDigest: 1a27e9ab2e5a3941a66f098cf3adec4efd0920b0d83d5fcfccc3b88e0829fb66
      wheelsDigest: 64a9295189ba19c7d5ddf264a3a385ebae776a31c0fd39fb29935b5c34ba2564
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:03Z'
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
      uid: 4113f417-b160-4783-be71-7af6a66397c1
    uid: 8f60c487-4e75-486e-9eb0-285d36793bec
  spec:
    build: expired
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:03Z'
      job: expired-smoke-874e5c49ac-1
      logUrl: s3://nightly/builds/expired-25ac12abae/expired-smoke-874e5c49ac-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:03Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:03Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:03Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: expired-25ac12abae-18874c9d0bf0a51f.jsonl.gz
        result: Passed
        run: expired-25ac12abae
        startedAt: '2026-12-31T06:25:02Z'
      record:
        key: builds/_history/nightly/nightly/expired-smoke-2b641f19ad/expired-25ac12abae-18874c9d0bf0a51f.jsonl.gz
        sha256: 18874c9d0bf0a51ff7600e52f6845061a8a880805eb8e9ff12d06305e3cbcdb5
      result: Passed
      series: smoke of expired
      url: s3://nightly/builds/_history/nightly/nightly/expired-smoke-2b641f19ad/
    logUrl: s3://nightly/builds/expired-25ac12abae/expired-smoke-874e5c49ac-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:03Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/expired-25ac12abae/expired-smoke-874e5c49ac-1-0-abcde/log.txt
      manifest:
        key: builds/expired-25ac12abae/expired-smoke-874e5c49ac-1-0-abcde/manifest.json
        sha256: 165383ba29e6792ce152f774c11bc11366819c53c7000b9952154c194820348c
      message: The script succeeded.
      pod: expired-smoke-874e5c49ac-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:03Z'
      shard: 0
    round: 1
    subject:
      buildUid: 4113f417-b160-4783-be71-7af6a66397c1
      run: expired-25ac12abae
      specDigest: d571848bc5eb4cbdda8ef778520d6c989e40b9d8a770addb1a56d7e0701b43cb
      wheelsDigest: 3f9a6eca8f6ef4612e4968c72779fcaf337de98c6554a9b6432a57b5a36bf1d2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:26Z'
    generation: 1
    name: extra
    namespace: nightly
    uid: 7775a580-402c-4044-9a8e-6f3bf862faf2
  spec:
    build: matrix
    caches:
    - claimName: bazel
      mountPath: /cache
      rocmLimit: 60Gi
    cancel: false
    control: true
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
    shardBy: duration
    shards: 1
    shmSize: 1Gi
    sources:
    - git:
        fullHistory: false
        lfs: false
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
    - finishedAt: '2026-12-31T06:25:28Z'
      job: extra-f9864deb4c-1
      logUrl: s3://nightly/builds/matrix-62780444db/extra-f9864deb4c-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:27Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:28Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:28Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 2
      node: node-a
    history:
      recent:
      - file: matrix-62780444db-a8f07eded32f4463.jsonl.gz
        result: Passed
        run: matrix-62780444db
        startedAt: '2026-12-31T06:25:26Z'
      record:
        key: builds/_history/nightly/nightly/matrix-extra-c40213cebe/matrix-62780444db-a8f07eded32f4463.jsonl.gz
        sha256: a8f07eded32f4463af1b1c50ff5d76dc9efda1ea944e4c043d59ff82395d1b5d
      result: Passed
      series: extra of matrix
      url: s3://nightly/builds/_history/nightly/nightly/matrix-extra-c40213cebe/
    logUrl: s3://nightly/builds/matrix-62780444db/extra-f9864deb4c-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:28Z'
      hardware:
        gpuTarget: gfx942
        gpus: 2
        node: node-a
      logUrl: s3://nightly/builds/matrix-62780444db/extra-f9864deb4c-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-62780444db/extra-f9864deb4c-1-0-abcde/manifest.json
        sha256: 281c927f66685783cd8a86406ab08d869c188222bfe1e3922f7a7e0019e060ae
      message: The script succeeded.
      pod: extra-f9864deb4c-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:28Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    prefetch:
      attempts:
      - finishedAt: '2026-12-31T06:25:27Z'
        job: extra-f9864deb4c-prefetch-6708bc5e75-1
        logUrl: s3://nightly/builds/matrix-62780444db/extra-f9864deb4c-prefetch-6708bc5e75-1-0-abcde/log.txt
        message: The script succeeded.
        number: 1
        reason: Passed
        result: Passed
        shards:
        - 0
        startedAt: '2026-12-31T06:25:26Z'
      logUrl: s3://nightly/builds/matrix-62780444db/extra-f9864deb4c-prefetch-6708bc5e75-1-0-abcde/log.txt
      pods:
      - attempt: 1
        exitCode: 0
        finishedAt: '2026-12-31T06:25:27Z'
        hardware:
          node: node-a
        logUrl: s3://nightly/builds/matrix-62780444db/extra-f9864deb4c-prefetch-6708bc5e75-1-0-abcde/log.txt
        manifest:
          key: builds/matrix-62780444db/extra-f9864deb4c-prefetch-6708bc5e75-1-0-abcde/manifest.json
          sha256: 62d648d9dd9cf34484fcf6e01764e51044d1a233aae7e69678e75bf47b9c3553
        message: The script succeeded.
        pod: extra-f9864deb4c-prefetch-6708bc5e75-1-0-abcde
        reason: Passed
        result: Passed
        scheduledAt: '2026-12-31T06:25:27Z'
        shard: 0
    round: 1
    subject:
      buildUid: 739dfd6f-d2f0-4164-b0c2-1ecda6398069
      run: matrix-62780444db
      specDigest: 30c9dd6e601e1dbf388ccf0c8ba51a5526f83f7c3acd9530cec53473d92f8055
      wheelsDigest: 684af607195847be8b055a619404ba7d4b7c4c86ad6750b9db2e2e0b26d39a8c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:47Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: final
    name: final-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: final
      uid: 6f074356-0e67-40e6-82a2-81c1e17e47f5
    uid: d084d980-e32b-4887-98e8-99e4ecef81f9
  spec:
    build: final
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:48Z'
      job: final-smoke-db0138b127-1
      logUrl: s3://nightly/builds/final-3431dcd343/final-smoke-db0138b127-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:47Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:48Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:48Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: final-3431dcd343-0e2a704de5b4e4ea.jsonl.gz
        result: Passed
        run: final-3431dcd343
        startedAt: '2026-12-31T06:25:45Z'
      record:
        key: builds/_history/final/nightly/final-smoke-e40d922ff1/final-3431dcd343-0e2a704de5b4e4ea.jsonl.gz
        sha256: 0e2a704de5b4e4ea48c6e16bb8eb3514f5787072e21e262322c17f840892d27c
      result: Passed
      series: smoke of final
      url: s3://nightly/builds/_history/final/nightly/final-smoke-e40d922ff1/
    logUrl: s3://nightly/builds/final-3431dcd343/final-smoke-db0138b127-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:48Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/final-3431dcd343/final-smoke-db0138b127-1-0-abcde/log.txt
      manifest:
        key: builds/final-3431dcd343/final-smoke-db0138b127-1-0-abcde/manifest.json
        sha256: 711e93d770bef2a9199158b4e0cd5de4584cb89bfc1fd49a7f07b4465e9ee4a9
      message: The script succeeded.
      pod: final-smoke-db0138b127-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:48Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    round: 1
    subject:
      buildUid: 6f074356-0e67-40e6-82a2-81c1e17e47f5
      run: final-3431dcd343
      specDigest: 618facef987ca503eb7dd1b6590d1807305f6791286cb4ab8e4190d509f53365
      wheelsDigest: 0c3a46465f94113153503c7aa93aaf39369907426c5e354002d76d6c2a5f20ba
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:35Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: green
    name: green-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: green
      uid: 1e5d4413-1b47-4606-85f2-1d8c4762d9a0
    uid: 62795dd0-909b-4f2d-9858-b81e0e32c2cb
  spec:
    build: green
    cancel: false
    control: true
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:36Z'
      job: green-smoke-ebce42c8bb-1
      logUrl: s3://nightly/builds/green-71ac67dd03/green-smoke-ebce42c8bb-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:35Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
      ran: 2
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:36Z'
      message: 2 passed, 0 skipped.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:36Z'
      message: 2 passed, 0 skipped.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: green-71ac67dd03-2fa9bbf81691dbc3.jsonl.gz
        result: Passed
        run: green-71ac67dd03
        startedAt: '2026-12-31T06:25:35Z'
      record:
        key: builds/_history/nightly/nightly/main-smoke-a298032157/green-71ac67dd03-2fa9bbf81691dbc3.jsonl.gz
        sha256: 2fa9bbf81691dbc32461cc6018c5753de07cf0a338742da830643d3fc65d1f9d
      result: Passed
      series: smoke of main
      url: s3://nightly/builds/_history/nightly/nightly/main-smoke-a298032157/
    logUrl: s3://nightly/builds/green-71ac67dd03/green-smoke-ebce42c8bb-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:36Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/green-71ac67dd03/green-smoke-ebce42c8bb-1-0-abcde/log.txt
      manifest:
        key: builds/green-71ac67dd03/green-smoke-ebce42c8bb-1-0-abcde/manifest.json
        sha256: 6b1b8bbd6fde7df5aa36bb6b49695ba629831f7806754b4286bfc465b67cc153
      message: The script succeeded.
      pod: green-smoke-ebce42c8bb-1-0-abcde
      reason: Passed
      reportsUrl: s3://nightly/builds/green-71ac67dd03/green-smoke-ebce42c8bb-1-0-abcde/reports/
      result: Passed
      results:
        failed: 0
        passed: 2
        skipped: 0
      scheduledAt: '2026-12-31T06:25:36Z'
      shard: 0
    results:
      failed: 0
      passed: 2
      skipped: 0
    round: 1
    subject:
      buildUid: 1e5d4413-1b47-4606-85f2-1d8c4762d9a0
      run: green-71ac67dd03
      specDigest: 1011b00d81ff687511674cc8ac5624f931d60ee81808c22df545777f8005f042
      wheelsDigest: f358990489c318250f15a9288d4df1b47fa92e62d725626d89e2e6e470bcc7e4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:24:59Z'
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
      uid: 7e5dc6d5-5ab4-4176-9164-fd6e42c8b09d
    uid: 2b78e210-ef01-456f-bac7-108412bc427f
  spec:
    build: held
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:00Z'
      gpuTime:
        held: 1
      job: held-smoke-fc4392895e-1
      logUrl: s3://nightly/builds/held-d6ff132f8c/held-smoke-fc4392895e-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:24:59Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:00Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:00Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: held-d6ff132f8c-fb9779e1f01d2eb4.jsonl.gz
        result: Passed
        run: held-d6ff132f8c
        startedAt: '2026-12-31T06:24:58Z'
      record:
        key: builds/_history/nightly/nightly/held-smoke-d5cc62d1e1/held-d6ff132f8c-fb9779e1f01d2eb4.jsonl.gz
        sha256: fb9779e1f01d2eb47af3d8d35472a54d3801e63f0cfb0175650ec2783dcb1d89
      result: Passed
      series: smoke of held
      url: s3://nightly/builds/_history/nightly/nightly/held-smoke-d5cc62d1e1/
    logUrl: s3://nightly/builds/held-d6ff132f8c/held-smoke-fc4392895e-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:00Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/held-d6ff132f8c/held-smoke-fc4392895e-1-0-abcde/log.txt
      manifest:
        key: builds/held-d6ff132f8c/held-smoke-fc4392895e-1-0-abcde/manifest.json
        sha256: f6247c4c4208fc1f71074b17fe6f021459adae178aa97127be809476cf228637
      message: The script succeeded.
      pod: held-smoke-fc4392895e-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:24:59Z'
      shard: 0
    round: 1
    subject:
      buildUid: 7e5dc6d5-5ab4-4176-9164-fd6e42c8b09d
      run: held-d6ff132f8c
      specDigest: 10b2cbd0b899b60dbc3996e5315f9f348436361725cec7ee0be939b9bd286a0e
      wheelsDigest: fd2ccb89f4b770cd08c34611af524a887298fb07dfe7e2ab03dcf47a93139bd4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:45Z'
    generation: 1
    name: later
    namespace: nightly
    uid: 971b0a0d-0c09-4d9c-86f3-5bdd4cd361a7
  spec:
    cancel: false
    control: false
    gpus: 1
    image: tester
    promotion: moved
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:45Z'
      job: later-cefc1134ab-1
      logUrl: s3://nightly/builds/candidate-639e7b629c/later-cefc1134ab-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:45Z'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:45Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:45Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    logUrl: s3://nightly/builds/candidate-639e7b629c/later-cefc1134ab-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:45Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/candidate-639e7b629c/later-cefc1134ab-1-0-abcde/log.txt
      manifest:
        key: builds/candidate-639e7b629c/later-cefc1134ab-1-0-abcde/manifest.json
        sha256: f0f6960771a6529749166bf450c1c54595bd3d4b570ab4e33bee1eda2a8da344
      message: The script succeeded.
      pod: later-cefc1134ab-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:45Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    round: 1
    subject:
      buildUid: d6279bf0-23f9-42c4-81a2-9cca66c965b0
      run: candidate-639e7b629c
      specDigest: 5792a6349394f4585e6a5da34e386f4a034ce14958677dad14a70e6b49ab4afd
      wheelsDigest: d9e22c6368409a84ee8d2d04fa262b5af3a4d00db7012b82e1eae46b1aa74b95
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:06Z'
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
      uid: 97bd6a8d-0c23-4c3f-b51d-ae17d5b7479c
    uid: 66b9f886-58cf-49c2-b882-5cf140c2e07f
  spec:
    build: latest
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:06Z'
      job: latest-smoke-0b4b99dd2a-1
      logUrl: s3://nightly/builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/log.txt
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: CasesFailed
      result: Failed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:06Z'
    comparison:
      errors:
      - cases:
        - name: fft::odd
          since: latest-736ff3a75b
          sinceTime: '2026-12-31T06:25:05Z'
        count: 1
        error: ''
      message: 'No baseline: no earlier run of the series has passed.'
      ran: 2
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:06Z'
      message: '1 of 2 cases failed: 1 waived; none blocks.'
      observedGeneration: 1
      reason: CasesFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:06Z'
      message: '1 of 2 cases failed: 1 waived; none blocks.'
      observedGeneration: 1
      reason: CasesFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-31T06:25:06Z'
      message: '1 of 2 cases failed: 1 waived; none blocks.'
      observedGeneration: 1
      reason: CasesFailed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - failed: 1
        file: latest-736ff3a75b-b8812816eb9aa7fa.jsonl.gz
        result: Waived
        run: latest-736ff3a75b
        startedAt: '2026-12-31T06:25:05Z'
      record:
        key: builds/_history/nightly/nightly/latest-smoke-4cd5d0238d/latest-736ff3a75b-b8812816eb9aa7fa.jsonl.gz
        sha256: b8812816eb9aa7fa34fa7709cb2ecc610527d65938e4bef385b45ef404251ca4
      result: Waived
      series: smoke of latest
      url: s3://nightly/builds/_history/nightly/nightly/latest-smoke-4cd5d0238d/
    logTail: |-
      first line
      last line
    logUrl: s3://nightly/builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-31T06:25:06Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/log.txt
      manifest:
        key: builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/manifest.json
        sha256: 74711d1e31e8902a3442944d1129935e99c9e367fa9f0c09f9d922f84ccc526a
      message: 1 of 2 cases failed, first fft::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      pod: latest-smoke-0b4b99dd2a-1-0-abcde
      reason: CasesFailed
      reportsUrl: s3://nightly/builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/reports/
      result: Failed
      results:
        failed: 1
        failures:
        - fft::odd
        passed: 1
        skipped: 0
      scheduledAt: '2026-12-31T06:25:06Z'
      shard: 0
    results:
      failed: 1
      failures:
      - fft::odd
      passed: 1
      skipped: 0
      waived: 1
    round: 1
    subject:
      buildUid: 97bd6a8d-0c23-4c3f-b51d-ae17d5b7479c
      run: latest-736ff3a75b
      specDigest: d602069f4b417f720d651263af9750533316108ac5af769a3692923fb12a5257
      wheelsDigest: 9cbf472ea7f6a2644bbc9edbf9dd72309aeebe57b22124cd535bcdd36466503c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:26Z'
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
      uid: 739dfd6f-d2f0-4164-b0c2-1ecda6398069
    uid: 7b2a8dd7-8c2e-4b65-8c33-1d1997a89f64
  spec:
    build: matrix
    caches:
    - claimName: bazel
      mountPath: /cache
      rocmLimit: 60Gi
    cancel: false
    control: true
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
    shardBy: Duration
    shards: 1
    shmSize: 1Gi
    sources:
    - git:
        fullHistory: false
        lfs: false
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
    - finishedAt: '2026-12-31T06:25:27Z'
      job: matrix-cell-1gpu-gfx942-f9fe5f-516fb64727-1
      logUrl: s3://nightly/builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f-516fb64727-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:27Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:27Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:27Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: matrix-62780444db-34c43ce58db37b7f.jsonl.gz
        result: Passed
        run: matrix-62780444db
        startedAt: '2026-12-31T06:25:26Z'
      record:
        key: builds/_history/nightly/nightly/matrix-cell-1gpu-gfx942-f9fe5f-b2e352642e/matrix-62780444db-34c43ce58db37b7f.jsonl.gz
        sha256: 34c43ce58db37b7fb42048620bcfd89633a92156da5eade99a454412de329057
      result: Passed
      series: cell-1gpu-gfx942-f9fe5f of matrix
      url: s3://nightly/builds/_history/nightly/nightly/matrix-cell-1gpu-gfx942-f9fe5f-b2e352642e/
    logUrl: s3://nightly/builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f-516fb64727-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:27Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f-516fb64727-1-0-abcde/log.txt
      manifest:
        key: builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f-516fb64727-1-0-abcde/manifest.json
        sha256: 7a845b3804a9f60a1007e77ea50736c1438eb76678ffea63e86e6cb81722bfed
      message: The script succeeded.
      pod: matrix-cell-1gpu-gfx942-f9fe5f-516fb64727-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:27Z'
      shard: 0
      sources:
      - commit: cccccccccccccccccccccccccccccccccccccccc
        path: .
    prefetch:
      attempts:
      - finishedAt: '2026-12-31T06:25:26Z'
        job: matrix-cell-1gpu-gfx942-f9fe5f--prefetch-9270fc9c62-1
        logUrl: s3://nightly/builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f--prefetch-9270fc9c62-1-0-abcde/log.txt
        message: The script succeeded.
        number: 1
        reason: Passed
        result: Passed
        shards:
        - 0
        startedAt: '2026-12-31T06:25:26Z'
      logUrl: s3://nightly/builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f--prefetch-9270fc9c62-1-0-abcde/log.txt
      pods:
      - attempt: 1
        exitCode: 0
        finishedAt: '2026-12-31T06:25:26Z'
        hardware:
          node: node-a
        logUrl: s3://nightly/builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f--prefetch-9270fc9c62-1-0-abcde/log.txt
        manifest:
          key: builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f--prefetch-9270fc9c62-1-0-abcde/manifest.json
          sha256: ceaaeaae728b4647c361bc2db8d199a76d160c9b7f92fa87002749810ce372eb
        message: The script succeeded.
        pod: matrix-cell-1gpu-gfx942-f9fe5f--prefetch-9270fc9c62-1-0-abcde
        reason: Passed
        result: Passed
        scheduledAt: '2026-12-31T06:25:26Z'
        shard: 0
    round: 1
    subject:
      buildUid: 739dfd6f-d2f0-4164-b0c2-1ecda6398069
      run: matrix-62780444db
      specDigest: 82fd60050f1efbba13b4cb4a55a3f072bda795f9ac291a214da37b28f6f2b2c0
      wheelsDigest: 684af607195847be8b055a619404ba7d4b7c4c86ad6750b9db2e2e0b26d39a8c
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:11Z'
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
      uid: a7c121c4-bc2c-4921-b7b0-321c649e9e0e
    uid: 1fabd826-a4c4-46fe-b1ba-726afc960ab0
  spec:
    build: other
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:12Z'
      gpuTime:
        held: 1
      job: other-smoke-db0ba8fed7-1
      logUrl: s3://nightly/builds/other-29a2d49562/other-smoke-db0ba8fed7-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:11Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:12Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:12Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: other-29a2d49562-df27d35d111052b2.jsonl.gz
        result: Passed
        run: other-29a2d49562
        startedAt: '2026-12-31T06:25:10Z'
      record:
        key: builds/_history/nightly/nightly/other-smoke-6277bdbc22/other-29a2d49562-df27d35d111052b2.jsonl.gz
        sha256: df27d35d111052b2efaaf4b991e7451c637051d37c68009a00165f9fc1a6e526
      result: Passed
      series: smoke of other
      url: s3://nightly/builds/_history/nightly/nightly/other-smoke-6277bdbc22/
    logUrl: s3://nightly/builds/other-29a2d49562/other-smoke-db0ba8fed7-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:12Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/other-29a2d49562/other-smoke-db0ba8fed7-1-0-abcde/log.txt
      manifest:
        key: builds/other-29a2d49562/other-smoke-db0ba8fed7-1-0-abcde/manifest.json
        sha256: b99a059db25fe392b9fea4d24bb4bf7cd7d041baf60ad39d721a71bb21461402
      message: The script succeeded.
      pod: other-smoke-db0ba8fed7-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:11Z'
      shard: 0
    round: 1
    subject:
      buildUid: a7c121c4-bc2c-4921-b7b0-321c649e9e0e
      run: other-29a2d49562
      specDigest: 6d9fe032d7c3c206809b92251574d714d64d9fda0e25e7f472eeb1f770aa0edc
      wheelsDigest: fc77aa5644729670831ad75d53aa0ce4440842d0591edbaafe43e1bfcc707ad2
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:33Z'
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
      uid: 66803b1e-59f8-40f0-8076-5f13946381c2
    uid: b2ab5e27-d440-4c6b-8466-79cabb3f13c5
  spec:
    build: publishing
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:33Z'
      job: publishing-smoke-418b258bee-1
      logUrl: https://logs.example.com/publishing-58d295edd5/publishing-smoke-418b258bee-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:33Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:33Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:33Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: publishing-58d295edd5-612dd8ea56888a61.jsonl.gz
        result: Passed
        run: publishing-58d295edd5
        startedAt: '2026-12-31T06:25:32Z'
      record:
        key: builds/_history/prerelease/nightly/publishing-smoke-115b15b1d0/publishing-58d295edd5-612dd8ea56888a61.jsonl.gz
        sha256: 612dd8ea56888a6189ea5adb846ff8e805d59ad47b3fa92fb0b608da12f5a8d3
      result: Passed
      series: smoke of publishing
      url: https://logs.example.com/_history/prerelease/nightly/publishing-smoke-115b15b1d0/
    logUrl: https://logs.example.com/publishing-58d295edd5/publishing-smoke-418b258bee-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:33Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/publishing-58d295edd5/publishing-smoke-418b258bee-1-0-abcde/log.txt
      manifest:
        key: builds/publishing-58d295edd5/publishing-smoke-418b258bee-1-0-abcde/manifest.json
        sha256: 006470a7fbc87d1f93204de7961e49754c664c9ab96186a3232f6d84081dd8a8
      message: The script succeeded.
      pod: publishing-smoke-418b258bee-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:33Z'
      shard: 0
    round: 1
    subject:
      buildUid: 66803b1e-59f8-40f0-8076-5f13946381c2
      run: publishing-58d295edd5
      specDigest: 1ee6bf7b47d133eed8381d92902c5bf8646467dbf1be4736286314cf423c3490
      wheelsDigest: db5ec7fb782906a275e20f70f3d0b3c13b841849862bb8fcb6f1e6834075c778
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:36Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: red
    name: red-smoke
    namespace: nightly
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      controller: true
      kind: WheelBuild
      name: red
      uid: 0b6b87b2-f505-4777-977b-cf4fecd3f4f1
    uid: a4282b15-21d1-439d-9f7a-9991914d2ff1
  spec:
    build: red
    cancel: false
    control: true
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Duration
    shards: 2
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:37Z'
      job: red-smoke-6d8229c9c1-1
      logUrl: s3://nightly/builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-0-abcde/log.txt
      message: 1 of 2 cases failed, first fir::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      number: 1
      reason: CasesFailed
      result: Failed
      shards:
      - 0
      - 1
      startedAt: '2026-12-31T06:25:37Z'
    comparison:
      baseline: green-71ac67dd03
      baselineRan: 2
      baselineRecord:
        key: builds/_history/nightly/nightly/main-smoke-a298032157/green-71ac67dd03-2fa9bbf81691dbc3.jsonl.gz
        sha256: 2fa9bbf81691dbc32461cc6018c5753de07cf0a338742da830643d3fc65d1f9d
      errors:
      - cases:
        - name: fir::odd
          since: red-19c545bf8c
          sinceTime: '2026-12-31T06:25:36Z'
        count: 1
        error: ''
        new: 1
      message: 'Since green-71ac67dd03: 1 new failure; 0 changes.'
      newFailures: 1
      ran: 4
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:36Z'
      message: 'Shard 0: 1 of 2 cases failed, first fir::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.'
      observedGeneration: 1
      reason: CasesFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:37Z'
      message: 'Shard 0: 1 of 2 cases failed, first fir::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.'
      observedGeneration: 1
      reason: CasesFailed
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-31T06:25:37Z'
      message: 'Shard 0: 1 of 2 cases failed, first fir::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.'
      observedGeneration: 1
      reason: CasesFailed
      status: 'True'
      type: Finished
    control:
      attempt: 1
      cases:
      - name: fir::odd
        verdict: Regression
      comparableCases: 1
      failedCases: 1
      message: 'The new wheels break fir::odd: on node node-a it failed 3 times with them, and in between passed 2 times with the baseline''s.'
      pods:
      - attempts:
        - finishedAt: '2026-12-31T06:25:38Z'
          job: red-smoke-control-3e55ed3078-1
          message: The script succeeded.
          number: 1
          reason: Passed
          result: Passed
          shards:
          - 0
          startedAt: '2026-12-31T06:25:38Z'
        pods:
        - attempt: 1
          exitCode: 0
          finishedAt: '2026-12-31T06:25:38Z'
          hardware:
            gpuTarget: gfx942
            gpus: 1
            node: node-a
          message: The script succeeded.
          pod: red-smoke-control-3e55ed3078-1-0-abcde
          reason: Passed
          result: Passed
          scheduledAt: '2026-12-31T06:25:38Z'
          shard: 0
        trials:
        - results: F
          side: New
        - results: P
          side: Baseline
        - results: F
          side: New
        - results: P
          side: Baseline
        - results: F
          side: New
      verdict: Regression
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: green-71ac67dd03-2fa9bbf81691dbc3.jsonl.gz
        result: Passed
        run: green-71ac67dd03
        startedAt: '2026-12-31T06:25:35Z'
      - failed: 2
        file: red-19c545bf8c-8c1f81e848563135.jsonl.gz
        result: Failed
        run: red-19c545bf8c
        startedAt: '2026-12-31T06:25:36Z'
      record:
        key: builds/_history/nightly/nightly/main-smoke-a298032157/red-19c545bf8c-8c1f81e848563135.jsonl.gz
        sha256: 8c1f81e848563135f78380679903ae1d0d3d98a75338bddc8324b3f8929bbf59
      result: Failed
      series: smoke of main
      url: s3://nightly/builds/_history/nightly/nightly/main-smoke-a298032157/
    logTail: |-
      first line
      last line
    logUrl: s3://nightly/builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Failed
    pods:
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-31T06:25:37Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-0-abcde/log.txt
      manifest:
        key: builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-0-abcde/manifest.json
        sha256: 8857d2b5bcc622fe22f73ffcf4ab0b7e91b4b61fedd8ccbd30b1d4eefb0b00a5
      message: 1 of 2 cases failed, first fir::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      pod: red-smoke-6d8229c9c1-1-0-abcde
      reason: CasesFailed
      reportsUrl: s3://nightly/builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-0-abcde/reports/
      result: Failed
      results:
        failed: 1
        failures:
        - fir::odd
        passed: 1
        skipped: 0
      scheduledAt: '2026-12-31T06:25:37Z'
      shard: 0
    - attempt: 1
      exitCode: 1
      finishedAt: '2026-12-31T06:25:37Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logTail: |-
        first line
        last line
      logUrl: s3://nightly/builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-1-abcde/log.txt
      manifest:
        key: builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-1-abcde/manifest.json
        sha256: c1761203a51482bbef13d3492f25a1971c847b0300afdfd0ead72d5a27b0791d
      message: 1 of 2 cases failed, first fir::odd; the script exited with status 1. Fix the cases in status.results.failures, or set the annotation wheel-operator.dev/retry to a new value.
      pod: red-smoke-6d8229c9c1-1-1-abcde
      reason: CasesFailed
      reportsUrl: s3://nightly/builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-1-abcde/reports/
      result: Failed
      results:
        failed: 1
        failures:
        - fir::odd
        passed: 1
        skipped: 0
      scheduledAt: '2026-12-31T06:25:37Z'
      shard: 1
    results:
      failed: 2
      failures:
      - fir::odd
      - fir::odd
      passed: 2
      skipped: 0
    round: 1
    shardPlan:
      durationsFrom: green-71ac67dd03
      file:
        key: builds/red-19c545bf8c/shards-ed3e570b0448df24.json
        sha256: ed3e570b0448df2406d743fd08519827404a772a44f80d615c50c0a1d10ac86f
    subject:
      buildUid: 0b6b87b2-f505-4777-977b-cf4fecd3f4f1
      run: red-19c545bf8c
      specDigest: 70d4c02dba7811d8ef1600b6a8e54af7497ecc6b96b36b14c647ee521e7a7495
      wheelsDigest: af8f16c03ddabee59c808e0a3e736dcd74cf2d37a3ac136632addd2bdaec9308
    waiverWarnings:
    - Waivers of cases count only if every case has run. Shard 0 ran no pytest that wrote a JUnit report, so its cases were not dealt
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:29Z'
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
      uid: 23d2ff71-8ba0-427f-8970-701030ce00e9
    uid: 48e3b96e-ba1a-4afc-a5da-bf930e4b3908
  spec:
    build: signed
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:30Z'
      job: signed-smoke-7c45f2938a-1
      logUrl: https://logs.example.com/signed-26fd136d32/signed-smoke-7c45f2938a-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:30Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:30Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:30Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: signed-26fd136d32-41671ccb884f2f06.jsonl.gz
        result: Passed
        run: signed-26fd136d32
        startedAt: '2026-12-31T06:25:28Z'
      record:
        key: builds/_history/prerelease/nightly/signed-smoke-d28b0dff14/signed-26fd136d32-41671ccb884f2f06.jsonl.gz
        sha256: 41671ccb884f2f06a9eae762ba5ea3311d11ca8471257bb539d446eab7995a13
      result: Passed
      series: smoke of signed
      url: https://logs.example.com/_history/prerelease/nightly/signed-smoke-d28b0dff14/
    logUrl: https://logs.example.com/signed-26fd136d32/signed-smoke-7c45f2938a-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:30Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: https://logs.example.com/signed-26fd136d32/signed-smoke-7c45f2938a-1-0-abcde/log.txt
      manifest:
        key: builds/signed-26fd136d32/signed-smoke-7c45f2938a-1-0-abcde/manifest.json
        sha256: f8b937464dc5d6ea381b0e8ef04caf71357c726d93c4b67e557b92f03ffcd56c
      message: The script succeeded.
      pod: signed-smoke-7c45f2938a-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:30Z'
      shard: 0
    round: 1
    subject:
      buildUid: 23d2ff71-8ba0-427f-8970-701030ce00e9
      run: signed-26fd136d32
      specDigest: 5fb1d28ea9ee7d32899301083aecaa439b2bd2c7c610c57a65793ef4826f137b
      wheelsDigest: bb726a1ef4f2b20d341de1718854fadd46f71b91e17dde7fd68ad1eacafbf498
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:53Z'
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
      uid: d807247c-f8e1-46d2-bb4b-b16ea0ce9ac3
    uid: a384cc64-0a77-4292-9c5f-d1bc9ccf7a59
  spec:
    build: testing
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 2
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - job: testing-smoke-9d48f082a3-1
      number: 1
      shards:
      - 0
      - 1
      startedAt: '2026-12-31T06:25:53Z'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:53Z'
      message: Pod testing-smoke-9d48f082a3-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:53Z'
      message: Pod testing-smoke-9d48f082a3-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-31T06:25:53Z'
      message: Pod testing-smoke-9d48f082a3-1-0-abcde runs on node node-a.
      observedGeneration: 1
      reason: Running
      status: 'False'
      type: Finished
    deadline: '2026-12-31T09:26:53Z'
    observedGeneration: 1
    phase: Running
    round: 1
    subject:
      buildUid: d807247c-f8e1-46d2-bb4b-b16ea0ce9ac3
      run: testing-7e790e58d2
      specDigest: 3ccb5f7d9983151873d41e01c6a5d2c45cf6b681ba320280e101d781772670fa
      wheelsDigest: f0e4bb86d926d34db79111719e083a46aa6c16abb7afdd79cfdd0cd4fb789032
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:22Z'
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
      uid: cf811ee3-131c-4337-965d-fa876ceb8990
    uid: e06d9a7a-d0ba-4303-a17e-d21bf1cc9c10
  spec:
    build: untested
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:22Z'
      message: WheelIndex nightly has no hardware for gfx1100, gfx1101, gfx1102, gfx1103.
      observedGeneration: 1
      reason: NoHardware
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:22Z'
      message: WheelIndex nightly has no hardware for gfx1100, gfx1101, gfx1102, gfx1103.
      observedGeneration: 1
      reason: NoHardware
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Skipped
    round: 1
    subject:
      buildUid: cf811ee3-131c-4337-965d-fa876ceb8990
      run: untested-d66176ef54
      specDigest: 76ad434b92ec3a3c529c36f49cc292e13c56fc449f5b199bd5c6984cc9a47b8e
      wheelsDigest: 3f06d954188d1aa94d88d424ebbf82d18636dfcb82f11697eddb0e504af360c4
- apiVersion: wheel-operator.dev/v1beta1
  kind: WheelTest
  metadata:
    creationTimestamp: '2026-12-31T06:25:09Z'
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
      uid: 6ed7fbc4-5ad0-4422-bd42-8391d0d9cc09
    uid: 524918d1-ff03-481e-80a5-58b58d27cbe9
  spec:
    build: yanked
    cancel: false
    control: false
    gpus: 1
    image: tester
    queueTimeout: 6h
    resources: {}
    retries: 2
    script: 'true'
    shardBy: Script
    shards: 1
    startTimeout: 30m
    timeout: 3h
  status:
    attempts:
    - finishedAt: '2026-12-31T06:25:09Z'
      job: yanked-smoke-01b5223000-1
      logUrl: s3://nightly/builds/yanked-11d0d333d9/yanked-smoke-01b5223000-1-0-abcde/log.txt
      message: The script succeeded.
      number: 1
      reason: Passed
      result: Passed
      shards:
      - 0
      startedAt: '2026-12-31T06:25:09Z'
    comparison:
      message: 'No baseline: no earlier run of the series has passed.'
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:09Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:09Z'
      message: The script succeeded.
      observedGeneration: 1
      reason: Passed
      status: 'True'
      type: Finished
    hardware:
      gpuTarget: gfx942
      gpus: 1
      node: node-a
    history:
      recent:
      - file: yanked-11d0d333d9-d335847a3774e1b7.jsonl.gz
        result: Passed
        run: yanked-11d0d333d9
        startedAt: '2026-12-31T06:25:08Z'
      record:
        key: builds/_history/nightly/nightly/yanked-smoke-8beb06bd65/yanked-11d0d333d9-d335847a3774e1b7.jsonl.gz
        sha256: d335847a3774e1b7351207605f3487e679cf4225d2426908b915ee96a5da1377
      result: Passed
      series: smoke of yanked
      url: s3://nightly/builds/_history/nightly/nightly/yanked-smoke-8beb06bd65/
    logUrl: s3://nightly/builds/yanked-11d0d333d9/yanked-smoke-01b5223000-1-0-abcde/log.txt
    observedGeneration: 1
    phase: Passed
    pods:
    - attempt: 1
      exitCode: 0
      finishedAt: '2026-12-31T06:25:09Z'
      hardware:
        gpuTarget: gfx942
        gpus: 1
        node: node-a
      logUrl: s3://nightly/builds/yanked-11d0d333d9/yanked-smoke-01b5223000-1-0-abcde/log.txt
      manifest:
        key: builds/yanked-11d0d333d9/yanked-smoke-01b5223000-1-0-abcde/manifest.json
        sha256: 35df9bc14387ae46121de81486621d44967152748f3eef5bf926fd7bd5d18c3a
      message: The script succeeded.
      pod: yanked-smoke-01b5223000-1-0-abcde
      reason: Passed
      result: Passed
      scheduledAt: '2026-12-31T06:25:09Z'
      shard: 0
    round: 1
    subject:
      buildUid: 6ed7fbc4-5ad0-4422-bd42-8391d0d9cc09
      run: yanked-11d0d333d9
      specDigest: 48041837ac5e145f82c1e8b98f37877051f6a33903e92c216d370227da5896c3
      wheelsDigest: 48846bf65b1d15069edfa94eac708ec24c413936ea27882a524d6725e6642c59
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-31T06:25:32Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: awaiting
    name: awaiting-aa7d18f846
    namespace: nightly
    uid: 9d915f4f-f599-4241-b804-cea41da87818
  spec:
    approved: false
    build: awaiting
    gpuTargets:
    - gfx942
    index: prerelease
    run: awaiting-aa7d18f846
    wheels:
    - filename: demo_awaiting-1.0-py3-none-any.whl
      sha256: 6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215
  status:
    checks:
    - message: Run awaiting-aa7d18f846 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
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
    - lastTransitionTime: '2026-12-31T06:25:32Z'
      message: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion's spec.approved to true.
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:32Z'
      message: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion's spec.approved to true.
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-31T06:25:32Z'
      message: Every other check passed, and the WheelIndex requires approval. A releaser can set the Promotion's spec.approved to true.
      observedGeneration: 1
      reason: AwaitingApproval
      status: 'False'
      type: Finished
    observedGeneration: 1
    phase: AwaitingApproval
    project: demo-awaiting
    targets:
    - target: gfx942
      tests: Passed
    version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-31T06:25:40Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: candidate
    name: candidate-639e7b629c
    namespace: nightly
    uid: 4262ef37-1509-4a8f-8ece-ca3d8f517abe
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: candidate
    index: nightly
    run: candidate-639e7b629c
    wheels:
    - filename: demo_meta-1.0rc1.tar.gz
      sha256: 659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8
    - filename: demo_rc-1.0rc1-py3-none-any.whl
      sha256: bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264
  status:
    checks:
    - message: Run candidate-639e7b629c has 2 wheels.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.
      name: TestsPassed
      passed: true
    - message: Of the required targets, gfx942 has a pass.
      name: TargetsTested
      passed: true
    - message: WheelTest candidate-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    cleared:
      at: '2026-12-31T06:25:40Z'
      built:
        madeFrom:
        - build: candidate
          digest: cccccccccccccccccccccccccccccccccccccccc
          kind: Git
          url: https://git.example.com/demo.git
        pythonVersion: '3.12'
        releaseType: dev
        sources:
        - git:
            ref: cccccccccccccccccccccccccccccccccccccccc
            resolvedFrom: HEAD
            url: https://git.example.com/demo.git
        startedAt: '2026-12-31T06:25:38Z'
      destination:
        bucket: nightly
        endpoint: http://minio.invalid
        prefix: release
        region: us-east-1
        url: http://minio.invalid/nightly/release
        verifiedPrefix: verified
      evidence: e7557f1dd7a92d28330a557dfc739897c1800850043d89591bd6eaa7ba193666
      folder: gfx94X-dcgpu
      lock:
        key: builds/candidate-639e7b629c/lock-21a75108eda4b489.json
        sha256: 21a75108eda4b489ef7c5652db749e5768989b14316d1e7d4712475da5b59618
      manifest:
        key: builds/candidate-639e7b629c/set-143042f1b35304b3.json
        sha256: 143042f1b35304b3badce470305c91940f22a021a824e8a8e13eabd26f504b66
      policy:
        untestedFamilies:
        - gfx110X-all
        waivers:
        - case: fft::odd
          expires: '2999-01-01T00:00:00Z'
          owner: fft
          reason: known
          test: smoke
      statement:
        key: builds/candidate-639e7b629c/provenance-ed61af7113ed93e0.json
        sha256: ed61af7113ed93e00f29b4b2ad46abe59ccb03cf721ad5675724fd7f2609d049
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:41Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:41Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    lockNote: No passing test has recorded what it installed.
    lockUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_locks/candidate-639e7b629c/pylock.toml
    observedGeneration: 1
    otherIndexes:
    - index: final
      phase: Promoted
      promotion: moved
    phase: Promoted
    project: demo-rc
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/candidate-639e7b629c.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
    version: 1.0rc1
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-31T06:25:19Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: conflict
    name: conflict-60dce1bba9
    namespace: nightly
    uid: 539522d3-a05f-48f3-a621-8f94e5bc7718
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: conflict
    index: nightly
    run: conflict-60dce1bba9
    wheels:
    - filename: demo-1.0-py3-none-any.whl
      sha256: 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194
  status:
    checks:
    - message: Run conflict-60dce1bba9 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.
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
      at: '2026-12-31T06:25:19Z'
      built:
        madeFrom:
        - build: conflict
          kind: Script
        pythonVersion: '3.12'
        releaseType: dev
        startedAt: '2026-12-31T06:25:17Z'
      destination:
        bucket: nightly
        endpoint: http://minio.invalid
        prefix: release
        region: us-east-1
        url: http://minio.invalid/nightly/release
        verifiedPrefix: verified
      evidence: 810c83b6d94de73b67b3272824d2cbdd22de09766942d624adf8d2d84a25716a
      folder: gfx94X-dcgpu
      lock:
        key: builds/conflict-60dce1bba9/lock-775993696af98d0b.json
        sha256: 775993696af98d0bfe422fd2400e79da1fc30650fa6ae01656514da027f379f4
      manifest:
        key: builds/conflict-60dce1bba9/set-fbb9b55fb52960ba.json
        sha256: fbb9b55fb52960bad9ad9f93a577a65ae72921140bf7fb182fa3f51e7b900a7e
      policy:
        untestedFamilies:
        - gfx110X-all
        waivers:
        - case: fft::odd
          expires: '2999-01-01T00:00:00Z'
          owner: fft
          reason: known
          test: smoke
      statement:
        key: builds/conflict-60dce1bba9/provenance-143f389f9fae24cf.json
        sha256: 143f389f9fae24cfc11e4262b1807eaa2f0e1a5f11751b67396a0097ad5f66ed
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:19Z'
      message: 'demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:19Z'
      message: 'demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2026-12-31T06:25:19Z'
      message: 'demo-1.0-py3-none-any.whl was already released with sha256 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13, and this build has sha256 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194. A released name keeps its bytes: give the build a new version.'
      observedGeneration: 1
      reason: Conflict
      status: 'True'
      type: Finished
    observedGeneration: 1
    phase: Rejected
    project: demo
    targets:
    - target: gfx942
      tests: Passed
    version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-31T06:25:48Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: final
    name: final-3431dcd343
    namespace: nightly
    uid: 14584396-0c8e-44a9-bd20-3a7984235b0e
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: final
    index: final
    run: final-3431dcd343
    wheels:
    - filename: demo_meta-1.0.tar.gz
      sha256: 1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76
    - filename: demo_rc-1.0-py3-none-any.whl
      sha256: fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a
  status:
    checks:
    - message: Run final-3431dcd343 has 2 wheels.
      name: Built
      passed: true
    - message: The WheelIndex allows its 1 source.
      name: SourcesAllowed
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
    - message: WheelTest final-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: The set of Promotion moved, which it relabels, is not yanked.
      name: OriginalNotYanked
      passed: true
    - message: The WheelIndex takes sets from the original's, and nothing is against the builds that it needed.
      name: OriginalAccepted
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    cleared:
      at: '2026-12-31T06:25:48Z'
      built:
        madeFrom:
        - build: candidate
          digest: cccccccccccccccccccccccccccccccccccccccc
          kind: Git
          url: https://git.example.com/demo.git
        pythonVersion: '3.12'
        releaseType: dev
        sources:
        - git:
            ref: cccccccccccccccccccccccccccccccccccccccc
            resolvedFrom: HEAD
            url: https://git.example.com/demo.git
        startedAt: '2026-12-31T06:25:45Z'
      destination:
        bucket: nightly
        endpoint: http://minio.invalid
        prefix: release-final
        region: us-east-1
        url: http://minio.invalid/nightly/release-final
        verifiedPrefix: verified-final
      evidence: 6f092ef6ff3255069b2af12214887c0b9f948863cae9385e942ebe71ecd5133b
      folder: gfx94X-dcgpu
      lock:
        key: builds/final-3431dcd343/lock-3a980250ced6bc1b.json
        sha256: 3a980250ced6bc1b69ffcf4afdcf8f9dd791889c41d8bb2f3b4a13121437e95b
      manifest:
        key: builds/final-3431dcd343/set-f93891829c08b841.json
        sha256: f93891829c08b841db935065619be22100943a00e47906d98fe48948b137cea1
      policy:
        maxMissingCases: 10%
      statement:
        key: builds/final-3431dcd343/provenance-714227ba64b2c44f.json
        sha256: 714227ba64b2c44f610d4cc81fe817ec68f821d12cf54d66f090d01ac48e75a0
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:49Z'
      message: The wheels are released at http://minio.invalid/nightly/release-final/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:49Z'
      message: The wheels are released at http://minio.invalid/nightly/release-final/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    lockNote: No passing test has recorded what it installed.
    lockUrl: http://minio.invalid/nightly/release-final/gfx94X-dcgpu/_locks/final-3431dcd343/pylock.toml
    observedGeneration: 1
    phase: Promoted
    project: demo-rc
    provenanceUrl: http://minio.invalid/nightly/release-final/gfx94X-dcgpu/_provenance/final-3431dcd343.intoto.json
    releaseUrl: http://minio.invalid/nightly/release-final/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
    version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-31T06:25:00Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: held
    name: held-d6ff132f8c
    namespace: nightly
    uid: 9534330a-62ba-4cc2-a970-8616c01ba86c
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: held
    hold: true
    index: nightly
    run: held-d6ff132f8c
    wheels:
    - filename: demo-1.0-py3-none-any.whl
      sha256: 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13
  status:
    checks:
    - message: Run held-d6ff132f8c has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.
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
      at: '2026-12-31T06:25:00Z'
      built:
        madeFrom:
        - build: held
          kind: Script
        pythonVersion: '3.12'
        releaseType: dev
        startedAt: '2026-12-31T06:24:58Z'
      destination:
        bucket: nightly
        endpoint: http://minio.invalid
        prefix: release
        region: us-east-1
        url: http://minio.invalid/nightly/release
        verifiedPrefix: verified
      evidence: 8c2cde7f3acaf0350778fc083cb33558c5668fb95fe40f6ff51c2fda42a7553a
      folder: gfx94X-dcgpu
      lock:
        key: builds/held-d6ff132f8c/lock-bc3836a413fba196.json
        sha256: bc3836a413fba19686fe47c25a4441c20db4666caf6436ba7c782f328571420c
      manifest:
        key: builds/held-d6ff132f8c/set-19d483be1f5ef006.json
        sha256: 19d483be1f5ef0069639e3b2dc8d1bebd6e917efacd7e6930b98246667836a29
      policy:
        untestedFamilies:
        - gfx110X-all
        waivers:
        - case: fft::odd
          expires: '2999-01-01T00:00:00Z'
          owner: fft
          reason: known
          test: smoke
      statement:
        key: builds/held-d6ff132f8c/provenance-d87ab7693ca23968.json
        sha256: d87ab7693ca239688761ff49bec6689d81d4b2c63599abb6bbcf52f697dda4dc
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:00Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:00Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Finished
    lockNote: No passing test has recorded what it installed.
    lockUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_locks/held-d6ff132f8c/pylock.toml
    observedGeneration: 2
    phase: Promoted
    project: demo
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/held-d6ff132f8c.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
    version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-31T06:25:07Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: latest
    name: latest-736ff3a75b
    namespace: nightly
    uid: ad417b65-0cb9-4548-83dd-5f6db5253725
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: latest
    index: nightly
    run: latest-736ff3a75b
    wheels:
    - filename: demo-3.0+rocm7-py3-none-any.whl
      sha256: fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3
    - filename: demo_base-1.0-py3-none-any.whl
      sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  status:
    caveats:
    - Waived
    checks:
    - message: Run latest-736ff3a75b has 2 wheels.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: The needed builds passed their own tests.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 0 required tests passed on these wheels. 1 failing case waived. fft::odd of smoke is waived by fft until 2999-01-01T00:00:00Z (known).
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
      at: '2026-12-31T06:25:07Z'
      built:
        madeFrom:
        - build: base
          kind: Script
        otherWheels:
        - filename: demo_base-1.0-py3-none-any.whl
          origin: Needed
          sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
        pythonVersion: '3.12'
        releaseType: dev
        startedAt: '2026-12-31T06:25:05Z'
      destination:
        bucket: nightly
        endpoint: http://minio.invalid
        prefix: release
        region: us-east-1
        url: http://minio.invalid/nightly/release
        verifiedPrefix: verified
      evidence: 663e7a930cfcac9166161a127a9de94b7d075c747bde5a4b7de5c9fca83ba88a
      folder: gfx94X-dcgpu
      lock:
        key: builds/latest-736ff3a75b/lock-ea45f1b046d37499.json
        sha256: ea45f1b046d37499b3fac22555d7154e938987c69d805b4160fb9995a5f3e43b
      manifest:
        key: builds/latest-736ff3a75b/set-1dfd366b244f9337.json
        sha256: 1dfd366b244f933701d803b9b59fe18c14f9f59825dd0e13c6cc5eec9d314eb6
      policy:
        untestedFamilies:
        - gfx110X-all
        waivers:
        - case: fft::odd
          expires: '2999-01-01T00:00:00Z'
          owner: fft
          reason: known
          test: smoke
      reliesOn:
      - dep-1.0-py3-none-any.whl
      statement:
        key: builds/latest-736ff3a75b/provenance-77d8d7134c610dd3.json
        sha256: 77d8d7134c610dd386df653c541925acc54857bc2e0eeb8638cb4e0b1c96b545
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:07Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/, under a waiver.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:07Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/, under a waiver.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    lockNote: No passing test has recorded what it installed, so it lacks dep.
    lockUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_locks/latest-736ff3a75b/pylock.toml
    observedGeneration: 1
    phase: Promoted
    project: demo
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/latest-736ff3a75b.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - caveats:
      - Waived
      target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
    version: 3.0+rocm7
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-31T06:25:42Z'
    generation: 1
    name: moved
    namespace: nightly
    uid: d6279bf0-23f9-42c4-81a2-9cca66c965b0
  spec:
    approved: false
    from: candidate-639e7b629c
    index: final
  status:
    checks:
    - message: Run candidate-639e7b629c has 2 wheels.
      name: Built
      passed: true
    - message: The WheelIndex allows its 1 source.
      name: SourcesAllowed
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
    - message: WheelTest candidate-smoke passed on a GPU.
      name: GpuTested
      passed: true
    - message: Every requirement is met for Python 3.12 on x86_64.
      name: Installable
      passed: true
    - message: The set has stood unyanked in nightly since 2026-12-31T06:25:41Z.
      name: StoodUnyanked
      passed: true
    - message: The WheelIndex requires no approval.
      name: Approved
      passed: true
    cleared:
      at: '2026-12-31T06:25:42Z'
      built:
        madeFrom:
        - build: candidate
          digest: cccccccccccccccccccccccccccccccccccccccc
          kind: Git
          url: https://git.example.com/demo.git
        pythonVersion: '3.12'
        releaseType: dev
        sources:
        - git:
            ref: cccccccccccccccccccccccccccccccccccccccc
            resolvedFrom: HEAD
            url: https://git.example.com/demo.git
        startedAt: '2026-12-31T06:25:38Z'
      destination:
        bucket: nightly
        endpoint: http://minio.invalid
        prefix: release-final
        region: us-east-1
        url: http://minio.invalid/nightly/release-final
        verifiedPrefix: verified-old
      evidence: e7557f1dd7a92d28330a557dfc739897c1800850043d89591bd6eaa7ba193666
      folder: gfx94X-dcgpu
      lock:
        key: builds/candidate-639e7b629c/lock-48b3477a323f8b7e.json
        sha256: 48b3477a323f8b7ef792790e4147888d4f4e9f3332ff923ae5bb31183b554635
      manifest:
        key: builds/candidate-639e7b629c/moved-627e052e37d4ea34.json
        sha256: 627e052e37d4ea347da244e53fbfba7fb1577f8d1faff421fc0567887be8554f
      policy:
        maxMissingCases: 10%
      statement:
        key: builds/candidate-639e7b629c/provenance-f28e47fd3f3ebc63.json
        sha256: f28e47fd3f3ebc6393e001d0496f5322918c0920654018beeeeec2bb831c0387
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:43Z'
      message: The wheels are released at http://minio.invalid/nightly/release-final/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:43Z'
      message: The wheels are released at http://minio.invalid/nightly/release-final/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    lockNote: No passing test has recorded what it installed.
    lockUrl: http://minio.invalid/nightly/release-final/gfx94X-dcgpu/_locks/candidate-639e7b629c/pylock.toml
    moved:
      amdgpuFamily: gfx94X-dcgpu
      build: candidate
      run: candidate-639e7b629c
      through:
      - index: nightly
        promotion: candidate-639e7b629c
      wheels:
      - filename: demo_meta-1.0rc1.tar.gz
        sha256: 659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8
      - filename: demo_rc-1.0rc1-py3-none-any.whl
        sha256: bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264
    observedGeneration: 1
    otherIndexes:
    - index: nightly
      phase: Promoted
      promotion: candidate-639e7b629c
    phase: Promoted
    project: demo-rc
    provenanceUrl: http://minio.invalid/nightly/release-final/gfx94X-dcgpu/_provenance/candidate-639e7b629c.intoto.json
    releaseUrl: http://minio.invalid/nightly/release-final/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
    version: 1.0rc1
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-31T06:25:12Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: other
    name: other-29a2d49562
    namespace: nightly
    uid: 48d1c8c9-1ad0-4bc7-b685-19c956276403
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: other
    index: nightly
    run: other-29a2d49562
    wheels:
    - filename: demo_other-1.0-py3-none-any.whl
      sha256: ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a
  status:
    checks:
    - message: Run other-29a2d49562 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.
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
      at: '2026-12-31T06:25:12Z'
      built:
        madeFrom:
        - build: other
          kind: Script
        pythonVersion: '3.12'
        releaseType: dev
        startedAt: '2026-12-31T06:25:10Z'
      destination:
        bucket: nightly
        endpoint: http://minio.invalid
        prefix: release
        region: us-east-1
        url: http://minio.invalid/nightly/release
        verifiedPrefix: verified
      evidence: 3bbcbe93762e8f9197050b32ac8078d0adc3329385d643cd9c6f6cf8537d61b0
      folder: gfx94X-dcgpu
      lock:
        key: builds/other-29a2d49562/lock-c511c015bd55f1c8.json
        sha256: c511c015bd55f1c847a6128ae58b327ac332a7c6092fa9a6586b77b8c803b8c5
      manifest:
        key: builds/other-29a2d49562/set-3c56b190dd4a86ac.json
        sha256: 3c56b190dd4a86ac042c2bc206721c7458c392bfb18a8b8a124aebbf8065c0f1
      policy:
        untestedFamilies:
        - gfx110X-all
        waivers:
        - case: fft::odd
          expires: '2999-01-01T00:00:00Z'
          owner: fft
          reason: known
          test: smoke
      statement:
        key: builds/other-29a2d49562/provenance-892c78602ba72ffa.json
        sha256: 892c78602ba72ffa3f44ca7cc15c49b1e6b8fcb24dc357c046243e79aaf46d3e
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:12Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:12Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx94X-dcgpu/.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    lockNote: No passing test has recorded what it installed.
    lockUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_locks/other-29a2d49562/pylock.toml
    observedGeneration: 1
    phase: Promoted
    project: demo-other
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/other-29a2d49562.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
    version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-31T06:25:33Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: publishing
    name: publishing-58d295edd5
    namespace: nightly
    uid: 5fca6d00-fb0e-4961-8b38-d8075b3c3cf8
  spec:
    approved: true
    build: publishing
    gpuTargets:
    - gfx942
    index: prerelease
    run: publishing-58d295edd5
    wheels:
    - filename: demo_publishing-1.0-py3-none-any.whl
      sha256: 9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14
  status:
    checks:
    - message: Run publishing-58d295edd5 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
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
      at: '2026-12-31T06:25:34Z'
      built:
        madeFrom:
        - build: publishing
          kind: Script
        pythonVersion: '3.12'
        releaseType: dev
        startedAt: '2026-12-31T06:25:32Z'
      destination:
        bucket: nightly
        endpoint: http://minio.invalid
        prefix: release-flat
        region: us-east-1
        url: http://minio.invalid/nightly/release-flat
      evidence: 0e7c0ad2d6c4984311ec4225411195d6126bf41977aa88fff21e10365094b347
      lock:
        key: builds/publishing-58d295edd5/lock-bab96c2fa70142ab.json
        sha256: bab96c2fa70142ab5b66c29f0fe77e4e9ab8f0dea33cc6604f4a97abea085d15
      manifest:
        key: builds/publishing-58d295edd5/set-2fa93c3bff003bc2.json
        sha256: 2fa93c3bff003bc2c571e61f51276dd22ce6e99c62be009524e397434103f3bf
      policy:
        requiredTests:
        - smoke
      statement:
        key: builds/publishing-58d295edd5/provenance-8297d6508dc2a3d3.json
        sha256: 8297d6508dc2a3d30b4ded1808ae4bbc0857fe07295df6ee27fad318edaa76b8
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:33Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:33Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2026-12-31T06:25:33Z'
      message: There is no Secret wheel-operator/signing-key with a cosign.key. Correct the Secret that the WheelIndex's provenance.signingKeyRef names.
      observedGeneration: 2
      reason: SigningFailed
      status: 'False'
      type: Finished
    deadline: '2026-12-31T06:26:05Z'
    observedGeneration: 2
    phase: Publishing
    project: demo-publishing
    targets:
    - target: gfx942
      tests: Passed
    version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-31T06:25:30Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: signed
    name: signed-26fd136d32
    namespace: nightly
    uid: d51b0727-8b0d-45d5-afa4-38a763c88b44
  spec:
    approved: true
    approvedBy: admin
    build: signed
    gpuTargets:
    - gfx942
    index: prerelease
    run: signed-26fd136d32
    wheels:
    - filename: demo_signed-1.0-py3-none-any.whl
      sha256: 99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357
  status:
    checks:
    - message: Run signed-26fd136d32 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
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
      at: '2026-12-31T06:25:34Z'
      built:
        madeFrom:
        - build: signed
          kind: Script
        pythonVersion: '3.12'
        releaseType: dev
        startedAt: '2026-12-31T06:25:28Z'
      destination:
        bucket: nightly
        endpoint: http://minio.invalid
        prefix: release-flat
        region: us-east-1
        url: http://minio.invalid/nightly/release-flat
      evidence: 85859175efc428a0afb1e85868a1c7ff33186a4a110e916cd21756afb3636407
      lock:
        key: builds/signed-26fd136d32/lock-3598f853fdf81e5a.json
        sha256: 3598f853fdf81e5ab6d1446f0ae40333ce98135d5bcbf2b64b0da739be3ff256
      manifest:
        key: builds/signed-26fd136d32/set-097058c91356c55e.json
        sha256: 097058c91356c55e3f66837c70e1617a6e82b64152edae647bcff932fa16a6f0
      policy:
        requiredTests:
        - smoke
      statement:
        key: builds/signed-26fd136d32/provenance-f486b55ebfb02dd2.json
        sha256: f486b55ebfb02dd21690c64bc293bc787aa4dfb0db71885963b8bee0beaac54e
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:34Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:34Z'
      message: The wheels are released at http://minio.invalid/nightly/release-flat/.
      observedGeneration: 2
      reason: Promoted
      status: 'True'
      type: Finished
    lockNote: No passing test has recorded what it installed.
    lockUrl: http://minio.invalid/nightly/release-flat/_locks/signed-26fd136d32/pylock.toml
    observedGeneration: 2
    phase: Promoted
    project: demo-signed
    provenanceUrl: http://minio.invalid/nightly/release-flat/_provenance/signed-26fd136d32.intoto.json
    releaseUrl: http://minio.invalid/nightly/release-flat/
    targets:
    - target: gfx942
      tests: Passed
    version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-31T06:25:22Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: untested
    name: untested-d66176ef54
    namespace: nightly
    uid: b291ce4e-56f6-4f0d-b642-09d6fcfc5b34
  spec:
    amdgpuFamily: gfx110X-all
    approved: false
    build: untested
    index: nightly
    run: untested-d66176ef54
    wheels:
    - filename: demo_untested-1.0-py3-none-any.whl
      sha256: 240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d
  status:
    caveats:
    - Untested
    checks:
    - message: Run untested-d66176ef54 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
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
      at: '2026-12-31T06:25:22Z'
      built:
        madeFrom:
        - build: untested
          kind: Script
        pythonVersion: '3.12'
        releaseType: dev
        startedAt: '2026-12-31T06:25:21Z'
      destination:
        bucket: nightly
        endpoint: http://minio.invalid
        prefix: release
        region: us-east-1
        url: http://minio.invalid/nightly/release
        verifiedPrefix: verified
      evidence: 1ea351630df5666a220f3ddef006ad81a1c4754b96f5eea7daaabfc8049bc9a5
      folder: gfx110X-all
      lock:
        key: builds/untested-d66176ef54/lock-5f913141199abb92.json
        sha256: 5f913141199abb92c621637ebcd979b6c2c49d6ff53621ede5cb08aa14ff1a47
      lockAwaitsTests: true
      manifest:
        key: builds/untested-d66176ef54/set-a0de899574b47bfc.json
        sha256: a0de899574b47bfce72e9471c2951bddc6521e9760a9db6d660fbde054470808
      policy:
        untestedFamilies:
        - gfx110X-all
        waivers:
        - case: fft::odd
          expires: '2999-01-01T00:00:00Z'
          owner: fft
          reason: known
          test: smoke
      statement:
        key: builds/untested-d66176ef54/provenance-d00148a8a968a588.json
        sha256: d00148a8a968a5889524bc344c02d92b5d1781c20c4f583a782c134a67c9aa5e
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:22Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/, untested on a GPU family.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:22Z'
      message: The wheels are released at http://minio.invalid/nightly/release/gfx110X-all/, untested on a GPU family.
      observedGeneration: 1
      reason: Promoted
      status: 'True'
      type: Finished
    lockNote: No passing test has recorded what it installed.
    lockUrl: http://minio.invalid/nightly/release/gfx110X-all/_locks/untested-d66176ef54/pylock.toml
    observedGeneration: 1
    phase: Promoted
    project: demo-untested
    provenanceUrl: http://minio.invalid/nightly/release/gfx110X-all/_provenance/untested-d66176ef54.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx110X-all/
    targets:
    - caveats:
      - Untested
      target: gfx1100
      tests: Untested
    - caveats:
      - Untested
      target: gfx1101
      tests: Untested
    - caveats:
      - Untested
      target: gfx1102
      tests: Untested
    - caveats:
      - Untested
      target: gfx1103
      tests: Untested
    version: '1.0'
- apiVersion: wheel-operator.dev/v1beta1
  kind: Promotion
  metadata:
    creationTimestamp: '2026-12-31T06:25:09Z'
    generation: 2
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: yanked
    name: yanked-11d0d333d9
    namespace: nightly
    uid: 776f0d30-d472-4575-ba14-e147608b336c
  spec:
    amdgpuFamily: gfx94X-dcgpu
    approved: false
    build: yanked
    index: nightly
    run: yanked-11d0d333d9
    wheels:
    - filename: demo-4.0-py3-none-any.whl
      sha256: 520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468
    yankReason: wrong <results>
    yanked: true
  status:
    checks:
    - message: Run yanked-11d0d333d9 has 1 wheel.
      name: Built
      passed: true
    - message: The WheelIndex allows any source.
      name: SourcesAllowed
      passed: true
    - message: It needs no other build.
      name: NeedsPassed
      passed: true
    - message: The build has 1 required test.
      name: TestsDeclared
      passed: true
    - message: 1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.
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
      at: '2026-12-31T06:25:09Z'
      built:
        madeFrom:
        - build: yanked
          kind: Script
        pythonVersion: '3.12'
        releaseType: dev
        startedAt: '2026-12-31T06:25:08Z'
      destination:
        bucket: nightly
        endpoint: http://minio.invalid
        prefix: release
        region: us-east-1
        url: http://minio.invalid/nightly/release
        verifiedPrefix: verified
      evidence: d9c021b9e612004c89cf5558d8bbea8700356afbac6ce1cc8ccd807d4ae2f7c7
      folder: gfx94X-dcgpu
      lock:
        key: builds/yanked-11d0d333d9/lock-f6253832a8a323f9.json
        sha256: f6253832a8a323f95f0657f9ab5636fb1a5bee3be895a03a0a4441ad6b8d8561
      manifest:
        key: builds/yanked-11d0d333d9/set-7790686a2211bfb8.json
        sha256: 7790686a2211bfb81db476d5ea60e5fb53fb28efa6bf8e360ea5a8463baaf09c
      policy:
        untestedFamilies:
        - gfx110X-all
        waivers:
        - case: fft::odd
          expires: '2999-01-01T00:00:00Z'
          owner: fft
          reason: known
          test: smoke
      statement:
        key: builds/yanked-11d0d333d9/provenance-56254fe71c030ff1.json
        sha256: 56254fe71c030ff10e2f4d67fcd2d6552087c9b58955c5618853b19c8d6fa5ac
    conditions:
    - lastTransitionTime: '2026-12-31T06:25:09Z'
      message: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
      observedGeneration: 2
      reason: Yanked
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-31T06:25:09Z'
      message: 'The wheels at http://minio.invalid/nightly/release/gfx94X-dcgpu/ are yanked: wrong <results>.'
      observedGeneration: 2
      reason: Yanked
      status: 'True'
      type: Finished
    lockNote: No passing test has recorded what it installed.
    lockUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_locks/yanked-11d0d333d9/pylock.toml
    observedGeneration: 2
    phase: Yanked
    project: demo
    provenanceUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/yanked-11d0d333d9.intoto.json
    releaseUrl: http://minio.invalid/nightly/release/gfx94X-dcgpu/
    targets:
    - target: gfx942
      tests: Passed
    verifiedTargets:
    - gfx942
    version: '4.0'
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: building-c35118581c-1
    namespace: nightly
    uid: 7b34baa2-547d-44d5-bcba-057d0564397d
    generation: 1
    creationTimestamp: '2026-12-31T06:25:53Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: building
    annotations:
      wheel-operator.dev/run-started: '2026-12-31T06:25:53Z'
      wheel-operator.dev/settings: 60cfa54b75
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelBuild
      name: building
      uid: 39fc4c6b-e71f-4da2-ae74-e80c0918e651
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 7b34baa2-547d-44d5-bcba-057d0564397d
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 7b34baa2-547d-44d5-bcba-057d0564397d
          batch.kubernetes.io/job-name: building-c35118581c-1
          controller-uid: 7b34baa2-547d-44d5-bcba-057d0564397d
          job-name: building-c35118581c-1
          sidecar.istio.io/inject: 'false'
          team: ml
          wheel-operator.dev/build: building
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          cost: nightly
          eks.amazonaws.com/skip-containers: script
          karpenter.sh/do-not-disrupt: 'true'
          kubectl.kubernetes.io/default-container: script
          linkerd.io/inject: disabled
          wheel-operator.dev/run-url: s3://nightly/builds/building-c35118581c
      spec:
        volumes:
        - name: fetch-tmp
          emptyDir: {}
        - name: bucket-keys
          secret:
            secretName: s3-agent
            items:
            - key: AWS_ACCESS_KEY_ID
              path: AWS_ACCESS_KEY_ID
            - key: AWS_SECRET_ACCESS_KEY
              path: AWS_SECRET_ACCESS_KEY
            defaultMode: 420
        - name: workspace
          emptyDir: {}
        - name: control
          emptyDir: {}
        - name: publish-tmp
          emptyDir: {}
        - name: publish-now
          downwardAPI:
            items:
            - path: publish-now
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.annotations['wheel-operator.dev/publish']
            defaultMode: 420
        - name: shm
          emptyDir:
            medium: Memory
        initContainers:
        - name: fetch
          image: registry.example.com/wheel-operator:0.2.0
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-c35118581c","python":"3.12","startTimeoutSeconds":1800,"shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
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
          - name: bucket-keys
            readOnly: true
            mountPath: /var/run/secrets/wheel-operator/bucket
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
          image: registry.example.com/wheel-operator:0.2.0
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-c35118581c","wheelsFor":"3.12"}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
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
          - name: bucket-keys
            readOnly: true
            mountPath: /var/run/secrets/wheel-operator/bucket
          - name: workspace
            readOnly: true
            mountPath: /workspace
          - name: control
            mountPath: /wheel-operator
          - name: publish-now
            readOnly: true
            mountPath: /var/run/wheel-operator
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
            value: '20261231062553'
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
    name: built-de5b3e9c2f-1
    namespace: nightly
    uid: 1f1c5fa9-9ac2-4a45-a8f9-ffb8a2eb1415
    generation: 1
    creationTimestamp: '2026-12-31T06:25:53Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: built
    annotations:
      wheel-operator.dev/run-started: '2026-12-31T06:25:53Z'
      wheel-operator.dev/settings: 60cfa54b75
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelBuild
      name: built
      uid: a25f931b-3681-486b-87d0-0f83c0d6c5d9
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 1f1c5fa9-9ac2-4a45-a8f9-ffb8a2eb1415
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 1f1c5fa9-9ac2-4a45-a8f9-ffb8a2eb1415
          batch.kubernetes.io/job-name: built-de5b3e9c2f-1
          controller-uid: 1f1c5fa9-9ac2-4a45-a8f9-ffb8a2eb1415
          job-name: built-de5b3e9c2f-1
          sidecar.istio.io/inject: 'false'
          team: ml
          wheel-operator.dev/build: built
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          cost: nightly
          eks.amazonaws.com/skip-containers: script
          karpenter.sh/do-not-disrupt: 'true'
          kubectl.kubernetes.io/default-container: script
          linkerd.io/inject: disabled
          wheel-operator.dev/run-url: s3://nightly/builds/built-de5b3e9c2f
      spec:
        volumes:
        - name: fetch-tmp
          emptyDir: {}
        - name: bucket-keys
          secret:
            secretName: s3-agent
            items:
            - key: AWS_ACCESS_KEY_ID
              path: AWS_ACCESS_KEY_ID
            - key: AWS_SECRET_ACCESS_KEY
              path: AWS_SECRET_ACCESS_KEY
            defaultMode: 420
        - name: workspace
          emptyDir: {}
        - name: control
          emptyDir: {}
        - name: publish-tmp
          emptyDir: {}
        - name: publish-now
          downwardAPI:
            items:
            - path: publish-now
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.annotations['wheel-operator.dev/publish']
            defaultMode: 420
        - name: shm
          emptyDir:
            medium: Memory
        initContainers:
        - name: fetch
          image: registry.example.com/wheel-operator:0.2.0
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-de5b3e9c2f","python":"3.12","startTimeoutSeconds":1800,"shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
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
          - name: bucket-keys
            readOnly: true
            mountPath: /var/run/secrets/wheel-operator/bucket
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
          image: registry.example.com/wheel-operator:0.2.0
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-de5b3e9c2f","wheelsFor":"3.12"}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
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
          - name: bucket-keys
            readOnly: true
            mountPath: /var/run/secrets/wheel-operator/bucket
          - name: workspace
            readOnly: true
            mountPath: /workspace
          - name: control
            mountPath: /wheel-operator
          - name: publish-now
            readOnly: true
            mountPath: /var/run/wheel-operator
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
            value: '20261231062553'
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
    name: nightly-2-a062-resolve
    namespace: nightly
    uid: 8caf243f-d7a0-47a5-a654-cc551176e6b9
    generation: 1
    creationTimestamp: '2026-12-31T06:25:54Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-2-a062
    annotations:
      wheel-operator.dev/settings: 60cfa54b75
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelPipeline
      name: nightly
      uid: 876693b1-3c34-4299-be0f-f1ae299213aa
      controller: true
  spec:
    parallelism: 1
    completions: 1
    activeDeadlineSeconds: 3600
    backoffLimit: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 8caf243f-d7a0-47a5-a654-cc551176e6b9
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 8caf243f-d7a0-47a5-a654-cc551176e6b9
          batch.kubernetes.io/job-name: nightly-2-a062-resolve
          controller-uid: 8caf243f-d7a0-47a5-a654-cc551176e6b9
          job-name: nightly-2-a062-resolve
          sidecar.istio.io/inject: 'false'
          team: ml
          wheel-operator.dev/pipeline: nightly
          wheel-operator.dev/run: nightly-2-a062
        annotations:
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          cost: nightly
          karpenter.sh/do-not-disrupt: 'true'
          linkerd.io/inject: disabled
      spec:
        volumes:
        - name: agent-tmp
          emptyDir: {}
        - name: bucket-keys
          secret:
            secretName: s3-agent
            items:
            - key: AWS_ACCESS_KEY_ID
              path: AWS_ACCESS_KEY_ID
            - key: AWS_SECRET_ACCESS_KEY
              path: AWS_SECRET_ACCESS_KEY
            defaultMode: 420
        containers:
        - name: agent
          image: registry.example.com/wheel-operator:0.2.0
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/nightly-2-a062","queries":{"refs":[{"url":"https://git.example.com/demo.git","ref":"main"}]}}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          resources:
            limits:
              cpu: '1'
              memory: 2Gi
            requests:
              cpu: 100m
              memory: 128Mi
          volumeMounts:
          - name: agent-tmp
            mountPath: /tmp
          - name: bucket-keys
            readOnly: true
            mountPath: /var/run/secrets/wheel-operator/bucket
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
    name: testing-smoke-9d48f082a3-1
    namespace: nightly
    uid: 7727d5cf-7b3c-4c94-8fc2-f1f1ac59caa4
    generation: 1
    creationTimestamp: '2026-12-31T06:25:53Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      wheel-operator.dev/run-started: '2026-12-31T06:25:52Z'
      wheel-operator.dev/settings: 60cfa54b75
    ownerReferences:
    - apiVersion: wheel-operator.dev/v1beta1
      kind: WheelTest
      name: testing-smoke
      uid: a384cc64-0a77-4292-9c5f-d1bc9ccf7a59
      controller: true
  spec:
    parallelism: 2
    completions: 2
    backoffLimit: 2147483647
    backoffLimitPerIndex: 0
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 7727d5cf-7b3c-4c94-8fc2-f1f1ac59caa4
    manualSelector: false
    template:
      metadata:
        labels:
          app.kubernetes.io/managed-by: wheel-operator
          batch.kubernetes.io/controller-uid: 7727d5cf-7b3c-4c94-8fc2-f1f1ac59caa4
          batch.kubernetes.io/job-name: testing-smoke-9d48f082a3-1
          controller-uid: 7727d5cf-7b3c-4c94-8fc2-f1f1ac59caa4
          job-name: testing-smoke-9d48f082a3-1
          sidecar.istio.io/inject: 'false'
          team: ml
          wheel-operator.dev/build: testing
          wheel-operator.dev/test: testing-smoke
        annotations:
          azure.workload.identity/skip-containers: script
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          cost: nightly
          eks.amazonaws.com/skip-containers: script
          karpenter.sh/do-not-disrupt: 'true'
          kubectl.kubernetes.io/default-container: script
          linkerd.io/inject: disabled
          wheel-operator.dev/gpu-resource: amd.com/gpu
          wheel-operator.dev/place: 0 2026-12-31T06:25:53Z
          wheel-operator.dev/run-url: s3://nightly/builds/testing-7e790e58d2
      spec:
        volumes:
        - name: fetch-tmp
          emptyDir: {}
        - name: bucket-keys
          secret:
            secretName: s3-agent
            items:
            - key: AWS_ACCESS_KEY_ID
              path: AWS_ACCESS_KEY_ID
            - key: AWS_SECRET_ACCESS_KEY
              path: AWS_SECRET_ACCESS_KEY
            defaultMode: 420
        - name: workspace
          emptyDir: {}
        - name: control
          emptyDir: {}
        - name: publish-tmp
          emptyDir: {}
        - name: publish-now
          downwardAPI:
            items:
            - path: publish-now
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.annotations['wheel-operator.dev/publish']
            defaultMode: 420
        - name: shm
          emptyDir:
            medium: Memory
        initContainers:
        - name: fetch
          image: registry.example.com/wheel-operator:0.2.0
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-7e790e58d2","python":"3.12","startTimeoutSeconds":1800,"install":{"manifest":{"key":"builds/testing-7e790e58d2/set-57666597958cb461.json","sha256":"57666597958cb461ba0e9d2396847f224acfce9269e9e0a9eaa25234b65dc407"}},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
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
          - name: bucket-keys
            readOnly: true
            mountPath: /var/run/secrets/wheel-operator/bucket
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
          image: registry.example.com/wheel-operator:0.2.0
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
            value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-7e790e58d2","isTest":true,"isEarly":true}'
          - name: WHEEL_OPERATOR_POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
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
          - name: bucket-keys
            readOnly: true
            mountPath: /var/run/secrets/wheel-operator/bucket
          - name: workspace
            readOnly: true
            mountPath: /workspace
          - name: control
            mountPath: /wheel-operator
          - name: publish-now
            readOnly: true
            mountPath: /var/run/wheel-operator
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
            value: '20261231062552'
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
    name: building-c35118581c-1-0-abcde
    namespace: nightly
    uid: 6d593a2a-792a-4afc-bedc-87437a10e417
    generation: 1
    creationTimestamp: '2026-12-31T06:25:54Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 7b34baa2-547d-44d5-bcba-057d0564397d
      batch.kubernetes.io/job-name: building-c35118581c-1
      controller-uid: 7b34baa2-547d-44d5-bcba-057d0564397d
      job-name: building-c35118581c-1
      sidecar.istio.io/inject: 'false'
      team: ml
      wheel-operator.dev/build: building
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      cost: nightly
      eks.amazonaws.com/skip-containers: script
      karpenter.sh/do-not-disrupt: 'true'
      kubectl.kubernetes.io/default-container: script
      linkerd.io/inject: disabled
      wheel-operator.dev/run-url: s3://nightly/builds/building-c35118581c
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: building-c35118581c-1
      uid: 7b34baa2-547d-44d5-bcba-057d0564397d
      controller: true
  spec:
    volumes:
    - name: fetch-tmp
      emptyDir: {}
    - name: bucket-keys
      secret:
        secretName: s3-agent
        items:
        - key: AWS_ACCESS_KEY_ID
          path: AWS_ACCESS_KEY_ID
        - key: AWS_SECRET_ACCESS_KEY
          path: AWS_SECRET_ACCESS_KEY
        defaultMode: 420
    - name: workspace
      emptyDir: {}
    - name: control
      emptyDir: {}
    - name: publish-tmp
      emptyDir: {}
    - name: publish-now
      downwardAPI:
        items:
        - path: publish-now
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['wheel-operator.dev/publish']
        defaultMode: 420
    - name: shm
      emptyDir:
        medium: Memory
    initContainers:
    - name: fetch
      image: registry.example.com/wheel-operator:0.2.0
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-c35118581c","python":"3.12","startTimeoutSeconds":1800,"shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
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
      - name: bucket-keys
        readOnly: true
        mountPath: /var/run/secrets/wheel-operator/bucket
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
      image: registry.example.com/wheel-operator:0.2.0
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/building-c35118581c","wheelsFor":"3.12"}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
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
      - name: bucket-keys
        readOnly: true
        mountPath: /var/run/secrets/wheel-operator/bucket
      - name: workspace
        readOnly: true
        mountPath: /workspace
      - name: control
        mountPath: /wheel-operator
      - name: publish-now
        readOnly: true
        mountPath: /var/run/wheel-operator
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
        value: '20261231062553'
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
      lastTransitionTime: '2026-12-31T06:25:53Z'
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
          startedAt: '2026-12-31T06:25:53Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    containerStatuses:
    - name: script
      state:
        running:
          startedAt: '2026-12-31T06:25:53Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    name: built-de5b3e9c2f-1-0-abcde
    namespace: nightly
    uid: f9052325-db70-49a8-9258-c3bcda59e35b
    generation: 1
    creationTimestamp: '2026-12-31T06:25:54Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 1f1c5fa9-9ac2-4a45-a8f9-ffb8a2eb1415
      batch.kubernetes.io/job-name: built-de5b3e9c2f-1
      controller-uid: 1f1c5fa9-9ac2-4a45-a8f9-ffb8a2eb1415
      job-name: built-de5b3e9c2f-1
      sidecar.istio.io/inject: 'false'
      team: ml
      wheel-operator.dev/build: built
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      cost: nightly
      eks.amazonaws.com/skip-containers: script
      karpenter.sh/do-not-disrupt: 'true'
      kubectl.kubernetes.io/default-container: script
      linkerd.io/inject: disabled
      wheel-operator.dev/run-url: s3://nightly/builds/built-de5b3e9c2f
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: built-de5b3e9c2f-1
      uid: 1f1c5fa9-9ac2-4a45-a8f9-ffb8a2eb1415
      controller: true
  spec:
    volumes:
    - name: fetch-tmp
      emptyDir: {}
    - name: bucket-keys
      secret:
        secretName: s3-agent
        items:
        - key: AWS_ACCESS_KEY_ID
          path: AWS_ACCESS_KEY_ID
        - key: AWS_SECRET_ACCESS_KEY
          path: AWS_SECRET_ACCESS_KEY
        defaultMode: 420
    - name: workspace
      emptyDir: {}
    - name: control
      emptyDir: {}
    - name: publish-tmp
      emptyDir: {}
    - name: publish-now
      downwardAPI:
        items:
        - path: publish-now
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['wheel-operator.dev/publish']
        defaultMode: 420
    - name: shm
      emptyDir:
        medium: Memory
    initContainers:
    - name: fetch
      image: registry.example.com/wheel-operator:0.2.0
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-de5b3e9c2f","python":"3.12","startTimeoutSeconds":1800,"shards":[0],"gpus":0,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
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
      - name: bucket-keys
        readOnly: true
        mountPath: /var/run/secrets/wheel-operator/bucket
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
      image: registry.example.com/wheel-operator:0.2.0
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/built-de5b3e9c2f","wheelsFor":"3.12"}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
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
      - name: bucket-keys
        readOnly: true
        mountPath: /var/run/secrets/wheel-operator/bucket
      - name: workspace
        readOnly: true
        mountPath: /workspace
      - name: control
        mountPath: /wheel-operator
      - name: publish-now
        readOnly: true
        mountPath: /var/run/wheel-operator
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
        value: '20261231062553'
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
      lastTransitionTime: '2026-12-31T06:25:54Z'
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
          message: '{"manifest":{"key":"builds/built-de5b3e9c2f/built-de5b3e9c2f-1-0-abcde/manifest.json","sha256":"dcb081c0dca3ef3246f918a2f9845b08222358871e152296e34adca819ce939d"},"logTail":"first line\nlast line"}'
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
    name: nightly-2-a062-resolve-abcde
    namespace: nightly
    uid: 8615dfb5-d9e8-4554-a03f-ee57725d7b06
    generation: 1
    creationTimestamp: '2026-12-31T06:25:54Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 8caf243f-d7a0-47a5-a654-cc551176e6b9
      batch.kubernetes.io/job-name: nightly-2-a062-resolve
      controller-uid: 8caf243f-d7a0-47a5-a654-cc551176e6b9
      job-name: nightly-2-a062-resolve
      sidecar.istio.io/inject: 'false'
      team: ml
      wheel-operator.dev/pipeline: nightly
      wheel-operator.dev/run: nightly-2-a062
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nightly-2-a062-resolve
      uid: 8caf243f-d7a0-47a5-a654-cc551176e6b9
      controller: true
  spec:
    volumes:
    - name: agent-tmp
      emptyDir: {}
    - name: bucket-keys
      secret:
        secretName: s3-agent
        items:
        - key: AWS_ACCESS_KEY_ID
          path: AWS_ACCESS_KEY_ID
        - key: AWS_SECRET_ACCESS_KEY
          path: AWS_SECRET_ACCESS_KEY
        defaultMode: 420
    containers:
    - name: agent
      image: registry.example.com/wheel-operator:0.2.0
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/nightly-2-a062","queries":{"refs":[{"url":"https://git.example.com/demo.git","ref":"main"}]}}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
      resources:
        limits:
          cpu: '1'
          memory: 2Gi
        requests:
          cpu: 100m
          memory: 128Mi
      volumeMounts:
      - name: agent-tmp
        mountPath: /tmp
      - name: bucket-keys
        readOnly: true
        mountPath: /var/run/secrets/wheel-operator/bucket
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
          message: '{"manifest":{"key":"builds/nightly-2-a062/nightly-2-a062-resolve-abcde/manifest.json","sha256":"a9ab5f06056f9c7fa8dbff9ab061bb0416ebe6b70990a98ca4649e0e2344e908"}}'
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
    name: testing-smoke-9d48f082a3-1-0-abcde
    namespace: nightly
    uid: f40f1b01-2ebd-47fb-9cb4-dfba2133dd19
    generation: 1
    creationTimestamp: '2026-12-31T06:25:53Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 7727d5cf-7b3c-4c94-8fc2-f1f1ac59caa4
      batch.kubernetes.io/job-name: testing-smoke-9d48f082a3-1
      controller-uid: 7727d5cf-7b3c-4c94-8fc2-f1f1ac59caa4
      job-name: testing-smoke-9d48f082a3-1
      sidecar.istio.io/inject: 'false'
      team: ml
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '0'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      cost: nightly
      eks.amazonaws.com/skip-containers: script
      karpenter.sh/do-not-disrupt: 'true'
      kubectl.kubernetes.io/default-container: script
      linkerd.io/inject: disabled
      wheel-operator.dev/gpu-resource: amd.com/gpu
      wheel-operator.dev/place: 0 2026-12-31T06:25:53Z
      wheel-operator.dev/run-url: s3://nightly/builds/testing-7e790e58d2
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: testing-smoke-9d48f082a3-1
      uid: 7727d5cf-7b3c-4c94-8fc2-f1f1ac59caa4
      controller: true
  spec:
    volumes:
    - name: fetch-tmp
      emptyDir: {}
    - name: bucket-keys
      secret:
        secretName: s3-agent
        items:
        - key: AWS_ACCESS_KEY_ID
          path: AWS_ACCESS_KEY_ID
        - key: AWS_SECRET_ACCESS_KEY
          path: AWS_SECRET_ACCESS_KEY
        defaultMode: 420
    - name: workspace
      emptyDir: {}
    - name: control
      emptyDir: {}
    - name: publish-tmp
      emptyDir: {}
    - name: publish-now
      downwardAPI:
        items:
        - path: publish-now
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['wheel-operator.dev/publish']
        defaultMode: 420
    - name: shm
      emptyDir:
        medium: Memory
    initContainers:
    - name: fetch
      image: registry.example.com/wheel-operator:0.2.0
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-7e790e58d2","python":"3.12","startTimeoutSeconds":1800,"install":{"manifest":{"key":"builds/testing-7e790e58d2/set-57666597958cb461.json","sha256":"57666597958cb461ba0e9d2396847f224acfce9269e9e0a9eaa25234b65dc407"}},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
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
      - name: bucket-keys
        readOnly: true
        mountPath: /var/run/secrets/wheel-operator/bucket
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
      image: registry.example.com/wheel-operator:0.2.0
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-7e790e58d2","isTest":true,"isEarly":true}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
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
      - name: bucket-keys
        readOnly: true
        mountPath: /var/run/secrets/wheel-operator/bucket
      - name: workspace
        readOnly: true
        mountPath: /workspace
      - name: control
        mountPath: /wheel-operator
      - name: publish-now
        readOnly: true
        mountPath: /var/run/wheel-operator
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
        value: '20261231062552'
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
      lastTransitionTime: '2026-12-31T06:25:54Z'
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
          message: '{"manifest":{"key":"builds/testing-7e790e58d2/testing-smoke-9d48f082a3-1-0-abcde/manifest.json","sha256":"52bd63ab20f40c9ec84fae5dca7e4b5d87ae0a651901eaf355833b05f564b4dd"},"logTail":"first line\nlast line"}'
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
    name: testing-smoke-9d48f082a3-1-1-abcde
    namespace: nightly
    uid: ae49723c-2a07-4327-886f-dfc6d913a646
    generation: 1
    creationTimestamp: '2026-12-31T06:25:53Z'
    labels:
      app.kubernetes.io/managed-by: wheel-operator
      batch.kubernetes.io/controller-uid: 7727d5cf-7b3c-4c94-8fc2-f1f1ac59caa4
      batch.kubernetes.io/job-name: testing-smoke-9d48f082a3-1
      controller-uid: 7727d5cf-7b3c-4c94-8fc2-f1f1ac59caa4
      job-name: testing-smoke-9d48f082a3-1
      sidecar.istio.io/inject: 'false'
      team: ml
      wheel-operator.dev/build: testing
      wheel-operator.dev/test: testing-smoke
    annotations:
      azure.workload.identity/skip-containers: script
      batch.kubernetes.io/job-completion-index: '1'
      cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
      cost: nightly
      eks.amazonaws.com/skip-containers: script
      karpenter.sh/do-not-disrupt: 'true'
      kubectl.kubernetes.io/default-container: script
      linkerd.io/inject: disabled
      wheel-operator.dev/gpu-resource: amd.com/gpu
      wheel-operator.dev/place: 0 2026-12-31T06:25:53Z
      wheel-operator.dev/run-url: s3://nightly/builds/testing-7e790e58d2
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: testing-smoke-9d48f082a3-1
      uid: 7727d5cf-7b3c-4c94-8fc2-f1f1ac59caa4
      controller: true
  spec:
    volumes:
    - name: fetch-tmp
      emptyDir: {}
    - name: bucket-keys
      secret:
        secretName: s3-agent
        items:
        - key: AWS_ACCESS_KEY_ID
          path: AWS_ACCESS_KEY_ID
        - key: AWS_SECRET_ACCESS_KEY
          path: AWS_SECRET_ACCESS_KEY
        defaultMode: 420
    - name: workspace
      emptyDir: {}
    - name: control
      emptyDir: {}
    - name: publish-tmp
      emptyDir: {}
    - name: publish-now
      downwardAPI:
        items:
        - path: publish-now
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['wheel-operator.dev/publish']
        defaultMode: 420
    - name: shm
      emptyDir:
        medium: Memory
    initContainers:
    - name: fetch
      image: registry.example.com/wheel-operator:0.2.0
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-7e790e58d2","python":"3.12","startTimeoutSeconds":1800,"install":{"manifest":{"key":"builds/testing-7e790e58d2/set-57666597958cb461.json","sha256":"57666597958cb461ba0e9d2396847f224acfce9269e9e0a9eaa25234b65dc407"}},"shards":[0,1],"gpus":1,"gpuTargets":["gfx942"],"timeoutSeconds":10800}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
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
      - name: bucket-keys
        readOnly: true
        mountPath: /var/run/secrets/wheel-operator/bucket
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
      image: registry.example.com/wheel-operator:0.2.0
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
        value: '{"bucket":{"name":"nightly","region":"us-east-1","endpoint":"http://minio.invalid"},"runFolder":"builds/testing-7e790e58d2","isTest":true,"isEarly":true}'
      - name: WHEEL_OPERATOR_POD
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.name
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
      - name: bucket-keys
        readOnly: true
        mountPath: /var/run/secrets/wheel-operator/bucket
      - name: workspace
        readOnly: true
        mountPath: /workspace
      - name: control
        mountPath: /wheel-operator
      - name: publish-now
        readOnly: true
        mountPath: /var/run/wheel-operator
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
        value: '20261231062552'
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
      lastTransitionTime: '2026-12-31T06:25:53Z'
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
          startedAt: '2026-12-31T06:25:53Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    containerStatuses:
    - name: script
      state:
        running:
          startedAt: '2026-12-31T06:25:53Z'
      lastState: {}
      ready: false
      restartCount: 0
      image: x
      imageID: ''
    qosClass: Burstable
