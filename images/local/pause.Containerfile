# Holds a pod's namespaces open.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}
USER 65535:65535
CMD ["sleep", "infinity"]
