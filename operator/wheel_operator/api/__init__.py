"""The resources' models: the one source of the CRDs and of their reference."""
