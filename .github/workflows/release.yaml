# A tag such as v0.2.0 publishes the image and the chart of that version to the repository's packages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yaml

  push:
    needs: ci
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      packages: write
    env:
      HOST: ghcr.io
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # buildah and Helm both read Docker's logins.
      - name: Log in
        env:
          TOKEN: ${{ github.token }}
        run: docker login "$HOST" --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
      - name: Push the image and the chart
        run: |
          make push ENGINE=buildah REGISTRY="$HOST/$GITHUB_REPOSITORY_OWNER" VERSION="$GITHUB_REF_NAME" \
            BUILD_ARGS="--label=org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
