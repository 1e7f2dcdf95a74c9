builds/adopt-nightly-4d8abb922b/adoption/manifest.json:
  ContentType: application/json
  Text: '{"files":[{"filename":"demo-0.1-py3-none-any.whl","etag":"\"5a798936f2370831ecbc95e1848aa416\"","sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d","wheel":{"filename":"demo-0.1-py3-none-any.whl","name":"demo","version":"0.1","sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d","size":984,"requires_python":null,"requires_dist":[],"metadata_sha256":"cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54"},"problem":null}]}'
builds/adopt-nightly-4d8abb922b/adoption/wheels/demo-0.1-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 0.1
builds/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_awaiting-1.0-py3-none-any.whl",
        "name": "demo-awaiting",
        "version": "1.0",
        "sha256": "6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215",
        "size": 1075,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"
       },
       "key": "builds/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl",
       "etag": "\"83c125523e587db3225bce28b73b4441\"",
       "metadata_etag": "\"0bbf552554fe1bf61166a5cd4afb6030\""
      }
     ],
     "audits": [
      {
       "filename": "demo_awaiting-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/6b5f44d7/demo_awaiting-1.0-py3-none-any.whl
builds/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-awaiting
    Version: 1.0
builds/awaiting-8ffe48c534/awaiting-smoke-6542d8e63c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/awaiting-8ffe48c534/awaiting-smoke-6542d8e63c-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/awaiting-8ffe48c534/awaiting-smoke-6542d8e63c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/awaiting-8ffe48c534/set-3c71c4da92c1916a.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_awaiting-1.0-py3-none-any.whl",
        "name": "demo-awaiting",
        "version": "1.0",
        "sha256": "6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215",
        "size": 1075,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"
       },
       "key": "builds/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl",
       "etag": "\"83c125523e587db3225bce28b73b4441\"",
       "metadata_etag": "\"0bbf552554fe1bf61166a5cd4afb6030\""
      }
     ],
     "audits": [
      {
       "filename": "demo_awaiting-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/base-e52bbce858/base-e52bbce858-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/base-e52bbce858/base-e52bbce858-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_base-1.0-py3-none-any.whl",
        "name": "demo-base",
        "version": "1.0",
        "sha256": "4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411",
        "size": 1035,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"
       },
       "key": "builds/base-e52bbce858/base-e52bbce858-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl",
       "etag": "\"c952c62d152caeb98aed5f0fe7351cc7\"",
       "metadata_etag": "\"0eb659700fdc1d964afc06bf6f3f853d\""
      }
     ],
     "audits": [
      {
       "filename": "demo_base-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/base-e52bbce858/base-e52bbce858-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/base-e52bbce858/base-e52bbce858-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
builds/base-e52bbce858/base-e52bbce858-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
builds/base-e52bbce858/set-aaa6d40b068521c2.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_base-1.0-py3-none-any.whl",
        "name": "demo-base",
        "version": "1.0",
        "sha256": "4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411",
        "size": 1035,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"
       },
       "key": "builds/base-e52bbce858/base-e52bbce858-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl",
       "etag": "\"c952c62d152caeb98aed5f0fe7351cc7\"",
       "metadata_etag": "\"0eb659700fdc1d964afc06bf6f3f853d\""
      }
     ],
     "audits": [
      {
       "filename": "demo_base-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/blocked-d528965597/blocked-d528965597-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/blocked-d528965597/blocked-d528965597-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_blocked-1.0-py3-none-any.whl",
        "name": "demo-blocked",
        "version": "1.0",
        "sha256": "ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17",
        "size": 1066,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"
       },
       "key": "builds/blocked-d528965597/blocked-d528965597-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl",
       "etag": "\"7844dd981b4d00a6edbbbead3b32f6dc\"",
       "metadata_etag": "\"399eb479122f0089673e48c402e23320\""
      }
     ],
     "audits": [
      {
       "filename": "demo_blocked-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/blocked-d528965597/blocked-d528965597-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/blocked-d528965597/blocked-d528965597-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/ac6d263a/demo_blocked-1.0-py3-none-any.whl
builds/blocked-d528965597/blocked-d528965597-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-blocked
    Version: 1.0
builds/blocked-d528965597/blocked-smoke-765a107c1b-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/blocked-d528965597/blocked-smoke-765a107c1b-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/blocked-d528965597/blocked-smoke-765a107c1b-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/blocked-d528965597/set-72bbf49f7b940fca.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_blocked-1.0-py3-none-any.whl",
        "name": "demo-blocked",
        "version": "1.0",
        "sha256": "ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17",
        "size": 1066,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"
       },
       "key": "builds/blocked-d528965597/blocked-d528965597-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl",
       "etag": "\"7844dd981b4d00a6edbbbead3b32f6dc\"",
       "metadata_etag": "\"399eb479122f0089673e48c402e23320\""
      }
     ],
     "audits": [
      {
       "filename": "demo_blocked-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/built-08642adb62/built-08642adb62-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/built-08642adb62/built-08642adb62-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_built-1.0-py3-none-any.whl",
        "name": "demo-built",
        "version": "1.0",
        "sha256": "455e7591440b23bcde35e877d665d1aaf7739db68f0dacd5829df91f863475cc",
        "size": 1045,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "ff3db2ab26ff1e37ae4e99343250167f1655edc732c99eee6a6455929ff65c31"
       },
       "key": "builds/built-08642adb62/built-08642adb62-1-0-abcde/wheels/demo_built-1.0-py3-none-any.whl",
       "etag": "\"acb94d302fd915777f07a405de274a23\"",
       "metadata_etag": "\"c9df59d063251a976d6c511b61c674fc\""
      }
     ],
     "audits": [
      {
       "filename": "demo_built-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/built-08642adb62/built-08642adb62-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/built-08642adb62/built-08642adb62-1-0-abcde/wheels/demo_built-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/455e7591/demo_built-1.0-py3-none-any.whl
builds/built-08642adb62/built-08642adb62-1-0-abcde/wheels/demo_built-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-built
    Version: 1.0
builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo-1.0-py3-none-any.whl",
        "name": "demo",
        "version": "1.0",
        "sha256": "466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194",
        "size": 997,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"
       },
       "key": "builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
       "etag": "\"e977df2dbaaa78b75b44f159373ad389\"",
       "metadata_etag": "\"abf3fb2a747bd1bb61021cb4cbb27219\""
      }
     ],
     "audits": [
      {
       "filename": "demo-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/466e7091/demo-1.0-py3-none-any.whl
builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 1.0
builds/conflict-cd3a55664d/conflict-smoke-1be105ea10-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/conflict-cd3a55664d/conflict-smoke-1be105ea10-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/conflict-cd3a55664d/conflict-smoke-1be105ea10-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/conflict-cd3a55664d/provenance-6d3a885ef5e3797f.json:
  ContentType: application/json
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx94X-dcgpu",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "conflict"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "conflict-cd3a55664d",
        "startedOn": "2026-12-25T15:06:22Z",
        "finishedOn": "2026-12-25T15:06:22Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:23Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run conflict-cd3a55664d has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "1 required test passed on these wheels."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest conflict-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "conflict-smoke",
         "required": true,
         "phase": "Passed",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Passed",
           "reason": "Passed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "manifest": {
            "key": "builds/conflict-cd3a55664d/conflict-smoke-1be105ea10-1-0-abcde/manifest.json",
            "sha256": "c52a7835c6d3a7dc5c3c36e1069c52ac6b4cf031df43bc2fe9865effcb248feb"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
builds/conflict-cd3a55664d/set-d718016e84a73b10.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo-1.0-py3-none-any.whl",
        "name": "demo",
        "version": "1.0",
        "sha256": "466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194",
        "size": 997,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"
       },
       "key": "builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
       "etag": "\"e977df2dbaaa78b75b44f159373ad389\"",
       "metadata_etag": "\"abf3fb2a747bd1bb61021cb4cbb27219\""
      }
     ],
     "audits": [
      {
       "filename": "demo-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo-2.0-py3-none-any.whl",
        "name": "demo",
        "version": "2.0",
        "sha256": "6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f",
        "size": 984,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"
       },
       "key": "builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl",
       "etag": "\"707b28f19152ed03bc12ccbae36c48b5\"",
       "metadata_etag": "\"798761d94f2a23a6fae4a59c7dbd6d33\""
      }
     ],
     "audits": [
      {
       "filename": "demo-2.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/6b3e1a0f/demo-2.0-py3-none-any.whl
builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 2.0
builds/expired-f076dc8e4f/expired-smoke-6eed55570f-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/expired-f076dc8e4f/expired-smoke-6eed55570f-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/expired-f076dc8e4f/expired-smoke-6eed55570f-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/expired-f076dc8e4f/provenance-194d95eae117ed29.json:
  ContentType: application/json
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo-2.0-py3-none-any.whl",
       "digest": {
        "sha256": "6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx94X-dcgpu",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "expired"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "expired-f076dc8e4f",
        "startedOn": "2026-12-25T15:06:08Z",
        "finishedOn": "2026-12-25T15:06:08Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:09Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run expired-f076dc8e4f has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "1 required test passed on these wheels."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest expired-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "expired-smoke",
         "required": true,
         "phase": "Passed",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Passed",
           "reason": "Passed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "manifest": {
            "key": "builds/expired-f076dc8e4f/expired-smoke-6eed55570f-1-0-abcde/manifest.json",
            "sha256": "d6ffc5f833ab7bea9f8eb3f72ed113add7803a9a76c4676463cd5cc95da7b5cb"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
builds/expired-f076dc8e4f/set-2360c3d978183a36.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo-2.0-py3-none-any.whl",
        "name": "demo",
        "version": "2.0",
        "sha256": "6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f",
        "size": 984,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"
       },
       "key": "builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl",
       "etag": "\"707b28f19152ed03bc12ccbae36c48b5\"",
       "metadata_etag": "\"798761d94f2a23a6fae4a59c7dbd6d33\""
      }
     ],
     "audits": [
      {
       "filename": "demo-2.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/failed-1e35fa478a/failed-1e35fa478a-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/failed-1e35fa478a/failed-1e35fa478a-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/failed-1e35fa478a/failed-1e35fa478a-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/failed-1e35fa478a/needs-4e9a1ecc1d2ac92a.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_base-1.0-py3-none-any.whl",
        "name": "demo-base",
        "version": "1.0",
        "sha256": "4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411",
        "size": 1035,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"
       },
       "key": "builds/failed-1e35fa478a/shared-6bdec816/wheels/demo_base-1.0-py3-none-any.whl",
       "etag": "\"c952c62d152caeb98aed5f0fe7351cc7\"",
       "metadata_etag": "\"0eb659700fdc1d964afc06bf6f3f853d\""
      }
     ],
     "audits": [
      {
       "filename": "demo_base-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [
      "demo_base-1.0-py3-none-any.whl"
     ],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/failed-1e35fa478a/shared-6bdec816/wheels/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
builds/failed-1e35fa478a/shared-6bdec816/wheels/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
builds/held-b42034b008/held-b42034b008-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/held-b42034b008/held-b42034b008-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo-1.0-py3-none-any.whl",
        "name": "demo",
        "version": "1.0",
        "sha256": "18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13",
        "size": 987,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"
       },
       "key": "builds/held-b42034b008/held-b42034b008-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
       "etag": "\"22cbd4738ae4ee469537e49879cec2b7\"",
       "metadata_etag": "\"abf3fb2a747bd1bb61021cb4cbb27219\""
      }
     ],
     "audits": [
      {
       "filename": "demo-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/held-b42034b008/held-b42034b008-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/held-b42034b008/held-b42034b008-1-0-abcde/wheels/demo-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/18eae74f/demo-1.0-py3-none-any.whl
builds/held-b42034b008/held-b42034b008-1-0-abcde/wheels/demo-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 1.0
builds/held-b42034b008/held-smoke-5dd3db4ffb-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/held-b42034b008/held-smoke-5dd3db4ffb-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/held-b42034b008/held-smoke-5dd3db4ffb-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/held-b42034b008/provenance-a48c45dfd87113de.json:
  ContentType: application/json
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx94X-dcgpu",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "held"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "held-b42034b008",
        "startedOn": "2026-12-25T15:06:05Z",
        "finishedOn": "2026-12-25T15:06:05Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:06Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run held-b42034b008 has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "1 required test passed on these wheels."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest held-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "held-smoke",
         "required": true,
         "phase": "Passed",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Passed",
           "reason": "Passed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "manifest": {
            "key": "builds/held-b42034b008/held-smoke-5dd3db4ffb-1-0-abcde/manifest.json",
            "sha256": "abdfa8be33f07b39f486004bf7a6ec6b7c28b4035ee656e8fd74d1c39a319313"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
builds/held-b42034b008/set-e41137fd4305e6cd.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo-1.0-py3-none-any.whl",
        "name": "demo",
        "version": "1.0",
        "sha256": "18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13",
        "size": 987,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"
       },
       "key": "builds/held-b42034b008/held-b42034b008-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
       "etag": "\"22cbd4738ae4ee469537e49879cec2b7\"",
       "metadata_etag": "\"abf3fb2a747bd1bb61021cb4cbb27219\""
      }
     ],
     "audits": [
      {
       "filename": "demo-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo-3.0+rocm7-py3-none-any.whl",
        "name": "demo",
        "version": "3.0+rocm7",
        "sha256": "fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3",
        "size": 1070,
        "requires_python": null,
        "requires_dist": [
         "demo-base==1.0",
         "dep"
        ],
        "metadata_sha256": "5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"
       },
       "key": "builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl",
       "etag": "\"49c246090a74726f5cef1f5d61429347\"",
       "metadata_etag": "\"88edde5e14b9f8b707ed13266b11cbe6\""
      }
     ],
     "audits": [
      {
       "filename": "demo-3.0+rocm7-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/fc9a6b76/demo-3.0+rocm7-py3-none-any.whl
builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 3.0+rocm7
    Requires-Dist: demo-base==1.0
    Requires-Dist: dep
builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      },
      {
       "key": "builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/reports/junit.xml",
       "sha256": "c2bd7e8e72ec0626e08bc99e5fcd95d91742e43f00049cdb0a78dc57a60caaec"
      }
     ],
     "failedCases": [
      "fft::odd"
     ]
    }
builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/reports/junit.xml:
  ContentType: text/plain; charset=utf-8
  Text: <testsuite><testcase name="fine"/><testcase classname="fft" name="odd"><failure/></testcase></testsuite>
builds/latest-50f641d2eb/needs-1186442b3d8e2a50.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_base-1.0-py3-none-any.whl",
        "name": "demo-base",
        "version": "1.0",
        "sha256": "4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411",
        "size": 1035,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"
       },
       "key": "builds/latest-50f641d2eb/shared-962fc7cf/wheels/demo_base-1.0-py3-none-any.whl",
       "etag": "\"c952c62d152caeb98aed5f0fe7351cc7\"",
       "metadata_etag": "\"0eb659700fdc1d964afc06bf6f3f853d\""
      }
     ],
     "audits": [
      {
       "filename": "demo_base-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/latest-50f641d2eb/provenance-bb9ad22f2eba57e9.json:
  ContentType: application/json
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo-3.0+rocm7-py3-none-any.whl",
       "digest": {
        "sha256": "fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"
       }
      },
      {
       "name": "demo_base-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx94X-dcgpu",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "latest"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        },
        {
         "name": "demo_base-1.0-py3-none-any.whl",
         "digest": {
          "sha256": "4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"
         },
         "annotations": {
          "origin": "Needed"
         }
        },
        {
         "name": "base",
         "uri": "urn:wheel-operator:run:base-e52bbce858"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "latest-50f641d2eb",
        "startedOn": "2026-12-25T15:06:11Z",
        "finishedOn": "2026-12-25T15:06:11Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:12Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run latest-50f641d2eb has 2 wheels."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "The needed builds passed their own tests."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "0 required tests passed on these wheels. fft::odd of smoke is waived by fft until 2999-01-01T00:00:00Z (known)."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest latest-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "latest-smoke",
         "required": true,
         "phase": "Failed",
         "excuse": "CasesWaived",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Failed",
           "reason": "CasesFailed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "results": {
            "passed": 1,
            "failed": 1,
            "skipped": 0,
            "failures": [
             "fft::odd"
            ]
           },
           "manifest": {
            "key": "builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/manifest.json",
            "sha256": "e4664fce402988389a7bedebd88a028ca03136387342db0fe01cd262412b10af"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [
        {
         "test": "smoke",
         "case": "fft::odd",
         "reason": "known",
         "owner": "fft",
         "expires": "2999-01-01T00:00:00Z"
        }
       ],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
builds/latest-50f641d2eb/set-33992f58de714d37.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo-3.0+rocm7-py3-none-any.whl",
        "name": "demo",
        "version": "3.0+rocm7",
        "sha256": "fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3",
        "size": 1070,
        "requires_python": null,
        "requires_dist": [
         "demo-base==1.0",
         "dep"
        ],
        "metadata_sha256": "5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"
       },
       "key": "builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl",
       "etag": "\"49c246090a74726f5cef1f5d61429347\"",
       "metadata_etag": "\"88edde5e14b9f8b707ed13266b11cbe6\""
      },
      {
       "wheel": {
        "filename": "demo_base-1.0-py3-none-any.whl",
        "name": "demo-base",
        "version": "1.0",
        "sha256": "4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411",
        "size": 1035,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"
       },
       "key": "builds/latest-50f641d2eb/shared-962fc7cf/wheels/demo_base-1.0-py3-none-any.whl",
       "etag": "\"c952c62d152caeb98aed5f0fe7351cc7\"",
       "metadata_etag": "\"0eb659700fdc1d964afc06bf6f3f853d\""
      }
     ],
     "audits": [
      {
       "filename": "demo-3.0+rocm7-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      },
      {
       "filename": "demo_base-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/latest-50f641d2eb/shared-962fc7cf/wheels/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
builds/latest-50f641d2eb/shared-962fc7cf/wheels/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
builds/matrix-453ca96260/extra-3d40f73d2c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-453ca96260/extra-3d40f73d2c-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/matrix-453ca96260/extra-3d40f73d2c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_matrix-1.0-py3-none-any.whl",
        "name": "demo-matrix",
        "version": "1.0",
        "sha256": "6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019",
        "size": 1055,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "ffe698e0fdbf73ee141d66d0463cf2cf5ea320e25e8e210f98840864ff4fc25d"
       },
       "key": "builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl",
       "etag": "\"a69cdd2ebca56b111f23e9093603532a\"",
       "metadata_etag": "\"b9cff45d48924718852428789e37204f\""
      }
     ],
     "audits": [
      {
       "filename": "demo_matrix-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/6c78bfb7/demo_matrix-1.0-py3-none-any.whl
builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-matrix
    Version: 1.0
builds/matrix-453ca96260/matrix-cell-1gpu-gfx942-f9fe5f-db957dd2b3-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-453ca96260/matrix-cell-1gpu-gfx942-f9fe5f-db957dd2b3-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/matrix-453ca96260/matrix-cell-1gpu-gfx942-f9fe5f-db957dd2b3-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/matrix-453ca96260/set-3f7e90518876a235.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_matrix-1.0-py3-none-any.whl",
        "name": "demo-matrix",
        "version": "1.0",
        "sha256": "6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019",
        "size": 1055,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "ffe698e0fdbf73ee141d66d0463cf2cf5ea320e25e8e210f98840864ff4fc25d"
       },
       "key": "builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl",
       "etag": "\"a69cdd2ebca56b111f23e9093603532a\"",
       "metadata_etag": "\"b9cff45d48924718852428789e37204f\""
      }
     ],
     "audits": [
      {
       "filename": "demo_matrix-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/mirror-nightly-4d8abb922b/mirror-nightly-4d8abb922b-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "dep-1.0-py3-none-any.whl",
        "name": "dep",
        "version": "1.0",
        "sha256": "221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53",
        "size": 975,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"
       },
       "key": "builds/mirror-nightly-4d8abb922b/mirror-nightly-4d8abb922b-abcde/wheels/dep-1.0-py3-none-any.whl",
       "etag": "\"41fd3b5b67681b1863a2cd7692405679\"",
       "metadata_etag": "\"fc60924bcc8dccec8e281e4c2b55a57c\""
      }
     ],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/mirror-nightly-4d8abb922b/mirror-nightly-4d8abb922b-abcde/wheels/dep-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/221697b8/dep-1.0-py3-none-any.whl
