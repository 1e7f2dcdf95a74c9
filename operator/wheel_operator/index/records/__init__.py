"""The JSON records that say what an index holds, and how they are read and changed."""
