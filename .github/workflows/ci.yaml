name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    concurrency:
      group: check-${{ github.ref }}
      cancel-in-progress: ${{ github.event_name == 'pull_request' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The local cluster runs a kubelet, which needs root.
      - name: Lint and test
        run: |
          sudo git config --system --add safe.directory "$GITHUB_WORKSPACE"
          sudo .ci/run
      - name: Collect the cluster's logs
        if: failure()
        run: if sudo test -d .cluster-e2e/logs; then sudo tar -czf "$RUNNER_TEMP/logs.tar.gz" -C .cluster-e2e logs; fi
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: cluster-logs
          path: ${{ runner.temp }}/logs.tar.gz
          if-no-files-found: ignore
          retention-days: 7
