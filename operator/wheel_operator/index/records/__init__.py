"""The records that are the truth of an index, and how they are read and changed."""
