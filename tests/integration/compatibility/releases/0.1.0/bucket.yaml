builds/adopt-nightly-8c593365f8/adoption/manifest.json:
  ContentType: application/json
  Text: '{"files":[{"filename":"demo-0.1-py3-none-any.whl","etag":"\"5a798936f2370831ecbc95e1848aa416\"","sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d","wheel":{"filename":"demo-0.1-py3-none-any.whl","name":"demo","version":"0.1","sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d","size":984,"requires_python":null,"requires_dist":[],"metadata_sha256":"cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54"},"problem":null}]}'
builds/adopt-nightly-8c593365f8/adoption/wheels/demo-0.1-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 0.1
builds/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/manifest.json:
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
       "key": "builds/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl",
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
       "key": "builds/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/6b5f44d7/demo_awaiting-1.0-py3-none-any.whl
builds/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-awaiting
    Version: 1.0
builds/awaiting-6bb2e9b19d/awaiting-smoke-fd9a439815-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/awaiting-6bb2e9b19d/awaiting-smoke-fd9a439815-1-0-abcde/manifest.json:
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
       "key": "builds/awaiting-6bb2e9b19d/awaiting-smoke-fd9a439815-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/awaiting-6bb2e9b19d/set-c6ccd477a55576fa.json:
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
       "key": "builds/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl",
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
builds/base-58364e3061/base-58364e3061-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/base-58364e3061/base-58364e3061-1-0-abcde/manifest.json:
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
       "key": "builds/base-58364e3061/base-58364e3061-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl",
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
       "key": "builds/base-58364e3061/base-58364e3061-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/base-58364e3061/base-58364e3061-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
builds/base-58364e3061/base-58364e3061-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
builds/base-58364e3061/set-1cdcfd06c705e67b.json:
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
       "key": "builds/base-58364e3061/base-58364e3061-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl",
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
builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/manifest.json:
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
       "key": "builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl",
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
       "key": "builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/ac6d263a/demo_blocked-1.0-py3-none-any.whl
builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-blocked
    Version: 1.0
builds/blocked-c4b61e1847/blocked-smoke-9005b4e3b8-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/blocked-c4b61e1847/blocked-smoke-9005b4e3b8-1-0-abcde/manifest.json:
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
       "key": "builds/blocked-c4b61e1847/blocked-smoke-9005b4e3b8-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/blocked-c4b61e1847/set-8619b1e23f011190.json:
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
       "key": "builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl",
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
builds/built-35a51848cf/built-35a51848cf-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/built-35a51848cf/built-35a51848cf-1-0-abcde/manifest.json:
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
       "key": "builds/built-35a51848cf/built-35a51848cf-1-0-abcde/wheels/demo_built-1.0-py3-none-any.whl",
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
       "key": "builds/built-35a51848cf/built-35a51848cf-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/built-35a51848cf/built-35a51848cf-1-0-abcde/wheels/demo_built-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/455e7591/demo_built-1.0-py3-none-any.whl
builds/built-35a51848cf/built-35a51848cf-1-0-abcde/wheels/demo_built-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-built
    Version: 1.0
builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/manifest.json:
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
       "key": "builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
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
       "key": "builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/466e7091/demo-1.0-py3-none-any.whl
builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 1.0
builds/conflict-078bf7142d/conflict-smoke-adbe91a314-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/conflict-078bf7142d/conflict-smoke-adbe91a314-1-0-abcde/manifest.json:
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
       "key": "builds/conflict-078bf7142d/conflict-smoke-adbe91a314-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/conflict-078bf7142d/provenance-d1256718fe37f386.json:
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
        "invocationId": "conflict-078bf7142d",
        "startedOn": "2026-12-25T10:13:37Z",
        "finishedOn": "2026-12-25T10:13:37Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:38Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run conflict-078bf7142d has 1 wheel."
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
            "key": "builds/conflict-078bf7142d/conflict-smoke-adbe91a314-1-0-abcde/manifest.json",
            "sha256": "6bc9b15811d75a29e5c0ebc40f91ac1429320433c09bcfbd99e20d44f5dad5ee"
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
builds/conflict-078bf7142d/set-4993570f06b8f4ac.json:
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
       "key": "builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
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
builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/manifest.json:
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
       "key": "builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl",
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
       "key": "builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/6b3e1a0f/demo-2.0-py3-none-any.whl
builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 2.0
builds/expired-2e5bf7a96f/expired-smoke-57ced26930-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/expired-2e5bf7a96f/expired-smoke-57ced26930-1-0-abcde/manifest.json:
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
       "key": "builds/expired-2e5bf7a96f/expired-smoke-57ced26930-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/expired-2e5bf7a96f/provenance-08f2995f4004701b.json:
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
        "invocationId": "expired-2e5bf7a96f",
        "startedOn": "2026-12-25T10:13:30Z",
        "finishedOn": "2026-12-25T10:13:30Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:30Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run expired-2e5bf7a96f has 1 wheel."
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
            "key": "builds/expired-2e5bf7a96f/expired-smoke-57ced26930-1-0-abcde/manifest.json",
            "sha256": "de80cec3e499a04bfb7143833346b4fecf05e8842d9f50d0ed2ca91dd6b90dd3"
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
builds/expired-2e5bf7a96f/set-3e4f1ce16d84e85c.json:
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
       "key": "builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl",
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
builds/failed-a74554068b/failed-a74554068b-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/failed-a74554068b/failed-a74554068b-1-0-abcde/manifest.json:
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
       "key": "builds/failed-a74554068b/failed-a74554068b-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/failed-a74554068b/needs-50961d19af17be4a.json:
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
       "key": "builds/failed-a74554068b/shared-a440c17b/wheels/demo_base-1.0-py3-none-any.whl",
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
builds/failed-a74554068b/shared-a440c17b/wheels/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
builds/failed-a74554068b/shared-a440c17b/wheels/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
builds/held-a5ce82d359/held-a5ce82d359-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/held-a5ce82d359/held-a5ce82d359-1-0-abcde/manifest.json:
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
       "key": "builds/held-a5ce82d359/held-a5ce82d359-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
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
       "key": "builds/held-a5ce82d359/held-a5ce82d359-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/held-a5ce82d359/held-a5ce82d359-1-0-abcde/wheels/demo-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/18eae74f/demo-1.0-py3-none-any.whl
builds/held-a5ce82d359/held-a5ce82d359-1-0-abcde/wheels/demo-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 1.0
builds/held-a5ce82d359/held-smoke-5faf513406-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/held-a5ce82d359/held-smoke-5faf513406-1-0-abcde/manifest.json:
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
       "key": "builds/held-a5ce82d359/held-smoke-5faf513406-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/held-a5ce82d359/provenance-edbe3c8eb7e8e2d3.json:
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
        "invocationId": "held-a5ce82d359",
        "startedOn": "2026-12-25T10:13:28Z",
        "finishedOn": "2026-12-25T10:13:29Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:29Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run held-a5ce82d359 has 1 wheel."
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
            "key": "builds/held-a5ce82d359/held-smoke-5faf513406-1-0-abcde/manifest.json",
            "sha256": "4a224e764ed1a8e725f057889354ae35ac57c85be22f3e66ca503b21885c8333"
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
builds/held-a5ce82d359/set-7a37e3142d2b342d.json:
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
       "key": "builds/held-a5ce82d359/held-a5ce82d359-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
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
builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/manifest.json:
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
       "key": "builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl",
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
       "key": "builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/fc9a6b76/demo-3.0+rocm7-py3-none-any.whl
builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 3.0+rocm7
    Requires-Dist: demo-base==1.0
    Requires-Dist: dep
builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/manifest.json:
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
       "key": "builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      },
      {
       "key": "builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/reports/junit.xml",
       "sha256": "c2bd7e8e72ec0626e08bc99e5fcd95d91742e43f00049cdb0a78dc57a60caaec"
      }
     ],
     "failedCases": [
      "fft::odd"
     ]
    }
builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/reports/junit.xml:
  ContentType: text/plain; charset=utf-8
  Text: <testsuite><testcase name="fine"/><testcase classname="fft" name="odd"><failure/></testcase></testsuite>
builds/latest-d4d946bf4b/needs-4026bea291fdd67c.json:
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
       "key": "builds/latest-d4d946bf4b/shared-0b4a9fc8/wheels/demo_base-1.0-py3-none-any.whl",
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
builds/latest-d4d946bf4b/provenance-286f6602c9ea9584.json:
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
         "uri": "urn:wheel-operator:run:base-58364e3061"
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
        "invocationId": "latest-d4d946bf4b",
        "startedOn": "2026-12-25T10:13:31Z",
        "finishedOn": "2026-12-25T10:13:31Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:32Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run latest-d4d946bf4b has 2 wheels."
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
            "key": "builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/manifest.json",
            "sha256": "205ea94ec3a67980d29b73df6f98e899fc3f0da5647a14a2b3efb11edfba2e73"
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
builds/latest-d4d946bf4b/set-95dd6649b9a796aa.json:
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
       "key": "builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl",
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
       "key": "builds/latest-d4d946bf4b/shared-0b4a9fc8/wheels/demo_base-1.0-py3-none-any.whl",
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
builds/latest-d4d946bf4b/shared-0b4a9fc8/wheels/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
builds/latest-d4d946bf4b/shared-0b4a9fc8/wheels/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
builds/matrix-9df57d33f2/extra-3cf3b56c14-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-9df57d33f2/extra-3cf3b56c14-1-0-abcde/manifest.json:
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
       "key": "builds/matrix-9df57d33f2/extra-3cf3b56c14-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/manifest.json:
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
       "key": "builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl",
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
       "key": "builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/6c78bfb7/demo_matrix-1.0-py3-none-any.whl
builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-matrix
    Version: 1.0
builds/matrix-9df57d33f2/matrix-cell-1gpu-gfx942-f9fe5f-9fd84e45a3-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-9df57d33f2/matrix-cell-1gpu-gfx942-f9fe5f-9fd84e45a3-1-0-abcde/manifest.json:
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
       "key": "builds/matrix-9df57d33f2/matrix-cell-1gpu-gfx942-f9fe5f-9fd84e45a3-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/matrix-9df57d33f2/set-18f75efb353e0a7f.json:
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
       "key": "builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl",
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
builds/mirror-nightly-8c593365f8/mirror-nightly-8c593365f8-abcde/manifest.json:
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
       "key": "builds/mirror-nightly-8c593365f8/mirror-nightly-8c593365f8-abcde/wheels/dep-1.0-py3-none-any.whl",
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
builds/mirror-nightly-8c593365f8/mirror-nightly-8c593365f8-abcde/wheels/dep-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/221697b8/dep-1.0-py3-none-any.whl
builds/mirror-nightly-8c593365f8/mirror-nightly-8c593365f8-abcde/wheels/dep-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: dep
    Version: 1.0
builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/needs-a5a84b5a8d796601.json:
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
       "key": "builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/shared-dc856565/wheels/demo_tool-1.0-py3-none-any.whl",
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
? builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/log.txt
: ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
? builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/manifest.json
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
       "key": "builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl",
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
       "key": "builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
? builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl
: ContentType: application/octet-stream
  File: wheels/543a90c0/demo_app-1.0-py3-none-any.whl
? builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl.metadata
: ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-app
    Version: 1.0
builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/set-f761176e118c386d.json:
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
       "key": "builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl",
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
       "key": "builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/shared-dc856565/wheels/demo_tool-1.0-py3-none-any.whl",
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
builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/shared-dc856565/wheels/demo_tool-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
  File: wheels/b5ea7c35/demo_tool-1.0-py3-none-any.whl
builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/shared-dc856565/wheels/demo_tool-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7
  Text: |
    Metadata-Version: 2.1
    Name: demo-tool
    Version: 1.0
? builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/log.txt
: ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
? builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/manifest.json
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
       "key": "builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl",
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
       "key": "builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
? builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl
: ContentType: application/octet-stream
  File: wheels/b5ea7c35/demo_tool-1.0-py3-none-any.whl
? builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl.metadata
: ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-tool
    Version: 1.0
builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/set-2fa42f664e1951eb.json:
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
       "key": "builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl",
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
builds/nightly-1-7941/nightly-1-7941-resolve-abcde/manifest.json:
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
builds/nightly-2-7941/nightly-2-7941-resolve-abcde/manifest.json:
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
builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/manifest.json:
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
       "key": "builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl",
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
       "key": "builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/ca27e059/demo_other-1.0-py3-none-any.whl
builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-other
    Version: 1.0
builds/other-cede3ce84e/other-smoke-8c14172c5a-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/other-cede3ce84e/other-smoke-8c14172c5a-1-0-abcde/manifest.json:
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
       "key": "builds/other-cede3ce84e/other-smoke-8c14172c5a-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/other-cede3ce84e/provenance-27afa363d652d6ae.json:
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
        "invocationId": "other-cede3ce84e",
        "startedOn": "2026-12-25T10:13:34Z",
        "finishedOn": "2026-12-25T10:13:34Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:35Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run other-cede3ce84e has 1 wheel."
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
            "key": "builds/other-cede3ce84e/other-smoke-8c14172c5a-1-0-abcde/manifest.json",
            "sha256": "6a4b262801b843685e784fcfdb09f0862a6236b0c2b99001143aa8aec0c4685c"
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
builds/other-cede3ce84e/set-ae40eea1880dd084.json:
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
       "key": "builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl",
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
builds/publishing-3087fa42f2/provenance-3f74788ebe80565f.json:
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
        "invocationId": "publishing-3087fa42f2",
        "startedOn": "2026-12-25T10:13:45Z",
        "finishedOn": "2026-12-25T10:13:45Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "prerelease",
       "clearedAt": "2026-12-25T10:13:46Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run publishing-3087fa42f2 has 1 wheel."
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
            "key": "builds/publishing-3087fa42f2/publishing-smoke-79ef1df791-1-0-abcde/manifest.json",
            "sha256": "f76335606257fc8a6bb52f1ef9523e41d6d7edf277cffe4ed8638ed1cc79689a"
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
builds/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/manifest.json:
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
       "key": "builds/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl",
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
       "key": "builds/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/9b32a1c3/demo_publishing-1.0-py3-none-any.whl
builds/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-publishing
    Version: 1.0
builds/publishing-3087fa42f2/publishing-smoke-79ef1df791-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/publishing-3087fa42f2/publishing-smoke-79ef1df791-1-0-abcde/manifest.json:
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
       "key": "builds/publishing-3087fa42f2/publishing-smoke-79ef1df791-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/publishing-3087fa42f2/set-c15b7ca4222b09f5.json:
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
       "key": "builds/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl",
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
builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/manifest.json:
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
       "key": "builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl",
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
       "key": "builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/980dbb2a/demo_pjrt-1.0-py3-none-any.whl
builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
builds/py3-12-6bb5275345/set-20bd429e2da74807.json:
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
       "key": "builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl",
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
builds/py3-13-b48212ba51/py3-13-b48212ba51-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/py3-13-b48212ba51/py3-13-b48212ba51-1-0-abcde/manifest.json:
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
       "key": "builds/py3-13-b48212ba51/py3-13-b48212ba51-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl",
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
       "key": "builds/py3-13-b48212ba51/py3-13-b48212ba51-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/py3-13-b48212ba51/py3-13-b48212ba51-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/99063c99/demo_pjrt-1.0-py3-none-any.whl
builds/py3-13-b48212ba51/py3-13-b48212ba51-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
builds/py3-13-b48212ba51/set-99d4dc1b71cae1b9.json:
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
       "key": "builds/py3-13-b48212ba51/shared-8470e2dc/wheels/demo_pjrt-1.0-py3-none-any.whl",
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
builds/py3-13-b48212ba51/shared-8470e2dc/wheels/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
  File: wheels/980dbb2a/demo_pjrt-1.0-py3-none-any.whl
builds/py3-13-b48212ba51/shared-8470e2dc/wheels/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
builds/signed-a0a8108276/provenance-8eb5ed54b2e0530d.json:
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
        "invocationId": "signed-a0a8108276",
        "startedOn": "2026-12-25T10:13:42Z",
        "finishedOn": "2026-12-25T10:13:43Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "prerelease",
       "clearedAt": "2026-12-25T10:13:45Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run signed-a0a8108276 has 1 wheel."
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
            "key": "builds/signed-a0a8108276/signed-smoke-442537144c-1-0-abcde/manifest.json",
            "sha256": "e82de2cb99b0e6ff6e646ac58b0b81c399be6ae88e58201d275b9bbd07d84c6d"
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
builds/signed-a0a8108276/set-e5ed39d9bc1ef9a1.json:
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
       "key": "builds/signed-a0a8108276/signed-a0a8108276-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl",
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
builds/signed-a0a8108276/signed-a0a8108276-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/signed-a0a8108276/signed-a0a8108276-1-0-abcde/manifest.json:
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
       "key": "builds/signed-a0a8108276/signed-a0a8108276-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl",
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
       "key": "builds/signed-a0a8108276/signed-a0a8108276-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/signed-a0a8108276/signed-a0a8108276-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/99fc0463/demo_signed-1.0-py3-none-any.whl
builds/signed-a0a8108276/signed-a0a8108276-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-signed
    Version: 1.0
builds/signed-a0a8108276/signed-smoke-442537144c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/signed-a0a8108276/signed-smoke-442537144c-1-0-abcde/manifest.json:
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
       "key": "builds/signed-a0a8108276/signed-smoke-442537144c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/testing-a67b0a6c48/set-c5ecf96720f6c334.json:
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
       "key": "builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl",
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
builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/manifest.json:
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
       "key": "builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl",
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
       "key": "builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/93ddb966/demo_testing-1.0-py3-none-any.whl
builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-testing
    Version: 1.0
builds/testing-a67b0a6c48/testing-smoke-fa4d7408cc-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/testing-a67b0a6c48/testing-smoke-fa4d7408cc-1-0-abcde/manifest.json:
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
       "key": "builds/testing-a67b0a6c48/testing-smoke-fa4d7408cc-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/untested-6c073e64ef/provenance-b4c129b41b4bc73b.json:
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
        "invocationId": "untested-6c073e64ef",
        "startedOn": "2026-12-25T10:13:39Z",
        "finishedOn": "2026-12-25T10:13:39Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:40Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run untested-6c073e64ef has 1 wheel."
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
builds/untested-6c073e64ef/set-73c546943ad4f28b.json:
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
       "key": "builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl",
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
builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/manifest.json:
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
       "key": "builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl",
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
       "key": "builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/240eab0c/demo_untested-1.0-py3-none-any.whl
builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-untested
    Version: 1.0
builds/yanked-b46545ed9c/provenance-60b4f96c9bdc0fd9.json:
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
        "invocationId": "yanked-b46545ed9c",
        "startedOn": "2026-12-25T10:13:33Z",
        "finishedOn": "2026-12-25T10:13:33Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:34Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run yanked-b46545ed9c has 1 wheel."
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
            "key": "builds/yanked-b46545ed9c/yanked-smoke-815b6186cf-1-0-abcde/manifest.json",
            "sha256": "a26362981bcc569c1a759a811c34ef869ef30eb8a627a9f8ea45c278811ccc76"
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
builds/yanked-b46545ed9c/set-59b94967e2dfb224.json:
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
       "key": "builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl",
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
builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/manifest.json:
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
       "key": "builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl",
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
       "key": "builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/520c99d5/demo-4.0-py3-none-any.whl
builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 4.0
builds/yanked-b46545ed9c/yanked-smoke-815b6186cf-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/yanked-b46545ed9c/yanked-smoke-815b6186cf-1-0-abcde/manifest.json:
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
       "key": "builds/yanked-b46545ed9c/yanked-smoke-815b6186cf-1-0-abcde/log.txt",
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
release-flat/.records/indexes/_/attestations/signed-a0a8108276.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_signed-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"gpuTargets\": [\n     \"gfx942\"\n    ],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"signed\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"signed-a0a8108276\",\n    \"startedOn\": \"2026-12-25T10:13:42Z\",\n    \"finishedOn\": \"2026-12-25T10:13:43Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"prerelease\",\n   \"clearedAt\": \"2026-12-25T10:13:45Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run signed-a0a8108276 has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"None of its targets is required.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest signed-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"Approved by admin.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"signed-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/signed-a0a8108276/signed-smoke-442537144c-1-0-abcde/manifest.json\",\n        \"sha256\": \"e82de2cb99b0e6ff6e646ac58b0b81c399be6ae88e58201d275b9bbd07d84c6d\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": true,\n    \"given\": true,\n    \"by\": \"admin\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}","envelope":"{\"payloadType\":\"application/vnd.in-toto+json\",\"payload\":\"ewogIl90eXBlIjogImh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLAogInN1YmplY3QiOiBbCiAgewogICAibmFtZSI6ICJkZW1vX3NpZ25lZC0xLjAtcHkzLW5vbmUtYW55LndobCIsCiAgICJkaWdlc3QiOiB7CiAgICAic2hhMjU2IjogIjk5ZmMwNDYzNmFiZWM0NjYzNThkOTM3OGJmY2M0MzcyZDA0N2E0NDBjNDI4NjZlYmZkOTA0NjYxNWFmZmYzNTciCiAgIH0KICB9CiBdLAogInByZWRpY2F0ZVR5cGUiOiAiaHR0cHM6Ly9zbHNhLmRldi9wcm92ZW5hbmNlL3YxIiwKICJwcmVkaWNhdGUiOiB7CiAgImJ1aWxkRGVmaW5pdGlvbiI6IHsKICAgImJ1aWxkVHlwZSI6ICJodHRwczovL3doZWVsLW9wZXJhdG9yLmRldi92MWJldGExL1doZWVsQnVpbGQiLAogICAiZXh0ZXJuYWxQYXJhbWV0ZXJzIjogewogICAgInJlbGVhc2VUeXBlIjogImRldiIsCiAgICAiZ3B1VGFyZ2V0cyI6IFsKICAgICAiZ2Z4OTQyIgogICAgXSwKICAgICJweXRob25WZXJzaW9uIjogIjMuMTIiLAogICAgImF1ZGl0IjogIkZhaWwiLAogICAgInBhY2thZ2VzIjogW10sCiAgICAiYnVpbGQiOiB7CiAgICAgImltYWdlIjogImJ1aWxkZXIiLAogICAgICJzY3JpcHQiOiAibWFrZSIsCiAgICAgImVudiI6IFtdCiAgICB9CiAgIH0sCiAgICJpbnRlcm5hbFBhcmFtZXRlcnMiOiB7CiAgICAibmFtZXNwYWNlIjogIm5pZ2h0bHkiLAogICAgIm5hbWUiOiAic2lnbmVkIgogICB9LAogICAicmVzb2x2ZWREZXBlbmRlbmNpZXMiOiBbCiAgICB7CiAgICAgIm5hbWUiOiAiaW1hZ2UiLAogICAgICJ1cmkiOiAiZG9ja2VyOi8vYnVpbGRlciIKICAgIH0KICAgXQogIH0sCiAgInJ1bkRldGFpbHMiOiB7CiAgICJidWlsZGVyIjogewogICAgImlkIjogImh0dHBzOi8vd2hlZWwtb3BlcmF0b3IuZGV2L29wZXJhdG9yIiwKICAgICJ2ZXJzaW9uIjogewogICAgICJ3aGVlbC1vcGVyYXRvciI6ICIwLjEuMCIKICAgIH0KICAgfSwKICAgIm1ldGFkYXRhIjogewogICAgImludm9jYXRpb25JZCI6ICJzaWduZWQtYTBhODEwODI3NiIsCiAgICAic3RhcnRlZE9uIjogIjIwMjYtMTItMjVUMTA6MTM6NDJaIiwKICAgICJmaW5pc2hlZE9uIjogIjIwMjYtMTItMjVUMTA6MTM6NDNaIgogICB9CiAgfSwKICAiaHR0cHM6Ly93aGVlbC1vcGVyYXRvci5kZXYvcmVsZWFzZSI6IHsKICAgImluZGV4IjogInByZXJlbGVhc2UiLAogICAiY2xlYXJlZEF0IjogIjIwMjYtMTItMjVUMTA6MTM6NDVaIiwKICAgImNoZWNrcyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJCdWlsdCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiUnVuIHNpZ25lZC1hMGE4MTA4Mjc2IGhhcyAxIHdoZWVsLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiTmVlZHNQYXNzZWQiLAogICAgICJwYXNzZWQiOiB0cnVlLAogICAgICJtZXNzYWdlIjogIkl0IG5lZWRzIG5vIG90aGVyIGJ1aWxkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiVGVzdHNEZWNsYXJlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiVGhlIGJ1aWxkIGhhcyAxIHJlcXVpcmVkIHRlc3QuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUZXN0c1Bhc3NlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiMSByZXF1aXJlZCB0ZXN0IHBhc3NlZCBvbiB0aGVzZSB3aGVlbHMuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUYXJnZXRzVGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJOb25lIG9mIGl0cyB0YXJnZXRzIGlzIHJlcXVpcmVkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiR3B1VGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJXaGVlbFRlc3Qgc2lnbmVkLXNtb2tlIHBhc3NlZCBvbiBhIEdQVS4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkluc3RhbGxhYmxlIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJFdmVyeSByZXF1aXJlbWVudCBpcyBtZXQgZm9yIFB5dGhvbiAzLjEyIG9uIHg4Nl82NC4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkFwcHJvdmVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJBcHByb3ZlZCBieSBhZG1pbi4iCiAgICB9CiAgIF0sCiAgICJ0ZXN0cyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJzaWduZWQtc21va2UiLAogICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAgInBoYXNlIjogIlBhc3NlZCIsCiAgICAgInNjcmlwdCI6ICJ0cnVlIiwKICAgICAicG9kcyI6IFsKICAgICAgewogICAgICAgInNoYXJkIjogMCwKICAgICAgICJhdHRlbXB0IjogMSwKICAgICAgICJyZXN1bHQiOiAiUGFzc2VkIiwKICAgICAgICJyZWFzb24iOiAiUGFzc2VkIiwKICAgICAgICJoYXJkd2FyZSI6IHsKICAgICAgICAibm9kZSI6ICJub2RlLWEiLAogICAgICAgICJncHVUYXJnZXQiOiAiZ2Z4OTQyIiwKICAgICAgICAiZ3B1cyI6IDEKICAgICAgIH0sCiAgICAgICAibWFuaWZlc3QiOiB7CiAgICAgICAgImtleSI6ICJidWlsZHMvc2lnbmVkLWEwYTgxMDgyNzYvc2lnbmVkLXNtb2tlLTQ0MjUzNzE0NGMtMS0wLWFiY2RlL21hbmlmZXN0Lmpzb24iLAogICAgICAgICJzaGEyNTYiOiAiZTgyZGUyY2I5OWIwZTZmZjZlNjQ2YWM1OGIwYjgxYzM5OWJlNmFlODhlNTgyMDFkMjc1YjliYmQwN2Q4NGM2ZCIKICAgICAgIH0KICAgICAgfQogICAgIF0KICAgIH0KICAgXSwKICAgInRhcmdldHMiOiBbCiAgICB7CiAgICAgInRhcmdldCI6ICJnZng5NDIiLAogICAgICJ0ZXN0cyI6ICJQYXNzZWQiCiAgICB9CiAgIF0sCiAgICJ3YWl2ZXJzIjogW10sCiAgICJhcHByb3ZhbCI6IHsKICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAiZ2l2ZW4iOiB0cnVlLAogICAgImJ5IjogImFkbWluIgogICB9LAogICAiYXVkaXRXYXJuaW5ncyI6IFtdCiAgfQogfQp9\",\"signatures\":[{\"keyid\":\"\",\"sig\":\"MEUCIQDRhisW6sKPRp4MOXtvdEwZzaDG9rZd3SYSdAVzqkOYXAIgHQINGmU2FruAaRPR75AAOgYSLPT1gF/HhFGPF+htpbA=\"}]}"}'
release-flat/.records/indexes/_/projects/demo-signed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_signed-1.0-py3-none-any.whl":{"version":"1.0","size":1056,"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b","uploaded":"2026-12-25T10:13:45.950802Z","sets":{"signed-a0a8108276":{"created":"2026-12-25T10:13:45Z","listed":true}}}}}'
release-flat/.records/indexes/_/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"projects":["demo-signed"]}'
release-flat/.records/indexes/_/sets/signed-a0a8108276.json:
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
  Text: '{"format":1,"revision":1,"sets":{"signed-a0a8108276":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"}}'
