builds/adopt-nightly-ef3e777c89/adoption/manifest.json:
  ContentType: application/json
  Text: '{"files":[{"filename":"demo-0.1-py3-none-any.whl","etag":"\"5a798936f2370831ecbc95e1848aa416\"","sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d","wheel":{"filename":"demo-0.1-py3-none-any.whl","name":"demo","version":"0.1","sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d","size":984,"requires_python":null,"requires_dist":[],"metadata_sha256":"cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54"},"problem":null}]}'
builds/adopt-nightly-ef3e777c89/adoption/wheels/demo-0.1-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 0.1
builds/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/manifest.json:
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
       "key": "builds/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl",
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
       "key": "builds/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/6b5f44d7/demo_awaiting-1.0-py3-none-any.whl
builds/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-awaiting
    Version: 1.0
builds/awaiting-2d76fcd4f6/awaiting-smoke-caf8662e1d-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/awaiting-2d76fcd4f6/awaiting-smoke-caf8662e1d-1-0-abcde/manifest.json:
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
       "key": "builds/awaiting-2d76fcd4f6/awaiting-smoke-caf8662e1d-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/awaiting-2d76fcd4f6/set-db36c0d9099a9b6c.json:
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
       "key": "builds/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl",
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
builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/manifest.json:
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
       "key": "builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl",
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
       "key": "builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
builds/base-dcbc87e458/set-5ddc0187919facaf.json:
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
       "key": "builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl",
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
builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/manifest.json:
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
       "key": "builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl",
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
       "key": "builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/ac6d263a/demo_blocked-1.0-py3-none-any.whl
builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-blocked
    Version: 1.0
builds/blocked-fddf155628/blocked-smoke-23ddeebfa5-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/blocked-fddf155628/blocked-smoke-23ddeebfa5-1-0-abcde/manifest.json:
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
       "key": "builds/blocked-fddf155628/blocked-smoke-23ddeebfa5-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/blocked-fddf155628/set-2e0e20be68876cd5.json:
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
       "key": "builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl",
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
builds/built-e5022d5b21/built-e5022d5b21-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/built-e5022d5b21/built-e5022d5b21-1-0-abcde/manifest.json:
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
       "key": "builds/built-e5022d5b21/built-e5022d5b21-1-0-abcde/wheels/demo_built-1.0-py3-none-any.whl",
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
       "key": "builds/built-e5022d5b21/built-e5022d5b21-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/built-e5022d5b21/built-e5022d5b21-1-0-abcde/wheels/demo_built-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/455e7591/demo_built-1.0-py3-none-any.whl
builds/built-e5022d5b21/built-e5022d5b21-1-0-abcde/wheels/demo_built-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-built
    Version: 1.0
builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/manifest.json:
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
       "key": "builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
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
       "key": "builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/wheels/demo-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/466e7091/demo-1.0-py3-none-any.whl
builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/wheels/demo-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 1.0
builds/conflict-4f9a2373bc/conflict-smoke-e0a9fdce6d-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/conflict-4f9a2373bc/conflict-smoke-e0a9fdce6d-1-0-abcde/manifest.json:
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
       "key": "builds/conflict-4f9a2373bc/conflict-smoke-e0a9fdce6d-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/conflict-4f9a2373bc/provenance-1ef62739843a35b2.json:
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
        "invocationId": "conflict-4f9a2373bc",
        "startedOn": "2026-12-25T08:59:16Z",
        "finishedOn": "2026-12-25T08:59:16Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:59:17Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run conflict-4f9a2373bc has 1 wheel."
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
            "key": "builds/conflict-4f9a2373bc/conflict-smoke-e0a9fdce6d-1-0-abcde/manifest.json",
            "sha256": "1fc31b7ad63ba97a3748d7a157076b2083e3b4ceebbf72a15375dcc1a7a2cfa8"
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
builds/conflict-4f9a2373bc/set-d0725a0113808a58.json:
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
       "key": "builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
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
builds/expired-77db466b51/expired-77db466b51-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/expired-77db466b51/expired-77db466b51-1-0-abcde/manifest.json:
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
       "key": "builds/expired-77db466b51/expired-77db466b51-1-0-abcde/wheels/demo-2.0-py3-none-any.whl",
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
       "key": "builds/expired-77db466b51/expired-77db466b51-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/expired-77db466b51/expired-77db466b51-1-0-abcde/wheels/demo-2.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/6b3e1a0f/demo-2.0-py3-none-any.whl
builds/expired-77db466b51/expired-77db466b51-1-0-abcde/wheels/demo-2.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 2.0
builds/expired-77db466b51/expired-smoke-4c6bf8789b-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/expired-77db466b51/expired-smoke-4c6bf8789b-1-0-abcde/manifest.json:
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
       "key": "builds/expired-77db466b51/expired-smoke-4c6bf8789b-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/expired-77db466b51/provenance-b21faad5abdce7f8.json:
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
        "invocationId": "expired-77db466b51",
        "startedOn": "2026-12-25T08:58:57Z",
        "finishedOn": "2026-12-25T08:58:57Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:58:58Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run expired-77db466b51 has 1 wheel."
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
            "key": "builds/expired-77db466b51/expired-smoke-4c6bf8789b-1-0-abcde/manifest.json",
            "sha256": "bd98d3f9e133030f2033c917111e7ab0f313a2592ec50870263964681f329411"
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
builds/expired-77db466b51/set-6a09a1f0b3d1edf3.json:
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
       "key": "builds/expired-77db466b51/expired-77db466b51-1-0-abcde/wheels/demo-2.0-py3-none-any.whl",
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
builds/failed-7694fed0b5/failed-7694fed0b5-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/failed-7694fed0b5/failed-7694fed0b5-1-0-abcde/manifest.json:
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
       "key": "builds/failed-7694fed0b5/failed-7694fed0b5-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/failed-7694fed0b5/needs-4c92830c02f0c8c1.json:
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
       "key": "builds/failed-7694fed0b5/shared-7e50845e/wheels/demo_base-1.0-py3-none-any.whl",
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
builds/failed-7694fed0b5/shared-7e50845e/wheels/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
builds/failed-7694fed0b5/shared-7e50845e/wheels/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
builds/held-ac9be8ec00/held-ac9be8ec00-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/held-ac9be8ec00/held-ac9be8ec00-1-0-abcde/manifest.json:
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
       "key": "builds/held-ac9be8ec00/held-ac9be8ec00-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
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
       "key": "builds/held-ac9be8ec00/held-ac9be8ec00-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/held-ac9be8ec00/held-ac9be8ec00-1-0-abcde/wheels/demo-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/18eae74f/demo-1.0-py3-none-any.whl
builds/held-ac9be8ec00/held-ac9be8ec00-1-0-abcde/wheels/demo-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 1.0
builds/held-ac9be8ec00/held-smoke-7f17a7d4b1-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/held-ac9be8ec00/held-smoke-7f17a7d4b1-1-0-abcde/manifest.json:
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
       "key": "builds/held-ac9be8ec00/held-smoke-7f17a7d4b1-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/held-ac9be8ec00/provenance-7a040ff8a2c7d2ff.json:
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
        "invocationId": "held-ac9be8ec00",
        "startedOn": "2026-12-25T08:58:51Z",
        "finishedOn": "2026-12-25T08:58:52Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:58:54Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run held-ac9be8ec00 has 1 wheel."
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
            "key": "builds/held-ac9be8ec00/held-smoke-7f17a7d4b1-1-0-abcde/manifest.json",
            "sha256": "0d780105154545d32319a0a603825a132747880612e267889471522fe8800cc1"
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
builds/held-ac9be8ec00/set-330f080891506d0a.json:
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
       "key": "builds/held-ac9be8ec00/held-ac9be8ec00-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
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
builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/manifest.json:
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
       "key": "builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl",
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
       "key": "builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/fc9a6b76/demo-3.0+rocm7-py3-none-any.whl
builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 3.0+rocm7
    Requires-Dist: demo-base==1.0
    Requires-Dist: dep
builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/manifest.json:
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
       "key": "builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      },
      {
       "key": "builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/reports/junit.xml",
       "sha256": "c2bd7e8e72ec0626e08bc99e5fcd95d91742e43f00049cdb0a78dc57a60caaec"
      }
     ],
     "failedCases": [
      "fft::odd"
     ]
    }
builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/reports/junit.xml:
  ContentType: text/plain; charset=utf-8
  Text: <testsuite><testcase name="fine"/><testcase classname="fft" name="odd"><failure/></testcase></testsuite>
builds/latest-9cbcf91a9e/needs-74bb74945e616dd3.json:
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
       "key": "builds/latest-9cbcf91a9e/shared-93f019ce/wheels/demo_base-1.0-py3-none-any.whl",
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
builds/latest-9cbcf91a9e/provenance-ba2d44d8020db6e6.json:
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
         "uri": "urn:wheel-operator:run:base-dcbc87e458"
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
        "invocationId": "latest-9cbcf91a9e",
        "startedOn": "2026-12-25T08:59:00Z",
        "finishedOn": "2026-12-25T08:59:01Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:59:03Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run latest-9cbcf91a9e has 2 wheels."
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
            "key": "builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/manifest.json",
            "sha256": "73adeb8455ac4421f2e7732b789b0a43e42ed2e1b58e6e3f9c89f0625ff10311"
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
builds/latest-9cbcf91a9e/set-54f313839881ac0b.json:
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
       "key": "builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl",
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
       "key": "builds/latest-9cbcf91a9e/shared-93f019ce/wheels/demo_base-1.0-py3-none-any.whl",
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
builds/latest-9cbcf91a9e/shared-93f019ce/wheels/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
builds/latest-9cbcf91a9e/shared-93f019ce/wheels/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
builds/matrix-ff655440bc/extra-318682b11d-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-ff655440bc/extra-318682b11d-1-0-abcde/manifest.json:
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
       "key": "builds/matrix-ff655440bc/extra-318682b11d-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/matrix-ff655440bc/matrix-cell-1gpu-gfx942-f9fe5f-d3d34189d7-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-ff655440bc/matrix-cell-1gpu-gfx942-f9fe5f-d3d34189d7-1-0-abcde/manifest.json:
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
       "key": "builds/matrix-ff655440bc/matrix-cell-1gpu-gfx942-f9fe5f-d3d34189d7-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/manifest.json:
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
       "key": "builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl",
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
       "key": "builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/6c78bfb7/demo_matrix-1.0-py3-none-any.whl
builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-matrix
    Version: 1.0
builds/matrix-ff655440bc/set-c22fbd99738bfbea.json:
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
       "key": "builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl",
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
builds/mirror-nightly-ef3e777c89/mirror-nightly-ef3e777c89-abcde/manifest.json:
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
       "key": "builds/mirror-nightly-ef3e777c89/mirror-nightly-ef3e777c89-abcde/wheels/dep-1.0-py3-none-any.whl",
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
builds/mirror-nightly-ef3e777c89/mirror-nightly-ef3e777c89-abcde/wheels/dep-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/221697b8/dep-1.0-py3-none-any.whl
builds/mirror-nightly-ef3e777c89/mirror-nightly-ef3e777c89-abcde/wheels/dep-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: dep
    Version: 1.0
builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/needs-266699fa49c4aae2.json:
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
       "key": "builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/shared-d81c6712/wheels/demo_tool-1.0-py3-none-any.whl",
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
? builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/log.txt
: ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
? builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/manifest.json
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
       "key": "builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl",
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
       "key": "builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
? builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl
: ContentType: application/octet-stream
  File: wheels/543a90c0/demo_app-1.0-py3-none-any.whl
? builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl.metadata
: ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-app
    Version: 1.0
builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/set-8ccb4039b6e662f4.json:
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
       "key": "builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl",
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
       "key": "builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/shared-d81c6712/wheels/demo_tool-1.0-py3-none-any.whl",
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
builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/shared-d81c6712/wheels/demo_tool-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
  File: wheels/b5ea7c35/demo_tool-1.0-py3-none-any.whl
builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/shared-d81c6712/wheels/demo_tool-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7
  Text: |
    Metadata-Version: 2.1
    Name: demo-tool
    Version: 1.0
? builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/log.txt
: ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
? builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/manifest.json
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
       "key": "builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl",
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
       "key": "builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
? builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl
: ContentType: application/octet-stream
  File: wheels/b5ea7c35/demo_tool-1.0-py3-none-any.whl
? builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl.metadata
: ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-tool
    Version: 1.0
builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/set-d3fcd89ae97d66e2.json:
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
       "key": "builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl",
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
builds/nightly-1-e348/nightly-1-e348-resolve-abcde/manifest.json:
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
builds/nightly-2-e348/nightly-2-e348-resolve-abcde/manifest.json:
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
builds/other-60260266a4/other-60260266a4-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/other-60260266a4/other-60260266a4-1-0-abcde/manifest.json:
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
       "key": "builds/other-60260266a4/other-60260266a4-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl",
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
       "key": "builds/other-60260266a4/other-60260266a4-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/other-60260266a4/other-60260266a4-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/ca27e059/demo_other-1.0-py3-none-any.whl
builds/other-60260266a4/other-60260266a4-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-other
    Version: 1.0
builds/other-60260266a4/other-smoke-e1ef9e57e3-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/other-60260266a4/other-smoke-e1ef9e57e3-1-0-abcde/manifest.json:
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
       "key": "builds/other-60260266a4/other-smoke-e1ef9e57e3-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/other-60260266a4/provenance-8f2657fede54e746.json:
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
        "invocationId": "other-60260266a4",
        "startedOn": "2026-12-25T08:59:08Z",
        "finishedOn": "2026-12-25T08:59:09Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:59:10Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run other-60260266a4 has 1 wheel."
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
            "key": "builds/other-60260266a4/other-smoke-e1ef9e57e3-1-0-abcde/manifest.json",
            "sha256": "3c0b6972ef50f3e05c0b751b19432fd8bae8287503996a618d4f3dc6cdbfc76f"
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
builds/other-60260266a4/set-681b3f7e3bc19d66.json:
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
       "key": "builds/other-60260266a4/other-60260266a4-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl",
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
builds/publishing-f065252df3/provenance-d4f6521040aa2d6a.json:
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
        "invocationId": "publishing-f065252df3",
        "startedOn": "2026-12-25T08:59:34Z",
        "finishedOn": "2026-12-25T08:59:35Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "prerelease",
       "clearedAt": "2026-12-25T08:59:38Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run publishing-f065252df3 has 1 wheel."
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
            "key": "builds/publishing-f065252df3/publishing-smoke-685af9844a-1-0-abcde/manifest.json",
            "sha256": "69ef41a42cf3cc6095cf61bd09ff7a38bf5dd2376d2352f03d2f0e51cd84fd68"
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
builds/publishing-f065252df3/publishing-f065252df3-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/publishing-f065252df3/publishing-f065252df3-1-0-abcde/manifest.json:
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
       "key": "builds/publishing-f065252df3/publishing-f065252df3-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl",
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
       "key": "builds/publishing-f065252df3/publishing-f065252df3-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/publishing-f065252df3/publishing-f065252df3-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/9b32a1c3/demo_publishing-1.0-py3-none-any.whl
builds/publishing-f065252df3/publishing-f065252df3-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-publishing
    Version: 1.0
builds/publishing-f065252df3/publishing-smoke-685af9844a-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/publishing-f065252df3/publishing-smoke-685af9844a-1-0-abcde/manifest.json:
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
       "key": "builds/publishing-f065252df3/publishing-smoke-685af9844a-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/publishing-f065252df3/set-d662b3102a8ff040.json:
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
       "key": "builds/publishing-f065252df3/publishing-f065252df3-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl",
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
builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/manifest.json:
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
       "key": "builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl",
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
       "key": "builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/980dbb2a/demo_pjrt-1.0-py3-none-any.whl
builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
builds/py3-12-18c3ada2b1/set-12e6ca40dba37874.json:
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
       "key": "builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl",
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
builds/py3-13-02fe680105/py3-13-02fe680105-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/py3-13-02fe680105/py3-13-02fe680105-1-0-abcde/manifest.json:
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
       "key": "builds/py3-13-02fe680105/py3-13-02fe680105-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl",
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
       "key": "builds/py3-13-02fe680105/py3-13-02fe680105-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/py3-13-02fe680105/py3-13-02fe680105-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/99063c99/demo_pjrt-1.0-py3-none-any.whl
builds/py3-13-02fe680105/py3-13-02fe680105-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
builds/py3-13-02fe680105/set-829e78c345d61918.json:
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
       "key": "builds/py3-13-02fe680105/shared-e24c45b5/wheels/demo_pjrt-1.0-py3-none-any.whl",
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
builds/py3-13-02fe680105/shared-e24c45b5/wheels/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
  File: wheels/980dbb2a/demo_pjrt-1.0-py3-none-any.whl
builds/py3-13-02fe680105/shared-e24c45b5/wheels/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
builds/signed-8391f285ac/provenance-aa149460e6a9082b.json:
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
        "invocationId": "signed-8391f285ac",
        "startedOn": "2026-12-25T08:59:28Z",
        "finishedOn": "2026-12-25T08:59:29Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "prerelease",
       "clearedAt": "2026-12-25T08:59:36Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run signed-8391f285ac has 1 wheel."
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
            "key": "builds/signed-8391f285ac/signed-smoke-3d39e3d0c1-1-0-abcde/manifest.json",
            "sha256": "9e1de745245c4dbae716c428721f544a8a5a5def7be4eae9746b287370fba544"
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
builds/signed-8391f285ac/set-8102124197563b8a.json:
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
       "key": "builds/signed-8391f285ac/signed-8391f285ac-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl",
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
builds/signed-8391f285ac/signed-8391f285ac-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/signed-8391f285ac/signed-8391f285ac-1-0-abcde/manifest.json:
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
       "key": "builds/signed-8391f285ac/signed-8391f285ac-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl",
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
       "key": "builds/signed-8391f285ac/signed-8391f285ac-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/signed-8391f285ac/signed-8391f285ac-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/99fc0463/demo_signed-1.0-py3-none-any.whl
builds/signed-8391f285ac/signed-8391f285ac-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-signed
    Version: 1.0
builds/signed-8391f285ac/signed-smoke-3d39e3d0c1-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/signed-8391f285ac/signed-smoke-3d39e3d0c1-1-0-abcde/manifest.json:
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
       "key": "builds/signed-8391f285ac/signed-smoke-3d39e3d0c1-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/testing-79ea93c9b3/set-79488f479aab46b1.json:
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
       "key": "builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl",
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
builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/manifest.json:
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
       "key": "builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl",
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
       "key": "builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/93ddb966/demo_testing-1.0-py3-none-any.whl
builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-testing
    Version: 1.0
builds/testing-79ea93c9b3/testing-smoke-aee201fa87-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/testing-79ea93c9b3/testing-smoke-aee201fa87-1-0-abcde/manifest.json:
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
       "key": "builds/testing-79ea93c9b3/testing-smoke-aee201fa87-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/untested-0f70a2fa7c/provenance-443c0f6e269388c2.json:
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
        "invocationId": "untested-0f70a2fa7c",
        "startedOn": "2026-12-25T08:59:20Z",
        "finishedOn": "2026-12-25T08:59:20Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:59:21Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run untested-0f70a2fa7c has 1 wheel."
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
builds/untested-0f70a2fa7c/set-4c9f6f552a7ad9e2.json:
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
       "key": "builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl",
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
builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/manifest.json:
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
       "key": "builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl",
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
       "key": "builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/240eab0c/demo_untested-1.0-py3-none-any.whl
builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-untested
    Version: 1.0
builds/yanked-ed0f7b5c4c/provenance-f21fb596b6c97bfd.json:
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
        "invocationId": "yanked-ed0f7b5c4c",
        "startedOn": "2026-12-25T08:59:05Z",
        "finishedOn": "2026-12-25T08:59:05Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:59:06Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run yanked-ed0f7b5c4c has 1 wheel."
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
            "key": "builds/yanked-ed0f7b5c4c/yanked-smoke-317c5447ae-1-0-abcde/manifest.json",
            "sha256": "33263818f0e988227a0a3eb7f399833a14a8c83306e577a6e46e91e3bc48a5e3"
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
builds/yanked-ed0f7b5c4c/set-f938170a6b044138.json:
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
       "key": "builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl",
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
builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/manifest.json:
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
       "key": "builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl",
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
       "key": "builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": []
    }
builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/520c99d5/demo-4.0-py3-none-any.whl
builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 4.0
builds/yanked-ed0f7b5c4c/yanked-smoke-317c5447ae-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/yanked-ed0f7b5c4c/yanked-smoke-317c5447ae-1-0-abcde/manifest.json:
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
       "key": "builds/yanked-ed0f7b5c4c/yanked-smoke-317c5447ae-1-0-abcde/log.txt",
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
release-flat/.records/indexes/_/attestations/signed-8391f285ac.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_signed-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"gpuTargets\": [\n     \"gfx942\"\n    ],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"signed\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"signed-8391f285ac\",\n    \"startedOn\": \"2026-12-25T08:59:28Z\",\n    \"finishedOn\": \"2026-12-25T08:59:29Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"prerelease\",\n   \"clearedAt\": \"2026-12-25T08:59:36Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run signed-8391f285ac has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"None of its targets is required.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest signed-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"Approved by admin.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"signed-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/signed-8391f285ac/signed-smoke-3d39e3d0c1-1-0-abcde/manifest.json\",\n        \"sha256\": \"9e1de745245c4dbae716c428721f544a8a5a5def7be4eae9746b287370fba544\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": true,\n    \"given\": true,\n    \"by\": \"admin\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}","envelope":"{\"payloadType\":\"application/vnd.in-toto+json\",\"payload\":\"ewogIl90eXBlIjogImh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLAogInN1YmplY3QiOiBbCiAgewogICAibmFtZSI6ICJkZW1vX3NpZ25lZC0xLjAtcHkzLW5vbmUtYW55LndobCIsCiAgICJkaWdlc3QiOiB7CiAgICAic2hhMjU2IjogIjk5ZmMwNDYzNmFiZWM0NjYzNThkOTM3OGJmY2M0MzcyZDA0N2E0NDBjNDI4NjZlYmZkOTA0NjYxNWFmZmYzNTciCiAgIH0KICB9CiBdLAogInByZWRpY2F0ZVR5cGUiOiAiaHR0cHM6Ly9zbHNhLmRldi9wcm92ZW5hbmNlL3YxIiwKICJwcmVkaWNhdGUiOiB7CiAgImJ1aWxkRGVmaW5pdGlvbiI6IHsKICAgImJ1aWxkVHlwZSI6ICJodHRwczovL3doZWVsLW9wZXJhdG9yLmRldi92MWJldGExL1doZWVsQnVpbGQiLAogICAiZXh0ZXJuYWxQYXJhbWV0ZXJzIjogewogICAgInJlbGVhc2VUeXBlIjogImRldiIsCiAgICAiZ3B1VGFyZ2V0cyI6IFsKICAgICAiZ2Z4OTQyIgogICAgXSwKICAgICJweXRob25WZXJzaW9uIjogIjMuMTIiLAogICAgImF1ZGl0IjogIkZhaWwiLAogICAgInBhY2thZ2VzIjogW10sCiAgICAiYnVpbGQiOiB7CiAgICAgImltYWdlIjogImJ1aWxkZXIiLAogICAgICJzY3JpcHQiOiAibWFrZSIsCiAgICAgImVudiI6IFtdCiAgICB9CiAgIH0sCiAgICJpbnRlcm5hbFBhcmFtZXRlcnMiOiB7CiAgICAibmFtZXNwYWNlIjogIm5pZ2h0bHkiLAogICAgIm5hbWUiOiAic2lnbmVkIgogICB9LAogICAicmVzb2x2ZWREZXBlbmRlbmNpZXMiOiBbCiAgICB7CiAgICAgIm5hbWUiOiAiaW1hZ2UiLAogICAgICJ1cmkiOiAiZG9ja2VyOi8vYnVpbGRlciIKICAgIH0KICAgXQogIH0sCiAgInJ1bkRldGFpbHMiOiB7CiAgICJidWlsZGVyIjogewogICAgImlkIjogImh0dHBzOi8vd2hlZWwtb3BlcmF0b3IuZGV2L29wZXJhdG9yIiwKICAgICJ2ZXJzaW9uIjogewogICAgICJ3aGVlbC1vcGVyYXRvciI6ICIwLjEuMCIKICAgIH0KICAgfSwKICAgIm1ldGFkYXRhIjogewogICAgImludm9jYXRpb25JZCI6ICJzaWduZWQtODM5MWYyODVhYyIsCiAgICAic3RhcnRlZE9uIjogIjIwMjYtMTItMjVUMDg6NTk6MjhaIiwKICAgICJmaW5pc2hlZE9uIjogIjIwMjYtMTItMjVUMDg6NTk6MjlaIgogICB9CiAgfSwKICAiaHR0cHM6Ly93aGVlbC1vcGVyYXRvci5kZXYvcmVsZWFzZSI6IHsKICAgImluZGV4IjogInByZXJlbGVhc2UiLAogICAiY2xlYXJlZEF0IjogIjIwMjYtMTItMjVUMDg6NTk6MzZaIiwKICAgImNoZWNrcyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJCdWlsdCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiUnVuIHNpZ25lZC04MzkxZjI4NWFjIGhhcyAxIHdoZWVsLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiTmVlZHNQYXNzZWQiLAogICAgICJwYXNzZWQiOiB0cnVlLAogICAgICJtZXNzYWdlIjogIkl0IG5lZWRzIG5vIG90aGVyIGJ1aWxkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiVGVzdHNEZWNsYXJlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiVGhlIGJ1aWxkIGhhcyAxIHJlcXVpcmVkIHRlc3QuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUZXN0c1Bhc3NlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiMSByZXF1aXJlZCB0ZXN0IHBhc3NlZCBvbiB0aGVzZSB3aGVlbHMuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUYXJnZXRzVGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJOb25lIG9mIGl0cyB0YXJnZXRzIGlzIHJlcXVpcmVkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiR3B1VGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJXaGVlbFRlc3Qgc2lnbmVkLXNtb2tlIHBhc3NlZCBvbiBhIEdQVS4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkluc3RhbGxhYmxlIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJFdmVyeSByZXF1aXJlbWVudCBpcyBtZXQgZm9yIFB5dGhvbiAzLjEyIG9uIHg4Nl82NC4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkFwcHJvdmVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJBcHByb3ZlZCBieSBhZG1pbi4iCiAgICB9CiAgIF0sCiAgICJ0ZXN0cyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJzaWduZWQtc21va2UiLAogICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAgInBoYXNlIjogIlBhc3NlZCIsCiAgICAgInNjcmlwdCI6ICJ0cnVlIiwKICAgICAicG9kcyI6IFsKICAgICAgewogICAgICAgInNoYXJkIjogMCwKICAgICAgICJhdHRlbXB0IjogMSwKICAgICAgICJyZXN1bHQiOiAiUGFzc2VkIiwKICAgICAgICJyZWFzb24iOiAiUGFzc2VkIiwKICAgICAgICJoYXJkd2FyZSI6IHsKICAgICAgICAibm9kZSI6ICJub2RlLWEiLAogICAgICAgICJncHVUYXJnZXQiOiAiZ2Z4OTQyIiwKICAgICAgICAiZ3B1cyI6IDEKICAgICAgIH0sCiAgICAgICAibWFuaWZlc3QiOiB7CiAgICAgICAgImtleSI6ICJidWlsZHMvc2lnbmVkLTgzOTFmMjg1YWMvc2lnbmVkLXNtb2tlLTNkMzllM2QwYzEtMS0wLWFiY2RlL21hbmlmZXN0Lmpzb24iLAogICAgICAgICJzaGEyNTYiOiAiOWUxZGU3NDUyNDVjNGRiYWU3MTZjNDI4NzIxZjU0NGE4YTVhNWRlZjdiZTRlYWU5NzQ2YjI4NzM3MGZiYTU0NCIKICAgICAgIH0KICAgICAgfQogICAgIF0KICAgIH0KICAgXSwKICAgInRhcmdldHMiOiBbCiAgICB7CiAgICAgInRhcmdldCI6ICJnZng5NDIiLAogICAgICJ0ZXN0cyI6ICJQYXNzZWQiCiAgICB9CiAgIF0sCiAgICJ3YWl2ZXJzIjogW10sCiAgICJhcHByb3ZhbCI6IHsKICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAiZ2l2ZW4iOiB0cnVlLAogICAgImJ5IjogImFkbWluIgogICB9LAogICAiYXVkaXRXYXJuaW5ncyI6IFtdCiAgfQogfQp9\",\"signatures\":[{\"keyid\":\"\",\"sig\":\"MEQCIDR/XqaQtGayoinuzm4BDxOX+ZrFkA8ueZGlDaTme3bnAiBeQi3NoXZkovF2TwvgU1KcAShjTnWJlavb7NkMo9Cajw==\"}]}"}'
release-flat/.records/indexes/_/projects/demo-signed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_signed-1.0-py3-none-any.whl":{"version":"1.0","size":1056,"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b","uploaded":"2026-12-25T08:59:37.158088Z","sets":{"signed-8391f285ac":{"created":"2026-12-25T08:59:36Z","listed":true}}}}}'
release-flat/.records/indexes/_/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"projects":["demo-signed"]}'
release-flat/.records/indexes/_/sets/signed-8391f285ac.json:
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
  Text: '{"format":1,"revision":1,"sets":{"signed-8391f285ac":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"}}'
release-flat/_provenance/signed-8391f285ac.dsse.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 06363dcf705ccac359932ff866621990466135f2e7e10906e9fd7b32169d4aa9
  Text: '{"payloadType":"application/vnd.in-toto+json","payload":"ewogIl90eXBlIjogImh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLAogInN1YmplY3QiOiBbCiAgewogICAibmFtZSI6ICJkZW1vX3NpZ25lZC0xLjAtcHkzLW5vbmUtYW55LndobCIsCiAgICJkaWdlc3QiOiB7CiAgICAic2hhMjU2IjogIjk5ZmMwNDYzNmFiZWM0NjYzNThkOTM3OGJmY2M0MzcyZDA0N2E0NDBjNDI4NjZlYmZkOTA0NjYxNWFmZmYzNTciCiAgIH0KICB9CiBdLAogInByZWRpY2F0ZVR5cGUiOiAiaHR0cHM6Ly9zbHNhLmRldi9wcm92ZW5hbmNlL3YxIiwKICJwcmVkaWNhdGUiOiB7CiAgImJ1aWxkRGVmaW5pdGlvbiI6IHsKICAgImJ1aWxkVHlwZSI6ICJodHRwczovL3doZWVsLW9wZXJhdG9yLmRldi92MWJldGExL1doZWVsQnVpbGQiLAogICAiZXh0ZXJuYWxQYXJhbWV0ZXJzIjogewogICAgInJlbGVhc2VUeXBlIjogImRldiIsCiAgICAiZ3B1VGFyZ2V0cyI6IFsKICAgICAiZ2Z4OTQyIgogICAgXSwKICAgICJweXRob25WZXJzaW9uIjogIjMuMTIiLAogICAgImF1ZGl0IjogIkZhaWwiLAogICAgInBhY2thZ2VzIjogW10sCiAgICAiYnVpbGQiOiB7CiAgICAgImltYWdlIjogImJ1aWxkZXIiLAogICAgICJzY3JpcHQiOiAibWFrZSIsCiAgICAgImVudiI6IFtdCiAgICB9CiAgIH0sCiAgICJpbnRlcm5hbFBhcmFtZXRlcnMiOiB7CiAgICAibmFtZXNwYWNlIjogIm5pZ2h0bHkiLAogICAgIm5hbWUiOiAic2lnbmVkIgogICB9LAogICAicmVzb2x2ZWREZXBlbmRlbmNpZXMiOiBbCiAgICB7CiAgICAgIm5hbWUiOiAiaW1hZ2UiLAogICAgICJ1cmkiOiAiZG9ja2VyOi8vYnVpbGRlciIKICAgIH0KICAgXQogIH0sCiAgInJ1bkRldGFpbHMiOiB7CiAgICJidWlsZGVyIjogewogICAgImlkIjogImh0dHBzOi8vd2hlZWwtb3BlcmF0b3IuZGV2L29wZXJhdG9yIiwKICAgICJ2ZXJzaW9uIjogewogICAgICJ3aGVlbC1vcGVyYXRvciI6ICIwLjEuMCIKICAgIH0KICAgfSwKICAgIm1ldGFkYXRhIjogewogICAgImludm9jYXRpb25JZCI6ICJzaWduZWQtODM5MWYyODVhYyIsCiAgICAic3RhcnRlZE9uIjogIjIwMjYtMTItMjVUMDg6NTk6MjhaIiwKICAgICJmaW5pc2hlZE9uIjogIjIwMjYtMTItMjVUMDg6NTk6MjlaIgogICB9CiAgfSwKICAiaHR0cHM6Ly93aGVlbC1vcGVyYXRvci5kZXYvcmVsZWFzZSI6IHsKICAgImluZGV4IjogInByZXJlbGVhc2UiLAogICAiY2xlYXJlZEF0IjogIjIwMjYtMTItMjVUMDg6NTk6MzZaIiwKICAgImNoZWNrcyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJCdWlsdCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiUnVuIHNpZ25lZC04MzkxZjI4NWFjIGhhcyAxIHdoZWVsLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiTmVlZHNQYXNzZWQiLAogICAgICJwYXNzZWQiOiB0cnVlLAogICAgICJtZXNzYWdlIjogIkl0IG5lZWRzIG5vIG90aGVyIGJ1aWxkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiVGVzdHNEZWNsYXJlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiVGhlIGJ1aWxkIGhhcyAxIHJlcXVpcmVkIHRlc3QuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUZXN0c1Bhc3NlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiMSByZXF1aXJlZCB0ZXN0IHBhc3NlZCBvbiB0aGVzZSB3aGVlbHMuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUYXJnZXRzVGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJOb25lIG9mIGl0cyB0YXJnZXRzIGlzIHJlcXVpcmVkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiR3B1VGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJXaGVlbFRlc3Qgc2lnbmVkLXNtb2tlIHBhc3NlZCBvbiBhIEdQVS4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkluc3RhbGxhYmxlIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJFdmVyeSByZXF1aXJlbWVudCBpcyBtZXQgZm9yIFB5dGhvbiAzLjEyIG9uIHg4Nl82NC4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkFwcHJvdmVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJBcHByb3ZlZCBieSBhZG1pbi4iCiAgICB9CiAgIF0sCiAgICJ0ZXN0cyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJzaWduZWQtc21va2UiLAogICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAgInBoYXNlIjogIlBhc3NlZCIsCiAgICAgInNjcmlwdCI6ICJ0cnVlIiwKICAgICAicG9kcyI6IFsKICAgICAgewogICAgICAgInNoYXJkIjogMCwKICAgICAgICJhdHRlbXB0IjogMSwKICAgICAgICJyZXN1bHQiOiAiUGFzc2VkIiwKICAgICAgICJyZWFzb24iOiAiUGFzc2VkIiwKICAgICAgICJoYXJkd2FyZSI6IHsKICAgICAgICAibm9kZSI6ICJub2RlLWEiLAogICAgICAgICJncHVUYXJnZXQiOiAiZ2Z4OTQyIiwKICAgICAgICAiZ3B1cyI6IDEKICAgICAgIH0sCiAgICAgICAibWFuaWZlc3QiOiB7CiAgICAgICAgImtleSI6ICJidWlsZHMvc2lnbmVkLTgzOTFmMjg1YWMvc2lnbmVkLXNtb2tlLTNkMzllM2QwYzEtMS0wLWFiY2RlL21hbmlmZXN0Lmpzb24iLAogICAgICAgICJzaGEyNTYiOiAiOWUxZGU3NDUyNDVjNGRiYWU3MTZjNDI4NzIxZjU0NGE4YTVhNWRlZjdiZTRlYWU5NzQ2YjI4NzM3MGZiYTU0NCIKICAgICAgIH0KICAgICAgfQogICAgIF0KICAgIH0KICAgXSwKICAgInRhcmdldHMiOiBbCiAgICB7CiAgICAgInRhcmdldCI6ICJnZng5NDIiLAogICAgICJ0ZXN0cyI6ICJQYXNzZWQiCiAgICB9CiAgIF0sCiAgICJ3YWl2ZXJzIjogW10sCiAgICJhcHByb3ZhbCI6IHsKICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAiZ2l2ZW4iOiB0cnVlLAogICAgImJ5IjogImFkbWluIgogICB9LAogICAiYXVkaXRXYXJuaW5ncyI6IFtdCiAgfQogfQp9","signatures":[{"keyid":"","sig":"MEQCIDR/XqaQtGayoinuzm4BDxOX+ZrFkA8ueZGlDaTme3bnAiBeQi3NoXZkovF2TwvgU1KcAShjTnWJlavb7NkMo9Cajw=="}]}'
