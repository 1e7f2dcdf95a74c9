"""The catalogue: public records that list a prefix's released sets, newest first, for readers who cannot list keys."""
