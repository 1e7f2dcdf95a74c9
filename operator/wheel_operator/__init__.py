"""Build Python wheels, test them on AMD GPUs, and release the tested bytes."""
