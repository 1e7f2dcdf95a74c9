"""What a later document lacks of an earlier one. Additions are no loss."""


def losses(before, after, ignoring=(), path=""):
    if isinstance(before, dict) and isinstance(after, dict):
        kept = (key for key in before if key not in ignoring)
        return [loss for key in kept for loss in losses(before[key], after.get(key), ignoring, f"{path}/{key}")]
    if isinstance(before, list) and isinstance(after, list):
        if not any(isinstance(each, dict | list) for each in before):
            return [f"{path} lacks {each!r}" for each in before if each not in after]
        if path.endswith("/checks"):
            # The gate may gain a check, but the earlier ones keep their order.
            after = [each for each in after if each["name"] in [check["name"] for check in before]]
        if len(before) == len(after):
            return losses(dict(enumerate(before)), dict(enumerate(after)), ignoring, path)
    return [] if before == after else [f"{path} was {before!r}, and is {after!r}"]
