"""What runs inside the cluster's namespaces."""