release-flat/_provenance/signed-a0a8108276.dsse.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 90d33d046472f74a5417795fdb1c0dbe50995c719a12d02ecb8ce870190e6910
  Text: '{"payloadType":"application/vnd.in-toto+json","payload":"ewogIl90eXBlIjogImh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLAogInN1YmplY3QiOiBbCiAgewogICAibmFtZSI6ICJkZW1vX3NpZ25lZC0xLjAtcHkzLW5vbmUtYW55LndobCIsCiAgICJkaWdlc3QiOiB7CiAgICAic2hhMjU2IjogIjk5ZmMwNDYzNmFiZWM0NjYzNThkOTM3OGJmY2M0MzcyZDA0N2E0NDBjNDI4NjZlYmZkOTA0NjYxNWFmZmYzNTciCiAgIH0KICB9CiBdLAogInByZWRpY2F0ZVR5cGUiOiAiaHR0cHM6Ly9zbHNhLmRldi9wcm92ZW5hbmNlL3YxIiwKICJwcmVkaWNhdGUiOiB7CiAgImJ1aWxkRGVmaW5pdGlvbiI6IHsKICAgImJ1aWxkVHlwZSI6ICJodHRwczovL3doZWVsLW9wZXJhdG9yLmRldi92MWJldGExL1doZWVsQnVpbGQiLAogICAiZXh0ZXJuYWxQYXJhbWV0ZXJzIjogewogICAgInJlbGVhc2VUeXBlIjogImRldiIsCiAgICAiZ3B1VGFyZ2V0cyI6IFsKICAgICAiZ2Z4OTQyIgogICAgXSwKICAgICJweXRob25WZXJzaW9uIjogIjMuMTIiLAogICAgImF1ZGl0IjogIkZhaWwiLAogICAgInBhY2thZ2VzIjogW10sCiAgICAiYnVpbGQiOiB7CiAgICAgImltYWdlIjogImJ1aWxkZXIiLAogICAgICJzY3JpcHQiOiAibWFrZSIsCiAgICAgImVudiI6IFtdCiAgICB9CiAgIH0sCiAgICJpbnRlcm5hbFBhcmFtZXRlcnMiOiB7CiAgICAibmFtZXNwYWNlIjogIm5pZ2h0bHkiLAogICAgIm5hbWUiOiAic2lnbmVkIgogICB9LAogICAicmVzb2x2ZWREZXBlbmRlbmNpZXMiOiBbCiAgICB7CiAgICAgIm5hbWUiOiAiaW1hZ2UiLAogICAgICJ1cmkiOiAiZG9ja2VyOi8vYnVpbGRlciIKICAgIH0KICAgXQogIH0sCiAgInJ1bkRldGFpbHMiOiB7CiAgICJidWlsZGVyIjogewogICAgImlkIjogImh0dHBzOi8vd2hlZWwtb3BlcmF0b3IuZGV2L29wZXJhdG9yIiwKICAgICJ2ZXJzaW9uIjogewogICAgICJ3aGVlbC1vcGVyYXRvciI6ICIwLjEuMCIKICAgIH0KICAgfSwKICAgIm1ldGFkYXRhIjogewogICAgImludm9jYXRpb25JZCI6ICJzaWduZWQtYTBhODEwODI3NiIsCiAgICAic3RhcnRlZE9uIjogIjIwMjYtMTItMjVUMTA6MTM6NDJaIiwKICAgICJmaW5pc2hlZE9uIjogIjIwMjYtMTItMjVUMTA6MTM6NDNaIgogICB9CiAgfSwKICAiaHR0cHM6Ly93aGVlbC1vcGVyYXRvci5kZXYvcmVsZWFzZSI6IHsKICAgImluZGV4IjogInByZXJlbGVhc2UiLAogICAiY2xlYXJlZEF0IjogIjIwMjYtMTItMjVUMTA6MTM6NDVaIiwKICAgImNoZWNrcyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJCdWlsdCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiUnVuIHNpZ25lZC1hMGE4MTA4Mjc2IGhhcyAxIHdoZWVsLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiTmVlZHNQYXNzZWQiLAogICAgICJwYXNzZWQiOiB0cnVlLAogICAgICJtZXNzYWdlIjogIkl0IG5lZWRzIG5vIG90aGVyIGJ1aWxkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiVGVzdHNEZWNsYXJlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiVGhlIGJ1aWxkIGhhcyAxIHJlcXVpcmVkIHRlc3QuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUZXN0c1Bhc3NlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiMSByZXF1aXJlZCB0ZXN0IHBhc3NlZCBvbiB0aGVzZSB3aGVlbHMuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUYXJnZXRzVGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJOb25lIG9mIGl0cyB0YXJnZXRzIGlzIHJlcXVpcmVkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiR3B1VGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJXaGVlbFRlc3Qgc2lnbmVkLXNtb2tlIHBhc3NlZCBvbiBhIEdQVS4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkluc3RhbGxhYmxlIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJFdmVyeSByZXF1aXJlbWVudCBpcyBtZXQgZm9yIFB5dGhvbiAzLjEyIG9uIHg4Nl82NC4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkFwcHJvdmVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJBcHByb3ZlZCBieSBhZG1pbi4iCiAgICB9CiAgIF0sCiAgICJ0ZXN0cyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJzaWduZWQtc21va2UiLAogICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAgInBoYXNlIjogIlBhc3NlZCIsCiAgICAgInNjcmlwdCI6ICJ0cnVlIiwKICAgICAicG9kcyI6IFsKICAgICAgewogICAgICAgInNoYXJkIjogMCwKICAgICAgICJhdHRlbXB0IjogMSwKICAgICAgICJyZXN1bHQiOiAiUGFzc2VkIiwKICAgICAgICJyZWFzb24iOiAiUGFzc2VkIiwKICAgICAgICJoYXJkd2FyZSI6IHsKICAgICAgICAibm9kZSI6ICJub2RlLWEiLAogICAgICAgICJncHVUYXJnZXQiOiAiZ2Z4OTQyIiwKICAgICAgICAiZ3B1cyI6IDEKICAgICAgIH0sCiAgICAgICAibWFuaWZlc3QiOiB7CiAgICAgICAgImtleSI6ICJidWlsZHMvc2lnbmVkLWEwYTgxMDgyNzYvc2lnbmVkLXNtb2tlLTQ0MjUzNzE0NGMtMS0wLWFiY2RlL21hbmlmZXN0Lmpzb24iLAogICAgICAgICJzaGEyNTYiOiAiZTgyZGUyY2I5OWIwZTZmZjZlNjQ2YWM1OGIwYjgxYzM5OWJlNmFlODhlNTgyMDFkMjc1YjliYmQwN2Q4NGM2ZCIKICAgICAgIH0KICAgICAgfQogICAgIF0KICAgIH0KICAgXSwKICAgInRhcmdldHMiOiBbCiAgICB7CiAgICAgInRhcmdldCI6ICJnZng5NDIiLAogICAgICJ0ZXN0cyI6ICJQYXNzZWQiCiAgICB9CiAgIF0sCiAgICJ3YWl2ZXJzIjogW10sCiAgICJhcHByb3ZhbCI6IHsKICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAiZ2l2ZW4iOiB0cnVlLAogICAgImJ5IjogImFkbWluIgogICB9LAogICAiYXVkaXRXYXJuaW5ncyI6IFtdCiAgfQogfQp9","signatures":[{"keyid":"","sig":"MEUCIQDRhisW6sKPRp4MOXtvdEwZzaDG9rZd3SYSdAVzqkOYXAIgHQINGmU2FruAaRPR75AAOgYSLPT1gF/HhFGPF+htpbA="}]}'
