builds/_history/final/nightly/final-smoke-e40d922ff1/final-3431dcd343-0e2a704de5b4e4ea.jsonl.gz:
  ContentType: application/gzip
  File: cases/0e2a704d/final-3431dcd343-0e2a704de5b4e4ea.jsonl.gz
builds/_history/nightly/nightly/blocked-smoke-0b9d5a8e50/blocked-56b26986b2-6f75acdc4d78d571.jsonl.gz:
  ContentType: application/gzip
  File: cases/6f75acdc/blocked-56b26986b2-6f75acdc4d78d571.jsonl.gz
builds/_history/nightly/nightly/candidate-smoke-f2e3613e2a/candidate-639e7b629c-f50152b21d636234.jsonl.gz:
  ContentType: application/gzip
  File: cases/f50152b2/candidate-639e7b629c-f50152b21d636234.jsonl.gz
builds/_history/nightly/nightly/conflict-smoke-a1586e0a16/conflict-60dce1bba9-a66d785d596f18f0.jsonl.gz:
  ContentType: application/gzip
  File: cases/a66d785d/conflict-60dce1bba9-a66d785d596f18f0.jsonl.gz
builds/_history/nightly/nightly/expired-smoke-2b641f19ad/expired-25ac12abae-18874c9d0bf0a51f.jsonl.gz:
  ContentType: application/gzip
  File: cases/18874c9d/expired-25ac12abae-18874c9d0bf0a51f.jsonl.gz
builds/_history/nightly/nightly/held-smoke-d5cc62d1e1/held-d6ff132f8c-fb9779e1f01d2eb4.jsonl.gz:
  ContentType: application/gzip
  File: cases/fb9779e1/held-d6ff132f8c-fb9779e1f01d2eb4.jsonl.gz
builds/_history/nightly/nightly/latest-smoke-4cd5d0238d/latest-736ff3a75b-b8812816eb9aa7fa.jsonl.gz:
  ContentType: application/gzip
  File: cases/b8812816/latest-736ff3a75b-b8812816eb9aa7fa.jsonl.gz
builds/_history/nightly/nightly/main-smoke-a298032157/green-71ac67dd03-2fa9bbf81691dbc3.jsonl.gz:
  ContentType: application/gzip
  File: cases/2fa9bbf8/green-71ac67dd03-2fa9bbf81691dbc3.jsonl.gz
builds/_history/nightly/nightly/main-smoke-a298032157/red-19c545bf8c-8c1f81e848563135.jsonl.gz:
  ContentType: application/gzip
  File: cases/8c1f81e8/red-19c545bf8c-8c1f81e848563135.jsonl.gz
builds/_history/nightly/nightly/matrix-cell-1gpu-gfx942-f9fe5f-b2e352642e/matrix-62780444db-34c43ce58db37b7f.jsonl.gz:
  ContentType: application/gzip
  File: cases/34c43ce5/matrix-62780444db-34c43ce58db37b7f.jsonl.gz
builds/_history/nightly/nightly/matrix-extra-c40213cebe/matrix-62780444db-a8f07eded32f4463.jsonl.gz:
  ContentType: application/gzip
  File: cases/a8f07ede/matrix-62780444db-a8f07eded32f4463.jsonl.gz
builds/_history/nightly/nightly/other-smoke-6277bdbc22/other-29a2d49562-df27d35d111052b2.jsonl.gz:
  ContentType: application/gzip
  File: cases/df27d35d/other-29a2d49562-df27d35d111052b2.jsonl.gz
builds/_history/nightly/nightly/yanked-smoke-8beb06bd65/yanked-11d0d333d9-d335847a3774e1b7.jsonl.gz:
  ContentType: application/gzip
  File: cases/d335847a/yanked-11d0d333d9-d335847a3774e1b7.jsonl.gz
builds/_history/prerelease/nightly/awaiting-smoke-a72399b3fb/awaiting-aa7d18f846-cdce311a1a434f43.jsonl.gz:
  ContentType: application/gzip
  File: cases/cdce311a/awaiting-aa7d18f846-cdce311a1a434f43.jsonl.gz
builds/_history/prerelease/nightly/publishing-smoke-115b15b1d0/publishing-58d295edd5-612dd8ea56888a61.jsonl.gz:
  ContentType: application/gzip
  File: cases/612dd8ea/publishing-58d295edd5-612dd8ea56888a61.jsonl.gz
builds/_history/prerelease/nightly/signed-smoke-d28b0dff14/signed-26fd136d32-41671ccb884f2f06.jsonl.gz:
  ContentType: application/gzip
  File: cases/41671ccb/signed-26fd136d32-41671ccb884f2f06.jsonl.gz
builds/adopt-nightly-8250bb65a8/adoption/manifest.json:
  ContentType: application/json
  Text: '{"files":[{"filename":"demo-0.1-py3-none-any.whl","etag":"\"5a798936f2370831ecbc95e1848aa416\"","sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d","wheel":{"filename":"demo-0.1-py3-none-any.whl","name":"demo","version":"0.1","sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d","size":984,"requires_python":null,"requires_dist":[],"metadata_sha256":"cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54","upstream":null},"problem":null,"warning":null}]}'
builds/adopt-nightly-8250bb65a8/adoption/wheels/demo-0.1-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 0.1
builds/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/manifest.json:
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
        "metadata_sha256": "58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433",
        "upstream": null
       },
       "key": "builds/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/6b5f44d7/demo_awaiting-1.0-py3-none-any.whl
builds/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-awaiting
    Version: 1.0
builds/awaiting-aa7d18f846/awaiting-smoke-1677bbfb7f-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/awaiting-aa7d18f846/awaiting-smoke-1677bbfb7f-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/awaiting-aa7d18f846/awaiting-smoke-1677bbfb7f-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/awaiting-aa7d18f846/set-972f98ae9d0af5ab.json:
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
        "metadata_sha256": "58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433",
        "upstream": null
       },
       "key": "builds/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/base-20657a858c/base-20657a858c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/base-20657a858c/base-20657a858c-1-0-abcde/manifest.json:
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
        "metadata_sha256": "ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939",
        "upstream": null
       },
       "key": "builds/base-20657a858c/base-20657a858c-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/base-20657a858c/base-20657a858c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/base-20657a858c/base-20657a858c-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
builds/base-20657a858c/base-20657a858c-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
builds/base-20657a858c/set-a31da98399fd899b.json:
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
        "metadata_sha256": "ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939",
        "upstream": null
       },
       "key": "builds/base-20657a858c/base-20657a858c-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/manifest.json:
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
        "metadata_sha256": "49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c",
        "upstream": null
       },
       "key": "builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/ac6d263a/demo_blocked-1.0-py3-none-any.whl
builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-blocked
    Version: 1.0
builds/blocked-56b26986b2/blocked-smoke-76c276e6a0-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/blocked-56b26986b2/blocked-smoke-76c276e6a0-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/blocked-56b26986b2/blocked-smoke-76c276e6a0-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/blocked-56b26986b2/set-b6472f1080ea78bc.json:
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
        "metadata_sha256": "49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c",
        "upstream": null
       },
       "key": "builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/built-de5b3e9c2f/built-de5b3e9c2f-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/built-de5b3e9c2f/built-de5b3e9c2f-1-0-abcde/manifest.json:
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
        "metadata_sha256": "ff3db2ab26ff1e37ae4e99343250167f1655edc732c99eee6a6455929ff65c31",
        "upstream": null
       },
       "key": "builds/built-de5b3e9c2f/built-de5b3e9c2f-1-0-abcde/wheels/demo_built-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/built-de5b3e9c2f/built-de5b3e9c2f-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/built-de5b3e9c2f/built-de5b3e9c2f-1-0-abcde/wheels/demo_built-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/455e7591/demo_built-1.0-py3-none-any.whl
builds/built-de5b3e9c2f/built-de5b3e9c2f-1-0-abcde/wheels/demo_built-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-built
    Version: 1.0
builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 2,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_meta-1.0rc1.tar.gz",
        "name": "demo-meta",
        "version": "1.0rc1",
        "sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8",
        "size": 1027,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "210103b956d698e8ee6e18f9226c3f6af8edcf9ae5fbc2a4a6ca5c5aa8909a9e",
        "upstream": null
       },
       "key": "builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_meta-1.0rc1.tar.gz",
       "etag": "\"1ed6d3b9f47088cf71e1311d57a689e6\"",
       "metadata_etag": "\"5a667e085cd69b19606d79ff5fbc9162\""
      },
      {
       "wheel": {
        "filename": "demo_rc-1.0rc1-py3-none-any.whl",
        "name": "demo-rc",
        "version": "1.0rc1",
        "sha256": "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264",
        "size": 1041,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9",
        "upstream": null
       },
       "key": "builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_rc-1.0rc1-py3-none-any.whl",
       "etag": "\"c67dcf3c2081dbdeeda2f1233cd32575\"",
       "metadata_etag": "\"345626f623241023e34000b57d2c83df\""
      }
     ],
     "audits": [
      {
       "filename": "demo_rc-1.0rc1-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_meta-1.0rc1.tar.gz:
  ContentType: application/octet-stream
  File: wheels/659aa97f/demo_meta-1.0rc1.tar.gz
builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_meta-1.0rc1.tar.gz.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.2
    Name: demo-meta
    Version: 1.0rc1
    Dynamic: Requires-Dist
builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_rc-1.0rc1-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/bb88ac9e/demo_rc-1.0rc1-py3-none-any.whl
builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_rc-1.0rc1-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-rc
    Version: 1.0rc1
builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/candidate-639e7b629c/later-cefc1134ab-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/candidate-639e7b629c/later-cefc1134ab-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/candidate-639e7b629c/later-cefc1134ab-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/candidate-639e7b629c/lock-21a75108eda4b489.json:
  ContentType: application/json
  Text: '{"python":"3.12","machine":"x86_64","files":[{"name":"demo-meta","version":"1.0rc1","filename":"demo_meta-1.0rc1.tar.gz","sha256":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8","url":null,"ships":true,"only_for":null,"may_expire":false},{"name":"demo-rc","version":"1.0rc1","filename":"demo_rc-1.0rc1-py3-none-any.whl","sha256":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264","url":null,"ships":true,"only_for":null,"may_expire":false}],"targets":[],"tested_by":null,"also_passed":[],"is_final":true}'
builds/candidate-639e7b629c/lock-48b3477a323f8b7e.json:
  ContentType: application/json
  Text: '{"python":"3.12","machine":"x86_64","files":[{"name":"demo-meta","version":"1.0rc1","filename":"demo_meta-1.0rc1.tar.gz","sha256":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz","ships":true,"only_for":null,"may_expire":false},{"name":"demo-rc","version":"1.0rc1","filename":"demo_rc-1.0rc1-py3-none-any.whl","sha256":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl","ships":true,"only_for":null,"may_expire":false}],"targets":[],"tested_by":null,"also_passed":[],"is_final":true}'
builds/candidate-639e7b629c/moved-627e052e37d4ea34.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 2,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_meta-1.0rc1.tar.gz",
        "name": "demo-meta",
        "version": "1.0rc1",
        "sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8",
        "size": 1027,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8",
        "upstream": null
       },
       "key": "builds/candidate-639e7b629c/moved-d6279bf0-23f9-42c4-81a2-9cca66c965b0/wheels/demo_meta-1.0rc1.tar.gz",
       "etag": "\"1ed6d3b9f47088cf71e1311d57a689e6\"",
       "metadata_etag": ""
      },
      {
       "wheel": {
        "filename": "demo_rc-1.0rc1-py3-none-any.whl",
        "name": "demo-rc",
        "version": "1.0rc1",
        "sha256": "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264",
        "size": 1041,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9",
        "upstream": null
       },
       "key": "builds/candidate-639e7b629c/moved-d6279bf0-23f9-42c4-81a2-9cca66c965b0/wheels/demo_rc-1.0rc1-py3-none-any.whl",
       "etag": "\"c67dcf3c2081dbdeeda2f1233cd32575\"",
       "metadata_etag": "\"345626f623241023e34000b57d2c83df\""
      }
     ],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/candidate-639e7b629c/moved-d6279bf0-23f9-42c4-81a2-9cca66c965b0/wheels/demo_meta-1.0rc1.tar.gz:
  ContentType: application/octet-stream
  Metadata:
    sha256: 659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8
  File: wheels/659aa97f/demo_meta-1.0rc1.tar.gz
builds/candidate-639e7b629c/moved-d6279bf0-23f9-42c4-81a2-9cca66c965b0/wheels/demo_rc-1.0rc1-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264
  File: wheels/bb88ac9e/demo_rc-1.0rc1-py3-none-any.whl
builds/candidate-639e7b629c/moved-d6279bf0-23f9-42c4-81a2-9cca66c965b0/wheels/demo_rc-1.0rc1-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-rc
    Version: 1.0rc1
builds/candidate-639e7b629c/provenance-ed61af7113ed93e0.json:
  ContentType: application/json
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_meta-1.0rc1.tar.gz",
       "digest": {
        "sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"
       }
      },
      {
       "name": "demo_rc-1.0rc1-py3-none-any.whl",
       "digest": {
        "sha256": "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"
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
        "sdists": [
         "demo-meta"
        ],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "candidate"
       },
       "resolvedDependencies": [
        {
         "name": ".",
         "uri": "git+https://git.example.com/demo.git@HEAD",
         "digest": {
          "gitCommit": "cccccccccccccccccccccccccccccccccccccccc"
         }
        },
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "candidate-639e7b629c",
        "startedOn": "2026-12-31T06:25:38Z",
        "finishedOn": "2026-12-31T06:25:38Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:40Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run candidate-639e7b629c has 2 wheels."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest candidate-smoke passed on a GPU."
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
         "name": "candidate-smoke",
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
            "key": "builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/manifest.json",
            "sha256": "fb7cabe8271d094f4bb34b6a8935be34d611e42b6280041956d8fb7c49c69659"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:40Z",
           "finishedAt": "2026-12-31T06:25:40Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
builds/candidate-639e7b629c/provenance-f28e47fd3f3ebc63.json:
  ContentType: application/json
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_meta-1.0rc1.tar.gz",
       "digest": {
        "sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"
       }
      },
      {
       "name": "demo_rc-1.0rc1-py3-none-any.whl",
       "digest": {
        "sha256": "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"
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
        "sdists": [
         "demo-meta"
        ],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "candidate"
       },
       "resolvedDependencies": [
        {
         "name": ".",
         "uri": "git+https://git.example.com/demo.git@HEAD",
         "digest": {
          "gitCommit": "cccccccccccccccccccccccccccccccccccccccc"
         }
        },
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "candidate-639e7b629c",
        "startedOn": "2026-12-31T06:25:38Z",
        "finishedOn": "2026-12-31T06:25:38Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "final",
       "clearedAt": "2026-12-31T06:25:42Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run candidate-639e7b629c has 2 wheels."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows its 1 source."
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
         "message": "WheelTest candidate-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "StoodUnyanked",
         "passed": true,
         "message": "The set has stood unyanked in nightly since 2026-12-31T06:25:41Z."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "candidate-smoke",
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
            "key": "builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/manifest.json",
            "sha256": "fb7cabe8271d094f4bb34b6a8935be34d611e42b6280041956d8fb7c49c69659"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:40Z",
           "finishedAt": "2026-12-31T06:25:40Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": [],
       "movedFrom": [
        {
         "index": "nightly",
         "uri": "http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/candidate-639e7b629c.intoto.json",
         "digest": {
          "sha256": "ed61af7113ed93e00f29b4b2ad46abe59ccb03cf721ad5675724fd7f2609d049"
         }
        }
       ]
      }
     }
    }
builds/candidate-639e7b629c/set-143042f1b35304b3.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 2,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_meta-1.0rc1.tar.gz",
        "name": "demo-meta",
        "version": "1.0rc1",
        "sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8",
        "size": 1027,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "210103b956d698e8ee6e18f9226c3f6af8edcf9ae5fbc2a4a6ca5c5aa8909a9e",
        "upstream": null
       },
       "key": "builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_meta-1.0rc1.tar.gz",
       "etag": "\"1ed6d3b9f47088cf71e1311d57a689e6\"",
       "metadata_etag": "\"5a667e085cd69b19606d79ff5fbc9162\""
      },
      {
       "wheel": {
        "filename": "demo_rc-1.0rc1-py3-none-any.whl",
        "name": "demo-rc",
        "version": "1.0rc1",
        "sha256": "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264",
        "size": 1041,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9",
        "upstream": null
       },
       "key": "builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_rc-1.0rc1-py3-none-any.whl",
       "etag": "\"c67dcf3c2081dbdeeda2f1233cd32575\"",
       "metadata_etag": "\"345626f623241023e34000b57d2c83df\""
      }
     ],
     "audits": [
      {
       "filename": "demo_rc-1.0rc1-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/manifest.json:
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
        "metadata_sha256": "34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305",
        "upstream": null
       },
       "key": "builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/wheels/demo-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/466e7091/demo-1.0-py3-none-any.whl
builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/wheels/demo-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 1.0
builds/conflict-60dce1bba9/conflict-smoke-1fdf6e1374-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/conflict-60dce1bba9/conflict-smoke-1fdf6e1374-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/conflict-60dce1bba9/conflict-smoke-1fdf6e1374-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/conflict-60dce1bba9/lock-775993696af98d0b.json:
  ContentType: application/json
  Text: '{"python":"3.12","machine":"x86_64","files":[{"name":"demo","version":"1.0","filename":"demo-1.0-py3-none-any.whl","sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194","url":null,"ships":true,"only_for":null,"may_expire":false}],"targets":[],"tested_by":null,"also_passed":[],"is_final":true}'
builds/conflict-60dce1bba9/provenance-143f389f9fae24cf.json:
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "conflict-60dce1bba9",
        "startedOn": "2026-12-31T06:25:17Z",
        "finishedOn": "2026-12-31T06:25:18Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:19Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run conflict-60dce1bba9 has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here."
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
            "key": "builds/conflict-60dce1bba9/conflict-smoke-1fdf6e1374-1-0-abcde/manifest.json",
            "sha256": "3ae5443bac0a8e55e02dd87d454f4dca9708cc68e19e77f00a5bc42fb30ea0ec"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:18Z",
           "finishedAt": "2026-12-31T06:25:18Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
builds/conflict-60dce1bba9/set-fbb9b55fb52960ba.json:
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
        "metadata_sha256": "34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305",
        "upstream": null
       },
       "key": "builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/manifest.json:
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
        "metadata_sha256": "aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5",
        "upstream": null
       },
       "key": "builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/wheels/demo-2.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/wheels/demo-2.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/6b3e1a0f/demo-2.0-py3-none-any.whl
builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/wheels/demo-2.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 2.0
builds/expired-25ac12abae/expired-smoke-874e5c49ac-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/expired-25ac12abae/expired-smoke-874e5c49ac-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/expired-25ac12abae/expired-smoke-874e5c49ac-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/expired-25ac12abae/lock-dce97ce4d5212cab.json:
  ContentType: application/json
  Text: '{"python":"3.12","machine":"x86_64","files":[{"name":"demo","version":"2.0","filename":"demo-2.0-py3-none-any.whl","sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","url":null,"ships":true,"only_for":null,"may_expire":false}],"targets":[],"tested_by":null,"also_passed":[],"is_final":true}'
builds/expired-25ac12abae/provenance-3b66e48ad63b9232.json:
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "expired-25ac12abae",
        "startedOn": "2026-12-31T06:25:02Z",
        "finishedOn": "2026-12-31T06:25:02Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:03Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run expired-25ac12abae has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here."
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
            "key": "builds/expired-25ac12abae/expired-smoke-874e5c49ac-1-0-abcde/manifest.json",
            "sha256": "165383ba29e6792ce152f774c11bc11366819c53c7000b9952154c194820348c"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:03Z",
           "finishedAt": "2026-12-31T06:25:03Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
builds/expired-25ac12abae/set-defcb89a138c616b.json:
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
        "metadata_sha256": "aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5",
        "upstream": null
       },
       "key": "builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/wheels/demo-2.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/failed-7a185160e2/failed-7a185160e2-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/failed-7a185160e2/failed-7a185160e2-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/failed-7a185160e2/failed-7a185160e2-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/failed-7a185160e2/needs-e1adbb5fb8da1bd2.json:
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
        "metadata_sha256": "ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939",
        "upstream": null
       },
       "key": "builds/failed-7a185160e2/shared-63056489/wheels/demo_base-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [
      "demo_base-1.0-py3-none-any.whl"
     ],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/failed-7a185160e2/shared-63056489/wheels/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
builds/failed-7a185160e2/shared-63056489/wheels/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/demo_meta-1.0.tar.gz:
  ContentType: application/octet-stream
  File: wheels/1e9c31c9/demo_meta-1.0.tar.gz
builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/demo_meta-1.0.tar.gz.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.2
    Name: demo-meta
    Version: 1.0
    Dynamic: Requires-Dist
builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/demo_rc-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/fa104140/demo_rc-1.0-py3-none-any.whl
builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/demo_rc-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-rc
    Version: 1.0
builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 2,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_meta-1.0.tar.gz",
        "name": "demo-meta",
        "version": "1.0",
        "sha256": "1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76",
        "size": 1047,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "4ad66db1be3e25aa0597fbd8da8a43d3b5a78c9a30d3c7b3a67f11fa3b9be57b",
        "upstream": null
       },
       "key": "builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/demo_meta-1.0.tar.gz",
       "etag": "\"6a2f38dc8169a735aae0155be426a915\"",
       "metadata_etag": "\"f5ac35feecd03ec6e68f404046db2492\""
      },
      {
       "wheel": {
        "filename": "demo_rc-1.0-py3-none-any.whl",
        "name": "demo-rc",
        "version": "1.0",
        "sha256": "fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a",
        "size": 1107,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac",
        "upstream": null
       },
       "key": "builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/demo_rc-1.0-py3-none-any.whl",
       "etag": "\"b90b1595ee73aa93a8c588ee546772a3\"",
       "metadata_etag": "\"6a8bd01313599fd9bc57d2d5b68e98b7\""
      }
     ],
     "audits": [
      {
       "filename": "demo_rc-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [
      {
       "filename": "demo_meta-1.0.tar.gz",
       "original": "demo_meta-1.0rc1.tar.gz",
       "original_sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8",
       "renamed": {
        "demo_meta-1.0rc1": "demo_meta-1.0"
       },
       "changed": [
        "demo_meta-1.0/PKG-INFO"
       ],
       "removed": []
      },
      {
       "filename": "demo_rc-1.0-py3-none-any.whl",
       "original": "demo_rc-1.0rc1-py3-none-any.whl",
       "original_sha256": "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264",
       "renamed": {
        "demo_rc-1.0rc1.dist-info": "demo_rc-1.0.dist-info"
       },
       "changed": [
        "demo_rc-1.0.dist-info/METADATA",
        "demo_rc-1.0.dist-info/RECORD",
        "demo_rc/__init__.py"
       ],
       "removed": []
      }
     ],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/final-3431dcd343/final-3431dcd343-1-0-abcde/access-check:
  ContentType: text/plain
  Text: |
    The pod wrote this to check its credentials.
builds/final-3431dcd343/final-smoke-db0138b127-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/final-3431dcd343/final-smoke-db0138b127-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/final-3431dcd343/final-smoke-db0138b127-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/final-3431dcd343/lock-3a980250ced6bc1b.json:
  ContentType: application/json
  Text: '{"python":"3.12","machine":"x86_64","files":[{"name":"demo-meta","version":"1.0","filename":"demo_meta-1.0.tar.gz","sha256":"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76","url":null,"ships":true,"only_for":null,"may_expire":false},{"name":"demo-rc","version":"1.0","filename":"demo_rc-1.0-py3-none-any.whl","sha256":"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a","url":null,"ships":true,"only_for":null,"may_expire":false}],"targets":[],"tested_by":null,"also_passed":[],"is_final":true}'
builds/final-3431dcd343/original-e4a0b71bd872aac9.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 2,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_meta-1.0rc1.tar.gz",
        "name": "demo-meta",
        "version": "1.0rc1",
        "sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8",
        "size": 1027,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8",
        "upstream": null
       },
       "key": "builds/final-3431dcd343/original/demo_meta-1.0rc1.tar.gz",
       "etag": "\"1ed6d3b9f47088cf71e1311d57a689e6\"",
       "metadata_etag": ""
      },
      {
       "wheel": {
        "filename": "demo_rc-1.0rc1-py3-none-any.whl",
        "name": "demo-rc",
        "version": "1.0rc1",
        "sha256": "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264",
        "size": 1041,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9",
        "upstream": null
       },
       "key": "builds/final-3431dcd343/original/demo_rc-1.0rc1-py3-none-any.whl",
       "etag": "\"c67dcf3c2081dbdeeda2f1233cd32575\"",
       "metadata_etag": ""
      }
     ],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/final-3431dcd343/original/demo_meta-1.0rc1.tar.gz:
  ContentType: application/octet-stream
  Metadata:
    sha256: 659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8
  File: wheels/659aa97f/demo_meta-1.0rc1.tar.gz
builds/final-3431dcd343/original/demo_rc-1.0rc1-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264
  File: wheels/bb88ac9e/demo_rc-1.0rc1-py3-none-any.whl
builds/final-3431dcd343/provenance-714227ba64b2c44f.json:
  ContentType: application/json
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_meta-1.0.tar.gz",
       "digest": {
        "sha256": "1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76"
       }
      },
      {
       "name": "demo_rc-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a"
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
        "relabel": {
         "promotion": "moved",
         "versions": {
          "1.0rc1": "1.0"
         },
         "alsoIn": [
          "demo_rc/__init__.py"
         ]
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "final"
       },
       "resolvedDependencies": [
        {
         "name": ".",
         "uri": "git+https://git.example.com/demo.git@cccccccccccccccccccccccccccccccccccccccc",
         "digest": {
          "gitCommit": "cccccccccccccccccccccccccccccccccccccccc"
         }
        },
        {
         "name": "original",
         "uri": "http://minio.invalid/nightly/release-final/gfx94X-dcgpu/_provenance/candidate-639e7b629c.intoto.json",
         "digest": {
          "sha256": "f28e47fd3f3ebc6393e001d0496f5322918c0920654018beeeeec2bb831c0387"
         },
         "annotations": {
          "index": "final",
          "run": "candidate-639e7b629c"
         }
        },
        {
         "name": "demo_meta-1.0rc1.tar.gz",
         "digest": {
          "sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"
         },
         "annotations": {
          "relabelledAs": "demo_meta-1.0.tar.gz",
          "renamed": {
           "demo_meta-1.0rc1": "demo_meta-1.0"
          },
          "changed": [
           "demo_meta-1.0/PKG-INFO"
          ],
          "removed": []
         }
        },
        {
         "name": "demo_rc-1.0rc1-py3-none-any.whl",
         "digest": {
          "sha256": "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"
         },
         "annotations": {
          "relabelledAs": "demo_rc-1.0-py3-none-any.whl",
          "renamed": {
           "demo_rc-1.0rc1.dist-info": "demo_rc-1.0.dist-info"
          },
          "changed": [
           "demo_rc-1.0.dist-info/METADATA",
           "demo_rc-1.0.dist-info/RECORD",
           "demo_rc/__init__.py"
          ],
          "removed": []
         }
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "final-3431dcd343",
        "startedOn": "2026-12-31T06:25:45Z",
        "finishedOn": "2026-12-31T06:25:46Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "final",
       "clearedAt": "2026-12-31T06:25:48Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run final-3431dcd343 has 2 wheels."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows its 1 source."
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
         "message": "WheelTest final-smoke passed on a GPU."
        },
        {
         "name": "OriginalNotYanked",
         "passed": true,
         "message": "The set of Promotion moved, which it relabels, is not yanked."
        },
        {
         "name": "OriginalAccepted",
         "passed": true,
         "message": "The WheelIndex takes sets from the original's, and nothing is against the builds that it needed."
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
         "name": "final-smoke",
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
            "key": "builds/final-3431dcd343/final-smoke-db0138b127-1-0-abcde/manifest.json",
            "sha256": "711e93d770bef2a9199158b4e0cd5de4584cb89bfc1fd49a7f07b4465e9ee4a9"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:47Z",
           "finishedAt": "2026-12-31T06:25:48Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
builds/final-3431dcd343/set-f93891829c08b841.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 2,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_meta-1.0.tar.gz",
        "name": "demo-meta",
        "version": "1.0",
        "sha256": "1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76",
        "size": 1047,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "4ad66db1be3e25aa0597fbd8da8a43d3b5a78c9a30d3c7b3a67f11fa3b9be57b",
        "upstream": null
       },
       "key": "builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/demo_meta-1.0.tar.gz",
       "etag": "\"6a2f38dc8169a735aae0155be426a915\"",
       "metadata_etag": "\"f5ac35feecd03ec6e68f404046db2492\""
      },
      {
       "wheel": {
        "filename": "demo_rc-1.0-py3-none-any.whl",
        "name": "demo-rc",
        "version": "1.0",
        "sha256": "fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a",
        "size": 1107,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac",
        "upstream": null
       },
       "key": "builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/demo_rc-1.0-py3-none-any.whl",
       "etag": "\"b90b1595ee73aa93a8c588ee546772a3\"",
       "metadata_etag": "\"6a8bd01313599fd9bc57d2d5b68e98b7\""
      }
     ],
     "audits": [
      {
       "filename": "demo_rc-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/green-71ac67dd03/green-71ac67dd03-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/green-71ac67dd03/green-71ac67dd03-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_series-1.0-py3-none-any.whl",
        "name": "demo-series",
        "version": "1.0",
        "sha256": "8c22519b8a2ef3e56ea70a3f2cdb3d61fa60f8831966f2a3ced71bf81ea49dd8",
        "size": 1060,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "a86dfd33427340b821f82030b8bb869447c58150de167b4b1fda17d9138a2699",
        "upstream": null
       },
       "key": "builds/green-71ac67dd03/green-71ac67dd03-1-0-abcde/wheels/demo_series-1.0-py3-none-any.whl",
       "etag": "\"ee624fad0549d43b9ee2650ba220450d\"",
       "metadata_etag": "\"0a9bf1406a6504707bcc1b0f98dd63ca\""
      }
     ],
     "audits": [
      {
       "filename": "demo_series-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/green-71ac67dd03/green-71ac67dd03-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/green-71ac67dd03/green-71ac67dd03-1-0-abcde/wheels/demo_series-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/8c22519b/demo_series-1.0-py3-none-any.whl
builds/green-71ac67dd03/green-71ac67dd03-1-0-abcde/wheels/demo_series-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-series
    Version: 1.0
builds/green-71ac67dd03/green-smoke-ebce42c8bb-1-0-abcde/cases.jsonl.gz:
  ContentType: application/gzip
  File: cases/698b2300/cases.jsonl.gz
builds/green-71ac67dd03/green-smoke-ebce42c8bb-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/green-71ac67dd03/green-smoke-ebce42c8bb-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/green-71ac67dd03/green-smoke-ebce42c8bb-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      },
      {
       "key": "builds/green-71ac67dd03/green-smoke-ebce42c8bb-1-0-abcde/reports/junit.xml",
       "sha256": "345b4d04a91acb4c28208674170b0a1bcff2bf5321ed7ac7361cc0fbddc8255d"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": {
       "key": "builds/green-71ac67dd03/green-smoke-ebce42c8bb-1-0-abcde/cases.jsonl.gz",
       "sha256": "698b230032bdadcfc0f78b2e2a65e2a56f6e61384c831dfe8eff814582406c4a"
      },
      "caseCount": 2,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/green-71ac67dd03/green-smoke-ebce42c8bb-1-0-abcde/reports/junit.xml:
  ContentType: text/plain; charset=utf-8
  Text: <testsuite><testcase name="fine"/><testcase classname="fir" name="odd"></testcase></testsuite>
builds/green-71ac67dd03/set-d0a625e68826cf02.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_series-1.0-py3-none-any.whl",
        "name": "demo-series",
        "version": "1.0",
        "sha256": "8c22519b8a2ef3e56ea70a3f2cdb3d61fa60f8831966f2a3ced71bf81ea49dd8",
        "size": 1060,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "a86dfd33427340b821f82030b8bb869447c58150de167b4b1fda17d9138a2699",
        "upstream": null
       },
       "key": "builds/green-71ac67dd03/green-71ac67dd03-1-0-abcde/wheels/demo_series-1.0-py3-none-any.whl",
       "etag": "\"ee624fad0549d43b9ee2650ba220450d\"",
       "metadata_etag": "\"0a9bf1406a6504707bcc1b0f98dd63ca\""
      }
     ],
     "audits": [
      {
       "filename": "demo_series-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/held-d6ff132f8c/held-d6ff132f8c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/held-d6ff132f8c/held-d6ff132f8c-1-0-abcde/manifest.json:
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
        "metadata_sha256": "34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305",
        "upstream": null
       },
       "key": "builds/held-d6ff132f8c/held-d6ff132f8c-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/held-d6ff132f8c/held-d6ff132f8c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/held-d6ff132f8c/held-d6ff132f8c-1-0-abcde/wheels/demo-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/18eae74f/demo-1.0-py3-none-any.whl
builds/held-d6ff132f8c/held-d6ff132f8c-1-0-abcde/wheels/demo-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 1.0
builds/held-d6ff132f8c/held-smoke-fc4392895e-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/held-d6ff132f8c/held-smoke-fc4392895e-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/held-d6ff132f8c/held-smoke-fc4392895e-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/held-d6ff132f8c/lock-bc3836a413fba196.json:
  ContentType: application/json
  Text: '{"python":"3.12","machine":"x86_64","files":[{"name":"demo","version":"1.0","filename":"demo-1.0-py3-none-any.whl","sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13","url":null,"ships":true,"only_for":null,"may_expire":false}],"targets":[],"tested_by":null,"also_passed":[],"is_final":true}'
builds/held-d6ff132f8c/provenance-d87ab7693ca23968.json:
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "held-d6ff132f8c",
        "startedOn": "2026-12-31T06:24:58Z",
        "finishedOn": "2026-12-31T06:24:58Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:00Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run held-d6ff132f8c has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here."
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
            "key": "builds/held-d6ff132f8c/held-smoke-fc4392895e-1-0-abcde/manifest.json",
            "sha256": "f6247c4c4208fc1f71074b17fe6f021459adae178aa97127be809476cf228637"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:24:59Z",
           "finishedAt": "2026-12-31T06:25:00Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
builds/held-d6ff132f8c/set-19d483be1f5ef006.json:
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
        "metadata_sha256": "34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305",
        "upstream": null
       },
       "key": "builds/held-d6ff132f8c/held-d6ff132f8c-1-0-abcde/wheels/demo-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/manifest.json:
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
        "metadata_sha256": "5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b",
        "upstream": null
       },
       "key": "builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/fc9a6b76/demo-3.0+rocm7-py3-none-any.whl
builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 3.0+rocm7
    Requires-Dist: demo-base==1.0
    Requires-Dist: dep
builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/cases.jsonl.gz:
  ContentType: application/gzip
  File: cases/e45ab50c/cases.jsonl.gz
builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      },
      {
       "key": "builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/reports/junit.xml",
       "sha256": "c2bd7e8e72ec0626e08bc99e5fcd95d91742e43f00049cdb0a78dc57a60caaec"
      }
     ],
     "failedCases": [
      "fft::odd"
     ],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": {
       "key": "builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/cases.jsonl.gz",
       "sha256": "e45ab50cd43bba7905fda52e0816edb39ba3d27b0be4d24118ee4342bb0be062"
      },
      "caseCount": 2,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/reports/junit.xml:
  ContentType: text/plain; charset=utf-8
  Text: <testsuite><testcase name="fine"/><testcase classname="fft" name="odd"><failure/></testcase></testsuite>
builds/latest-736ff3a75b/lock-ea45f1b046d37499.json:
  ContentType: application/json
  Text: '{"python":"3.12","machine":"x86_64","files":[{"name":"demo","version":"3.0+rocm7","filename":"demo-3.0+rocm7-py3-none-any.whl","sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","url":null,"ships":true,"only_for":null,"may_expire":false},{"name":"demo-base","version":"1.0","filename":"demo_base-1.0-py3-none-any.whl","sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","url":null,"ships":true,"only_for":null,"may_expire":false},{"name":"dep","version":null,"filename":null,"sha256":null,"url":null,"ships":false,"only_for":null,"may_expire":false}],"targets":[],"tested_by":null,"also_passed":[],"is_final":true}'
builds/latest-736ff3a75b/needs-823ab41556ca9b04.json:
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
        "metadata_sha256": "ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939",
        "upstream": null
       },
       "key": "builds/latest-736ff3a75b/shared-d8035f9e/wheels/demo_base-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/latest-736ff3a75b/provenance-77d8d7134c610dd3.json:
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
         "uri": "urn:wheel-operator:run:base-20657a858c"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "latest-736ff3a75b",
        "startedOn": "2026-12-31T06:25:05Z",
        "finishedOn": "2026-12-31T06:25:06Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:07Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run latest-736ff3a75b has 2 wheels."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "0 required tests passed on these wheels. 1 failing case waived. fft::odd of smoke is waived by fft until 2999-01-01T00:00:00Z (known)."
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
            "flaky": 0,
            "failures": [
             "fft::odd"
            ]
           },
           "manifest": {
            "key": "builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/manifest.json",
            "sha256": "74711d1e31e8902a3442944d1129935e99c9e367fa9f0c09f9d922f84ccc526a"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:06Z",
           "finishedAt": "2026-12-31T06:25:06Z",
           "result": "Failed",
           "reason": "CasesFailed"
          }
         ],
         "comparison": {
          "ran": 2
         },
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed",
         "caveats": [
          "Waived"
         ]
        }
       ],
       "caveats": [
        "Waived"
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
builds/latest-736ff3a75b/set-1dfd366b244f9337.json:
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
        "metadata_sha256": "5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b",
        "upstream": null
       },
       "key": "builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl",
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
        "metadata_sha256": "ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939",
        "upstream": null
       },
       "key": "builds/latest-736ff3a75b/shared-d8035f9e/wheels/demo_base-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/latest-736ff3a75b/shared-d8035f9e/wheels/demo_base-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: 4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411
  File: wheels/4f574486/demo_base-1.0-py3-none-any.whl
