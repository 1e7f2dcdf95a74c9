# Stands in for a manylinux image, and also builds HIP device code. Clang needs neither ROCm nor a GPU for that.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        clang-19 clang-tools-19 lld-19 llvm-19 gcc g++ libc6-dev cmake make ninja-build pkg-config git \
        python3-build python3-dev python3-pip python3-setuptools python3-venv python3-wheel \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/*.bin /var/cache/apt/archives/*.deb \
    && rm /usr/lib/python3.11/EXTERNALLY-MANAGED

# Debian's patchelf is too old for auditwheel.
COPY locks/builder.txt /tmp/builder.txt
RUN --mount=type=secret,id=ca-bundle \
    if [ -s /run/secrets/ca-bundle ]; then export PIP_CERT=/run/secrets/ca-bundle; fi \
    && python3.12 -m ensurepip \
    && python3.12 -m pip install --no-cache-dir --disable-pip-version-check --no-warn-script-location \
        --require-hashes --requirement /tmp/builder.txt \
    && ln -s /opt/python/bin/auditwheel /opt/python/bin/patchelf /usr/local/bin \
    && rm /tmp/builder.txt
COPY images/local/pip.conf /etc/pip.conf