release-flat/_provenance/signed-8391f285ac.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: aa149460e6a9082b228777fa6283303c89691d89becb25a5b04ff41bb84e5f50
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
        "invocationId": "signed-8391f285ac",
        "startedOn": "2026-12-25T08:59:28Z",
        "finishedOn": "2026-12-25T08:59:29Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "prerelease",
       "clearedAt": "2026-12-25T08:59:36Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run signed-8391f285ac has 1 wheel."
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
            "key": "builds/signed-8391f285ac/signed-smoke-3d39e3d0c1-1-0-abcde/manifest.json",
            "sha256": "9e1de745245c4dbae716c428721f544a8a5a5def7be4eae9746b287370fba544"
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
    sha256: a63f6ced94d1025e20f47b0a32bcbaa1ed153ec4dc9c483ce3d4a0074b0b1c5a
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
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-25T08:59:37.158088Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release-flat/demo-signed/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: a63f6ced94d1025e20f47b0a32bcbaa1ed153ec4dc9c483ce3d4a0074b0b1c5a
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
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-25T08:59:37.158088Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release-flat/demo-signed/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 36d17fa476ca5c21a95954180c5bbcfeb080a25e8ad0b7a632953ada3d0181bc
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-signed","versions":["1.0"],"files":[{"filename":"demo_signed-1.0-py3-none-any.whl","url":"../demo_signed-1.0-py3-none-any.whl","hashes":{"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"size":1056,"upload-time":"2026-12-25T08:59:37.158088Z","core-metadata":{"sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"}}]}'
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
release/.records/indexes/gfx110X-all/attestations/untested-0f70a2fa7c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_untested-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx110X-all\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"untested\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"untested-0f70a2fa7c\",\n    \"startedOn\": \"2026-12-25T08:59:20Z\",\n    \"finishedOn\": \"2026-12-25T08:59:20Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T08:59:21Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run untested-0f70a2fa7c has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"0 required tests passed on these wheels. 1 skipped, since the WheelIndex lists their GPUs in untestedFamilies.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"None of its targets is required.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"No required test has passed on a GPU; the WheelIndex lists the build''s GPUs in untestedFamilies.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"untested-smoke\",\n     \"required\": true,\n     \"phase\": \"Skipped\",\n     \"excuse\": \"NoHardware\",\n     \"script\": \"true\",\n     \"pods\": []\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx1100\",\n     \"tests\": \"Untested\"\n    },\n    {\n     \"target\": \"gfx1101\",\n     \"tests\": \"Untested\"\n    },\n    {\n     \"target\": \"gfx1102\",\n     \"tests\": \"Untested\"\n    },\n    {\n     \"target\": \"gfx1103\",\n     \"tests\": \"Untested\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx110X-all/projects/demo-untested.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":{"version":"1.0","size":1075,"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411","uploaded":"2026-12-25T08:59:22.250385Z","sets":{"untested-0f70a2fa7c":{"created":"2026-12-25T08:59:21Z","listed":true}}}}}'
release/.records/indexes/gfx110X-all/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T08:59:22.250385Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T08:59:22.250385Z","listed":true,"mirrored":true}}}}}'
release/.records/indexes/gfx110X-all/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"projects":["demo-untested","dep"]}'
release/.records/indexes/gfx110X-all/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
release/.records/indexes/gfx110X-all/sets/untested-0f70a2fa7c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"listed":["demo_untested-1.0-py3-none-any.whl"]}'
release/.records/indexes/gfx94X-dcgpu/attestations/expired-77db466b51.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-2.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"expired\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"expired-77db466b51\",\n    \"startedOn\": \"2026-12-25T08:58:57Z\",\n    \"finishedOn\": \"2026-12-25T08:58:57Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T08:58:58Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run expired-77db466b51 has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest expired-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"expired-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/expired-77db466b51/expired-smoke-4c6bf8789b-1-0-abcde/manifest.json\",\n        \"sha256\": \"bd98d3f9e133030f2033c917111e7ab0f313a2592ec50870263964681f329411\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/held-ac9be8ec00.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"held\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"held-ac9be8ec00\",\n    \"startedOn\": \"2026-12-25T08:58:51Z\",\n    \"finishedOn\": \"2026-12-25T08:58:52Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T08:58:54Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run held-ac9be8ec00 has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest held-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"held-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/held-ac9be8ec00/held-smoke-7f17a7d4b1-1-0-abcde/manifest.json\",\n        \"sha256\": \"0d780105154545d32319a0a603825a132747880612e267889471522fe8800cc1\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/latest-9cbcf91a9e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-3.0+rocm7-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3\"\n   }\n  },\n  {\n   \"name\": \"demo_base-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"latest\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    },\n    {\n     \"name\": \"demo_base-1.0-py3-none-any.whl\",\n     \"digest\": {\n      \"sha256\": \"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411\"\n     },\n     \"annotations\": {\n      \"origin\": \"Needed\"\n     }\n    },\n    {\n     \"name\": \"base\",\n     \"uri\": \"urn:wheel-operator:run:base-dcbc87e458\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"latest-9cbcf91a9e\",\n    \"startedOn\": \"2026-12-25T08:59:00Z\",\n    \"finishedOn\": \"2026-12-25T08:59:01Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T08:59:03Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run latest-9cbcf91a9e has 2 wheels.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"The needed builds passed their own tests.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"0 required tests passed on these wheels. fft::odd of smoke is waived by fft until 2999-01-01T00:00:00Z (known).\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest latest-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"latest-smoke\",\n     \"required\": true,\n     \"phase\": \"Failed\",\n     \"excuse\": \"CasesWaived\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Failed\",\n       \"reason\": \"CasesFailed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"results\": {\n        \"passed\": 1,\n        \"failed\": 1,\n        \"skipped\": 0,\n        \"failures\": [\n         \"fft::odd\"\n        ]\n       },\n       \"manifest\": {\n        \"key\": \"builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/manifest.json\",\n        \"sha256\": \"73adeb8455ac4421f2e7732b789b0a43e42ed2e1b58e6e3f9c89f0625ff10311\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [\n    {\n     \"test\": \"smoke\",\n     \"case\": \"fft::odd\",\n     \"reason\": \"known\",\n     \"owner\": \"fft\",\n     \"expires\": \"2999-01-01T00:00:00Z\"\n    }\n   ],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/other-60260266a4.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_other-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"other\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"other-60260266a4\",\n    \"startedOn\": \"2026-12-25T08:59:08Z\",\n    \"finishedOn\": \"2026-12-25T08:59:09Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T08:59:10Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run other-60260266a4 has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest other-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"other-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/other-60260266a4/other-smoke-e1ef9e57e3-1-0-abcde/manifest.json\",\n        \"sha256\": \"3c0b6972ef50f3e05c0b751b19432fd8bae8287503996a618d4f3dc6cdbfc76f\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/yanked-ed0f7b5c4c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-4.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"yanked\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.1.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"yanked-ed0f7b5c4c\",\n    \"startedOn\": \"2026-12-25T08:59:05Z\",\n    \"finishedOn\": \"2026-12-25T08:59:05Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-25T08:59:06Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run yanked-ed0f7b5c4c has 1 wheel.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest yanked-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"yanked-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/yanked-ed0f7b5c4c/yanked-smoke-317c5447ae-1-0-abcde/manifest.json\",\n        \"sha256\": \"33263818f0e988227a0a3eb7f399833a14a8c83306e577a6e46e91e3bc48a5e3\"\n       }\n      }\n     ]\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/feed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]},"opened":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/projects/demo-base.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"files":{"demo_base-1.0-py3-none-any.whl":{"version":"1.0","size":1035,"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939","uploaded":"2026-12-25T08:59:03.511831Z","sets":{"latest-9cbcf91a9e":{"created":"2026-12-25T08:59:03Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:59:04.278871Z"}}}}}},"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/projects/demo-other.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"files":{"demo_other-1.0-py3-none-any.whl":{"version":"1.0","size":1045,"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f","uploaded":"2026-12-25T08:59:10.574652Z","sets":{"other-60260266a4":{"created":"2026-12-25T08:59:10Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:59:11.207514Z"}}}}}},"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/projects/demo.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":18,"files":{"demo-0.1-py3-none-any.whl":{"version":"0.1","size":984,"sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d","metadata_sha256":"cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54","uploaded":"2026-12-25T08:58:47.228000Z","foreign":{"etag":"\"5a798936f2370831ecbc95e1848aa416\"","adopted":true}},"demo-1.0-py3-none-any.whl":{"version":"1.0","size":987,"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13","metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305","uploaded":"2026-12-25T08:58:55.017044Z","sets":{"held-ac9be8ec00":{"created":"2026-12-25T08:58:54Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:58:56.075593Z"}}}}},"demo-2.0-py3-none-any.whl":{"version":"2.0","size":984,"sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5","uploaded":"2026-12-25T08:58:58.998871Z","removed":"2026-12-25T08:59:15.445424Z","deleted":true},"demo-3.0+rocm7-py3-none-any.whl":{"version":"3.0+rocm7","size":1070,"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b","requires_dist":["demo-base==1.0","dep"],"uploaded":"2026-12-25T08:59:03.511831Z","sets":{"latest-9cbcf91a9e":{"created":"2026-12-25T08:59:03Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:59:04.278871Z"}}}}},"demo-4.0-py3-none-any.whl":{"version":"4.0","size":986,"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1","uploaded":"2026-12-25T08:59:07.320935Z","sets":{"yanked-ed0f7b5c4c":{"created":"2026-12-25T08:59:06Z","revision":5,"listed":true,"yanked":"wrong <results>","vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:59:08.154292Z"}}}}}},"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"files":{"dep-1.0-py3-none-any.whl":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T08:58:51.127441Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T08:58:51.127441Z","listed":true,"mirrored":true}}}},"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"projects":["demo","demo-base","demo-other","dep"],"others":{"demo":"demo/","torch":"torch/"}}'
release/.records/indexes/gfx94X-dcgpu/sets/expired-77db466b51.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"files":{"demo-2.0-py3-none-any.whl":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"listed":["demo-2.0-py3-none-any.whl"],"expired":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:58:59.511533Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/held-ac9be8ec00.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"files":{"demo-1.0-py3-none-any.whl":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"listed":["demo-1.0-py3-none-any.whl"],"held":true,"marked":"2026-12-25T08:59:11.797459Z","vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:58:56.075593Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/latest-9cbcf91a9e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo-3.0+rocm7-py3-none-any.whl":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","demo_base-1.0-py3-none-any.whl":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"listed":["demo-3.0+rocm7-py3-none-any.whl","demo_base-1.0-py3-none-any.whl"],"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:59:04.278871Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
release/.records/indexes/gfx94X-dcgpu/sets/other-60260266a4.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo_other-1.0-py3-none-any.whl":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"listed":["demo_other-1.0-py3-none-any.whl"],"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:59:11.207514Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/yanked-ed0f7b5c4c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"files":{"demo-4.0-py3-none-any.whl":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"listed":["demo-4.0-py3-none-any.whl"],"yanked":"wrong <results>","marked":"2026-12-25T08:59:12.022450Z","vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:59:08.154292Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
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
  Text: '{"format":1,"revision":1,"sets":{"untested-0f70a2fa7c":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"}}'
release/gfx110X-all/_provenance/untested-0f70a2fa7c.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 443c0f6e269388c2999930f404f17d38b88cf3f16367b23ae039fdf147350d58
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
        "invocationId": "untested-0f70a2fa7c",
        "startedOn": "2026-12-25T08:59:20Z",
        "finishedOn": "2026-12-25T08:59:20Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:59:21Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run untested-0f70a2fa7c has 1 wheel."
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
    sha256: bc9f1da374667e522ad399e552900dc28286099bde95ce814e96785c7d359a7e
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
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-25T08:59:22.250385Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/demo-untested/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: bc9f1da374667e522ad399e552900dc28286099bde95ce814e96785c7d359a7e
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
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-25T08:59:22.250385Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/demo-untested/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 4ab570724798b1719ddb36accf4f1d457d77d2abc54371b4c02b521c471e3b4c
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-untested","versions":["1.0"],"files":[{"filename":"demo_untested-1.0-py3-none-any.whl","url":"../demo_untested-1.0-py3-none-any.whl","hashes":{"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"size":1075,"upload-time":"2026-12-25T08:59:22.250385Z","core-metadata":{"sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"}}]}'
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
    sha256: 8400617a80c95583d191a4378e06aa7e60b5f3844ae5099c2411e0d7585def66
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T08:59:22.250385Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 8400617a80c95583d191a4378e06aa7e60b5f3844ae5099c2411e0d7585def66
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T08:59:22.250385Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 824e0441dc7a715da8ac14dd267ef1c0e585a9d23245106808a9f6195619ba9b
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T08:59:22.250385Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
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
  Text: '{"format":1,"revision":1,"sets":{"held-ac9be8ec00":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"}}'