builds/latest-736ff3a75b/shared-d8035f9e/wheels/demo_base-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939
  Text: |
    Metadata-Version: 2.1
    Name: demo-base
    Version: 1.0
builds/matrix-62780444db/extra-f9864deb4c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-62780444db/extra-f9864deb4c-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/matrix-62780444db/extra-f9864deb4c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/matrix-62780444db/extra-f9864deb4c-prefetch-6708bc5e75-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-62780444db/extra-f9864deb4c-prefetch-6708bc5e75-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/matrix-62780444db/extra-f9864deb4c-prefetch-6708bc5e75-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/matrix-62780444db/matrix-62780444db-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-62780444db/matrix-62780444db-1-0-abcde/manifest.json:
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
        "metadata_sha256": "ffe698e0fdbf73ee141d66d0463cf2cf5ea320e25e8e210f98840864ff4fc25d",
        "upstream": null
       },
       "key": "builds/matrix-62780444db/matrix-62780444db-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/matrix-62780444db/matrix-62780444db-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/matrix-62780444db/matrix-62780444db-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/6c78bfb7/demo_matrix-1.0-py3-none-any.whl
builds/matrix-62780444db/matrix-62780444db-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-matrix
    Version: 1.0
builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f--prefetch-9270fc9c62-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f--prefetch-9270fc9c62-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f--prefetch-9270fc9c62-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f-516fb64727-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f-516fb64727-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/matrix-62780444db/matrix-cell-1gpu-gfx942-f9fe5f-516fb64727-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/matrix-62780444db/set-4e4aeca1e2cc859a.json:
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
        "metadata_sha256": "ffe698e0fdbf73ee141d66d0463cf2cf5ea320e25e8e210f98840864ff4fc25d",
        "upstream": null
       },
       "key": "builds/matrix-62780444db/matrix-62780444db-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/mirror-nightly-8250bb65a8/mirror-nightly-8250bb65a8-abcde/access-check:
  ContentType: text/plain
  Text: |
    The pod wrote this to check its credentials.
builds/mirror-nightly-8250bb65a8/mirror-nightly-8250bb65a8-abcde/manifest.json:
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
        "metadata_sha256": "8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de",
        "upstream": {
         "uploaded": null,
         "yanked": null,
         "url": "http://127.0.0.1:44525/dep/dep-1.0-py3-none-any.whl"
        }
       },
       "key": "builds/mirror-nightly-8250bb65a8/mirror-nightly-8250bb65a8-abcde/wheels/dep-1.0-py3-none-any.whl",
       "etag": "\"41fd3b5b67681b1863a2cd7692405679\"",
       "metadata_etag": "\"fc60924bcc8dccec8e281e4c2b55a57c\""
      }
     ],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/mirror-nightly-8250bb65a8/mirror-nightly-8250bb65a8-abcde/wheels/dep-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/221697b8/dep-1.0-py3-none-any.whl
builds/mirror-nightly-8250bb65a8/mirror-nightly-8250bb65a8-abcde/wheels/dep-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: dep
    Version: 1.0
builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/needs-6f693aebf10e03b3.json:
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
        "metadata_sha256": "f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7",
        "upstream": null
       },
       "key": "builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/shared-99881006/wheels/demo_tool-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
? builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/log.txt
: ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
? builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/manifest.json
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
        "metadata_sha256": "3821fab6bdbc6cd34d6eca6fa6c3a2b0de5355bfa3b92f96822a45216093adf6",
        "upstream": null
       },
       "key": "builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
? builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl
: ContentType: application/octet-stream
  File: wheels/543a90c0/demo_app-1.0-py3-none-any.whl
? builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl.metadata
: ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-app
    Version: 1.0
builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/set-5263042e5aeea999.json:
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
        "metadata_sha256": "3821fab6bdbc6cd34d6eca6fa6c3a2b0de5355bfa3b92f96822a45216093adf6",
        "upstream": null
       },
       "key": "builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl",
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
        "metadata_sha256": "f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7",
        "upstream": null
       },
       "key": "builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/shared-99881006/wheels/demo_tool-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/shared-99881006/wheels/demo_tool-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1
  File: wheels/b5ea7c35/demo_tool-1.0-py3-none-any.whl
builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/shared-99881006/wheels/demo_tool-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7
  Text: |
    Metadata-Version: 2.1
    Name: demo-tool
    Version: 1.0
? builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/log.txt
: ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
? builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/manifest.json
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
        "metadata_sha256": "f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7",
        "upstream": null
       },
       "key": "builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
? builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl
: ContentType: application/octet-stream
  File: wheels/b5ea7c35/demo_tool-1.0-py3-none-any.whl
? builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl.metadata
: ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-tool
    Version: 1.0
builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/set-9db6f5402a6f726d.json:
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
        "metadata_sha256": "f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7",
        "upstream": null
       },
       "key": "builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/nightly-1-a062/nightly-1-a062-resolve-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": {
      "commits": [
       "cccccccccccccccccccccccccccccccccccccccc"
      ],
      "rocmVersions": [],
      "rocmReleases": [],
      "imports": []
     },
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/nightly-2-a062/nightly-2-a062-resolve-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": {
      "commits": [
       "cccccccccccccccccccccccccccccccccccccccc"
      ],
      "rocmVersions": [],
      "rocmReleases": [],
      "imports": []
     },
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/other-29a2d49562/lock-c511c015bd55f1c8.json:
  ContentType: application/json
  Text: '{"python":"3.12","machine":"x86_64","files":[{"name":"demo-other","version":"1.0","filename":"demo_other-1.0-py3-none-any.whl","sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","url":null,"ships":true,"only_for":null,"may_expire":false}],"targets":[],"tested_by":null,"also_passed":[],"is_final":true}'
builds/other-29a2d49562/other-29a2d49562-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/other-29a2d49562/other-29a2d49562-1-0-abcde/manifest.json:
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
        "metadata_sha256": "3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f",
        "upstream": null
       },
       "key": "builds/other-29a2d49562/other-29a2d49562-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/other-29a2d49562/other-29a2d49562-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/other-29a2d49562/other-29a2d49562-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/ca27e059/demo_other-1.0-py3-none-any.whl
builds/other-29a2d49562/other-29a2d49562-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-other
    Version: 1.0
builds/other-29a2d49562/other-smoke-db0ba8fed7-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/other-29a2d49562/other-smoke-db0ba8fed7-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/other-29a2d49562/other-smoke-db0ba8fed7-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/other-29a2d49562/provenance-892c78602ba72ffa.json:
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "other-29a2d49562",
        "startedOn": "2026-12-31T06:25:10Z",
        "finishedOn": "2026-12-31T06:25:10Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:12Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run other-29a2d49562 has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here."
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
            "key": "builds/other-29a2d49562/other-smoke-db0ba8fed7-1-0-abcde/manifest.json",
            "sha256": "b99a059db25fe392b9fea4d24bb4bf7cd7d041baf60ad39d721a71bb21461402"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:11Z",
           "finishedAt": "2026-12-31T06:25:12Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
builds/other-29a2d49562/set-3c56b190dd4a86ac.json:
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
        "metadata_sha256": "3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f",
        "upstream": null
       },
       "key": "builds/other-29a2d49562/other-29a2d49562-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/publishing-58d295edd5/lock-bab96c2fa70142ab.json:
  ContentType: application/json
  Text: '{"python":"3.12","machine":"x86_64","files":[{"name":"demo-publishing","version":"1.0","filename":"demo_publishing-1.0-py3-none-any.whl","sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14","url":null,"ships":true,"only_for":null,"may_expire":false}],"targets":[],"tested_by":null,"also_passed":[],"is_final":true}'
builds/publishing-58d295edd5/provenance-8297d6508dc2a3d3.json:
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "publishing-58d295edd5",
        "startedOn": "2026-12-31T06:25:32Z",
        "finishedOn": "2026-12-31T06:25:32Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "prerelease",
       "clearedAt": "2026-12-31T06:25:34Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run publishing-58d295edd5 has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
            "key": "builds/publishing-58d295edd5/publishing-smoke-418b258bee-1-0-abcde/manifest.json",
            "sha256": "006470a7fbc87d1f93204de7961e49754c664c9ab96186a3232f6d84081dd8a8"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:33Z",
           "finishedAt": "2026-12-31T06:25:33Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
builds/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/manifest.json:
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
        "metadata_sha256": "39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969",
        "upstream": null
       },
       "key": "builds/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/9b32a1c3/demo_publishing-1.0-py3-none-any.whl
builds/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-publishing
    Version: 1.0
builds/publishing-58d295edd5/publishing-smoke-418b258bee-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/publishing-58d295edd5/publishing-smoke-418b258bee-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/publishing-58d295edd5/publishing-smoke-418b258bee-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/publishing-58d295edd5/set-2fa93c3bff003bc2.json:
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
        "metadata_sha256": "39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969",
        "upstream": null
       },
       "key": "builds/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/manifest.json:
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
        "metadata_sha256": "c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985",
        "upstream": null
       },
       "key": "builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/980dbb2a/demo_pjrt-1.0-py3-none-any.whl
builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
builds/py3-12-0eb96d7470/set-a19553b330089a20.json:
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
        "metadata_sha256": "c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985",
        "upstream": null
       },
       "key": "builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/py3-13-d144ea2826/py3-13-d144ea2826-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/py3-13-d144ea2826/py3-13-d144ea2826-1-0-abcde/manifest.json:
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
        "metadata_sha256": "c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985",
        "upstream": null
       },
       "key": "builds/py3-13-d144ea2826/py3-13-d144ea2826-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/py3-13-d144ea2826/py3-13-d144ea2826-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/py3-13-d144ea2826/py3-13-d144ea2826-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/99063c99/demo_pjrt-1.0-py3-none-any.whl
builds/py3-13-d144ea2826/py3-13-d144ea2826-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
builds/py3-13-d144ea2826/set-57c08d116246c44c.json:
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
        "metadata_sha256": "c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985",
        "upstream": null
       },
       "key": "builds/py3-13-d144ea2826/shared-4b311971/wheels/demo_pjrt-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/py3-13-d144ea2826/shared-4b311971/wheels/demo_pjrt-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  Metadata:
    sha256: 980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc
  File: wheels/980dbb2a/demo_pjrt-1.0-py3-none-any.whl
builds/py3-13-d144ea2826/shared-4b311971/wheels/demo_pjrt-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Metadata:
    sha256: c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985
  Text: |
    Metadata-Version: 2.1
    Name: demo-pjrt
    Version: 1.0
builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_series-1.0-py3-none-any.whl",
        "name": "demo-series",
        "version": "1.0",
        "sha256": "2536e8583f49ba6cde96675c556a7aa753c0ca17f4c5f1d3c0645ee3ab45fa85",
        "size": 1058,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "a86dfd33427340b821f82030b8bb869447c58150de167b4b1fda17d9138a2699",
        "upstream": null
       },
       "key": "builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/wheels/demo_series-1.0-py3-none-any.whl",
       "etag": "\"6f0bc1ab21930bb789c9c88b232ebcf1\"",
       "metadata_etag": "\"0a9bf1406a6504707bcc1b0f98dd63ca\""
      }
     ],
     "audits": [
      {
       "filename": "demo_series-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/wheels/demo_series-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/2536e858/demo_series-1.0-py3-none-any.whl
builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/wheels/demo_series-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-series
    Version: 1.0
builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-0-abcde/cases.jsonl.gz:
  ContentType: application/gzip
  File: cases/f603838d/cases.jsonl.gz
builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      },
      {
       "key": "builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-0-abcde/reports/junit.xml",
       "sha256": "b7b27f2fd7bf6f0c8e048daec28a560a75f5f6fe4566cb82aebca6099a9a524d"
      }
     ],
     "failedCases": [
      "fir::odd"
     ],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": {
       "key": "builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-0-abcde/cases.jsonl.gz",
       "sha256": "f603838dbf873caf6dd38f5d6f70d8b91630ff2080b181bb2d454086d2b5446b"
      },
      "caseCount": 2,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-0-abcde/reports/junit.xml:
  ContentType: text/plain; charset=utf-8
  Text: <testsuite><testcase name="fine"/><testcase classname="fir" name="odd"><failure/></testcase></testsuite>
builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-1-abcde/cases.jsonl.gz:
  ContentType: application/gzip
  File: cases/f603838d/cases.jsonl.gz
builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-1-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-1-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-1-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      },
      {
       "key": "builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-1-abcde/reports/junit.xml",
       "sha256": "b7b27f2fd7bf6f0c8e048daec28a560a75f5f6fe4566cb82aebca6099a9a524d"
      }
     ],
     "failedCases": [
      "fir::odd"
     ],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": {
       "key": "builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-1-abcde/cases.jsonl.gz",
       "sha256": "f603838dbf873caf6dd38f5d6f70d8b91630ff2080b181bb2d454086d2b5446b"
      },
      "caseCount": 2,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/red-19c545bf8c/red-smoke-6d8229c9c1-1-1-abcde/reports/junit.xml:
  ContentType: text/plain; charset=utf-8
  Text: <testsuite><testcase name="fine"/><testcase classname="fir" name="odd"><failure/></testcase></testsuite>
builds/red-19c545bf8c/set-4cff3dfcfb472cee.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [
      {
       "wheel": {
        "filename": "demo_series-1.0-py3-none-any.whl",
        "name": "demo-series",
        "version": "1.0",
        "sha256": "2536e8583f49ba6cde96675c556a7aa753c0ca17f4c5f1d3c0645ee3ab45fa85",
        "size": 1058,
        "requires_python": null,
        "requires_dist": [],
        "metadata_sha256": "a86dfd33427340b821f82030b8bb869447c58150de167b4b1fda17d9138a2699",
        "upstream": null
       },
       "key": "builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/wheels/demo_series-1.0-py3-none-any.whl",
       "etag": "\"6f0bc1ab21930bb789c9c88b232ebcf1\"",
       "metadata_etag": "\"0a9bf1406a6504707bcc1b0f98dd63ca\""
      }
     ],
     "audits": [
      {
       "filename": "demo_series-1.0-py3-none-any.whl",
       "python": {
        "minor": 12,
        "free_threaded": false
       },
       "gpu_targets": [],
       "device_libraries": [],
       "loose_targets": [],
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/red-19c545bf8c/shards-ed3e570b0448df24.json:
  ContentType: application/json
  Text: '{"shards":[["d41bb144c505bdc9"],["9e96fdcdc77249bc"]],"classes":{"fine":1,"fir":1}}'
builds/signed-26fd136d32/lock-3598f853fdf81e5a.json:
  ContentType: application/json
  Text: '{"python":"3.12","machine":"x86_64","files":[{"name":"demo-signed","version":"1.0","filename":"demo_signed-1.0-py3-none-any.whl","sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","url":null,"ships":true,"only_for":null,"may_expire":false}],"targets":[],"tested_by":null,"also_passed":[],"is_final":true}'
builds/signed-26fd136d32/provenance-f486b55ebfb02dd2.json:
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "signed-26fd136d32",
        "startedOn": "2026-12-31T06:25:28Z",
        "finishedOn": "2026-12-31T06:25:29Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "prerelease",
       "clearedAt": "2026-12-31T06:25:34Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run signed-26fd136d32 has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
            "key": "builds/signed-26fd136d32/signed-smoke-7c45f2938a-1-0-abcde/manifest.json",
            "sha256": "f8b937464dc5d6ea381b0e8ef04caf71357c726d93c4b67e557b92f03ffcd56c"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:30Z",
           "finishedAt": "2026-12-31T06:25:30Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
builds/signed-26fd136d32/set-097058c91356c55e.json:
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
        "metadata_sha256": "838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b",
        "upstream": null
       },
       "key": "builds/signed-26fd136d32/signed-26fd136d32-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/signed-26fd136d32/signed-26fd136d32-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/signed-26fd136d32/signed-26fd136d32-1-0-abcde/manifest.json:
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
        "metadata_sha256": "838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b",
        "upstream": null
       },
       "key": "builds/signed-26fd136d32/signed-26fd136d32-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/signed-26fd136d32/signed-26fd136d32-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/signed-26fd136d32/signed-26fd136d32-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/99fc0463/demo_signed-1.0-py3-none-any.whl
builds/signed-26fd136d32/signed-26fd136d32-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-signed
    Version: 1.0
builds/signed-26fd136d32/signed-smoke-7c45f2938a-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/signed-26fd136d32/signed-smoke-7c45f2938a-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/signed-26fd136d32/signed-smoke-7c45f2938a-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/testing-7e790e58d2/set-57666597958cb461.json:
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
        "metadata_sha256": "937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb",
        "upstream": null
       },
       "key": "builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/manifest.json:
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
        "metadata_sha256": "937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb",
        "upstream": null
       },
       "key": "builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/93ddb966/demo_testing-1.0-py3-none-any.whl
builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-testing
    Version: 1.0
builds/testing-7e790e58d2/testing-smoke-9d48f082a3-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/testing-7e790e58d2/testing-smoke-9d48f082a3-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/testing-7e790e58d2/testing-smoke-9d48f082a3-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
builds/untested-d66176ef54/lock-5f913141199abb92.json:
  ContentType: application/json
  Text: '{"python":"3.12","machine":"x86_64","files":[{"name":"demo-untested","version":"1.0","filename":"demo_untested-1.0-py3-none-any.whl","sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","url":null,"ships":true,"only_for":null,"may_expire":false}],"targets":[],"tested_by":null,"also_passed":[],"is_final":false}'
builds/untested-d66176ef54/provenance-d00148a8a968a588.json:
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "untested-d66176ef54",
        "startedOn": "2026-12-31T06:25:21Z",
        "finishedOn": "2026-12-31T06:25:21Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:22Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run untested-d66176ef54 has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "pods": [],
         "attempts": [],
         "environment": {}
        }
       ],
       "targets": [
        {
         "target": "gfx1100",
         "tests": "Untested",
         "caveats": [
          "Untested"
         ]
        },
        {
         "target": "gfx1101",
         "tests": "Untested",
         "caveats": [
          "Untested"
         ]
        },
        {
         "target": "gfx1102",
         "tests": "Untested",
         "caveats": [
          "Untested"
         ]
        },
        {
         "target": "gfx1103",
         "tests": "Untested",
         "caveats": [
          "Untested"
         ]
        }
       ],
       "caveats": [
        "Untested"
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
builds/untested-d66176ef54/set-a0de899574b47bfc.json:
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
        "metadata_sha256": "6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411",
        "upstream": null
       },
       "key": "builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/manifest.json:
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
        "metadata_sha256": "6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411",
        "upstream": null
       },
       "key": "builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/240eab0c/demo_untested-1.0-py3-none-any.whl
builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo-untested
    Version: 1.0
builds/yanked-11d0d333d9/lock-f6253832a8a323f9.json:
  ContentType: application/json
  Text: '{"python":"3.12","machine":"x86_64","files":[{"name":"demo","version":"4.0","filename":"demo-4.0-py3-none-any.whl","sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","url":null,"ships":true,"only_for":null,"may_expire":false}],"targets":[],"tested_by":null,"also_passed":[],"is_final":true}'
builds/yanked-11d0d333d9/provenance-56254fe71c030ff1.json:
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "yanked-11d0d333d9",
        "startedOn": "2026-12-31T06:25:08Z",
        "finishedOn": "2026-12-31T06:25:08Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:09Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run yanked-11d0d333d9 has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here."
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
            "key": "builds/yanked-11d0d333d9/yanked-smoke-01b5223000-1-0-abcde/manifest.json",
            "sha256": "35df9bc14387ae46121de81486621d44967152748f3eef5bf926fd7bd5d18c3a"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:09Z",
           "finishedAt": "2026-12-31T06:25:09Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
builds/yanked-11d0d333d9/set-7790686a2211bfb8.json:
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
        "metadata_sha256": "dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1",
        "upstream": null
       },
       "key": "builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/wheels/demo-4.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/manifest.json:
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
        "metadata_sha256": "dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1",
        "upstream": null
       },
       "key": "builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/wheels/demo-4.0-py3-none-any.whl",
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
       "kpack_references": [],
       "packed_code": [],
       "unread": [],
       "violations": [],
       "binaries": [],
       "external_libraries": [],
       "lfs_pointers": [],
       "faults": []
      }
     ],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": null,
     "prefetched": null
    }
builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/wheels/demo-4.0-py3-none-any.whl:
  ContentType: application/octet-stream
  File: wheels/520c99d5/demo-4.0-py3-none-any.whl
builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/wheels/demo-4.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: |
    Metadata-Version: 2.1
    Name: demo
    Version: 4.0
builds/yanked-11d0d333d9/yanked-smoke-01b5223000-1-0-abcde/log.txt:
  ContentType: text/plain; charset=utf-8
  Text: |
    first line
    last line
builds/yanked-11d0d333d9/yanked-smoke-01b5223000-1-0-abcde/manifest.json:
  ContentType: application/json
  Text: |-
    {
     "formatVersion": 1,
     "wheels": [],
     "audits": [],
     "withheld": [],
     "warnings": [],
     "yanked": {},
     "rewrites": [],
     "answers": null,
     "files": [
      {
       "key": "builds/yanked-11d0d333d9/yanked-smoke-01b5223000-1-0-abcde/log.txt",
       "sha256": "619199bcd8ad8f7086d8d0720b62a7fea2b83a45880572e0d3b0193077c2187b"
      }
     ],
     "failedCases": [],
     "test": {
      "packages": [],
      "dependencies": [],
      "driver": "Linux 7.3.0-fc-v793",
      "cases": null,
      "caseCount": 0,
      "hasAllCases": true
     },
     "prefetched": null
    }
release-final/.records/indexes/gfx94X-dcgpu/attestations/candidate-639e7b629c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_meta-1.0rc1.tar.gz\",\n   \"digest\": {\n    \"sha256\": \"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8\"\n   }\n  },\n  {\n   \"name\": \"demo_rc-1.0rc1-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"sdists\": [\n     \"demo-meta\"\n    ],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"candidate\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \".\",\n     \"uri\": \"git+https://git.example.com/demo.git@HEAD\",\n     \"digest\": {\n      \"gitCommit\": \"cccccccccccccccccccccccccccccccccccccccc\"\n     }\n    },\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.2.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"candidate-639e7b629c\",\n    \"startedOn\": \"2026-12-31T06:25:38Z\",\n    \"finishedOn\": \"2026-12-31T06:25:38Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"final\",\n   \"clearedAt\": \"2026-12-31T06:25:42Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run candidate-639e7b629c has 2 wheels.\"\n    },\n    {\n     \"name\": \"SourcesAllowed\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex allows its 1 source.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"None of its targets is required.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest candidate-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"StoodUnyanked\",\n     \"passed\": true,\n     \"message\": \"The set has stood unyanked in nightly since 2026-12-31T06:25:41Z.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"candidate-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/manifest.json\",\n        \"sha256\": \"fb7cabe8271d094f4bb34b6a8935be34d611e42b6280041956d8fb7c49c69659\"\n       }\n      }\n     ],\n     \"attempts\": [\n      {\n       \"number\": 1,\n       \"shards\": [\n        0\n       ],\n       \"startedAt\": \"2026-12-31T06:25:40Z\",\n       \"finishedAt\": \"2026-12-31T06:25:40Z\",\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\"\n      }\n     ],\n     \"comparison\": {},\n     \"environment\": {\n      \"drivers\": [\n       \"Linux 7.3.0-fc-v793\"\n      ],\n      \"nodes\": [\n       \"node-a\"\n      ]\n     }\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"caveats\": [],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": [],\n   \"movedFrom\": [\n    {\n     \"index\": \"nightly\",\n     \"uri\": \"http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/candidate-639e7b629c.intoto.json\",\n     \"digest\": {\n      \"sha256\": \"ed61af7113ed93e00f29b4b2ad46abe59ccb03cf721ad5675724fd7f2609d049\"\n     }\n    }\n   ]\n  }\n }\n}"}'
release-final/.records/indexes/gfx94X-dcgpu/attestations/final-3431dcd343.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_meta-1.0.tar.gz\",\n   \"digest\": {\n    \"sha256\": \"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76\"\n   }\n  },\n  {\n   \"name\": \"demo_rc-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"relabel\": {\n     \"promotion\": \"moved\",\n     \"versions\": {\n      \"1.0rc1\": \"1.0\"\n     },\n     \"alsoIn\": [\n      \"demo_rc/__init__.py\"\n     ]\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"final\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \".\",\n     \"uri\": \"git+https://git.example.com/demo.git@cccccccccccccccccccccccccccccccccccccccc\",\n     \"digest\": {\n      \"gitCommit\": \"cccccccccccccccccccccccccccccccccccccccc\"\n     }\n    },\n    {\n     \"name\": \"original\",\n     \"uri\": \"http://minio.invalid/nightly/release-final/gfx94X-dcgpu/_provenance/candidate-639e7b629c.intoto.json\",\n     \"digest\": {\n      \"sha256\": \"f28e47fd3f3ebc6393e001d0496f5322918c0920654018beeeeec2bb831c0387\"\n     },\n     \"annotations\": {\n      \"index\": \"final\",\n      \"run\": \"candidate-639e7b629c\"\n     }\n    },\n    {\n     \"name\": \"demo_meta-1.0rc1.tar.gz\",\n     \"digest\": {\n      \"sha256\": \"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8\"\n     },\n     \"annotations\": {\n      \"relabelledAs\": \"demo_meta-1.0.tar.gz\",\n      \"renamed\": {\n       \"demo_meta-1.0rc1\": \"demo_meta-1.0\"\n      },\n      \"changed\": [\n       \"demo_meta-1.0/PKG-INFO\"\n      ],\n      \"removed\": []\n     }\n    },\n    {\n     \"name\": \"demo_rc-1.0rc1-py3-none-any.whl\",\n     \"digest\": {\n      \"sha256\": \"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264\"\n     },\n     \"annotations\": {\n      \"relabelledAs\": \"demo_rc-1.0-py3-none-any.whl\",\n      \"renamed\": {\n       \"demo_rc-1.0rc1.dist-info\": \"demo_rc-1.0.dist-info\"\n      },\n      \"changed\": [\n       \"demo_rc-1.0.dist-info/METADATA\",\n       \"demo_rc-1.0.dist-info/RECORD\",\n       \"demo_rc/__init__.py\"\n      ],\n      \"removed\": []\n     }\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.2.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"final-3431dcd343\",\n    \"startedOn\": \"2026-12-31T06:25:45Z\",\n    \"finishedOn\": \"2026-12-31T06:25:46Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"final\",\n   \"clearedAt\": \"2026-12-31T06:25:48Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run final-3431dcd343 has 2 wheels.\"\n    },\n    {\n     \"name\": \"SourcesAllowed\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex allows its 1 source.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"None of its targets is required.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest final-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"OriginalNotYanked\",\n     \"passed\": true,\n     \"message\": \"The set of Promotion moved, which it relabels, is not yanked.\"\n    },\n    {\n     \"name\": \"OriginalAccepted\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex takes sets from the original''s, and nothing is against the builds that it needed.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"final-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/final-3431dcd343/final-smoke-db0138b127-1-0-abcde/manifest.json\",\n        \"sha256\": \"711e93d770bef2a9199158b4e0cd5de4584cb89bfc1fd49a7f07b4465e9ee4a9\"\n       }\n      }\n     ],\n     \"attempts\": [\n      {\n       \"number\": 1,\n       \"shards\": [\n        0\n       ],\n       \"startedAt\": \"2026-12-31T06:25:47Z\",\n       \"finishedAt\": \"2026-12-31T06:25:48Z\",\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\"\n      }\n     ],\n     \"comparison\": {},\n     \"environment\": {\n      \"drivers\": [\n       \"Linux 7.3.0-fc-v793\"\n      ],\n      \"nodes\": [\n       \"node-a\"\n      ]\n     }\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"caveats\": [],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release-final/.records/indexes/gfx94X-dcgpu/evidence/candidate-639e7b629c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"evidence":{"namespace":"nightly","built":{"startedAt":"2026-12-31T06:25:38Z","releaseType":"dev","pythonVersion":"3.12","sources":[{"git":{"url":"https://git.example.com/demo.git","ref":"cccccccccccccccccccccccccccccccccccccccc","resolvedFrom":"HEAD"}}],"madeFrom":[{"kind":"Git","build":"candidate","url":"https://git.example.com/demo.git","digest":"cccccccccccccccccccccccccccccccccccccccc"}]},"tests":[{"name":"candidate-smoke","entry":"smoke","required":true,"phase":"Passed","note":"is Passed","mayRunOn":["gfx942"],"forGpu":true,"script":"true","status":{"attempts":[{"number":1,"job":"candidate-smoke-972588dbb6-1","shards":[0],"startedAt":"2026-12-31T06:25:40Z","finishedAt":"2026-12-31T06:25:40Z","result":"Passed","reason":"Passed"}],"pods":[{"shard":0,"attempt":1,"result":"Passed","reason":"Passed","message":"","pod":"candidate-smoke-972588dbb6-1-0-abcde","scheduledAt":"2026-12-31T06:25:40Z","finishedAt":"2026-12-31T06:25:40Z","exitCode":0,"hardware":{"node":"node-a","gpuTarget":"gfx942","gpus":1},"manifest":{"key":"builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/manifest.json","sha256":"fb7cabe8271d094f4bb34b6a8935be34d611e42b6280041956d8fb7c49c69659"}}],"phase":"Passed","subject":{"buildUid":"baf8edbe-43a3-4343-96a5-5cabfc3ad9a4","run":"candidate-639e7b629c","wheelsDigest":"d9e22c6368409a84ee8d2d04fa262b5af3a4d00db7012b82e1eae46b1aa74b95","specDigest":"f92a8e8abb860ea8b3efb4359d58d32934f93c80d77607be2ec88fed8fc2f0b0"},"comparison":{"message":""}}}]}}'
release-final/.records/indexes/gfx94X-dcgpu/evidence/final-3431dcd343.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"evidence":{"namespace":"nightly","built":{"startedAt":"2026-12-31T06:25:45Z","releaseType":"dev","pythonVersion":"3.12","sources":[{"git":{"url":"https://git.example.com/demo.git","ref":"cccccccccccccccccccccccccccccccccccccccc","resolvedFrom":"HEAD"}}],"madeFrom":[{"kind":"Git","build":"candidate","url":"https://git.example.com/demo.git","digest":"cccccccccccccccccccccccccccccccccccccccc"}]},"tests":[{"name":"final-smoke","entry":"smoke","required":true,"phase":"Passed","note":"is Passed","mayRunOn":["gfx942"],"forGpu":true,"script":"true","status":{"attempts":[{"number":1,"job":"final-smoke-db0138b127-1","shards":[0],"startedAt":"2026-12-31T06:25:47Z","finishedAt":"2026-12-31T06:25:48Z","result":"Passed","reason":"Passed"}],"pods":[{"shard":0,"attempt":1,"result":"Passed","reason":"Passed","message":"","pod":"final-smoke-db0138b127-1-0-abcde","scheduledAt":"2026-12-31T06:25:48Z","finishedAt":"2026-12-31T06:25:48Z","exitCode":0,"hardware":{"node":"node-a","gpuTarget":"gfx942","gpus":1},"manifest":{"key":"builds/final-3431dcd343/final-smoke-db0138b127-1-0-abcde/manifest.json","sha256":"711e93d770bef2a9199158b4e0cd5de4584cb89bfc1fd49a7f07b4465e9ee4a9"}}],"phase":"Passed","subject":{"buildUid":"6f074356-0e67-40e6-82a2-81c1e17e47f5","run":"final-3431dcd343","wheelsDigest":"0c3a46465f94113153503c7aa93aaf39369907426c5e354002d76d6c2a5f20ba","specDigest":"618facef987ca503eb7dd1b6590d1807305f6791286cb4ab8e4190d509f53365"},"comparison":{"message":""}}}]}}'
release-final/.records/indexes/gfx94X-dcgpu/feed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"feed":{"prefix":"verified-final","release_url":"http://minio.invalid/nightly/release-final","targets":["gfx942"]},"opened":{"prefix":"verified-final","release_url":"http://minio.invalid/nightly/release-final","targets":["gfx942"]}}'
release-final/.records/indexes/gfx94X-dcgpu/former-feeds.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"prefixes":["verified-old"]}'
release-final/.records/indexes/gfx94X-dcgpu/locks/candidate-639e7b629c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"lock":{"python":"3.12","files":[{"name":"demo-meta","version":"1.0rc1","filename":"demo_meta-1.0rc1.tar.gz","sha256":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8","url":"http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz","ships":true},{"name":"demo-rc","version":"1.0rc1","filename":"demo_rc-1.0rc1-py3-none-any.whl","sha256":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264","url":"http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl","ships":true}]}}'
release-final/.records/indexes/gfx94X-dcgpu/locks/final-3431dcd343.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"lock":{"python":"3.12","files":[{"name":"demo-meta","version":"1.0","filename":"demo_meta-1.0.tar.gz","sha256":"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76","url":"http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0.tar.gz","ships":true},{"name":"demo-rc","version":"1.0","filename":"demo_rc-1.0-py3-none-any.whl","sha256":"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a","url":"http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0-py3-none-any.whl","ships":true}]}}'
release-final/.records/indexes/gfx94X-dcgpu/projects/demo-meta.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":2,\"crc32\":\"a54425d6\",\"revision\":6,\"files\":{\n\"demo_meta-1.0rc1.tar.gz\":\t{\"version\":\"1.0rc1\",\"size\":1027,\"sha256\":\"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8\",\"uploaded\":\"2026-12-31T06:25:43.267721Z\",\"sets\":{\"candidate-639e7b629c\":{\"created\":\"2026-12-31T06:25:42Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:44.134851Z\"}}}}},\n\"demo_meta-1.0.tar.gz\":\t{\"version\":\"1.0\",\"size\":1047,\"sha256\":\"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76\",\"uploaded\":\"2026-12-31T06:25:49.118165Z\",\"sets\":{\"final-3431dcd343\":{\"created\":\"2026-12-31T06:25:48Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:49.828887Z\"}}}}}\n},\"feed\":{\"prefix\":\"verified-final\",\"release_url\":\"http://minio.invalid/nightly/release-final\",\"targets\":[\"gfx942\"]}}"
release-final/.records/indexes/gfx94X-dcgpu/projects/demo-rc.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"bb86979c\",\"revision\":6,\"files\":{\n\"demo_rc-1.0rc1-py3-none-any.whl\":\t{\"version\":\"1.0rc1\",\"size\":1041,\"sha256\":\"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264\",\"metadata_sha256\":\"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9\",\"uploaded\":\"2026-12-31T06:25:43.267721Z\",\"sets\":{\"candidate-639e7b629c\":{\"created\":\"2026-12-31T06:25:42Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:44.134851Z\"}}}}},\n\"demo_rc-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1107,\"sha256\":\"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a\",\"metadata_sha256\":\"20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac\",\"uploaded\":\"2026-12-31T06:25:49.118165Z\",\"sets\":{\"final-3431dcd343\":{\"created\":\"2026-12-31T06:25:48Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:49.828887Z\"}}}}}\n},\"feed\":{\"prefix\":\"verified-final\",\"release_url\":\"http://minio.invalid/nightly/release-final\",\"targets\":[\"gfx942\"]}}"
release-final/.records/indexes/gfx94X-dcgpu/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"projects":["demo-meta","demo-rc"]}'
release-final/.records/indexes/gfx94X-dcgpu/sets/candidate-639e7b629c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo_meta-1.0rc1.tar.gz":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8","demo_rc-1.0rc1-py3-none-any.whl":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"},"listed":["demo_meta-1.0rc1.tar.gz","demo_rc-1.0rc1-py3-none-any.whl"],"vouch":{"revision":1,"targets":{"gfx942":"2026-12-31T06:25:44.134851Z"}},"vouch_shown":1,"feed":{"prefix":"verified-old","release_url":"http://minio.invalid/nightly/release-final","targets":["gfx942"]}}'
release-final/.records/indexes/gfx94X-dcgpu/sets/final-3431dcd343.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo_meta-1.0.tar.gz":"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76","demo_rc-1.0-py3-none-any.whl":"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a"},"listed":["demo_meta-1.0.tar.gz","demo_rc-1.0-py3-none-any.whl"],"vouch":{"revision":1,"targets":{"gfx942":"2026-12-31T06:25:49.828887Z"}},"vouch_shown":1,"feed":{"prefix":"verified-final","release_url":"http://minio.invalid/nightly/release-final","targets":["gfx942"]}}'
release-final/.records/indexes/gfx94X-dcgpu/sweeps.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1}'
release-final/.records/probe:
  ContentType: text/plain
  Text: |
    probe
