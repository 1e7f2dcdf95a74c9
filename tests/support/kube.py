"""The real client, connected to a handler that stands in for the API server."""

from contextlib import asynccontextmanager

import aiohttp
from aiohttp.test_utils import RawTestServer

from wheel_operator.clients.kube import Kube
from wheel_operator.clients.kube_login import log_in
from wheel_operator.clients.kubeconfig import Context


@asynccontextmanager
async def connected(handler):
    async with RawTestServer(handler) as server, aiohttp.ClientSession() as session:
        context = Context({"server": str(server.make_url(""))}, {})
        yield Kube(session, context, await log_in(context))
