# Stands in for the operator image's public base. Debian 12's own Python is too old for the operator.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}
RUN ln -s python3.12 /usr/local/bin/python3