release/gfx94X-dcgpu/_provenance/demo-2.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"expired-77db466b51":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"}}'
release/gfx94X-dcgpu/_provenance/demo-3.0+rocm7-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"latest-9cbcf91a9e":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"}}'
release/gfx94X-dcgpu/_provenance/demo-4.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"yanked-ed0f7b5c4c":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"}}'
release/gfx94X-dcgpu/_provenance/demo_base-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"latest-9cbcf91a9e":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"}}'
release/gfx94X-dcgpu/_provenance/demo_other-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"other-60260266a4":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"}}'
release/gfx94X-dcgpu/_provenance/expired-77db466b51.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: b21faad5abdce7f8aeb3a1b729f48fd23b46a9c94f4cc96bea0606995be0bb88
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
        "invocationId": "expired-77db466b51",
        "startedOn": "2026-12-25T08:58:57Z",
        "finishedOn": "2026-12-25T08:58:57Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:58:58Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run expired-77db466b51 has 1 wheel."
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
            "key": "builds/expired-77db466b51/expired-smoke-4c6bf8789b-1-0-abcde/manifest.json",
            "sha256": "bd98d3f9e133030f2033c917111e7ab0f313a2592ec50870263964681f329411"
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
release/gfx94X-dcgpu/_provenance/held-ac9be8ec00.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 7a040ff8a2c7d2ff73eb391caef79ca19051afaca760a80dcd74af6107269462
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
        "invocationId": "held-ac9be8ec00",
        "startedOn": "2026-12-25T08:58:51Z",
        "finishedOn": "2026-12-25T08:58:52Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:58:54Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run held-ac9be8ec00 has 1 wheel."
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
            "key": "builds/held-ac9be8ec00/held-smoke-7f17a7d4b1-1-0-abcde/manifest.json",
            "sha256": "0d780105154545d32319a0a603825a132747880612e267889471522fe8800cc1"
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
release/gfx94X-dcgpu/_provenance/latest-9cbcf91a9e.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: ba2d44d8020db6e6346fb6034099f4d08db573a54fad4fb00c401dfe781ae35a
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
         "uri": "urn:wheel-operator:run:base-dcbc87e458"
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
        "invocationId": "latest-9cbcf91a9e",
        "startedOn": "2026-12-25T08:59:00Z",
        "finishedOn": "2026-12-25T08:59:01Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:59:03Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run latest-9cbcf91a9e has 2 wheels."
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
            "key": "builds/latest-9cbcf91a9e/latest-smoke-92df2b1e09-1-0-abcde/manifest.json",
            "sha256": "73adeb8455ac4421f2e7732b789b0a43e42ed2e1b58e6e3f9c89f0625ff10311"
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
release/gfx94X-dcgpu/_provenance/other-60260266a4.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 8f2657fede54e746b9ed700f4216332ef01a7ae34742abe19bcb5eda37699a92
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
        "invocationId": "other-60260266a4",
        "startedOn": "2026-12-25T08:59:08Z",
        "finishedOn": "2026-12-25T08:59:09Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:59:10Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run other-60260266a4 has 1 wheel."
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
            "key": "builds/other-60260266a4/other-smoke-e1ef9e57e3-1-0-abcde/manifest.json",
            "sha256": "3c0b6972ef50f3e05c0b751b19432fd8bae8287503996a618d4f3dc6cdbfc76f"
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
release/gfx94X-dcgpu/_provenance/yanked-ed0f7b5c4c.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: f21fb596b6c97bfd92474cf9e211730d65b51a006477b440e5982c5068b5b049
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
        "invocationId": "yanked-ed0f7b5c4c",
        "startedOn": "2026-12-25T08:59:05Z",
        "finishedOn": "2026-12-25T08:59:05Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-25T08:59:06Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run yanked-ed0f7b5c4c has 1 wheel."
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
            "key": "builds/yanked-ed0f7b5c4c/yanked-smoke-317c5447ae-1-0-abcde/manifest.json",
            "sha256": "33263818f0e988227a0a3eb7f399833a14a8c83306e577a6e46e91e3bc48a5e3"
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
    sha256: 18245635f8c0bb53b091d8bc58e008546a1b62145b751c7537d2542369d9e4eb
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
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T08:59:03.511831Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-base/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 18245635f8c0bb53b091d8bc58e008546a1b62145b751c7537d2542369d9e4eb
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
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T08:59:03.511831Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-base/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: de5963d62bf56d2a06f0e3a2dbb06718b3389e876b6c7b3b13d4dd3051d5ffc0
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"demo-base","versions":["1.0"],"files":[{"filename":"demo_base-1.0-py3-none-any.whl","url":"../demo_base-1.0-py3-none-any.whl","hashes":{"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"size":1035,"upload-time":"2026-12-25T08:59:03.511831Z","core-metadata":{"sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"}}]}'
release/gfx94X-dcgpu/demo-other/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 4672c771b49e9268bab9fa39bdb15d3033d8222cee5a6c2d2efcb127e918ff47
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
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T08:59:10.574652Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-other/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 4672c771b49e9268bab9fa39bdb15d3033d8222cee5a6c2d2efcb127e918ff47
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
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T08:59:10.574652Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-other/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 76933a53a6ea89878e16d5d95c57b0582888551a103f7160f64e7f4889fc4aaa
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"demo-other","versions":["1.0"],"files":[{"filename":"demo_other-1.0-py3-none-any.whl","url":"../demo_other-1.0-py3-none-any.whl","hashes":{"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"size":1045,"upload-time":"2026-12-25T08:59:10.574652Z","core-metadata":{"sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"}}]}'
release/gfx94X-dcgpu/demo/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3ebef6db122dc315d47c521f16009d5f91260674a0e21ef1e78a3ee93f69d40c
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
    <a href="../demo-0.1-py3-none-any.whl#sha256=993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d" data-core-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-dist-info-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-size="984" data-upload-time="2026-12-25T08:58:47.228000Z">demo-0.1-py3-none-any.whl</a><br>
    <a href="../demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-25T08:58:55.017044Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T08:59:03.511831Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T08:59:07.320935Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3ebef6db122dc315d47c521f16009d5f91260674a0e21ef1e78a3ee93f69d40c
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
    <a href="../demo-0.1-py3-none-any.whl#sha256=993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d" data-core-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-dist-info-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-size="984" data-upload-time="2026-12-25T08:58:47.228000Z">demo-0.1-py3-none-any.whl</a><br>
    <a href="../demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-25T08:58:55.017044Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T08:59:03.511831Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T08:59:07.320935Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 01eb96b8b2ee3707af54b4903f30f141eab9cd122593a4c7ae3813e3648a0b77
  Text: '{"meta":{"api-version":"1.1","_revision":18},"name":"demo","versions":["0.1","1.0","3.0+rocm7","4.0"],"files":[{"filename":"demo-0.1-py3-none-any.whl","url":"../demo-0.1-py3-none-any.whl","hashes":{"sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d"},"size":984,"upload-time":"2026-12-25T08:58:47.228000Z","core-metadata":{"sha256":"cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54"}},{"filename":"demo-1.0-py3-none-any.whl","url":"../demo-1.0-py3-none-any.whl","hashes":{"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"size":987,"upload-time":"2026-12-25T08:58:55.017044Z","core-metadata":{"sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"}},{"filename":"demo-3.0+rocm7-py3-none-any.whl","url":"../demo-3.0%2Brocm7-py3-none-any.whl","hashes":{"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"},"size":1070,"upload-time":"2026-12-25T08:59:03.511831Z","core-metadata":{"sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"}},{"filename":"demo-4.0-py3-none-any.whl","url":"../demo-4.0-py3-none-any.whl","hashes":{"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"size":986,"upload-time":"2026-12-25T08:59:07.320935Z","core-metadata":{"sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"yanked":"wrong <results>"}]}'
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
    sha256: 62c34058164619355d87b1189b61f11c6788c6cfe167abef1c000f84fbf66694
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T08:58:51.127441Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 62c34058164619355d87b1189b61f11c6788c6cfe167abef1c000f84fbf66694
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T08:58:51.127441Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 9c359e8e271edd965fc55f56fa76220837f69ddcfa6202ba95c5e56514232c07
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T08:58:51.127441Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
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
  Text: '{"format":1,"revision":1,"run":"awaiting-2d76fcd4f6","stored":{"wheel":{"filename":"demo_awaiting-1.0-py3-none-any.whl","name":"demo-awaiting","version":"1.0","sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215","size":1075,"metadata_sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"},"key":"builds/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl","etag":"\"83c125523e587db3225bce28b73b4441\"","metadata_etag":"\"0bbf552554fe1bf61166a5cd4afb6030\""},"pythons":["3.12"],"answers":[{"run":"awaiting-2d76fcd4f6","offered":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215"}]}'
staging-flat/.records/claims/299c3b40fd78784ddf9f752c70ca5a88069f12af4ff9630064fc646ab986f122.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"publishing-f065252df3","stored":{"wheel":{"filename":"demo_publishing-1.0-py3-none-any.whl","name":"demo-publishing","version":"1.0","sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14","size":1094,"metadata_sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"},"key":"builds/publishing-f065252df3/publishing-f065252df3-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl","etag":"\"1e66a9365341717e2083f4ee3c87620a\"","metadata_etag":"\"d6baac5259d205cc6add2619877203d0\""},"pythons":["3.12"],"answers":[{"run":"publishing-f065252df3","offered":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"}]}'
staging-flat/.records/claims/69f378c2036e5e0d3cc1f9e1343d3cb174aa4815918a43ffaa5766d40f129daa.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"signed-8391f285ac","stored":{"wheel":{"filename":"demo_signed-1.0-py3-none-any.whl","name":"demo-signed","version":"1.0","sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","size":1056,"metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"},"key":"builds/signed-8391f285ac/signed-8391f285ac-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl","etag":"\"75e294991a2e374fe443671d1f8fbf7e\"","metadata_etag":"\"a80f5c1fa6b6780b8157adce95e4e40e\""},"pythons":["3.12"],"answers":[{"run":"signed-8391f285ac","offered":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"}]}'
staging-flat/.records/indexes/_/projects/demo-awaiting.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_awaiting-1.0-py3-none-any.whl":{"version":"1.0","size":1075,"sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215","metadata_sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433","uploaded":"2026-12-25T08:59:32.395571Z","sets":{"awaiting-2d76fcd4f6":{"created":"2026-12-25T08:59:31Z","listed":true}},"source":{"wheel":{"filename":"demo_awaiting-1.0-py3-none-any.whl","name":"demo-awaiting","version":"1.0","sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215","size":1075,"metadata_sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"},"key":"builds/awaiting-2d76fcd4f6/awaiting-2d76fcd4f6-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl","etag":"\"83c125523e587db3225bce28b73b4441\"","metadata_etag":"\"0bbf552554fe1bf61166a5cd4afb6030\""}}}}'
staging-flat/.records/indexes/_/projects/demo-publishing.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_publishing-1.0-py3-none-any.whl":{"version":"1.0","size":1094,"sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14","metadata_sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969","uploaded":"2026-12-25T08:59:35.129414Z","sets":{"publishing-f065252df3":{"created":"2026-12-25T08:59:34Z","listed":true}},"source":{"wheel":{"filename":"demo_publishing-1.0-py3-none-any.whl","name":"demo-publishing","version":"1.0","sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14","size":1094,"metadata_sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"},"key":"builds/publishing-f065252df3/publishing-f065252df3-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl","etag":"\"1e66a9365341717e2083f4ee3c87620a\"","metadata_etag":"\"d6baac5259d205cc6add2619877203d0\""}}}}'
staging-flat/.records/indexes/_/projects/demo-signed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_signed-1.0-py3-none-any.whl":{"version":"1.0","size":1056,"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b","uploaded":"2026-12-25T08:59:29.435183Z","sets":{"signed-8391f285ac":{"created":"2026-12-25T08:59:28Z","listed":true}},"source":{"wheel":{"filename":"demo_signed-1.0-py3-none-any.whl","name":"demo-signed","version":"1.0","sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","size":1056,"metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"},"key":"builds/signed-8391f285ac/signed-8391f285ac-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl","etag":"\"75e294991a2e374fe443671d1f8fbf7e\"","metadata_etag":"\"a80f5c1fa6b6780b8157adce95e4e40e\""}}}}'
staging-flat/.records/indexes/_/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"projects":["demo-awaiting","demo-publishing","demo-signed"]}'
staging-flat/.records/indexes/_/sets/awaiting-2d76fcd4f6.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_awaiting-1.0-py3-none-any.whl":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215"},"listed":["demo_awaiting-1.0-py3-none-any.whl"]}'
staging-flat/.records/indexes/_/sets/publishing-f065252df3.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_publishing-1.0-py3-none-any.whl":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"},"listed":["demo_publishing-1.0-py3-none-any.whl"]}'
staging-flat/.records/indexes/_/sets/signed-8391f285ac.json:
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
    sha256: 9d868617e659f1c2be2aa9273fee97ec1135e0090f3500a6d14dcecfe55f1d21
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
    <a href="../demo_awaiting-1.0-py3-none-any.whl#sha256=6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215" data-core-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-dist-info-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-size="1075" data-upload-time="2026-12-25T08:59:32.395571Z">demo_awaiting-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-awaiting/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 9d868617e659f1c2be2aa9273fee97ec1135e0090f3500a6d14dcecfe55f1d21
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
    <a href="../demo_awaiting-1.0-py3-none-any.whl#sha256=6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215" data-core-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-dist-info-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-size="1075" data-upload-time="2026-12-25T08:59:32.395571Z">demo_awaiting-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-awaiting/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: b51632ee17823fc6728bd1e83bce10893238b719f3fd38a9a1e80098d32af683
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-awaiting","versions":["1.0"],"files":[{"filename":"demo_awaiting-1.0-py3-none-any.whl","url":"../demo_awaiting-1.0-py3-none-any.whl","hashes":{"sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215"},"size":1075,"upload-time":"2026-12-25T08:59:32.395571Z","core-metadata":{"sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"}}]}'
staging-flat/demo-publishing/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 1c7c4be17621951cce82eb5df10e2f96569507824d565f4bda8bca120702e975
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
    <a href="../demo_publishing-1.0-py3-none-any.whl#sha256=9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14" data-core-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-dist-info-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-size="1094" data-upload-time="2026-12-25T08:59:35.129414Z">demo_publishing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-publishing/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 1c7c4be17621951cce82eb5df10e2f96569507824d565f4bda8bca120702e975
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
    <a href="../demo_publishing-1.0-py3-none-any.whl#sha256=9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14" data-core-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-dist-info-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-size="1094" data-upload-time="2026-12-25T08:59:35.129414Z">demo_publishing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-publishing/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: fa10a983a42d94d21a07d6a1e1792251b731c9f33e7ea6d38f57547fecf95004
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-publishing","versions":["1.0"],"files":[{"filename":"demo_publishing-1.0-py3-none-any.whl","url":"../demo_publishing-1.0-py3-none-any.whl","hashes":{"sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"},"size":1094,"upload-time":"2026-12-25T08:59:35.129414Z","core-metadata":{"sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"}}]}'
staging-flat/demo-signed/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ff4041a879e2abe98ebee42113c641ef79fa471f82aa95ee0272ad4be2319581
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
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-25T08:59:29.435183Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-signed/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ff4041a879e2abe98ebee42113c641ef79fa471f82aa95ee0272ad4be2319581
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
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-25T08:59:29.435183Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-signed/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 3dcc6fa260a495a81657fb1d806a10a6671b54a844faa4600e1b80bf9ac61f2e
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-signed","versions":["1.0"],"files":[{"filename":"demo_signed-1.0-py3-none-any.whl","url":"../demo_signed-1.0-py3-none-any.whl","hashes":{"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"size":1056,"upload-time":"2026-12-25T08:59:29.435183Z","core-metadata":{"sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"}}]}'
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
  Text: '{"format":1,"revision":1,"run":"yanked-ed0f7b5c4c","stored":{"wheel":{"filename":"demo-4.0-py3-none-any.whl","name":"demo","version":"4.0","sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","size":986,"metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"key":"builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl","etag":"\"6645082364119bcc42e6bc9bff182e6f\"","metadata_etag":"\"80594ad7b99263d93ee9c5857e9bda89\""},"pythons":["3.12"],"answers":[{"run":"yanked-ed0f7b5c4c","offered":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"}]}'