release-flat/_provenance/signed-a0a8108276.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 8eb5ed54b2e0530dbea5c4a22c1e6d7619232221ae4db14924eb720c7ae40f47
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
        "invocationId": "signed-a0a8108276",
        "startedOn": "2026-12-25T10:13:42Z",
        "finishedOn": "2026-12-25T10:13:43Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "prerelease",
       "clearedAt": "2026-12-25T10:13:45Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run signed-a0a8108276 has 1 wheel."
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
            "key": "builds/signed-a0a8108276/signed-smoke-442537144c-1-0-abcde/manifest.json",
            "sha256": "e82de2cb99b0e6ff6e646ac58b0b81c399be6ae88e58201d275b9bbd07d84c6d"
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
    sha256: 6e47880ed6ca7d508a0b5fd3a88a3420c3ec841574f8fddb9c9c5e11a538cd52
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
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-25T10:13:45.950802Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release-flat/demo-signed/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6e47880ed6ca7d508a0b5fd3a88a3420c3ec841574f8fddb9c9c5e11a538cd52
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
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-25T10:13:45.950802Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release-flat/demo-signed/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: eefba96fedf3c30da7502b564454b4d2c4427860c9acdf06323daa6c674a4725
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-signed","versions":["1.0"],"files":[{"filename":"demo_signed-1.0-py3-none-any.whl","url":"../demo_signed-1.0-py3-none-any.whl","hashes":{"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"size":1056,"upload-time":"2026-12-25T10:13:45.950802Z","core-metadata":{"sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"}}]}'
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
release/.records/indexes/gfx110X-all/attestations/untested-6c073e64ef.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_untested-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx110X-all\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"untested\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"untested-6c073e64ef\",\n    \"startedOn\": \"2026-12-25T10:13:39Z\",\n    \"finishedOn\": \"2026-12-25T10:13:39Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T10:13:40Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run untested-6c073e64ef has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"0 required tests passed on these wheels. 1 skipped, since the WheelIndex lists their GPUs in untestedFamilies.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"None of its targets is required.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"No required test has passed on a GPU; the WheelIndex lists the build''s GPUs in untestedFamilies.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"untested-smoke\",\n     \"required\": true,\n     \"phase\": \"Skipped\",\n     \"excuse\": \"NoHardware\",\n     \"script\": \"true\",\n     \"pods\": []\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx1100\",\n     \"tests\": \"Untested\"\n    },\n    {\n     \"target\": \"gfx1101\",\n     \"tests\": \"Untested\"\n    },\n    {\n     \"target\": \"gfx1102\",\n     \"tests\": \"Untested\"\n    },\n    {\n     \"target\": \"gfx1103\",\n     \"tests\": \"Untested\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx110X-all/projects/demo-untested.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":{"version":"1.0","size":1075,"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411","uploaded":"2026-12-25T10:13:40.256760Z","sets":{"untested-6c073e64ef":{"created":"2026-12-25T10:13:40Z","listed":true}}}}}'
release/.records/indexes/gfx110X-all/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T10:13:40.256760Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T10:13:40.256760Z","listed":true,"mirrored":true}}}}}'
release/.records/indexes/gfx110X-all/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"projects":["demo-untested","dep"]}'
release/.records/indexes/gfx110X-all/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
release/.records/indexes/gfx110X-all/sets/untested-6c073e64ef.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"listed":["demo_untested-1.0-py3-none-any.whl"]}'
release/.records/indexes/gfx94X-dcgpu/attestations/expired-2e5bf7a96f.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-2.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"expired\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"expired-2e5bf7a96f\",\n    \"startedOn\": \"2026-12-25T10:13:30Z\",\n    \"finishedOn\": \"2026-12-25T10:13:30Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T10:13:30Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run expired-2e5bf7a96f has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest expired-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"expired-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/expired-2e5bf7a96f/expired-smoke-57ced26930-1-0-abcde/manifest.json\",\n        \"sha256\": \"de80cec3e499a04bfb7143833346b4fecf05e8842d9f50d0ed2ca91dd6b90dd3\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/held-a5ce82d359.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"held\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"held-a5ce82d359\",\n    \"startedOn\": \"2026-12-25T10:13:28Z\",\n    \"finishedOn\": \"2026-12-25T10:13:29Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T10:13:29Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run held-a5ce82d359 has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest held-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"held-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/held-a5ce82d359/held-smoke-5faf513406-1-0-abcde/manifest.json\",\n        \"sha256\": \"4a224e764ed1a8e725f057889354ae35ac57c85be22f3e66ca503b21885c8333\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/latest-d4d946bf4b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-3.0+rocm7-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3\"\n   }\n  },\n  {\n   \"name\": \"demo_base-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"latest\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    },\n    {\n     \"name\": \"demo_base-1.0-py3-none-any.whl\",\n     \"digest\": {\n      \"sha256\": \"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411\"\n     },\n     \"annotations\": {\n      \"origin\": \"Needed\"\n     }\n    },\n    {\n     \"name\": \"base\",\n     \"uri\": \"urn:wheel-operator:run:base-58364e3061\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"latest-d4d946bf4b\",\n    \"startedOn\": \"2026-12-25T10:13:31Z\",\n    \"finishedOn\": \"2026-12-25T10:13:31Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T10:13:32Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run latest-d4d946bf4b has 2 wheels.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"The needed builds passed their own tests.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"0 required tests passed on these wheels. fft::odd of smoke is waived by fft until 2999-01-01T00:00:00Z (known).\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest latest-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"latest-smoke\",\n     \"required\": true,\n     \"phase\": \"Failed\",\n     \"excuse\": \"CasesWaived\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Failed\",\n       \"reason\": \"CasesFailed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"results\": {\n        \"passed\": 1,\n        \"failed\": 1,\n        \"skipped\": 0,\n        \"failures\": [\n         \"fft::odd\"\n        ]\n       },\n       \"manifest\": {\n        \"key\": \"builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/manifest.json\",\n        \"sha256\": \"205ea94ec3a67980d29b73df6f98e899fc3f0da5647a14a2b3efb11edfba2e73\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [\n    {\n     \"test\": \"smoke\",\n     \"case\": \"fft::odd\",\n     \"reason\": \"known\",\n     \"owner\": \"fft\",\n     \"expires\": \"2999-01-01T00:00:00Z\"\n    }\n   ],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/other-cede3ce84e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_other-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"other\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"other-cede3ce84e\",\n    \"startedOn\": \"2026-12-25T10:13:34Z\",\n    \"finishedOn\": \"2026-12-25T10:13:34Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T10:13:35Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run other-cede3ce84e has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest other-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"other-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/other-cede3ce84e/other-smoke-8c14172c5a-1-0-abcde/manifest.json\",\n        \"sha256\": \"6a4b262801b843685e784fcfdb09f0862a6236b0c2b99001143aa8aec0c4685c\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/yanked-b46545ed9c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-4.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"yanked\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"yanked-b46545ed9c\",\n    \"startedOn\": \"2026-12-25T10:13:33Z\",\n    \"finishedOn\": \"2026-12-25T10:13:33Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T10:13:34Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run yanked-b46545ed9c has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest yanked-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"yanked-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/yanked-b46545ed9c/yanked-smoke-815b6186cf-1-0-abcde/manifest.json\",\n        \"sha256\": \"a26362981bcc569c1a759a811c34ef869ef30eb8a627a9f8ea45c278811ccc76\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/feed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]},"opened":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/projects/demo-base.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"files":{"demo_base-1.0-py3-none-any.whl":{"version":"1.0","size":1035,"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939","uploaded":"2026-12-25T10:13:32.823459Z","sets":{"latest-d4d946bf4b":{"created":"2026-12-25T10:13:32Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:33.147567Z"}}}}}},"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/projects/demo-other.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"files":{"demo_other-1.0-py3-none-any.whl":{"version":"1.0","size":1045,"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f","uploaded":"2026-12-25T10:13:35.561619Z","sets":{"other-cede3ce84e":{"created":"2026-12-25T10:13:35Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:35.811310Z"}}}}}},"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/projects/demo.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":18,"files":{"demo-0.1-py3-none-any.whl":{"version":"0.1","size":984,"sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d","metadata_sha256":"cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54","uploaded":"2026-12-25T10:13:25.680000Z","foreign":{"etag":"\"5a798936f2370831ecbc95e1848aa416\"","adopted":true}},"demo-1.0-py3-none-any.whl":{"version":"1.0","size":987,"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13","metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305","uploaded":"2026-12-25T10:13:29.846613Z","sets":{"held-a5ce82d359":{"created":"2026-12-25T10:13:29Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:30.093062Z"}}}}},"demo-2.0-py3-none-any.whl":{"version":"2.0","size":984,"sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5","uploaded":"2026-12-25T10:13:31.046159Z","removed":"2026-12-25T10:13:37.424942Z","deleted":true},"demo-3.0+rocm7-py3-none-any.whl":{"version":"3.0+rocm7","size":1070,"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b","requires_dist":["demo-base==1.0","dep"],"uploaded":"2026-12-25T10:13:32.823459Z","sets":{"latest-d4d946bf4b":{"created":"2026-12-25T10:13:32Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:33.147567Z"}}}}},"demo-4.0-py3-none-any.whl":{"version":"4.0","size":986,"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1","uploaded":"2026-12-25T10:13:34.180140Z","sets":{"yanked-b46545ed9c":{"created":"2026-12-25T10:13:34Z","revision":5,"listed":true,"yanked":"wrong <results>","vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:34.387609Z"}}}}}},"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"files":{"dep-1.0-py3-none-any.whl":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T10:13:28.597819Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T10:13:28.597819Z","listed":true,"mirrored":true}}}},"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"projects":["demo","demo-base","demo-other","dep"],"others":{"demo":"demo/","torch":"torch/"}}'
release/.records/indexes/gfx94X-dcgpu/sets/expired-2e5bf7a96f.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"files":{"demo-2.0-py3-none-any.whl":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"listed":["demo-2.0-py3-none-any.whl"],"expired":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:31.236261Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/held-a5ce82d359.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"files":{"demo-1.0-py3-none-any.whl":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"listed":["demo-1.0-py3-none-any.whl"],"held":true,"marked":"2026-12-25T10:13:36.074093Z","asked":{"1003d04f-47aa-4b72-bd12-7539f36688cb":2},"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:30.093062Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/latest-d4d946bf4b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo-3.0+rocm7-py3-none-any.whl":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","demo_base-1.0-py3-none-any.whl":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"listed":["demo-3.0+rocm7-py3-none-any.whl","demo_base-1.0-py3-none-any.whl"],"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:33.147567Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
release/.records/indexes/gfx94X-dcgpu/sets/other-cede3ce84e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo_other-1.0-py3-none-any.whl":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"listed":["demo_other-1.0-py3-none-any.whl"],"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:35.811310Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/yanked-b46545ed9c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"files":{"demo-4.0-py3-none-any.whl":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"listed":["demo-4.0-py3-none-any.whl"],"yanked":"wrong <results>","marked":"2026-12-25T10:13:36.186268Z","asked":{"ef8d5c4f-5f72-4b97-bee5-69b45a42c39a":2},"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:34.387609Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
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
  Text: '{"format":1,"revision":1,"sets":{"untested-6c073e64ef":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"}}'
release/gfx110X-all/_provenance/untested-6c073e64ef.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: b4c129b41b4bc73b4eb68847d626b2004c93c12327ff90bf28311a52a6d03a31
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
        "invocationId": "untested-6c073e64ef",
        "startedOn": "2026-12-25T10:13:39Z",
        "finishedOn": "2026-12-25T10:13:39Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:40Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run untested-6c073e64ef has 1 wheel."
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
    sha256: a4b0c42069809ee21f3350d6103e4708601dbb6a8f22819c348ebdb32a8ad922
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
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-25T10:13:40.256760Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/demo-untested/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: a4b0c42069809ee21f3350d6103e4708601dbb6a8f22819c348ebdb32a8ad922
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
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-25T10:13:40.256760Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/demo-untested/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: ecfc01e3cdd0ea4abbe53cc2bbc9b676b3f518d82a6e067fae12cf0bc4598065
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-untested","versions":["1.0"],"files":[{"filename":"demo_untested-1.0-py3-none-any.whl","url":"../demo_untested-1.0-py3-none-any.whl","hashes":{"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"size":1075,"upload-time":"2026-12-25T10:13:40.256760Z","core-metadata":{"sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"}}]}'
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
    sha256: 96e55dc3b3bed0fd540e7ae8fda9220fbc7918b5c846c2daff6fab755940eaac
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T10:13:40.256760Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 96e55dc3b3bed0fd540e7ae8fda9220fbc7918b5c846c2daff6fab755940eaac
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T10:13:40.256760Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: bc333ca07c3073bf7b6f465b4fb51ad72cc23f10499d3be3bfb5748373e92e3b
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T10:13:40.256760Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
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
  Text: '{"format":1,"revision":1,"sets":{"held-a5ce82d359":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"}}'
