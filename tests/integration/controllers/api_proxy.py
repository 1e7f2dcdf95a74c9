"""A proxy in front of the API server that can stall watches, throttle them, or cut everything off."""

import asyncio
import ssl
import threading
from contextlib import contextmanager, suppress

import aiohttp
import yaml
from aiohttp import web


class ApiProxy:
    def __init__(self, control_plane):
        self._plane = control_plane
        self.mode = None
        self.stalled_before = 0
        self.watches = 0

    async def _forward(self, request):
        is_watch = request.query.get("watch") == "true"
        if self.mode == "down" or (is_watch and self.mode == "throttling"):
            return web.json_response(
                {"kind": "Status", "message": "not now"}, status=503 if self.mode == "down" else 429
            )
        self.watches += is_watch
        number = self.watches
        headers = {
            name: request.headers[name]
            for name in ("Authorization", "Accept", "Content-Type")
            if name in request.headers
        }
        url = self._plane.url + request.raw_path
        async with self._session.request(
            request.method, url, headers=headers, data=await request.read() or None
        ) as upstream:
            response = web.StreamResponse(status=upstream.status, headers={"Content-Type": upstream.content_type})
            await response.prepare(request)
            with suppress(ConnectionError):
                async for chunk in upstream.content.iter_any():
                    if not (is_watch and number <= self.stalled_before):
                        await response.write(chunk)
            return response

    def stall_open_watches(self):
        self.stalled_before = self.watches

    @contextmanager
    def running(self, operator_folder, folder):
        """Fill a folder with the operator's settings and a kubeconfig that leads through the proxy."""
        loop = asyncio.new_event_loop()
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._forward)
        runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        keys = self._plane.authority.issue("proxy", hosts=["127.0.0.1"])
        serving = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        serving.load_cert_chain(keys.certificate, keys.key)

        async def start():
            connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=self._plane.ca_file), limit=0)
            self._session = aiohttp.ClientSession(connector=connector)
            await runner.setup()
            await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=serving).start()

        loop.run_until_complete(start())
        config = yaml.safe_load((operator_folder / "kubeconfig").read_text())
        config["clusters"][0]["cluster"]["server"] = f"https://127.0.0.1:{runner.addresses[0][1]}"
        (folder / "kubeconfig").write_text(yaml.safe_dump(config))
        (folder / "settings.yaml").write_text((operator_folder / "settings.yaml").read_text())
        thread = threading.Thread(target=loop.run_forever)
        thread.start()
        try:
            yield self
        finally:
            for closing in (runner.cleanup(), self._session.close()):
                asyncio.run_coroutine_threadsafe(closing, loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()