release-final/_catalogue/.progress/gfx94X-dcgpu.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"candidate-639e7b629c":"8bbbe185053741c02684bd3c3dc70a30"}}'
release-final/_catalogue/contents.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sections":{"00ecabae99deb060":{"index":"final","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"projects":["demo-meta","demo-rc"],"namespaces":["nightly"],"folders":["gfx94X-dcgpu"]}}}'
release-final/_catalogue/digests/1e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76":["gfx94X-dcgpu/final-3431dcd343"]}}'
release-final/_catalogue/digests/65.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8":["gfx94X-dcgpu/candidate-639e7b629c"]}}'
release-final/_catalogue/digests/bb.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264":["gfx94X-dcgpu/candidate-639e7b629c"]}}'
release-final/_catalogue/digests/fa.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a":["gfx94X-dcgpu/final-3431dcd343"]}}'
release-final/_catalogue/months/00ecabae99deb060/2026-12.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"releases":[{"run":"final-3431dcd343","folder":"gfx94X-dcgpu","index":"final","namespace":"nightly","build":"final","released":"2026-12-31T06:25:48Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo-rc","1.0"],["demo-meta","1.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/final-3431dcd343/pylock.toml","revision":3,"verified":["gfx942"]},{"run":"candidate-639e7b629c","folder":"gfx94X-dcgpu","index":"final","namespace":"nightly","build":"candidate","released":"2026-12-31T06:25:42Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo-rc","1.0rc1"],["demo-meta","1.0rc1"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/candidate-639e7b629c/pylock.toml","moved":true,"revision":4,"verified":["gfx942"]}]}'
release-final/_catalogue/releases/gfx94X-dcgpu/candidate-639e7b629c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"summary":{"run":"candidate-639e7b629c","folder":"gfx94X-dcgpu","index":"final","namespace":"nightly","build":"candidate","released":"2026-12-31T06:25:42Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo-rc","1.0rc1"],["demo-meta","1.0rc1"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/candidate-639e7b629c/pylock.toml","moved":true,"revision":4,"verified":["gfx942"]},"files":{"demo_meta-1.0rc1.tar.gz":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8","demo_rc-1.0rc1-py3-none-any.whl":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"},"tests":[{"name":"candidate-smoke","required":true,"phase":"Passed","targets":["gfx942"]}],"standings":{"gfx942":"Passed"},"commits":{"git+https://git.example.com/demo.git@HEAD":"cccccccccccccccccccccccccccccccccccccccc"}}'
release-final/_catalogue/releases/gfx94X-dcgpu/final-3431dcd343.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"summary":{"run":"final-3431dcd343","folder":"gfx94X-dcgpu","index":"final","namespace":"nightly","build":"final","released":"2026-12-31T06:25:48Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo-rc","1.0"],["demo-meta","1.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/final-3431dcd343/pylock.toml","revision":3,"verified":["gfx942"]},"files":{"demo_meta-1.0.tar.gz":"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76","demo_rc-1.0-py3-none-any.whl":"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a"},"tests":[{"name":"final-smoke","required":true,"phase":"Passed","targets":["gfx942"]}],"standings":{"gfx942":"Passed"},"commits":{"git+https://git.example.com/demo.git@cccccccccccccccccccccccccccccccccccccccc":"cccccccccccccccccccccccccccccccccccccccc"}}'
release-final/_catalogue/sections/00ecabae99deb060.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"newest":[{"run":"final-3431dcd343","folder":"gfx94X-dcgpu","index":"final","namespace":"nightly","build":"final","released":"2026-12-31T06:25:48Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo-rc","1.0"],["demo-meta","1.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/final-3431dcd343/pylock.toml","revision":3,"verified":["gfx942"]},{"run":"candidate-639e7b629c","folder":"gfx94X-dcgpu","index":"final","namespace":"nightly","build":"candidate","released":"2026-12-31T06:25:42Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo-rc","1.0rc1"],["demo-meta","1.0rc1"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/candidate-639e7b629c/pylock.toml","moved":true,"revision":4,"verified":["gfx942"]}],"months":{"2026-12":{"revision":5,"total":2,"kept":2,"projects":["demo-meta","demo-rc"]}}}'
release-final/_catalogue/versions/demo-meta/1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo_meta-1.0.tar.gz":["gfx94X-dcgpu/final-3431dcd343"]}}'
release-final/_catalogue/versions/demo-meta/1rc1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo_meta-1.0rc1.tar.gz":["gfx94X-dcgpu/candidate-639e7b629c"]}}'
release-final/_catalogue/versions/demo-rc/1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo_rc-1.0-py3-none-any.whl":["gfx94X-dcgpu/final-3431dcd343"]}}'
release-final/_catalogue/versions/demo-rc/1rc1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo_rc-1.0rc1-py3-none-any.whl":["gfx94X-dcgpu/candidate-639e7b629c"]}}'
release-final/gfx94X-dcgpu/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 0d059af770a43612a5644288106ee6a08e4e06be48edcd39b23de6f2489948bc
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
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    </body>
    </html>
release-final/gfx94X-dcgpu/_locks/candidate-639e7b629c/pylock.toml:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 87b98d767c6d3539153040d5e5389d9a81cb10a68d8a5de065a93d0a415299e0
  Text: |
    lock-version = "1.0"
    created-by = "wheel-operator"
    requires-python = "==3.12.*"
    environments = ["sys_platform == 'linux' and platform_machine == 'x86_64'"]

    [tool.wheel-operator]
    run = "candidate-639e7b629c"
    note = "No passing test has recorded what it installed."

    [[packages]]
    name = "demo-meta"
    version = "1.0rc1"

    [packages.sdist]
    name = "demo_meta-1.0rc1.tar.gz"
    url = "http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz"

    [packages.sdist.hashes]
    sha256 = "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"

    [[packages]]
    name = "demo-rc"
    version = "1.0rc1"

    [[packages.wheels]]
    name = "demo_rc-1.0rc1-py3-none-any.whl"
    url = "http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl"

    [packages.wheels.hashes]
    sha256 = "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"
release-final/gfx94X-dcgpu/_locks/final-3431dcd343/pylock.toml:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 29f6c1bce01e97a8b64547a1a62c877119eb17a94c9b8da69dbf8c989339f77c
  Text: |
    lock-version = "1.0"
    created-by = "wheel-operator"
    requires-python = "==3.12.*"
    environments = ["sys_platform == 'linux' and platform_machine == 'x86_64'"]

    [tool.wheel-operator]
    run = "final-3431dcd343"
    note = "No passing test has recorded what it installed."

    [[packages]]
    name = "demo-meta"
    version = "1.0"

    [packages.sdist]
    name = "demo_meta-1.0.tar.gz"
    url = "http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0.tar.gz"

    [packages.sdist.hashes]
    sha256 = "1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76"

    [[packages]]
    name = "demo-rc"
    version = "1.0"

    [[packages.wheels]]
    name = "demo_rc-1.0-py3-none-any.whl"
    url = "http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0-py3-none-any.whl"

    [packages.wheels.hashes]
    sha256 = "fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a"
release-final/gfx94X-dcgpu/_provenance/candidate-639e7b629c.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: f28e47fd3f3ebc6393e001d0496f5322918c0920654018beeeeec2bb831c0387
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_meta-1.0rc1.tar.gz",
       "digest": {
        "sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"
       }
      },
      {
       "name": "demo_rc-1.0rc1-py3-none-any.whl",
       "digest": {
        "sha256": "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"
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
        "sdists": [
         "demo-meta"
        ],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "candidate"
       },
       "resolvedDependencies": [
        {
         "name": ".",
         "uri": "git+https://git.example.com/demo.git@HEAD",
         "digest": {
          "gitCommit": "cccccccccccccccccccccccccccccccccccccccc"
         }
        },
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "candidate-639e7b629c",
        "startedOn": "2026-12-31T06:25:38Z",
        "finishedOn": "2026-12-31T06:25:38Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "final",
       "clearedAt": "2026-12-31T06:25:42Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run candidate-639e7b629c has 2 wheels."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows its 1 source."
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
         "message": "WheelTest candidate-smoke passed on a GPU."
        },
        {
         "name": "Installable",
         "passed": true,
         "message": "Every requirement is met for Python 3.12 on x86_64."
        },
        {
         "name": "StoodUnyanked",
         "passed": true,
         "message": "The set has stood unyanked in nightly since 2026-12-31T06:25:41Z."
        },
        {
         "name": "Approved",
         "passed": true,
         "message": "The WheelIndex requires no approval."
        }
       ],
       "tests": [
        {
         "name": "candidate-smoke",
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
            "key": "builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/manifest.json",
            "sha256": "fb7cabe8271d094f4bb34b6a8935be34d611e42b6280041956d8fb7c49c69659"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:40Z",
           "finishedAt": "2026-12-31T06:25:40Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
       "waivers": [],
       "approval": {
        "required": false,
        "given": false,
        "by": ""
       },
       "auditWarnings": [],
       "movedFrom": [
        {
         "index": "nightly",
         "uri": "http://minio.invalid/nightly/release/gfx94X-dcgpu/_provenance/candidate-639e7b629c.intoto.json",
         "digest": {
          "sha256": "ed61af7113ed93e00f29b4b2ad46abe59ccb03cf721ad5675724fd7f2609d049"
         }
        }
       ]
      }
     }
    }
release-final/gfx94X-dcgpu/_provenance/demo_meta-1.0.tar.gz.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"final-3431dcd343":"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76"}}'
release-final/gfx94X-dcgpu/_provenance/demo_meta-1.0rc1.tar.gz.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"candidate-639e7b629c":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"}}'
release-final/gfx94X-dcgpu/_provenance/demo_rc-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"final-3431dcd343":"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a"}}'
release-final/gfx94X-dcgpu/_provenance/demo_rc-1.0rc1-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"candidate-639e7b629c":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"}}'
release-final/gfx94X-dcgpu/_provenance/final-3431dcd343.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 714227ba64b2c44f610d4cc81fe817ec68f821d12cf54d66f090d01ac48e75a0
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_meta-1.0.tar.gz",
       "digest": {
        "sha256": "1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76"
       }
      },
      {
       "name": "demo_rc-1.0-py3-none-any.whl",
       "digest": {
        "sha256": "fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a"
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
        "relabel": {
         "promotion": "moved",
         "versions": {
          "1.0rc1": "1.0"
         },
         "alsoIn": [
          "demo_rc/__init__.py"
         ]
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "final"
       },
       "resolvedDependencies": [
        {
         "name": ".",
         "uri": "git+https://git.example.com/demo.git@cccccccccccccccccccccccccccccccccccccccc",
         "digest": {
          "gitCommit": "cccccccccccccccccccccccccccccccccccccccc"
         }
        },
        {
         "name": "original",
         "uri": "http://minio.invalid/nightly/release-final/gfx94X-dcgpu/_provenance/candidate-639e7b629c.intoto.json",
         "digest": {
          "sha256": "f28e47fd3f3ebc6393e001d0496f5322918c0920654018beeeeec2bb831c0387"
         },
         "annotations": {
          "index": "final",
          "run": "candidate-639e7b629c"
         }
        },
        {
         "name": "demo_meta-1.0rc1.tar.gz",
         "digest": {
          "sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"
         },
         "annotations": {
          "relabelledAs": "demo_meta-1.0.tar.gz",
          "renamed": {
           "demo_meta-1.0rc1": "demo_meta-1.0"
          },
          "changed": [
           "demo_meta-1.0/PKG-INFO"
          ],
          "removed": []
         }
        },
        {
         "name": "demo_rc-1.0rc1-py3-none-any.whl",
         "digest": {
          "sha256": "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"
         },
         "annotations": {
          "relabelledAs": "demo_rc-1.0-py3-none-any.whl",
          "renamed": {
           "demo_rc-1.0rc1.dist-info": "demo_rc-1.0.dist-info"
          },
          "changed": [
           "demo_rc-1.0.dist-info/METADATA",
           "demo_rc-1.0.dist-info/RECORD",
           "demo_rc/__init__.py"
          ],
          "removed": []
         }
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "final-3431dcd343",
        "startedOn": "2026-12-31T06:25:45Z",
        "finishedOn": "2026-12-31T06:25:46Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "final",
       "clearedAt": "2026-12-31T06:25:48Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run final-3431dcd343 has 2 wheels."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows its 1 source."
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
         "message": "WheelTest final-smoke passed on a GPU."
        },
        {
         "name": "OriginalNotYanked",
         "passed": true,
         "message": "The set of Promotion moved, which it relabels, is not yanked."
        },
        {
         "name": "OriginalAccepted",
         "passed": true,
         "message": "The WheelIndex takes sets from the original's, and nothing is against the builds that it needed."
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
         "name": "final-smoke",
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
            "key": "builds/final-3431dcd343/final-smoke-db0138b127-1-0-abcde/manifest.json",
            "sha256": "711e93d770bef2a9199158b4e0cd5de4584cb89bfc1fd49a7f07b4465e9ee4a9"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:47Z",
           "finishedAt": "2026-12-31T06:25:48Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
release-final/gfx94X-dcgpu/demo-meta/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 2c49793a6ed309498f825123cb06187c9d27efd96737c600fd0a4c90bad2f158
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="6">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="../demo_meta-1.0.tar.gz#sha256=1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76" data-size="1047" data-upload-time="2026-12-31T06:25:49.118165Z">demo_meta-1.0.tar.gz</a><br>
    <a href="../demo_meta-1.0rc1.tar.gz#sha256=659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8" data-size="1027" data-upload-time="2026-12-31T06:25:43.267721Z">demo_meta-1.0rc1.tar.gz</a><br>
    </body>
    </html>
release-final/gfx94X-dcgpu/demo-meta/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 2c49793a6ed309498f825123cb06187c9d27efd96737c600fd0a4c90bad2f158
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="6">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="../demo_meta-1.0.tar.gz#sha256=1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76" data-size="1047" data-upload-time="2026-12-31T06:25:49.118165Z">demo_meta-1.0.tar.gz</a><br>
    <a href="../demo_meta-1.0rc1.tar.gz#sha256=659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8" data-size="1027" data-upload-time="2026-12-31T06:25:43.267721Z">demo_meta-1.0rc1.tar.gz</a><br>
    </body>
    </html>
release-final/gfx94X-dcgpu/demo-meta/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 2ef0df6ade77e6ebb6922e4ef3acfb85205533fbd00ccfbb342a5095ab7cc58b
  Text: '{"meta":{"api-version":"1.1","_revision":6},"name":"demo-meta","versions":["1.0","1.0rc1"],"files":[{"filename":"demo_meta-1.0.tar.gz","url":"../demo_meta-1.0.tar.gz","hashes":{"sha256":"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76"},"size":1047,"upload-time":"2026-12-31T06:25:49.118165Z"},{"filename":"demo_meta-1.0rc1.tar.gz","url":"../demo_meta-1.0rc1.tar.gz","hashes":{"sha256":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"},"size":1027,"upload-time":"2026-12-31T06:25:43.267721Z"}]}'
release-final/gfx94X-dcgpu/demo-rc/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 2aee85a4f2be96440f83f5f22ab9c96f18bc055d5f881f1f9f2632d843820dc4
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="6">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="../demo_rc-1.0-py3-none-any.whl#sha256=fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a" data-core-metadata="sha256=20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac" data-dist-info-metadata="sha256=20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac" data-size="1107" data-upload-time="2026-12-31T06:25:49.118165Z">demo_rc-1.0-py3-none-any.whl</a><br>
    <a href="../demo_rc-1.0rc1-py3-none-any.whl#sha256=bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264" data-core-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-dist-info-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-size="1041" data-upload-time="2026-12-31T06:25:43.267721Z">demo_rc-1.0rc1-py3-none-any.whl</a><br>
    </body>
    </html>
release-final/gfx94X-dcgpu/demo-rc/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 2aee85a4f2be96440f83f5f22ab9c96f18bc055d5f881f1f9f2632d843820dc4
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="6">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="../demo_rc-1.0-py3-none-any.whl#sha256=fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a" data-core-metadata="sha256=20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac" data-dist-info-metadata="sha256=20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac" data-size="1107" data-upload-time="2026-12-31T06:25:49.118165Z">demo_rc-1.0-py3-none-any.whl</a><br>
    <a href="../demo_rc-1.0rc1-py3-none-any.whl#sha256=bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264" data-core-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-dist-info-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-size="1041" data-upload-time="2026-12-31T06:25:43.267721Z">demo_rc-1.0rc1-py3-none-any.whl</a><br>
    </body>
    </html>
release-final/gfx94X-dcgpu/demo-rc/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: a2b173ee677bd596d2de86bd67e2a476fb176c8fc8e9d8169f6bd28111ea74d2
  Text: '{"meta":{"api-version":"1.1","_revision":6},"name":"demo-rc","versions":["1.0","1.0rc1"],"files":[{"filename":"demo_rc-1.0-py3-none-any.whl","url":"../demo_rc-1.0-py3-none-any.whl","hashes":{"sha256":"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a"},"size":1107,"upload-time":"2026-12-31T06:25:49.118165Z","core-metadata":{"sha256":"20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac"}},{"filename":"demo_rc-1.0rc1-py3-none-any.whl","url":"../demo_rc-1.0rc1-py3-none-any.whl","hashes":{"sha256":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"},"size":1041,"upload-time":"2026-12-31T06:25:43.267721Z","core-metadata":{"sha256":"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9"}}]}'
release-final/gfx94X-dcgpu/demo_meta-1.0.tar.gz:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76
  File: wheels/1e9c31c9/demo_meta-1.0.tar.gz
release-final/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8
  File: wheels/659aa97f/demo_meta-1.0rc1.tar.gz
release-final/gfx94X-dcgpu/demo_rc-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a
  File: wheels/fa104140/demo_rc-1.0-py3-none-any.whl
release-final/gfx94X-dcgpu/demo_rc-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac
  Text: |
    Metadata-Version: 2.1
    Name: demo-rc
    Version: 1.0
release-final/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264
  File: wheels/bb88ac9e/demo_rc-1.0rc1-py3-none-any.whl
release-final/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9
  Text: |
    Metadata-Version: 2.1
    Name: demo-rc
    Version: 1.0rc1
release-final/gfx94X-dcgpu/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 0d059af770a43612a5644288106ee6a08e4e06be48edcd39b23de6f2489948bc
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
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    </body>
    </html>
release-final/gfx94X-dcgpu/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 08abeb96be82ba48d18876cc92c9d419f6a5457bb96458b281d3c309832310b7
  Text: '{"meta":{"api-version":"1.1","_revision":1},"projects":[{"name":"demo-meta"},{"name":"demo-rc"}]}'
release-final/wheel-operator-probe/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: fabd0c3172fe27643ea5b4bedde70322383e50bd4251054d03b0daea114c3966
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="0">
    <title>Links for wheel-operator-probe-9cacfba4dfbe1677</title>
    </head>
    <body>
    <h1>Links for wheel-operator-probe-9cacfba4dfbe1677</h1>
    </body>
    </html>
release-final/wheel-operator-probe/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: fabd0c3172fe27643ea5b4bedde70322383e50bd4251054d03b0daea114c3966
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="0">
    <title>Links for wheel-operator-probe-9cacfba4dfbe1677</title>
    </head>
    <body>
    <h1>Links for wheel-operator-probe-9cacfba4dfbe1677</h1>
    </body>
    </html>
release-final/wheel-operator-probe/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: cd39876853bddca2d54399d646047e22c456eaf90640b73e3f865080eb51cc8f
  Text: '{"meta":{"api-version":"1.1","_revision":0},"name":"wheel-operator-probe-9cacfba4dfbe1677","versions":[],"files":[]}'
release-final/wheel-operator-probe/wheel_operator_probe-0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: 9cacfba4dfbe1677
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
release-flat/.records/indexes/_/attestations/signed-26fd136d32.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_signed-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"gpuTargets\": [\n     \"gfx942\"\n    ],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"signed\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.2.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"signed-26fd136d32\",\n    \"startedOn\": \"2026-12-31T06:25:28Z\",\n    \"finishedOn\": \"2026-12-31T06:25:29Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"prerelease\",\n   \"clearedAt\": \"2026-12-31T06:25:34Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run signed-26fd136d32 has 1 wheel.\"\n    },\n    {\n     \"name\": \"SourcesAllowed\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex allows any source.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"None of its targets is required.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest signed-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"Approved by admin.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"signed-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/signed-26fd136d32/signed-smoke-7c45f2938a-1-0-abcde/manifest.json\",\n        \"sha256\": \"f8b937464dc5d6ea381b0e8ef04caf71357c726d93c4b67e557b92f03ffcd56c\"\n       }\n      }\n     ],\n     \"attempts\": [\n      {\n       \"number\": 1,\n       \"shards\": [\n        0\n       ],\n       \"startedAt\": \"2026-12-31T06:25:30Z\",\n       \"finishedAt\": \"2026-12-31T06:25:30Z\",\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\"\n      }\n     ],\n     \"comparison\": {},\n     \"environment\": {\n      \"drivers\": [\n       \"Linux 7.3.0-fc-v793\"\n      ],\n      \"nodes\": [\n       \"node-a\"\n      ]\n     }\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"caveats\": [],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": true,\n    \"given\": true,\n    \"by\": \"admin\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}","envelope":"{\"payloadType\":\"application/vnd.in-toto+json\",\"payload\":\"ewogIl90eXBlIjogImh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLAogInN1YmplY3QiOiBbCiAgewogICAibmFtZSI6ICJkZW1vX3NpZ25lZC0xLjAtcHkzLW5vbmUtYW55LndobCIsCiAgICJkaWdlc3QiOiB7CiAgICAic2hhMjU2IjogIjk5ZmMwNDYzNmFiZWM0NjYzNThkOTM3OGJmY2M0MzcyZDA0N2E0NDBjNDI4NjZlYmZkOTA0NjYxNWFmZmYzNTciCiAgIH0KICB9CiBdLAogInByZWRpY2F0ZVR5cGUiOiAiaHR0cHM6Ly9zbHNhLmRldi9wcm92ZW5hbmNlL3YxIiwKICJwcmVkaWNhdGUiOiB7CiAgImJ1aWxkRGVmaW5pdGlvbiI6IHsKICAgImJ1aWxkVHlwZSI6ICJodHRwczovL3doZWVsLW9wZXJhdG9yLmRldi92MWJldGExL1doZWVsQnVpbGQiLAogICAiZXh0ZXJuYWxQYXJhbWV0ZXJzIjogewogICAgInJlbGVhc2VUeXBlIjogImRldiIsCiAgICAiZ3B1VGFyZ2V0cyI6IFsKICAgICAiZ2Z4OTQyIgogICAgXSwKICAgICJweXRob25WZXJzaW9uIjogIjMuMTIiLAogICAgImF1ZGl0IjogIkZhaWwiLAogICAgInBhY2thZ2VzIjogW10sCiAgICAiYnVpbGQiOiB7CiAgICAgImltYWdlIjogImJ1aWxkZXIiLAogICAgICJzY3JpcHQiOiAibWFrZSIsCiAgICAgImVudiI6IFtdCiAgICB9CiAgIH0sCiAgICJpbnRlcm5hbFBhcmFtZXRlcnMiOiB7CiAgICAibmFtZXNwYWNlIjogIm5pZ2h0bHkiLAogICAgIm5hbWUiOiAic2lnbmVkIgogICB9LAogICAicmVzb2x2ZWREZXBlbmRlbmNpZXMiOiBbCiAgICB7CiAgICAgIm5hbWUiOiAiaW1hZ2UiLAogICAgICJ1cmkiOiAiZG9ja2VyOi8vYnVpbGRlciIKICAgIH0KICAgXQogIH0sCiAgInJ1bkRldGFpbHMiOiB7CiAgICJidWlsZGVyIjogewogICAgImlkIjogImh0dHBzOi8vd2hlZWwtb3BlcmF0b3IuZGV2L29wZXJhdG9yIiwKICAgICJ2ZXJzaW9uIjogewogICAgICJ3aGVlbC1vcGVyYXRvciI6ICIwLjIuMCIKICAgIH0KICAgfSwKICAgIm1ldGFkYXRhIjogewogICAgImludm9jYXRpb25JZCI6ICJzaWduZWQtMjZmZDEzNmQzMiIsCiAgICAic3RhcnRlZE9uIjogIjIwMjYtMTItMzFUMDY6MjU6MjhaIiwKICAgICJmaW5pc2hlZE9uIjogIjIwMjYtMTItMzFUMDY6MjU6MjlaIgogICB9CiAgfSwKICAiaHR0cHM6Ly93aGVlbC1vcGVyYXRvci5kZXYvcmVsZWFzZSI6IHsKICAgImluZGV4IjogInByZXJlbGVhc2UiLAogICAiY2xlYXJlZEF0IjogIjIwMjYtMTItMzFUMDY6MjU6MzRaIiwKICAgImNoZWNrcyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJCdWlsdCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiUnVuIHNpZ25lZC0yNmZkMTM2ZDMyIGhhcyAxIHdoZWVsLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiU291cmNlc0FsbG93ZWQiLAogICAgICJwYXNzZWQiOiB0cnVlLAogICAgICJtZXNzYWdlIjogIlRoZSBXaGVlbEluZGV4IGFsbG93cyBhbnkgc291cmNlLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiTmVlZHNQYXNzZWQiLAogICAgICJwYXNzZWQiOiB0cnVlLAogICAgICJtZXNzYWdlIjogIkl0IG5lZWRzIG5vIG90aGVyIGJ1aWxkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiVGVzdHNEZWNsYXJlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiVGhlIGJ1aWxkIGhhcyAxIHJlcXVpcmVkIHRlc3QuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUZXN0c1Bhc3NlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiMSByZXF1aXJlZCB0ZXN0IHBhc3NlZCBvbiB0aGVzZSB3aGVlbHMuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUYXJnZXRzVGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJOb25lIG9mIGl0cyB0YXJnZXRzIGlzIHJlcXVpcmVkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiR3B1VGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJXaGVlbFRlc3Qgc2lnbmVkLXNtb2tlIHBhc3NlZCBvbiBhIEdQVS4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkluc3RhbGxhYmxlIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJFdmVyeSByZXF1aXJlbWVudCBpcyBtZXQgZm9yIFB5dGhvbiAzLjEyIG9uIHg4Nl82NC4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkFwcHJvdmVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJBcHByb3ZlZCBieSBhZG1pbi4iCiAgICB9CiAgIF0sCiAgICJ0ZXN0cyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJzaWduZWQtc21va2UiLAogICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAgInBoYXNlIjogIlBhc3NlZCIsCiAgICAgInNjcmlwdCI6ICJ0cnVlIiwKICAgICAicG9kcyI6IFsKICAgICAgewogICAgICAgInNoYXJkIjogMCwKICAgICAgICJhdHRlbXB0IjogMSwKICAgICAgICJyZXN1bHQiOiAiUGFzc2VkIiwKICAgICAgICJyZWFzb24iOiAiUGFzc2VkIiwKICAgICAgICJoYXJkd2FyZSI6IHsKICAgICAgICAibm9kZSI6ICJub2RlLWEiLAogICAgICAgICJncHVUYXJnZXQiOiAiZ2Z4OTQyIiwKICAgICAgICAiZ3B1cyI6IDEKICAgICAgIH0sCiAgICAgICAibWFuaWZlc3QiOiB7CiAgICAgICAgImtleSI6ICJidWlsZHMvc2lnbmVkLTI2ZmQxMzZkMzIvc2lnbmVkLXNtb2tlLTdjNDVmMjkzOGEtMS0wLWFiY2RlL21hbmlmZXN0Lmpzb24iLAogICAgICAgICJzaGEyNTYiOiAiZjhiOTM3NDY0ZGM1ZDZlYTM4MWIwZThlZjA0Y2FmNzEzNTdjNzI2ZDkzYzRiNjdlNTU3YjkyZjAzZmZjZDU2YyIKICAgICAgIH0KICAgICAgfQogICAgIF0sCiAgICAgImF0dGVtcHRzIjogWwogICAgICB7CiAgICAgICAibnVtYmVyIjogMSwKICAgICAgICJzaGFyZHMiOiBbCiAgICAgICAgMAogICAgICAgXSwKICAgICAgICJzdGFydGVkQXQiOiAiMjAyNi0xMi0zMVQwNjoyNTozMFoiLAogICAgICAgImZpbmlzaGVkQXQiOiAiMjAyNi0xMi0zMVQwNjoyNTozMFoiLAogICAgICAgInJlc3VsdCI6ICJQYXNzZWQiLAogICAgICAgInJlYXNvbiI6ICJQYXNzZWQiCiAgICAgIH0KICAgICBdLAogICAgICJjb21wYXJpc29uIjoge30sCiAgICAgImVudmlyb25tZW50IjogewogICAgICAiZHJpdmVycyI6IFsKICAgICAgICJMaW51eCA3LjMuMC1mYy12NzkzIgogICAgICBdLAogICAgICAibm9kZXMiOiBbCiAgICAgICAibm9kZS1hIgogICAgICBdCiAgICAgfQogICAgfQogICBdLAogICAidGFyZ2V0cyI6IFsKICAgIHsKICAgICAidGFyZ2V0IjogImdmeDk0MiIsCiAgICAgInRlc3RzIjogIlBhc3NlZCIKICAgIH0KICAgXSwKICAgImNhdmVhdHMiOiBbXSwKICAgIndhaXZlcnMiOiBbXSwKICAgImFwcHJvdmFsIjogewogICAgInJlcXVpcmVkIjogdHJ1ZSwKICAgICJnaXZlbiI6IHRydWUsCiAgICAiYnkiOiAiYWRtaW4iCiAgIH0sCiAgICJhdWRpdFdhcm5pbmdzIjogW10KICB9CiB9Cn0=\",\"signatures\":[{\"keyid\":\"\",\"sig\":\"MEUCIH150NIJLYjS+niHc4lQJt5y8BgtinPf7TScntamshbSAiEA4vDgUmCWfVwMpZLrQ0FMKW4+pASs8FQcfb/PnmXoFRk=\"}]}"}'
release-flat/.records/indexes/_/evidence/publishing-58d295edd5.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"evidence":{"namespace":"nightly","built":{"startedAt":"2026-12-31T06:25:32Z","releaseType":"dev","pythonVersion":"3.12","madeFrom":[{"kind":"Script","build":"publishing"}]},"tests":[{"name":"publishing-smoke","entry":"smoke","required":true,"phase":"Passed","note":"is Passed","mayRunOn":["gfx942"],"forGpu":true,"script":"true","status":{"attempts":[{"number":1,"job":"publishing-smoke-418b258bee-1","shards":[0],"startedAt":"2026-12-31T06:25:33Z","finishedAt":"2026-12-31T06:25:33Z","result":"Passed","reason":"Passed"}],"pods":[{"shard":0,"attempt":1,"result":"Passed","reason":"Passed","message":"","pod":"publishing-smoke-418b258bee-1-0-abcde","scheduledAt":"2026-12-31T06:25:33Z","finishedAt":"2026-12-31T06:25:33Z","exitCode":0,"hardware":{"node":"node-a","gpuTarget":"gfx942","gpus":1},"manifest":{"key":"builds/publishing-58d295edd5/publishing-smoke-418b258bee-1-0-abcde/manifest.json","sha256":"006470a7fbc87d1f93204de7961e49754c664c9ab96186a3232f6d84081dd8a8"}}],"phase":"Passed","subject":{"buildUid":"66803b1e-59f8-40f0-8076-5f13946381c2","run":"publishing-58d295edd5","wheelsDigest":"db5ec7fb782906a275e20f70f3d0b3c13b841849862bb8fcb6f1e6834075c778","specDigest":"1ee6bf7b47d133eed8381d92902c5bf8646467dbf1be4736286314cf423c3490"},"comparison":{"message":""}}}]}}'
release-flat/.records/indexes/_/evidence/signed-26fd136d32.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"evidence":{"namespace":"nightly","built":{"startedAt":"2026-12-31T06:25:28Z","releaseType":"dev","pythonVersion":"3.12","madeFrom":[{"kind":"Script","build":"signed"}]},"tests":[{"name":"signed-smoke","entry":"smoke","required":true,"phase":"Passed","note":"is Passed","mayRunOn":["gfx942"],"forGpu":true,"script":"true","status":{"attempts":[{"number":1,"job":"signed-smoke-7c45f2938a-1","shards":[0],"startedAt":"2026-12-31T06:25:30Z","finishedAt":"2026-12-31T06:25:30Z","result":"Passed","reason":"Passed"}],"pods":[{"shard":0,"attempt":1,"result":"Passed","reason":"Passed","message":"","pod":"signed-smoke-7c45f2938a-1-0-abcde","scheduledAt":"2026-12-31T06:25:30Z","finishedAt":"2026-12-31T06:25:30Z","exitCode":0,"hardware":{"node":"node-a","gpuTarget":"gfx942","gpus":1},"manifest":{"key":"builds/signed-26fd136d32/signed-smoke-7c45f2938a-1-0-abcde/manifest.json","sha256":"f8b937464dc5d6ea381b0e8ef04caf71357c726d93c4b67e557b92f03ffcd56c"}}],"phase":"Passed","subject":{"buildUid":"23d2ff71-8ba0-427f-8970-701030ce00e9","run":"signed-26fd136d32","wheelsDigest":"bb726a1ef4f2b20d341de1718854fadd46f71b91e17dde7fd68ad1eacafbf498","specDigest":"5fb1d28ea9ee7d32899301083aecaa439b2bd2c7c610c57a65793ef4826f137b"},"comparison":{"message":""}}}]}}'
release-flat/.records/indexes/_/locks/signed-26fd136d32.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"lock":{"python":"3.12","files":[{"name":"demo-signed","version":"1.0","filename":"demo_signed-1.0-py3-none-any.whl","sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","url":"http://minio.invalid/nightly/release-flat/demo_signed-1.0-py3-none-any.whl","ships":true}]}}'
release-flat/.records/indexes/_/projects/demo-signed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"8b97961e\",\"revision\":2,\"files\":{\n\"demo_signed-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1056,\"sha256\":\"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357\",\"metadata_sha256\":\"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b\",\"uploaded\":\"2026-12-31T06:25:34.264940Z\",\"sets\":{\"signed-26fd136d32\":{\"created\":\"2026-12-31T06:25:34Z\",\"listed\":true}}}\n}}"
release-flat/.records/indexes/_/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"projects":["demo-signed"]}'
release-flat/.records/indexes/_/sets/signed-26fd136d32.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_signed-1.0-py3-none-any.whl":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"listed":["demo_signed-1.0-py3-none-any.whl"]}'
release-flat/.records/probe:
  ContentType: text/plain
  Text: |
    probe
release-flat/_catalogue/contents.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sections":{"063a546d83c9cd58":{"index":"prerelease","python":"3.12","targets":["gfx942"],"projects":["demo-signed"],"namespaces":["nightly"],"folders":[""]}}}'
release-flat/_catalogue/digests/99.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357":["_/signed-26fd136d32"]}}'
release-flat/_catalogue/months/063a546d83c9cd58/2026-12.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":[{"run":"signed-26fd136d32","index":"prerelease","namespace":"nightly","build":"signed","released":"2026-12-31T06:25:34Z","python":"3.12","targets":["gfx942"],"packages":[["demo-signed","1.0"]],"tested_on":["gfx942"],"lock":"_locks/signed-26fd136d32/pylock.toml","revision":2}]}'
release-flat/_catalogue/releases/_/signed-26fd136d32.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"summary":{"run":"signed-26fd136d32","index":"prerelease","namespace":"nightly","build":"signed","released":"2026-12-31T06:25:34Z","python":"3.12","targets":["gfx942"],"packages":[["demo-signed","1.0"]],"tested_on":["gfx942"],"lock":"_locks/signed-26fd136d32/pylock.toml","revision":2},"files":{"demo_signed-1.0-py3-none-any.whl":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"tests":[{"name":"signed-smoke","required":true,"phase":"Passed","targets":["gfx942"]}],"standings":{"gfx942":"Passed"}}'
release-flat/_catalogue/sections/063a546d83c9cd58.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"newest":[{"run":"signed-26fd136d32","index":"prerelease","namespace":"nightly","build":"signed","released":"2026-12-31T06:25:34Z","python":"3.12","targets":["gfx942"],"packages":[["demo-signed","1.0"]],"tested_on":["gfx942"],"lock":"_locks/signed-26fd136d32/pylock.toml","revision":2}],"months":{"2026-12":{"revision":1,"total":1,"kept":1,"projects":["demo-signed"]}}}'
release-flat/_catalogue/versions/demo-signed/1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo_signed-1.0-py3-none-any.whl":["_/signed-26fd136d32"]}}'
release-flat/_locks/signed-26fd136d32/pylock.toml:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 63d7ae34f9546471e468d17768fb63227eebce8d0b8f3c07f76468b74ec57091
  Text: |
    lock-version = "1.0"
    created-by = "wheel-operator"
    requires-python = "==3.12.*"
    environments = ["sys_platform == 'linux' and platform_machine == 'x86_64'"]

    [tool.wheel-operator]
    run = "signed-26fd136d32"
    note = "No passing test has recorded what it installed."

    [[packages]]
    name = "demo-signed"
    version = "1.0"

    [[packages.wheels]]
    name = "demo_signed-1.0-py3-none-any.whl"
    url = "http://minio.invalid/nightly/release-flat/demo_signed-1.0-py3-none-any.whl"

    [packages.wheels.hashes]
    sha256 = "99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"
