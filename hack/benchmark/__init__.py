"""The benchmark: each piece of work beside its reference, on a real API server and MinIO."""
