# The least that a test image may be: bash and Python, without pip. Its python3.11 lacks ensurepip too.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}
COPY images/local/pip.conf /etc/pip.conf
