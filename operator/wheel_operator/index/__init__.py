"""A pip index in an S3 bucket. docs/reference/bucket.md describes the layout and the order of writes.

A wheel reaches a page like this: `runs` stores it in its run's folder, `publish` copies it and enters it in the
`records`, and `pages` renders those records. `verified` lists it again for each gfx target that it passed on, and
`retention` removes it in the end. `adoption` takes over the files that other publishers wrote.
"""
