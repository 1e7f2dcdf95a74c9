"""What a wheel is and whether it is sound. No network and no bucket."""