release-flat/_provenance/demo_signed-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"signed-26fd136d32":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"}}'
release-flat/_provenance/signed-26fd136d32.dsse.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 724273fd939a1d0d22f8b447c7ba8581323b89e7fe83050c65b19a1d46662193
  Text: '{"payloadType":"application/vnd.in-toto+json","payload":"ewogIl90eXBlIjogImh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLAogInN1YmplY3QiOiBbCiAgewogICAibmFtZSI6ICJkZW1vX3NpZ25lZC0xLjAtcHkzLW5vbmUtYW55LndobCIsCiAgICJkaWdlc3QiOiB7CiAgICAic2hhMjU2IjogIjk5ZmMwNDYzNmFiZWM0NjYzNThkOTM3OGJmY2M0MzcyZDA0N2E0NDBjNDI4NjZlYmZkOTA0NjYxNWFmZmYzNTciCiAgIH0KICB9CiBdLAogInByZWRpY2F0ZVR5cGUiOiAiaHR0cHM6Ly9zbHNhLmRldi9wcm92ZW5hbmNlL3YxIiwKICJwcmVkaWNhdGUiOiB7CiAgImJ1aWxkRGVmaW5pdGlvbiI6IHsKICAgImJ1aWxkVHlwZSI6ICJodHRwczovL3doZWVsLW9wZXJhdG9yLmRldi92MWJldGExL1doZWVsQnVpbGQiLAogICAiZXh0ZXJuYWxQYXJhbWV0ZXJzIjogewogICAgInJlbGVhc2VUeXBlIjogImRldiIsCiAgICAiZ3B1VGFyZ2V0cyI6IFsKICAgICAiZ2Z4OTQyIgogICAgXSwKICAgICJweXRob25WZXJzaW9uIjogIjMuMTIiLAogICAgImF1ZGl0IjogIkZhaWwiLAogICAgInBhY2thZ2VzIjogW10sCiAgICAiYnVpbGQiOiB7CiAgICAgImltYWdlIjogImJ1aWxkZXIiLAogICAgICJzY3JpcHQiOiAibWFrZSIsCiAgICAgImVudiI6IFtdCiAgICB9CiAgIH0sCiAgICJpbnRlcm5hbFBhcmFtZXRlcnMiOiB7CiAgICAibmFtZXNwYWNlIjogIm5pZ2h0bHkiLAogICAgIm5hbWUiOiAic2lnbmVkIgogICB9LAogICAicmVzb2x2ZWREZXBlbmRlbmNpZXMiOiBbCiAgICB7CiAgICAgIm5hbWUiOiAiaW1hZ2UiLAogICAgICJ1cmkiOiAiZG9ja2VyOi8vYnVpbGRlciIKICAgIH0KICAgXQogIH0sCiAgInJ1bkRldGFpbHMiOiB7CiAgICJidWlsZGVyIjogewogICAgImlkIjogImh0dHBzOi8vd2hlZWwtb3BlcmF0b3IuZGV2L29wZXJhdG9yIiwKICAgICJ2ZXJzaW9uIjogewogICAgICJ3aGVlbC1vcGVyYXRvciI6ICIwLjIuMCIKICAgIH0KICAgfSwKICAgIm1ldGFkYXRhIjogewogICAgImludm9jYXRpb25JZCI6ICJzaWduZWQtMjZmZDEzNmQzMiIsCiAgICAic3RhcnRlZE9uIjogIjIwMjYtMTItMzFUMDY6MjU6MjhaIiwKICAgICJmaW5pc2hlZE9uIjogIjIwMjYtMTItMzFUMDY6MjU6MjlaIgogICB9CiAgfSwKICAiaHR0cHM6Ly93aGVlbC1vcGVyYXRvci5kZXYvcmVsZWFzZSI6IHsKICAgImluZGV4IjogInByZXJlbGVhc2UiLAogICAiY2xlYXJlZEF0IjogIjIwMjYtMTItMzFUMDY6MjU6MzRaIiwKICAgImNoZWNrcyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJCdWlsdCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiUnVuIHNpZ25lZC0yNmZkMTM2ZDMyIGhhcyAxIHdoZWVsLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiU291cmNlc0FsbG93ZWQiLAogICAgICJwYXNzZWQiOiB0cnVlLAogICAgICJtZXNzYWdlIjogIlRoZSBXaGVlbEluZGV4IGFsbG93cyBhbnkgc291cmNlLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiTmVlZHNQYXNzZWQiLAogICAgICJwYXNzZWQiOiB0cnVlLAogICAgICJtZXNzYWdlIjogIkl0IG5lZWRzIG5vIG90aGVyIGJ1aWxkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiVGVzdHNEZWNsYXJlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiVGhlIGJ1aWxkIGhhcyAxIHJlcXVpcmVkIHRlc3QuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUZXN0c1Bhc3NlZCIsCiAgICAgInBhc3NlZCI6IHRydWUsCiAgICAgIm1lc3NhZ2UiOiAiMSByZXF1aXJlZCB0ZXN0IHBhc3NlZCBvbiB0aGVzZSB3aGVlbHMuIgogICAgfSwKICAgIHsKICAgICAibmFtZSI6ICJUYXJnZXRzVGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJOb25lIG9mIGl0cyB0YXJnZXRzIGlzIHJlcXVpcmVkLiIKICAgIH0sCiAgICB7CiAgICAgIm5hbWUiOiAiR3B1VGVzdGVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJXaGVlbFRlc3Qgc2lnbmVkLXNtb2tlIHBhc3NlZCBvbiBhIEdQVS4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkluc3RhbGxhYmxlIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJFdmVyeSByZXF1aXJlbWVudCBpcyBtZXQgZm9yIFB5dGhvbiAzLjEyIG9uIHg4Nl82NC4iCiAgICB9LAogICAgewogICAgICJuYW1lIjogIkFwcHJvdmVkIiwKICAgICAicGFzc2VkIjogdHJ1ZSwKICAgICAibWVzc2FnZSI6ICJBcHByb3ZlZCBieSBhZG1pbi4iCiAgICB9CiAgIF0sCiAgICJ0ZXN0cyI6IFsKICAgIHsKICAgICAibmFtZSI6ICJzaWduZWQtc21va2UiLAogICAgICJyZXF1aXJlZCI6IHRydWUsCiAgICAgInBoYXNlIjogIlBhc3NlZCIsCiAgICAgInNjcmlwdCI6ICJ0cnVlIiwKICAgICAicG9kcyI6IFsKICAgICAgewogICAgICAgInNoYXJkIjogMCwKICAgICAgICJhdHRlbXB0IjogMSwKICAgICAgICJyZXN1bHQiOiAiUGFzc2VkIiwKICAgICAgICJyZWFzb24iOiAiUGFzc2VkIiwKICAgICAgICJoYXJkd2FyZSI6IHsKICAgICAgICAibm9kZSI6ICJub2RlLWEiLAogICAgICAgICJncHVUYXJnZXQiOiAiZ2Z4OTQyIiwKICAgICAgICAiZ3B1cyI6IDEKICAgICAgIH0sCiAgICAgICAibWFuaWZlc3QiOiB7CiAgICAgICAgImtleSI6ICJidWlsZHMvc2lnbmVkLTI2ZmQxMzZkMzIvc2lnbmVkLXNtb2tlLTdjNDVmMjkzOGEtMS0wLWFiY2RlL21hbmlmZXN0Lmpzb24iLAogICAgICAgICJzaGEyNTYiOiAiZjhiOTM3NDY0ZGM1ZDZlYTM4MWIwZThlZjA0Y2FmNzEzNTdjNzI2ZDkzYzRiNjdlNTU3YjkyZjAzZmZjZDU2YyIKICAgICAgIH0KICAgICAgfQogICAgIF0sCiAgICAgImF0dGVtcHRzIjogWwogICAgICB7CiAgICAgICAibnVtYmVyIjogMSwKICAgICAgICJzaGFyZHMiOiBbCiAgICAgICAgMAogICAgICAgXSwKICAgICAgICJzdGFydGVkQXQiOiAiMjAyNi0xMi0zMVQwNjoyNTozMFoiLAogICAgICAgImZpbmlzaGVkQXQiOiAiMjAyNi0xMi0zMVQwNjoyNTozMFoiLAogICAgICAgInJlc3VsdCI6ICJQYXNzZWQiLAogICAgICAgInJlYXNvbiI6ICJQYXNzZWQiCiAgICAgIH0KICAgICBdLAogICAgICJjb21wYXJpc29uIjoge30sCiAgICAgImVudmlyb25tZW50IjogewogICAgICAiZHJpdmVycyI6IFsKICAgICAgICJMaW51eCA3LjMuMC1mYy12NzkzIgogICAgICBdLAogICAgICAibm9kZXMiOiBbCiAgICAgICAibm9kZS1hIgogICAgICBdCiAgICAgfQogICAgfQogICBdLAogICAidGFyZ2V0cyI6IFsKICAgIHsKICAgICAidGFyZ2V0IjogImdmeDk0MiIsCiAgICAgInRlc3RzIjogIlBhc3NlZCIKICAgIH0KICAgXSwKICAgImNhdmVhdHMiOiBbXSwKICAgIndhaXZlcnMiOiBbXSwKICAgImFwcHJvdmFsIjogewogICAgInJlcXVpcmVkIjogdHJ1ZSwKICAgICJnaXZlbiI6IHRydWUsCiAgICAiYnkiOiAiYWRtaW4iCiAgIH0sCiAgICJhdWRpdFdhcm5pbmdzIjogW10KICB9CiB9Cn0=","signatures":[{"keyid":"","sig":"MEUCIH150NIJLYjS+niHc4lQJt5y8BgtinPf7TScntamshbSAiEA4vDgUmCWfVwMpZLrQ0FMKW4+pASs8FQcfb/PnmXoFRk="}]}'
release-flat/_provenance/signed-26fd136d32.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: f486b55ebfb02dd21690c64bc293bc787aa4dfb0db71885963b8bee0beaac54e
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "signed-26fd136d32",
        "startedOn": "2026-12-31T06:25:28Z",
        "finishedOn": "2026-12-31T06:25:29Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "prerelease",
       "clearedAt": "2026-12-31T06:25:34Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run signed-26fd136d32 has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
            "key": "builds/signed-26fd136d32/signed-smoke-7c45f2938a-1-0-abcde/manifest.json",
            "sha256": "f8b937464dc5d6ea381b0e8ef04caf71357c726d93c4b67e557b92f03ffcd56c"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:30Z",
           "finishedAt": "2026-12-31T06:25:30Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
    sha256: 1f3fc2098cf160529fdc0883e1064b380b5b5a6bb1e2873c5b1c714571cc9a0d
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
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-31T06:25:34.264940Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release-flat/demo-signed/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 1f3fc2098cf160529fdc0883e1064b380b5b5a6bb1e2873c5b1c714571cc9a0d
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
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-31T06:25:34.264940Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release-flat/demo-signed/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: eb863388861e012748c564011b3cb276508491f208e622b027c1845a389ebe4a
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-signed","versions":["1.0"],"files":[{"filename":"demo_signed-1.0-py3-none-any.whl","url":"../demo_signed-1.0-py3-none-any.whl","hashes":{"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"size":1056,"upload-time":"2026-12-31T06:25:34.264940Z","core-metadata":{"sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"}}]}'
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
release-flat/wheel-operator-probe/wheel_operator_probe-0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: 55fc914574f7f4ed
release/.records/copies/0000000000000000000000000000000000000000000000000000000000000000.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"upload_id":"1"}'
release/.records/indexes/gfx110X-all/attestations/untested-d66176ef54.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_untested-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx110X-all\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"untested\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.2.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"untested-d66176ef54\",\n    \"startedOn\": \"2026-12-31T06:25:21Z\",\n    \"finishedOn\": \"2026-12-31T06:25:21Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-31T06:25:22Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run untested-d66176ef54 has 1 wheel.\"\n    },\n    {\n     \"name\": \"SourcesAllowed\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex allows any source.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"0 required tests passed on these wheels. 1 skipped, since the WheelIndex lists their GPUs in untestedFamilies.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"None of its targets is required.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"No required test has passed on a GPU; the WheelIndex lists the build''s GPUs in untestedFamilies.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"untested-smoke\",\n     \"required\": true,\n     \"phase\": \"Skipped\",\n     \"excuse\": \"NoHardware\",\n     \"script\": \"true\",\n     \"pods\": [],\n     \"attempts\": [],\n     \"environment\": {}\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx1100\",\n     \"tests\": \"Untested\",\n     \"caveats\": [\n      \"Untested\"\n     ]\n    },\n    {\n     \"target\": \"gfx1101\",\n     \"tests\": \"Untested\",\n     \"caveats\": [\n      \"Untested\"\n     ]\n    },\n    {\n     \"target\": \"gfx1102\",\n     \"tests\": \"Untested\",\n     \"caveats\": [\n      \"Untested\"\n     ]\n    },\n    {\n     \"target\": \"gfx1103\",\n     \"tests\": \"Untested\",\n     \"caveats\": [\n      \"Untested\"\n     ]\n    }\n   ],\n   \"caveats\": [\n    \"Untested\"\n   ],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx110X-all/evidence/untested-d66176ef54.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"evidence":{"namespace":"nightly","built":{"startedAt":"2026-12-31T06:25:21Z","releaseType":"dev","pythonVersion":"3.12","madeFrom":[{"kind":"Script","build":"untested"}]},"tests":[{"name":"untested-smoke","entry":"smoke","required":true,"phase":"Skipped","note":"is Skipped (NoHardware)","mayRunOn":["gfx1100","gfx1101","gfx1102","gfx1103"],"forGpu":true}]}}'
release/.records/indexes/gfx110X-all/locks/untested-d66176ef54.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"lock":{"python":"3.12","files":[{"name":"demo-untested","version":"1.0","filename":"demo_untested-1.0-py3-none-any.whl","sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","url":"http://minio.invalid/nightly/release/gfx110X-all/demo_untested-1.0-py3-none-any.whl","ships":true}],"is_final":false}}'
release/.records/indexes/gfx110X-all/projects/demo-untested.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"da7985af\",\"revision\":2,\"files\":{\n\"demo_untested-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1075,\"sha256\":\"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d\",\"metadata_sha256\":\"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411\",\"uploaded\":\"2026-12-31T06:25:22.912414Z\",\"sets\":{\"untested-d66176ef54\":{\"created\":\"2026-12-31T06:25:22Z\",\"listed\":true}}}\n}}"
release/.records/indexes/gfx110X-all/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"c2411bc1\",\"revision\":2,\"files\":{\n\"dep-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":975,\"sha256\":\"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53\",\"metadata_sha256\":\"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de\",\"uploaded\":\"1970-01-01T00:00:00Z\",\"sets\":{\"mirror-08cdfa56655b1f46\":{\"created\":\"2026-12-31T06:25:22.912414Z\",\"listed\":true,\"mirrored\":true}}}\n}}"
release/.records/indexes/gfx110X-all/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"projects":["demo-untested","dep"]}'
release/.records/indexes/gfx110X-all/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
release/.records/indexes/gfx110X-all/sets/untested-d66176ef54.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"listed":["demo_untested-1.0-py3-none-any.whl"]}'
release/.records/indexes/gfx94X-dcgpu/attestations/candidate-639e7b629c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_meta-1.0rc1.tar.gz\",\n   \"digest\": {\n    \"sha256\": \"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8\"\n   }\n  },\n  {\n   \"name\": \"demo_rc-1.0rc1-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"sdists\": [\n     \"demo-meta\"\n    ],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"candidate\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \".\",\n     \"uri\": \"git+https://git.example.com/demo.git@HEAD\",\n     \"digest\": {\n      \"gitCommit\": \"cccccccccccccccccccccccccccccccccccccccc\"\n     }\n    },\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.2.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"candidate-639e7b629c\",\n    \"startedOn\": \"2026-12-31T06:25:38Z\",\n    \"finishedOn\": \"2026-12-31T06:25:38Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-31T06:25:40Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run candidate-639e7b629c has 2 wheels.\"\n    },\n    {\n     \"name\": \"SourcesAllowed\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex allows any source.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest candidate-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"candidate-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/manifest.json\",\n        \"sha256\": \"fb7cabe8271d094f4bb34b6a8935be34d611e42b6280041956d8fb7c49c69659\"\n       }\n      }\n     ],\n     \"attempts\": [\n      {\n       \"number\": 1,\n       \"shards\": [\n        0\n       ],\n       \"startedAt\": \"2026-12-31T06:25:40Z\",\n       \"finishedAt\": \"2026-12-31T06:25:40Z\",\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\"\n      }\n     ],\n     \"comparison\": {},\n     \"environment\": {\n      \"drivers\": [\n       \"Linux 7.3.0-fc-v793\"\n      ],\n      \"nodes\": [\n       \"node-a\"\n      ]\n     }\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"caveats\": [],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/expired-25ac12abae.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-2.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"expired\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.2.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"expired-25ac12abae\",\n    \"startedOn\": \"2026-12-31T06:25:02Z\",\n    \"finishedOn\": \"2026-12-31T06:25:02Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-31T06:25:03Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run expired-25ac12abae has 1 wheel.\"\n    },\n    {\n     \"name\": \"SourcesAllowed\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex allows any source.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest expired-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"expired-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/expired-25ac12abae/expired-smoke-874e5c49ac-1-0-abcde/manifest.json\",\n        \"sha256\": \"165383ba29e6792ce152f774c11bc11366819c53c7000b9952154c194820348c\"\n       }\n      }\n     ],\n     \"attempts\": [\n      {\n       \"number\": 1,\n       \"shards\": [\n        0\n       ],\n       \"startedAt\": \"2026-12-31T06:25:03Z\",\n       \"finishedAt\": \"2026-12-31T06:25:03Z\",\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\"\n      }\n     ],\n     \"comparison\": {},\n     \"environment\": {\n      \"drivers\": [\n       \"Linux 7.3.0-fc-v793\"\n      ],\n      \"nodes\": [\n       \"node-a\"\n      ]\n     }\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"caveats\": [],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/held-d6ff132f8c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"held\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.2.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"held-d6ff132f8c\",\n    \"startedOn\": \"2026-12-31T06:24:58Z\",\n    \"finishedOn\": \"2026-12-31T06:24:58Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-31T06:25:00Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run held-d6ff132f8c has 1 wheel.\"\n    },\n    {\n     \"name\": \"SourcesAllowed\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex allows any source.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest held-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"held-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/held-d6ff132f8c/held-smoke-fc4392895e-1-0-abcde/manifest.json\",\n        \"sha256\": \"f6247c4c4208fc1f71074b17fe6f021459adae178aa97127be809476cf228637\"\n       }\n      }\n     ],\n     \"attempts\": [\n      {\n       \"number\": 1,\n       \"shards\": [\n        0\n       ],\n       \"startedAt\": \"2026-12-31T06:24:59Z\",\n       \"finishedAt\": \"2026-12-31T06:25:00Z\",\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\"\n      }\n     ],\n     \"comparison\": {},\n     \"environment\": {\n      \"drivers\": [\n       \"Linux 7.3.0-fc-v793\"\n      ],\n      \"nodes\": [\n       \"node-a\"\n      ]\n     }\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"caveats\": [],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/latest-736ff3a75b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-3.0+rocm7-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3\"\n   }\n  },\n  {\n   \"name\": \"demo_base-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"latest\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    },\n    {\n     \"name\": \"demo_base-1.0-py3-none-any.whl\",\n     \"digest\": {\n      \"sha256\": \"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411\"\n     },\n     \"annotations\": {\n      \"origin\": \"Needed\"\n     }\n    },\n    {\n     \"name\": \"base\",\n     \"uri\": \"urn:wheel-operator:run:base-20657a858c\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.2.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"latest-736ff3a75b\",\n    \"startedOn\": \"2026-12-31T06:25:05Z\",\n    \"finishedOn\": \"2026-12-31T06:25:06Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-31T06:25:07Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run latest-736ff3a75b has 2 wheels.\"\n    },\n    {\n     \"name\": \"SourcesAllowed\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex allows any source.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"The needed builds passed their own tests.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"0 required tests passed on these wheels. 1 failing case waived. fft::odd of smoke is waived by fft until 2999-01-01T00:00:00Z (known).\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest latest-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"latest-smoke\",\n     \"required\": true,\n     \"phase\": \"Failed\",\n     \"excuse\": \"CasesWaived\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Failed\",\n       \"reason\": \"CasesFailed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"results\": {\n        \"passed\": 1,\n        \"failed\": 1,\n        \"skipped\": 0,\n        \"flaky\": 0,\n        \"failures\": [\n         \"fft::odd\"\n        ]\n       },\n       \"manifest\": {\n        \"key\": \"builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/manifest.json\",\n        \"sha256\": \"74711d1e31e8902a3442944d1129935e99c9e367fa9f0c09f9d922f84ccc526a\"\n       }\n      }\n     ],\n     \"attempts\": [\n      {\n       \"number\": 1,\n       \"shards\": [\n        0\n       ],\n       \"startedAt\": \"2026-12-31T06:25:06Z\",\n       \"finishedAt\": \"2026-12-31T06:25:06Z\",\n       \"result\": \"Failed\",\n       \"reason\": \"CasesFailed\"\n      }\n     ],\n     \"comparison\": {\n      \"ran\": 2\n     },\n     \"environment\": {\n      \"drivers\": [\n       \"Linux 7.3.0-fc-v793\"\n      ],\n      \"nodes\": [\n       \"node-a\"\n      ]\n     }\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\",\n     \"caveats\": [\n      \"Waived\"\n     ]\n    }\n   ],\n   \"caveats\": [\n    \"Waived\"\n   ],\n   \"waivers\": [\n    {\n     \"test\": \"smoke\",\n     \"case\": \"fft::odd\",\n     \"reason\": \"known\",\n     \"owner\": \"fft\",\n     \"expires\": \"2999-01-01T00:00:00Z\"\n    }\n   ],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/other-29a2d49562.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo_other-1.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"other\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.2.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"other-29a2d49562\",\n    \"startedOn\": \"2026-12-31T06:25:10Z\",\n    \"finishedOn\": \"2026-12-31T06:25:10Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-31T06:25:12Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run other-29a2d49562 has 1 wheel.\"\n    },\n    {\n     \"name\": \"SourcesAllowed\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex allows any source.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest other-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"other-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/other-29a2d49562/other-smoke-db0ba8fed7-1-0-abcde/manifest.json\",\n        \"sha256\": \"b99a059db25fe392b9fea4d24bb4bf7cd7d041baf60ad39d721a71bb21461402\"\n       }\n      }\n     ],\n     \"attempts\": [\n      {\n       \"number\": 1,\n       \"shards\": [\n        0\n       ],\n       \"startedAt\": \"2026-12-31T06:25:11Z\",\n       \"finishedAt\": \"2026-12-31T06:25:12Z\",\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\"\n      }\n     ],\n     \"comparison\": {},\n     \"environment\": {\n      \"drivers\": [\n       \"Linux 7.3.0-fc-v793\"\n      ],\n      \"nodes\": [\n       \"node-a\"\n      ]\n     }\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"caveats\": [],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/attestations/yanked-11d0d333d9.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"statement":"{\n \"_type\": \"https://in-toto.io/Statement/v1\",\n \"subject\": [\n  {\n   \"name\": \"demo-4.0-py3-none-any.whl\",\n   \"digest\": {\n    \"sha256\": \"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468\"\n   }\n  }\n ],\n \"predicateType\": \"https://slsa.dev/provenance/v1\",\n \"predicate\": {\n  \"buildDefinition\": {\n   \"buildType\": \"https://wheel-operator.dev/v1beta1/WheelBuild\",\n   \"externalParameters\": {\n    \"releaseType\": \"dev\",\n    \"amdgpuFamily\": \"gfx94X-dcgpu\",\n    \"gpuTargets\": [],\n    \"pythonVersion\": \"3.12\",\n    \"audit\": \"Fail\",\n    \"packages\": [],\n    \"build\": {\n     \"image\": \"builder\",\n     \"script\": \"make\",\n     \"env\": []\n    }\n   },\n   \"internalParameters\": {\n    \"namespace\": \"nightly\",\n    \"name\": \"yanked\"\n   },\n   \"resolvedDependencies\": [\n    {\n     \"name\": \"image\",\n     \"uri\": \"docker://builder\"\n    }\n   ]\n  },\n  \"runDetails\": {\n   \"builder\": {\n    \"id\": \"https://wheel-operator.dev/operator\",\n    \"version\": {\n     \"wheel-operator\": \"0.2.0\"\n    }\n   },\n   \"metadata\": {\n    \"invocationId\": \"yanked-11d0d333d9\",\n    \"startedOn\": \"2026-12-31T06:25:08Z\",\n    \"finishedOn\": \"2026-12-31T06:25:08Z\"\n   }\n  },\n  \"https://wheel-operator.dev/release\": {\n   \"index\": \"nightly\",\n   \"clearedAt\": \"2026-12-31T06:25:09Z\",\n   \"checks\": [\n    {\n     \"name\": \"Built\",\n     \"passed\": true,\n     \"message\": \"Run yanked-11d0d333d9 has 1 wheel.\"\n    },\n    {\n     \"name\": \"SourcesAllowed\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex allows any source.\"\n    },\n    {\n     \"name\": \"NeedsPassed\",\n     \"passed\": true,\n     \"message\": \"It needs no other build.\"\n    },\n    {\n     \"name\": \"TestsDeclared\",\n     \"passed\": true,\n     \"message\": \"The build has 1 required test.\"\n    },\n    {\n     \"name\": \"TestsPassed\",\n     \"passed\": true,\n     \"message\": \"1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here.\"\n    },\n    {\n     \"name\": \"TargetsTested\",\n     \"passed\": true,\n     \"message\": \"Of the required targets, gfx942 has a pass.\"\n    },\n    {\n     \"name\": \"GpuTested\",\n     \"passed\": true,\n     \"message\": \"WheelTest yanked-smoke passed on a GPU.\"\n    },\n    {\n     \"name\": \"Installable\",\n     \"passed\": true,\n     \"message\": \"Every requirement is met for Python 3.12 on x86_64.\"\n    },\n    {\n     \"name\": \"Approved\",\n     \"passed\": true,\n     \"message\": \"The WheelIndex requires no approval.\"\n    }\n   ],\n   \"tests\": [\n    {\n     \"name\": \"yanked-smoke\",\n     \"required\": true,\n     \"phase\": \"Passed\",\n     \"script\": \"true\",\n     \"pods\": [\n      {\n       \"shard\": 0,\n       \"attempt\": 1,\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\",\n       \"hardware\": {\n        \"node\": \"node-a\",\n        \"gpuTarget\": \"gfx942\",\n        \"gpus\": 1\n       },\n       \"manifest\": {\n        \"key\": \"builds/yanked-11d0d333d9/yanked-smoke-01b5223000-1-0-abcde/manifest.json\",\n        \"sha256\": \"35df9bc14387ae46121de81486621d44967152748f3eef5bf926fd7bd5d18c3a\"\n       }\n      }\n     ],\n     \"attempts\": [\n      {\n       \"number\": 1,\n       \"shards\": [\n        0\n       ],\n       \"startedAt\": \"2026-12-31T06:25:09Z\",\n       \"finishedAt\": \"2026-12-31T06:25:09Z\",\n       \"result\": \"Passed\",\n       \"reason\": \"Passed\"\n      }\n     ],\n     \"comparison\": {},\n     \"environment\": {\n      \"drivers\": [\n       \"Linux 7.3.0-fc-v793\"\n      ],\n      \"nodes\": [\n       \"node-a\"\n      ]\n     }\n    }\n   ],\n   \"targets\": [\n    {\n     \"target\": \"gfx942\",\n     \"tests\": \"Passed\"\n    }\n   ],\n   \"caveats\": [],\n   \"waivers\": [],\n   \"approval\": {\n    \"required\": false,\n    \"given\": false,\n    \"by\": \"\"\n   },\n   \"auditWarnings\": []\n  }\n }\n}"}'
release/.records/indexes/gfx94X-dcgpu/evidence/candidate-639e7b629c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"evidence":{"namespace":"nightly","built":{"startedAt":"2026-12-31T06:25:38Z","releaseType":"dev","pythonVersion":"3.12","sources":[{"git":{"url":"https://git.example.com/demo.git","ref":"cccccccccccccccccccccccccccccccccccccccc","resolvedFrom":"HEAD"}}],"madeFrom":[{"kind":"Git","build":"candidate","url":"https://git.example.com/demo.git","digest":"cccccccccccccccccccccccccccccccccccccccc"}]},"tests":[{"name":"candidate-smoke","entry":"smoke","required":true,"phase":"Passed","note":"is Passed","mayRunOn":["gfx942"],"forGpu":true,"script":"true","status":{"attempts":[{"number":1,"job":"candidate-smoke-972588dbb6-1","shards":[0],"startedAt":"2026-12-31T06:25:40Z","finishedAt":"2026-12-31T06:25:40Z","result":"Passed","reason":"Passed"}],"pods":[{"shard":0,"attempt":1,"result":"Passed","reason":"Passed","message":"","pod":"candidate-smoke-972588dbb6-1-0-abcde","scheduledAt":"2026-12-31T06:25:40Z","finishedAt":"2026-12-31T06:25:40Z","exitCode":0,"hardware":{"node":"node-a","gpuTarget":"gfx942","gpus":1},"manifest":{"key":"builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/manifest.json","sha256":"fb7cabe8271d094f4bb34b6a8935be34d611e42b6280041956d8fb7c49c69659"}}],"phase":"Passed","subject":{"buildUid":"baf8edbe-43a3-4343-96a5-5cabfc3ad9a4","run":"candidate-639e7b629c","wheelsDigest":"d9e22c6368409a84ee8d2d04fa262b5af3a4d00db7012b82e1eae46b1aa74b95","specDigest":"f92a8e8abb860ea8b3efb4359d58d32934f93c80d77607be2ec88fed8fc2f0b0"},"comparison":{"message":""}}}]}}'
release/.records/indexes/gfx94X-dcgpu/evidence/conflict-60dce1bba9.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"evidence":{"namespace":"nightly","built":{"startedAt":"2026-12-31T06:25:17Z","releaseType":"dev","pythonVersion":"3.12","madeFrom":[{"kind":"Script","build":"conflict"}]},"tests":[{"name":"conflict-smoke","entry":"smoke","required":true,"phase":"Passed","note":"is Passed","mayRunOn":["gfx942"],"forGpu":true,"script":"true","status":{"attempts":[{"number":1,"job":"conflict-smoke-1fdf6e1374-1","shards":[0],"startedAt":"2026-12-31T06:25:18Z","finishedAt":"2026-12-31T06:25:18Z","result":"Passed","reason":"Passed"}],"pods":[{"shard":0,"attempt":1,"result":"Passed","reason":"Passed","message":"","pod":"conflict-smoke-1fdf6e1374-1-0-abcde","scheduledAt":"2026-12-31T06:25:18Z","finishedAt":"2026-12-31T06:25:18Z","exitCode":0,"hardware":{"node":"node-a","gpuTarget":"gfx942","gpus":1},"manifest":{"key":"builds/conflict-60dce1bba9/conflict-smoke-1fdf6e1374-1-0-abcde/manifest.json","sha256":"3ae5443bac0a8e55e02dd87d454f4dca9708cc68e19e77f00a5bc42fb30ea0ec"}}],"phase":"Passed","subject":{"buildUid":"f049193f-5195-4602-9595-5d40287b714c","run":"conflict-60dce1bba9","wheelsDigest":"64a9295189ba19c7d5ddf264a3a385ebae776a31c0fd39fb29935b5c34ba2564","specDigest":"1a27e9ab2e5a3941a66f098cf3adec4efd0920b0d83d5fcfccc3b88e0829fb66"},"comparison":{"message":""}}}]}}'
release/.records/indexes/gfx94X-dcgpu/evidence/expired-25ac12abae.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"evidence":{"namespace":"nightly","built":{"startedAt":"2026-12-31T06:25:02Z","releaseType":"dev","pythonVersion":"3.12","madeFrom":[{"kind":"Script","build":"expired"}]},"tests":[{"name":"expired-smoke","entry":"smoke","required":true,"phase":"Passed","note":"is Passed","mayRunOn":["gfx942"],"forGpu":true,"script":"true","status":{"attempts":[{"number":1,"job":"expired-smoke-874e5c49ac-1","shards":[0],"startedAt":"2026-12-31T06:25:03Z","finishedAt":"2026-12-31T06:25:03Z","result":"Passed","reason":"Passed"}],"pods":[{"shard":0,"attempt":1,"result":"Passed","reason":"Passed","message":"","pod":"expired-smoke-874e5c49ac-1-0-abcde","scheduledAt":"2026-12-31T06:25:03Z","finishedAt":"2026-12-31T06:25:03Z","exitCode":0,"hardware":{"node":"node-a","gpuTarget":"gfx942","gpus":1},"manifest":{"key":"builds/expired-25ac12abae/expired-smoke-874e5c49ac-1-0-abcde/manifest.json","sha256":"165383ba29e6792ce152f774c11bc11366819c53c7000b9952154c194820348c"}}],"phase":"Passed","subject":{"buildUid":"4113f417-b160-4783-be71-7af6a66397c1","run":"expired-25ac12abae","wheelsDigest":"3f9a6eca8f6ef4612e4968c72779fcaf337de98c6554a9b6432a57b5a36bf1d2","specDigest":"d571848bc5eb4cbdda8ef778520d6c989e40b9d8a770addb1a56d7e0701b43cb"},"comparison":{"message":""}}}]}}'
release/.records/indexes/gfx94X-dcgpu/evidence/held-d6ff132f8c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"evidence":{"namespace":"nightly","built":{"startedAt":"2026-12-31T06:24:58Z","releaseType":"dev","pythonVersion":"3.12","madeFrom":[{"kind":"Script","build":"held"}]},"tests":[{"name":"held-smoke","entry":"smoke","required":true,"phase":"Passed","note":"is Passed","mayRunOn":["gfx942"],"forGpu":true,"script":"true","status":{"attempts":[{"number":1,"job":"held-smoke-fc4392895e-1","shards":[0],"startedAt":"2026-12-31T06:24:59Z","finishedAt":"2026-12-31T06:25:00Z","result":"Passed","reason":"Passed","gpuTime":{"held":1}}],"pods":[{"shard":0,"attempt":1,"result":"Passed","reason":"Passed","message":"","pod":"held-smoke-fc4392895e-1-0-abcde","scheduledAt":"2026-12-31T06:24:59Z","finishedAt":"2026-12-31T06:25:00Z","exitCode":0,"hardware":{"node":"node-a","gpuTarget":"gfx942","gpus":1},"manifest":{"key":"builds/held-d6ff132f8c/held-smoke-fc4392895e-1-0-abcde/manifest.json","sha256":"f6247c4c4208fc1f71074b17fe6f021459adae178aa97127be809476cf228637"}}],"phase":"Passed","subject":{"buildUid":"7e5dc6d5-5ab4-4176-9164-fd6e42c8b09d","run":"held-d6ff132f8c","wheelsDigest":"fd2ccb89f4b770cd08c34611af524a887298fb07dfe7e2ab03dcf47a93139bd4","specDigest":"10b2cbd0b899b60dbc3996e5315f9f348436361725cec7ee0be939b9bd286a0e"},"comparison":{"message":""}}}]}}'
release/.records/indexes/gfx94X-dcgpu/evidence/latest-736ff3a75b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"evidence":{"namespace":"nightly","built":{"startedAt":"2026-12-31T06:25:05Z","releaseType":"dev","pythonVersion":"3.12","madeFrom":[{"kind":"Script","build":"base"}],"otherWheels":[{"filename":"demo_base-1.0-py3-none-any.whl","sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","origin":"Needed"}]},"tests":[{"name":"latest-smoke","entry":"smoke","required":true,"phase":"Failed","note":"is Failed (CasesFailed)","mayRunOn":["gfx942"],"forGpu":true,"hasFailed":true,"script":"true","status":{"attempts":[{"number":1,"job":"latest-smoke-0b4b99dd2a-1","shards":[0],"startedAt":"2026-12-31T06:25:06Z","finishedAt":"2026-12-31T06:25:06Z","result":"Failed","reason":"CasesFailed"}],"pods":[{"shard":0,"attempt":1,"result":"Failed","reason":"CasesFailed","message":"","pod":"latest-smoke-0b4b99dd2a-1-0-abcde","scheduledAt":"2026-12-31T06:25:06Z","finishedAt":"2026-12-31T06:25:06Z","exitCode":1,"hardware":{"node":"node-a","gpuTarget":"gfx942","gpus":1},"results":{"passed":1,"failed":1,"skipped":0,"failures":["fft::odd"]},"manifest":{"key":"builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/manifest.json","sha256":"74711d1e31e8902a3442944d1129935e99c9e367fa9f0c09f9d922f84ccc526a"}}],"phase":"Failed","subject":{"buildUid":"97bd6a8d-0c23-4c3f-b51d-ae17d5b7479c","run":"latest-736ff3a75b","wheelsDigest":"9cbf472ea7f6a2644bbc9edbf9dd72309aeebe57b22124cd535bcdd36466503c","specDigest":"d602069f4b417f720d651263af9750533316108ac5af769a3692923fb12a5257"},"results":{"passed":1,"failed":1,"skipped":0,"failures":["fft::odd"]},"comparison":{"message":"","ran":2}}}],"needs":[{"build":"base","run":"base-20657a858c","tests":"Passed"}]}}'
release/.records/indexes/gfx94X-dcgpu/evidence/other-29a2d49562.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"evidence":{"namespace":"nightly","built":{"startedAt":"2026-12-31T06:25:10Z","releaseType":"dev","pythonVersion":"3.12","madeFrom":[{"kind":"Script","build":"other"}]},"tests":[{"name":"other-smoke","entry":"smoke","required":true,"phase":"Passed","note":"is Passed","mayRunOn":["gfx942"],"forGpu":true,"script":"true","status":{"attempts":[{"number":1,"job":"other-smoke-db0ba8fed7-1","shards":[0],"startedAt":"2026-12-31T06:25:11Z","finishedAt":"2026-12-31T06:25:12Z","result":"Passed","reason":"Passed","gpuTime":{"held":1}}],"pods":[{"shard":0,"attempt":1,"result":"Passed","reason":"Passed","message":"","pod":"other-smoke-db0ba8fed7-1-0-abcde","scheduledAt":"2026-12-31T06:25:11Z","finishedAt":"2026-12-31T06:25:12Z","exitCode":0,"hardware":{"node":"node-a","gpuTarget":"gfx942","gpus":1},"manifest":{"key":"builds/other-29a2d49562/other-smoke-db0ba8fed7-1-0-abcde/manifest.json","sha256":"b99a059db25fe392b9fea4d24bb4bf7cd7d041baf60ad39d721a71bb21461402"}}],"phase":"Passed","subject":{"buildUid":"a7c121c4-bc2c-4921-b7b0-321c649e9e0e","run":"other-29a2d49562","wheelsDigest":"fc77aa5644729670831ad75d53aa0ce4440842d0591edbaafe43e1bfcc707ad2","specDigest":"6d9fe032d7c3c206809b92251574d714d64d9fda0e25e7f472eeb1f770aa0edc"},"comparison":{"message":""}}}]}}'
release/.records/indexes/gfx94X-dcgpu/evidence/yanked-11d0d333d9.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"evidence":{"namespace":"nightly","built":{"startedAt":"2026-12-31T06:25:08Z","releaseType":"dev","pythonVersion":"3.12","madeFrom":[{"kind":"Script","build":"yanked"}]},"tests":[{"name":"yanked-smoke","entry":"smoke","required":true,"phase":"Passed","note":"is Passed","mayRunOn":["gfx942"],"forGpu":true,"script":"true","status":{"attempts":[{"number":1,"job":"yanked-smoke-01b5223000-1","shards":[0],"startedAt":"2026-12-31T06:25:09Z","finishedAt":"2026-12-31T06:25:09Z","result":"Passed","reason":"Passed"}],"pods":[{"shard":0,"attempt":1,"result":"Passed","reason":"Passed","message":"","pod":"yanked-smoke-01b5223000-1-0-abcde","scheduledAt":"2026-12-31T06:25:09Z","finishedAt":"2026-12-31T06:25:09Z","exitCode":0,"hardware":{"node":"node-a","gpuTarget":"gfx942","gpus":1},"manifest":{"key":"builds/yanked-11d0d333d9/yanked-smoke-01b5223000-1-0-abcde/manifest.json","sha256":"35df9bc14387ae46121de81486621d44967152748f3eef5bf926fd7bd5d18c3a"}}],"phase":"Passed","subject":{"buildUid":"6ed7fbc4-5ad0-4422-bd42-8391d0d9cc09","run":"yanked-11d0d333d9","wheelsDigest":"48846bf65b1d15069edfa94eac708ec24c413936ea27882a524d6725e6642c59","specDigest":"48041837ac5e145f82c1e8b98f37877051f6a33903e92c216d370227da5896c3"},"comparison":{"message":""}}}]}}'
release/.records/indexes/gfx94X-dcgpu/feed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]},"opened":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/locks/candidate-639e7b629c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"lock":{"python":"3.12","files":[{"name":"demo-meta","version":"1.0rc1","filename":"demo_meta-1.0rc1.tar.gz","sha256":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz","ships":true},{"name":"demo-rc","version":"1.0rc1","filename":"demo_rc-1.0rc1-py3-none-any.whl","sha256":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl","ships":true}]}}'
release/.records/indexes/gfx94X-dcgpu/locks/expired-25ac12abae.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"lock":{"python":"3.12","files":[{"name":"demo","version":"2.0","filename":"demo-2.0-py3-none-any.whl","sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-2.0-py3-none-any.whl","ships":true}]}}'
release/.records/indexes/gfx94X-dcgpu/locks/held-d6ff132f8c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"lock":{"python":"3.12","files":[{"name":"demo","version":"1.0","filename":"demo-1.0-py3-none-any.whl","sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl","ships":true}]}}'
release/.records/indexes/gfx94X-dcgpu/locks/latest-736ff3a75b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"lock":{"python":"3.12","files":[{"name":"demo","version":"3.0+rocm7","filename":"demo-3.0+rocm7-py3-none-any.whl","sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl","ships":true},{"name":"demo-base","version":"1.0","filename":"demo_base-1.0-py3-none-any.whl","sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl","ships":true},{"name":"dep"}]}}'
release/.records/indexes/gfx94X-dcgpu/locks/other-29a2d49562.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"lock":{"python":"3.12","files":[{"name":"demo-other","version":"1.0","filename":"demo_other-1.0-py3-none-any.whl","sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl","ships":true}]}}'
release/.records/indexes/gfx94X-dcgpu/locks/yanked-11d0d333d9.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"lock":{"python":"3.12","files":[{"name":"demo","version":"4.0","filename":"demo-4.0-py3-none-any.whl","sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl","ships":true}]}}'
release/.records/indexes/gfx94X-dcgpu/pins/other-29a2d49562.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"pins":["demo==1.0"]}'
release/.records/indexes/gfx94X-dcgpu/projects/demo-base.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"a43b1f9c\",\"revision\":3,\"files\":{\n\"demo_base-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1035,\"sha256\":\"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411\",\"metadata_sha256\":\"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939\",\"uploaded\":\"2026-12-31T06:25:07.479698Z\",\"sets\":{\"latest-736ff3a75b\":{\"created\":\"2026-12-31T06:25:07Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:08.142552Z\"},\"caveats\":{\"gfx942\":[\"Waived\"]}}}}}\n},\"feed\":{\"prefix\":\"verified\",\"release_url\":\"http://minio.invalid/nightly/release\",\"targets\":[\"gfx942\"]}}"
release/.records/indexes/gfx94X-dcgpu/projects/demo-meta.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":2,\"crc32\":\"c6dc001f\",\"revision\":3,\"files\":{\n\"demo_meta-1.0rc1.tar.gz\":\t{\"version\":\"1.0rc1\",\"size\":1027,\"sha256\":\"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8\",\"uploaded\":\"2026-12-31T06:25:41.174032Z\",\"sets\":{\"candidate-639e7b629c\":{\"created\":\"2026-12-31T06:25:40Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:41.948589Z\"}}}}}\n},\"feed\":{\"prefix\":\"verified\",\"release_url\":\"http://minio.invalid/nightly/release\",\"targets\":[\"gfx942\"]}}"
release/.records/indexes/gfx94X-dcgpu/projects/demo-other.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"738dc766\",\"revision\":3,\"files\":{\n\"demo_other-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1045,\"sha256\":\"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a\",\"metadata_sha256\":\"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f\",\"uploaded\":\"2026-12-31T06:25:12.570873Z\",\"sets\":{\"other-29a2d49562\":{\"created\":\"2026-12-31T06:25:12Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:13.124241Z\"}}}}}\n},\"feed\":{\"prefix\":\"verified\",\"release_url\":\"http://minio.invalid/nightly/release\",\"targets\":[\"gfx942\"]}}"
release/.records/indexes/gfx94X-dcgpu/projects/demo-rc.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"834a7e6e\",\"revision\":3,\"files\":{\n\"demo_rc-1.0rc1-py3-none-any.whl\":\t{\"version\":\"1.0rc1\",\"size\":1041,\"sha256\":\"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264\",\"metadata_sha256\":\"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9\",\"uploaded\":\"2026-12-31T06:25:41.174032Z\",\"sets\":{\"candidate-639e7b629c\":{\"created\":\"2026-12-31T06:25:40Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:41.948589Z\"}}}}}\n},\"feed\":{\"prefix\":\"verified\",\"release_url\":\"http://minio.invalid/nightly/release\",\"targets\":[\"gfx942\"]}}"
release/.records/indexes/gfx94X-dcgpu/projects/demo.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":2,\"crc32\":\"08861a24\",\"revision\":19,\"files\":{\n\"demo-0.1-py3-none-any.whl\":\t{\"version\":\"0.1\",\"size\":984,\"sha256\":\"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d\",\"metadata_sha256\":\"cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54\",\"uploaded\":\"2026-12-31T06:24:53.615000Z\",\"foreign\":{\"etag\":\"\\\"5a798936f2370831ecbc95e1848aa416\\\"\",\"adopted\":true}},\n\"demo-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":987,\"sha256\":\"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13\",\"metadata_sha256\":\"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305\",\"uploaded\":\"2026-12-31T06:25:00.669203Z\",\"sets\":{\"held-d6ff132f8c\":{\"created\":\"2026-12-31T06:25:00Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:01.355057Z\"}}}}},\n\"demo-3.0+rocm7-py3-none-any.whl\":\t{\"version\":\"3.0+rocm7\",\"size\":1070,\"sha256\":\"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3\",\"metadata_sha256\":\"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b\",\"requires_dist\":[\"demo-base==1.0\",\"dep\"],\"uploaded\":\"2026-12-31T06:25:07.479698Z\",\"sets\":{\"latest-736ff3a75b\":{\"created\":\"2026-12-31T06:25:07Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:08.142552Z\"},\"caveats\":{\"gfx942\":[\"Waived\"]}}}}},\n\"demo-4.0-py3-none-any.whl\":\t{\"version\":\"4.0\",\"size\":986,\"sha256\":\"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468\",\"metadata_sha256\":\"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1\",\"uploaded\":\"2026-12-31T06:25:09.862282Z\",\"sets\":{\"yanked-11d0d333d9\":{\"created\":\"2026-12-31T06:25:09Z\",\"revision\":5,\"listed\":true,\"yanked\":\"wrong <results>\",\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:10.276499Z\"}}}}}\n},\"feed\":{\"prefix\":\"verified\",\"release_url\":\"http://minio.invalid/nightly/release\",\"targets\":[\"gfx942\"]},\"has_archive\":true}"
release/.records/indexes/gfx94X-dcgpu/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"5b0d8500\",\"revision\":3,\"files\":{\n\"dep-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":975,\"sha256\":\"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53\",\"metadata_sha256\":\"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de\",\"uploaded\":\"1970-01-01T00:00:00Z\",\"sets\":{\"mirror-08cdfa56655b1f46\":{\"created\":\"2026-12-31T06:24:57.668254Z\",\"listed\":true,\"mirrored\":true}}}\n},\"feed\":{\"prefix\":\"verified\",\"release_url\":\"http://minio.invalid/nightly/release\",\"targets\":[\"gfx942\"]}}"
release/.records/indexes/gfx94X-dcgpu/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"projects":["demo","demo-base","demo-meta","demo-other","demo-rc","dep"],"others":{"demo":"demo/","torch":"torch/"}}'
release/.records/indexes/gfx94X-dcgpu/sets/candidate-639e7b629c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo_meta-1.0rc1.tar.gz":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8","demo_rc-1.0rc1-py3-none-any.whl":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"},"listed":["demo_meta-1.0rc1.tar.gz","demo_rc-1.0rc1-py3-none-any.whl"],"vouch":{"revision":1,"targets":{"gfx942":"2026-12-31T06:25:41.948589Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/expired-25ac12abae.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"files":{"demo-2.0-py3-none-any.whl":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"listed":["demo-2.0-py3-none-any.whl"],"expired":true,"vouch":{"revision":1,"targets":{"gfx942":"2026-12-31T06:25:04.648493Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/held-d6ff132f8c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"files":{"demo-1.0-py3-none-any.whl":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"listed":["demo-1.0-py3-none-any.whl"],"held":true,"marked":"2026-12-31T06:25:13.751621Z","asked":{"9534330a-62ba-4cc2-a970-8616c01ba86c":2},"vouch":{"revision":1,"targets":{"gfx942":"2026-12-31T06:25:01.355057Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/latest-736ff3a75b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo-3.0+rocm7-py3-none-any.whl":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","demo_base-1.0-py3-none-any.whl":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"listed":["demo-3.0+rocm7-py3-none-any.whl","demo_base-1.0-py3-none-any.whl"],"vouch":{"revision":1,"targets":{"gfx942":"2026-12-31T06:25:08.142552Z"},"caveats":{"gfx942":["Waived"]}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
release/.records/indexes/gfx94X-dcgpu/sets/other-29a2d49562.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":4,"files":{"demo_other-1.0-py3-none-any.whl":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"listed":["demo_other-1.0-py3-none-any.whl"],"vouch":{"revision":1,"targets":{"gfx942":"2026-12-31T06:25:13.124241Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sets/yanked-11d0d333d9.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"files":{"demo-4.0-py3-none-any.whl":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"listed":["demo-4.0-py3-none-any.whl"],"yanked":"wrong <results>","marked":"2026-12-31T06:25:14.356101Z","asked":{"776f0d30-d472-4575-ba14-e147608b336c":2},"vouch":{"revision":1,"targets":{"gfx942":"2026-12-31T06:25:10.276499Z"}},"vouch_shown":1,"feed":{"prefix":"verified","release_url":"http://minio.invalid/nightly/release","targets":["gfx942"]}}'
release/.records/indexes/gfx94X-dcgpu/sweeps.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"marking":"2026-12-31T06:25:16.258639Z"}'
release/.records/indexes/gfx94X-dcgpu/tombstones/demo/2.0.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"files":{"demo-2.0-py3-none-any.whl":{"version":"2.0","size":984,"sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5","uploaded":"2026-12-31T06:25:04.073089Z","removed":"2026-12-31T06:25:16.642674Z","deleted":true}}}'
release/.records/probe:
  ContentType: text/plain
  Text: |
    probe
release/_catalogue/.progress/gfx94X-dcgpu.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"expired-25ac12abae":"ed51288cac05d37abde9f4060a816123","yanked-11d0d333d9":"d259334d7047334042f7a8ae27e4da6d","held-d6ff132f8c":"ed1a640908e0e8c9043d9371bb8acf04","other-29a2d49562":"d4c432266352c3da250011f609802e18","latest-736ff3a75b":"88d2d7e96dbda8fc06b315158fcef2fc"}}'
release/_catalogue/contents.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":5,"sections":{"11af7dceca1c8477":{"index":"nightly","family":"gfx110X-all","python":"3.12","targets":["gfx1100","gfx1101","gfx1102","gfx1103"],"projects":["demo-untested"],"namespaces":["nightly"],"folders":["gfx110X-all"]},"31d706c9184cfba8":{"index":"nightly","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"projects":["demo","demo-base","demo-meta","demo-other","demo-rc"],"namespaces":["nightly"],"folders":["gfx94X-dcgpu"]}}}'
release/_catalogue/digests/18.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13":["gfx94X-dcgpu/held-d6ff132f8c"]}}'
release/_catalogue/digests/24.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d":["gfx110X-all/untested-d66176ef54"]}}'
release/_catalogue/digests/4f.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411":["gfx94X-dcgpu/latest-736ff3a75b"]}}'
release/_catalogue/digests/52.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468":["gfx94X-dcgpu/yanked-11d0d333d9"]}}'
release/_catalogue/digests/65.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8":["gfx94X-dcgpu/candidate-639e7b629c"]}}'
release/_catalogue/digests/6b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f":["gfx94X-dcgpu/expired-25ac12abae"]}}'
release/_catalogue/digests/bb.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264":["gfx94X-dcgpu/candidate-639e7b629c"]}}'
release/_catalogue/digests/ca.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a":["gfx94X-dcgpu/other-29a2d49562"]}}'
release/_catalogue/digests/fc.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3":["gfx94X-dcgpu/latest-736ff3a75b"]}}'
release/_catalogue/months/11af7dceca1c8477/2026-12.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":[{"run":"untested-d66176ef54","folder":"gfx110X-all","index":"nightly","namespace":"nightly","build":"untested","released":"2026-12-31T06:25:22Z","family":"gfx110X-all","python":"3.12","targets":["gfx1100","gfx1101","gfx1102","gfx1103"],"packages":[["demo-untested","1.0"]],"caveats":["Untested"],"lock":"gfx110X-all/_locks/untested-d66176ef54/pylock.toml","revision":2}]}'
release/_catalogue/months/31d706c9184cfba8/2026-12.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":16,"releases":[{"run":"candidate-639e7b629c","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"candidate","released":"2026-12-31T06:25:40Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo-rc","1.0rc1"],["demo-meta","1.0rc1"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/candidate-639e7b629c/pylock.toml","revision":3,"verified":["gfx942"]},{"run":"other-29a2d49562","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"other","released":"2026-12-31T06:25:12Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo-other","1.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/other-29a2d49562/pylock.toml","revision":4,"verified":["gfx942"]},{"run":"yanked-11d0d333d9","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"yanked","released":"2026-12-31T06:25:09Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo","4.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/yanked-11d0d333d9/pylock.toml","revision":5,"verified":["gfx942"],"yanked":"wrong <results>"},{"run":"latest-736ff3a75b","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"latest","released":"2026-12-31T06:25:07Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo","3.0+rocm7"],["demo-base","1.0"]],"caveats":["Waived"],"lock":"gfx94X-dcgpu/_locks/latest-736ff3a75b/pylock.toml","revision":4,"verified":["gfx942"]},{"run":"expired-25ac12abae","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"expired","released":"2026-12-31T06:25:03Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo","2.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/expired-25ac12abae/pylock.toml","revision":5,"verified":["gfx942"],"expired":true},{"run":"held-d6ff132f8c","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"held","released":"2026-12-31T06:25:00Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo","1.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/held-d6ff132f8c/pylock.toml","revision":5,"verified":["gfx942"],"held":true}]}'
release/_catalogue/releases/gfx110X-all/untested-d66176ef54.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"summary":{"run":"untested-d66176ef54","folder":"gfx110X-all","index":"nightly","namespace":"nightly","build":"untested","released":"2026-12-31T06:25:22Z","family":"gfx110X-all","python":"3.12","targets":["gfx1100","gfx1101","gfx1102","gfx1103"],"packages":[["demo-untested","1.0"]],"caveats":["Untested"],"lock":"gfx110X-all/_locks/untested-d66176ef54/pylock.toml","revision":2},"files":{"demo_untested-1.0-py3-none-any.whl":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"tests":[{"name":"untested-smoke","required":true,"phase":"Skipped","excuse":"NoHardware"}],"standings":{"gfx1100":"Untested","gfx1101":"Untested","gfx1102":"Untested","gfx1103":"Untested"}}'
release/_catalogue/releases/gfx94X-dcgpu/candidate-639e7b629c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"summary":{"run":"candidate-639e7b629c","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"candidate","released":"2026-12-31T06:25:40Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo-rc","1.0rc1"],["demo-meta","1.0rc1"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/candidate-639e7b629c/pylock.toml","revision":3,"verified":["gfx942"]},"files":{"demo_meta-1.0rc1.tar.gz":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8","demo_rc-1.0rc1-py3-none-any.whl":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"},"tests":[{"name":"candidate-smoke","required":true,"phase":"Passed","targets":["gfx942"]}],"standings":{"gfx942":"Passed"},"commits":{"git+https://git.example.com/demo.git@HEAD":"cccccccccccccccccccccccccccccccccccccccc"}}'
release/_catalogue/releases/gfx94X-dcgpu/expired-25ac12abae.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"summary":{"run":"expired-25ac12abae","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"expired","released":"2026-12-31T06:25:03Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo","2.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/expired-25ac12abae/pylock.toml","revision":5,"verified":["gfx942"],"expired":true},"files":{"demo-2.0-py3-none-any.whl":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"tests":[{"name":"expired-smoke","required":true,"phase":"Passed","targets":["gfx942"]}],"standings":{"gfx942":"Passed"}}'
release/_catalogue/releases/gfx94X-dcgpu/held-d6ff132f8c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"summary":{"run":"held-d6ff132f8c","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"held","released":"2026-12-31T06:25:00Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo","1.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/held-d6ff132f8c/pylock.toml","revision":5,"verified":["gfx942"],"held":true},"files":{"demo-1.0-py3-none-any.whl":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"tests":[{"name":"held-smoke","required":true,"phase":"Passed","targets":["gfx942"]}],"standings":{"gfx942":"Passed"}}'
release/_catalogue/releases/gfx94X-dcgpu/latest-736ff3a75b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"summary":{"run":"latest-736ff3a75b","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"latest","released":"2026-12-31T06:25:07Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo","3.0+rocm7"],["demo-base","1.0"]],"caveats":["Waived"],"lock":"gfx94X-dcgpu/_locks/latest-736ff3a75b/pylock.toml","revision":4,"verified":["gfx942"]},"files":{"demo-3.0+rocm7-py3-none-any.whl":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","demo_base-1.0-py3-none-any.whl":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"tests":[{"name":"latest-smoke","required":true,"phase":"Failed","excuse":"CasesWaived","targets":["gfx942"],"passed":1,"failed":1}],"standings":{"gfx942":"Passed"},"waivers":[{"test":"smoke","reason":"known","owner":"fft","expires":"2999-01-01T00:00:00Z"}]}'
release/_catalogue/releases/gfx94X-dcgpu/other-29a2d49562.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"summary":{"run":"other-29a2d49562","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"other","released":"2026-12-31T06:25:12Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo-other","1.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/other-29a2d49562/pylock.toml","revision":4,"verified":["gfx942"]},"files":{"demo_other-1.0-py3-none-any.whl":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"tests":[{"name":"other-smoke","required":true,"phase":"Passed","targets":["gfx942"]}],"standings":{"gfx942":"Passed"}}'
release/_catalogue/releases/gfx94X-dcgpu/yanked-11d0d333d9.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"summary":{"run":"yanked-11d0d333d9","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"yanked","released":"2026-12-31T06:25:09Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo","4.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/yanked-11d0d333d9/pylock.toml","revision":5,"verified":["gfx942"],"yanked":"wrong <results>"},"files":{"demo-4.0-py3-none-any.whl":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"tests":[{"name":"yanked-smoke","required":true,"phase":"Passed","targets":["gfx942"]}],"standings":{"gfx942":"Passed"}}'
release/_catalogue/sections/11af7dceca1c8477.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"newest":[{"run":"untested-d66176ef54","folder":"gfx110X-all","index":"nightly","namespace":"nightly","build":"untested","released":"2026-12-31T06:25:22Z","family":"gfx110X-all","python":"3.12","targets":["gfx1100","gfx1101","gfx1102","gfx1103"],"packages":[["demo-untested","1.0"]],"caveats":["Untested"],"lock":"gfx110X-all/_locks/untested-d66176ef54/pylock.toml","revision":2}],"months":{"2026-12":{"revision":1,"total":1,"kept":1,"projects":["demo-untested"]}}}'
release/_catalogue/sections/31d706c9184cfba8.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":16,"newest":[{"run":"candidate-639e7b629c","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"candidate","released":"2026-12-31T06:25:40Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo-rc","1.0rc1"],["demo-meta","1.0rc1"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/candidate-639e7b629c/pylock.toml","revision":3,"verified":["gfx942"]},{"run":"other-29a2d49562","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"other","released":"2026-12-31T06:25:12Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo-other","1.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/other-29a2d49562/pylock.toml","revision":4,"verified":["gfx942"]},{"run":"yanked-11d0d333d9","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"yanked","released":"2026-12-31T06:25:09Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo","4.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/yanked-11d0d333d9/pylock.toml","revision":5,"verified":["gfx942"],"yanked":"wrong <results>"},{"run":"latest-736ff3a75b","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"latest","released":"2026-12-31T06:25:07Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo","3.0+rocm7"],["demo-base","1.0"]],"caveats":["Waived"],"lock":"gfx94X-dcgpu/_locks/latest-736ff3a75b/pylock.toml","revision":4,"verified":["gfx942"]},{"run":"expired-25ac12abae","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"expired","released":"2026-12-31T06:25:03Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo","2.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/expired-25ac12abae/pylock.toml","revision":5,"verified":["gfx942"],"expired":true},{"run":"held-d6ff132f8c","folder":"gfx94X-dcgpu","index":"nightly","namespace":"nightly","build":"held","released":"2026-12-31T06:25:00Z","family":"gfx94X-dcgpu","python":"3.12","targets":["gfx942"],"packages":[["demo","1.0"]],"tested_on":["gfx942"],"lock":"gfx94X-dcgpu/_locks/held-d6ff132f8c/pylock.toml","revision":5,"verified":["gfx942"],"held":true}],"months":{"2026-12":{"revision":16,"total":6,"kept":5,"projects":["demo","demo-base","demo-meta","demo-other","demo-rc"]}}}'
release/_catalogue/versions/demo-base/1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo_base-1.0-py3-none-any.whl":["gfx94X-dcgpu/latest-736ff3a75b"]}}'
release/_catalogue/versions/demo-meta/1rc1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo_meta-1.0rc1.tar.gz":["gfx94X-dcgpu/candidate-639e7b629c"]}}'
release/_catalogue/versions/demo-other/1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo_other-1.0-py3-none-any.whl":["gfx94X-dcgpu/other-29a2d49562"]}}'
release/_catalogue/versions/demo-rc/1rc1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo_rc-1.0rc1-py3-none-any.whl":["gfx94X-dcgpu/candidate-639e7b629c"]}}'
release/_catalogue/versions/demo-untested/1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo_untested-1.0-py3-none-any.whl":["gfx110X-all/untested-d66176ef54"]}}'
release/_catalogue/versions/demo/1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo-1.0-py3-none-any.whl":["gfx94X-dcgpu/held-d6ff132f8c"]}}'
release/_catalogue/versions/demo/2.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo-2.0-py3-none-any.whl":["gfx94X-dcgpu/expired-25ac12abae"]}}'
release/_catalogue/versions/demo/3.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo-3.0+rocm7-py3-none-any.whl":["gfx94X-dcgpu/latest-736ff3a75b"]}}'
release/_catalogue/versions/demo/4.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"releases":{"demo-4.0-py3-none-any.whl":["gfx94X-dcgpu/yanked-11d0d333d9"]}}'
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
release/gfx110X-all/_locks/untested-d66176ef54/pylock.toml:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: bced01d4333afbff11e29521c4c3fbbf0fbd1f4a4885af3f01a895dfe2b94f37
  Text: |
    lock-version = "1.0"
    created-by = "wheel-operator"
    requires-python = "==3.12.*"
    environments = ["sys_platform == 'linux' and platform_machine == 'x86_64'"]

    [tool.wheel-operator]
    run = "untested-d66176ef54"
    note = "No passing test has recorded what it installed."

    [[packages]]
    name = "demo-untested"
    version = "1.0"

    [[packages.wheels]]
    name = "demo_untested-1.0-py3-none-any.whl"
    url = "http://minio.invalid/nightly/release/gfx110X-all/demo_untested-1.0-py3-none-any.whl"

    [packages.wheels.hashes]
    sha256 = "240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"