builds/mirror-nightly-4d8abb922b/mirror-nightly-4d8abb922b-abcde/wheels/dep-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: dep
    Version: 1.0
builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/needs-9b7af71da9ec31ad.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_tool-1.0-py3-none-any.whl",
        "name": "demo-tool",
        "version": "1.0",
        "sha256": "b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1",
        "size": 1034,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7"
       },
       "key": "builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/shared-34f6e4d0/wheels/demo_tool-1.0-py3-none-any.whl",
       "etag": "\"706b433ebbd21bd917ec3ff45f0246c6\"",
       "metadata_etag": "\"2df1af15f492f45fc0307acf0d774a32\""
      }
     ],
     "audits": [
      {
       "filename": "demo_tool-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
? builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/log.txt
: ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
? builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/manifest.json
: ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_app-1.0-py3-none-any.whl",
        "name": "demo-app",
        "version": "1.0",
        "sha256": "543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd",
        "size": 1023,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "3821fab6bdbc6cd34d6eca6fa6c3a2b0de5355bfa3b92f96822a45216093adf6"
       },
       "key": "builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl",
       "etag": "\"c00795ffaa5ab0c332d1c3240bf41bff\"",
       "metadata_etag": "\"bd15a28899a29b90c4fa5437db70066c\""
      }
     ],
     "audits": [
      {
       "filename": "demo_app-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
? builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl
: ContentType: application/octet-stream
  File: wheels/543a90c0/demo_app-1.0-py3-none-any.whl
? builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl.metadata
: ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-app
    Version: 1.0
builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/set-3fe2d6cefd59d678.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_app-1.0-py3-none-any.whl",
        "name": "demo-app",
        "version": "1.0",
        "sha256": "543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd",
        "size": 1023,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "3821fab6bdbc6cd34d6eca6fa6c3a2b0de5355bfa3b92f96822a45216093adf6"
       },
       "key": "builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl",
       "etag": "\"c00795ffaa5ab0c332d1c3240bf41bff\"",
       "metadata_etag": "\"bd15a28899a29b90c4fa5437db70066c\""
      },
      {
       "wheel": {
        "filename": "demo_tool-1.0-py3-none-any.whl",
        "name": "demo-tool",
        "version": "1.0",
        "sha256": "b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1",
        "size": 1034,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7"
       },
       "key": "builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/shared-34f6e4d0/wheels/demo_tool-1.0-py3-none-any.whl",
       "etag": "\"706b433ebbd21bd917ec3ff45f0246c6\"",
       "metadata_etag": "\"2df1af15f492f45fc0307acf0d774a32\""
      }
     ],
     "audits": [
      {
       "filename": "demo_app-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      },
      {
       "filename": "demo_tool-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/shared-34f6e4d0/wheels/demo_tool-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
  File: wheels/b5ea7c35/demo_tool-1.0-py3-none-any.whl
builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/shared-34f6e4d0/wheels/demo_tool-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7
  Text: |
    Metadata-Version: 2.1
    Name: demo-tool
    Version: 1.0
? builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/log.txt
: ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
? builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/manifest.json
: ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_tool-1.0-py3-none-any.whl",
        "name": "demo-tool",
        "version": "1.0",
        "sha256": "b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1",
        "size": 1034,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7"
       },
       "key": "builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl",
       "etag": "\"706b433ebbd21bd917ec3ff45f0246c6\"",
       "metadata_etag": "\"2df1af15f492f45fc0307acf0d774a32\""
      }
     ],
     "audits": [
      {
       "filename": "demo_tool-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
? builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl
: ContentType: application/octet-stream
  File: wheels/b5ea7c35/demo_tool-1.0-py3-none-any.whl
? builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl.metadata
: ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-tool
    Version: 1.0
builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/set-ebf97db0941ffa73.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_tool-1.0-py3-none-any.whl",
        "name": "demo-tool",
        "version": "1.0",
        "sha256": "b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1",
        "size": 1034,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7"
       },
       "key": "builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl",
       "etag": "\"706b433ebbd21bd917ec3ff45f0246c6\"",
       "metadata_etag": "\"2df1af15f492f45fc0307acf0d774a32\""
      }
     ],
     "audits": [
      {
       "filename": "demo_tool-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/nightly-1-2a17/nightly-1-2a17-resolve-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": {
      "commits": [
       "cccccccccccccccccccccccccccccccccccccccc"
      ],
      "rocmVersions": [],
      "imports": []
     },
     "files": [],
     "failedCases": []
    }
builds/nightly-2-2a17/nightly-2-2a17-resolve-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": {
      "commits": [
       "cccccccccccccccccccccccccccccccccccccccc"
      ],
      "rocmVersions": [],
      "imports": []
     },
     "files": [],
     "failedCases": []
    }
builds/other-1444c682c0/other-1444c682c0-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/other-1444c682c0/other-1444c682c0-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_other-1.0-py3-none-any.whl",
        "name": "demo-other",
        "version": "1.0",
        "sha256": "ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a",
        "size": 1045,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"
       },
       "key": "builds/other-1444c682c0/other-1444c682c0-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl",
       "etag": "\"62030acc05ae263531a93d2775f11faf\"",
       "metadata_etag": "\"56e5ca04a0d7fd93133dd7c27da3721e\""
      }
     ],
     "audits": [
      {
       "filename": "demo_other-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/other-1444c682c0/other-1444c682c0-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/other-1444c682c0/other-1444c682c0-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/ca27e059/demo_other-1.0-py3-none-any.whl
builds/other-1444c682c0/other-1444c682c0-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-other
    Version: 1.0
builds/other-1444c682c0/other-smoke-c5912018d1-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/other-1444c682c0/other-smoke-c5912018d1-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/other-1444c682c0/other-smoke-c5912018d1-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/other-1444c682c0/provenance-043936594efdbb28.json:
  ContentType: application/json
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_other-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx94X-dcgpu",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "other"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "other-1444c682c0",
        "startedOn": "2026-12-25T15:06:15Z",
        "finishedOn": "2026-12-25T15:06:16Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:17Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run other-1444c682c0 has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "1 required test passed on these wheels."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest other-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "other-smoke",
         "required": true,
         "phase": "Passed",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Passed",
           "reason": "Passed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "manifest": {
            "key": "builds/other-1444c682c0/other-smoke-c5912018d1-1-0-abcde/manifest.json",
            "sha256": "1acdb7eb2d5cad7a701465e8ffd1001b1179d9dd8471af936d8538a3ebfae766"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
builds/other-1444c682c0/set-5a743f349f76b39a.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_other-1.0-py3-none-any.whl",
        "name": "demo-other",
        "version": "1.0",
        "sha256": "ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a",
        "size": 1045,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"
       },
       "key": "builds/other-1444c682c0/other-1444c682c0-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl",
       "etag": "\"62030acc05ae263531a93d2775f11faf\"",
       "metadata_etag": "\"56e5ca04a0d7fd93133dd7c27da3721e\""
      }
     ],
     "audits": [
      {
       "filename": "demo_other-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/publishing-42f778c0ca/provenance-0c8c458b6c2457a0.json:
  ContentType: application/json
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_publishing-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "gpuTargets": [
         "gfx942"
        ],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "publishing"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "publishing-42f778c0ca",
        "startedOn": "2026-12-25T15:06:37Z",
        "finishedOn": "2026-12-25T15:06:37Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "prerelease",
       "clearedAt": "2026-12-25T15:06:40Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run publishing-42f778c0ca has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "1 required test passed on these wheels."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "None of its targets is required."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest publishing-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "Approved by a releaser."
        }
       ],
       "tests": [
        {
         "name": "publishing-smoke",
         "required": true,
         "phase": "Passed",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Passed",
           "reason": "Passed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "manifest": {
            "key": "builds/publishing-42f778c0ca/publishing-smoke-60b6608244-1-0-abcde/manifest.json",
            "sha256": "b1cf343519318505cda0dffc44d28974eda231185c47cb547c4c5d94e5f273a9"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [],
       "approval": {
        "required": true,
        "given": true,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
builds/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_publishing-1.0-py3-none-any.whl",
        "name": "demo-publishing",
        "version": "1.0",
        "sha256": "9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14",
        "size": 1094,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"
       },
       "key": "builds/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl",
       "etag": "\"1e66a9365341717e2083f4ee3c87620a\"",
       "metadata_etag": "\"d6baac5259d205cc6add2619877203d0\""
      }
     ],
     "audits": [
      {
       "filename": "demo_publishing-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/9b32a1c3/demo_publishing-1.0-py3-none-any.whl
builds/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-publishing
    Version: 1.0
builds/publishing-42f778c0ca/publishing-smoke-60b6608244-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/publishing-42f778c0ca/publishing-smoke-60b6608244-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/publishing-42f778c0ca/publishing-smoke-60b6608244-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/publishing-42f778c0ca/set-8687bcce3e297309.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_publishing-1.0-py3-none-any.whl",
        "name": "demo-publishing",
        "version": "1.0",
        "sha256": "9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14",
        "size": 1094,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"
       },
       "key": "builds/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl",
       "etag": "\"1e66a9365341717e2083f4ee3c87620a\"",
       "metadata_etag": "\"d6baac5259d205cc6add2619877203d0\""
      }
     ],
     "audits": [
      {
       "filename": "demo_publishing-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_pjrt-1.0-py3-none-any.whl",
        "name": "demo-pjrt",
        "version": "1.0",
        "sha256": "980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc",
        "size": 1039,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"
       },
       "key": "builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl",
       "etag": "\"ca6bd989ea80640603eeb239a3a20204\"",
       "metadata_etag": "\"ee5c3d53dc3bebf5d85476a718c5623f\""
      }
     ],
     "audits": [
      {
       "filename": "demo_pjrt-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/980dbb2a/demo_pjrt-1.0-py3-none-any.whl
builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
builds/py3-12-6f2e81944c/set-32cc4c0ad3370b0e.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_pjrt-1.0-py3-none-any.whl",
        "name": "demo-pjrt",
        "version": "1.0",
        "sha256": "980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc",
        "size": 1039,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"
       },
       "key": "builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl",
       "etag": "\"ca6bd989ea80640603eeb239a3a20204\"",
       "metadata_etag": "\"ee5c3d53dc3bebf5d85476a718c5623f\""
      }
     ],
     "audits": [
      {
       "filename": "demo_pjrt-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/py3-13-906583e083/py3-13-906583e083-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/py3-13-906583e083/py3-13-906583e083-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_pjrt-1.0-py3-none-any.whl",
        "name": "demo-pjrt",
        "version": "1.0",
        "sha256": "99063c9962b3b51c29ca29786596b4f0628da6a3d93548e4315f3c1c81fecfa8",
        "size": 1039,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"
       },
       "key": "builds/py3-13-906583e083/py3-13-906583e083-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl",
       "etag": "\"a66b8ea4b14d31986c83828a7b819d46\"",
       "metadata_etag": "\"ee5c3d53dc3bebf5d85476a718c5623f\""
      }
     ],
     "audits": [
      {
       "filename": "demo_pjrt-1.0-py3-none-any.whl",
       "python": {
        "minor": 13,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/py3-13-906583e083/py3-13-906583e083-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/py3-13-906583e083/py3-13-906583e083-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/99063c99/demo_pjrt-1.0-py3-none-any.whl
builds/py3-13-906583e083/py3-13-906583e083-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
builds/py3-13-906583e083/set-7eaf82421ae59e13.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_pjrt-1.0-py3-none-any.whl",
        "name": "demo-pjrt",
        "version": "1.0",
        "sha256": "980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc",
        "size": 1039,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"
       },
       "key": "builds/py3-13-906583e083/shared-78cab644/wheels/demo_pjrt-1.0-py3-none-any.whl",
       "etag": "\"ca6bd989ea80640603eeb239a3a20204\"",
       "metadata_etag": "\"ee5c3d53dc3bebf5d85476a718c5623f\""
      }
     ],
     "audits": [
      {
       "filename": "demo_pjrt-1.0-py3-none-any.whl",
       "python": {
        "minor": 13,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/py3-13-906583e083/shared-78cab644/wheels/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
  File: wheels/980dbb2a/demo_pjrt-1.0-py3-none-any.whl
builds/py3-13-906583e083/shared-78cab644/wheels/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
builds/signed-144c4c160a/provenance-6263527ad49dd450.json:
  ContentType: application/json
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_signed-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "gpuTargets": [
         "gfx942"
        ],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "signed"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "signed-144c4c160a",
        "startedOn": "2026-12-25T15:06:33Z",
        "finishedOn": "2026-12-25T15:06:34Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "prerelease",
       "clearedAt": "2026-12-25T15:06:39Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run signed-144c4c160a has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "1 required test passed on these wheels."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "None of its targets is required."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest signed-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "Approved by admin."
        }
       ],
       "tests": [
        {
         "name": "signed-smoke",
         "required": true,
         "phase": "Passed",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Passed",
           "reason": "Passed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "manifest": {
            "key": "builds/signed-144c4c160a/signed-smoke-578434caf4-1-0-abcde/manifest.json",
            "sha256": "e1746ad25a7255f6ab12c4c23eb5616d233d5862ac0589d4e783191eebfdb1d7"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [],
       "approval": {
        "required": true,
        "given": true,
        "by": "admin"
       },
       "auditWarnings": []
      }
     }
    }
builds/signed-144c4c160a/set-f3b02e8198bbc4ce.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_signed-1.0-py3-none-any.whl",
        "name": "demo-signed",
        "version": "1.0",
        "sha256": "99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357",
        "size": 1056,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"
       },
       "key": "builds/signed-144c4c160a/signed-144c4c160a-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl",
       "etag": "\"75e294991a2e374fe443671d1f8fbf7e\"",
       "metadata_etag": "\"a80f5c1fa6b6780b8157adce95e4e40e\""
      }
     ],
     "audits": [
      {
       "filename": "demo_signed-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/signed-144c4c160a/signed-144c4c160a-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/signed-144c4c160a/signed-144c4c160a-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_signed-1.0-py3-none-any.whl",
        "name": "demo-signed",
        "version": "1.0",
        "sha256": "99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357",
        "size": 1056,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"
       },
       "key": "builds/signed-144c4c160a/signed-144c4c160a-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl",
       "etag": "\"75e294991a2e374fe443671d1f8fbf7e\"",
       "metadata_etag": "\"a80f5c1fa6b6780b8157adce95e4e40e\""
      }
     ],
     "audits": [
      {
       "filename": "demo_signed-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/signed-144c4c160a/signed-144c4c160a-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/signed-144c4c160a/signed-144c4c160a-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/99fc0463/demo_signed-1.0-py3-none-any.whl
builds/signed-144c4c160a/signed-144c4c160a-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-signed
    Version: 1.0
builds/signed-144c4c160a/signed-smoke-578434caf4-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/signed-144c4c160a/signed-smoke-578434caf4-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/signed-144c4c160a/signed-smoke-578434caf4-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/testing-bafbe02dfe/set-2999d134e4d55747.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_testing-1.0-py3-none-any.whl",
        "name": "demo-testing",
        "version": "1.0",
        "sha256": "93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f",
        "size": 1065,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"
       },
       "key": "builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl",
       "etag": "\"0f54f5a273381543612e279f879482fe\"",
       "metadata_etag": "\"ebc5710556eba8fa188c7d4bba2790aa\""
      }
     ],
     "audits": [
      {
       "filename": "demo_testing-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_testing-1.0-py3-none-any.whl",
        "name": "demo-testing",
        "version": "1.0",
        "sha256": "93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f",
        "size": 1065,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"
       },
       "key": "builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl",
       "etag": "\"0f54f5a273381543612e279f879482fe\"",
       "metadata_etag": "\"ebc5710556eba8fa188c7d4bba2790aa\""
      }
     ],
     "audits": [
      {
       "filename": "demo_testing-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/93ddb966/demo_testing-1.0-py3-none-any.whl
builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-testing
    Version: 1.0
builds/testing-bafbe02dfe/testing-smoke-326670f126-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/testing-bafbe02dfe/testing-smoke-326670f126-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/testing-bafbe02dfe/testing-smoke-326670f126-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/untested-e6560e8e2e/provenance-accb6c7e044967e7.json:
  ContentType: application/json
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_untested-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx110X-all",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "untested"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "untested-e6560e8e2e",
        "startedOn": "2026-12-25T15:06:25Z",
        "finishedOn": "2026-12-25T15:06:26Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:27Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run untested-e6560e8e2e has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "0 required tests passed on these wheels. 1 skipped, since the WheelIndex lists their GPUs in untestedFamilies."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "None of its targets is required."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "No required test has passed on a GPU; the WheelIndex lists the build's GPUs in untestedFamilies."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "untested-smoke",
         "required": true,
         "phase": "Skipped",
         "excuse": "NoHardware",
         "script": "true",
         "pods": []
        }
       ],
       "targets": [
        {
         "target": "gfx1100",
         "tests": "Untested"
        },
        {
         "target": "gfx1101",
         "tests": "Untested"
        },
        {
         "target": "gfx1102",
         "tests": "Untested"
        },
        {
         "target": "gfx1103",
         "tests": "Untested"
        }
       ],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
