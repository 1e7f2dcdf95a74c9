"""A pipeline's side of its forge: what polls find, and the statuses of commits."""