release/gfx110X-all/_provenance/demo_untested-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"untested-d66176ef54":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"}}'
release/gfx110X-all/_provenance/untested-d66176ef54.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: d00148a8a968a5889524bc344c02d92b5d1781c20c4f583a782c134a67c9aa5e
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "untested-d66176ef54",
        "startedOn": "2026-12-31T06:25:21Z",
        "finishedOn": "2026-12-31T06:25:21Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:22Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run untested-d66176ef54 has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "pods": [],
         "attempts": [],
         "environment": {}
        }
       ],
       "targets": [
        {
         "target": "gfx1100",
         "tests": "Untested",
         "caveats": [
          "Untested"
         ]
        },
        {
         "target": "gfx1101",
         "tests": "Untested",
         "caveats": [
          "Untested"
         ]
        },
        {
         "target": "gfx1102",
         "tests": "Untested",
         "caveats": [
          "Untested"
         ]
        },
        {
         "target": "gfx1103",
         "tests": "Untested",
         "caveats": [
          "Untested"
         ]
        }
       ],
       "caveats": [
        "Untested"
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
    sha256: c8603b5a2ad5f257261f973cc1d5d04fd975cbc9a9fd8684bd2a8736676cfa64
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
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-31T06:25:22.912414Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/demo-untested/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: c8603b5a2ad5f257261f973cc1d5d04fd975cbc9a9fd8684bd2a8736676cfa64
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
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-31T06:25:22.912414Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/demo-untested/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 4a30f88a234ab993a485fffe516a9c34632a9fddf9db085759b40c5fa88b82a1
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-untested","versions":["1.0"],"files":[{"filename":"demo_untested-1.0-py3-none-any.whl","url":"../demo_untested-1.0-py3-none-any.whl","hashes":{"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"size":1075,"upload-time":"2026-12-31T06:25:22.912414Z","core-metadata":{"sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"}}]}'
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
    sha256: 6b23f92c5696a163fda4ad0878a85915df5d50c7a7408263c4d3fcad32dfa0ea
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6b23f92c5696a163fda4ad0878a85915df5d50c7a7408263c4d3fcad32dfa0ea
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx110X-all/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 44fa11da686ba6af669ca9447673a9ddf6499732d705b0ab7715c21c9e9e3143
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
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
    sha256: 0668fc2fb119c1017da66d32fbc622758c8be1973fd4bb4c8b984cc8b2746ab9
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="5">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo/">demo</a><br>
    <a href="demo-base/">demo-base</a><br>
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-other/">demo-other</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    <a href="dep/">dep</a><br>
    <a href="torch/">torch</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/_locks/candidate-639e7b629c/pylock.toml:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: dbfd171cf4691c79b9da77a4fba60ff72e129c47f3f34a62556a3912098db42f
  Text: |
    lock-version = "1.0"
    created-by = "wheel-operator"
    requires-python = "==3.12.*"
    environments = ["sys_platform == 'linux' and platform_machine == 'x86_64'"]

    [tool.wheel-operator]
    run = "candidate-639e7b629c"
    note = "No passing test has recorded what it installed."

    [[packages]]
    name = "demo-meta"
    version = "1.0rc1"

    [packages.sdist]
    name = "demo_meta-1.0rc1.tar.gz"
    url = "http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz"

    [packages.sdist.hashes]
    sha256 = "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"

    [[packages]]
    name = "demo-rc"
    version = "1.0rc1"

    [[packages.wheels]]
    name = "demo_rc-1.0rc1-py3-none-any.whl"
    url = "http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl"

    [packages.wheels.hashes]
    sha256 = "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"
release/gfx94X-dcgpu/_locks/expired-25ac12abae/pylock.toml:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: b1ecd2b656f2641b5c6b6beebbb1a85800d7a53da0669a10045c464557c0a198
  Text: |
    lock-version = "1.0"
    created-by = "wheel-operator"
    requires-python = "==3.12.*"
    environments = ["sys_platform == 'linux' and platform_machine == 'x86_64'"]

    [tool.wheel-operator]
    run = "expired-25ac12abae"
    note = "No passing test has recorded what it installed."

    [[packages]]
    name = "demo"
    version = "2.0"

    [[packages.wheels]]
    name = "demo-2.0-py3-none-any.whl"
    url = "http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-2.0-py3-none-any.whl"

    [packages.wheels.hashes]
    sha256 = "6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"
release/gfx94X-dcgpu/_locks/held-d6ff132f8c/pylock.toml:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3c189fa1bd79f2d5143efb0beb0e4f8ed1e347aaec118c7fe213d0e5d0ea13f4
  Text: |
    lock-version = "1.0"
    created-by = "wheel-operator"
    requires-python = "==3.12.*"
    environments = ["sys_platform == 'linux' and platform_machine == 'x86_64'"]

    [tool.wheel-operator]
    run = "held-d6ff132f8c"
    note = "No passing test has recorded what it installed."

    [[packages]]
    name = "demo"
    version = "1.0"

    [[packages.wheels]]
    name = "demo-1.0-py3-none-any.whl"
    url = "http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl"

    [packages.wheels.hashes]
    sha256 = "18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"
release/gfx94X-dcgpu/_locks/latest-736ff3a75b/pylock.toml:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: f734d035a501731418677ff00aa2e6d7db2dcb45a0a8cd6d727e4c833d714003
  Text: |
    lock-version = "1.0"
    created-by = "wheel-operator"
    requires-python = "==3.12.*"
    environments = ["sys_platform == 'linux' and platform_machine == 'x86_64'"]

    [tool.wheel-operator]
    run = "latest-736ff3a75b"
    note = "No passing test has recorded what it installed, so it lacks dep."
    left-out = ["dep"]

    [[packages]]
    name = "demo"
    version = "3.0+rocm7"

    [[packages.wheels]]
    name = "demo-3.0+rocm7-py3-none-any.whl"
    url = "http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl"

    [packages.wheels.hashes]
    sha256 = "fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"

    [[packages]]
    name = "demo-base"
    version = "1.0"

    [[packages.wheels]]
    name = "demo_base-1.0-py3-none-any.whl"
    url = "http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl"

    [packages.wheels.hashes]
    sha256 = "4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"
release/gfx94X-dcgpu/_locks/other-29a2d49562/pylock.toml:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 41263c5af00d66c5c7ed9bbd572c640db84a536ae6a736f47af3ce815e224c00
  Text: |
    lock-version = "1.0"
    created-by = "wheel-operator"
    requires-python = "==3.12.*"
    environments = ["sys_platform == 'linux' and platform_machine == 'x86_64'"]

    [tool.wheel-operator]
    run = "other-29a2d49562"
    note = "No passing test has recorded what it installed."

    [[packages]]
    name = "demo-other"
    version = "1.0"

    [[packages.wheels]]
    name = "demo_other-1.0-py3-none-any.whl"
    url = "http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl"

    [packages.wheels.hashes]
    sha256 = "ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"
release/gfx94X-dcgpu/_locks/yanked-11d0d333d9/pylock.toml:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: b4969654f8cf30e089d5ac428687a61922724eeb6b1ca20cedbf8ba0ecb3ec1d
  Text: |
    lock-version = "1.0"
    created-by = "wheel-operator"
    requires-python = "==3.12.*"
    environments = ["sys_platform == 'linux' and platform_machine == 'x86_64'"]

    [tool.wheel-operator]
    run = "yanked-11d0d333d9"
    note = "No passing test has recorded what it installed."

    [[packages]]
    name = "demo"
    version = "4.0"

    [[packages.wheels]]
    name = "demo-4.0-py3-none-any.whl"
    url = "http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl"

    [packages.wheels.hashes]
    sha256 = "520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"