builds/untested-e6560e8e2e/set-128a03143a9ac5bb.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_untested-1.0-py3-none-any.whl",
        "name": "demo-untested",
        "version": "1.0",
        "sha256": "240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d",
        "size": 1075,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"
       },
       "key": "builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl",
       "etag": "\"eaf26d36d0186e5193e7bb78a1777514\"",
       "metadata_etag": "\"5986646ed59316228bc8a56670d8ae91\""
      }
     ],
     "audits": [
      {
       "filename": "demo_untested-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_untested-1.0-py3-none-any.whl",
        "name": "demo-untested",
        "version": "1.0",
        "sha256": "240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d",
        "size": 1075,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"
       },
       "key": "builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl",
       "etag": "\"eaf26d36d0186e5193e7bb78a1777514\"",
       "metadata_etag": "\"5986646ed59316228bc8a56670d8ae91\""
      }
     ],
     "audits": [
      {
       "filename": "demo_untested-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/240eab0c/demo_untested-1.0-py3-none-any.whl
builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-untested
    Version: 1.0
builds/yanked-718902a69e/provenance-997023585dac4439.json:
  ContentType: application/json
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo-4.0-py3-none-any.whl",
       "digest": {
        "sha256": "520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx94X-dcgpu",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "yanked"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "yanked-718902a69e",
        "startedOn": "2026-12-25T15:06:14Z",
        "finishedOn": "2026-12-25T15:06:14Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:15Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run yanked-718902a69e has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "1 required test passed on these wheels."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest yanked-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "yanked-smoke",
         "required": true,
         "phase": "Passed",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Passed",
           "reason": "Passed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "manifest": {
            "key": "builds/yanked-718902a69e/yanked-smoke-f7f157f08c-1-0-abcde/manifest.json",
            "sha256": "005441e29e40b649ebf28e0e3fb8b1336d0c3bc4325494937a15e669c472be06"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
builds/yanked-718902a69e/set-3bda736ec6d7193a.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo-4.0-py3-none-any.whl",
        "name": "demo",
        "version": "4.0",
        "sha256": "520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468",
        "size": 986,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"
       },
       "key": "builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/wheels/demo-4.0-py3-none-any.whl",
       "etag": "\"6645082364119bcc42e6bc9bff182e6f\"",
       "metadata_etag": "\"80594ad7b99263d93ee9c5857e9bda89\""
      }
     ],
     "audits": [
      {
       "filename": "demo-4.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [],
     "failedCases": []
    }
builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo-4.0-py3-none-any.whl",
        "name": "demo",
        "version": "4.0",
        "sha256": "520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468",
        "size": 986,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"
       },
       "key": "builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/wheels/demo-4.0-py3-none-any.whl",
       "etag": "\"6645082364119bcc42e6bc9bff182e6f\"",
       "metadata_etag": "\"80594ad7b99263d93ee9c5857e9bda89\""
      }
     ],
     "audits": [
      {
       "filename": "demo-4.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": []
      }
     ],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/wheels/demo-4.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/520c99d5/demo-4.0-py3-none-any.whl
builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/wheels/demo-4.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 4.0
builds/yanked-718902a69e/yanked-smoke-f7f157f08c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/yanked-718902a69e/yanked-smoke-f7f157f08c-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "answers": null,
     "files": [
      {
       "key": "builds/yanked-718902a69e/yanked-smoke-f7f157f08c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
release-flat/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 71ee5505c812dafc2287b9cc100f5679f93e135eb6a03642fe0b6ea2322fe3bb
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo-signed/">demo-signed</a><br>
    </body>
    </html>
release-flat/.records/indexes/_/attestations/signed-144c4c160a.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_signed-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"gpuTargets\": [\n     \"gfx942\"\n    ],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"signed\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"signed-144c4c160a\",\n    \"startedOn\": \"2026-12-25T15:06:33Z\",\n    \"finishedOn\": \"2026-12-25T15:06:34Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"prerelease\",\n   \"clearedAt\": \"2026-12-25T15:06:39Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run signed-144c4c160a has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"None of its targets is required.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest signed-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"Approved by admin.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"signed-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/signed-144c4c160a/signed-smoke-578434caf4-1-0-abcde/manifest.json\",\n        \"sha256\": \"e1746ad25a7255f6ab12c4c23eb5616d233d5862ac0589d4e783191eebfdb1d7\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": true,\n    \"given\": true,\n    \"by\": \"admin\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}","envelope":"{\"payloadType\":\"application/vnd.in-toto+json\",\"payload\":\"ewogIl90eXBlIjogImh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLAogInN1YmplY3QiOiBbCiAgewogICAibmFtZSI6ICJkZW1vX3NpZ25lZC0xLjAtcHkzLW5vbmUtYW55LndobCIsCiAgICJkaWdlc3QiOiB7CiAgICAic2hhMjU2IjogIjk5ZmMwNDYzNmFiZWM0NjYzNThkOTM3OGJmY2M0MzcyZDA0N2E0NDBjNDI4NjZlYmZkOTA0NjYxNWFmZmYzNTciCiAgIH0KICB9CiBdLAogInByZWRpY2F0ZVR5cGUiOiAiaHR0cHM6Ly9zbHNhLmRldi9wcm92ZW5hbmNlL3YxIiwKICJwcmVkaWNhdGUiOiB7CiAgImJ1aWxkRGVmaW5pdGlvbiI6IHsKICAgImJ1aWxkVHlwZSI6ICJodHRwczovL3doZWVsLW9wZXJhdG9yLmRldi92MWJldGExL1doZWVsQnVpbGQiLAogICAiZXh0ZXJuYWxQYXJhbWV0ZXJzIjogewogICAgInJlbGVhc2VUeXBlIjogImRldiIsCiAgICAiZ3B1VGFyZ2V0cyI6IFsKICAgICAiZ2Z4OTQyIgogICAgXSwKICAgICJweXRob25WZXJzaW9uIjogIjMuMTIiLAogICAgImF1ZGl0IjogIkZhaWwiLAogICAgInBhY2thZ2VzIjogW10sCiAgICAiYnVpbGQiOiB7CiAgICAgImltYWdlIjogImJ1aWxkZXIiLAogICAgICJzY3JpcHQiOiAibWFrZSIsCiAgICAgImVudiI6IFtdCiAgICB9CiAgIH0sCiAgICJpbnRlcm5hbFBhcmFtZXRlcnMiOiB7CiAgICAibmFtZXNwYWNlIjogIm5pZ2h0bHkiLAogICAgIm5hbWUiOiAic2lnbmVkIgogICB9LAogICAicmVzb2x2ZWREZXBlbmRlbmNpZXMiOiBbCiAgICB7CiAgICAgIm5hbWUiOiAiaW1hZ2UiLAogICAgICJ1cmkiOiAiZG9ja2VyOi8vYnVpbGRlciIKICAgIH0KICAgXQogIH0sCiAgInJ1bkRldGFpbHMiOiB7CiAgICJidWlsZGVyIjogewogICAgImlkIjogImh0dHBzOi8vd2hlZWwtb3BlcmF0b3IuZGV2L29wZXJhdG9yIiwKICAgICJ2ZXJzaW9uIjogewogICAgICJ3aGVlbC1vcGVyYXRvciI6ICIwLjEuMCIKICAgIH0KICAgfSwKICAgIm1ldGFkYXRhIjogewogICAgImludm9jYXRpb25JZCI6ICJzaWduZWQtMTQ0YzRjMTYwYSIsCiAgICAic3RhcnRlZE9uIjogIjIwMjYtMTItMjVUMTU6MDY6MzNaIiwKICAgICJmaW5pc2hlZE9uIjogIjIwMjYtMTItMjVUMTU6MDY6MzRaIgogICB9CiAgfSwKICAiaHR0cHM6Ly93aGVlbC1vcGVyYXRvci5kZXYvcmVsZWFzZSI6IHsKICAgImluZGV4IjogInByZXJlbGVhc2UiLAogICAiY2xlYXJlZEF0IjogIjIwMjYtMTItMjVUMTU6MDY6MzlaIiwKICAgImNoZWNrcyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJCdWlsdCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiUnVuIHNpZ25lZC0xNDRjNGMxNjBhIGhhcyAxIHdoZWVsLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiTmVlZHNQYXNzZWQiLAogICAgICJwYXNzZWQiOiB0cnVlLAogICAgICJtZXNzYWdlIjogIkl0IG5lZWRzIG5vIG90aGVyIGJ1aWxkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiVGVzdHNEZWNsYXJlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiVGhlIGJ1aWxkIGhhcyAxIHJlcXVpcmVkIHRlc3QuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUZXN0c1Bhc3NlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiMSByZXF1aXJlZCB0ZXN0IHBhc3NlZCBvbiB0aGVzZSB3aGVlbHMuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUYXJnZXRzVGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJOb25lIG9mIGl0cyB0YXJnZXRzIGlzIHJlcXVpcmVkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiR3B1VGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJXaGVlbFRlc3Qgc2lnbmVkLXNtb2tlIHBhc3NlZCBvbiBhIEdQVS4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkluc3RhbGxhYmxlIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJFdmVyeSByZXF1aXJlbWVudCBpcyBtZXQgZm9yIFB5dGhvbiAzLjEyIG9uIHg4Nl82NC4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkFwcHJvdmVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJBcHByb3ZlZCBieSBhZG1pbi4iCiAgICB9CiAgIF0sCiAgICJ0ZXN0cyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJzaWduZWQtc21va2UiLAogICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAgInBoYXNlIjogIlBhc3NlZCIsCiAgICAgInNjcmlwdCI6ICJ0cnVlIiwKICAgICAicG9kcyI6IFsKICAgICAgewogICAgICAgInNoYXJkIjogMCwKICAgICAgICJhdHRlbXB0IjogMSwKICAgICAgICJyZXN1bHQiOiAiUGFzc2VkIiwKICAgICAgICJyZWFzb24iOiAiUGFzc2VkIiwKICAgICAgICJoYXJkd2FyZSI6IHsKICAgICAgICAibm9kZSI6ICJub2RlLWEiLAogICAgICAgICJncHVUYXJnZXQiOiAiZ2Z4OTQyIiwKICAgICAgICAiZ3B1cyI6IDEKICAgICAgIH0sCiAgICAgICAibWFuaWZlc3QiOiB7CiAgICAgICAgImtleSI6ICJidWlsZHMvc2lnbmVkLTE0NGM0YzE2MGEvc2lnbmVkLXNtb2tlLTU3ODQzNGNhZjQtMS0wLWFiY2RlL21hbmlmZXN0Lmpzb24iLAogICAgICAgICJzaGEyNTYiOiAiZTE3NDZhZDI1YTcyNTVmNmFiMTJjNGMyM2ViNTYxNmQyMzNkNTg2MmFjMDU4OWQ0ZTc4MzE5MWVlYmZkYjFkNyIKICAgICAgIH0KICAgICAgfQogICAgIF0KICAgIH0KICAgXSwKICAgInRhcmdldHMiOiBbCiAgICB7CiAgICAgInRhcmdldCI6ICJnZng5NDIiLAogICAgICJ0ZXN0cyI6ICJQYXNzZWQiCiAgICB9CiAgIF0sCiAgICJ3YWl2ZXJzIjogW10sCiAgICJhcHByb3ZhbCI6IHsKICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAiZ2l2ZW4iOiB0cnVlLAogICAgImJ5IjogImFkbWluIgogICB9LAogICAiYXVkaXRXYXJuaW5ncyI6IFtdCiAgfQogfQp9\",\"signatures\":[{\"keyid\":\"\",\"sig\":\"MEYCIQDiyy2+HI9KxLlWDkIiVFh5wfqsVWaRTYIWPv0ltvdCKwIhAKh8yM29i6K4+ebM/EcXRf7utvIPm6Ac6bQD1DTX22tb\"}]}"}'
release-flat/.records/indexes/_/projects/demo-signed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_signed-1.0-py3-none-any.whl":{"version":"1.0","size":1056,"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b","uploaded":"2026-12-25T15:06:39.723476Z","sets":{"signed-144c4c160a":{"created":"2026-12-25T15:06:39Z","listed":true}}}}}'
release-flat/.records/indexes/_/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"projects":["demo-signed"]}'
release-flat/.records/indexes/_/sets/signed-144c4c160a.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_signed-1.0-py3-none-any.whl":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"listed":["demo_signed-1.0-py3-none-any.whl"]}'
release-flat/.records/probe:
  ContentType: text/plain
  Text: |
    probe
release-flat/_provenance/demo_signed-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"signed-144c4c160a":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"}}'
release-flat/_provenance/signed-144c4c160a.dsse.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 8ef69cbd0e2077e2a90a7e8be91c98d42967d130be113525d93d70187a3fc3c9
  Text: '{"payloadType":"application/vnd.in-toto+json","payload":"ewogIl90eXBlIjogImh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLAogInN1YmplY3QiOiBbCiAgewogICAibmFtZSI6ICJkZW1vX3NpZ25lZC0xLjAtcHkzLW5vbmUtYW55LndobCIsCiAgICJkaWdlc3QiOiB7CiAgICAic2hhMjU2IjogIjk5ZmMwNDYzNmFiZWM0NjYzNThkOTM3OGJmY2M0MzcyZDA0N2E0NDBjNDI4NjZlYmZkOTA0NjYxNWFmZmYzNTciCiAgIH0KICB9CiBdLAogInByZWRpY2F0ZVR5cGUiOiAiaHR0cHM6Ly9zbHNhLmRldi9wcm92ZW5hbmNlL3YxIiwKICJwcmVkaWNhdGUiOiB7CiAgImJ1aWxkRGVmaW5pdGlvbiI6IHsKICAgImJ1aWxkVHlwZSI6ICJodHRwczovL3doZWVsLW9wZXJhdG9yLmRldi92MWJldGExL1doZWVsQnVpbGQiLAogICAiZXh0ZXJuYWxQYXJhbWV0ZXJzIjogewogICAgInJlbGVhc2VUeXBlIjogImRldiIsCiAgICAiZ3B1VGFyZ2V0cyI6IFsKICAgICAiZ2Z4OTQyIgogICAgXSwKICAgICJweXRob25WZXJzaW9uIjogIjMuMTIiLAogICAgImF1ZGl0IjogIkZhaWwiLAogICAgInBhY2thZ2VzIjogW10sCiAgICAiYnVpbGQiOiB7CiAgICAgImltYWdlIjogImJ1aWxkZXIiLAogICAgICJzY3JpcHQiOiAibWFrZSIsCiAgICAgImVudiI6IFtdCiAgICB9CiAgIH0sCiAgICJpbnRlcm5hbFBhcmFtZXRlcnMiOiB7CiAgICAibmFtZXNwYWNlIjogIm5pZ2h0bHkiLAogICAgIm5hbWUiOiAic2lnbmVkIgogICB9LAogICAicmVzb2x2ZWREZXBlbmRlbmNpZXMiOiBbCiAgICB7CiAgICAgIm5hbWUiOiAiaW1hZ2UiLAogICAgICJ1cmkiOiAiZG9ja2VyOi8vYnVpbGRlciIKICAgIH0KICAgXQogIH0sCiAgInJ1bkRldGFpbHMiOiB7CiAgICJidWlsZGVyIjogewogICAgImlkIjogImh0dHBzOi8vd2hlZWwtb3BlcmF0b3IuZGV2L29wZXJhdG9yIiwKICAgICJ2ZXJzaW9uIjogewogICAgICJ3aGVlbC1vcGVyYXRvciI6ICIwLjEuMCIKICAgIH0KICAgfSwKICAgIm1ldGFkYXRhIjogewogICAgImludm9jYXRpb25JZCI6ICJzaWduZWQtMTQ0YzRjMTYwYSIsCiAgICAic3RhcnRlZE9uIjogIjIwMjYtMTItMjVUMTU6MDY6MzNaIiwKICAgICJmaW5pc2hlZE9uIjogIjIwMjYtMTItMjVUMTU6MDY6MzRaIgogICB9CiAgfSwKICAiaHR0cHM6Ly93aGVlbC1vcGVyYXRvci5kZXYvcmVsZWFzZSI6IHsKICAgImluZGV4IjogInByZXJlbGVhc2UiLAogICAiY2xlYXJlZEF0IjogIjIwMjYtMTItMjVUMTU6MDY6MzlaIiwKICAgImNoZWNrcyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJCdWlsdCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiUnVuIHNpZ25lZC0xNDRjNGMxNjBhIGhhcyAxIHdoZWVsLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiTmVlZHNQYXNzZWQiLAogICAgICJwYXNzZWQiOiB0cnVlLAogICAgICJtZXNzYWdlIjogIkl0IG5lZWRzIG5vIG90aGVyIGJ1aWxkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiVGVzdHNEZWNsYXJlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiVGhlIGJ1aWxkIGhhcyAxIHJlcXVpcmVkIHRlc3QuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUZXN0c1Bhc3NlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiMSByZXF1aXJlZCB0ZXN0IHBhc3NlZCBvbiB0aGVzZSB3aGVlbHMuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUYXJnZXRzVGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJOb25lIG9mIGl0cyB0YXJnZXRzIGlzIHJlcXVpcmVkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiR3B1VGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJXaGVlbFRlc3Qgc2lnbmVkLXNtb2tlIHBhc3NlZCBvbiBhIEdQVS4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkluc3RhbGxhYmxlIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJFdmVyeSByZXF1aXJlbWVudCBpcyBtZXQgZm9yIFB5dGhvbiAzLjEyIG9uIHg4Nl82NC4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkFwcHJvdmVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJBcHByb3ZlZCBieSBhZG1pbi4iCiAgICB9CiAgIF0sCiAgICJ0ZXN0cyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJzaWduZWQtc21va2UiLAogICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAgInBoYXNlIjogIlBhc3NlZCIsCiAgICAgInNjcmlwdCI6ICJ0cnVlIiwKICAgICAicG9kcyI6IFsKICAgICAgewogICAgICAgInNoYXJkIjogMCwKICAgICAgICJhdHRlbXB0IjogMSwKICAgICAgICJyZXN1bHQiOiAiUGFzc2VkIiwKICAgICAgICJyZWFzb24iOiAiUGFzc2VkIiwKICAgICAgICJoYXJkd2FyZSI6IHsKICAgICAgICAibm9kZSI6ICJub2RlLWEiLAogICAgICAgICJncHVUYXJnZXQiOiAiZ2Z4OTQyIiwKICAgICAgICAiZ3B1cyI6IDEKICAgICAgIH0sCiAgICAgICAibWFuaWZlc3QiOiB7CiAgICAgICAgImtleSI6ICJidWlsZHMvc2lnbmVkLTE0NGM0YzE2MGEvc2lnbmVkLXNtb2tlLTU3ODQzNGNhZjQtMS0wLWFiY2RlL21hbmlmZXN0Lmpzb24iLAogICAgICAgICJzaGEyNTYiOiAiZTE3NDZhZDI1YTcyNTVmNmFiMTJjNGMyM2ViNTYxNmQyMzNkNTg2MmFjMDU4OWQ0ZTc4MzE5MWVlYmZkYjFkNyIKICAgICAgIH0KICAgICAgfQogICAgIF0KICAgIH0KICAgXSwKICAgInRhcmdldHMiOiBbCiAgICB7CiAgICAgInRhcmdldCI6ICJnZng5NDIiLAogICAgICJ0ZXN0cyI6ICJQYXNzZWQiCiAgICB9CiAgIF0sCiAgICJ3YWl2ZXJzIjogW10sCiAgICJhcHByb3ZhbCI6IHsKICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAiZ2l2ZW4iOiB0cnVlLAogICAgImJ5IjogImFkbWluIgogICB9LAogICAiYXVkaXRXYXJuaW5ncyI6IFtdCiAgfQogfQp9","signatures":[{"keyid":"","sig":"MEYCIQDiyy2+HI9KxLlWDkIiVFh5wfqsVWaRTYIWPv0ltvdCKwIhAKh8yM29i6K4+ebM/EcXRf7utvIPm6Ac6bQD1DTX22tb"}]}'
