# Stands in for the operator image's public base. Debian 12's own Python is too old for the operator.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}
COPY python /opt/python
ENV PATH=${PATH}:/opt/python/bin
RUN ln -s /opt/python/bin/python3 /usr/local/bin/python3