release/gfx94X-dcgpu/_provenance/candidate-639e7b629c.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: ed61af7113ed93e00f29b4b2ad46abe59ccb03cf721ad5675724fd7f2609d049
  Text: |-
    {
     "_type": "https://in-toto.io/Statement/v1",
     "subject": [
      {
       "name": "demo_meta-1.0rc1.tar.gz",
       "digest": {
        "sha256": "659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"
       }
      },
      {
       "name": "demo_rc-1.0rc1-py3-none-any.whl",
       "digest": {
        "sha256": "bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"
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
        "sdists": [
         "demo-meta"
        ],
        "build": {
         "image": "builder",
         "script": "make",
         "env": []
        }
       },
       "internalParameters": {
        "namespace": "nightly",
        "name": "candidate"
       },
       "resolvedDependencies": [
        {
         "name": ".",
         "uri": "git+https://git.example.com/demo.git@HEAD",
         "digest": {
          "gitCommit": "cccccccccccccccccccccccccccccccccccccccc"
         }
        },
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "candidate-639e7b629c",
        "startedOn": "2026-12-31T06:25:38Z",
        "finishedOn": "2026-12-31T06:25:38Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:40Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run candidate-639e7b629c has 2 wheels."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here."
        },
        {
         "name": "TargetsTested",
         "passed": true,
         "message": "Of the required targets, gfx942 has a pass."
        },
        {
         "name": "GpuTested",
         "passed": true,
         "message": "WheelTest candidate-smoke passed on a GPU."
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
         "name": "candidate-smoke",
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
            "key": "builds/candidate-639e7b629c/candidate-smoke-972588dbb6-1-0-abcde/manifest.json",
            "sha256": "fb7cabe8271d094f4bb34b6a8935be34d611e42b6280041956d8fb7c49c69659"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:40Z",
           "finishedAt": "2026-12-31T06:25:40Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
release/gfx94X-dcgpu/_provenance/demo-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"held-d6ff132f8c":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"}}'
release/gfx94X-dcgpu/_provenance/demo-2.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"expired-25ac12abae":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"}}'
release/gfx94X-dcgpu/_provenance/demo-3.0+rocm7-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"latest-736ff3a75b":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"}}'
release/gfx94X-dcgpu/_provenance/demo-4.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"yanked-11d0d333d9":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"}}'
release/gfx94X-dcgpu/_provenance/demo_base-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"latest-736ff3a75b":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"}}'
release/gfx94X-dcgpu/_provenance/demo_meta-1.0rc1.tar.gz.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"candidate-639e7b629c":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"}}'
release/gfx94X-dcgpu/_provenance/demo_other-1.0-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"other-29a2d49562":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"}}'
release/gfx94X-dcgpu/_provenance/demo_rc-1.0rc1-py3-none-any.whl.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"sets":{"candidate-639e7b629c":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"}}'
release/gfx94X-dcgpu/_provenance/expired-25ac12abae.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 3b66e48ad63b923232d9870989299840361661290d98149eadeb3b5c05a7476f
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "expired-25ac12abae",
        "startedOn": "2026-12-31T06:25:02Z",
        "finishedOn": "2026-12-31T06:25:02Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:03Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run expired-25ac12abae has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here."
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
            "key": "builds/expired-25ac12abae/expired-smoke-874e5c49ac-1-0-abcde/manifest.json",
            "sha256": "165383ba29e6792ce152f774c11bc11366819c53c7000b9952154c194820348c"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:03Z",
           "finishedAt": "2026-12-31T06:25:03Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
release/gfx94X-dcgpu/_provenance/held-d6ff132f8c.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: d87ab7693ca239688761ff49bec6689d81d4b2c63599abb6bbcf52f697dda4dc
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "held-d6ff132f8c",
        "startedOn": "2026-12-31T06:24:58Z",
        "finishedOn": "2026-12-31T06:24:58Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:00Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run held-d6ff132f8c has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here."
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
            "key": "builds/held-d6ff132f8c/held-smoke-fc4392895e-1-0-abcde/manifest.json",
            "sha256": "f6247c4c4208fc1f71074b17fe6f021459adae178aa97127be809476cf228637"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:24:59Z",
           "finishedAt": "2026-12-31T06:25:00Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
release/gfx94X-dcgpu/_provenance/latest-736ff3a75b.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 77d8d7134c610dd386df653c541925acc54857bc2e0eeb8638cb4e0b1c96b545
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
         "uri": "urn:wheel-operator:run:base-20657a858c"
        }
       ]
      },
      "runDetails": {
       "builder": {
        "id": "https://wheel-operator.dev/operator",
        "version": {
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "latest-736ff3a75b",
        "startedOn": "2026-12-31T06:25:05Z",
        "finishedOn": "2026-12-31T06:25:06Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:07Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run latest-736ff3a75b has 2 wheels."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "0 required tests passed on these wheels. 1 failing case waived. fft::odd of smoke is waived by fft until 2999-01-01T00:00:00Z (known)."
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
            "flaky": 0,
            "failures": [
             "fft::odd"
            ]
           },
           "manifest": {
            "key": "builds/latest-736ff3a75b/latest-smoke-0b4b99dd2a-1-0-abcde/manifest.json",
            "sha256": "74711d1e31e8902a3442944d1129935e99c9e367fa9f0c09f9d922f84ccc526a"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:06Z",
           "finishedAt": "2026-12-31T06:25:06Z",
           "result": "Failed",
           "reason": "CasesFailed"
          }
         ],
         "comparison": {
          "ran": 2
         },
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed",
         "caveats": [
          "Waived"
         ]
        }
       ],
       "caveats": [
        "Waived"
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
release/gfx94X-dcgpu/_provenance/other-29a2d49562.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 892c78602ba72ffa3f44ca7cc15c49b1e6b8fcb24dc357c046243e79aaf46d3e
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "other-29a2d49562",
        "startedOn": "2026-12-31T06:25:10Z",
        "finishedOn": "2026-12-31T06:25:10Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:12Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run other-29a2d49562 has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here."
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
            "key": "builds/other-29a2d49562/other-smoke-db0ba8fed7-1-0-abcde/manifest.json",
            "sha256": "b99a059db25fe392b9fea4d24bb4bf7cd7d041baf60ad39d721a71bb21461402"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:11Z",
           "finishedAt": "2026-12-31T06:25:12Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
release/gfx94X-dcgpu/_provenance/yanked-11d0d333d9.intoto.json:
  ContentType: application/json
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 56254fe71c030ff10e2f4d67fcd2d6552087c9b58955c5618853b19c8d6fa5ac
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
         "wheel-operator": "0.2.0"
        }
       },
       "metadata": {
        "invocationId": "yanked-11d0d333d9",
        "startedOn": "2026-12-31T06:25:08Z",
        "finishedOn": "2026-12-31T06:25:08Z"
       }
      },
      "https://wheel-operator.dev/release": {
       "index": "nightly",
       "clearedAt": "2026-12-31T06:25:09Z",
       "checks": [
        {
         "name": "Built",
         "passed": true,
         "message": "Run yanked-11d0d333d9 has 1 wheel."
        },
        {
         "name": "SourcesAllowed",
         "passed": true,
         "message": "The WheelIndex allows any source."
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
         "message": "1 required test passed on these wheels. The waiver for fft::odd of smoke matches no failure here."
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
            "key": "builds/yanked-11d0d333d9/yanked-smoke-01b5223000-1-0-abcde/manifest.json",
            "sha256": "35df9bc14387ae46121de81486621d44967152748f3eef5bf926fd7bd5d18c3a"
           }
          }
         ],
         "attempts": [
          {
           "number": 1,
           "shards": [
            0
           ],
           "startedAt": "2026-12-31T06:25:09Z",
           "finishedAt": "2026-12-31T06:25:09Z",
           "result": "Passed",
           "reason": "Passed"
          }
         ],
         "comparison": {},
         "environment": {
          "drivers": [
           "Linux 7.3.0-fc-v793"
          ],
          "nodes": [
           "node-a"
          ]
         }
        }
       ],
       "targets": [
        {
         "target": "gfx942",
         "tests": "Passed"
        }
       ],
       "caveats": [],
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
    sha256: 3a504396f7389c309b2623a85fdcd694a7e4a34ad2dff9bd55c695627ed1ed02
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
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-31T06:25:07.479698Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-base/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3a504396f7389c309b2623a85fdcd694a7e4a34ad2dff9bd55c695627ed1ed02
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
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-31T06:25:07.479698Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-base/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 772e2ca8615b2cd81f5475a5e687500c2ca0adcb8c6be114b5371f5e6f5a5c84
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"demo-base","versions":["1.0"],"files":[{"filename":"demo_base-1.0-py3-none-any.whl","url":"../demo_base-1.0-py3-none-any.whl","hashes":{"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"size":1035,"upload-time":"2026-12-31T06:25:07.479698Z","core-metadata":{"sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"}}]}'
release/gfx94X-dcgpu/demo-meta/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 520e3591703bb529f950bf271f475604684d9478536e0916f3ba0cf6fde83887
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="3">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="../demo_meta-1.0rc1.tar.gz#sha256=659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8" data-size="1027" data-upload-time="2026-12-31T06:25:41.174032Z">demo_meta-1.0rc1.tar.gz</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-meta/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 520e3591703bb529f950bf271f475604684d9478536e0916f3ba0cf6fde83887
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="3">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="../demo_meta-1.0rc1.tar.gz#sha256=659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8" data-size="1027" data-upload-time="2026-12-31T06:25:41.174032Z">demo_meta-1.0rc1.tar.gz</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-meta/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: d63bbd3f5ce294a256f354d10ccfba5f9ff23892d355d563ab23596521563b50
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"demo-meta","versions":["1.0rc1"],"files":[{"filename":"demo_meta-1.0rc1.tar.gz","url":"../demo_meta-1.0rc1.tar.gz","hashes":{"sha256":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"},"size":1027,"upload-time":"2026-12-31T06:25:41.174032Z"}]}'
release/gfx94X-dcgpu/demo-other/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: cc679e7b63349aaa506f699051feda12cc348d2f6a607cf3a463d5fd4ff40a26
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
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-31T06:25:12.570873Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-other/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: cc679e7b63349aaa506f699051feda12cc348d2f6a607cf3a463d5fd4ff40a26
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
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-31T06:25:12.570873Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-other/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: c0d24acd8f250aee7a70b37b31f34996077cca155540edf8a9931ff1a537d605
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"demo-other","versions":["1.0"],"files":[{"filename":"demo_other-1.0-py3-none-any.whl","url":"../demo_other-1.0-py3-none-any.whl","hashes":{"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"size":1045,"upload-time":"2026-12-31T06:25:12.570873Z","core-metadata":{"sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"}}]}'
release/gfx94X-dcgpu/demo-rc/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 8b8138b0c643702b879fcbe3c51a28b34d48ae75b6cb2fc8cc542e8e98f03f19
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="3">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="../demo_rc-1.0rc1-py3-none-any.whl#sha256=bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264" data-core-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-dist-info-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-size="1041" data-upload-time="2026-12-31T06:25:41.174032Z">demo_rc-1.0rc1-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-rc/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 8b8138b0c643702b879fcbe3c51a28b34d48ae75b6cb2fc8cc542e8e98f03f19
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="3">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="../demo_rc-1.0rc1-py3-none-any.whl#sha256=bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264" data-core-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-dist-info-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-size="1041" data-upload-time="2026-12-31T06:25:41.174032Z">demo_rc-1.0rc1-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo-rc/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: efa15be4780416feb372febf221da1f37408463f7a9dde8cd8b3f5add039adc2
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"demo-rc","versions":["1.0rc1"],"files":[{"filename":"demo_rc-1.0rc1-py3-none-any.whl","url":"../demo_rc-1.0rc1-py3-none-any.whl","hashes":{"sha256":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"},"size":1041,"upload-time":"2026-12-31T06:25:41.174032Z","core-metadata":{"sha256":"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9"}}]}'
release/gfx94X-dcgpu/demo/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: a74d72fc6ffa41e6adee84525669e82e22f98de1e081b58d6fa6aa8b922b6299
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
    <a href="../demo-0.1-py3-none-any.whl#sha256=993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d" data-core-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-dist-info-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-size="984" data-upload-time="2026-12-31T06:24:53.615000Z">demo-0.1-py3-none-any.whl</a><br>
    <a href="../demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-31T06:25:00.669203Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-31T06:25:07.479698Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-31T06:25:09.862282Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: a74d72fc6ffa41e6adee84525669e82e22f98de1e081b58d6fa6aa8b922b6299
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
    <a href="../demo-0.1-py3-none-any.whl#sha256=993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d" data-core-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-dist-info-metadata="sha256=cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54" data-size="984" data-upload-time="2026-12-31T06:24:53.615000Z">demo-0.1-py3-none-any.whl</a><br>
    <a href="../demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-31T06:25:00.669203Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-31T06:25:07.479698Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-31T06:25:09.862282Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/demo/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: fa7626472a519aa6c425241cbee1e7fc6c4c661b4dd316e25e57532e1b742409
  Text: '{"meta":{"api-version":"1.1","_revision":18},"name":"demo","versions":["0.1","1.0","3.0+rocm7","4.0"],"files":[{"filename":"demo-0.1-py3-none-any.whl","url":"../demo-0.1-py3-none-any.whl","hashes":{"sha256":"993c25728fde2f03b68de066000844832e7858e4f1fc35d8979f4a1874b7984d"},"size":984,"upload-time":"2026-12-31T06:24:53.615000Z","core-metadata":{"sha256":"cab960a898e8c9fa20539e986e03f8f15e599eca348f39595218fcf624acde54"}},{"filename":"demo-1.0-py3-none-any.whl","url":"../demo-1.0-py3-none-any.whl","hashes":{"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"size":987,"upload-time":"2026-12-31T06:25:00.669203Z","core-metadata":{"sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"}},{"filename":"demo-3.0+rocm7-py3-none-any.whl","url":"../demo-3.0%2Brocm7-py3-none-any.whl","hashes":{"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"},"size":1070,"upload-time":"2026-12-31T06:25:07.479698Z","core-metadata":{"sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"}},{"filename":"demo-4.0-py3-none-any.whl","url":"../demo-4.0-py3-none-any.whl","hashes":{"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"size":986,"upload-time":"2026-12-31T06:25:09.862282Z","core-metadata":{"sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"yanked":"wrong <results>"}]}'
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
release/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: 659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8
  File: wheels/659aa97f/demo_meta-1.0rc1.tar.gz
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
release/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264
  File: wheels/bb88ac9e/demo_rc-1.0rc1-py3-none-any.whl
release/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: public, max-age=31536000, immutable
  Metadata:
    sha256: e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9
  Text: |
    Metadata-Version: 2.1
    Name: demo-rc
    Version: 1.0rc1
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
    sha256: 0432fbbca6f66dd53ce96de8b89e9a22702ec1979b3a538ba39167de81d9affd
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 0432fbbca6f66dd53ce96de8b89e9a22702ec1979b3a538ba39167de81d9affd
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 3b99b0178d8ceee2847b5183fa3c44e74aaa058bef604b116f10a7b03702b409
  Text: '{"meta":{"api-version":"1.1","_revision":3},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
release/gfx94X-dcgpu/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 0668fc2fb119c1017da66d32fbc622758c8be1973fd4bb4c8b984cc8b2746ab9
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="5">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo/">demo</a><br>
    <a href="demo-base/">demo-base</a><br>
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-other/">demo-other</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    <a href="dep/">dep</a><br>
    <a href="torch/">torch</a><br>
    </body>
    </html>
release/gfx94X-dcgpu/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 58bcb1c971a39d8690927a64b5f453c42b19ad95cd0d7db8ad9309e5ab777a3e
  Text: '{"meta":{"api-version":"1.1","_revision":5},"projects":[{"name":"demo"},{"name":"demo-base"},{"name":"demo-meta"},{"name":"demo-other"},{"name":"demo-rc"},{"name":"dep"},{"name":"torch"}]}'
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
release/wheel-operator-probe/wheel_operator_probe-0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: 02c80059ba2315a3
staging-final/.records/history/final/nightly/final-smoke-e40d922ff1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"final-3431dcd343","started":"2026-12-31T06:25:45Z","finished":"2026-12-31T06:25:48Z","job":"final-smoke-db0138b127-1","spec_digest":"618facef987ca503eb7dd1b6590d1807305f6791286cb4ab8e4190d509f53365","result":"Passed","file":{"key":"builds/_history/final/nightly/final-smoke-e40d922ff1/final-3431dcd343-0e2a704de5b4e4ea.jsonl.gz","sha256":"0e2a704de5b4e4ea48c6e16bb8eb3514f5787072e21e262322c17f840892d27c"}}]}'
staging-final/.records/indexes/gfx94X-dcgpu/projects/demo-meta.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":2,\"crc32\":\"1880d92d\",\"revision\":2,\"files\":{\n\"demo_meta-1.0.tar.gz\":\t{\"version\":\"1.0\",\"size\":1047,\"sha256\":\"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76\",\"uploaded\":\"2026-12-31T06:25:46.820185Z\",\"sets\":{\"final-3431dcd343\":{\"created\":\"2026-12-31T06:25:45Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_meta-1.0.tar.gz\",\"name\":\"demo-meta\",\"version\":\"1.0\",\"sha256\":\"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76\",\"size\":1047,\"metadata_sha256\":\"4ad66db1be3e25aa0597fbd8da8a43d3b5a78c9a30d3c7b3a67f11fa3b9be57b\"},\"key\":\"builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/demo_meta-1.0.tar.gz\",\"etag\":\"\\\"6a2f38dc8169a735aae0155be426a915\\\"\",\"metadata_etag\":\"\\\"f5ac35feecd03ec6e68f404046db2492\\\"\"}}\n}}"
staging-final/.records/indexes/gfx94X-dcgpu/projects/demo-rc.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"2886a2da\",\"revision\":2,\"files\":{\n\"demo_rc-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1107,\"sha256\":\"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a\",\"metadata_sha256\":\"20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac\",\"uploaded\":\"2026-12-31T06:25:46.820185Z\",\"sets\":{\"final-3431dcd343\":{\"created\":\"2026-12-31T06:25:45Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_rc-1.0-py3-none-any.whl\",\"name\":\"demo-rc\",\"version\":\"1.0\",\"sha256\":\"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a\",\"size\":1107,\"metadata_sha256\":\"20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac\"},\"key\":\"builds/final-3431dcd343/final-3431dcd343-1-0-abcde-relabelled/demo_rc-1.0-py3-none-any.whl\",\"etag\":\"\\\"b90b1595ee73aa93a8c588ee546772a3\\\"\",\"metadata_etag\":\"\\\"6a8bd01313599fd9bc57d2d5b68e98b7\\\"\"}}\n}}"
staging-final/.records/indexes/gfx94X-dcgpu/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"projects":["demo-meta","demo-rc"]}'
staging-final/.records/indexes/gfx94X-dcgpu/sets/final-3431dcd343.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_meta-1.0.tar.gz":"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76","demo_rc-1.0-py3-none-any.whl":"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a"},"listed":["demo_meta-1.0.tar.gz","demo_rc-1.0-py3-none-any.whl"]}'
staging-final/.records/probe:
  ContentType: text/plain
  Text: |
    probe
staging-final/gfx94X-dcgpu/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 0d059af770a43612a5644288106ee6a08e4e06be48edcd39b23de6f2489948bc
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
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    </body>
    </html>
staging-final/gfx94X-dcgpu/demo-meta/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 0ac125a0259f58b6d0a0fed53d0e501b2d62b4e25ed8575dfc9ca7300a6cf9bb
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="../demo_meta-1.0.tar.gz#sha256=1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76" data-size="1047" data-upload-time="2026-12-31T06:25:46.820185Z">demo_meta-1.0.tar.gz</a><br>
    </body>
    </html>
staging-final/gfx94X-dcgpu/demo-meta/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 0ac125a0259f58b6d0a0fed53d0e501b2d62b4e25ed8575dfc9ca7300a6cf9bb
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="../demo_meta-1.0.tar.gz#sha256=1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76" data-size="1047" data-upload-time="2026-12-31T06:25:46.820185Z">demo_meta-1.0.tar.gz</a><br>
    </body>
    </html>
staging-final/gfx94X-dcgpu/demo-meta/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 3eaf94d041e85d5a3d0661a99b7ba22cae146165caf60d657dc82ff881706305
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-meta","versions":["1.0"],"files":[{"filename":"demo_meta-1.0.tar.gz","url":"../demo_meta-1.0.tar.gz","hashes":{"sha256":"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76"},"size":1047,"upload-time":"2026-12-31T06:25:46.820185Z"}]}'
staging-final/gfx94X-dcgpu/demo-rc/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 9e1b58cd33fd7461c77ee543b3d36f41c46f4da3d962760c77a996a188073445
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="../demo_rc-1.0-py3-none-any.whl#sha256=fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a" data-core-metadata="sha256=20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac" data-dist-info-metadata="sha256=20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac" data-size="1107" data-upload-time="2026-12-31T06:25:46.820185Z">demo_rc-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-final/gfx94X-dcgpu/demo-rc/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 9e1b58cd33fd7461c77ee543b3d36f41c46f4da3d962760c77a996a188073445
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="../demo_rc-1.0-py3-none-any.whl#sha256=fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a" data-core-metadata="sha256=20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac" data-dist-info-metadata="sha256=20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac" data-size="1107" data-upload-time="2026-12-31T06:25:46.820185Z">demo_rc-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-final/gfx94X-dcgpu/demo-rc/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 214c73eee46f7b38b35b526949d040f9b426fc1209fdf9c6ad0e9320c9b6414d
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-rc","versions":["1.0"],"files":[{"filename":"demo_rc-1.0-py3-none-any.whl","url":"../demo_rc-1.0-py3-none-any.whl","hashes":{"sha256":"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a"},"size":1107,"upload-time":"2026-12-31T06:25:46.820185Z","core-metadata":{"sha256":"20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac"}}]}'
staging-final/gfx94X-dcgpu/demo_meta-1.0.tar.gz:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: 1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76
  File: wheels/1e9c31c9/demo_meta-1.0.tar.gz
staging-final/gfx94X-dcgpu/demo_rc-1.0-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a
  File: wheels/fa104140/demo_rc-1.0-py3-none-any.whl
staging-final/gfx94X-dcgpu/demo_rc-1.0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac
  Text: |
    Metadata-Version: 2.1
    Name: demo-rc
    Version: 1.0
staging-final/gfx94X-dcgpu/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 0d059af770a43612a5644288106ee6a08e4e06be48edcd39b23de6f2489948bc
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
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    </body>
    </html>
staging-final/gfx94X-dcgpu/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 08abeb96be82ba48d18876cc92c9d419f6a5457bb96458b281d3c309832310b7
  Text: '{"meta":{"api-version":"1.1","_revision":1},"projects":[{"name":"demo-meta"},{"name":"demo-rc"}]}'
staging-final/wheel-operator-probe/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: fea76063ce47fd7a5f69352a6c37f91ce7828daac44d19d0aed01b4f5f514221
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="0">
    <title>Links for wheel-operator-probe-e99fb7434f0c2b2f</title>
    </head>
    <body>
    <h1>Links for wheel-operator-probe-e99fb7434f0c2b2f</h1>
    </body>
    </html>
staging-final/wheel-operator-probe/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: fea76063ce47fd7a5f69352a6c37f91ce7828daac44d19d0aed01b4f5f514221
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="0">
    <title>Links for wheel-operator-probe-e99fb7434f0c2b2f</title>
    </head>
    <body>
    <h1>Links for wheel-operator-probe-e99fb7434f0c2b2f</h1>
    </body>
    </html>
staging-final/wheel-operator-probe/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: c6a9553ba1131aca36bf1e9bab977624d91cb2bee0a4c07570ce0a16ff31a807
  Text: '{"meta":{"api-version":"1.1","_revision":0},"name":"wheel-operator-probe-e99fb7434f0c2b2f","versions":[],"files":[]}'
staging-final/wheel-operator-probe/wheel_operator_probe-0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: e99fb7434f0c2b2f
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
staging-flat/.records/claims/4834507372c818586c5f1988d8f3b7571149dbbb51f83a2b6dbf4c32fdf9189b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"publishing-58d295edd5","stored":{"wheel":{"filename":"demo_publishing-1.0-py3-none-any.whl","name":"demo-publishing","version":"1.0","sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14","size":1094,"metadata_sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"},"key":"builds/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl","etag":"\"1e66a9365341717e2083f4ee3c87620a\"","metadata_etag":"\"d6baac5259d205cc6add2619877203d0\""},"pythons":["3.12"],"answers":[{"run":"publishing-58d295edd5","offered":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"}]}'
staging-flat/.records/claims/4d0bd575453d8e21d197b724b06c5286877aca4efba1fe70bfa499915a8a39b4.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"awaiting-aa7d18f846","stored":{"wheel":{"filename":"demo_awaiting-1.0-py3-none-any.whl","name":"demo-awaiting","version":"1.0","sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215","size":1075,"metadata_sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"},"key":"builds/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl","etag":"\"83c125523e587db3225bce28b73b4441\"","metadata_etag":"\"0bbf552554fe1bf61166a5cd4afb6030\""},"pythons":["3.12"],"answers":[{"run":"awaiting-aa7d18f846","offered":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215"}]}'
staging-flat/.records/claims/9ce66a2aacecb1cadacad46944d3880c7075be1f051c24898fefc02713589369.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"signed-26fd136d32","stored":{"wheel":{"filename":"demo_signed-1.0-py3-none-any.whl","name":"demo-signed","version":"1.0","sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357","size":1056,"metadata_sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"},"key":"builds/signed-26fd136d32/signed-26fd136d32-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl","etag":"\"75e294991a2e374fe443671d1f8fbf7e\"","metadata_etag":"\"a80f5c1fa6b6780b8157adce95e4e40e\""},"pythons":["3.12"],"answers":[{"run":"signed-26fd136d32","offered":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"}]}'
staging-flat/.records/history/prerelease/nightly/awaiting-smoke-a72399b3fb.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"awaiting-aa7d18f846","started":"2026-12-31T06:25:30Z","finished":"2026-12-31T06:25:32Z","job":"awaiting-smoke-1677bbfb7f-1","spec_digest":"22c22195ad8ee1999ed971ae9f008a3b9dfad37e1e8c438a313326934c7e32aa","result":"Passed","file":{"key":"builds/_history/prerelease/nightly/awaiting-smoke-a72399b3fb/awaiting-aa7d18f846-cdce311a1a434f43.jsonl.gz","sha256":"cdce311a1a434f43c4d460bbe105c616670fb0cf14af6995a28f63004be10141"}}]}'
staging-flat/.records/history/prerelease/nightly/publishing-smoke-115b15b1d0.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"publishing-58d295edd5","started":"2026-12-31T06:25:32Z","finished":"2026-12-31T06:25:33Z","job":"publishing-smoke-418b258bee-1","spec_digest":"1ee6bf7b47d133eed8381d92902c5bf8646467dbf1be4736286314cf423c3490","result":"Passed","file":{"key":"builds/_history/prerelease/nightly/publishing-smoke-115b15b1d0/publishing-58d295edd5-612dd8ea56888a61.jsonl.gz","sha256":"612dd8ea56888a6189ea5adb846ff8e805d59ad47b3fa92fb0b608da12f5a8d3"}}]}'
staging-flat/.records/history/prerelease/nightly/signed-smoke-d28b0dff14.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"signed-26fd136d32","started":"2026-12-31T06:25:28Z","finished":"2026-12-31T06:25:30Z","job":"signed-smoke-7c45f2938a-1","spec_digest":"5fb1d28ea9ee7d32899301083aecaa439b2bd2c7c610c57a65793ef4826f137b","result":"Passed","file":{"key":"builds/_history/prerelease/nightly/signed-smoke-d28b0dff14/signed-26fd136d32-41671ccb884f2f06.jsonl.gz","sha256":"41671ccb884f2f06a9eae762ba5ea3311d11ca8471257bb539d446eab7995a13"}}]}'
staging-flat/.records/indexes/_/projects/demo-awaiting.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"474db410\",\"revision\":2,\"files\":{\n\"demo_awaiting-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1075,\"sha256\":\"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215\",\"metadata_sha256\":\"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433\",\"uploaded\":\"2026-12-31T06:25:31.181466Z\",\"sets\":{\"awaiting-aa7d18f846\":{\"created\":\"2026-12-31T06:25:30Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_awaiting-1.0-py3-none-any.whl\",\"name\":\"demo-awaiting\",\"version\":\"1.0\",\"sha256\":\"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215\",\"size\":1075,\"metadata_sha256\":\"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433\"},\"key\":\"builds/awaiting-aa7d18f846/awaiting-aa7d18f846-1-0-abcde/wheels/demo_awaiting-1.0-py3-none-any.whl\",\"etag\":\"\\\"83c125523e587db3225bce28b73b4441\\\"\",\"metadata_etag\":\"\\\"0bbf552554fe1bf61166a5cd4afb6030\\\"\"}}\n}}"
staging-flat/.records/indexes/_/projects/demo-publishing.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"2e64fb2f\",\"revision\":2,\"files\":{\n\"demo_publishing-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1094,\"sha256\":\"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14\",\"metadata_sha256\":\"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969\",\"uploaded\":\"2026-12-31T06:25:32.885993Z\",\"sets\":{\"publishing-58d295edd5\":{\"created\":\"2026-12-31T06:25:32Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_publishing-1.0-py3-none-any.whl\",\"name\":\"demo-publishing\",\"version\":\"1.0\",\"sha256\":\"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14\",\"size\":1094,\"metadata_sha256\":\"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969\"},\"key\":\"builds/publishing-58d295edd5/publishing-58d295edd5-1-0-abcde/wheels/demo_publishing-1.0-py3-none-any.whl\",\"etag\":\"\\\"1e66a9365341717e2083f4ee3c87620a\\\"\",\"metadata_etag\":\"\\\"d6baac5259d205cc6add2619877203d0\\\"\"}}\n}}"
staging-flat/.records/indexes/_/projects/demo-signed.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"6f3893d6\",\"revision\":2,\"files\":{\n\"demo_signed-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1056,\"sha256\":\"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357\",\"metadata_sha256\":\"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b\",\"uploaded\":\"2026-12-31T06:25:29.271211Z\",\"sets\":{\"signed-26fd136d32\":{\"created\":\"2026-12-31T06:25:28Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_signed-1.0-py3-none-any.whl\",\"name\":\"demo-signed\",\"version\":\"1.0\",\"sha256\":\"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357\",\"size\":1056,\"metadata_sha256\":\"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b\"},\"key\":\"builds/signed-26fd136d32/signed-26fd136d32-1-0-abcde/wheels/demo_signed-1.0-py3-none-any.whl\",\"etag\":\"\\\"75e294991a2e374fe443671d1f8fbf7e\\\"\",\"metadata_etag\":\"\\\"a80f5c1fa6b6780b8157adce95e4e40e\\\"\"}}\n}}"
staging-flat/.records/indexes/_/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":3,"projects":["demo-awaiting","demo-publishing","demo-signed"]}'
staging-flat/.records/indexes/_/sets/awaiting-aa7d18f846.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_awaiting-1.0-py3-none-any.whl":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215"},"listed":["demo_awaiting-1.0-py3-none-any.whl"]}'
staging-flat/.records/indexes/_/sets/publishing-58d295edd5.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_publishing-1.0-py3-none-any.whl":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"},"listed":["demo_publishing-1.0-py3-none-any.whl"]}'
staging-flat/.records/indexes/_/sets/signed-26fd136d32.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_signed-1.0-py3-none-any.whl":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"listed":["demo_signed-1.0-py3-none-any.whl"]}'
staging-flat/.records/indexes/_/sweeps.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1}'
staging-flat/.records/probe:
  ContentType: text/plain
  Text: |
    probe
