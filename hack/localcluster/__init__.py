"""A real one-node Kubernetes cluster for the demo and the tests; see docs/how-to/local-cluster.md."""