release-flat/_provenance/signed-144c4c160a.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 6263527ad49dd450d72ae9ef507dd3da6ded3cf04afb9f6842a3294f454d6cf5
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_signed-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "gpuTargets": [
         "gfx942"
        ],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "signed"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "signed-144c4c160a",
        "startedOn": "2026-12-25T15:06:33Z",
        "finishedOn": "2026-12-25T15:06:34Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "prerelease",
       "clearedAt": "2026-12-25T15:06:39Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run signed-144c4c160a has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "1 required test passed on these wheels."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "None of its targets is required."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest signed-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "Approved by admin."
        }
       ],
       "tests": [
        {
         "name": "signed-smoke",
         "required": true,
         "phase": "Passed",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Passed",
           "reason": "Passed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "manifest": {
            "key": "builds/signed-144c4c160a/signed-smoke-578434caf4-1-0-abcde/manifest.json",
            "sha256": "e1746ad25a7255f6ab12c4c23eb5616d233d5862ac0589d4e783191eebfdb1d7"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [],
       "approval": {
        "required": true,
        "given": true,
        "by": "admin"
       },
       "auditWarnings": []
      }
     }
    }
release-flat/demo-signed/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 71e428bfe516e5925b87cde3c6161f4bef4a99a6c94a8f97ec31aff6e155b6e2
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-signed</title>
    </head>
    <body>
    <h1>Links for demo-signed</h1>
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-25T15:06:39.723476Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release-flat/demo-signed/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 71e428bfe516e5925b87cde3c6161f4bef4a99a6c94a8f97ec31aff6e155b6e2
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-signed</title>
    </head>
    <body>
    <h1>Links for demo-signed</h1>
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-25T15:06:39.723476Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release-flat/demo-signed/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: ae4ef0c7d7597c0a5a806f7e155648ad41d22e7f14f12e095c4c90a6db71779a
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-signed","versions":["1.0"],"files":[{"filename":"demo_signed-1.0-py3-none-any.whl","url":"../demo_signed-1.0-py3-none-any.whl","hashes":{"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"size":1056,"upload-time":"2026-12-25T15:06:39.723476Z","core-metadata":{"sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"}}]}'
release-flat/demo_signed-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357
  File: wheels/99fc0463/demo_signed-1.0-py3-none-any.whl
release-flat/demo_signed-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b
  Text: |
    Metadata-Version: 2.1
    Name: demo-signed
    Version: 1.0
release-flat/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 71ee5505c812dafc2287b9cc100f5679f93e135eb6a03642fe0b6ea2322fe3bb
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo-signed/">demo-signed</a><br>
    </body>
    </html>
release-flat/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 83b7ccf9f73c695649e9047429eac61e46330ecee77af946f1c152fbff20c89d
  Text: '{"meta":{"api-version":"1.1","_revision":1},"projects":[{"name":"demo-signed"}]}'
release-flat/wheel-operator-probe/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 7a9e66b46af0323fd372a07a9d84e0f61e82e0ddd885cdbdebe71847b033ef5a
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="0">
    <title>Links for wheel-operator-probe-55fc914574f7f4ed</title>
    </head>
    <body>
    <h1>Links for wheel-operator-probe-55fc914574f7f4ed</h1>
    </body>
    </html>
release-flat/wheel-operator-probe/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 7a9e66b46af0323fd372a07a9d84e0f61e82e0ddd885cdbdebe71847b033ef5a
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="0">
    <title>Links for wheel-operator-probe-55fc914574f7f4ed</title>
    </head>
    <body>
    <h1>Links for wheel-operator-probe-55fc914574f7f4ed</h1>
    </body>
    </html>
release-flat/wheel-operator-probe/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: a649766303e49c635dab788a0bc4354828f5659e74a06973d79467aabe797c08
  Text: '{"meta":{"api-version":"1.1","_revision":0},"name":"wheel-operator-probe-55fc914574f7f4ed","versions":[],"files":[]}'
release/.records/copies/0000000000000000000000000000000000000000000000000000000000000000.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"upload_id":"1"}'
release/.records/indexes/gfx110X-all/attestations/untested-e6560e8e2e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_untested-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx110X-all\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"untested\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"untested-e6560e8e2e\",\n    \"startedOn\": \"2026-12-25T15:06:25Z\",\n    \"finishedOn\": \"2026-12-25T15:06:26Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T15:06:27Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run untested-e6560e8e2e has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"0 required tests passed on these wheels. 1 skipped, since the WheelIndex lists their GPUs in untestedFamilies.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"None of its targets is required.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"No required test has passed on a GPU; the WheelIndex lists the build''s GPUs in untestedFamilies.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"untested-smoke\",\n     \"required\": true,\n     \"phase\": \"Skipped\",\n     \"excuse\": \"NoHardware\",\n     \"script\": \"true\",\n     \"pods\": []\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx1100\",\n     \"tests\": \"Untested\"\n    },\n    {\n     \"target\": \"gfx1101\",\n     \"tests\": \"Untested\"\n    },\n    {\n     \"target\": \"gfx1102\",\n     \"tests\": \"Untested\"\n    },\n    {\n     \"target\": \"gfx1103\",\n     \"tests\": \"Untested\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx110X-all/projects/demo-untested.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":{"version":"1.0","size":1075,"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411","uploaded":"2026-12-25T15:06:27.896523Z","sets":{"untested-e6560e8e2e":{"created":"2026-12-25T15:06:27Z","listed":true}}}}}'
release/.records/indexes/gfx110X-all/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T15:06:27.896523Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T15:06:27.896523Z","listed":true,"mirrored":true}}}}}'
release/.records/indexes/gfx110X-all/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"projects":["demo-untested","dep"]}'
release/.records/indexes/gfx110X-all/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
release/.records/indexes/gfx110X-all/sets/untested-e6560e8e2e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"listed":["demo_untested-1.0-py3-none-any.whl"]}'
release/.records/indexes/gfx94X-dcgpu/attestations/expired-f076dc8e4f.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-2.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"expired\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"expired-f076dc8e4f\",\n    \"startedOn\": \"2026-12-25T15:06:08Z\",\n    \"finishedOn\": \"2026-12-25T15:06:08Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T15:06:09Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run expired-f076dc8e4f has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest expired-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"expired-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/expired-f076dc8e4f/expired-smoke-6eed55570f-1-0-abcde/manifest.json\",\n        \"sha256\": \"d6ffc5f833ab7bea9f8eb3f72ed113add7803a9a76c4676463cd5cc95da7b5cb\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/held-b42034b008.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"held\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"held-b42034b008\",\n    \"startedOn\": \"2026-12-25T15:06:05Z\",\n    \"finishedOn\": \"2026-12-25T15:06:05Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T15:06:06Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run held-b42034b008 has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest held-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"held-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/held-b42034b008/held-smoke-5dd3db4ffb-1-0-abcde/manifest.json\",\n        \"sha256\": \"abdfa8be33f07b39f486004bf7a6ec6b7c28b4035ee656e8fd74d1c39a319313\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/latest-50f641d2eb.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-3.0+rocm7-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3\"\n   }\n  },\n  {\n   \"name\": \"demo_base-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"latest\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    },\n    {\n     \"name\": \"demo_base-1.0-py3-none-any.whl\",\n     \"digest\": {\n      \"sha256\": \"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411\"\n     },\n     \"annotations\": {\n      \"origin\": \"Needed\"\n     }\n    },\n    {\n     \"name\": \"base\",\n     \"uri\": \"urn:wheel-operator:run:base-e52bbce858\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"latest-50f641d2eb\",\n    \"startedOn\": \"2026-12-25T15:06:11Z\",\n    \"finishedOn\": \"2026-12-25T15:06:11Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T15:06:12Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run latest-50f641d2eb has 2 wheels.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"The needed builds passed their own tests.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"0 required tests passed on these wheels. fft::odd of smoke is waived by fft until 2999-01-01T00:00:00Z (known).\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest latest-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"latest-smoke\",\n     \"required\": true,\n     \"phase\": \"Failed\",\n     \"excuse\": \"CasesWaived\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Failed\",\n       \"reason\": \"CasesFailed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"results\": {\n        \"passed\": 1,\n        \"failed\": 1,\n        \"skipped\": 0,\n        \"failures\": [\n         \"fft::odd\"\n        ]\n       },\n       \"manifest\": {\n        \"key\": \"builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/manifest.json\",\n        \"sha256\": \"e4664fce402988389a7bedebd88a028ca03136387342db0fe01cd262412b10af\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [\n    {\n     \"test\": \"smoke\",\n     \"case\": \"fft::odd\",\n     \"reason\": \"known\",\n     \"owner\": \"fft\",\n     \"expires\": \"2999-01-01T00:00:00Z\"\n    }\n   ],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/other-1444c682c0.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_other-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"other\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"other-1444c682c0\",\n    \"startedOn\": \"2026-12-25T15:06:15Z\",\n    \"finishedOn\": \"2026-12-25T15:06:16Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T15:06:17Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run other-1444c682c0 has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest other-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"other-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/other-1444c682c0/other-smoke-c5912018d1-1-0-abcde/manifest.json\",\n        \"sha256\": \"1acdb7eb2d5cad7a701465e8ffd1001b1179d9dd8471af936d8538a3ebfae766\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/yanked-718902a69e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-4.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"yanked\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"yanked-718902a69e\",\n    \"startedOn\": \"2026-12-25T15:06:14Z\",\n    \"finishedOn\": \"2026-12-25T15:06:14Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T15:06:15Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run yanked-718902a69e has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest yanked-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"yanked-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/yanked-718902a69e/yanked-smoke-f7f157f08c-1-0-abcde/manifest.json\",\n        \"sha256\": \"005441e29e40b649ebf28e0e3fb8b1336d0c3bc4325494937a15e669c472be06\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/feed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]},"opened":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/projects/demo-base.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"files":{"demo_base-1.0-py3-none-any.whl":{"version":"1.0","size":1035,"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939","uploaded":"2026-12-25T15:06:12.862059Z","sets":{"latest-50f641d2eb":{"created":"2026-12-25T15:06:12Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:13.574354Z"}}}}}},"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/projects/demo-other.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"files":{"demo_other-1.0-py3-none-any.whl":{"version":"1.0","size":1045,"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f","uploaded":"2026-12-25T15:06:17.498953Z","sets":{"other-1444c682c0":{"created":"2026-12-25T15:06:17Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:18.074997Z"}}}}}},"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/projects/demo.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":18,"files":{"demo-0.1-py3-none-any.whl":{"version":"0.1","size":984,"sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d","metadata_sha256":"cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54","uploaded":"2026-12-25T15:06:01.309000Z","foreign":{"etag":"\"5a798936f2370831ecbc95e1848aa416\"","adopted":true}},"demo-1.0-py3-none-any.whl":{"version":"1.0","size":987,"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13","metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305","uploaded":"2026-12-25T15:06:06.994664Z","sets":{"held-b42034b008":{"created":"2026-12-25T15:06:06Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:07.439310Z"}}}}},"demo-2.0-py3-none-any.whl":{"version":"2.0","size":984,"sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5","uploaded":"2026-12-25T15:06:09.761588Z","removed":"2026-12-25T15:06:21.669493Z","deleted":true},"demo-3.0+rocm7-py3-none-any.whl":{"version":"3.0+rocm7","size":1070,"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b","requires_dist":["demo-base==1.0","dep"],"uploaded":"2026-12-25T15:06:12.862059Z","sets":{"latest-50f641d2eb":{"created":"2026-12-25T15:06:12Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:13.574354Z"}}}}},"demo-4.0-py3-none-any.whl":{"version":"4.0","size":986,"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1","uploaded":"2026-12-25T15:06:15.247371Z","sets":{"yanked-718902a69e":{"created":"2026-12-25T15:06:15Z","revision":5,"listed":true,"yanked":"wrong <results>","vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:15.531654Z"}}}}}},"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"files":{"dep-1.0-py3-none-any.whl":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T15:06:04.593988Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T15:06:04.593988Z","listed":true,"mirrored":true}}}},"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"projects":["demo","demo-base","demo-other","dep"],"others":{"demo":"demo/","torch":"torch/"}}'
release/.records/indexes/gfx94X-dcgpu/sets/expired-f076dc8e4f.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"files":{"demo-2.0-py3-none-any.whl":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"listed":["demo-2.0-py3-none-any.whl"],"expired":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:10.110848Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/held-b42034b008.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"files":{"demo-1.0-py3-none-any.whl":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"listed":["demo-1.0-py3-none-any.whl"],"held":true,"marked":"2026-12-25T15:06:18.558728Z","asked":{"3360f1a0-5138-48e5-b109-c30cd549f73d":2},"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:07.439310Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/latest-50f641d2eb.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo-3.0+rocm7-py3-none-any.whl":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","demo_base-1.0-py3-none-any.whl":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"listed":["demo-3.0+rocm7-py3-none-any.whl","demo_base-1.0-py3-none-any.whl"],"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:13.574354Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
release/.records/indexes/gfx94X-dcgpu/sets/other-1444c682c0.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo_other-1.0-py3-none-any.whl":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"listed":["demo_other-1.0-py3-none-any.whl"],"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:18.074997Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/yanked-718902a69e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"files":{"demo-4.0-py3-none-any.whl":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"listed":["demo-4.0-py3-none-any.whl"],"yanked":"wrong <results>","marked":"2026-12-25T15:06:18.884746Z","asked":{"2887ecc5-2bdb-4458-bd25-ed7c8880d03e":2},"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:15.531654Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/probe:
  ContentType: text/plain
  Text: |
    probe
release/gfx110X-all/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: c855f3ef425aaa6f2e527c3667fb2128eed3914816ca90534cd39ad226ba456b
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo-untested/">demo-untested</a><br>
    <a href="dep/">dep</a><br>
    </body>
    </html>
release/gfx110X-all/_provenance/demo_untested-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"untested-e6560e8e2e":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"}}'
release/gfx110X-all/_provenance/untested-e6560e8e2e.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: accb6c7e044967e74714c2d20df46d08bdc9b624924ae6901847c86dd4253254
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_untested-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx110X-all",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "untested"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "untested-e6560e8e2e",
        "startedOn": "2026-12-25T15:06:25Z",
        "finishedOn": "2026-12-25T15:06:26Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:27Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run untested-e6560e8e2e has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "0 required tests passed on these wheels. 1 skipped, since the WheelIndex lists their GPUs in untestedFamilies."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "None of its targets is required."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "No required test has passed on a GPU; the WheelIndex lists the build's GPUs in untestedFamilies."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "untested-smoke",
         "required": true,
         "phase": "Skipped",
         "excuse": "NoHardware",
         "script": "true",
         "pods": []
        }
       ],
       "targets": [
        {
         "target": "gfx1100",
         "tests": "Untested"
        },
        {
         "target": "gfx1101",
         "tests": "Untested"
        },
        {
         "target": "gfx1102",
         "tests": "Untested"
        },
        {
         "target": "gfx1103",
         "tests": "Untested"
        }
       ],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
release/gfx110X-all/demo-untested/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ebd0db6cd9e964135401bc6c91f6430d0079a6767538a91b8e7de396360e6e32
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-untested</title>
    </head>
    <body>
    <h1>Links for demo-untested</h1>
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-25T15:06:27.896523Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/demo-untested/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ebd0db6cd9e964135401bc6c91f6430d0079a6767538a91b8e7de396360e6e32
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-untested</title>
    </head>
    <body>
    <h1>Links for demo-untested</h1>
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-25T15:06:27.896523Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/demo-untested/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 7fec9ca67f3c925f8d8ec37f7fa473eadd2ca1fb11f58034bbd22b6ba757e599
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-untested","versions":["1.0"],"files":[{"filename":"demo_untested-1.0-py3-none-any.whl","url":"../demo_untested-1.0-py3-none-any.whl","hashes":{"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"size":1075,"upload-time":"2026-12-25T15:06:27.896523Z","core-metadata":{"sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"}}]}'
release/gfx110X-all/demo_untested-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d
  File: wheels/240eab0c/demo_untested-1.0-py3-none-any.whl
