"""Pure builders of Jobs, and pure readers of what became of them."""
