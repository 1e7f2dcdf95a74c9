"""A real one-node Kubernetes cluster for the demo and the tests; see docs/local-cluster.md."""
