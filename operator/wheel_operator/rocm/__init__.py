"""What ROCm calls things: GPU families, gfx targets and versions."""