release/gfx94X-dcgpu/_provenance/demo-2.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"expired-2e5bf7a96f":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"}}'
release/gfx94X-dcgpu/_provenance/demo-3.0+rocm7-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"latest-d4d946bf4b":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"}}'
release/gfx94X-dcgpu/_provenance/demo-4.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"yanked-b46545ed9c":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"}}'
release/gfx94X-dcgpu/_provenance/demo_base-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"latest-d4d946bf4b":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"}}'
release/gfx94X-dcgpu/_provenance/demo_other-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"other-cede3ce84e":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"}}'
release/gfx94X-dcgpu/_provenance/expired-2e5bf7a96f.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 08f2995f4004701bf03bea236e7cb6bcafbf06a118d939b167fc19a12d0c2be8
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
        "invocationId": "expired-2e5bf7a96f",
        "startedOn": "2026-12-25T10:13:30Z",
        "finishedOn": "2026-12-25T10:13:30Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:30Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run expired-2e5bf7a96f has 1 wheel."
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
            "key": "builds/expired-2e5bf7a96f/expired-smoke-57ced26930-1-0-abcde/manifest.json",
            "sha256": "de80cec3e499a04bfb7143833346b4fecf05e8842d9f50d0ed2ca91dd6b90dd3"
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
release/gfx94X-dcgpu/_provenance/held-a5ce82d359.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: edbe3c8eb7e8e2d30f51922fcfd3f490696c08ee7e79a745ff04786769b41c4f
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
        "invocationId": "held-a5ce82d359",
        "startedOn": "2026-12-25T10:13:28Z",
        "finishedOn": "2026-12-25T10:13:29Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:29Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run held-a5ce82d359 has 1 wheel."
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
            "key": "builds/held-a5ce82d359/held-smoke-5faf513406-1-0-abcde/manifest.json",
            "sha256": "4a224e764ed1a8e725f057889354ae35ac57c85be22f3e66ca503b21885c8333"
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
release/gfx94X-dcgpu/_provenance/latest-d4d946bf4b.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 286f6602c9ea9584d85599432c081c304e4b069e14998145e22022bdce87f16a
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
         "uri": "urn:wheel-operator:run:base-58364e3061"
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
        "invocationId": "latest-d4d946bf4b",
        "startedOn": "2026-12-25T10:13:31Z",
        "finishedOn": "2026-12-25T10:13:31Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:32Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run latest-d4d946bf4b has 2 wheels."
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
            "key": "builds/latest-d4d946bf4b/latest-smoke-85cd6a89b8-1-0-abcde/manifest.json",
            "sha256": "205ea94ec3a67980d29b73df6f98e899fc3f0da5647a14a2b3efb11edfba2e73"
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
release/gfx94X-dcgpu/_provenance/other-cede3ce84e.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 27afa363d652d6ae5627f0a2d4dd63025a83a34f782caa5ae0fa27f4b757a0da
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
        "invocationId": "other-cede3ce84e",
        "startedOn": "2026-12-25T10:13:34Z",
        "finishedOn": "2026-12-25T10:13:34Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:35Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run other-cede3ce84e has 1 wheel."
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
            "key": "builds/other-cede3ce84e/other-smoke-8c14172c5a-1-0-abcde/manifest.json",
            "sha256": "6a4b262801b843685e784fcfdb09f0862a6236b0c2b99001143aa8aec0c4685c"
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
release/gfx94X-dcgpu/_provenance/yanked-b46545ed9c.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 60b4f96c9bdc0fd9e090ed65a378a2880d608bad765c79319696867fcf37de48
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
        "invocationId": "yanked-b46545ed9c",
        "startedOn": "2026-12-25T10:13:33Z",
        "finishedOn": "2026-12-25T10:13:33Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T10:13:34Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run yanked-b46545ed9c has 1 wheel."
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
            "key": "builds/yanked-b46545ed9c/yanked-smoke-815b6186cf-1-0-abcde/manifest.json",
            "sha256": "a26362981bcc569c1a759a811c34ef869ef30eb8a627a9f8ea45c278811ccc76"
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
    sha256: 930f51934af9afe841b43784ffad3b511b40c34f70682f8bc61eae79fbdd62f3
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
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T10:13:32.823459Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-base/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 930f51934af9afe841b43784ffad3b511b40c34f70682f8bc61eae79fbdd62f3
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
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T10:13:32.823459Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-base/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: bb6398fcb3d2323b01eb9bac6e275331058155e99e816711af240f0a8c6fdba1
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"demo-base","versions":["1.0"],"files":[{"filename":"demo_base-1.0-py3-none-any.whl","url":"../demo_base-1.0-py3-none-any.whl","hashes":{"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"size":1035,"upload-time":"2026-12-25T10:13:32.823459Z","core-metadata":{"sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"}}]}'
release/gfx94X-dcgpu/demo-other/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 50f630fafa6c90602619a5cbfc290d5781addd3ae53748f853b41b450b784afc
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
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T10:13:35.561619Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-other/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 50f630fafa6c90602619a5cbfc290d5781addd3ae53748f853b41b450b784afc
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
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T10:13:35.561619Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-other/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: e5bc127ad0a925a370484688ed0e1771a1f3bf8fff28a65f7110c6e40b8b2436
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"demo-other","versions":["1.0"],"files":[{"filename":"demo_other-1.0-py3-none-any.whl","url":"../demo_other-1.0-py3-none-any.whl","hashes":{"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"size":1045,"upload-time":"2026-12-25T10:13:35.561619Z","core-metadata":{"sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"}}]}'
release/gfx94X-dcgpu/demo/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 2f903a986efab6534d5f9791f01c1a88dcdbb72f6b7bb45ed06ae439da6c0c3b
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
    <a href="../demo-0.1-py3-none-any.whl#sha256=993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d" data-core-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-dist-info-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-size="984" data-upload-time="2026-12-25T10:13:25.680000Z">demo-0.1-py3-none-any.whl</a><br>
    <a href="../demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-25T10:13:29.846613Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T10:13:32.823459Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T10:13:34.180140Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 2f903a986efab6534d5f9791f01c1a88dcdbb72f6b7bb45ed06ae439da6c0c3b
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
    <a href="../demo-0.1-py3-none-any.whl#sha256=993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d" data-core-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-dist-info-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-size="984" data-upload-time="2026-12-25T10:13:25.680000Z">demo-0.1-py3-none-any.whl</a><br>
    <a href="../demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-25T10:13:29.846613Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T10:13:32.823459Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T10:13:34.180140Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: b2a828ea16554f1152c9c177581fbcee1ca8e00b3742a6adf33a1407c3388d4b
  Text: '{"meta":{"api-version":"1.1","_revision":18},"name":"demo","versions":["0.1","1.0","3.0+rocm7","4.0"],"files":[{"filename":"demo-0.1-py3-none-any.whl","url":"../demo-0.1-py3-none-any.whl","hashes":{"sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d"},"size":984,"upload-time":"2026-12-25T10:13:25.680000Z","core-metadata":{"sha256":"cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54"}},{"filename":"demo-1.0-py3-none-any.whl","url":"../demo-1.0-py3-none-any.whl","hashes":{"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"size":987,"upload-time":"2026-12-25T10:13:29.846613Z","core-metadata":{"sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"}},{"filename":"demo-3.0+rocm7-py3-none-any.whl","url":"../demo-3.0%2Brocm7-py3-none-any.whl","hashes":{"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"},"size":1070,"upload-time":"2026-12-25T10:13:32.823459Z","core-metadata":{"sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"}},{"filename":"demo-4.0-py3-none-any.whl","url":"../demo-4.0-py3-none-any.whl","hashes":{"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"size":986,"upload-time":"2026-12-25T10:13:34.180140Z","core-metadata":{"sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"yanked":"wrong <results>"}]}'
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
    sha256: be7831eafec55cde47409c883b355514699fd3b43f812ff2713bdfd97a53b437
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T10:13:28.597819Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: be7831eafec55cde47409c883b355514699fd3b43f812ff2713bdfd97a53b437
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T10:13:28.597819Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 262fe76a6553f91266e49ecbbb1c7d0a1636c2487cda9309cb1bfad9da77691d
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T10:13:28.597819Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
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
  Text: '{"format":1,"revision":1,"run":"awaiting-6bb2e9b19d","stored":{"wheel":{"filename":"demo_awaiting-1.0-py3-none-any.whl","name":"demo-awaiting","version":"1.0","sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215","size":1075,"metadata_sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"},"key":"builds/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl","etag":"\"83c125523e587db3225bce28b73b4441\"","metadata_etag":"\"0bbf552554fe1bf61166a5cd4afb6030\""},"pythons":["3.12"],"answers":[{"run":"awaiting-6bb2e9b19d","offered":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215"}]}'
staging-flat/.records/claims/299c3b40fd78784ddf9f752c70ca5a88069f12af4ff9630064fc646ab986f122.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"publishing-3087fa42f2","stored":{"wheel":{"filename":"demo_publishing-1.0-py3-none-any.whl","name":"demo-publishing","version":"1.0","sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14","size":1094,"metadata_sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"},"key":"builds/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl","etag":"\"1e66a9365341717e2083f4ee3c87620a\"","metadata_etag":"\"d6baac5259d205cc6add2619877203d0\""},"pythons":["3.12"],"answers":[{"run":"publishing-3087fa42f2","offered":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"}]}'
staging-flat/.records/claims/69f378c2036e5e0d3cc1f9e1343d3cb174aa4815918a43ffaa5766d40f129daa.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"signed-a0a8108276","stored":{"wheel":{"filename":"demo_signed-1.0-py3-none-any.whl","name":"demo-signed","version":"1.0","sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","size":1056,"metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"},"key":"builds/signed-a0a8108276/signed-a0a8108276-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl","etag":"\"75e294991a2e374fe443671d1f8fbf7e\"","metadata_etag":"\"a80f5c1fa6b6780b8157adce95e4e40e\""},"pythons":["3.12"],"answers":[{"run":"signed-a0a8108276","offered":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"}]}'
staging-flat/.records/indexes/_/projects/demo-awaiting.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_awaiting-1.0-py3-none-any.whl":{"version":"1.0","size":1075,"sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215","metadata_sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433","uploaded":"2026-12-25T10:13:44.398196Z","sets":{"awaiting-6bb2e9b19d":{"created":"2026-12-25T10:13:44Z","listed":true}},"source":{"wheel":{"filename":"demo_awaiting-1.0-py3-none-any.whl","name":"demo-awaiting","version":"1.0","sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215","size":1075,"metadata_sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"},"key":"builds/awaiting-6bb2e9b19d/awaiting-6bb2e9b19d-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl","etag":"\"83c125523e587db3225bce28b73b4441\"","metadata_etag":"\"0bbf552554fe1bf61166a5cd4afb6030\""}}}}'
staging-flat/.records/indexes/_/projects/demo-publishing.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_publishing-1.0-py3-none-any.whl":{"version":"1.0","size":1094,"sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14","metadata_sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969","uploaded":"2026-12-25T10:13:45.233541Z","sets":{"publishing-3087fa42f2":{"created":"2026-12-25T10:13:45Z","listed":true}},"source":{"wheel":{"filename":"demo_publishing-1.0-py3-none-any.whl","name":"demo-publishing","version":"1.0","sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14","size":1094,"metadata_sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"},"key":"builds/publishing-3087fa42f2/publishing-3087fa42f2-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl","etag":"\"1e66a9365341717e2083f4ee3c87620a\"","metadata_etag":"\"d6baac5259d205cc6add2619877203d0\""}}}}'
staging-flat/.records/indexes/_/projects/demo-signed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_signed-1.0-py3-none-any.whl":{"version":"1.0","size":1056,"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b","uploaded":"2026-12-25T10:13:43.422474Z","sets":{"signed-a0a8108276":{"created":"2026-12-25T10:13:42Z","listed":true}},"source":{"wheel":{"filename":"demo_signed-1.0-py3-none-any.whl","name":"demo-signed","version":"1.0","sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","size":1056,"metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"},"key":"builds/signed-a0a8108276/signed-a0a8108276-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl","etag":"\"75e294991a2e374fe443671d1f8fbf7e\"","metadata_etag":"\"a80f5c1fa6b6780b8157adce95e4e40e\""}}}}'
staging-flat/.records/indexes/_/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"projects":["demo-awaiting","demo-publishing","demo-signed"]}'
staging-flat/.records/indexes/_/sets/awaiting-6bb2e9b19d.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_awaiting-1.0-py3-none-any.whl":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215"},"listed":["demo_awaiting-1.0-py3-none-any.whl"]}'
staging-flat/.records/indexes/_/sets/publishing-3087fa42f2.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_publishing-1.0-py3-none-any.whl":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"},"listed":["demo_publishing-1.0-py3-none-any.whl"]}'
staging-flat/.records/indexes/_/sets/signed-a0a8108276.json:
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
    sha256: b899e715a35eac51fafd26f35683ac6b8d8a81e2a22a059a87e119dd852c0bbc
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
    <a href="../demo_awaiting-1.0-py3-none-any.whl#sha256=6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215" data-core-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-dist-info-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-size="1075" data-upload-time="2026-12-25T10:13:44.398196Z">demo_awaiting-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-awaiting/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: b899e715a35eac51fafd26f35683ac6b8d8a81e2a22a059a87e119dd852c0bbc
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
    <a href="../demo_awaiting-1.0-py3-none-any.whl#sha256=6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215" data-core-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-dist-info-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-size="1075" data-upload-time="2026-12-25T10:13:44.398196Z">demo_awaiting-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-awaiting/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 9e2eb952e28d07f008a815a6741a9b31296d0fa674b762cc2803ce90300be3ff
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-awaiting","versions":["1.0"],"files":[{"filename":"demo_awaiting-1.0-py3-none-any.whl","url":"../demo_awaiting-1.0-py3-none-any.whl","hashes":{"sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215"},"size":1075,"upload-time":"2026-12-25T10:13:44.398196Z","core-metadata":{"sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"}}]}'
staging-flat/demo-publishing/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: cd41ae7a9d0011ce16dc45dccd4e08b9e9791ff5196f3267a84b89bed84a7a12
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
    <a href="../demo_publishing-1.0-py3-none-any.whl#sha256=9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14" data-core-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-dist-info-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-size="1094" data-upload-time="2026-12-25T10:13:45.233541Z">demo_publishing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-publishing/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: cd41ae7a9d0011ce16dc45dccd4e08b9e9791ff5196f3267a84b89bed84a7a12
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
    <a href="../demo_publishing-1.0-py3-none-any.whl#sha256=9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14" data-core-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-dist-info-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-size="1094" data-upload-time="2026-12-25T10:13:45.233541Z">demo_publishing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-publishing/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 139ea6caf5d578692e67b6a0f88d864ffb47bf89edb8edaddcc589c39edb181f
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-publishing","versions":["1.0"],"files":[{"filename":"demo_publishing-1.0-py3-none-any.whl","url":"../demo_publishing-1.0-py3-none-any.whl","hashes":{"sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"},"size":1094,"upload-time":"2026-12-25T10:13:45.233541Z","core-metadata":{"sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"}}]}'
staging-flat/demo-signed/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 0052d86be78f7ca1261948e7ef106872591670804c3117e2f50f10d717dfe1ca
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
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-25T10:13:43.422474Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-signed/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 0052d86be78f7ca1261948e7ef106872591670804c3117e2f50f10d717dfe1ca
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
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-25T10:13:43.422474Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-signed/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: d26ca3d74718feab8d16d0c9fc2270fefd77db0280ca661c2edfdbc576eb6147
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-signed","versions":["1.0"],"files":[{"filename":"demo_signed-1.0-py3-none-any.whl","url":"../demo_signed-1.0-py3-none-any.whl","hashes":{"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"size":1056,"upload-time":"2026-12-25T10:13:43.422474Z","core-metadata":{"sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"}}]}'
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
  Text: '{"format":1,"revision":1,"run":"yanked-b46545ed9c","stored":{"wheel":{"filename":"demo-4.0-py3-none-any.whl","name":"demo","version":"4.0","sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","size":986,"metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"key":"builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl","etag":"\"6645082364119bcc42e6bc9bff182e6f\"","metadata_etag":"\"80594ad7b99263d93ee9c5857e9bda89\""},"pythons":["3.12"],"answers":[{"run":"yanked-b46545ed9c","offered":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"}]}'
