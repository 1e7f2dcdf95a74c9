"""The names that can complete a word."""

import asyncio

from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.errors import Problem
from wheel_operator.plugin.options import Options
from wheel_operator.plugin.references import kinds_for, parse

_PATIENCE = 5


async def names(options: Options, command: str, word: str) -> list[str]:
    """A shell is no place for an error message, so a failure offers nothing."""
    try:
        kinds, start = parse(word, kinds_for(command))
        async with asyncio.timeout(_PATIENCE), Cluster.open(options) as cluster:
            return [word.removesuffix(start) + name for name in await cluster.names(kinds) if name.startswith(start)]
    except (Problem, TimeoutError):
        return []
