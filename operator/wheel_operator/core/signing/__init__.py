"""Signs provenance in a form that cosign verifies."""
