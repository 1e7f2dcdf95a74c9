"""The process around the controllers: watches, work queue and the Kubernetes adapter."""