release/gfx110X-all/demo_untested-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411
  Text: |
    Metadata-Version: 2.1
    Name: demo-untested
    Version: 1.0
release/gfx110X-all/dep-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53
  File: wheels/221697b8/dep-1.0-py3-none-any.whl
release/gfx110X-all/dep-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de
  Text: |
    Metadata-Version: 2.1
    Name: dep
    Version: 1.0
release/gfx110X-all/dep/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 17da3ae5ffabf647dabff1e26a4d706b88e5fd48f3d3b333540d00a26e53ece0
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for dep</title>
    </head>
    <body>
    <h1>Links for dep</h1>
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T15:06:27.896523Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 17da3ae5ffabf647dabff1e26a4d706b88e5fd48f3d3b333540d00a26e53ece0
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for dep</title>
    </head>
    <body>
    <h1>Links for dep</h1>
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T15:06:27.896523Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: dde86204812241a89364f7e3f32f0c7b6d886aaca01d4f5a13f94565c7d7aeca
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T15:06:27.896523Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
release/gfx110X-all/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: c855f3ef425aaa6f2e527c3667fb2128eed3914816ca90534cd39ad226ba456b
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo-untested/">demo-untested</a><br>
    <a href="dep/">dep</a><br>
    </body>
    </html>
release/gfx110X-all/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: dd4480c9ab415f54f851a7135fa207a54681ce3fae2ee3b70b40574e7eddda14
  Text: '{"meta":{"api-version":"1.1","_revision":2},"projects":[{"name":"demo-untested"},{"name":"dep"}]}'
release/gfx94X-dcgpu/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 28d2ea311b94f0173e8fbf49414de5653bdb130536b591248b9c8bf58d08c4e2
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="4">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo/">demo</a><br>
    <a href="demo-base/">demo-base</a><br>
    <a href="demo-other/">demo-other</a><br>
    <a href="dep/">dep</a><br>
    <a href="torch/">torch</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/_provenance/demo-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"held-b42034b008":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"}}'
release/gfx94X-dcgpu/_provenance/demo-2.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"expired-f076dc8e4f":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"}}'
release/gfx94X-dcgpu/_provenance/demo-3.0+rocm7-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"latest-50f641d2eb":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"}}'
release/gfx94X-dcgpu/_provenance/demo-4.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"yanked-718902a69e":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"}}'
release/gfx94X-dcgpu/_provenance/demo_base-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"latest-50f641d2eb":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"}}'
release/gfx94X-dcgpu/_provenance/demo_other-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"other-1444c682c0":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"}}'
release/gfx94X-dcgpu/_provenance/expired-f076dc8e4f.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 194d95eae117ed29a578ebac82e297bbcec69fd5db4edad227c924bc307e046b
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo-2.0-py3-none-any.whl",
       "digest": {
        "sha256": "6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx94X-dcgpu",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "expired"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "expired-f076dc8e4f",
        "startedOn": "2026-12-25T15:06:08Z",
        "finishedOn": "2026-12-25T15:06:08Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:09Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run expired-f076dc8e4f has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "1 required test passed on these wheels."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest expired-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "expired-smoke",
         "required": true,
         "phase": "Passed",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Passed",
           "reason": "Passed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "manifest": {
            "key": "builds/expired-f076dc8e4f/expired-smoke-6eed55570f-1-0-abcde/manifest.json",
            "sha256": "d6ffc5f833ab7bea9f8eb3f72ed113add7803a9a76c4676463cd5cc95da7b5cb"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
release/gfx94X-dcgpu/_provenance/held-b42034b008.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: a48c45dfd87113deff75b720ff9fced8385314e675101aa84c31d84a43cbbd18
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx94X-dcgpu",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "held"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "held-b42034b008",
        "startedOn": "2026-12-25T15:06:05Z",
        "finishedOn": "2026-12-25T15:06:05Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:06Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run held-b42034b008 has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "1 required test passed on these wheels."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest held-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "held-smoke",
         "required": true,
         "phase": "Passed",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Passed",
           "reason": "Passed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "manifest": {
            "key": "builds/held-b42034b008/held-smoke-5dd3db4ffb-1-0-abcde/manifest.json",
            "sha256": "abdfa8be33f07b39f486004bf7a6ec6b7c28b4035ee656e8fd74d1c39a319313"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
release/gfx94X-dcgpu/_provenance/latest-50f641d2eb.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: bb9ad22f2eba57e9de95f31bfbb8a53e54e82ec4ac327df6acbeb64ef1f33680
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo-3.0+rocm7-py3-none-any.whl",
       "digest": {
        "sha256": "fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"
       }
      },
      {
       "name": "demo_base-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx94X-dcgpu",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "latest"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        },
        {
         "name": "demo_base-1.0-py3-none-any.whl",
         "digest": {
          "sha256": "4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"
         },
         "annotations": {
          "origin": "Needed"
         }
        },
        {
         "name": "base",
         "uri": "urn:wheel-operator:run:base-e52bbce858"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "latest-50f641d2eb",
        "startedOn": "2026-12-25T15:06:11Z",
        "finishedOn": "2026-12-25T15:06:11Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:12Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run latest-50f641d2eb has 2 wheels."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "The needed builds passed their own tests."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "0 required tests passed on these wheels. fft::odd of smoke is waived by fft until 2999-01-01T00:00:00Z (known)."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest latest-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "latest-smoke",
         "required": true,
         "phase": "Failed",
         "excuse": "CasesWaived",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Failed",
           "reason": "CasesFailed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "results": {
            "passed": 1,
            "failed": 1,
            "skipped": 0,
            "failures": [
             "fft::odd"
            ]
           },
           "manifest": {
            "key": "builds/latest-50f641d2eb/latest-smoke-0db18b4aa1-1-0-abcde/manifest.json",
            "sha256": "e4664fce402988389a7bedebd88a028ca03136387342db0fe01cd262412b10af"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [
        {
         "test": "smoke",
         "case": "fft::odd",
         "reason": "known",
         "owner": "fft",
         "expires": "2999-01-01T00:00:00Z"
        }
       ],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
release/gfx94X-dcgpu/_provenance/other-1444c682c0.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 043936594efdbb28ba34f5bacbc6aa03abfd3767e972f9046ce7f2267f718769
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_other-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx94X-dcgpu",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "other"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "other-1444c682c0",
        "startedOn": "2026-12-25T15:06:15Z",
        "finishedOn": "2026-12-25T15:06:16Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:17Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run other-1444c682c0 has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "1 required test passed on these wheels."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest other-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "other-smoke",
         "required": true,
         "phase": "Passed",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Passed",
           "reason": "Passed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "manifest": {
            "key": "builds/other-1444c682c0/other-smoke-c5912018d1-1-0-abcde/manifest.json",
            "sha256": "1acdb7eb2d5cad7a701465e8ffd1001b1179d9dd8471af936d8538a3ebfae766"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
release/gfx94X-dcgpu/_provenance/yanked-718902a69e.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 997023585dac4439027bd41ed99f364af47ebddf829ddda9ab747287728b8ac0
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo-4.0-py3-none-any.whl",
       "digest": {
        "sha256": "520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"
       }
      }
     ],
     "predicateType": "https://slsa.dev/provenance/v1",
     "predicate": {
      "buildDefinition": {
       "buildType": "https://wheel-operator.dev/v1beta1/WheelBuild",
       "externalParameters": {
        "releaseType": "dev",
        "amdgpuFamily": "gfx94X-dcgpu",
        "gpuTargets": [],
        "pythonVersion": "3.12",
        "audit": "Fail",
        "packages": [],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "yanked"
       },
       "resolvedDependencies": [
        {
         "name": "image",
         "uri": "docker://builder"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.1.0"
        }
       },
       "metadata": {
        "invocationId": "yanked-718902a69e",
        "startedOn": "2026-12-25T15:06:14Z",
        "finishedOn": "2026-12-25T15:06:14Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T15:06:15Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run yanked-718902a69e has 1 wheel."
        },
        {
         "name": "NeedsPassed",
         "passed": true,
         "message": "It needs no other build."
        },
        {
         "name": "TestsDeclared",
         "passed": true,
         "message": "The build has 1 required test."
        },
        {
         "name": "TestsPassed",
         "passed": true,
         "message": "1 required test passed on these wheels."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest yanked-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "yanked-smoke",
         "required": true,
         "phase": "Passed",
         "script": "true",
         "pods": [
          {
           "shard": 0,
           "attempt": 1,
           "result": "Passed",
           "reason": "Passed",
           "hardware": {
            "node": "node-a",
            "gpuTarget": "gfx942",
            "gpus": 1
           },
           "manifest": {
            "key": "builds/yanked-718902a69e/yanked-smoke-f7f157f08c-1-0-abcde/manifest.json",
            "sha256": "005441e29e40b649ebf28e0e3fb8b1336d0c3bc4325494937a15e669c472be06"
           }
          }
         ]
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": []
      }
     }
    }
release/gfx94X-dcgpu/demo-0.1-py3-none-any.whl:
  ContentType: binary/octet-stream
  File: wheels/993c2572/demo-0.1-py3-none-any.whl
release/gfx94X-dcgpu/demo-0.1-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 0.1
release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13
  File: wheels/18eae74f/demo-1.0-py3-none-any.whl
release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 1.0
release/gfx94X-dcgpu/demo-3.0+rocm7-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3
  File: wheels/fc9a6b76/demo-3.0+rocm7-py3-none-any.whl
release/gfx94X-dcgpu/demo-3.0+rocm7-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 3.0+rocm7
    Requires-Dist: demo-base==1.0
    Requires-Dist: dep
release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468
  File: wheels/520c99d5/demo-4.0-py3-none-any.whl
release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 4.0
release/gfx94X-dcgpu/demo-base/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3ea55f0420ba991e9a38bd92dceec5a6c975692fda35eef6badd934287d757d0
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="3">
    <title>Links for demo-base</title>
    </head>
    <body>
    <h1>Links for demo-base</h1>
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T15:06:12.862059Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-base/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3ea55f0420ba991e9a38bd92dceec5a6c975692fda35eef6badd934287d757d0
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="3">
    <title>Links for demo-base</title>
    </head>
    <body>
    <h1>Links for demo-base</h1>
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T15:06:12.862059Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-base/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: ead5f841247b8f52905c691a125ce579502321b58b2c27a81e0fe451395221f4
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"demo-base","versions":["1.0"],"files":[{"filename":"demo_base-1.0-py3-none-any.whl","url":"../demo_base-1.0-py3-none-any.whl","hashes":{"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"size":1035,"upload-time":"2026-12-25T15:06:12.862059Z","core-metadata":{"sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"}}]}'
release/gfx94X-dcgpu/demo-other/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6e4487bd486db7a873049d75cb4d2bbdcf62a61443fd0af3fd77e62a39933cee
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="3">
    <title>Links for demo-other</title>
    </head>
    <body>
    <h1>Links for demo-other</h1>
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T15:06:17.498953Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-other/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6e4487bd486db7a873049d75cb4d2bbdcf62a61443fd0af3fd77e62a39933cee
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="3">
    <title>Links for demo-other</title>
    </head>
    <body>
    <h1>Links for demo-other</h1>
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T15:06:17.498953Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-other/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 045be9bc59541169ee4ca886925a7704e91b44b0a64bb6ba2178fec54376df5a
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"demo-other","versions":["1.0"],"files":[{"filename":"demo_other-1.0-py3-none-any.whl","url":"../demo_other-1.0-py3-none-any.whl","hashes":{"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"size":1045,"upload-time":"2026-12-25T15:06:17.498953Z","core-metadata":{"sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"}}]}'
release/gfx94X-dcgpu/demo/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: be39957b1ff4facf4a397687fd9f9daff8a1a4904bc7dc90dd45d28ec2bc7051
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="18">
    <title>Links for demo</title>
    </head>
    <body>
    <h1>Links for demo</h1>
    <a href="../demo-0.1-py3-none-any.whl#sha256=993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d" data-core-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-dist-info-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-size="984" data-upload-time="2026-12-25T15:06:01.309000Z">demo-0.1-py3-none-any.whl</a><br>
    <a href="../demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-25T15:06:06.994664Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T15:06:12.862059Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T15:06:15.247371Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: be39957b1ff4facf4a397687fd9f9daff8a1a4904bc7dc90dd45d28ec2bc7051
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="18">
    <title>Links for demo</title>
    </head>
    <body>
    <h1>Links for demo</h1>
    <a href="../demo-0.1-py3-none-any.whl#sha256=993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d" data-core-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-dist-info-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-size="984" data-upload-time="2026-12-25T15:06:01.309000Z">demo-0.1-py3-none-any.whl</a><br>
    <a href="../demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-25T15:06:06.994664Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T15:06:12.862059Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T15:06:15.247371Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: a41641c72184d18544dab3d7e3d6899025bc7497f7f83afe80e7ff522c6958e8
  Text: '{"meta":{"api-version":"1.1","_revision":18},"name":"demo","versions":["0.1","1.0","3.0+rocm7","4.0"],"files":[{"filename":"demo-0.1-py3-none-any.whl","url":"../demo-0.1-py3-none-any.whl","hashes":{"sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d"},"size":984,"upload-time":"2026-12-25T15:06:01.309000Z","core-metadata":{"sha256":"cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54"}},{"filename":"demo-1.0-py3-none-any.whl","url":"../demo-1.0-py3-none-any.whl","hashes":{"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"size":987,"upload-time":"2026-12-25T15:06:06.994664Z","core-metadata":{"sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"}},{"filename":"demo-3.0+rocm7-py3-none-any.whl","url":"../demo-3.0%2Brocm7-py3-none-any.whl","hashes":{"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"},"size":1070,"upload-time":"2026-12-25T15:06:12.862059Z","core-metadata":{"sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"}},{"filename":"demo-4.0-py3-none-any.whl","url":"../demo-4.0-py3-none-any.whl","hashes":{"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"size":986,"upload-time":"2026-12-25T15:06:15.247371Z","core-metadata":{"sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"yanked":"wrong <results>"}]}'
release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a
  File: wheels/ca27e059/demo_other-1.0-py3-none-any.whl
release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f
  Text: |
    Metadata-Version: 2.1
    Name: demo-other
    Version: 1.0
release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53
  File: wheels/221697b8/dep-1.0-py3-none-any.whl
release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de
  Text: |
    Metadata-Version: 2.1
    Name: dep
    Version: 1.0
release/gfx94X-dcgpu/dep/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: bc8a9d0ba2bacb9a5c5b550273b610d0f14223b7c39934ca6a74c25ed5ced095
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="3">
    <title>Links for dep</title>
    </head>
    <body>
    <h1>Links for dep</h1>
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T15:06:04.593988Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: bc8a9d0ba2bacb9a5c5b550273b610d0f14223b7c39934ca6a74c25ed5ced095
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="3">
    <title>Links for dep</title>
    </head>
    <body>
    <h1>Links for dep</h1>
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T15:06:04.593988Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 573fe49750e5c8b9a462c025f01635892780fbf91dbb6e108eddd1a7689f4d57
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T15:06:04.593988Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
release/gfx94X-dcgpu/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 28d2ea311b94f0173e8fbf49414de5653bdb130536b591248b9c8bf58d08c4e2
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="4">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo/">demo</a><br>
    <a href="demo-base/">demo-base</a><br>
    <a href="demo-other/">demo-other</a><br>
    <a href="dep/">dep</a><br>
    <a href="torch/">torch</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 03cedcbade10735856f26d309d184698376977246bad9460e9d9a7961571a911
  Text: '{"meta":{"api-version":"1.1","_revision":4},"projects":[{"name":"demo"},{"name":"demo-base"},{"name":"demo-other"},{"name":"dep"},{"name":"torch"}]}'
release/gfx94X-dcgpu/torch/index.html:
  ContentType: binary/octet-stream
  Text: Another publisher's page
release/wheel-operator-probe/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6d38b65de29bd33aca1cac037e141ca30356079234be2022820bfa9cef4b5d7d
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="0">
    <title>Links for wheel-operator-probe-02c80059ba2315a3</title>
    </head>
    <body>
    <h1>Links for wheel-operator-probe-02c80059ba2315a3</h1>
    </body>
    </html>
release/wheel-operator-probe/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6d38b65de29bd33aca1cac037e141ca30356079234be2022820bfa9cef4b5d7d
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="0">
    <title>Links for wheel-operator-probe-02c80059ba2315a3</title>
    </head>
    <body>
    <h1>Links for wheel-operator-probe-02c80059ba2315a3</h1>
    </body>
    </html>
release/wheel-operator-probe/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 428c2007b816463bdb0e4a8fca1d1a9090c8a1b43f8e032c6209a67b64c5a697
  Text: '{"meta":{"api-version":"1.1","_revision":0},"name":"wheel-operator-probe-02c80059ba2315a3","versions":[],"files":[]}'
staging-flat/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 31e64b4b3d85c8e3204c22b925d3f28656cabc0efce012d1f4326862de2f8114
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="3">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo-awaiting/">demo-awaiting</a><br>
    <a href="demo-publishing/">demo-publishing</a><br>
    <a href="demo-signed/">demo-signed</a><br>
    </body>
    </html>
staging-flat/.records/claims/1009765b82403bdb394e77911ef654b42e2a5a0346bfaa05f303733e68c387ba.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"awaiting-8ffe48c534","stored":{"wheel":{"filename":"demo_awaiting-1.0-py3-none-any.whl","name":"demo-awaiting","version":"1.0","sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215","size":1075,"metadata_sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"},"key":"builds/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl","etag":"\"83c125523e587db3225bce28b73b4441\"","metadata_etag":"\"0bbf552554fe1bf61166a5cd4afb6030\""},"pythons":["3.12"],"answers":[{"run":"awaiting-8ffe48c534","offered":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215"}]}'
staging-flat/.records/claims/299c3b40fd78784ddf9f752c70ca5a88069f12af4ff9630064fc646ab986f122.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"publishing-42f778c0ca","stored":{"wheel":{"filename":"demo_publishing-1.0-py3-none-any.whl","name":"demo-publishing","version":"1.0","sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14","size":1094,"metadata_sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"},"key":"builds/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl","etag":"\"1e66a9365341717e2083f4ee3c87620a\"","metadata_etag":"\"d6baac5259d205cc6add2619877203d0\""},"pythons":["3.12"],"answers":[{"run":"publishing-42f778c0ca","offered":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"}]}'
staging-flat/.records/claims/69f378c2036e5e0d3cc1f9e1343d3cb174aa4815918a43ffaa5766d40f129daa.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"signed-144c4c160a","stored":{"wheel":{"filename":"demo_signed-1.0-py3-none-any.whl","name":"demo-signed","version":"1.0","sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","size":1056,"metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"},"key":"builds/signed-144c4c160a/signed-144c4c160a-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl","etag":"\"75e294991a2e374fe443671d1f8fbf7e\"","metadata_etag":"\"a80f5c1fa6b6780b8157adce95e4e40e\""},"pythons":["3.12"],"answers":[{"run":"signed-144c4c160a","offered":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"}]}'
staging-flat/.records/indexes/_/projects/demo-awaiting.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_awaiting-1.0-py3-none-any.whl":{"version":"1.0","size":1075,"sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215","metadata_sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433","uploaded":"2026-12-25T15:06:36.539282Z","sets":{"awaiting-8ffe48c534":{"created":"2026-12-25T15:06:36Z","listed":true}},"source":{"wheel":{"filename":"demo_awaiting-1.0-py3-none-any.whl","name":"demo-awaiting","version":"1.0","sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215","size":1075,"metadata_sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"},"key":"builds/awaiting-8ffe48c534/awaiting-8ffe48c534-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl","etag":"\"83c125523e587db3225bce28b73b4441\"","metadata_etag":"\"0bbf552554fe1bf61166a5cd4afb6030\""}}}}'
staging-flat/.records/indexes/_/projects/demo-publishing.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_publishing-1.0-py3-none-any.whl":{"version":"1.0","size":1094,"sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14","metadata_sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969","uploaded":"2026-12-25T15:06:38.068977Z","sets":{"publishing-42f778c0ca":{"created":"2026-12-25T15:06:37Z","listed":true}},"source":{"wheel":{"filename":"demo_publishing-1.0-py3-none-any.whl","name":"demo-publishing","version":"1.0","sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14","size":1094,"metadata_sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"},"key":"builds/publishing-42f778c0ca/publishing-42f778c0ca-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl","etag":"\"1e66a9365341717e2083f4ee3c87620a\"","metadata_etag":"\"d6baac5259d205cc6add2619877203d0\""}}}}'
staging-flat/.records/indexes/_/projects/demo-signed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_signed-1.0-py3-none-any.whl":{"version":"1.0","size":1056,"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b","uploaded":"2026-12-25T15:06:34.633121Z","sets":{"signed-144c4c160a":{"created":"2026-12-25T15:06:33Z","listed":true}},"source":{"wheel":{"filename":"demo_signed-1.0-py3-none-any.whl","name":"demo-signed","version":"1.0","sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","size":1056,"metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"},"key":"builds/signed-144c4c160a/signed-144c4c160a-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl","etag":"\"75e294991a2e374fe443671d1f8fbf7e\"","metadata_etag":"\"a80f5c1fa6b6780b8157adce95e4e40e\""}}}}'
staging-flat/.records/indexes/_/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"projects":["demo-awaiting","demo-publishing","demo-signed"]}'
staging-flat/.records/indexes/_/sets/awaiting-8ffe48c534.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_awaiting-1.0-py3-none-any.whl":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215"},"listed":["demo_awaiting-1.0-py3-none-any.whl"]}'
staging-flat/.records/indexes/_/sets/publishing-42f778c0ca.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_publishing-1.0-py3-none-any.whl":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"},"listed":["demo_publishing-1.0-py3-none-any.whl"]}'
staging-flat/.records/indexes/_/sets/signed-144c4c160a.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_signed-1.0-py3-none-any.whl":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"listed":["demo_signed-1.0-py3-none-any.whl"]}'
staging-flat/.records/probe:
  ContentType: text/plain
  Text: |
    probe
