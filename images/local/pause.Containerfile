# Holds a pod's namespaces open.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}
# Tests also use it as an image that lacks bash.
RUN rm /usr/bin/bash
USER 65535:65535
CMD ["sleep", "infinity"]