staging-flat/demo-awaiting/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: a7bdeba43bc79af4cdb41cb00a784cf2866b96dcf8c26a803b7e109332e8efd6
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
    <a href="../demo_awaiting-1.0-py3-none-any.whl#sha256=6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215" data-core-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-dist-info-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-size="1075" data-upload-time="2026-12-31T06:25:31.181466Z">demo_awaiting-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-awaiting/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: a7bdeba43bc79af4cdb41cb00a784cf2866b96dcf8c26a803b7e109332e8efd6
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
    <a href="../demo_awaiting-1.0-py3-none-any.whl#sha256=6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215" data-core-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-dist-info-metadata="sha256=58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433" data-size="1075" data-upload-time="2026-12-31T06:25:31.181466Z">demo_awaiting-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-awaiting/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 4e3b5f831e9e6ae3f760b5ca09871397121bc944ea3f35eaa245ae30373f2d5d
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-awaiting","versions":["1.0"],"files":[{"filename":"demo_awaiting-1.0-py3-none-any.whl","url":"../demo_awaiting-1.0-py3-none-any.whl","hashes":{"sha256":"6b5f44d7b6e4a4e0f8111eb1cae9fee2c4622c205728e02fe257e8fcbe50d215"},"size":1075,"upload-time":"2026-12-31T06:25:31.181466Z","core-metadata":{"sha256":"58fea6be3a111364e6c59bf21950ba2bf7c97b598681cbde08a2d5fd0bc2b433"}}]}'
staging-flat/demo-publishing/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: dd31a89fc34ba0f333e12b6f4893b0bfc6bd6a92246ceecdcf6708f41d9a3da5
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
    <a href="../demo_publishing-1.0-py3-none-any.whl#sha256=9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14" data-core-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-dist-info-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-size="1094" data-upload-time="2026-12-31T06:25:32.885993Z">demo_publishing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-publishing/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: dd31a89fc34ba0f333e12b6f4893b0bfc6bd6a92246ceecdcf6708f41d9a3da5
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
    <a href="../demo_publishing-1.0-py3-none-any.whl#sha256=9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14" data-core-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-dist-info-metadata="sha256=39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969" data-size="1094" data-upload-time="2026-12-31T06:25:32.885993Z">demo_publishing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-publishing/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 800475a9c273999e3b6caeb9bee7f0a1ea5be9574a8d92fcee592404c8bb13bb
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-publishing","versions":["1.0"],"files":[{"filename":"demo_publishing-1.0-py3-none-any.whl","url":"../demo_publishing-1.0-py3-none-any.whl","hashes":{"sha256":"9b32a1c322b06f73f11d08d496612f2b7f917b01cc3df91d2f848670d98b0e14"},"size":1094,"upload-time":"2026-12-31T06:25:32.885993Z","core-metadata":{"sha256":"39773d5a71ef75bf4ab7ebafe1c6878d303519c3701cd8c9afbfdebc06f71969"}}]}'
staging-flat/demo-signed/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 1cdfb7ac40c4a97f723e111a359c45b17050158f7fbe6a0c85bd37fc7ee10f24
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
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-31T06:25:29.271211Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-signed/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 1cdfb7ac40c4a97f723e111a359c45b17050158f7fbe6a0c85bd37fc7ee10f24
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
    <a href="../demo_signed-1.0-py3-none-any.whl#sha256=99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357" data-core-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-dist-info-metadata="sha256=838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b" data-size="1056" data-upload-time="2026-12-31T06:25:29.271211Z">demo_signed-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging-flat/demo-signed/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 80512682f46b47d24509deddf2f2116e0a6e238db8c51c6b0ae17108b7516e82
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-signed","versions":["1.0"],"files":[{"filename":"demo_signed-1.0-py3-none-any.whl","url":"../demo_signed-1.0-py3-none-any.whl","hashes":{"sha256":"99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"},"size":1056,"upload-time":"2026-12-31T06:25:29.271211Z","core-metadata":{"sha256":"838f5591879aec8d3d8176738cd30833c3a6e3b385f61546b9fe6633090a974b"}}]}'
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
staging-flat/wheel-operator-probe/wheel_operator_probe-0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: 4722482965cc984a
staging/.records/claims/13396cad796fe3ac12baba37fce650937374b3687cea090a49ca435106bf2bbc.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"blocked-56b26986b2","stored":{"wheel":{"filename":"demo_blocked-1.0-py3-none-any.whl","name":"demo-blocked","version":"1.0","sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17","size":1066,"metadata_sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"},"key":"builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl","etag":"\"7844dd981b4d00a6edbbbead3b32f6dc\"","metadata_etag":"\"399eb479122f0089673e48c402e23320\""},"pythons":["3.12"],"answers":[{"run":"blocked-56b26986b2","offered":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17"}]}'
staging/.records/claims/1a0a13b4b6eb56325e2e378a2f5f666bad0403512f6cd4d628cd56f65d1e9ea8.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"testing-7e790e58d2","stored":{"wheel":{"filename":"demo_testing-1.0-py3-none-any.whl","name":"demo-testing","version":"1.0","sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f","size":1065,"metadata_sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"},"key":"builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl","etag":"\"0f54f5a273381543612e279f879482fe\"","metadata_etag":"\"ebc5710556eba8fa188c7d4bba2790aa\""},"pythons":["3.12"],"answers":[{"run":"testing-7e790e58d2","offered":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f"}]}'
staging/.records/claims/3671fddec92b827cda108f77a4c1d0ce0ba54230c17e45ea7c35a575d10f6d6a.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"expired-25ac12abae","stored":{"wheel":{"filename":"demo-2.0-py3-none-any.whl","name":"demo","version":"2.0","sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f","size":984,"metadata_sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"},"key":"builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/wheels/demo-2.0-py3-none-any.whl","etag":"\"707b28f19152ed03bc12ccbae36c48b5\"","metadata_etag":"\"798761d94f2a23a6fae4a59c7dbd6d33\""},"pythons":["3.12"],"answers":[{"run":"expired-25ac12abae","offered":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"}]}'
staging/.records/claims/3fa9fc3f4ad95e491dd7efd331f7a194fd112a4864a7d997af17fb1cb6773257.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"other-29a2d49562","stored":{"wheel":{"filename":"demo_other-1.0-py3-none-any.whl","name":"demo-other","version":"1.0","sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a","size":1045,"metadata_sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"},"key":"builds/other-29a2d49562/other-29a2d49562-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl","etag":"\"62030acc05ae263531a93d2775f11faf\"","metadata_etag":"\"56e5ca04a0d7fd93133dd7c27da3721e\""},"pythons":["3.12"],"answers":[{"run":"other-29a2d49562","offered":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"}]}'
staging/.records/claims/4a4e3b770cd3d6d29a3750318fb18f6cbd09a7a28b2872599a746e5653bc8c30.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"run":"red-19c545bf8c","stored":{"wheel":{"filename":"demo_series-1.0-py3-none-any.whl","name":"demo-series","version":"1.0","sha256":"2536e8583f49ba6cde96675c556a7aa753c0ca17f4c5f1d3c0645ee3ab45fa85","size":1058,"metadata_sha256":"a86dfd33427340b821f82030b8bb869447c58150de167b4b1fda17d9138a2699"},"key":"builds/red-19c545bf8c/red-19c545bf8c-1-0-abcde/wheels/demo_series-1.0-py3-none-any.whl","etag":"\"6f0bc1ab21930bb789c9c88b232ebcf1\"","metadata_etag":"\"0a9bf1406a6504707bcc1b0f98dd63ca\""},"pythons":["3.12"],"answers":[{"run":"green-71ac67dd03","offered":"8c22519b8a2ef3e56ea70a3f2cdb3d61fa60f8831966f2a3ced71bf81ea49dd8"},{"run":"red-19c545bf8c","offered":"2536e8583f49ba6cde96675c556a7aa753c0ca17f4c5f1d3c0645ee3ab45fa85"}]}'
staging/.records/claims/4daee0675e0c5c763b3caafeb42a1320308363a4cef3beb55139efcfb57fcceb.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01","stored":{"wheel":{"filename":"demo_app-1.0-py3-none-any.whl","name":"demo-app","version":"1.0","sha256":"543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd","size":1023,"metadata_sha256":"3821fab6bdbc6cd34d6eca6fa6c3a2b0de5355bfa3b92f96822a45216093adf6"},"key":"builds/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01/nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01-1-0-abcde/wheels/demo_app-1.0-py3-none-any.whl","etag":"\"c00795ffaa5ab0c332d1c3240bf41bff\"","metadata_etag":"\"bd15a28899a29b90c4fa5437db70066c\""},"pythons":["3.12"],"answers":[{"run":"nightly-1-a062-app-gfx94x-dcgpu-py312-ea-24b253ba01","offered":"543a90c060aa6267dcc8839aa69a06203acf899c8ed035a2891df2851f39d6dd"}]}'
staging/.records/claims/5167525300469168f07485d67aa9c880ebf3128ca6c7f85123ed6dd763b3b56e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":2,"revision":1,"run":"candidate-639e7b629c","stored":{"wheel":{"filename":"demo_meta-1.0rc1.tar.gz","name":"demo-meta","version":"1.0rc1","sha256":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8","size":1027,"metadata_sha256":"210103b956d698e8ee6e18f9226c3f6af8edcf9ae5fbc2a4a6ca5c5aa8909a9e"},"key":"builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_meta-1.0rc1.tar.gz","etag":"\"1ed6d3b9f47088cf71e1311d57a689e6\"","metadata_etag":"\"5a667e085cd69b19606d79ff5fbc9162\""},"pythons":["3.12"],"answers":[{"run":"candidate-639e7b629c","offered":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"}]}'
staging/.records/claims/69b34473ee6e8842bf3cb8c24c836ca6c7ec85c52ca3e0fb15bf27b8fb150c69.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"untested-d66176ef54","stored":{"wheel":{"filename":"demo_untested-1.0-py3-none-any.whl","name":"demo-untested","version":"1.0","sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d","size":1075,"metadata_sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"},"key":"builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl","etag":"\"eaf26d36d0186e5193e7bb78a1777514\"","metadata_etag":"\"5986646ed59316228bc8a56670d8ae91\""},"pythons":["3.12"],"answers":[{"run":"untested-d66176ef54","offered":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"}]}'
staging/.records/claims/736e8bb2e356b6d0ce3782cebaa9c2b5eb8aa54bf9d4a6950449bf9a5d6c52e7.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"candidate-639e7b629c","stored":{"wheel":{"filename":"demo_rc-1.0rc1-py3-none-any.whl","name":"demo-rc","version":"1.0rc1","sha256":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264","size":1041,"metadata_sha256":"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9"},"key":"builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_rc-1.0rc1-py3-none-any.whl","etag":"\"c67dcf3c2081dbdeeda2f1233cd32575\"","metadata_etag":"\"345626f623241023e34000b57d2c83df\""},"pythons":["3.12"],"answers":[{"run":"candidate-639e7b629c","offered":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"}]}'
staging/.records/claims/744575ad24992e84628f6fde935bf3eca738cca67b8718a6801037a37a775cf9.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"matrix-62780444db","stored":{"wheel":{"filename":"demo_matrix-1.0-py3-none-any.whl","name":"demo-matrix","version":"1.0","sha256":"6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019","size":1055,"metadata_sha256":"ffe698e0fdbf73ee141d66d0463cf2cf5ea320e25e8e210f98840864ff4fc25d"},"key":"builds/matrix-62780444db/matrix-62780444db-1-0-abcde/wheels/demo_matrix-1.0-py3-none-any.whl","etag":"\"a69cdd2ebca56b111f23e9093603532a\"","metadata_etag":"\"b9cff45d48924718852428789e37204f\""},"pythons":["3.12"],"answers":[{"run":"matrix-62780444db","offered":"6c78bfb7129a5e164bb1fcaf275c5a5f72ea1151e5bfa0cad853ffe7b1d0b019"}]}'
staging/.records/claims/8f0febef5813ed42768ac3e2096c5e1152fe6002d7e45184ab5a2eaf062fe6c9.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"run":"conflict-60dce1bba9","stored":{"wheel":{"filename":"demo-1.0-py3-none-any.whl","name":"demo","version":"1.0","sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194","size":997,"metadata_sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"},"key":"builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/wheels/demo-1.0-py3-none-any.whl","etag":"\"e977df2dbaaa78b75b44f159373ad389\"","metadata_etag":"\"abf3fb2a747bd1bb61021cb4cbb27219\""},"pythons":["3.12"],"answers":[{"run":"held-d6ff132f8c","offered":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},{"run":"conflict-60dce1bba9","offered":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"}]}'
staging/.records/claims/9a8b8faf113cf23020849659c0c59acc73e556e87c88d38c1183b14f5e744949.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"yanked-11d0d333d9","stored":{"wheel":{"filename":"demo-4.0-py3-none-any.whl","name":"demo","version":"4.0","sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468","size":986,"metadata_sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"key":"builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/wheels/demo-4.0-py3-none-any.whl","etag":"\"6645082364119bcc42e6bc9bff182e6f\"","metadata_etag":"\"80594ad7b99263d93ee9c5857e9bda89\""},"pythons":["3.12"],"answers":[{"run":"yanked-11d0d333d9","offered":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"}]}'
staging/.records/claims/b43dd12d85d9cf57647aa006792912758071f23c859cfc86e43ccf27779b2028.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"base-20657a858c","stored":{"wheel":{"filename":"demo_base-1.0-py3-none-any.whl","name":"demo-base","version":"1.0","sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411","size":1035,"metadata_sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"},"key":"builds/base-20657a858c/base-20657a858c-1-0-abcde/wheels/demo_base-1.0-py3-none-any.whl","etag":"\"c952c62d152caeb98aed5f0fe7351cc7\"","metadata_etag":"\"0eb659700fdc1d964afc06bf6f3f853d\""},"pythons":["3.12"],"answers":[{"run":"base-20657a858c","offered":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"}]}'
staging/.records/claims/bb10ad3a9a25756476dde97ac9c84d2eabdb41593873065cf78b9671e5d65a80.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18","stored":{"wheel":{"filename":"demo_tool-1.0-py3-none-any.whl","name":"demo-tool","version":"1.0","sha256":"b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1","size":1034,"metadata_sha256":"f1aef59f21d55992118a8c579010534161be1931be22e1ee719bb20c70defac7"},"key":"builds/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18/nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18-1-0-abcde/wheels/demo_tool-1.0-py3-none-any.whl","etag":"\"706b433ebbd21bd917ec3ff45f0246c6\"","metadata_etag":"\"2df1af15f492f45fc0307acf0d774a32\""},"pythons":["3.12"],"answers":[{"run":"nightly-1-a062-tool-gfx94x-dcgpu-d9708a-73ecffce18","offered":"b5ea7c35b9d949aac8a6e724c9635fa2a31ab9e1d94fc0632c10e3b7e9490fd1"}]}'
staging/.records/claims/cf8ff891c541238381a8bd5a3a9f9f60707ac8a455d19cacce87fd83a7ca8130.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"run":"latest-736ff3a75b","stored":{"wheel":{"filename":"demo-3.0+rocm7-py3-none-any.whl","name":"demo","version":"3.0+rocm7","sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","size":1070,"requires_dist":["demo-base==1.0","dep"],"metadata_sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"},"key":"builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl","etag":"\"49c246090a74726f5cef1f5d61429347\"","metadata_etag":"\"88edde5e14b9f8b707ed13266b11cbe6\""},"pythons":["3.12"],"answers":[{"run":"latest-736ff3a75b","offered":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"}]}'
staging/.records/claims/d32bca9e11bfd7ebdf7d21c8e3045e40fedbd02d740b306cb93cbb069ccbcc89.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"run":"py3-12-0eb96d7470","stored":{"wheel":{"filename":"demo_pjrt-1.0-py3-none-any.whl","name":"demo-pjrt","version":"1.0","sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","size":1039,"metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"},"key":"builds/py3-12-0eb96d7470/py3-12-0eb96d7470-1-0-abcde/wheels/demo_pjrt-1.0-py3-none-any.whl","etag":"\"ca6bd989ea80640603eeb239a3a20204\"","metadata_etag":"\"ee5c3d53dc3bebf5d85476a718c5623f\""},"pythons":["3.12","3.13"],"answers":[{"run":"py3-12-0eb96d7470","offered":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},{"run":"py3-13-d144ea2826","offered":"99063c9962b3b51c29ca29786596b4f0628da6a3d93548e4315f3c1c81fecfa8","taken":{"stored":{"wheel":{"filename":"demo_pjrt-1.0-py3-none-any.whl","name":"demo-pjrt","version":"1.0","sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc","size":1039,"metadata_sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"},"key":"builds/py3-13-d144ea2826/shared-4b311971/wheels/demo_pjrt-1.0-py3-none-any.whl","etag":"\"ca6bd989ea80640603eeb239a3a20204\"","metadata_etag":"\"ee5c3d53dc3bebf5d85476a718c5623f\""},"taken_from":"py3-12-0eb96d7470"}}]}'
staging/.records/history/nightly/nightly/blocked-smoke-0b9d5a8e50.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"blocked-56b26986b2","started":"2026-12-31T06:25:19Z","finished":"2026-12-31T06:25:21Z","job":"blocked-smoke-76c276e6a0-1","spec_digest":"9351cc0056addead18a5481611f6c165f56c7dd5b1f3a1a9537041fa1149ab9b","result":"Failed","file":{"key":"builds/_history/nightly/nightly/blocked-smoke-0b9d5a8e50/blocked-56b26986b2-6f75acdc4d78d571.jsonl.gz","sha256":"6f75acdc4d78d571e1dca4190909078168e41e87e55e63eaf4878933d7694794"}}]}'
staging/.records/history/nightly/nightly/candidate-smoke-f2e3613e2a.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"candidate-639e7b629c","started":"2026-12-31T06:25:38Z","finished":"2026-12-31T06:25:40Z","job":"candidate-smoke-972588dbb6-1","spec_digest":"f92a8e8abb860ea8b3efb4359d58d32934f93c80d77607be2ec88fed8fc2f0b0","result":"Passed","file":{"key":"builds/_history/nightly/nightly/candidate-smoke-f2e3613e2a/candidate-639e7b629c-f50152b21d636234.jsonl.gz","sha256":"f50152b21d63623400137c9f4a0e3f72a3923359f351865074768821a3f29997"}}]}'
staging/.records/history/nightly/nightly/conflict-smoke-a1586e0a16.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"conflict-60dce1bba9","started":"2026-12-31T06:25:17Z","finished":"2026-12-31T06:25:18Z","job":"conflict-smoke-1fdf6e1374-1","spec_digest":"1a27e9ab2e5a3941a66f098cf3adec4efd0920b0d83d5fcfccc3b88e0829fb66","result":"Passed","file":{"key":"builds/_history/nightly/nightly/conflict-smoke-a1586e0a16/conflict-60dce1bba9-a66d785d596f18f0.jsonl.gz","sha256":"a66d785d596f18f013fbfec313ad72e5adbf55743c82fb8c74517ea26ae408a9"}}]}'
staging/.records/history/nightly/nightly/expired-smoke-2b641f19ad.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"expired-25ac12abae","started":"2026-12-31T06:25:02Z","finished":"2026-12-31T06:25:03Z","job":"expired-smoke-874e5c49ac-1","spec_digest":"d571848bc5eb4cbdda8ef778520d6c989e40b9d8a770addb1a56d7e0701b43cb","result":"Passed","file":{"key":"builds/_history/nightly/nightly/expired-smoke-2b641f19ad/expired-25ac12abae-18874c9d0bf0a51f.jsonl.gz","sha256":"18874c9d0bf0a51ff7600e52f6845061a8a880805eb8e9ff12d06305e3cbcdb5"}}]}'
staging/.records/history/nightly/nightly/held-smoke-d5cc62d1e1.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"held-d6ff132f8c","started":"2026-12-31T06:24:58Z","finished":"2026-12-31T06:25:00Z","job":"held-smoke-fc4392895e-1","spec_digest":"10b2cbd0b899b60dbc3996e5315f9f348436361725cec7ee0be939b9bd286a0e","result":"Passed","file":{"key":"builds/_history/nightly/nightly/held-smoke-d5cc62d1e1/held-d6ff132f8c-fb9779e1f01d2eb4.jsonl.gz","sha256":"fb9779e1f01d2eb47af3d8d35472a54d3801e63f0cfb0175650ec2783dcb1d89"}}]}'
staging/.records/history/nightly/nightly/latest-smoke-4cd5d0238d.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"latest-736ff3a75b","started":"2026-12-31T06:25:05Z","finished":"2026-12-31T06:25:06Z","job":"latest-smoke-0b4b99dd2a-1","spec_digest":"d602069f4b417f720d651263af9750533316108ac5af769a3692923fb12a5257","result":"Waived","ran":2,"failed":1,"file":{"key":"builds/_history/nightly/nightly/latest-smoke-4cd5d0238d/latest-736ff3a75b-b8812816eb9aa7fa.jsonl.gz","sha256":"b8812816eb9aa7fa34fa7709cb2ecc610527d65938e4bef385b45ef404251ca4"}}]}'
staging/.records/history/nightly/nightly/main-smoke-a298032157.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"runs":[{"run":"green-71ac67dd03","started":"2026-12-31T06:25:35Z","finished":"2026-12-31T06:25:36Z","job":"green-smoke-ebce42c8bb-1","spec_digest":"1011b00d81ff687511674cc8ac5624f931d60ee81808c22df545777f8005f042","result":"Passed","ran":2,"file":{"key":"builds/_history/nightly/nightly/main-smoke-a298032157/green-71ac67dd03-2fa9bbf81691dbc3.jsonl.gz","sha256":"2fa9bbf81691dbc32461cc6018c5753de07cf0a338742da830643d3fc65d1f9d"},"wants_control":true},{"run":"red-19c545bf8c","started":"2026-12-31T06:25:36Z","finished":"2026-12-31T06:25:37Z","job":"red-smoke-6d8229c9c1-1","spec_digest":"70d4c02dba7811d8ef1600b6a8e54af7497ecc6b96b36b14c647ee521e7a7495","result":"Failed","ran":4,"failed":2,"file":{"key":"builds/_history/nightly/nightly/main-smoke-a298032157/red-19c545bf8c-8c1f81e848563135.jsonl.gz","sha256":"8c1f81e848563135f78380679903ae1d0d3d98a75338bddc8324b3f8929bbf59"},"wants_control":true}]}'
staging/.records/history/nightly/nightly/matrix-cell-1gpu-gfx942-f9fe5f-b2e352642e.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"matrix-62780444db","started":"2026-12-31T06:25:26Z","finished":"2026-12-31T06:25:27Z","job":"matrix-cell-1gpu-gfx942-f9fe5f-516fb64727-1","spec_digest":"82fd60050f1efbba13b4cb4a55a3f072bda795f9ac291a214da37b28f6f2b2c0","result":"Passed","file":{"key":"builds/_history/nightly/nightly/matrix-cell-1gpu-gfx942-f9fe5f-b2e352642e/matrix-62780444db-34c43ce58db37b7f.jsonl.gz","sha256":"34c43ce58db37b7fb42048620bcfd89633a92156da5eade99a454412de329057"},"wants_control":true}]}'
staging/.records/history/nightly/nightly/matrix-extra-c40213cebe.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"matrix-62780444db","started":"2026-12-31T06:25:26Z","finished":"2026-12-31T06:25:28Z","job":"extra-f9864deb4c-1","spec_digest":"30c9dd6e601e1dbf388ccf0c8ba51a5526f83f7c3acd9530cec53473d92f8055","result":"Passed","file":{"key":"builds/_history/nightly/nightly/matrix-extra-c40213cebe/matrix-62780444db-a8f07eded32f4463.jsonl.gz","sha256":"a8f07eded32f4463af1b1c50ff5d76dc9efda1ea944e4c043d59ff82395d1b5d"},"wants_control":true}]}'
staging/.records/history/nightly/nightly/other-smoke-6277bdbc22.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"other-29a2d49562","started":"2026-12-31T06:25:10Z","finished":"2026-12-31T06:25:12Z","job":"other-smoke-db0ba8fed7-1","spec_digest":"6d9fe032d7c3c206809b92251574d714d64d9fda0e25e7f472eeb1f770aa0edc","result":"Passed","file":{"key":"builds/_history/nightly/nightly/other-smoke-6277bdbc22/other-29a2d49562-df27d35d111052b2.jsonl.gz","sha256":"df27d35d111052b2efaaf4b991e7451c637051d37c68009a00165f9fc1a6e526"}}]}'
staging/.records/history/nightly/nightly/yanked-smoke-8beb06bd65.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1,"runs":[{"run":"yanked-11d0d333d9","started":"2026-12-31T06:25:08Z","finished":"2026-12-31T06:25:09Z","job":"yanked-smoke-01b5223000-1","spec_digest":"48041837ac5e145f82c1e8b98f37877051f6a33903e92c216d370227da5896c3","result":"Passed","file":{"key":"builds/_history/nightly/nightly/yanked-smoke-8beb06bd65/yanked-11d0d333d9-d335847a3774e1b7.jsonl.gz","sha256":"d335847a3774e1b7351207605f3487e679cf4225d2426908b915ee96a5da1377"}}]}'
staging/.records/indexes/gfx110X-all/projects/demo-untested.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"e2a74925\",\"revision\":2,\"files\":{\n\"demo_untested-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1075,\"sha256\":\"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d\",\"metadata_sha256\":\"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411\",\"uploaded\":\"2026-12-31T06:25:21.567112Z\",\"sets\":{\"untested-d66176ef54\":{\"created\":\"2026-12-31T06:25:21Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_untested-1.0-py3-none-any.whl\",\"name\":\"demo-untested\",\"version\":\"1.0\",\"sha256\":\"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d\",\"size\":1075,\"metadata_sha256\":\"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411\"},\"key\":\"builds/untested-d66176ef54/untested-d66176ef54-1-0-abcde/wheels/demo_untested-1.0-py3-none-any.whl\",\"etag\":\"\\\"eaf26d36d0186e5193e7bb78a1777514\\\"\",\"metadata_etag\":\"\\\"5986646ed59316228bc8a56670d8ae91\\\"\"}}\n}}"
staging/.records/indexes/gfx110X-all/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"a4212988\",\"revision\":2,\"files\":{\n\"dep-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":975,\"sha256\":\"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53\",\"metadata_sha256\":\"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de\",\"uploaded\":\"1970-01-01T00:00:00Z\",\"sets\":{\"mirror-08cdfa56655b1f46\":{\"created\":\"2026-12-31T06:25:21.567112Z\",\"listed\":true,\"mirrored\":true}}}\n}}"
staging/.records/indexes/gfx110X-all/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"projects":["demo-untested","dep"]}'
staging/.records/indexes/gfx110X-all/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx110X-all/sets/untested-d66176ef54.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_untested-1.0-py3-none-any.whl":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"listed":["demo_untested-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/projects/demo-base.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"4b890c61\",\"revision\":2,\"files\":{\n\"demo_base-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1035,\"sha256\":\"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411\",\"metadata_sha256\":\"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939\",\"uploaded\":\"2026-12-31T06:25:06.101657Z\",\"sets\":{\"latest-736ff3a75b\":{\"created\":\"2026-12-31T06:25:05Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_base-1.0-py3-none-any.whl\",\"name\":\"demo-base\",\"version\":\"1.0\",\"sha256\":\"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411\",\"size\":1035,\"metadata_sha256\":\"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939\"},\"key\":\"builds/latest-736ff3a75b/shared-d8035f9e/wheels/demo_base-1.0-py3-none-any.whl\",\"etag\":\"\\\"c952c62d152caeb98aed5f0fe7351cc7\\\"\",\"metadata_etag\":\"\\\"0eb659700fdc1d964afc06bf6f3f853d\\\"\"}}\n}}"
staging/.records/indexes/gfx94X-dcgpu/projects/demo-blocked.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"25772448\",\"revision\":2,\"files\":{\n\"demo_blocked-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1066,\"sha256\":\"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17\",\"metadata_sha256\":\"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c\",\"uploaded\":\"2026-12-31T06:25:20.178056Z\",\"sets\":{\"blocked-56b26986b2\":{\"created\":\"2026-12-31T06:25:19Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_blocked-1.0-py3-none-any.whl\",\"name\":\"demo-blocked\",\"version\":\"1.0\",\"sha256\":\"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17\",\"size\":1066,\"metadata_sha256\":\"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c\"},\"key\":\"builds/blocked-56b26986b2/blocked-56b26986b2-1-0-abcde/wheels/demo_blocked-1.0-py3-none-any.whl\",\"etag\":\"\\\"7844dd981b4d00a6edbbbead3b32f6dc\\\"\",\"metadata_etag\":\"\\\"399eb479122f0089673e48c402e23320\\\"\"}}\n}}"
staging/.records/indexes/gfx94X-dcgpu/projects/demo-meta.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":2,\"crc32\":\"f23d3141\",\"revision\":2,\"files\":{\n\"demo_meta-1.0rc1.tar.gz\":\t{\"version\":\"1.0rc1\",\"size\":1027,\"sha256\":\"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8\",\"uploaded\":\"2026-12-31T06:25:39.042562Z\",\"sets\":{\"candidate-639e7b629c\":{\"created\":\"2026-12-31T06:25:38Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_meta-1.0rc1.tar.gz\",\"name\":\"demo-meta\",\"version\":\"1.0rc1\",\"sha256\":\"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8\",\"size\":1027,\"metadata_sha256\":\"210103b956d698e8ee6e18f9226c3f6af8edcf9ae5fbc2a4a6ca5c5aa8909a9e\"},\"key\":\"builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_meta-1.0rc1.tar.gz\",\"etag\":\"\\\"1ed6d3b9f47088cf71e1311d57a689e6\\\"\",\"metadata_etag\":\"\\\"5a667e085cd69b19606d79ff5fbc9162\\\"\"}}\n}}"
staging/.records/indexes/gfx94X-dcgpu/projects/demo-other.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"ec8a4fc8\",\"revision\":2,\"files\":{\n\"demo_other-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1045,\"sha256\":\"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a\",\"metadata_sha256\":\"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f\",\"uploaded\":\"2026-12-31T06:25:11.082562Z\",\"sets\":{\"other-29a2d49562\":{\"created\":\"2026-12-31T06:25:10Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_other-1.0-py3-none-any.whl\",\"name\":\"demo-other\",\"version\":\"1.0\",\"sha256\":\"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a\",\"size\":1045,\"metadata_sha256\":\"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f\"},\"key\":\"builds/other-29a2d49562/other-29a2d49562-1-0-abcde/wheels/demo_other-1.0-py3-none-any.whl\",\"etag\":\"\\\"62030acc05ae263531a93d2775f11faf\\\"\",\"metadata_etag\":\"\\\"56e5ca04a0d7fd93133dd7c27da3721e\\\"\"}}\n}}"
staging/.records/indexes/gfx94X-dcgpu/projects/demo-pjrt.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"15013235\",\"revision\":4,\"files\":{\n\"demo_pjrt-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1039,\"sha256\":\"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc\",\"metadata_sha256\":\"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985\",\"uploaded\":\"2026-12-31T06:25:24.768239Z\",\"sets\":{\"py3-12-0eb96d7470\":{\"created\":\"2026-12-31T06:25:24Z\",\"listed\":true},\"py3-13-d144ea2826\":{\"created\":\"2026-12-31T06:25:25Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_pjrt-1.0-py3-none-any.whl\",\"name\":\"demo-pjrt\",\"version\":\"1.0\",\"sha256\":\"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc\",\"size\":1039,\"metadata_sha256\":\"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985\"},\"key\":\"builds/py3-13-d144ea2826/shared-4b311971/wheels/demo_pjrt-1.0-py3-none-any.whl\",\"etag\":\"\\\"ca6bd989ea80640603eeb239a3a20204\\\"\",\"metadata_etag\":\"\\\"ee5c3d53dc3bebf5d85476a718c5623f\\\"\"}}\n}}"
staging/.records/indexes/gfx94X-dcgpu/projects/demo-rc.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"f838e8de\",\"revision\":2,\"files\":{\n\"demo_rc-1.0rc1-py3-none-any.whl\":\t{\"version\":\"1.0rc1\",\"size\":1041,\"sha256\":\"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264\",\"metadata_sha256\":\"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9\",\"uploaded\":\"2026-12-31T06:25:39.042562Z\",\"sets\":{\"candidate-639e7b629c\":{\"created\":\"2026-12-31T06:25:38Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_rc-1.0rc1-py3-none-any.whl\",\"name\":\"demo-rc\",\"version\":\"1.0rc1\",\"sha256\":\"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264\",\"size\":1041,\"metadata_sha256\":\"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9\"},\"key\":\"builds/candidate-639e7b629c/candidate-639e7b629c-1-0-abcde/wheels/demo_rc-1.0rc1-py3-none-any.whl\",\"etag\":\"\\\"c67dcf3c2081dbdeeda2f1233cd32575\\\"\",\"metadata_etag\":\"\\\"345626f623241023e34000b57d2c83df\\\"\"}}\n}}"
staging/.records/indexes/gfx94X-dcgpu/projects/demo-testing.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"bfaa488e\",\"revision\":2,\"files\":{\n\"demo_testing-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":1065,\"sha256\":\"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f\",\"metadata_sha256\":\"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb\",\"uploaded\":\"2026-12-31T06:25:53.212093Z\",\"sets\":{\"testing-7e790e58d2\":{\"created\":\"2026-12-31T06:25:52Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo_testing-1.0-py3-none-any.whl\",\"name\":\"demo-testing\",\"version\":\"1.0\",\"sha256\":\"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f\",\"size\":1065,\"metadata_sha256\":\"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb\"},\"key\":\"builds/testing-7e790e58d2/testing-7e790e58d2-1-0-abcde/wheels/demo_testing-1.0-py3-none-any.whl\",\"etag\":\"\\\"0f54f5a273381543612e279f879482fe\\\"\",\"metadata_etag\":\"\\\"ebc5710556eba8fa188c7d4bba2790aa\\\"\"}}\n}}"
staging/.records/indexes/gfx94X-dcgpu/projects/demo.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"d8b7c544\",\"revision\":10,\"files\":{\n\"demo-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":997,\"sha256\":\"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194\",\"metadata_sha256\":\"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305\",\"uploaded\":\"2026-12-31T06:25:18.175813Z\",\"sets\":{\"held-d6ff132f8c\":{\"created\":\"2026-12-31T06:24:58Z\"},\"conflict-60dce1bba9\":{\"created\":\"2026-12-31T06:25:17Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo-1.0-py3-none-any.whl\",\"name\":\"demo\",\"version\":\"1.0\",\"sha256\":\"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194\",\"size\":997,\"metadata_sha256\":\"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305\"},\"key\":\"builds/conflict-60dce1bba9/conflict-60dce1bba9-1-0-abcde/wheels/demo-1.0-py3-none-any.whl\",\"etag\":\"\\\"e977df2dbaaa78b75b44f159373ad389\\\"\",\"metadata_etag\":\"\\\"abf3fb2a747bd1bb61021cb4cbb27219\\\"\"}},\n\"demo-2.0-py3-none-any.whl\":\t{\"version\":\"2.0\",\"size\":984,\"sha256\":\"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f\",\"metadata_sha256\":\"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5\",\"uploaded\":\"2026-12-31T06:25:02.650421Z\",\"sets\":{\"expired-25ac12abae\":{\"created\":\"2026-12-31T06:25:02Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo-2.0-py3-none-any.whl\",\"name\":\"demo\",\"version\":\"2.0\",\"sha256\":\"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f\",\"size\":984,\"metadata_sha256\":\"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5\"},\"key\":\"builds/expired-25ac12abae/expired-25ac12abae-1-0-abcde/wheels/demo-2.0-py3-none-any.whl\",\"etag\":\"\\\"707b28f19152ed03bc12ccbae36c48b5\\\"\",\"metadata_etag\":\"\\\"798761d94f2a23a6fae4a59c7dbd6d33\\\"\"}},\n\"demo-3.0+rocm7-py3-none-any.whl\":\t{\"version\":\"3.0+rocm7\",\"size\":1070,\"sha256\":\"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3\",\"metadata_sha256\":\"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b\",\"requires_dist\":[\"demo-base==1.0\",\"dep\"],\"uploaded\":\"2026-12-31T06:25:06.101657Z\",\"sets\":{\"latest-736ff3a75b\":{\"created\":\"2026-12-31T06:25:05Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo-3.0+rocm7-py3-none-any.whl\",\"name\":\"demo\",\"version\":\"3.0+rocm7\",\"sha256\":\"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3\",\"size\":1070,\"requires_dist\":[\"demo-base==1.0\",\"dep\"],\"metadata_sha256\":\"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b\"},\"key\":\"builds/latest-736ff3a75b/latest-736ff3a75b-1-0-abcde/wheels/demo-3.0+rocm7-py3-none-any.whl\",\"etag\":\"\\\"49c246090a74726f5cef1f5d61429347\\\"\",\"metadata_etag\":\"\\\"88edde5e14b9f8b707ed13266b11cbe6\\\"\"}},\n\"demo-4.0-py3-none-any.whl\":\t{\"version\":\"4.0\",\"size\":986,\"sha256\":\"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468\",\"metadata_sha256\":\"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1\",\"uploaded\":\"2026-12-31T06:25:08.957546Z\",\"sets\":{\"yanked-11d0d333d9\":{\"created\":\"2026-12-31T06:25:08Z\",\"listed\":true}},\"source\":{\"wheel\":{\"filename\":\"demo-4.0-py3-none-any.whl\",\"name\":\"demo\",\"version\":\"4.0\",\"sha256\":\"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468\",\"size\":986,\"metadata_sha256\":\"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1\"},\"key\":\"builds/yanked-11d0d333d9/yanked-11d0d333d9-1-0-abcde/wheels/demo-4.0-py3-none-any.whl\",\"etag\":\"\\\"6645082364119bcc42e6bc9bff182e6f\\\"\",\"metadata_etag\":\"\\\"80594ad7b99263d93ee9c5857e9bda89\\\"\"}}\n}}"
staging/.records/indexes/gfx94X-dcgpu/projects/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"3648f704\",\"revision\":2,\"files\":{\n\"dep-1.0-py3-none-any.whl\":\t{\"version\":\"1.0\",\"size\":975,\"sha256\":\"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53\",\"metadata_sha256\":\"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de\",\"uploaded\":\"1970-01-01T00:00:00Z\",\"sets\":{\"mirror-08cdfa56655b1f46\":{\"created\":\"2026-12-31T06:24:59.027182Z\",\"listed\":true,\"mirrored\":true}}}\n}}"
staging/.records/indexes/gfx94X-dcgpu/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":8,"projects":["demo","demo-base","demo-blocked","demo-meta","demo-other","demo-pjrt","demo-rc","demo-testing","dep"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/blocked-56b26986b2.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_blocked-1.0-py3-none-any.whl":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17"},"listed":["demo_blocked-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/candidate-639e7b629c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_meta-1.0rc1.tar.gz":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8","demo_rc-1.0rc1-py3-none-any.whl":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"},"listed":["demo_meta-1.0rc1.tar.gz","demo_rc-1.0rc1-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/conflict-60dce1bba9.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-1.0-py3-none-any.whl":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"},"listed":["demo-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/expired-25ac12abae.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-2.0-py3-none-any.whl":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"listed":["demo-2.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/held-d6ff132f8c.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-1.0-py3-none-any.whl":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"listed":["demo-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/latest-736ff3a75b.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-3.0+rocm7-py3-none-any.whl":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3","demo_base-1.0-py3-none-any.whl":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"listed":["demo-3.0+rocm7-py3-none-any.whl","demo_base-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/mirror-08cdfa56655b1f46.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"dep-1.0-py3-none-any.whl":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"listed":["dep-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/other-29a2d49562.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_other-1.0-py3-none-any.whl":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"listed":["demo_other-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/py3-12-0eb96d7470.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_pjrt-1.0-py3-none-any.whl":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},"listed":["demo_pjrt-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/py3-13-d144ea2826.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_pjrt-1.0-py3-none-any.whl":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},"listed":["demo_pjrt-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/testing-7e790e58d2.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo_testing-1.0-py3-none-any.whl":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f"},"listed":["demo_testing-1.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sets/yanked-11d0d333d9.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"files":{"demo-4.0-py3-none-any.whl":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"listed":["demo-4.0-py3-none-any.whl"]}'
staging/.records/indexes/gfx94X-dcgpu/sweeps.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":1}'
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
    sha256: c2079e89785ce0445276450dc334503210c3e1dc7386d7cbb495fb460bd0d4cb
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
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-31T06:25:21.567112Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/demo-untested/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: c2079e89785ce0445276450dc334503210c3e1dc7386d7cbb495fb460bd0d4cb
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
    <a href="../demo_untested-1.0-py3-none-any.whl#sha256=240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d" data-core-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-dist-info-metadata="sha256=6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411" data-size="1075" data-upload-time="2026-12-31T06:25:21.567112Z">demo_untested-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/demo-untested/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: f777ebd6158825eca575caafc1c461526b78bf49c74dd0bc114b606eaa91dd56
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-untested","versions":["1.0"],"files":[{"filename":"demo_untested-1.0-py3-none-any.whl","url":"../demo_untested-1.0-py3-none-any.whl","hashes":{"sha256":"240eab0c39a2041f24d1eec9af07ea64e7e119e6fc63a8c3ae21dc7825cef80d"},"size":1075,"upload-time":"2026-12-31T06:25:21.567112Z","core-metadata":{"sha256":"6eeaaea88be9695b3576ded65379a9c275db9ad9e8534c71085dd812f309b411"}}]}'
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
    sha256: 6b23f92c5696a163fda4ad0878a85915df5d50c7a7408263c4d3fcad32dfa0ea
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6b23f92c5696a163fda4ad0878a85915df5d50c7a7408263c4d3fcad32dfa0ea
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx110X-all/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 44fa11da686ba6af669ca9447673a9ddf6499732d705b0ab7715c21c9e9e3143
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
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
    sha256: 2daf60f4d8135ee839621bb46271dc631cf64290157e35ca0393feabc9a4c7fc
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="8">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo/">demo</a><br>
    <a href="demo-base/">demo-base</a><br>
    <a href="demo-blocked/">demo-blocked</a><br>
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-other/">demo-other</a><br>
    <a href="demo-pjrt/">demo-pjrt</a><br>
    <a href="demo-rc/">demo-rc</a><br>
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
    sha256: b300968124b4aeb5a401a10e702590094d1506f43131c3cff6f98e3d0141b79a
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
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-31T06:25:06.101657Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-base/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: b300968124b4aeb5a401a10e702590094d1506f43131c3cff6f98e3d0141b79a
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
    <a href="../demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-31T06:25:06.101657Z">demo_base-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-base/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 3af3ba0d0d744c9216ced9a1f0f4d5cf60009f0661b87c7d54f1265730a8baae
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-base","versions":["1.0"],"files":[{"filename":"demo_base-1.0-py3-none-any.whl","url":"../demo_base-1.0-py3-none-any.whl","hashes":{"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"size":1035,"upload-time":"2026-12-31T06:25:06.101657Z","core-metadata":{"sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"}}]}'
staging/gfx94X-dcgpu/demo-blocked/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 1075d8896f9c6bce0c52b7888e20c1f19ef581ed08dcb9bc9fed296e5aa41c81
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
    <a href="../demo_blocked-1.0-py3-none-any.whl#sha256=ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17" data-core-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-dist-info-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-size="1066" data-upload-time="2026-12-31T06:25:20.178056Z">demo_blocked-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-blocked/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 1075d8896f9c6bce0c52b7888e20c1f19ef581ed08dcb9bc9fed296e5aa41c81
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
    <a href="../demo_blocked-1.0-py3-none-any.whl#sha256=ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17" data-core-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-dist-info-metadata="sha256=49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c" data-size="1066" data-upload-time="2026-12-31T06:25:20.178056Z">demo_blocked-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-blocked/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 6c828ccfb4781568c5c3c3847e78855424e80eae88d1353e4fef4e2c74a63cfa
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-blocked","versions":["1.0"],"files":[{"filename":"demo_blocked-1.0-py3-none-any.whl","url":"../demo_blocked-1.0-py3-none-any.whl","hashes":{"sha256":"ac6d263a3ba9f1f1bfdd2a9c3739cbb94549363631a5fc06c90b40faaf7d9a17"},"size":1066,"upload-time":"2026-12-31T06:25:20.178056Z","core-metadata":{"sha256":"49f54d61f009765a74d5755fc4eae46c47502eee0903a7f09cf682edafb7588c"}}]}'
staging/gfx94X-dcgpu/demo-meta/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 796f5760dca70c1597af78c6e228a41f1ce6d0f4d8a043df3244ea35684ed702
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="../demo_meta-1.0rc1.tar.gz#sha256=659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8" data-size="1027" data-upload-time="2026-12-31T06:25:39.042562Z">demo_meta-1.0rc1.tar.gz</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-meta/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 796f5760dca70c1597af78c6e228a41f1ce6d0f4d8a043df3244ea35684ed702
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="../demo_meta-1.0rc1.tar.gz#sha256=659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8" data-size="1027" data-upload-time="2026-12-31T06:25:39.042562Z">demo_meta-1.0rc1.tar.gz</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-meta/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: b53a02f1a1fbb0620330564e8810ef8b09c833b683d4df7c92d4005c18dc2eeb
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-meta","versions":["1.0rc1"],"files":[{"filename":"demo_meta-1.0rc1.tar.gz","url":"../demo_meta-1.0rc1.tar.gz","hashes":{"sha256":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"},"size":1027,"upload-time":"2026-12-31T06:25:39.042562Z"}]}'
staging/gfx94X-dcgpu/demo-other/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 7ffca1e3d268c90dd1fa4831f8b752b208f36645487cd7856bfdefd3ecbe84c6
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
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-31T06:25:11.082562Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-other/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 7ffca1e3d268c90dd1fa4831f8b752b208f36645487cd7856bfdefd3ecbe84c6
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
    <a href="../demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-31T06:25:11.082562Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-other/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 26c2359f5ffd61814a6f179ba3efa6c51218ef3a2d7ebea3175b97aa8fad8257
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-other","versions":["1.0"],"files":[{"filename":"demo_other-1.0-py3-none-any.whl","url":"../demo_other-1.0-py3-none-any.whl","hashes":{"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"size":1045,"upload-time":"2026-12-31T06:25:11.082562Z","core-metadata":{"sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"}}]}'
staging/gfx94X-dcgpu/demo-pjrt/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 12ab19e2462cf61ba538bd460cd168d0334a5bbc54d16bd67edf69a402944a9b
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
    <a href="../demo_pjrt-1.0-py3-none-any.whl#sha256=980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc" data-core-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-dist-info-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-size="1039" data-upload-time="2026-12-31T06:25:24.768239Z">demo_pjrt-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-pjrt/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 12ab19e2462cf61ba538bd460cd168d0334a5bbc54d16bd67edf69a402944a9b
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
    <a href="../demo_pjrt-1.0-py3-none-any.whl#sha256=980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc" data-core-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-dist-info-metadata="sha256=c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985" data-size="1039" data-upload-time="2026-12-31T06:25:24.768239Z">demo_pjrt-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-pjrt/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: a258e54f1497a585142c3d57344fe76da5e114826fec5fff3950c19e2a1c19a6
  Text: '{"meta":{"api-version":"1.1","_revision":4},"name":"demo-pjrt","versions":["1.0"],"files":[{"filename":"demo_pjrt-1.0-py3-none-any.whl","url":"../demo_pjrt-1.0-py3-none-any.whl","hashes":{"sha256":"980dbb2a92fa30da703ee66d94194c5d810806a2ae0cbabcf904594151eca9fc"},"size":1039,"upload-time":"2026-12-31T06:25:24.768239Z","core-metadata":{"sha256":"c0f6d4ffc6c357cf578923dca911dd825920938f5945091314f3dfe1fcd4b985"}}]}'
