"""Whether a wheel's contents bear out its tags and suit the GPUs that it is for. Nothing in it is executed."""
