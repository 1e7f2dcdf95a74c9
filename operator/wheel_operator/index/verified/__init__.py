"""The verified index: for each gfx target, the released sets that passed on it."""