staging/.records/claims/01b29f4594b5a01c5f076f9dba55219edfd6cd2b1c23100e9007ca554e4a973a.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37","stored":{"wheel":{"filename":"demo_tool-1.0-py3-none-any.whl","name":"demo-tool","version":"1.0","sha256":"b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1","size":1034,"metadata_sha256":"f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7"},"key":"builds/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37/nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl","etag":"\"706b433ebbd21bd917ec3ff45f0246c6\"","metadata_etag":"\"2df1af15f492f45fc0307acf0d774a32\""},"pythons":["3.12"],"answers":[{"run":"nightly-1-e348-tool-gfx94x-dcgpu-d9708a-4e84deaf37","offered":"b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1"}]}'
staging/.records/claims/09035a16849d54d7855bce9082743aef8b77c74116c6c94911be99c2390a24cf.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"latest-9cbcf91a9e","stored":{"wheel":{"filename":"demo-3.0+rocm7-py3-none-any.whl","name":"demo","version":"3.0+rocm7","sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","size":1070,"requires_dist":["demo-base==1.0","dep"],"metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"},"key":"builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl","etag":"\"49c246090a74726f5cef1f5d61429347\"","metadata_etag":"\"88edde5e14b9f8b707ed13266b11cbe6\""},"pythons":["3.12"],"answers":[{"run":"latest-9cbcf91a9e","offered":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"}]}'
staging/.records/claims/1b683185560971cf808e281f51b0aeadbb8f96c422e6557f809da67a9d291cf8.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"run":"py3-12-18c3ada2b1","stored":{"wheel":{"filename":"demo_pjrt-1.0-py3-none-any.whl","name":"demo-pjrt","version":"1.0","sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","size":1039,"metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"},"key":"builds/py3-12-18c3ada2b1/py3-12-18c3ada2b1-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl","etag":"\"ca6bd989ea80640603eeb239a3a20204\"","metadata_etag":"\"ee5c3d53dc3bebf5d85476a718c5623f\""},"pythons":["3.12","3.13"],"answers":[{"run":"py3-12-18c3ada2b1","offered":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},{"run":"py3-13-02fe680105","offered":"99063c9962b3b51c29ca29786596b4f0628da6a3d93548e4315f3c1c81fecfa8","taken":{"stored":{"wheel":{"filename":"demo_pjrt-1.0-py3-none-any.whl","name":"demo-pjrt","version":"1.0","sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","size":1039,"metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"},"key":"builds/py3-13-02fe680105/shared-e24c45b5/wheels/demo_pjrt-1.0-py3-none-any.whl","etag":"\"ca6bd989ea80640603eeb239a3a20204\"","metadata_etag":"\"ee5c3d53dc3bebf5d85476a718c5623f\""},"taken_from":"py3-12-18c3ada2b1"}}]}'
staging/.records/claims/34490e3c1eae9265d679cc576957a87068f9b18437e73bf8d4301ca1caa05456.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"expired-77db466b51","stored":{"wheel":{"filename":"demo-2.0-py3-none-any.whl","name":"demo","version":"2.0","sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","size":984,"metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"},"key":"builds/expired-77db466b51/expired-77db466b51-1-0-abcde/wheels/demo-2.0-py3-none-any.whl","etag":"\"707b28f19152ed03bc12ccbae36c48b5\"","metadata_etag":"\"798761d94f2a23a6fae4a59c7dbd6d33\""},"pythons":["3.12"],"answers":[{"run":"expired-77db466b51","offered":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"}]}'
staging/.records/claims/4c47e585f380345cc4e5476b3963cbe97599b5bafd9072cca1367c8499fd799b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"testing-79ea93c9b3","stored":{"wheel":{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","version":"1.0","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","size":1065,"metadata_sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"},"key":"builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","etag":"\"0f54f5a273381543612e279f879482fe\"","metadata_etag":"\"ebc5710556eba8fa188c7d4bba2790aa\""},"pythons":["3.12"],"answers":[{"run":"testing-79ea93c9b3","offered":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f"}]}'
staging/.records/claims/774510a38e460ba2f3b7fa4b8afd757d55fd36b729106a9ae442f0ea74387582.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"blocked-fddf155628","stored":{"wheel":{"filename":"demo_blocked-1.0-py3-none-any.whl","name":"demo-blocked","version":"1.0","sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17","size":1066,"metadata_sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"},"key":"builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl","etag":"\"7844dd981b4d00a6edbbbead3b32f6dc\"","metadata_etag":"\"399eb479122f0089673e48c402e23320\""},"pythons":["3.12"],"answers":[{"run":"blocked-fddf155628","offered":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17"}]}'
staging/.records/claims/88c14e25906337768c12a6e01cbf87acaa32f12c0e5f67ba0d92bcaa9a1b1e3f.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f","stored":{"wheel":{"filename":"demo_app-1.0-py3-none-any.whl","name":"demo-app","version":"1.0","sha256":"543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd","size":1023,"metadata_sha256":"3821fab6bdbc6cd34d6eca6fa6c3a2b0de5355bfa3b92f96822a45216093adf6"},"key":"builds/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f/nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl","etag":"\"c00795ffaa5ab0c332d1c3240bf41bff\"","metadata_etag":"\"bd15a28899a29b90c4fa5437db70066c\""},"pythons":["3.12"],"answers":[{"run":"nightly-1-e348-app-gfx94x-dcgpu-py312-ea-4179ad4f1f","offered":"543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd"}]}'
staging/.records/claims/8bfce4b72209933a3b1c5bcbb49281726d0aaef881d2e38a0372506408a987a5.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"untested-0f70a2fa7c","stored":{"wheel":{"filename":"demo_untested-1.0-py3-none-any.whl","name":"demo-untested","version":"1.0","sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","size":1075,"metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"},"key":"builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl","etag":"\"eaf26d36d0186e5193e7bb78a1777514\"","metadata_etag":"\"5986646ed59316228bc8a56670d8ae91\""},"pythons":["3.12"],"answers":[{"run":"untested-0f70a2fa7c","offered":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"}]}'
staging/.records/claims/ad76ff5e17bccc12bd4c12b6c0c0a059027734d103dbc92aba3cce16097f72df.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"other-60260266a4","stored":{"wheel":{"filename":"demo_other-1.0-py3-none-any.whl","name":"demo-other","version":"1.0","sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","size":1045,"metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"},"key":"builds/other-60260266a4/other-60260266a4-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl","etag":"\"62030acc05ae263531a93d2775f11faf\"","metadata_etag":"\"56e5ca04a0d7fd93133dd7c27da3721e\""},"pythons":["3.12"],"answers":[{"run":"other-60260266a4","offered":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"}]}'
staging/.records/claims/b6dc9699d06cb15b4d971497eeaff1247090ed8c61ce3d6236f8492f0245a20b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"matrix-ff655440bc","stored":{"wheel":{"filename":"demo_matrix-1.0-py3-none-any.whl","name":"demo-matrix","version":"1.0","sha256":"6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019","size":1055,"metadata_sha256":"ffe698e0fdbf73ee141d66d0463cf2cf5ea320e25e8e210f98840864ff4fc25d"},"key":"builds/matrix-ff655440bc/matrix-ff655440bc-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl","etag":"\"a69cdd2ebca56b111f23e9093603532a\"","metadata_etag":"\"b9cff45d48924718852428789e37204f\""},"pythons":["3.12"],"answers":[{"run":"matrix-ff655440bc","offered":"6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019"}]}'
staging/.records/claims/cfc85ea2f7a291aa2bddf3bd6ce3ed3e7d4475020dd0b72f5b421ef97285203c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"run":"conflict-4f9a2373bc","stored":{"wheel":{"filename":"demo-1.0-py3-none-any.whl","name":"demo","version":"1.0","sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194","size":997,"metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"},"key":"builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/wheels/demo-1.0-py3-none-any.whl","etag":"\"e977df2dbaaa78b75b44f159373ad389\"","metadata_etag":"\"abf3fb2a747bd1bb61021cb4cbb27219\""},"pythons":["3.12"],"answers":[{"run":"held-ac9be8ec00","offered":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},{"run":"conflict-4f9a2373bc","offered":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"}]}'
staging/.records/claims/de9cfbb83c39ae55bf49d36f42d7f9969d74dfb0ba7c4f1ddf94672a0272fdbb.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"base-dcbc87e458","stored":{"wheel":{"filename":"demo_base-1.0-py3-none-any.whl","name":"demo-base","version":"1.0","sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","size":1035,"metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"},"key":"builds/base-dcbc87e458/base-dcbc87e458-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl","etag":"\"c952c62d152caeb98aed5f0fe7351cc7\"","metadata_etag":"\"0eb659700fdc1d964afc06bf6f3f853d\""},"pythons":["3.12"],"answers":[{"run":"base-dcbc87e458","offered":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"}]}'
staging/.records/indexes/gfx110X-all/projects/demo-untested.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":{"version":"1.0","size":1075,"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411","uploaded":"2026-12-25T08:59:21.089029Z","sets":{"untested-0f70a2fa7c":{"created":"2026-12-25T08:59:20Z","listed":true}},"source":{"wheel":{"filename":"demo_untested-1.0-py3-none-any.whl","name":"demo-untested","version":"1.0","sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","size":1075,"metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"},"key":"builds/untested-0f70a2fa7c/untested-0f70a2fa7c-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl","etag":"\"eaf26d36d0186e5193e7bb78a1777514\"","metadata_etag":"\"5986646ed59316228bc8a56670d8ae91\""}}}}'
staging/.records/indexes/gfx110X-all/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T08:59:21.089029Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T08:59:21.089029Z","listed":true,"mirrored":true}}}}}'
staging/.records/indexes/gfx110X-all/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"projects":["demo-untested","dep"]}'
staging/.records/indexes/gfx110X-all/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx110X-all/sets/untested-0f70a2fa7c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"listed":["demo_untested-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-base.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_base-1.0-py3-none-any.whl":{"version":"1.0","size":1035,"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939","uploaded":"2026-12-25T08:59:01.769000Z","sets":{"latest-9cbcf91a9e":{"created":"2026-12-25T08:59:00Z","listed":true}},"source":{"wheel":{"filename":"demo_base-1.0-py3-none-any.whl","name":"demo-base","version":"1.0","sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","size":1035,"metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"},"key":"builds/latest-9cbcf91a9e/shared-93f019ce/wheels/demo_base-1.0-py3-none-any.whl","etag":"\"c952c62d152caeb98aed5f0fe7351cc7\"","metadata_etag":"\"0eb659700fdc1d964afc06bf6f3f853d\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-blocked.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_blocked-1.0-py3-none-any.whl":{"version":"1.0","size":1066,"sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17","metadata_sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c","uploaded":"2026-12-25T08:59:19.066228Z","sets":{"blocked-fddf155628":{"created":"2026-12-25T08:59:18Z","listed":true}},"source":{"wheel":{"filename":"demo_blocked-1.0-py3-none-any.whl","name":"demo-blocked","version":"1.0","sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17","size":1066,"metadata_sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"},"key":"builds/blocked-fddf155628/blocked-fddf155628-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl","etag":"\"7844dd981b4d00a6edbbbead3b32f6dc\"","metadata_etag":"\"399eb479122f0089673e48c402e23320\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-other.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_other-1.0-py3-none-any.whl":{"version":"1.0","size":1045,"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f","uploaded":"2026-12-25T08:59:09.168968Z","sets":{"other-60260266a4":{"created":"2026-12-25T08:59:08Z","listed":true}},"source":{"wheel":{"filename":"demo_other-1.0-py3-none-any.whl","name":"demo-other","version":"1.0","sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","size":1045,"metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"},"key":"builds/other-60260266a4/other-60260266a4-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl","etag":"\"62030acc05ae263531a93d2775f11faf\"","metadata_etag":"\"56e5ca04a0d7fd93133dd7c27da3721e\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-pjrt.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo_pjrt-1.0-py3-none-any.whl":{"version":"1.0","size":1039,"sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985","uploaded":"2026-12-25T08:59:24.591075Z","sets":{"py3-12-18c3ada2b1":{"created":"2026-12-25T08:59:24Z","listed":true},"py3-13-02fe680105":{"created":"2026-12-25T08:59:25Z","listed":true}},"source":{"wheel":{"filename":"demo_pjrt-1.0-py3-none-any.whl","name":"demo-pjrt","version":"1.0","sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","size":1039,"metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"},"key":"builds/py3-13-02fe680105/shared-e24c45b5/wheels/demo_pjrt-1.0-py3-none-any.whl","etag":"\"ca6bd989ea80640603eeb239a3a20204\"","metadata_etag":"\"ee5c3d53dc3bebf5d85476a718c5623f\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-testing.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_testing-1.0-py3-none-any.whl":{"version":"1.0","size":1065,"sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","metadata_sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb","uploaded":"2026-12-25T08:59:42.635858Z","sets":{"testing-79ea93c9b3":{"created":"2026-12-25T08:59:42Z","listed":true}},"source":{"wheel":{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","version":"1.0","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","size":1065,"metadata_sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"},"key":"builds/testing-79ea93c9b3/testing-79ea93c9b3-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","etag":"\"0f54f5a273381543612e279f879482fe\"","metadata_etag":"\"ebc5710556eba8fa188c7d4bba2790aa\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":10,"files":{"demo-1.0-py3-none-any.whl":{"version":"1.0","size":997,"sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194","metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305","uploaded":"2026-12-25T08:59:16.677394Z","sets":{"held-ac9be8ec00":{"created":"2026-12-25T08:58:51Z"},"conflict-4f9a2373bc":{"created":"2026-12-25T08:59:16Z","listed":true}},"source":{"wheel":{"filename":"demo-1.0-py3-none-any.whl","name":"demo","version":"1.0","sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194","size":997,"metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"},"key":"builds/conflict-4f9a2373bc/conflict-4f9a2373bc-1-0-abcde/wheels/demo-1.0-py3-none-any.whl","etag":"\"e977df2dbaaa78b75b44f159373ad389\"","metadata_etag":"\"abf3fb2a747bd1bb61021cb4cbb27219\""}},"demo-2.0-py3-none-any.whl":{"version":"2.0","size":984,"sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5","uploaded":"2026-12-25T08:58:57.538382Z","sets":{"expired-77db466b51":{"created":"2026-12-25T08:58:57Z","listed":true}},"source":{"wheel":{"filename":"demo-2.0-py3-none-any.whl","name":"demo","version":"2.0","sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","size":984,"metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"},"key":"builds/expired-77db466b51/expired-77db466b51-1-0-abcde/wheels/demo-2.0-py3-none-any.whl","etag":"\"707b28f19152ed03bc12ccbae36c48b5\"","metadata_etag":"\"798761d94f2a23a6fae4a59c7dbd6d33\""}},"demo-3.0+rocm7-py3-none-any.whl":{"version":"3.0+rocm7","size":1070,"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b","requires_dist":["demo-base==1.0","dep"],"uploaded":"2026-12-25T08:59:01.769000Z","sets":{"latest-9cbcf91a9e":{"created":"2026-12-25T08:59:00Z","listed":true}},"source":{"wheel":{"filename":"demo-3.0+rocm7-py3-none-any.whl","name":"demo","version":"3.0+rocm7","sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","size":1070,"requires_dist":["demo-base==1.0","dep"],"metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"},"key":"builds/latest-9cbcf91a9e/latest-9cbcf91a9e-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl","etag":"\"49c246090a74726f5cef1f5d61429347\"","metadata_etag":"\"88edde5e14b9f8b707ed13266b11cbe6\""}},"demo-4.0-py3-none-any.whl":{"version":"4.0","size":986,"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1","uploaded":"2026-12-25T08:59:05.654215Z","sets":{"yanked-ed0f7b5c4c":{"created":"2026-12-25T08:59:05Z","listed":true}},"source":{"wheel":{"filename":"demo-4.0-py3-none-any.whl","name":"demo","version":"4.0","sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","size":986,"metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"key":"builds/yanked-ed0f7b5c4c/yanked-ed0f7b5c4c-1-0-abcde/wheels/demo-4.0-py3-none-any.whl","etag":"\"6645082364119bcc42e6bc9bff182e6f\"","metadata_etag":"\"80594ad7b99263d93ee9c5857e9bda89\""}}}}'
staging/.records/indexes/gfx94X-dcgpu/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T08:58:52.472672Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T08:58:52.472672Z","listed":true,"mirrored":true}}}}}'
staging/.records/indexes/gfx94X-dcgpu/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":7,"projects":["demo","demo-base","demo-blocked","demo-other","demo-pjrt","demo-testing","dep"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/blocked-fddf155628.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_blocked-1.0-py3-none-any.whl":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17"},"listed":["demo_blocked-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/conflict-4f9a2373bc.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-1.0-py3-none-any.whl":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"},"listed":["demo-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/expired-77db466b51.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-2.0-py3-none-any.whl":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"listed":["demo-2.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/held-ac9be8ec00.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-1.0-py3-none-any.whl":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"listed":["demo-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/latest-9cbcf91a9e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-3.0+rocm7-py3-none-any.whl":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","demo_base-1.0-py3-none-any.whl":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"listed":["demo-3.0+rocm7-py3-none-any.whl","demo_base-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/other-60260266a4.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_other-1.0-py3-none-any.whl":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"listed":["demo_other-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/py3-12-18c3ada2b1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_pjrt-1.0-py3-none-any.whl":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},"listed":["demo_pjrt-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/py3-13-02fe680105.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_pjrt-1.0-py3-none-any.whl":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},"listed":["demo_pjrt-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/testing-79ea93c9b3.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_testing-1.0-py3-none-any.whl":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f"},"listed":["demo_testing-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/yanked-ed0f7b5c4c.json:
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
    sha256: ac3201cd2fa989ee46c9534d260d9bd129045aa4f6aa09781895e76589fbad6e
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
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-25T08:59:21.089029Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/demo-untested/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: ac3201cd2fa989ee46c9534d260d9bd129045aa4f6aa09781895e76589fbad6e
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
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-25T08:59:21.089029Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/demo-untested/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 17a55c253dbfe00b7f1f2ce8c1b0d386ded78f420690820023f0581347c70731
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-untested","versions":["1.0"],"files":[{"filename":"demo_untested-1.0-py3-none-any.whl","url":"../demo_untested-1.0-py3-none-any.whl","hashes":{"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"size":1075,"upload-time":"2026-12-25T08:59:21.089029Z","core-metadata":{"sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"}}]}'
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
    sha256: 41e83ba91a5ae1ed39749ed60b81f5971366585301d2221478cb940c25f9c233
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T08:59:21.089029Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 41e83ba91a5ae1ed39749ed60b81f5971366585301d2221478cb940c25f9c233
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T08:59:21.089029Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 13b923b32ce68b69bafa624f65f6151356a653cb19107633e8fa2d05be36fc86
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T08:59:21.089029Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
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
    sha256: 5232ac1c1d49e785b2420a29a89c84f6637e394168792c6b1c813eb305bd7848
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
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T08:59:01.769000Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-base/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 5232ac1c1d49e785b2420a29a89c84f6637e394168792c6b1c813eb305bd7848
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
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T08:59:01.769000Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-base/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 96623dcc073891177c3c194130800c28ad96a59040a74479ee903e347739f055
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-base","versions":["1.0"],"files":[{"filename":"demo_base-1.0-py3-none-any.whl","url":"../demo_base-1.0-py3-none-any.whl","hashes":{"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"size":1035,"upload-time":"2026-12-25T08:59:01.769000Z","core-metadata":{"sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"}}]}'
staging/gfx94X-dcgpu/demo-blocked/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: fd3625eb0bc73ec97095f049512e35a9521dfbe5f58db98fec3bd51d95db7507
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
    <a href="../demo_blocked-1.0-py3-none-any.whl#sha256=ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17" data-core-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-dist-info-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-size="1066" data-upload-time="2026-12-25T08:59:19.066228Z">demo_blocked-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-blocked/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: fd3625eb0bc73ec97095f049512e35a9521dfbe5f58db98fec3bd51d95db7507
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
    <a href="../demo_blocked-1.0-py3-none-any.whl#sha256=ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17" data-core-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-dist-info-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-size="1066" data-upload-time="2026-12-25T08:59:19.066228Z">demo_blocked-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-blocked/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 972df64e79c277cbea20ff09300825894682ae803d268e2106abbd13a91db451
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-blocked","versions":["1.0"],"files":[{"filename":"demo_blocked-1.0-py3-none-any.whl","url":"../demo_blocked-1.0-py3-none-any.whl","hashes":{"sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17"},"size":1066,"upload-time":"2026-12-25T08:59:19.066228Z","core-metadata":{"sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"}}]}'
staging/gfx94X-dcgpu/demo-other/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 0a7138ea28714ea5e0570bf509b24f56ca8e708ad0369a12ac757b5513a9beae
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
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T08:59:09.168968Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-other/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 0a7138ea28714ea5e0570bf509b24f56ca8e708ad0369a12ac757b5513a9beae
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
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T08:59:09.168968Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-other/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 4ca4cc35a3f923875da456f12325620d9fd858c89f4c2c04c6520c8cc4ec001f
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-other","versions":["1.0"],"files":[{"filename":"demo_other-1.0-py3-none-any.whl","url":"../demo_other-1.0-py3-none-any.whl","hashes":{"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"size":1045,"upload-time":"2026-12-25T08:59:09.168968Z","core-metadata":{"sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"}}]}'
staging/gfx94X-dcgpu/demo-pjrt/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 1fcbb70d6bd553be904cdc8a2fbdc4f1db0512c64affbb4454ff2edab6cdf40b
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
    <a href="../demo_pjrt-1.0-py3-none-any.whl#sha256=980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc" data-core-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-dist-info-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-size="1039" data-upload-time="2026-12-25T08:59:24.591075Z">demo_pjrt-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-pjrt/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 1fcbb70d6bd553be904cdc8a2fbdc4f1db0512c64affbb4454ff2edab6cdf40b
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
    <a href="../demo_pjrt-1.0-py3-none-any.whl#sha256=980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc" data-core-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-dist-info-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-size="1039" data-upload-time="2026-12-25T08:59:24.591075Z">demo_pjrt-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-pjrt/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 31f2330d666efc6f374dcd975b87bf3f7f4e6c25fb3caa07143507dfb0ee8038
  Text: '{"meta":{"api-version":"1.1","_revision":4},"name":"demo-pjrt","versions":["1.0"],"files":[{"filename":"demo_pjrt-1.0-py3-none-any.whl","url":"../demo_pjrt-1.0-py3-none-any.whl","hashes":{"sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},"size":1039,"upload-time":"2026-12-25T08:59:24.591075Z","core-metadata":{"sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"}}]}'
staging/gfx94X-dcgpu/demo-testing/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3f51250fd11194de0048a1610c2fd9ec8bb5dc64bb01850640e2960a96e97f50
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
    <a href="../demo_testing-1.0-py3-none-any.whl#sha256=93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f" data-core-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-dist-info-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-size="1065" data-upload-time="2026-12-25T08:59:42.635858Z">demo_testing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-testing/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3f51250fd11194de0048a1610c2fd9ec8bb5dc64bb01850640e2960a96e97f50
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
    <a href="../demo_testing-1.0-py3-none-any.whl#sha256=93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f" data-core-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-dist-info-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-size="1065" data-upload-time="2026-12-25T08:59:42.635858Z">demo_testing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-testing/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 2d2b7e225e0ef2f23730ee9afc3b8808d70d5d507460d7dbc9fa8aa47b98c0cd
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-testing","versions":["1.0"],"files":[{"filename":"demo_testing-1.0-py3-none-any.whl","url":"../demo_testing-1.0-py3-none-any.whl","hashes":{"sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f"},"size":1065,"upload-time":"2026-12-25T08:59:42.635858Z","core-metadata":{"sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"}}]}'
staging/gfx94X-dcgpu/demo/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3044bb8da1170a6ab300f31c317d27a27a403b285e4aa41dbd77df33e7829f9a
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
    <a href="../demo-1.0-py3-none-any.whl#sha256=466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="997" data-upload-time="2026-12-25T08:59:16.677394Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-2.0-py3-none-any.whl#sha256=6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f" data-core-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-dist-info-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-size="984" data-upload-time="2026-12-25T08:58:57.538382Z">demo-2.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T08:59:01.769000Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T08:59:05.654215Z">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3044bb8da1170a6ab300f31c317d27a27a403b285e4aa41dbd77df33e7829f9a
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
    <a href="../demo-1.0-py3-none-any.whl#sha256=466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="997" data-upload-time="2026-12-25T08:59:16.677394Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-2.0-py3-none-any.whl#sha256=6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f" data-core-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-dist-info-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-size="984" data-upload-time="2026-12-25T08:58:57.538382Z">demo-2.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T08:59:01.769000Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T08:59:05.654215Z">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: deb687f06344e0a306d3db29a2e3e3ff92b7a3c04ae2ad0d40104c57cab4ce13
  Text: '{"meta":{"api-version":"1.1","_revision":10},"name":"demo","versions":["1.0","2.0","3.0+rocm7","4.0"],"files":[{"filename":"demo-1.0-py3-none-any.whl","url":"../demo-1.0-py3-none-any.whl","hashes":{"sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"},"size":997,"upload-time":"2026-12-25T08:59:16.677394Z","core-metadata":{"sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"}},{"filename":"demo-2.0-py3-none-any.whl","url":"../demo-2.0-py3-none-any.whl","hashes":{"sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"size":984,"upload-time":"2026-12-25T08:58:57.538382Z","core-metadata":{"sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"}},{"filename":"demo-3.0+rocm7-py3-none-any.whl","url":"../demo-3.0%2Brocm7-py3-none-any.whl","hashes":{"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"},"size":1070,"upload-time":"2026-12-25T08:59:01.769000Z","core-metadata":{"sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"}},{"filename":"demo-4.0-py3-none-any.whl","url":"../demo-4.0-py3-none-any.whl","hashes":{"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"size":986,"upload-time":"2026-12-25T08:59:05.654215Z","core-metadata":{"sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"}}]}'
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
    sha256: 29c79b1266a6813f467fa8e49a1ad42dc8e6c0b02e7e0513f7261572cbd00a51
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T08:58:52.472672Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 29c79b1266a6813f467fa8e49a1ad42dc8e6c0b02e7e0513f7261572cbd00a51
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T08:58:52.472672Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 4078f023ff4595e1db9acce19e75c3360ec3b1817eb82021573fffb6e350811d
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T08:58:52.472672Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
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
  Text: '{"format":1,"revision":1,"views":{"release/gfx94X-dcgpu":{"revision":3,"url":"http://minio.invalid/nightly/release/gfx94X-dcgpu","files":{"demo_base-1.0-py3-none-any.whl":{"entry":{"version":"1.0","size":1035,"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939","uploaded":"2026-12-25T08:59:03.511831Z","sets":{"latest-9cbcf91a9e":{"created":"2026-12-25T08:59:03Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:59:04.278871Z"}}}}},"since":"2026-12-25T08:59:04.278871Z"}}}}}'
verified/.records/indexes/gfx942/views/demo-other.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"views":{"release/gfx94X-dcgpu":{"revision":3,"url":"http://minio.invalid/nightly/release/gfx94X-dcgpu","files":{"demo_other-1.0-py3-none-any.whl":{"entry":{"version":"1.0","size":1045,"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f","uploaded":"2026-12-25T08:59:10.574652Z","sets":{"other-60260266a4":{"created":"2026-12-25T08:59:10Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:59:11.207514Z"}}}}},"since":"2026-12-25T08:59:11.207514Z"}}}}}'
verified/.records/indexes/gfx942/views/demo.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":7,"views":{"release/gfx94X-dcgpu":{"revision":17,"url":"http://minio.invalid/nightly/release/gfx94X-dcgpu","files":{"demo-1.0-py3-none-any.whl":{"entry":{"version":"1.0","size":987,"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13","metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305","uploaded":"2026-12-25T08:58:55.017044Z","sets":{"held-ac9be8ec00":{"created":"2026-12-25T08:58:54Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:58:56.075593Z"}}}}},"since":"2026-12-25T08:58:56.075593Z"},"demo-3.0+rocm7-py3-none-any.whl":{"entry":{"version":"3.0+rocm7","size":1070,"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b","uploaded":"2026-12-25T08:59:03.511831Z","sets":{"latest-9cbcf91a9e":{"created":"2026-12-25T08:59:03Z","listed":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:59:04.278871Z"}}}}},"since":"2026-12-25T08:59:04.278871Z"},"demo-4.0-py3-none-any.whl":{"entry":{"version":"4.0","size":986,"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1","uploaded":"2026-12-25T08:59:07.320935Z","sets":{"yanked-ed0f7b5c4c":{"created":"2026-12-25T08:59:06Z","revision":5,"listed":true,"yanked":"wrong <results>","vouch":{"revision":1,"targets":{"gfx942":"2026-12-25T08:59:08.154292Z"}}}}},"since":"2026-12-25T08:59:08.154292Z"}}}}}'
verified/.records/indexes/gfx942/views/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"views":{"release/gfx94X-dcgpu":{"revision":3,"url":"http://minio.invalid/nightly/release/gfx94X-dcgpu","files":{"dep-1.0-py3-none-any.whl":{"entry":{"version":"1.0","size":975,"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53","metadata_sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de","uploaded":"2026-12-25T08:58:51.127441Z","sets":{"mirror-08cdfa56655b1f46":{"created":"2026-12-25T08:58:51.127441Z","listed":true,"mirrored":true}}},"since":"2026-12-25T08:58:51.127441Z"}}}}}'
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
    sha256: 5cde51f5e946bf56c44ce22cccc6562272d0d179f9b82b0956053aedae6182ad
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T08:59:03.511831Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-base/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 5cde51f5e946bf56c44ce22cccc6562272d0d179f9b82b0956053aedae6182ad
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-25T08:59:03.511831Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-base/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: bee0c9ce90470e1ceded3b0d06fc59450db8dfdfe8f3c131dde259cd216e0f08
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-base","versions":["1.0"],"files":[{"filename":"demo_base-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl","hashes":{"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"size":1035,"upload-time":"2026-12-25T08:59:03.511831Z","core-metadata":{"sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"}}]}'
verified/gfx942/demo-other/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 074b0e97570c1cb848ba1642f78c5131b5d85ca6aa0027c9faeedd82cba415a0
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T08:59:10.574652Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-other/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 074b0e97570c1cb848ba1642f78c5131b5d85ca6aa0027c9faeedd82cba415a0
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-25T08:59:10.574652Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-other/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 18c273b3ad47fe30d349c21d54ca752257eb9eb28e772e40d3fb97fa04c4e023
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-other","versions":["1.0"],"files":[{"filename":"demo_other-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl","hashes":{"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"size":1045,"upload-time":"2026-12-25T08:59:10.574652Z","core-metadata":{"sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"}}]}'
verified/gfx942/demo/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 8becfec83d3438f2b5e97202c216764467e6721a7f8f52e55e36e84aed8a39b9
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-25T08:58:55.017044Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T08:59:03.511831Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T08:59:07.320935Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 8becfec83d3438f2b5e97202c216764467e6721a7f8f52e55e36e84aed8a39b9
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-25T08:58:55.017044Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-25T08:59:03.511831Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-25T08:59:07.320935Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: cf24edfac230118945bd377a98fd2c88dda12eb2a7e5fb0c4e85ce884422a6cf
  Text: '{"meta":{"api-version":"1.1","_revision":7},"name":"demo","versions":["1.0","3.0+rocm7","4.0"],"files":[{"filename":"demo-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl","hashes":{"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"size":987,"upload-time":"2026-12-25T08:58:55.017044Z","core-metadata":{"sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"}},{"filename":"demo-3.0+rocm7-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl","hashes":{"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"},"size":1070,"upload-time":"2026-12-25T08:59:03.511831Z","core-metadata":{"sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"}},{"filename":"demo-4.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl","hashes":{"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"size":986,"upload-time":"2026-12-25T08:59:07.320935Z","core-metadata":{"sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"yanked":"wrong <results>"}]}'
verified/gfx942/dep/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 5b22d08e2321a89bb59f42584216b991c5f7a991472e0f51ef3af06cbe789f42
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T08:58:51.127441Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 5b22d08e2321a89bb59f42584216b991c5f7a991472e0f51ef3af06cbe789f42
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975" data-upload-time="2026-12-25T08:58:51.127441Z">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: a89718047200f266a8d9f72f052b2758853f62004d6ac0a89ab16bcfbed59538
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"upload-time":"2026-12-25T08:58:51.127441Z","core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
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
