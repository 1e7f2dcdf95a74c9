# Builds the pushed commit on the cluster, with no stored key. See docs/how-to/github-actions.md.
name: Wheels

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  id-token: write

jobs:
  wheels:
    runs-on: ubuntu-24.04
    timeout-minutes: 330
    defaults:
      run:
        shell: bash
    env:
      BUILD: kernels-${{ github.run_id }}-${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          sparse-checkout: .github
      - name: Install the plugin
        env:
          SOURCE: ${{ vars.WHEEL_OPERATOR_SOURCE }}
        run: pipx install "$SOURCE"
      - name: Sign in
        env:
          SERVER: ${{ vars.CLUSTER_SERVER }}
          AUTHORITY: ${{ vars.CLUSTER_CA }}
        run: |
          printf '%s\n' "$AUTHORITY" > "$RUNNER_TEMP/ca.crt"
          kubectl config set-cluster wheels --server="$SERVER" --certificate-authority="$RUNNER_TEMP/ca.crt"
          kubectl config set-credentials github --exec-api-version=client.authentication.k8s.io/v1 \
            --exec-interactive-mode=Never --exec-command="$PWD/.github/cluster-token.py" --exec-arg=wheel-operator
          kubectl config set-context wheels --cluster=wheels --user=github --namespace=ci
          kubectl config use-context wheels
      - name: Start the build
        run: |
          kubectl patch --local --filename .github/wheelbuild.yaml --type json --output yaml --patch "
            - {op: replace, path: /metadata/name, value: '$BUILD'}
            - {op: replace, path: /spec/sources/0/git/ref, value: '$GITHUB_SHA'}
          " | kubectl create --filename -
      - name: Wait for the outcome
        run: kubectl wheel watch "build/$BUILD" --timeout 5h --output markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Stop the build
        if: cancelled()
        run: kubectl wheel cancel "build/$BUILD"
