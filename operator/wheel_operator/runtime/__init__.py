"""The process around the controllers.

`watch` hears of a change, `router` puts the resources that it affects on a `queue`, and a worker of `manager` runs
`reconcile` on each.
"""
