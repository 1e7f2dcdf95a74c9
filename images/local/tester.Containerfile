# The least that a test image may be: bash and Python, without pip or ensurepip.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}
COPY images/local/pip.conf /etc/pip.conf