staging-flat/demo-awaiting/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 7645d2d61627522fce5325646622e12a0a275c5a2c09181182e207de60cc6afc
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-awaiting</title>
    </head>
    <body>
    <h1>Links for demo-awaiting</h1>
    <a href="../demo_awaiting-1.0-py3-none-any.whl#sha256=6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215" data-core-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-dist-info-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-size="1075" data-upload-time="2026-12-25T15:06:36.539282Z">demo_awaiting-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-awaiting/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 7645d2d61627522fce5325646622e12a0a275c5a2c09181182e207de60cc6afc
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-awaiting</title>
    </head>
    <body>
    <h1>Links for demo-awaiting</h1>
    <a href="../demo_awaiting-1.0-py3-none-any.whl#sha256=6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215" data-core-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-dist-info-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-size="1075" data-upload-time="2026-12-25T15:06:36.539282Z">demo_awaiting-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-awaiting/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 8ee38a35320c18f2a59098f355cc9eecea9ae931dd8727b7a458b68e295082cf
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-awaiting","versions":["1.0"],"files":[{"filename":"demo_awaiting-1.0-py3-none-any.whl","url":"../demo_awaiting-1.0-py3-none-any.whl","hashes":{"sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215"},"size":1075,"upload-time":"2026-12-25T15:06:36.539282Z","core-metadata":{"sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"}}]}'
staging-flat/demo-publishing/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6996ea0a2de5e13adef517ac3340cbc4bdda7752602ab791776eb885aa1ab1ab
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-publishing</title>
    </head>
    <body>
    <h1>Links for demo-publishing</h1>
    <a href="../demo_publishing-1.0-py3-none-any.whl#sha256=9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14" data-core-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-dist-info-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-size="1094" data-upload-time="2026-12-25T15:06:38.068977Z">demo_publishing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-publishing/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6996ea0a2de5e13adef517ac3340cbc4bdda7752602ab791776eb885aa1ab1ab
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-publishing</title>
    </head>
    <body>
    <h1>Links for demo-publishing</h1>
    <a href="../demo_publishing-1.0-py3-none-any.whl#sha256=9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14" data-core-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-dist-info-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-size="1094" data-upload-time="2026-12-25T15:06:38.068977Z">demo_publishing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-publishing/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: fb7f63d5064a4a6721d77d8827c5b345296d216dd6d3e432865090a684d9cf3f
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-publishing","versions":["1.0"],"files":[{"filename":"demo_publishing-1.0-py3-none-any.whl","url":"../demo_publishing-1.0-py3-none-any.whl","hashes":{"sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"},"size":1094,"upload-time":"2026-12-25T15:06:38.068977Z","core-metadata":{"sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"}}]}'
staging-flat/demo-signed/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 4795c74227027b5ac5c2c1031704bd043ddf91fa929d0aff90e4d8b72585e04d
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-signed</title>
    </head>
    <body>
    <h1>Links for demo-signed</h1>
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-25T15:06:34.633121Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-signed/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 4795c74227027b5ac5c2c1031704bd043ddf91fa929d0aff90e4d8b72585e04d
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-signed</title>
    </head>
    <body>
    <h1>Links for demo-signed</h1>
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-25T15:06:34.633121Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-signed/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: a4bd3137348f124b01485f99ab2d596e7cb231f65df96e1423a25ab5dda0f568
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-signed","versions":["1.0"],"files":[{"filename":"demo_signed-1.0-py3-none-any.whl","url":"../demo_signed-1.0-py3-none-any.whl","hashes":{"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"size":1056,"upload-time":"2026-12-25T15:06:34.633121Z","core-metadata":{"sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"}}]}'
staging-flat/demo_awaiting-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: 6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215
  File: wheels/6b5f44d7/demo_awaiting-1.0-py3-none-any.whl
staging-flat/demo_awaiting-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433
  Text: |
    Metadata-Version: 2.1
    Name: demo-awaiting
    Version: 1.0
staging-flat/demo_publishing-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: 9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14
  File: wheels/9b32a1c3/demo_publishing-1.0-py3-none-any.whl
staging-flat/demo_publishing-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969
  Text: |
    Metadata-Version: 2.1
    Name: demo-publishing
    Version: 1.0
staging-flat/demo_signed-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: 99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357
  File: wheels/99fc0463/demo_signed-1.0-py3-none-any.whl
staging-flat/demo_signed-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b
  Text: |
    Metadata-Version: 2.1
    Name: demo-signed
    Version: 1.0
staging-flat/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 31e64b4b3d85c8e3204c22b925d3f28656cabc0efce012d1f4326862de2f8114
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="3">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo-awaiting/">demo-awaiting</a><br>
    <a href="demo-publishing/">demo-publishing</a><br>
    <a href="demo-signed/">demo-signed</a><br>
    </body>
    </html>
staging-flat/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 2c6b0e91bc3e0939a62137b031490c58014b97838c92c6e00f02a674b53d3c66
  Text: '{"meta":{"api-version":"1.1","_revision":3},"projects":[{"name":"demo-awaiting"},{"name":"demo-publishing"},{"name":"demo-signed"}]}'
staging-flat/wheel-operator-probe/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 52928d8bd5d2dd5dfcd9a1b590480bfc7d66f51f443eacc6eeda266aabe5b5a4
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="0">
    <title>Links for wheel-operator-probe-4722482965cc984a</title>
    </head>
    <body>
    <h1>Links for wheel-operator-probe-4722482965cc984a</h1>
    </body>
    </html>
staging-flat/wheel-operator-probe/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 52928d8bd5d2dd5dfcd9a1b590480bfc7d66f51f443eacc6eeda266aabe5b5a4
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="0">
    <title>Links for wheel-operator-probe-4722482965cc984a</title>
    </head>
    <body>
    <h1>Links for wheel-operator-probe-4722482965cc984a</h1>
    </body>
    </html>
staging-flat/wheel-operator-probe/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: d537e4e72da18712d7d59f05d87767cd6fe6891721387e8ad98b68be01caa86f
  Text: '{"meta":{"api-version":"1.1","_revision":0},"name":"wheel-operator-probe-4722482965cc984a","versions":[],"files":[]}'