staging/.records/claims/01b29f4594b5a01c5f076f9dba55219edfd6cd2b1c23100e9007ca554e4a973a.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516","stored":{"wheel":{"filename":"demo_tool-1.0-py3-none-any.whl","name":"demo-tool","version":"1.0","sha256":"b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1","size":1034,"metadata_sha256":"f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7"},"key":"builds/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516/nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl","etag":"\"706b433ebbd21bd917ec3ff45f0246c6\"","metadata_etag":"\"2df1af15f492f45fc0307acf0d774a32\""},"pythons":["3.12"],"answers":[{"run":"nightly-1-7941-tool-gfx94x-dcgpu-d9708a-fb0dcd0516","offered":"b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1"}]}'
staging/.records/claims/09035a16849d54d7855bce9082743aef8b77c74116c6c94911be99c2390a24cf.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"latest-d4d946bf4b","stored":{"wheel":{"filename":"demo-3.0+rocm7-py3-none-any.whl","name":"demo","version":"3.0+rocm7","sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","size":1070,"requires_dist":["demo-base==1.0","dep"],"metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"},"key":"builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl","etag":"\"49c246090a74726f5cef1f5d61429347\"","metadata_etag":"\"88edde5e14b9f8b707ed13266b11cbe6\""},"pythons":["3.12"],"answers":[{"run":"latest-d4d946bf4b","offered":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"}]}'
staging/.records/claims/1b683185560971cf808e281f51b0aeadbb8f96c422e6557f809da67a9d291cf8.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"run":"py3-12-6bb5275345","stored":{"wheel":{"filename":"demo_pjrt-1.0-py3-none-any.whl","name":"demo-pjrt","version":"1.0","sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","size":1039,"metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"},"key":"builds/py3-12-6bb5275345/py3-12-6bb5275345-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl","etag":"\"ca6bd989ea80640603eeb239a3a20204\"","metadata_etag":"\"ee5c3d53dc3bebf5d85476a718c5623f\""},"pythons":["3.12","3.13"],"answers":[{"run":"py3-12-6bb5275345","offered":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},{"run":"py3-13-b48212ba51","offered":"99063c9962b3b51c29ca29786596b4f0628da6a3d93548e4315f3c1c81fecfa8","taken":{"stored":{"wheel":{"filename":"demo_pjrt-1.0-py3-none-any.whl","name":"demo-pjrt","version":"1.0","sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","size":1039,"metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"},"key":"builds/py3-13-b48212ba51/shared-8470e2dc/wheels/demo_pjrt-1.0-py3-none-any.whl","etag":"\"ca6bd989ea80640603eeb239a3a20204\"","metadata_etag":"\"ee5c3d53dc3bebf5d85476a718c5623f\""},"taken_from":"py3-12-6bb5275345"}}]}'
staging/.records/claims/34490e3c1eae9265d679cc576957a87068f9b18437e73bf8d4301ca1caa05456.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"expired-2e5bf7a96f","stored":{"wheel":{"filename":"demo-2.0-py3-none-any.whl","name":"demo","version":"2.0","sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","size":984,"metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"},"key":"builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl","etag":"\"707b28f19152ed03bc12ccbae36c48b5\"","metadata_etag":"\"798761d94f2a23a6fae4a59c7dbd6d33\""},"pythons":["3.12"],"answers":[{"run":"expired-2e5bf7a96f","offered":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"}]}'
staging/.records/claims/4c47e585f380345cc4e5476b3963cbe97599b5bafd9072cca1367c8499fd799b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"testing-a67b0a6c48","stored":{"wheel":{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","version":"1.0","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","size":1065,"metadata_sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"},"key":"builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","etag":"\"0f54f5a273381543612e279f879482fe\"","metadata_etag":"\"ebc5710556eba8fa188c7d4bba2790aa\""},"pythons":["3.12"],"answers":[{"run":"testing-a67b0a6c48","offered":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f"}]}'
staging/.records/claims/774510a38e460ba2f3b7fa4b8afd757d55fd36b729106a9ae442f0ea74387582.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"blocked-c4b61e1847","stored":{"wheel":{"filename":"demo_blocked-1.0-py3-none-any.whl","name":"demo-blocked","version":"1.0","sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17","size":1066,"metadata_sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"},"key":"builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl","etag":"\"7844dd981b4d00a6edbbbead3b32f6dc\"","metadata_etag":"\"399eb479122f0089673e48c402e23320\""},"pythons":["3.12"],"answers":[{"run":"blocked-c4b61e1847","offered":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17"}]}'
staging/.records/claims/88c14e25906337768c12a6e01cbf87acaa32f12c0e5f67ba0d92bcaa9a1b1e3f.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e","stored":{"wheel":{"filename":"demo_app-1.0-py3-none-any.whl","name":"demo-app","version":"1.0","sha256":"543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd","size":1023,"metadata_sha256":"3821fab6bdbc6cd34d6eca6fa6c3a2b0de5355bfa3b92f96822a45216093adf6"},"key":"builds/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e/nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl","etag":"\"c00795ffaa5ab0c332d1c3240bf41bff\"","metadata_etag":"\"bd15a28899a29b90c4fa5437db70066c\""},"pythons":["3.12"],"answers":[{"run":"nightly-1-7941-app-gfx94x-dcgpu-py312-ea-59bff6302e","offered":"543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd"}]}'
staging/.records/claims/8bfce4b72209933a3b1c5bcbb49281726d0aaef881d2e38a0372506408a987a5.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"untested-6c073e64ef","stored":{"wheel":{"filename":"demo_untested-1.0-py3-none-any.whl","name":"demo-untested","version":"1.0","sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","size":1075,"metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"},"key":"builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl","etag":"\"eaf26d36d0186e5193e7bb78a1777514\"","metadata_etag":"\"5986646ed59316228bc8a56670d8ae91\""},"pythons":["3.12"],"answers":[{"run":"untested-6c073e64ef","offered":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"}]}'
staging/.records/claims/ad76ff5e17bccc12bd4c12b6c0c0a059027734d103dbc92aba3cce16097f72df.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"other-cede3ce84e","stored":{"wheel":{"filename":"demo_other-1.0-py3-none-any.whl","name":"demo-other","version":"1.0","sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","size":1045,"metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"},"key":"builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl","etag":"\"62030acc05ae263531a93d2775f11faf\"","metadata_etag":"\"56e5ca04a0d7fd93133dd7c27da3721e\""},"pythons":["3.12"],"answers":[{"run":"other-cede3ce84e","offered":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"}]}'
staging/.records/claims/b6dc9699d06cb15b4d971497eeaff1247090ed8c61ce3d6236f8492f0245a20b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"matrix-9df57d33f2","stored":{"wheel":{"filename":"demo_matrix-1.0-py3-none-any.whl","name":"demo-matrix","version":"1.0","sha256":"6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019","size":1055,"metadata_sha256":"ffe698e0fdbf73ee141d66d0463cf2cf5ea320e25e8e210f98840864ff4fc25d"},"key":"builds/matrix-9df57d33f2/matrix-9df57d33f2-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl","etag":"\"a69cdd2ebca56b111f23e9093603532a\"","metadata_etag":"\"b9cff45d48924718852428789e37204f\""},"pythons":["3.12"],"answers":[{"run":"matrix-9df57d33f2","offered":"6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019"}]}'
staging/.records/claims/cfc85ea2f7a291aa2bddf3bd6ce3ed3e7d4475020dd0b72f5b421ef97285203c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"run":"conflict-078bf7142d","stored":{"wheel":{"filename":"demo-1.0-py3-none-any.whl","name":"demo","version":"1.0","sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194","size":997,"metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"},"key":"builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl","etag":"\"e977df2dbaaa78b75b44f159373ad389\"","metadata_etag":"\"abf3fb2a747bd1bb61021cb4cbb27219\""},"pythons":["3.12"],"answers":[{"run":"held-a5ce82d359","offered":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},{"run":"conflict-078bf7142d","offered":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"}]}'
staging/.records/claims/de9cfbb83c39ae55bf49d36f42d7f9969d74dfb0ba7c4f1ddf94672a0272fdbb.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"base-58364e3061","stored":{"wheel":{"filename":"demo_base-1.0-py3-none-any.whl","name":"demo-base","version":"1.0","sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","size":1035,"metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"},"key":"builds/base-58364e3061/base-58364e3061-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl","etag":"\"c952c62d152caeb98aed5f0fe7351cc7\"","metadata_etag":"\"0eb659700fdc1d964afc06bf6f3f853d\""},"pythons":["3.12"],"answers":[{"run":"base-58364e3061","offered":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"}]}'
staging/.records/indexes/gfx110X-all/projects/demo-untested.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":{"version":"1.0","size":1075,"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411","uploaded":"2026-12-25T10:13:39.811241Z","sets":{"untested-6c073e64ef":{"created":"2026-12-25T10:13:39Z","listed":true}},"source":{"wheel":{"filename":"demo_untested-1.0-py3-none-any.whl","name":"demo-untested","version":"1.0","sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","size":1075,"metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"},"key":"builds/untested-6c073e64ef/untested-6c073e64ef-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl","etag":"\"eaf26d36d0186e5193e7bb78a1777514\"","metadata_etag":"\"5986646ed59316228bc8a56670d8ae91\""}}}}'
staging/.records/indexes/gfx110X-all/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T10:13:39.811241Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T10:13:39.811241Z","listed":true,"mirrored":true}}}}}'
staging/.records/indexes/gfx110X-all/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"projects":["demo-untested","dep"]}'
staging/.records/indexes/gfx110X-all/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx110X-all/sets/untested-6c073e64ef.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"listed":["demo_untested-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-base.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_base-1.0-py3-none-any.whl":{"version":"1.0","size":1035,"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939","uploaded":"2026-12-25T10:13:31.985838Z","sets":{"latest-d4d946bf4b":{"created":"2026-12-25T10:13:31Z","listed":true}},"source":{"wheel":{"filename":"demo_base-1.0-py3-none-any.whl","name":"demo-base","version":"1.0","sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","size":1035,"metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"},"key":"builds/latest-d4d946bf4b/shared-0b4a9fc8/wheels/demo_base-1.0-py3-none-any.whl","etag":"\"c952c62d152caeb98aed5f0fe7351cc7\"","metadata_etag":"\"0eb659700fdc1d964afc06bf6f3f853d\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-blocked.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_blocked-1.0-py3-none-any.whl":{"version":"1.0","size":1066,"sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17","metadata_sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c","uploaded":"2026-12-25T10:13:39.007110Z","sets":{"blocked-c4b61e1847":{"created":"2026-12-25T10:13:38Z","listed":true}},"source":{"wheel":{"filename":"demo_blocked-1.0-py3-none-any.whl","name":"demo-blocked","version":"1.0","sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17","size":1066,"metadata_sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"},"key":"builds/blocked-c4b61e1847/blocked-c4b61e1847-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl","etag":"\"7844dd981b4d00a6edbbbead3b32f6dc\"","metadata_etag":"\"399eb479122f0089673e48c402e23320\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-other.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_other-1.0-py3-none-any.whl":{"version":"1.0","size":1045,"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f","uploaded":"2026-12-25T10:13:34.829951Z","sets":{"other-cede3ce84e":{"created":"2026-12-25T10:13:34Z","listed":true}},"source":{"wheel":{"filename":"demo_other-1.0-py3-none-any.whl","name":"demo-other","version":"1.0","sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","size":1045,"metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"},"key":"builds/other-cede3ce84e/other-cede3ce84e-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl","etag":"\"62030acc05ae263531a93d2775f11faf\"","metadata_etag":"\"56e5ca04a0d7fd93133dd7c27da3721e\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-pjrt.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo_pjrt-1.0-py3-none-any.whl":{"version":"1.0","size":1039,"sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985","uploaded":"2026-12-25T10:13:41.317137Z","sets":{"py3-12-6bb5275345":{"created":"2026-12-25T10:13:41Z","listed":true},"py3-13-b48212ba51":{"created":"2026-12-25T10:13:41Z","listed":true}},"source":{"wheel":{"filename":"demo_pjrt-1.0-py3-none-any.whl","name":"demo-pjrt","version":"1.0","sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","size":1039,"metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"},"key":"builds/py3-13-b48212ba51/shared-8470e2dc/wheels/demo_pjrt-1.0-py3-none-any.whl","etag":"\"ca6bd989ea80640603eeb239a3a20204\"","metadata_etag":"\"ee5c3d53dc3bebf5d85476a718c5623f\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-testing.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_testing-1.0-py3-none-any.whl":{"version":"1.0","size":1065,"sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","metadata_sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb","uploaded":"2026-12-25T10:13:48.070906Z","sets":{"testing-a67b0a6c48":{"created":"2026-12-25T10:13:47Z","listed":true}},"source":{"wheel":{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","version":"1.0","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","size":1065,"metadata_sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"},"key":"builds/testing-a67b0a6c48/testing-a67b0a6c48-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","etag":"\"0f54f5a273381543612e279f879482fe\"","metadata_etag":"\"ebc5710556eba8fa188c7d4bba2790aa\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":10,"files":{"demo-1.0-py3-none-any.whl":{"version":"1.0","size":997,"sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194","metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305","uploaded":"2026-12-25T10:13:38.025131Z","sets":{"held-a5ce82d359":{"created":"2026-12-25T10:13:28Z"},"conflict-078bf7142d":{"created":"2026-12-25T10:13:37Z","listed":true}},"source":{"wheel":{"filename":"demo-1.0-py3-none-any.whl","name":"demo","version":"1.0","sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194","size":997,"metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"},"key":"builds/conflict-078bf7142d/conflict-078bf7142d-1-0-abcde/wheels/demo-1.0-py3-none-any.whl","etag":"\"e977df2dbaaa78b75b44f159373ad389\"","metadata_etag":"\"abf3fb2a747bd1bb61021cb4cbb27219\""}},"demo-2.0-py3-none-any.whl":{"version":"2.0","size":984,"sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5","uploaded":"2026-12-25T10:13:30.564756Z","sets":{"expired-2e5bf7a96f":{"created":"2026-12-25T10:13:30Z","listed":true}},"source":{"wheel":{"filename":"demo-2.0-py3-none-any.whl","name":"demo","version":"2.0","sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","size":984,"metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"},"key":"builds/expired-2e5bf7a96f/expired-2e5bf7a96f-1-0-abcde/wheels/demo-2.0-py3-none-any.whl","etag":"\"707b28f19152ed03bc12ccbae36c48b5\"","metadata_etag":"\"798761d94f2a23a6fae4a59c7dbd6d33\""}},"demo-3.0+rocm7-py3-none-any.whl":{"version":"3.0+rocm7","size":1070,"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b","requires_dist":["demo-base==1.0","dep"],"uploaded":"2026-12-25T10:13:31.985838Z","sets":{"latest-d4d946bf4b":{"created":"2026-12-25T10:13:31Z","listed":true}},"source":{"wheel":{"filename":"demo-3.0+rocm7-py3-none-any.whl","name":"demo","version":"3.0+rocm7","sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","size":1070,"requires_dist":["demo-base==1.0","dep"],"metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"},"key":"builds/latest-d4d946bf4b/latest-d4d946bf4b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl","etag":"\"49c246090a74726f5cef1f5d61429347\"","metadata_etag":"\"88edde5e14b9f8b707ed13266b11cbe6\""}},"demo-4.0-py3-none-any.whl":{"version":"4.0","size":986,"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1","uploaded":"2026-12-25T10:13:33.710783Z","sets":{"yanked-b46545ed9c":{"created":"2026-12-25T10:13:33Z","listed":true}},"source":{"wheel":{"filename":"demo-4.0-py3-none-any.whl","name":"demo","version":"4.0","sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","size":986,"metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"key":"builds/yanked-b46545ed9c/yanked-b46545ed9c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl","etag":"\"6645082364119bcc42e6bc9bff182e6f\"","metadata_etag":"\"80594ad7b99263d93ee9c5857e9bda89\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T10:13:29.278558Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T10:13:29.278558Z","listed":true,"mirrored":true}}}}}'
staging/.records/indexes/gfx94X-dcgpu/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":7,"projects":["demo","demo-base","demo-blocked","demo-other","demo-pjrt","demo-testing","dep"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/blocked-c4b61e1847.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_blocked-1.0-py3-none-any.whl":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17"},"listed":["demo_blocked-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/conflict-078bf7142d.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-1.0-py3-none-any.whl":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"},"listed":["demo-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/expired-2e5bf7a96f.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-2.0-py3-none-any.whl":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"listed":["demo-2.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/held-a5ce82d359.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-1.0-py3-none-any.whl":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"listed":["demo-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/latest-d4d946bf4b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-3.0+rocm7-py3-none-any.whl":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","demo_base-1.0-py3-none-any.whl":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"listed":["demo-3.0+rocm7-py3-none-any.whl","demo_base-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/other-cede3ce84e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_other-1.0-py3-none-any.whl":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"listed":["demo_other-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/py3-12-6bb5275345.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_pjrt-1.0-py3-none-any.whl":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},"listed":["demo_pjrt-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/py3-13-b48212ba51.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_pjrt-1.0-py3-none-any.whl":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},"listed":["demo_pjrt-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/testing-a67b0a6c48.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_testing-1.0-py3-none-any.whl":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f"},"listed":["demo_testing-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/yanked-b46545ed9c.json:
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
    sha256: ca840d23e7489e75fdb90019230e4e55be4403a83c29e30c276dc85e819b05b9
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
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-25T10:13:39.811241Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/demo-untested/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ca840d23e7489e75fdb90019230e4e55be4403a83c29e30c276dc85e819b05b9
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
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-25T10:13:39.811241Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/demo-untested/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: d508845f70f5052474da8af00442351940a7799e01e4dd1b046fdde6dc699d5a
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-untested","versions":["1.0"],"files":[{"filename":"demo_untested-1.0-py3-none-any.whl","url":"../demo_untested-1.0-py3-none-any.whl","hashes":{"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"size":1075,"upload-time":"2026-12-25T10:13:39.811241Z","core-metadata":{"sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"}}]}'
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
    sha256: 5553e0dd61e66f0e6fec99ffaf0b936eecfc225884bae7a6a5a443fa7ba46f88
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T10:13:39.811241Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 5553e0dd61e66f0e6fec99ffaf0b936eecfc225884bae7a6a5a443fa7ba46f88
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T10:13:39.811241Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: e4f5c1ffe6341b4d5077e4d84b31980136b4f81ec65608e51999c45434d07ee4
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T10:13:39.811241Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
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
    sha256: 144d3b92cb6cfe0bb9ddab3a65163ef5594d6c00aa70a6dbdf1ba799744cec83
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
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T10:13:31.985838Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-base/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 144d3b92cb6cfe0bb9ddab3a65163ef5594d6c00aa70a6dbdf1ba799744cec83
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
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T10:13:31.985838Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-base/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 66abb59e4d4b217fb682a11e8cdbf4bd5cef19b3a18b76920cf44e200fcf1ebb
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-base","versions":["1.0"],"files":[{"filename":"demo_base-1.0-py3-none-any.whl","url":"../demo_base-1.0-py3-none-any.whl","hashes":{"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"size":1035,"upload-time":"2026-12-25T10:13:31.985838Z","core-metadata":{"sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"}}]}'
staging/gfx94X-dcgpu/demo-blocked/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: e52d51f446057bfab696e84a4b10f5ca9bd899308c8d680c4bc9bd04f972670c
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
    <a href="../demo_blocked-1.0-py3-none-any.whl#sha256=ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17" data-core-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-dist-info-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-size="1066" data-upload-time="2026-12-25T10:13:39.007110Z">demo_blocked-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-blocked/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: e52d51f446057bfab696e84a4b10f5ca9bd899308c8d680c4bc9bd04f972670c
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
    <a href="../demo_blocked-1.0-py3-none-any.whl#sha256=ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17" data-core-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-dist-info-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-size="1066" data-upload-time="2026-12-25T10:13:39.007110Z">demo_blocked-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-blocked/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 238dae87de92deb51a02854e8cca11eb9ed4d1c210990e42d0f5fb60b0e96da3
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-blocked","versions":["1.0"],"files":[{"filename":"demo_blocked-1.0-py3-none-any.whl","url":"../demo_blocked-1.0-py3-none-any.whl","hashes":{"sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17"},"size":1066,"upload-time":"2026-12-25T10:13:39.007110Z","core-metadata":{"sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"}}]}'
staging/gfx94X-dcgpu/demo-other/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ad6b53164548cff331cf6a5df0455ace88efa48cded7a4e3c430f0434a5e1712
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
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T10:13:34.829951Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-other/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ad6b53164548cff331cf6a5df0455ace88efa48cded7a4e3c430f0434a5e1712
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
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T10:13:34.829951Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-other/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 7152bcde241967164245e43308b7a0bf3b0fa68229e808c78c5d985ec8341ed1
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-other","versions":["1.0"],"files":[{"filename":"demo_other-1.0-py3-none-any.whl","url":"../demo_other-1.0-py3-none-any.whl","hashes":{"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"size":1045,"upload-time":"2026-12-25T10:13:34.829951Z","core-metadata":{"sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"}}]}'
staging/gfx94X-dcgpu/demo-pjrt/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ac2596d6d22b6d7b449e568774f625de93621703d245af21fd409f8fe6c6f231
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
    <a href="../demo_pjrt-1.0-py3-none-any.whl#sha256=980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc" data-core-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-dist-info-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-size="1039" data-upload-time="2026-12-25T10:13:41.317137Z">demo_pjrt-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-pjrt/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ac2596d6d22b6d7b449e568774f625de93621703d245af21fd409f8fe6c6f231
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
    <a href="../demo_pjrt-1.0-py3-none-any.whl#sha256=980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc" data-core-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-dist-info-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-size="1039" data-upload-time="2026-12-25T10:13:41.317137Z">demo_pjrt-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-pjrt/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: a87239dc2cd3c2c8fc65735ea6d27e7645b1d76b586339ac9b113b30a16046fe
  Text: '{"meta":{"api-version":"1.1","_revision":4},"name":"demo-pjrt","versions":["1.0"],"files":[{"filename":"demo_pjrt-1.0-py3-none-any.whl","url":"../demo_pjrt-1.0-py3-none-any.whl","hashes":{"sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},"size":1039,"upload-time":"2026-12-25T10:13:41.317137Z","core-metadata":{"sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"}}]}'
staging/gfx94X-dcgpu/demo-testing/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 9df1c51c071a933e1e7f81ddd31081a4a0185739f37d7d2472199887ca1038dc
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
    <a href="../demo_testing-1.0-py3-none-any.whl#sha256=93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f" data-core-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-dist-info-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-size="1065" data-upload-time="2026-12-25T10:13:48.070906Z">demo_testing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-testing/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 9df1c51c071a933e1e7f81ddd31081a4a0185739f37d7d2472199887ca1038dc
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
    <a href="../demo_testing-1.0-py3-none-any.whl#sha256=93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f" data-core-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-dist-info-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-size="1065" data-upload-time="2026-12-25T10:13:48.070906Z">demo_testing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-testing/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 419f233211719713867b532db1bedabfbacc148359b80b463c226cac055cda67
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-testing","versions":["1.0"],"files":[{"filename":"demo_testing-1.0-py3-none-any.whl","url":"../demo_testing-1.0-py3-none-any.whl","hashes":{"sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f"},"size":1065,"upload-time":"2026-12-25T10:13:48.070906Z","core-metadata":{"sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"}}]}'
staging/gfx94X-dcgpu/demo/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 00bd2527930dbb70676980bfc262dc5a25d329496828cdfdf499b679bb241241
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
    <a href="../demo-1.0-py3-none-any.whl#sha256=466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="997" data-upload-time="2026-12-25T10:13:38.025131Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-2.0-py3-none-any.whl#sha256=6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f" data-core-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-dist-info-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-size="984" data-upload-time="2026-12-25T10:13:30.564756Z">demo-2.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T10:13:31.985838Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T10:13:33.710783Z">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 00bd2527930dbb70676980bfc262dc5a25d329496828cdfdf499b679bb241241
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
    <a href="../demo-1.0-py3-none-any.whl#sha256=466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="997" data-upload-time="2026-12-25T10:13:38.025131Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-2.0-py3-none-any.whl#sha256=6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f" data-core-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-dist-info-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-size="984" data-upload-time="2026-12-25T10:13:30.564756Z">demo-2.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T10:13:31.985838Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T10:13:33.710783Z">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 36691d996a12740218ef5ec4e57f1c75e4ab55df6521e3914c4956c0a5458f2f
  Text: '{"meta":{"api-version":"1.1","_revision":10},"name":"demo","versions":["1.0","2.0","3.0+rocm7","4.0"],"files":[{"filename":"demo-1.0-py3-none-any.whl","url":"../demo-1.0-py3-none-any.whl","hashes":{"sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"},"size":997,"upload-time":"2026-12-25T10:13:38.025131Z","core-metadata":{"sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"}},{"filename":"demo-2.0-py3-none-any.whl","url":"../demo-2.0-py3-none-any.whl","hashes":{"sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"size":984,"upload-time":"2026-12-25T10:13:30.564756Z","core-metadata":{"sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"}},{"filename":"demo-3.0+rocm7-py3-none-any.whl","url":"../demo-3.0%2Brocm7-py3-none-any.whl","hashes":{"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"},"size":1070,"upload-time":"2026-12-25T10:13:31.985838Z","core-metadata":{"sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"}},{"filename":"demo-4.0-py3-none-any.whl","url":"../demo-4.0-py3-none-any.whl","hashes":{"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"size":986,"upload-time":"2026-12-25T10:13:33.710783Z","core-metadata":{"sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"}}]}'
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
    sha256: c953cdbc33c3199abec481f205f9c0a884bdb4ec59fb503cd0344b29d4dded19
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T10:13:29.278558Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: c953cdbc33c3199abec481f205f9c0a884bdb4ec59fb503cd0344b29d4dded19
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T10:13:29.278558Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: edb2489de236a87b7a9cd58d05fc4962a0e46befa627232eef198e224de38106
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T10:13:29.278558Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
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
  Text: '{"format":1,"revision":1,"views":{"release/gfx94X-dcgpu":{"revision":3,"url":"http://minio.invalid/nightly/release/gfx94X-dcgpu","files":{"demo_base-1.0-py3-none-any.whl":{"entry":{"version":"1.0","size":1035,"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939","uploaded":"2026-12-25T10:13:32.823459Z","sets":{"latest-d4d946bf4b":{"created":"2026-12-25T10:13:32Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:33.147567Z"}}}}},"since":"2026-12-25T10:13:33.147567Z"}}}}}'
verified/.records/indexes/gfx942/views/demo-other.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"views":{"release/gfx94X-dcgpu":{"revision":3,"url":"http://minio.invalid/nightly/release/gfx94X-dcgpu","files":{"demo_other-1.0-py3-none-any.whl":{"entry":{"version":"1.0","size":1045,"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f","uploaded":"2026-12-25T10:13:35.561619Z","sets":{"other-cede3ce84e":{"created":"2026-12-25T10:13:35Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:35.811310Z"}}}}},"since":"2026-12-25T10:13:35.811310Z"}}}}}'
verified/.records/indexes/gfx942/views/demo.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":7,"views":{"release/gfx94X-dcgpu":{"revision":17,"url":"http://minio.invalid/nightly/release/gfx94X-dcgpu","files":{"demo-1.0-py3-none-any.whl":{"entry":{"version":"1.0","size":987,"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13","metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305","uploaded":"2026-12-25T10:13:29.846613Z","sets":{"held-a5ce82d359":{"created":"2026-12-25T10:13:29Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:30.093062Z"}}}}},"since":"2026-12-25T10:13:30.093062Z"},"demo-3.0+rocm7-py3-none-any.whl":{"entry":{"version":"3.0+rocm7","size":1070,"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b","uploaded":"2026-12-25T10:13:32.823459Z","sets":{"latest-d4d946bf4b":{"created":"2026-12-25T10:13:32Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:33.147567Z"}}}}},"since":"2026-12-25T10:13:33.147567Z"},"demo-4.0-py3-none-any.whl":{"entry":{"version":"4.0","size":986,"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1","uploaded":"2026-12-25T10:13:34.180140Z","sets":{"yanked-b46545ed9c":{"created":"2026-12-25T10:13:34Z","revision":5,"listed":true,"yanked":"wrong <results>","vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T10:13:34.387609Z"}}}}},"since":"2026-12-25T10:13:34.387609Z"}}}}}'
verified/.records/indexes/gfx942/views/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"views":{"release/gfx94X-dcgpu":{"revision":3,"url":"http://minio.invalid/nightly/release/gfx94X-dcgpu","files":{"dep-1.0-py3-none-any.whl":{"entry":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T10:13:28.597819Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T10:13:28.597819Z","listed":true,"mirrored":true}}},"since":"2026-12-25T10:13:28.597819Z"}}}}}'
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
    sha256: 49a8ee33ea802267811c574f34f359490ba260e49211193010b1024403705402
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T10:13:32.823459Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-base/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 49a8ee33ea802267811c574f34f359490ba260e49211193010b1024403705402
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T10:13:32.823459Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-base/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: b047b25102b598bc669d3e9d3a446382b8c91c26cf3d0c314866e0fb9c687b03
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-base","versions":["1.0"],"files":[{"filename":"demo_base-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl","hashes":{"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"size":1035,"upload-time":"2026-12-25T10:13:32.823459Z","core-metadata":{"sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"}}]}'
verified/gfx942/demo-other/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: f84ce5e42ff9b8227732a062d672c442836927271c07e409cfc6cba90e5078da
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T10:13:35.561619Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-other/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: f84ce5e42ff9b8227732a062d672c442836927271c07e409cfc6cba90e5078da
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T10:13:35.561619Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-other/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: f4785e8c45d1e6d9926ab7cdafcaf4e360f3f0eebe97ebbcc03c53b514ba3b82
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-other","versions":["1.0"],"files":[{"filename":"demo_other-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl","hashes":{"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"size":1045,"upload-time":"2026-12-25T10:13:35.561619Z","core-metadata":{"sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"}}]}'
verified/gfx942/demo/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: c44377801f894f58e12d99afa6d3d67828b01cf93adb097da6e0e9b718354476
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="7">
    <title>Links for demo</title>
    </head>
    <body>
    <h1>Links for demo</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-25T10:13:29.846613Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T10:13:32.823459Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T10:13:34.180140Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: c44377801f894f58e12d99afa6d3d67828b01cf93adb097da6e0e9b718354476
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="7">
    <title>Links for demo</title>
    </head>
    <body>
    <h1>Links for demo</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-25T10:13:29.846613Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T10:13:32.823459Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T10:13:34.180140Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: ad154e8280668fa532bbb4731ec6b5efcd7ced965fb5f3c8157930ee0ca1f49c
  Text: '{"meta":{"api-version":"1.1","_revision":7},"name":"demo","versions":["1.0","3.0+rocm7","4.0"],"files":[{"filename":"demo-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl","hashes":{"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"size":987,"upload-time":"2026-12-25T10:13:29.846613Z","core-metadata":{"sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"}},{"filename":"demo-3.0+rocm7-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl","hashes":{"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"},"size":1070,"upload-time":"2026-12-25T10:13:32.823459Z","core-metadata":{"sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"}},{"filename":"demo-4.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl","hashes":{"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"size":986,"upload-time":"2026-12-25T10:13:34.180140Z","core-metadata":{"sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"yanked":"wrong <results>"}]}'
verified/gfx942/dep/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: e845b5b043799dde5f15b5b527e196db1bb4296bc0a99f642416fb1eec1f17e6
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T10:13:28.597819Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: e845b5b043799dde5f15b5b527e196db1bb4296bc0a99f642416fb1eec1f17e6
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T10:13:28.597819Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: add6d7187786873696a79daed255ff8a08701dd5fac796190577f51ca30e98e3
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T10:13:28.597819Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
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
