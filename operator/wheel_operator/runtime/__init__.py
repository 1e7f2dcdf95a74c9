"""The process around the controllers.

`process` wins the `election`. `watch` then hears of a change, `router` puts the resources that it affects on a `queue`,
and a worker of `manager` runs `reconcile` on each.
"""
