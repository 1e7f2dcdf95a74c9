# Stands in for SeaweedFS's public image: the same release, at the same path, and like it with root as its user.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}
COPY weed /usr/bin/weed
WORKDIR /data
