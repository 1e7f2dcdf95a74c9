"""Remove old sets, run folders, claims and uploads.

`sweep` is the entry point. For sets, `plan` decides which go, `expiry` marks them as expired, and `removal` unlists and
deletes them. `leftovers` finds everything else. `ownership` tells what is this index's when several share a bucket.
"""
