#!/bin/bash
# Writes a minimal Debian root file system with Python 3.11 to the tar file $1.
set -euo pipefail

# shellcheck disable=SC2016 # mmdebstrap gives each hook the root folder as $1
exec mmdebstrap --mode=root --variant=apt --include=python3,ca-certificates \
    --keyring=/usr/share/keyrings/debian-archive-keyring.gpg \
    --aptopt='Acquire::Languages "none"' \
    --dpkgopt=force-unsafe-io \
    --dpkgopt='path-exclude=/usr/share/doc/*' \
    --dpkgopt='path-exclude=/usr/share/locale/*' \
    --dpkgopt='path-exclude=/usr/share/man/*' \
    --customize-hook='rm -f "$1"/etc/resolv.conf "$1"/etc/hostname' \
    --skip=output/dev \
    bookworm "$1"