staging/.records/claims/000ed7f29fe9c98a200bb1097c195dec69ed4135e21c3fdad3dd377822aee9cd.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"yanked-718902a69e","stored":{"wheel":{"filename":"demo-4.0-py3-none-any.whl","name":"demo","version":"4.0","sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","size":986,"metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"key":"builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/wheels/demo-4.0-py3-none-any.whl","etag":"\"6645082364119bcc42e6bc9bff182e6f\"","metadata_etag":"\"80594ad7b99263d93ee9c5857e9bda89\""},"pythons":["3.12"],"answers":[{"run":"yanked-718902a69e","offered":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"}]}'
staging/.records/claims/01b29f4594b5a01c5f076f9dba55219edfd6cd2b1c23100e9007ca554e4a973a.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8","stored":{"wheel":{"filename":"demo_tool-1.0-py3-none-any.whl","name":"demo-tool","version":"1.0","sha256":"b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1","size":1034,"metadata_sha256":"f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7"},"key":"builds/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8/nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl","etag":"\"706b433ebbd21bd917ec3ff45f0246c6\"","metadata_etag":"\"2df1af15f492f45fc0307acf0d774a32\""},"pythons":["3.12"],"answers":[{"run":"nightly-1-2a17-tool-gfx94x-dcgpu-d9708a-e8aba944a8","offered":"b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1"}]}'
staging/.records/claims/09035a16849d54d7855bce9082743aef8b77c74116c6c94911be99c2390a24cf.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"latest-50f641d2eb","stored":{"wheel":{"filename":"demo-3.0+rocm7-py3-none-any.whl","name":"demo","version":"3.0+rocm7","sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","size":1070,"requires_dist":["demo-base==1.0","dep"],"metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"},"key":"builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl","etag":"\"49c246090a74726f5cef1f5d61429347\"","metadata_etag":"\"88edde5e14b9f8b707ed13266b11cbe6\""},"pythons":["3.12"],"answers":[{"run":"latest-50f641d2eb","offered":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"}]}'
staging/.records/claims/1b683185560971cf808e281f51b0aeadbb8f96c422e6557f809da67a9d291cf8.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"run":"py3-12-6f2e81944c","stored":{"wheel":{"filename":"demo_pjrt-1.0-py3-none-any.whl","name":"demo-pjrt","version":"1.0","sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","size":1039,"metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"},"key":"builds/py3-12-6f2e81944c/py3-12-6f2e81944c-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl","etag":"\"ca6bd989ea80640603eeb239a3a20204\"","metadata_etag":"\"ee5c3d53dc3bebf5d85476a718c5623f\""},"pythons":["3.12","3.13"],"answers":[{"run":"py3-12-6f2e81944c","offered":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},{"run":"py3-13-906583e083","offered":"99063c9962b3b51c29ca29786596b4f0628da6a3d93548e4315f3c1c81fecfa8","taken":{"stored":{"wheel":{"filename":"demo_pjrt-1.0-py3-none-any.whl","name":"demo-pjrt","version":"1.0","sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","size":1039,"metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"},"key":"builds/py3-13-906583e083/shared-78cab644/wheels/demo_pjrt-1.0-py3-none-any.whl","etag":"\"ca6bd989ea80640603eeb239a3a20204\"","metadata_etag":"\"ee5c3d53dc3bebf5d85476a718c5623f\""},"taken_from":"py3-12-6f2e81944c"}}]}'
staging/.records/claims/34490e3c1eae9265d679cc576957a87068f9b18437e73bf8d4301ca1caa05456.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"expired-f076dc8e4f","stored":{"wheel":{"filename":"demo-2.0-py3-none-any.whl","name":"demo","version":"2.0","sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","size":984,"metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"},"key":"builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl","etag":"\"707b28f19152ed03bc12ccbae36c48b5\"","metadata_etag":"\"798761d94f2a23a6fae4a59c7dbd6d33\""},"pythons":["3.12"],"answers":[{"run":"expired-f076dc8e4f","offered":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"}]}'
staging/.records/claims/4c47e585f380345cc4e5476b3963cbe97599b5bafd9072cca1367c8499fd799b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"testing-bafbe02dfe","stored":{"wheel":{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","version":"1.0","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","size":1065,"metadata_sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"},"key":"builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","etag":"\"0f54f5a273381543612e279f879482fe\"","metadata_etag":"\"ebc5710556eba8fa188c7d4bba2790aa\""},"pythons":["3.12"],"answers":[{"run":"testing-bafbe02dfe","offered":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f"}]}'
staging/.records/claims/774510a38e460ba2f3b7fa4b8afd757d55fd36b729106a9ae442f0ea74387582.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"blocked-d528965597","stored":{"wheel":{"filename":"demo_blocked-1.0-py3-none-any.whl","name":"demo-blocked","version":"1.0","sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17","size":1066,"metadata_sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"},"key":"builds/blocked-d528965597/blocked-d528965597-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl","etag":"\"7844dd981b4d00a6edbbbead3b32f6dc\"","metadata_etag":"\"399eb479122f0089673e48c402e23320\""},"pythons":["3.12"],"answers":[{"run":"blocked-d528965597","offered":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17"}]}'
staging/.records/claims/88c14e25906337768c12a6e01cbf87acaa32f12c0e5f67ba0d92bcaa9a1b1e3f.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4","stored":{"wheel":{"filename":"demo_app-1.0-py3-none-any.whl","name":"demo-app","version":"1.0","sha256":"543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd","size":1023,"metadata_sha256":"3821fab6bdbc6cd34d6eca6fa6c3a2b0de5355bfa3b92f96822a45216093adf6"},"key":"builds/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4/nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl","etag":"\"c00795ffaa5ab0c332d1c3240bf41bff\"","metadata_etag":"\"bd15a28899a29b90c4fa5437db70066c\""},"pythons":["3.12"],"answers":[{"run":"nightly-1-2a17-app-gfx94x-dcgpu-py312-ea-e31f4e3bf4","offered":"543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd"}]}'
staging/.records/claims/8bfce4b72209933a3b1c5bcbb49281726d0aaef881d2e38a0372506408a987a5.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"untested-e6560e8e2e","stored":{"wheel":{"filename":"demo_untested-1.0-py3-none-any.whl","name":"demo-untested","version":"1.0","sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","size":1075,"metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"},"key":"builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl","etag":"\"eaf26d36d0186e5193e7bb78a1777514\"","metadata_etag":"\"5986646ed59316228bc8a56670d8ae91\""},"pythons":["3.12"],"answers":[{"run":"untested-e6560e8e2e","offered":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"}]}'
staging/.records/claims/ad76ff5e17bccc12bd4c12b6c0c0a059027734d103dbc92aba3cce16097f72df.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"other-1444c682c0","stored":{"wheel":{"filename":"demo_other-1.0-py3-none-any.whl","name":"demo-other","version":"1.0","sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","size":1045,"metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"},"key":"builds/other-1444c682c0/other-1444c682c0-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl","etag":"\"62030acc05ae263531a93d2775f11faf\"","metadata_etag":"\"56e5ca04a0d7fd93133dd7c27da3721e\""},"pythons":["3.12"],"answers":[{"run":"other-1444c682c0","offered":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"}]}'
staging/.records/claims/b6dc9699d06cb15b4d971497eeaff1247090ed8c61ce3d6236f8492f0245a20b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"matrix-453ca96260","stored":{"wheel":{"filename":"demo_matrix-1.0-py3-none-any.whl","name":"demo-matrix","version":"1.0","sha256":"6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019","size":1055,"metadata_sha256":"ffe698e0fdbf73ee141d66d0463cf2cf5ea320e25e8e210f98840864ff4fc25d"},"key":"builds/matrix-453ca96260/matrix-453ca96260-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl","etag":"\"a69cdd2ebca56b111f23e9093603532a\"","metadata_etag":"\"b9cff45d48924718852428789e37204f\""},"pythons":["3.12"],"answers":[{"run":"matrix-453ca96260","offered":"6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019"}]}'
staging/.records/claims/cfc85ea2f7a291aa2bddf3bd6ce3ed3e7d4475020dd0b72f5b421ef97285203c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"run":"conflict-cd3a55664d","stored":{"wheel":{"filename":"demo-1.0-py3-none-any.whl","name":"demo","version":"1.0","sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194","size":997,"metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"},"key":"builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl","etag":"\"e977df2dbaaa78b75b44f159373ad389\"","metadata_etag":"\"abf3fb2a747bd1bb61021cb4cbb27219\""},"pythons":["3.12"],"answers":[{"run":"held-b42034b008","offered":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},{"run":"conflict-cd3a55664d","offered":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"}]}'
staging/.records/claims/de9cfbb83c39ae55bf49d36f42d7f9969d74dfb0ba7c4f1ddf94672a0272fdbb.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"base-e52bbce858","stored":{"wheel":{"filename":"demo_base-1.0-py3-none-any.whl","name":"demo-base","version":"1.0","sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","size":1035,"metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"},"key":"builds/base-e52bbce858/base-e52bbce858-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl","etag":"\"c952c62d152caeb98aed5f0fe7351cc7\"","metadata_etag":"\"0eb659700fdc1d964afc06bf6f3f853d\""},"pythons":["3.12"],"answers":[{"run":"base-e52bbce858","offered":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"}]}'
staging/.records/indexes/gfx110X-all/projects/demo-untested.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":{"version":"1.0","size":1075,"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411","uploaded":"2026-12-25T15:06:26.224585Z","sets":{"untested-e6560e8e2e":{"created":"2026-12-25T15:06:25Z","listed":true}},"source":{"wheel":{"filename":"demo_untested-1.0-py3-none-any.whl","name":"demo-untested","version":"1.0","sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","size":1075,"metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"},"key":"builds/untested-e6560e8e2e/untested-e6560e8e2e-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl","etag":"\"eaf26d36d0186e5193e7bb78a1777514\"","metadata_etag":"\"5986646ed59316228bc8a56670d8ae91\""}}}}'
staging/.records/indexes/gfx110X-all/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T15:06:26.224585Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T15:06:26.224585Z","listed":true,"mirrored":true}}}}}'
staging/.records/indexes/gfx110X-all/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"projects":["demo-untested","dep"]}'
staging/.records/indexes/gfx110X-all/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx110X-all/sets/untested-e6560e8e2e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"listed":["demo_untested-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-base.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_base-1.0-py3-none-any.whl":{"version":"1.0","size":1035,"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939","uploaded":"2026-12-25T15:06:11.471807Z","sets":{"latest-50f641d2eb":{"created":"2026-12-25T15:06:11Z","listed":true}},"source":{"wheel":{"filename":"demo_base-1.0-py3-none-any.whl","name":"demo-base","version":"1.0","sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","size":1035,"metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"},"key":"builds/latest-50f641d2eb/shared-962fc7cf/wheels/demo_base-1.0-py3-none-any.whl","etag":"\"c952c62d152caeb98aed5f0fe7351cc7\"","metadata_etag":"\"0eb659700fdc1d964afc06bf6f3f853d\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-blocked.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_blocked-1.0-py3-none-any.whl":{"version":"1.0","size":1066,"sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17","metadata_sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c","uploaded":"2026-12-25T15:06:24.967186Z","sets":{"blocked-d528965597":{"created":"2026-12-25T15:06:24Z","listed":true}},"source":{"wheel":{"filename":"demo_blocked-1.0-py3-none-any.whl","name":"demo-blocked","version":"1.0","sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17","size":1066,"metadata_sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"},"key":"builds/blocked-d528965597/blocked-d528965597-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl","etag":"\"7844dd981b4d00a6edbbbead3b32f6dc\"","metadata_etag":"\"399eb479122f0089673e48c402e23320\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-other.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_other-1.0-py3-none-any.whl":{"version":"1.0","size":1045,"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f","uploaded":"2026-12-25T15:06:16.213295Z","sets":{"other-1444c682c0":{"created":"2026-12-25T15:06:15Z","listed":true}},"source":{"wheel":{"filename":"demo_other-1.0-py3-none-any.whl","name":"demo-other","version":"1.0","sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","size":1045,"metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"},"key":"builds/other-1444c682c0/other-1444c682c0-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl","etag":"\"62030acc05ae263531a93d2775f11faf\"","metadata_etag":"\"56e5ca04a0d7fd93133dd7c27da3721e\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-pjrt.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo_pjrt-1.0-py3-none-any.whl":{"version":"1.0","size":1039,"sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985","uploaded":"2026-12-25T15:06:30.634749Z","sets":{"py3-12-6f2e81944c":{"created":"2026-12-25T15:06:30Z","listed":true},"py3-13-906583e083":{"created":"2026-12-25T15:06:30Z","listed":true}},"source":{"wheel":{"filename":"demo_pjrt-1.0-py3-none-any.whl","name":"demo-pjrt","version":"1.0","sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","size":1039,"metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"},"key":"builds/py3-13-906583e083/shared-78cab644/wheels/demo_pjrt-1.0-py3-none-any.whl","etag":"\"ca6bd989ea80640603eeb239a3a20204\"","metadata_etag":"\"ee5c3d53dc3bebf5d85476a718c5623f\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-testing.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_testing-1.0-py3-none-any.whl":{"version":"1.0","size":1065,"sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","metadata_sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb","uploaded":"2026-12-25T15:06:43.421241Z","sets":{"testing-bafbe02dfe":{"created":"2026-12-25T15:06:43Z","listed":true}},"source":{"wheel":{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","version":"1.0","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","size":1065,"metadata_sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"},"key":"builds/testing-bafbe02dfe/testing-bafbe02dfe-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","etag":"\"0f54f5a273381543612e279f879482fe\"","metadata_etag":"\"ebc5710556eba8fa188c7d4bba2790aa\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":10,"files":{"demo-1.0-py3-none-any.whl":{"version":"1.0","size":997,"sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194","metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305","uploaded":"2026-12-25T15:06:22.780088Z","sets":{"held-b42034b008":{"created":"2026-12-25T15:06:05Z"},"conflict-cd3a55664d":{"created":"2026-12-25T15:06:22Z","listed":true}},"source":{"wheel":{"filename":"demo-1.0-py3-none-any.whl","name":"demo","version":"1.0","sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194","size":997,"metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"},"key":"builds/conflict-cd3a55664d/conflict-cd3a55664d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl","etag":"\"e977df2dbaaa78b75b44f159373ad389\"","metadata_etag":"\"abf3fb2a747bd1bb61021cb4cbb27219\""}},"demo-2.0-py3-none-any.whl":{"version":"2.0","size":984,"sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5","uploaded":"2026-12-25T15:06:08.600029Z","sets":{"expired-f076dc8e4f":{"created":"2026-12-25T15:06:08Z","listed":true}},"source":{"wheel":{"filename":"demo-2.0-py3-none-any.whl","name":"demo","version":"2.0","sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","size":984,"metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"},"key":"builds/expired-f076dc8e4f/expired-f076dc8e4f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl","etag":"\"707b28f19152ed03bc12ccbae36c48b5\"","metadata_etag":"\"798761d94f2a23a6fae4a59c7dbd6d33\""}},"demo-3.0+rocm7-py3-none-any.whl":{"version":"3.0+rocm7","size":1070,"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b","requires_dist":["demo-base==1.0","dep"],"uploaded":"2026-12-25T15:06:11.471807Z","sets":{"latest-50f641d2eb":{"created":"2026-12-25T15:06:11Z","listed":true}},"source":{"wheel":{"filename":"demo-3.0+rocm7-py3-none-any.whl","name":"demo","version":"3.0+rocm7","sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","size":1070,"requires_dist":["demo-base==1.0","dep"],"metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"},"key":"builds/latest-50f641d2eb/latest-50f641d2eb-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl","etag":"\"49c246090a74726f5cef1f5d61429347\"","metadata_etag":"\"88edde5e14b9f8b707ed13266b11cbe6\""}},"demo-4.0-py3-none-any.whl":{"version":"4.0","size":986,"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1","uploaded":"2026-12-25T15:06:14.487308Z","sets":{"yanked-718902a69e":{"created":"2026-12-25T15:06:14Z","listed":true}},"source":{"wheel":{"filename":"demo-4.0-py3-none-any.whl","name":"demo","version":"4.0","sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","size":986,"metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"key":"builds/yanked-718902a69e/yanked-718902a69e-1-0-abcde/wheels/demo-4.0-py3-none-any.whl","etag":"\"6645082364119bcc42e6bc9bff182e6f\"","metadata_etag":"\"80594ad7b99263d93ee9c5857e9bda89\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T15:06:05.757353Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T15:06:05.757353Z","listed":true,"mirrored":true}}}}}'
staging/.records/indexes/gfx94X-dcgpu/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":7,"projects":["demo","demo-base","demo-blocked","demo-other","demo-pjrt","demo-testing","dep"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/blocked-d528965597.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_blocked-1.0-py3-none-any.whl":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17"},"listed":["demo_blocked-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/conflict-cd3a55664d.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-1.0-py3-none-any.whl":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"},"listed":["demo-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/expired-f076dc8e4f.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-2.0-py3-none-any.whl":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"listed":["demo-2.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/held-b42034b008.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-1.0-py3-none-any.whl":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"listed":["demo-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/latest-50f641d2eb.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-3.0+rocm7-py3-none-any.whl":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","demo_base-1.0-py3-none-any.whl":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"listed":["demo-3.0+rocm7-py3-none-any.whl","demo_base-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/other-1444c682c0.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_other-1.0-py3-none-any.whl":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"listed":["demo_other-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/py3-12-6f2e81944c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_pjrt-1.0-py3-none-any.whl":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},"listed":["demo_pjrt-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/py3-13-906583e083.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_pjrt-1.0-py3-none-any.whl":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},"listed":["demo_pjrt-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/testing-bafbe02dfe.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_testing-1.0-py3-none-any.whl":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f"},"listed":["demo_testing-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/yanked-718902a69e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-4.0-py3-none-any.whl":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"listed":["demo-4.0-py3-none-any.whl"]}'
staging/.records/probe:
  ContentType: text/plain
  Text: |
    probe
staging/gfx110X-all/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: c855f3ef425aaa6f2e527c3667fb2128eed3914816ca90534cd39ad226ba456b
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo-untested/">demo-untested</a><br>
    <a href="dep/">dep</a><br>
    </body>
    </html>
staging/gfx110X-all/demo-untested/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: b02e0bd65d9157d9257bb29cbcee226987091ee1337b88f52d32c21daa7c1b05
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-untested</title>
    </head>
    <body>
    <h1>Links for demo-untested</h1>
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-25T15:06:26.224585Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/demo-untested/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: b02e0bd65d9157d9257bb29cbcee226987091ee1337b88f52d32c21daa7c1b05
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-untested</title>
    </head>
    <body>
    <h1>Links for demo-untested</h1>
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-25T15:06:26.224585Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/demo-untested/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 4542256fe0943047e4e0387116d61138efa04dfedfd20627fdbc5a5135603862
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-untested","versions":["1.0"],"files":[{"filename":"demo_untested-1.0-py3-none-any.whl","url":"../demo_untested-1.0-py3-none-any.whl","hashes":{"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"size":1075,"upload-time":"2026-12-25T15:06:26.224585Z","core-metadata":{"sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"}}]}'
staging/gfx110X-all/demo_untested-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: 240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d
  File: wheels/240eab0c/demo_untested-1.0-py3-none-any.whl
staging/gfx110X-all/demo_untested-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411
  Text: |
    Metadata-Version: 2.1
    Name: demo-untested
    Version: 1.0
staging/gfx110X-all/dep-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53
  File: wheels/221697b8/dep-1.0-py3-none-any.whl
staging/gfx110X-all/dep-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de
  Text: |
    Metadata-Version: 2.1
    Name: dep
    Version: 1.0
staging/gfx110X-all/dep/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 20ba48c415b9f1f9cfee2a2b350c1ea1639cf8ee600db64e8a679eafaff28b89
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for dep</title>
    </head>
    <body>
    <h1>Links for dep</h1>
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T15:06:26.224585Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 20ba48c415b9f1f9cfee2a2b350c1ea1639cf8ee600db64e8a679eafaff28b89
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for dep</title>
    </head>
    <body>
    <h1>Links for dep</h1>
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T15:06:26.224585Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: f203fbf1e8269279722a8aaa5a6fc286d8e7390cad57d5daf7a9ce4c93998d3b
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T15:06:26.224585Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
staging/gfx110X-all/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: c855f3ef425aaa6f2e527c3667fb2128eed3914816ca90534cd39ad226ba456b
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo-untested/">demo-untested</a><br>
    <a href="dep/">dep</a><br>
    </body>
    </html>
staging/gfx110X-all/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: dd4480c9ab415f54f851a7135fa207a54681ce3fae2ee3b70b40574e7eddda14
  Text: '{"meta":{"api-version":"1.1","_revision":2},"projects":[{"name":"demo-untested"},{"name":"dep"}]}'
staging/gfx94X-dcgpu/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 5c2815feb49a7456ef265eff676bc10fc12b2af580bbf27e871e6387e8114f66
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="7">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo/">demo</a><br>
    <a href="demo-base/">demo-base</a><br>
    <a href="demo-blocked/">demo-blocked</a><br>
    <a href="demo-other/">demo-other</a><br>
    <a href="demo-pjrt/">demo-pjrt</a><br>
    <a href="demo-testing/">demo-testing</a><br>
    <a href="dep/">dep</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: 466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194
  File: wheels/466e7091/demo-1.0-py3-none-any.whl
staging/gfx94X-dcgpu/demo-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 1.0
staging/gfx94X-dcgpu/demo-2.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: 6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f
  File: wheels/6b3e1a0f/demo-2.0-py3-none-any.whl
staging/gfx94X-dcgpu/demo-2.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 2.0
staging/gfx94X-dcgpu/demo-3.0+rocm7-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3
  File: wheels/fc9a6b76/demo-3.0+rocm7-py3-none-any.whl
staging/gfx94X-dcgpu/demo-3.0+rocm7-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 3.0+rocm7
    Requires-Dist: demo-base==1.0
    Requires-Dist: dep
staging/gfx94X-dcgpu/demo-4.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: 520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468
  File: wheels/520c99d5/demo-4.0-py3-none-any.whl
staging/gfx94X-dcgpu/demo-4.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 4.0
staging/gfx94X-dcgpu/demo-base/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 918df92282aaad599b88528cee4de6e6bdceda65e34aae90dc474c4bd0f2856c
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-base</title>
    </head>
    <body>
    <h1>Links for demo-base</h1>
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T15:06:11.471807Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-base/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 918df92282aaad599b88528cee4de6e6bdceda65e34aae90dc474c4bd0f2856c
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-base</title>
    </head>
    <body>
    <h1>Links for demo-base</h1>
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T15:06:11.471807Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-base/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 4f11be4fd22330aa5670425bb281fb206bd988b494d0c21207eda0a39bf7c3b3
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-base","versions":["1.0"],"files":[{"filename":"demo_base-1.0-py3-none-any.whl","url":"../demo_base-1.0-py3-none-any.whl","hashes":{"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"size":1035,"upload-time":"2026-12-25T15:06:11.471807Z","core-metadata":{"sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"}}]}'
staging/gfx94X-dcgpu/demo-blocked/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: e7842ecadebb51afaa75bfb0706fd9a976b7a7a54202194092b51ea3f9ff0954
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-blocked</title>
    </head>
    <body>
    <h1>Links for demo-blocked</h1>
    <a href="../demo_blocked-1.0-py3-none-any.whl#sha256=ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17" data-core-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-dist-info-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-size="1066" data-upload-time="2026-12-25T15:06:24.967186Z">demo_blocked-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-blocked/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: e7842ecadebb51afaa75bfb0706fd9a976b7a7a54202194092b51ea3f9ff0954
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-blocked</title>
    </head>
    <body>
    <h1>Links for demo-blocked</h1>
    <a href="../demo_blocked-1.0-py3-none-any.whl#sha256=ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17" data-core-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-dist-info-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-size="1066" data-upload-time="2026-12-25T15:06:24.967186Z">demo_blocked-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-blocked/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 15dc52afbc755b40fc276c33b1b8fa3674913a6dc38c019bd672efd30cc5578f
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-blocked","versions":["1.0"],"files":[{"filename":"demo_blocked-1.0-py3-none-any.whl","url":"../demo_blocked-1.0-py3-none-any.whl","hashes":{"sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17"},"size":1066,"upload-time":"2026-12-25T15:06:24.967186Z","core-metadata":{"sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"}}]}'
staging/gfx94X-dcgpu/demo-other/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3c0a98676de89d1dec08d99f8958342f531ad296cf43dbbbcb439861d9aff134
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-other</title>
    </head>
    <body>
    <h1>Links for demo-other</h1>
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T15:06:16.213295Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-other/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3c0a98676de89d1dec08d99f8958342f531ad296cf43dbbbcb439861d9aff134
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-other</title>
    </head>
    <body>
    <h1>Links for demo-other</h1>
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T15:06:16.213295Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-other/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 60c4afc666a81131d2760f330cf1bfc99c08f66e447a9f24c72211cf58917cb0
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-other","versions":["1.0"],"files":[{"filename":"demo_other-1.0-py3-none-any.whl","url":"../demo_other-1.0-py3-none-any.whl","hashes":{"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"size":1045,"upload-time":"2026-12-25T15:06:16.213295Z","core-metadata":{"sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"}}]}'
staging/gfx94X-dcgpu/demo-pjrt/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3953e1a8ffd71f729a139312e3df97c36200e9cddd509f56cfa01a2183c366c3
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="4">
    <title>Links for demo-pjrt</title>
    </head>
    <body>
    <h1>Links for demo-pjrt</h1>
    <a href="../demo_pjrt-1.0-py3-none-any.whl#sha256=980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc" data-core-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-dist-info-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-size="1039" data-upload-time="2026-12-25T15:06:30.634749Z">demo_pjrt-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-pjrt/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3953e1a8ffd71f729a139312e3df97c36200e9cddd509f56cfa01a2183c366c3
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="4">
    <title>Links for demo-pjrt</title>
    </head>
    <body>
    <h1>Links for demo-pjrt</h1>
    <a href="../demo_pjrt-1.0-py3-none-any.whl#sha256=980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc" data-core-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-dist-info-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-size="1039" data-upload-time="2026-12-25T15:06:30.634749Z">demo_pjrt-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-pjrt/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: ad8f5b738fae5d225beaed0bde730ba907518e384c31a844b9c0991d1228ce5c
  Text: '{"meta":{"api-version":"1.1","_revision":4},"name":"demo-pjrt","versions":["1.0"],"files":[{"filename":"demo_pjrt-1.0-py3-none-any.whl","url":"../demo_pjrt-1.0-py3-none-any.whl","hashes":{"sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},"size":1039,"upload-time":"2026-12-25T15:06:30.634749Z","core-metadata":{"sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"}}]}'
staging/gfx94X-dcgpu/demo-testing/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ceb73b451f099f86117215c3fcf37843ba5107ea481414547661eebcdac99cf7
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-testing</title>
    </head>
    <body>
    <h1>Links for demo-testing</h1>
    <a href="../demo_testing-1.0-py3-none-any.whl#sha256=93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f" data-core-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-dist-info-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-size="1065" data-upload-time="2026-12-25T15:06:43.421241Z">demo_testing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-testing/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ceb73b451f099f86117215c3fcf37843ba5107ea481414547661eebcdac99cf7
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-testing</title>
    </head>
    <body>
    <h1>Links for demo-testing</h1>
    <a href="../demo_testing-1.0-py3-none-any.whl#sha256=93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f" data-core-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-dist-info-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-size="1065" data-upload-time="2026-12-25T15:06:43.421241Z">demo_testing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-testing/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 8eb3e6dd1049e4998bc998b67c87115f3ff22a5255c4db6a07c0389bf959aee6
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-testing","versions":["1.0"],"files":[{"filename":"demo_testing-1.0-py3-none-any.whl","url":"../demo_testing-1.0-py3-none-any.whl","hashes":{"sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f"},"size":1065,"upload-time":"2026-12-25T15:06:43.421241Z","core-metadata":{"sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"}}]}'
staging/gfx94X-dcgpu/demo/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 41508109b7d20d654798c1c124aa5b942605e4b87015f106da7a9b4f6cad947b
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="10">
    <title>Links for demo</title>
    </head>
    <body>
    <h1>Links for demo</h1>
    <a href="../demo-1.0-py3-none-any.whl#sha256=466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="997" data-upload-time="2026-12-25T15:06:22.780088Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-2.0-py3-none-any.whl#sha256=6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f" data-core-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-dist-info-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-size="984" data-upload-time="2026-12-25T15:06:08.600029Z">demo-2.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T15:06:11.471807Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T15:06:14.487308Z">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 41508109b7d20d654798c1c124aa5b942605e4b87015f106da7a9b4f6cad947b
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="10">
    <title>Links for demo</title>
    </head>
    <body>
    <h1>Links for demo</h1>
    <a href="../demo-1.0-py3-none-any.whl#sha256=466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="997" data-upload-time="2026-12-25T15:06:22.780088Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-2.0-py3-none-any.whl#sha256=6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f" data-core-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-dist-info-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-size="984" data-upload-time="2026-12-25T15:06:08.600029Z">demo-2.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T15:06:11.471807Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T15:06:14.487308Z">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: e9da4852451309fb6cdb3aaafd314295f8b7f5134f5edbe085f1205a8a7dd5fa
  Text: '{"meta":{"api-version":"1.1","_revision":10},"name":"demo","versions":["1.0","2.0","3.0+rocm7","4.0"],"files":[{"filename":"demo-1.0-py3-none-any.whl","url":"../demo-1.0-py3-none-any.whl","hashes":{"sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"},"size":997,"upload-time":"2026-12-25T15:06:22.780088Z","core-metadata":{"sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"}},{"filename":"demo-2.0-py3-none-any.whl","url":"../demo-2.0-py3-none-any.whl","hashes":{"sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"size":984,"upload-time":"2026-12-25T15:06:08.600029Z","core-metadata":{"sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"}},{"filename":"demo-3.0+rocm7-py3-none-any.whl","url":"../demo-3.0%2Brocm7-py3-none-any.whl","hashes":{"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"},"size":1070,"upload-time":"2026-12-25T15:06:11.471807Z","core-metadata":{"sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"}},{"filename":"demo-4.0-py3-none-any.whl","url":"../demo-4.0-py3-none-any.whl","hashes":{"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"size":986,"upload-time":"2026-12-25T15:06:14.487308Z","core-metadata":{"sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"}}]}'
staging/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
staging/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
staging/gfx94X-dcgpu/demo_blocked-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17
  File: wheels/ac6d263a/demo_blocked-1.0-py3-none-any.whl
staging/gfx94X-dcgpu/demo_blocked-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c
  Text: |
    Metadata-Version: 2.1
    Name: demo-blocked
    Version: 1.0
staging/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a
  File: wheels/ca27e059/demo_other-1.0-py3-none-any.whl
staging/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f
  Text: |
    Metadata-Version: 2.1
    Name: demo-other
    Version: 1.0
staging/gfx94X-dcgpu/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
  File: wheels/980dbb2a/demo_pjrt-1.0-py3-none-any.whl
staging/gfx94X-dcgpu/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
staging/gfx94X-dcgpu/demo_testing-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: 93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f
  File: wheels/93ddb966/demo_testing-1.0-py3-none-any.whl
staging/gfx94X-dcgpu/demo_testing-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb
  Text: |
    Metadata-Version: 2.1
    Name: demo-testing
    Version: 1.0
staging/gfx94X-dcgpu/dep-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53
  File: wheels/221697b8/dep-1.0-py3-none-any.whl
staging/gfx94X-dcgpu/dep-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de
  Text: |
    Metadata-Version: 2.1
    Name: dep
    Version: 1.0
staging/gfx94X-dcgpu/dep/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 2988f52df7e6a7c0bf0e34749a2ca2f7568a6b634f97de9d421c6cbcb4beb8bd
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for dep</title>
    </head>
    <body>
    <h1>Links for dep</h1>
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T15:06:05.757353Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 2988f52df7e6a7c0bf0e34749a2ca2f7568a6b634f97de9d421c6cbcb4beb8bd
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for dep</title>
    </head>
    <body>
    <h1>Links for dep</h1>
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T15:06:05.757353Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 6736fe56526177f94f630aa128a80b676c9e608c224e4374a49acf26e043cfa0
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T15:06:05.757353Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
staging/gfx94X-dcgpu/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 5c2815feb49a7456ef265eff676bc10fc12b2af580bbf27e871e6387e8114f66
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="7">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo/">demo</a><br>
    <a href="demo-base/">demo-base</a><br>
    <a href="demo-blocked/">demo-blocked</a><br>
    <a href="demo-other/">demo-other</a><br>
    <a href="demo-pjrt/">demo-pjrt</a><br>
    <a href="demo-testing/">demo-testing</a><br>
    <a href="dep/">dep</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 15c48e3bd77dc742ae7d4db4a719b845afe26eba51c794ce0ceb51ddf98133b3
  Text: '{"meta":{"api-version":"1.1","_revision":7},"projects":[{"name":"demo"},{"name":"demo-base"},{"name":"demo-blocked"},{"name":"demo-other"},{"name":"demo-pjrt"},{"name":"demo-testing"},{"name":"dep"}]}'
staging/wheel-operator-probe/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: d2819c5d438bfa4d349a2792a4ec3c0c8ed112725bdc2786e418eae493865eba
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="0">
    <title>Links for wheel-operator-probe-2ab156b9b7d9e9a8</title>
    </head>
    <body>
    <h1>Links for wheel-operator-probe-2ab156b9b7d9e9a8</h1>
    </body>
    </html>
staging/wheel-operator-probe/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: d2819c5d438bfa4d349a2792a4ec3c0c8ed112725bdc2786e418eae493865eba
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="0">
    <title>Links for wheel-operator-probe-2ab156b9b7d9e9a8</title>
    </head>
    <body>
    <h1>Links for wheel-operator-probe-2ab156b9b7d9e9a8</h1>
    </body>
    </html>
staging/wheel-operator-probe/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 0eedb29e1c5ad8c118d91b174713d2b37d0ff26bcc4f28820decc5b18499f1c2
  Text: '{"meta":{"api-version":"1.1","_revision":0},"name":"wheel-operator-probe-2ab156b9b7d9e9a8","versions":[],"files":[]}'
verified/.records/indexes/gfx942/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"projects":["demo","demo-base","demo-other","dep"]}'
verified/.records/indexes/gfx942/views/demo-base.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"views":{"release/gfx94X-dcgpu":{"revision":3,"url":"http://minio.invalid/nightly/release/gfx94X-dcgpu","files":{"demo_base-1.0-py3-none-any.whl":{"entry":{"version":"1.0","size":1035,"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939","uploaded":"2026-12-25T15:06:12.862059Z","sets":{"latest-50f641d2eb":{"created":"2026-12-25T15:06:12Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:13.574354Z"}}}}},"since":"2026-12-25T15:06:13.574354Z"}}}}}'
verified/.records/indexes/gfx942/views/demo-other.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"views":{"release/gfx94X-dcgpu":{"revision":3,"url":"http://minio.invalid/nightly/release/gfx94X-dcgpu","files":{"demo_other-1.0-py3-none-any.whl":{"entry":{"version":"1.0","size":1045,"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f","uploaded":"2026-12-25T15:06:17.498953Z","sets":{"other-1444c682c0":{"created":"2026-12-25T15:06:17Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:18.074997Z"}}}}},"since":"2026-12-25T15:06:18.074997Z"}}}}}'
verified/.records/indexes/gfx942/views/demo.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":8,"views":{"release/gfx94X-dcgpu":{"revision":18,"url":"http://minio.invalid/nightly/release/gfx94X-dcgpu","files":{"demo-1.0-py3-none-any.whl":{"entry":{"version":"1.0","size":987,"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13","metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305","uploaded":"2026-12-25T15:06:06.994664Z","sets":{"held-b42034b008":{"created":"2026-12-25T15:06:06Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:07.439310Z"}}}}},"since":"2026-12-25T15:06:07.439310Z"},"demo-3.0+rocm7-py3-none-any.whl":{"entry":{"version":"3.0+rocm7","size":1070,"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b","uploaded":"2026-12-25T15:06:12.862059Z","sets":{"latest-50f641d2eb":{"created":"2026-12-25T15:06:12Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:13.574354Z"}}}}},"since":"2026-12-25T15:06:13.574354Z"},"demo-4.0-py3-none-any.whl":{"entry":{"version":"4.0","size":986,"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1","uploaded":"2026-12-25T15:06:15.247371Z","sets":{"yanked-718902a69e":{"created":"2026-12-25T15:06:15Z","revision":5,"listed":true,"yanked":"wrong <results>","vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T15:06:15.531654Z"}}}}},"since":"2026-12-25T15:06:15.531654Z"}}}}}'
verified/.records/indexes/gfx942/views/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"views":{"release/gfx94X-dcgpu":{"revision":3,"url":"http://minio.invalid/nightly/release/gfx94X-dcgpu","files":{"dep-1.0-py3-none-any.whl":{"entry":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T15:06:04.593988Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T15:06:04.593988Z","listed":true,"mirrored":true}}},"since":"2026-12-25T15:06:04.593988Z"}}}}}'
verified/gfx942/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 310f525cbd00b8d1181d84068c8bca88d7d940575927d1a2c82c9ee453aa1d30
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="4">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo/">demo</a><br>
    <a href="demo-base/">demo-base</a><br>
    <a href="demo-other/">demo-other</a><br>
    <a href="dep/">dep</a><br>
    </body>
    </html>
verified/gfx942/demo-base/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ca3edeed8305ca2eaf811cc391eb9e41d8c0fef5ec5816b56eab3ae26ec73883
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-base</title>
    </head>
    <body>
    <h1>Links for demo-base</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T15:06:12.862059Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-base/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ca3edeed8305ca2eaf811cc391eb9e41d8c0fef5ec5816b56eab3ae26ec73883
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-base</title>
    </head>
    <body>
    <h1>Links for demo-base</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T15:06:12.862059Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-base/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 335f600514e9232cd2a13a2362d745a83f51ccd2d28c92a64507354bb6c21b0b
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-base","versions":["1.0"],"files":[{"filename":"demo_base-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl","hashes":{"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"size":1035,"upload-time":"2026-12-25T15:06:12.862059Z","core-metadata":{"sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"}}]}'
verified/gfx942/demo-other/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 384cb6c845e1571cc8e14b8dcc17264c3ddb08f2c84d315098037c6389e54208
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-other</title>
    </head>
    <body>
    <h1>Links for demo-other</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T15:06:17.498953Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-other/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 384cb6c845e1571cc8e14b8dcc17264c3ddb08f2c84d315098037c6389e54208
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-other</title>
    </head>
    <body>
    <h1>Links for demo-other</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T15:06:17.498953Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-other/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: b9a12b03c3ac40ee8112ef9b5135d21277592127b300d6c4682f9d2c14fe39b1
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-other","versions":["1.0"],"files":[{"filename":"demo_other-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl","hashes":{"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"size":1045,"upload-time":"2026-12-25T15:06:17.498953Z","core-metadata":{"sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"}}]}'
verified/gfx942/demo/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: b5732fafe1d369c8490fbb5d09bbf3e8bb3191e231ab14ae2ca2b1718da698e8
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="8">
    <title>Links for demo</title>
    </head>
    <body>
    <h1>Links for demo</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-25T15:06:06.994664Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T15:06:12.862059Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T15:06:15.247371Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: b5732fafe1d369c8490fbb5d09bbf3e8bb3191e231ab14ae2ca2b1718da698e8
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="8">
    <title>Links for demo</title>
    </head>
    <body>
    <h1>Links for demo</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-25T15:06:06.994664Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T15:06:12.862059Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T15:06:15.247371Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 5e0aed6ac5d763ff75963952f546a726e10a615ab69da57e29e61ac55d08c545
  Text: '{"meta":{"api-version":"1.1","_revision":8},"name":"demo","versions":["1.0","3.0+rocm7","4.0"],"files":[{"filename":"demo-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl","hashes":{"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"size":987,"upload-time":"2026-12-25T15:06:06.994664Z","core-metadata":{"sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"}},{"filename":"demo-3.0+rocm7-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl","hashes":{"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"},"size":1070,"upload-time":"2026-12-25T15:06:12.862059Z","core-metadata":{"sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"}},{"filename":"demo-4.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl","hashes":{"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"size":986,"upload-time":"2026-12-25T15:06:15.247371Z","core-metadata":{"sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"yanked":"wrong <results>"}]}'
verified/gfx942/dep/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: b714a6f71571b79be1df60bda499fb7052c76ae2566c70bcf239d998589b2f3f
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for dep</title>
    </head>
    <body>
    <h1>Links for dep</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T15:06:04.593988Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: b714a6f71571b79be1df60bda499fb7052c76ae2566c70bcf239d998589b2f3f
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for dep</title>
    </head>
    <body>
    <h1>Links for dep</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T15:06:04.593988Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: c960092cff3725277066de94eb591fa49c448c6fad6681b8cd4d1c00a6c6ad98
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T15:06:04.593988Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
verified/gfx942/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 310f525cbd00b8d1181d84068c8bca88d7d940575927d1a2c82c9ee453aa1d30
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="4">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo/">demo</a><br>
    <a href="demo-base/">demo-base</a><br>
    <a href="demo-other/">demo-other</a><br>
    <a href="dep/">dep</a><br>
    </body>
    </html>
verified/gfx942/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: bb8559767021ec4428a14257e5326f8ddfbdde80c262d942e0dae641e96eaeb7
  Text: '{"meta":{"api-version":"1.1","_revision":4},"projects":[{"name":"demo"},{"name":"demo-base"},{"name":"demo-other"},{"name":"dep"}]}'
