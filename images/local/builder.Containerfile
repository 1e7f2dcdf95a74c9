# Builds C and C++ extensions and HIP device code. Clang needs neither ROCm nor a GPU for that.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        clang-19 clang-tools-19 lld-19 llvm-19 gcc g++ libc6-dev git \
        python3-build python3-dev python3-pip python3-setuptools python3-venv python3-wheel \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/*.bin /var/cache/apt/archives/*.deb \
    && rm /usr/lib/python3.11/EXTERNALLY-MANAGED
COPY images/local/pip.conf /etc/pip.conf
