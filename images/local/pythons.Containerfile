# Adds python3.12 beside Debian's python3.11, which stays the image's python3.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}
COPY python /opt/python
RUN ln -s /opt/python/bin/python3.12 /usr/local/bin/python3.12