staging/gfx94X-dcgpu/demo-rc/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 1641f26e14f0a6c24d3e1bce1dd66cf00fb2d641d61d60179b63748e58802492
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="../demo_rc-1.0rc1-py3-none-any.whl#sha256=bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264" data-core-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-dist-info-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-size="1041" data-upload-time="2026-12-31T06:25:39.042562Z">demo_rc-1.0rc1-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-rc/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 1641f26e14f0a6c24d3e1bce1dd66cf00fb2d641d61d60179b63748e58802492
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="2">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="../demo_rc-1.0rc1-py3-none-any.whl#sha256=bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264" data-core-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-dist-info-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-size="1041" data-upload-time="2026-12-31T06:25:39.042562Z">demo_rc-1.0rc1-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-rc/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 58f1f353ac49dcff5da84241c8941f8db9442b5a917339b602bbf87f89715720
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-rc","versions":["1.0rc1"],"files":[{"filename":"demo_rc-1.0rc1-py3-none-any.whl","url":"../demo_rc-1.0rc1-py3-none-any.whl","hashes":{"sha256":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"},"size":1041,"upload-time":"2026-12-31T06:25:39.042562Z","core-metadata":{"sha256":"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9"}}]}'
staging/gfx94X-dcgpu/demo-testing/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 4c5916cf4db976d5f896d2a5abc08e26ff177e96f24df575b64f7f59fcc15a83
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
    <a href="../demo_testing-1.0-py3-none-any.whl#sha256=93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f" data-core-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-dist-info-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-size="1065" data-upload-time="2026-12-31T06:25:53.212093Z">demo_testing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-testing/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 4c5916cf4db976d5f896d2a5abc08e26ff177e96f24df575b64f7f59fcc15a83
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
    <a href="../demo_testing-1.0-py3-none-any.whl#sha256=93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f" data-core-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-dist-info-metadata="sha256=937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb" data-size="1065" data-upload-time="2026-12-31T06:25:53.212093Z">demo_testing-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo-testing/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: ba8e9e1cc0eb4e22dd517417582c7a1bee1684300cdf97a9d51c2007e0433f69
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"demo-testing","versions":["1.0"],"files":[{"filename":"demo_testing-1.0-py3-none-any.whl","url":"../demo_testing-1.0-py3-none-any.whl","hashes":{"sha256":"93ddb966c6128729516d1c97d805ba34670ef8dfb5046bfec1c078da39fc199f"},"size":1065,"upload-time":"2026-12-31T06:25:53.212093Z","core-metadata":{"sha256":"937e96623e5fdbfbc77bdb844d06cb2bce54792fcce77ee68a69484f929ab8bb"}}]}'
staging/gfx94X-dcgpu/demo/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: c55bf515189a8a3597791a0f56101fd697bcd35d8d6bf888ab9a6ea7650502a2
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
    <a href="../demo-1.0-py3-none-any.whl#sha256=466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="997" data-upload-time="2026-12-31T06:25:18.175813Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-2.0-py3-none-any.whl#sha256=6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f" data-core-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-dist-info-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-size="984" data-upload-time="2026-12-31T06:25:02.650421Z">demo-2.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-31T06:25:06.101657Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-31T06:25:08.957546Z">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: c55bf515189a8a3597791a0f56101fd697bcd35d8d6bf888ab9a6ea7650502a2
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
    <a href="../demo-1.0-py3-none-any.whl#sha256=466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="997" data-upload-time="2026-12-31T06:25:18.175813Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="../demo-2.0-py3-none-any.whl#sha256=6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f" data-core-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-dist-info-metadata="sha256=aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5" data-size="984" data-upload-time="2026-12-31T06:25:02.650421Z">demo-2.0-py3-none-any.whl</a><br>
    <a href="../demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-31T06:25:06.101657Z">demo-3.0+rocm7-py3-none-any.whl</a><br>
    <a href="../demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-31T06:25:08.957546Z">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/demo/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 7bb9364b089188b196d92c0c06ae3ff9a337da5d13b4020b1133cc6d5f37af51
  Text: '{"meta":{"api-version":"1.1","_revision":10},"name":"demo","versions":["1.0","2.0","3.0+rocm7","4.0"],"files":[{"filename":"demo-1.0-py3-none-any.whl","url":"../demo-1.0-py3-none-any.whl","hashes":{"sha256":"466e7091d79ac7e3c44ddf99e7b7e7bb60cecda73b40048e8dd009107375f194"},"size":997,"upload-time":"2026-12-31T06:25:18.175813Z","core-metadata":{"sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"}},{"filename":"demo-2.0-py3-none-any.whl","url":"../demo-2.0-py3-none-any.whl","hashes":{"sha256":"6b3e1a0fbf717e7c08e3c3baad0691c3e87087b21d48a6cb0b1466cdd67b7a3f"},"size":984,"upload-time":"2026-12-31T06:25:02.650421Z","core-metadata":{"sha256":"aa3a0c20d015423ad160f8894ec73050a7d2a577f32e9bbd8ece4786414826c5"}},{"filename":"demo-3.0+rocm7-py3-none-any.whl","url":"../demo-3.0%2Brocm7-py3-none-any.whl","hashes":{"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"},"size":1070,"upload-time":"2026-12-31T06:25:06.101657Z","core-metadata":{"sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"}},{"filename":"demo-4.0-py3-none-any.whl","url":"../demo-4.0-py3-none-any.whl","hashes":{"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"size":986,"upload-time":"2026-12-31T06:25:08.957546Z","core-metadata":{"sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"}}]}'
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
staging/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: 659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8
  File: wheels/659aa97f/demo_meta-1.0rc1.tar.gz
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
staging/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl:
  ContentType: application/octet-stream
  CacheControl: no-cache
  Metadata:
    sha256: bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264
  File: wheels/bb88ac9e/demo_rc-1.0rc1-py3-none-any.whl
staging/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9
  Text: |
    Metadata-Version: 2.1
    Name: demo-rc
    Version: 1.0rc1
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
    sha256: 6b23f92c5696a163fda4ad0878a85915df5d50c7a7408263c4d3fcad32dfa0ea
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6b23f92c5696a163fda4ad0878a85915df5d50c7a7408263c4d3fcad32dfa0ea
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
    <a href="../dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 44fa11da686ba6af669ca9447673a9ddf6499732d705b0ab7715c21c9e9e3143
  Text: '{"meta":{"api-version":"1.1","_revision":2},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"../dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
staging/gfx94X-dcgpu/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 2daf60f4d8135ee839621bb46271dc631cf64290157e35ca0393feabc9a4c7fc
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="8">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo/">demo</a><br>
    <a href="demo-base/">demo-base</a><br>
    <a href="demo-blocked/">demo-blocked</a><br>
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-other/">demo-other</a><br>
    <a href="demo-pjrt/">demo-pjrt</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    <a href="demo-testing/">demo-testing</a><br>
    <a href="dep/">dep</a><br>
    </body>
    </html>
staging/gfx94X-dcgpu/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: a8b16730bffaa714d745ebdfd5d11fdb66d727961b0cbd5ffa36ddd93ae99207
  Text: '{"meta":{"api-version":"1.1","_revision":8},"projects":[{"name":"demo"},{"name":"demo-base"},{"name":"demo-blocked"},{"name":"demo-meta"},{"name":"demo-other"},{"name":"demo-pjrt"},{"name":"demo-rc"},{"name":"demo-testing"},{"name":"dep"}]}'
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
staging/wheel-operator-probe/wheel_operator_probe-0-py3-none-any.whl.metadata:
  ContentType: text/plain; charset=utf-8
  Text: 2ab156b9b7d9e9a8
verified-final/.records/indexes/gfx942/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"projects":["demo-meta","demo-rc"]}'
verified-final/.records/indexes/gfx942/views/demo-meta.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"92570275\",\"revision\":1,\"views\":{\"release-final/gfx94X-dcgpu\":{\"revision\":6,\"url\":\"http://minio.invalid/nightly/release-final/gfx94X-dcgpu\",\"files\":{\n\"demo_meta-1.0.tar.gz\":\t{\"entry\":{\"version\":\"1.0\",\"size\":1047,\"sha256\":\"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76\",\"uploaded\":\"2026-12-31T06:25:49.118165Z\",\"sets\":{\"final-3431dcd343\":{\"created\":\"2026-12-31T06:25:48Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:49.828887Z\"}}}}},\"since\":\"2026-12-31T06:25:49.828887Z\"},\n\"demo_meta-1.0rc1.tar.gz\":\t{\"entry\":{\"version\":\"1.0rc1\",\"size\":1027,\"sha256\":\"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8\",\"uploaded\":\"2026-12-31T06:25:43.267721Z\",\"sets\":{\"candidate-639e7b629c\":{\"created\":\"2026-12-31T06:25:42Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:44.134851Z\"}}}}},\"since\":\"2026-12-31T06:25:44.134851Z\"}\n}}}}"
verified-final/.records/indexes/gfx942/views/demo-rc.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"6131e3ce\",\"revision\":1,\"views\":{\"release-final/gfx94X-dcgpu\":{\"revision\":6,\"url\":\"http://minio.invalid/nightly/release-final/gfx94X-dcgpu\",\"files\":{\n\"demo_rc-1.0-py3-none-any.whl\":\t{\"entry\":{\"version\":\"1.0\",\"size\":1107,\"sha256\":\"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a\",\"metadata_sha256\":\"20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac\",\"uploaded\":\"2026-12-31T06:25:49.118165Z\",\"sets\":{\"final-3431dcd343\":{\"created\":\"2026-12-31T06:25:48Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:49.828887Z\"}}}}},\"since\":\"2026-12-31T06:25:49.828887Z\"},\n\"demo_rc-1.0rc1-py3-none-any.whl\":\t{\"entry\":{\"version\":\"1.0rc1\",\"size\":1041,\"sha256\":\"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264\",\"metadata_sha256\":\"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9\",\"uploaded\":\"2026-12-31T06:25:43.267721Z\",\"sets\":{\"candidate-639e7b629c\":{\"created\":\"2026-12-31T06:25:42Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:44.134851Z\"}}}}},\"since\":\"2026-12-31T06:25:44.134851Z\"}\n}}}}"
verified-final/gfx942/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: e8620b2175e6b9a2dc6e0eb70062368a5ac27f882257ffbbb370d217784b57be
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
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    </body>
    </html>
verified-final/gfx942/demo-meta/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: f1f36239eb80992bb6d9996b0fd02fe17eb8d2d3b54ba7dc0bfe85f8a0c7921c
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0.tar.gz#sha256=1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76" data-size="1047" data-upload-time="2026-12-31T06:25:49.118165Z">demo_meta-1.0.tar.gz</a><br>
    <a href="http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz#sha256=659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8" data-size="1027" data-upload-time="2026-12-31T06:25:43.267721Z">demo_meta-1.0rc1.tar.gz</a><br>
    </body>
    </html>
verified-final/gfx942/demo-meta/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: f1f36239eb80992bb6d9996b0fd02fe17eb8d2d3b54ba7dc0bfe85f8a0c7921c
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0.tar.gz#sha256=1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76" data-size="1047" data-upload-time="2026-12-31T06:25:49.118165Z">demo_meta-1.0.tar.gz</a><br>
    <a href="http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz#sha256=659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8" data-size="1027" data-upload-time="2026-12-31T06:25:43.267721Z">demo_meta-1.0rc1.tar.gz</a><br>
    </body>
    </html>
verified-final/gfx942/demo-meta/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: fefa988361cd692cc4b9ffa38cd08ea4822b09b502adfcd13aab39a12649b113
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-meta","versions":["1.0","1.0rc1"],"files":[{"filename":"demo_meta-1.0.tar.gz","url":"http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0.tar.gz","hashes":{"sha256":"1e9c31c9db511912a863abd5f094f8aa62c11ef907b891f857b33975f6c7ee76"},"size":1047,"upload-time":"2026-12-31T06:25:49.118165Z"},{"filename":"demo_meta-1.0rc1.tar.gz","url":"http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz","hashes":{"sha256":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"},"size":1027,"upload-time":"2026-12-31T06:25:43.267721Z"}]}'
verified-final/gfx942/demo-rc/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: d814a4218ddf6459215b6cd65fc0f56cc5379683c4de48bfc1ea2cae42619fcd
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0-py3-none-any.whl#sha256=fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a" data-core-metadata="sha256=20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac" data-dist-info-metadata="sha256=20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac" data-size="1107" data-upload-time="2026-12-31T06:25:49.118165Z">demo_rc-1.0-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl#sha256=bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264" data-core-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-dist-info-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-size="1041" data-upload-time="2026-12-31T06:25:43.267721Z">demo_rc-1.0rc1-py3-none-any.whl</a><br>
    </body>
    </html>
verified-final/gfx942/demo-rc/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: d814a4218ddf6459215b6cd65fc0f56cc5379683c4de48bfc1ea2cae42619fcd
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0-py3-none-any.whl#sha256=fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a" data-core-metadata="sha256=20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac" data-dist-info-metadata="sha256=20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac" data-size="1107" data-upload-time="2026-12-31T06:25:49.118165Z">demo_rc-1.0-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl#sha256=bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264" data-core-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-dist-info-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-size="1041" data-upload-time="2026-12-31T06:25:43.267721Z">demo_rc-1.0rc1-py3-none-any.whl</a><br>
    </body>
    </html>
verified-final/gfx942/demo-rc/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 2d06a32cb647b10bf1369d48a471cc01cb183e6460bab5577a807fb5286e4bec
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-rc","versions":["1.0","1.0rc1"],"files":[{"filename":"demo_rc-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0-py3-none-any.whl","hashes":{"sha256":"fa1041408dfad41ac950ad26093d95d65896f651d80d9edd87eee1cf24dc751a"},"size":1107,"upload-time":"2026-12-31T06:25:49.118165Z","core-metadata":{"sha256":"20da6f265c95c38c238ba4f5d473ec9aff494ff341436d4238ff5a9fca433bac"}},{"filename":"demo_rc-1.0rc1-py3-none-any.whl","url":"http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl","hashes":{"sha256":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"},"size":1041,"upload-time":"2026-12-31T06:25:43.267721Z","core-metadata":{"sha256":"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9"}}]}'
verified-final/gfx942/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: e8620b2175e6b9a2dc6e0eb70062368a5ac27f882257ffbbb370d217784b57be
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
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    </body>
    </html>
verified-final/gfx942/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: a8998434059819a45fa0c97fe5735e80a640dbecac86e88ec90427d773dbb821
  Text: '{"meta":{"api-version":"1.1","_revision":2},"projects":[{"name":"demo-meta"},{"name":"demo-rc"}]}'
verified-old/.records/indexes/gfx942/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":2,"projects":["demo-meta","demo-rc"]}'
verified-old/.records/indexes/gfx942/views/demo-meta.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"4782a446\",\"revision\":1,\"views\":{\"release-final/gfx94X-dcgpu\":{\"revision\":3,\"url\":\"http://minio.invalid/nightly/release-final/gfx94X-dcgpu\",\"files\":{\n\"demo_meta-1.0rc1.tar.gz\":\t{\"entry\":{\"version\":\"1.0rc1\",\"size\":1027,\"sha256\":\"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8\",\"uploaded\":\"2026-12-31T06:25:43.267721Z\",\"sets\":{\"candidate-639e7b629c\":{\"created\":\"2026-12-31T06:25:42Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:44.134851Z\"}}}}},\"since\":\"2026-12-31T06:25:44.134851Z\"}\n}}}}"
verified-old/.records/indexes/gfx942/views/demo-rc.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"0af7712e\",\"revision\":1,\"views\":{\"release-final/gfx94X-dcgpu\":{\"revision\":3,\"url\":\"http://minio.invalid/nightly/release-final/gfx94X-dcgpu\",\"files\":{\n\"demo_rc-1.0rc1-py3-none-any.whl\":\t{\"entry\":{\"version\":\"1.0rc1\",\"size\":1041,\"sha256\":\"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264\",\"metadata_sha256\":\"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9\",\"uploaded\":\"2026-12-31T06:25:43.267721Z\",\"sets\":{\"candidate-639e7b629c\":{\"created\":\"2026-12-31T06:25:42Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:44.134851Z\"}}}}},\"since\":\"2026-12-31T06:25:44.134851Z\"}\n}}}}"
verified-old/gfx942/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: e8620b2175e6b9a2dc6e0eb70062368a5ac27f882257ffbbb370d217784b57be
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
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    </body>
    </html>
verified-old/gfx942/demo-meta/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 71508d84dc0153eead4561b41dbc8030a550506d9bca4f868c0a39ed0d2d107f
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz#sha256=659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8" data-size="1027" data-upload-time="2026-12-31T06:25:43.267721Z">demo_meta-1.0rc1.tar.gz</a><br>
    </body>
    </html>
verified-old/gfx942/demo-meta/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 71508d84dc0153eead4561b41dbc8030a550506d9bca4f868c0a39ed0d2d107f
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz#sha256=659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8" data-size="1027" data-upload-time="2026-12-31T06:25:43.267721Z">demo_meta-1.0rc1.tar.gz</a><br>
    </body>
    </html>
verified-old/gfx942/demo-meta/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: f63c4a28e682a5e98e23da53c7a24dcd49745b3903f2976162f66616909304a8
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-meta","versions":["1.0rc1"],"files":[{"filename":"demo_meta-1.0rc1.tar.gz","url":"http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz","hashes":{"sha256":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"},"size":1027,"upload-time":"2026-12-31T06:25:43.267721Z"}]}'
verified-old/gfx942/demo-rc/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: a46ad54e9579cc82cf644bf4129dab2496c0e4ed9aea75d1f189f6d1a8e4861f
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl#sha256=bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264" data-core-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-dist-info-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-size="1041" data-upload-time="2026-12-31T06:25:43.267721Z">demo_rc-1.0rc1-py3-none-any.whl</a><br>
    </body>
    </html>
verified-old/gfx942/demo-rc/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: a46ad54e9579cc82cf644bf4129dab2496c0e4ed9aea75d1f189f6d1a8e4861f
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl#sha256=bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264" data-core-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-dist-info-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-size="1041" data-upload-time="2026-12-31T06:25:43.267721Z">demo_rc-1.0rc1-py3-none-any.whl</a><br>
    </body>
    </html>
verified-old/gfx942/demo-rc/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: b65e66012e428c889730259773c21b0bc4c8e11d61870d53f04bae7942bb22c0
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-rc","versions":["1.0rc1"],"files":[{"filename":"demo_rc-1.0rc1-py3-none-any.whl","url":"http://minio.invalid/nightly/release-final/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl","hashes":{"sha256":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"},"size":1041,"upload-time":"2026-12-31T06:25:43.267721Z","core-metadata":{"sha256":"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9"}}]}'
verified-old/gfx942/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: e8620b2175e6b9a2dc6e0eb70062368a5ac27f882257ffbbb370d217784b57be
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
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    </body>
    </html>
verified-old/gfx942/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: a8998434059819a45fa0c97fe5735e80a640dbecac86e88ec90427d773dbb821
  Text: '{"meta":{"api-version":"1.1","_revision":2},"projects":[{"name":"demo-meta"},{"name":"demo-rc"}]}'
verified/.records/indexes/gfx942/root.json:
  ContentType: application/json
  CacheControl: no-store
  Text: '{"format":1,"revision":6,"projects":["demo","demo-base","demo-meta","demo-other","demo-rc","dep"]}'
verified/.records/indexes/gfx942/views/demo-base.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"dd8c7ced\",\"revision\":1,\"views\":{\"release/gfx94X-dcgpu\":{\"revision\":3,\"url\":\"http://minio.invalid/nightly/release/gfx94X-dcgpu\",\"files\":{\n\"demo_base-1.0-py3-none-any.whl\":\t{\"entry\":{\"version\":\"1.0\",\"size\":1035,\"sha256\":\"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411\",\"metadata_sha256\":\"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939\",\"uploaded\":\"2026-12-31T06:25:07.479698Z\",\"sets\":{\"latest-736ff3a75b\":{\"created\":\"2026-12-31T06:25:07Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:08.142552Z\"},\"caveats\":{\"gfx942\":[\"Waived\"]}}}}},\"since\":\"2026-12-31T06:25:08.142552Z\",\"caveats\":[\"Waived\"]}\n}}}}"
verified/.records/indexes/gfx942/views/demo-meta.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"eb5bc250\",\"revision\":1,\"views\":{\"release/gfx94X-dcgpu\":{\"revision\":3,\"url\":\"http://minio.invalid/nightly/release/gfx94X-dcgpu\",\"files\":{\n\"demo_meta-1.0rc1.tar.gz\":\t{\"entry\":{\"version\":\"1.0rc1\",\"size\":1027,\"sha256\":\"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8\",\"uploaded\":\"2026-12-31T06:25:41.174032Z\",\"sets\":{\"candidate-639e7b629c\":{\"created\":\"2026-12-31T06:25:40Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:41.948589Z\"}}}}},\"since\":\"2026-12-31T06:25:41.948589Z\"}\n}}}}"
verified/.records/indexes/gfx942/views/demo-other.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"41d99514\",\"revision\":1,\"views\":{\"release/gfx94X-dcgpu\":{\"revision\":3,\"url\":\"http://minio.invalid/nightly/release/gfx94X-dcgpu\",\"files\":{\n\"demo_other-1.0-py3-none-any.whl\":\t{\"entry\":{\"version\":\"1.0\",\"size\":1045,\"sha256\":\"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a\",\"metadata_sha256\":\"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f\",\"uploaded\":\"2026-12-31T06:25:12.570873Z\",\"sets\":{\"other-29a2d49562\":{\"created\":\"2026-12-31T06:25:12Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:13.124241Z\"}}}}},\"since\":\"2026-12-31T06:25:13.124241Z\"}\n}}}}"
verified/.records/indexes/gfx942/views/demo-rc.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"4b8c5796\",\"revision\":1,\"views\":{\"release/gfx94X-dcgpu\":{\"revision\":3,\"url\":\"http://minio.invalid/nightly/release/gfx94X-dcgpu\",\"files\":{\n\"demo_rc-1.0rc1-py3-none-any.whl\":\t{\"entry\":{\"version\":\"1.0rc1\",\"size\":1041,\"sha256\":\"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264\",\"metadata_sha256\":\"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9\",\"uploaded\":\"2026-12-31T06:25:41.174032Z\",\"sets\":{\"candidate-639e7b629c\":{\"created\":\"2026-12-31T06:25:40Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:41.948589Z\"}}}}},\"since\":\"2026-12-31T06:25:41.948589Z\"}\n}}}}"
verified/.records/indexes/gfx942/views/demo.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"b92e1799\",\"revision\":8,\"views\":{\"release/gfx94X-dcgpu\":{\"revision\":18,\"url\":\"http://minio.invalid/nightly/release/gfx94X-dcgpu\",\"files\":{\n\"demo-1.0-py3-none-any.whl\":\t{\"entry\":{\"version\":\"1.0\",\"size\":987,\"sha256\":\"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13\",\"metadata_sha256\":\"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305\",\"uploaded\":\"2026-12-31T06:25:00.669203Z\",\"sets\":{\"held-d6ff132f8c\":{\"created\":\"2026-12-31T06:25:00Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:01.355057Z\"}}}}},\"since\":\"2026-12-31T06:25:01.355057Z\"},\n\"demo-3.0+rocm7-py3-none-any.whl\":\t{\"entry\":{\"version\":\"3.0+rocm7\",\"size\":1070,\"sha256\":\"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3\",\"metadata_sha256\":\"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b\",\"uploaded\":\"2026-12-31T06:25:07.479698Z\",\"sets\":{\"latest-736ff3a75b\":{\"created\":\"2026-12-31T06:25:07Z\",\"listed\":true,\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:08.142552Z\"},\"caveats\":{\"gfx942\":[\"Waived\"]}}}}},\"since\":\"2026-12-31T06:25:08.142552Z\",\"caveats\":[\"Waived\"]},\n\"demo-4.0-py3-none-any.whl\":\t{\"entry\":{\"version\":\"4.0\",\"size\":986,\"sha256\":\"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468\",\"metadata_sha256\":\"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1\",\"uploaded\":\"2026-12-31T06:25:09.862282Z\",\"sets\":{\"yanked-11d0d333d9\":{\"created\":\"2026-12-31T06:25:09Z\",\"revision\":5,\"listed\":true,\"yanked\":\"wrong <results>\",\"vouch\":{\"revision\":1,\"targets\":{\"gfx942\":\"2026-12-31T06:25:10.276499Z\"}}}}},\"since\":\"2026-12-31T06:25:10.276499Z\"}\n}}}}"
verified/.records/indexes/gfx942/views/dep.json:
  ContentType: application/json
  CacheControl: no-store
  Text: "{\"format\":1,\"crc32\":\"112b77a7\",\"revision\":1,\"views\":{\"release/gfx94X-dcgpu\":{\"revision\":3,\"url\":\"http://minio.invalid/nightly/release/gfx94X-dcgpu\",\"files\":{\n\"dep-1.0-py3-none-any.whl\":\t{\"entry\":{\"version\":\"1.0\",\"size\":975,\"sha256\":\"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53\",\"metadata_sha256\":\"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de\",\"uploaded\":\"1970-01-01T00:00:00Z\",\"sets\":{\"mirror-08cdfa56655b1f46\":{\"created\":\"2026-12-31T06:24:57.668254Z\",\"listed\":true,\"mirrored\":true}}},\"since\":\"2026-12-31T06:24:57.668254Z\"}\n}}}}"
verified/gfx942/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 51fa75b7b13da8f74646fe2f839cdb0a91d8c7ed01aabfed63a9577f16351154
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="6">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo/">demo</a><br>
    <a href="demo-base/">demo-base</a><br>
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-other/">demo-other</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    <a href="dep/">dep</a><br>
    </body>
    </html>
verified/gfx942/demo-base/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3ac9edd1f6fbdd289dbeaa21b7e52d9396d4958506131fcfa7e1a304c008cfa9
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-31T06:25:07.479698Z" data-caveats="Waived">demo_base-1.0-py3-none-any.whl</a> (waived)<br>
    </body>
    </html>
verified/gfx942/demo-base/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 3ac9edd1f6fbdd289dbeaa21b7e52d9396d4958506131fcfa7e1a304c008cfa9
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl#sha256=4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411" data-core-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-dist-info-metadata="sha256=ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939" data-size="1035" data-upload-time="2026-12-31T06:25:07.479698Z" data-caveats="Waived">demo_base-1.0-py3-none-any.whl</a> (waived)<br>
    </body>
    </html>
verified/gfx942/demo-base/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 348c470393bb6083af663dea1b39c22833e2d5907927be607b88a58316c33bf8
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-base","versions":["1.0"],"files":[{"filename":"demo_base-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_base-1.0-py3-none-any.whl","hashes":{"sha256":"4f5744862c0754aeecbcf3f51e7d53cfbfb5c4887123d6fed4223322fa48b411"},"size":1035,"upload-time":"2026-12-31T06:25:07.479698Z","core-metadata":{"sha256":"ea01306148a21ff5c3f3b9b76fc6d0ce70b4b9b50117a8474658e9949f7d3939"},"_caveats":["Waived"]}]}'
verified/gfx942/demo-meta/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: b74829c5deeed0b84a12e248b7ba44954aa0b3bc505188e1e575de1da3a1529a
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz#sha256=659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8" data-size="1027" data-upload-time="2026-12-31T06:25:41.174032Z">demo_meta-1.0rc1.tar.gz</a><br>
    </body>
    </html>
verified/gfx942/demo-meta/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: b74829c5deeed0b84a12e248b7ba44954aa0b3bc505188e1e575de1da3a1529a
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-meta</title>
    </head>
    <body>
    <h1>Links for demo-meta</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz#sha256=659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8" data-size="1027" data-upload-time="2026-12-31T06:25:41.174032Z">demo_meta-1.0rc1.tar.gz</a><br>
    </body>
    </html>
verified/gfx942/demo-meta/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: ed5d61a94fab0ef5112145566392093981f7f9e7a4411b30614ea92395daafb3
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-meta","versions":["1.0rc1"],"files":[{"filename":"demo_meta-1.0rc1.tar.gz","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_meta-1.0rc1.tar.gz","hashes":{"sha256":"659aa97f604912ab5a2253769ece2a0f416320a963a63d13cc47144f77fe7db8"},"size":1027,"upload-time":"2026-12-31T06:25:41.174032Z"}]}'
verified/gfx942/demo-other/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: f4cf720a05680404fd2a158438ecfc7daaf91b3402c63d1ea91df409a186b9d4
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-31T06:25:12.570873Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-other/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: f4cf720a05680404fd2a158438ecfc7daaf91b3402c63d1ea91df409a186b9d4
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl#sha256=ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a" data-core-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-dist-info-metadata="sha256=3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f" data-size="1045" data-upload-time="2026-12-31T06:25:12.570873Z">demo_other-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-other/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: d7290192fffe43e4f4adb3b4642540d75084dcf1bb2378cab471391a6b39b790
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-other","versions":["1.0"],"files":[{"filename":"demo_other-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_other-1.0-py3-none-any.whl","hashes":{"sha256":"ca27e059708f61d540a9f9aa6d7bf3ed31ec551ab0fc67a313a0467bd026785a"},"size":1045,"upload-time":"2026-12-31T06:25:12.570873Z","core-metadata":{"sha256":"3cffcb2c0d048aa949c3fbb2b972e51f81dc57801e36573a3bfcb5ec459fc22f"}}]}'
verified/gfx942/demo-rc/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 111bbc10d2b1821c7aa580e6f237c4f1b75bf2d3233a24ae75c47f1c5bbc0bea
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl#sha256=bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264" data-core-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-dist-info-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-size="1041" data-upload-time="2026-12-31T06:25:41.174032Z">demo_rc-1.0rc1-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-rc/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 111bbc10d2b1821c7aa580e6f237c4f1b75bf2d3233a24ae75c47f1c5bbc0bea
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="1">
    <title>Links for demo-rc</title>
    </head>
    <body>
    <h1>Links for demo-rc</h1>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl#sha256=bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264" data-core-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-dist-info-metadata="sha256=e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9" data-size="1041" data-upload-time="2026-12-31T06:25:41.174032Z">demo_rc-1.0rc1-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo-rc/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 6f13d05982620c49abb5f470efbe1ad73f4b3a484dc3289f16137f64944150ff
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"demo-rc","versions":["1.0rc1"],"files":[{"filename":"demo_rc-1.0rc1-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo_rc-1.0rc1-py3-none-any.whl","hashes":{"sha256":"bb88ac9e5181d7b4dfa33c670cdf75af5a7ba7efaabe73ca36d2062af8003264"},"size":1041,"upload-time":"2026-12-31T06:25:41.174032Z","core-metadata":{"sha256":"e07f2d7cbd744d5c300baba96153e915133e246c0f476d1e046ee69538c5e8a9"}}]}'
verified/gfx942/demo/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6cacf4a4b2deb521417853b8dc9d2fb880c3710336108cc15b63ec2bd91b8350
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-31T06:25:00.669203Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-31T06:25:07.479698Z" data-caveats="Waived">demo-3.0+rocm7-py3-none-any.whl</a> (waived)<br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-31T06:25:09.862282Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 6cacf4a4b2deb521417853b8dc9d2fb880c3710336108cc15b63ec2bd91b8350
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl#sha256=18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13" data-core-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-dist-info-metadata="sha256=34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305" data-size="987" data-upload-time="2026-12-31T06:25:00.669203Z">demo-1.0-py3-none-any.whl</a><br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl#sha256=fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3" data-core-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-dist-info-metadata="sha256=5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b" data-size="1070" data-upload-time="2026-12-31T06:25:07.479698Z" data-caveats="Waived">demo-3.0+rocm7-py3-none-any.whl</a> (waived)<br>
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl#sha256=520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468" data-core-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-dist-info-metadata="sha256=dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1" data-size="986" data-upload-time="2026-12-31T06:25:09.862282Z" data-yanked="wrong &lt;results&gt;">demo-4.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/demo/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 3e98ce1d769483a5ddc01921bcb2ecdf8ae4a590bf322bdaeda44fe281aa056f
  Text: '{"meta":{"api-version":"1.1","_revision":8},"name":"demo","versions":["1.0","3.0+rocm7","4.0"],"files":[{"filename":"demo-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-1.0-py3-none-any.whl","hashes":{"sha256":"18eae74f3e8a60ae014accb7b1fbd27ffed0f903604d271e87e3e8224d72fa13"},"size":987,"upload-time":"2026-12-31T06:25:00.669203Z","core-metadata":{"sha256":"34aa27a6064f958b41b781a217f290fd0ab5f9651e2b6e4acdab341b7b93c305"}},{"filename":"demo-3.0+rocm7-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-3.0%2Brocm7-py3-none-any.whl","hashes":{"sha256":"fc9a6b76b2c18e300d4cfdd14eea846dc9902ba20bfafc7516cae5fa35a84ad3"},"size":1070,"upload-time":"2026-12-31T06:25:07.479698Z","core-metadata":{"sha256":"5132d07b454f2793efb8c34aa23f6462390dbddb01ea0185e99f30f2b6489c4b"},"_caveats":["Waived"]},{"filename":"demo-4.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/demo-4.0-py3-none-any.whl","hashes":{"sha256":"520c99d5988877ae0e34da6176fbbdb256943ae3d75dd2996b00d81a5f54c468"},"size":986,"upload-time":"2026-12-31T06:25:09.862282Z","core-metadata":{"sha256":"dd2ed11806ff1de13a3ebab3f19643c806499c09e26e83d366d915688fdd3cf1"},"yanked":"wrong <results>"}]}'
verified/gfx942/dep/:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 9733770915c1642cad1ad92d5b68f12f13c66d9f02f21c06a8eeccf614ae6cd0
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/dep/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 9733770915c1642cad1ad92d5b68f12f13c66d9f02f21c06a8eeccf614ae6cd0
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
    <a href="http://minio.invalid/nightly/release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl#sha256=221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53" data-core-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-dist-info-metadata="sha256=8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de" data-size="975">dep-1.0-py3-none-any.whl</a><br>
    </body>
    </html>
verified/gfx942/dep/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 9d4085a484287e05c87aff8d3aa59f3060cbbabd38c0500a23bf7dc228334925
  Text: '{"meta":{"api-version":"1.1","_revision":1},"name":"dep","versions":["1.0"],"files":[{"filename":"dep-1.0-py3-none-any.whl","url":"http://minio.invalid/nightly/release/gfx94X-dcgpu/dep-1.0-py3-none-any.whl","hashes":{"sha256":"221697b85fc40695ab812f0abdb2abb69aad56932d74fc9aac6c36382039ec53"},"size":975,"core-metadata":{"sha256":"8dabc0995703dcc3d04a767dfd7d1c929443f052138d37416f227b21ae81f4de"}}]}'
verified/gfx942/index.html:
  ContentType: text/html; charset=utf-8
  CacheControl: no-cache
  Metadata:
    sha256: 51fa75b7b13da8f74646fe2f839cdb0a91d8c7ed01aabfed63a9577f16351154
  Text: |
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="pypi:repository-version" content="1.1">
    <meta name="wheel-operator:revision" content="6">
    <title>Simple index</title>
    </head>
    <body>
    <h1>Simple index</h1>
    <a href="demo/">demo</a><br>
    <a href="demo-base/">demo-base</a><br>
    <a href="demo-meta/">demo-meta</a><br>
    <a href="demo-other/">demo-other</a><br>
    <a href="demo-rc/">demo-rc</a><br>
    <a href="dep/">dep</a><br>
    </body>
    </html>
verified/gfx942/index.json:
  ContentType: application/vnd.pypi.simple.v1+json
  CacheControl: no-cache
  Metadata:
    sha256: 058dc00ac9e938bd439c9bfc16382dd7b453d8d8a014579682796a33e65adf0f
  Text: '{"meta":{"api-version":"1.1","_revision":6},"projects":[{"name":"demo"},{"name":"demo-base"},{"name":"demo-meta"},{"name":"demo-other"},{"name":"demo-rc"},{"name":"dep"}]}'
