"""Serves Git repositories with their LFS objects, files and a pip index to pods, which cannot reach real ones."""

import asyncio
import base64
import hmac
import html
import os
import re
import sys
from collections.abc import Iterable
from email.parser import BytesHeaderParser
from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from packaging.utils import canonicalize_name

from localcluster.sources import Sources
from localcluster.state import Login, StateDir

_LFS_PATH = re.compile(r"(?P<repository>[^/]+\.git)/info/lfs/objects/(?P<object>batch|[0-9a-f]{64})")


class SourceServer:
    def __init__(self, sources: Sources, login: Login) -> None:
        self._sources = sources
        self._authorization = b"Basic " + base64.b64encode(f"{login.user}:{login.password}".encode())

    def application(self) -> web.Application:
        application = web.Application()
        application.add_routes(
            [
                web.route("*", "/git/{path:.+}", self._public_git),
                web.route("*", "/private/git/{path:.+}", self._private_git),
                web.get("/files/{folder:.+}/", self._folder_page),
                web.static("/files", self._sources.files),
                web.static("/wheels", self._sources.wheels),
                web.get("/simple/", self._projects),
                web.get("/simple/{project}/", self._project),
            ]
        )
        return application

    async def _public_git(self, request: web.Request) -> web.StreamResponse:
        return await _git(request, self._sources.public_git)

    async def _private_git(self, request: web.Request) -> web.StreamResponse:
        offered = request.headers.get("Authorization", "").encode(errors="replace")
        if not hmac.compare_digest(offered, self._authorization):
            raise web.HTTPUnauthorized(headers={"WWW-Authenticate": 'Basic realm="git"'})
        return await _git(request, self._sources.private_git)

    async def _folder_page(self, request: web.Request) -> web.StreamResponse:
        """Serve a folder's index.html, so that a folder can hold a pip index of its own."""
        raise web.HTTPFound("index.html")

    async def _projects(self, request: web.Request) -> web.Response:
        names = sorted({_project_of(wheel) for wheel in self._wheels()})
        return _links((name, f"/simple/{name}/") for name in names)

    async def _project(self, request: web.Request) -> web.Response:
        name = canonicalize_name(request.match_info["project"])
        wheels = [wheel for wheel in self._wheels() if _project_of(wheel) == name]
        if not wheels:
            raise web.HTTPNotFound
        return _links((wheel, f"/wheels/{wheel}") for wheel in wheels)

    def _wheels(self) -> list[str]:
        return sorted(path.name for path in self._sources.wheels.glob("*.whl"))


def _project_of(wheel: str) -> str:
    return canonicalize_name(wheel.partition("-")[0])


def _links(links: Iterable[tuple[str, str]]) -> web.Response:
    anchors = "".join(f'<a href="{quote(path)}">{html.escape(text)}</a><br>\n' for text, path in links)
    return web.Response(text=f"<!DOCTYPE html>\n{anchors}", content_type="text/html")


async def _git(request: web.Request, root: Path) -> web.StreamResponse:
    if lfs := _LFS_PATH.fullmatch(request.match_info["path"]):
        return await _lfs(request, root / lfs["repository"], lfs["object"])
    return await _git_http_backend(request, root)


async def _lfs(request: web.Request, repository: Path, wanted: str) -> web.StreamResponse:
    """Answer the download half of Git LFS's batch API, from where git-lfs keeps a repository's objects."""

    def stored(oid: str) -> Path:
        return repository / "lfs/objects" / oid[:2] / oid[2:4] / oid

    def answer(oid: str) -> dict[str, object]:
        if not stored(oid).is_file():
            return {"error": {"code": 404, "message": "Object does not exist"}}
        header = {"Authorization": request.headers["Authorization"]} if "Authorization" in request.headers else {}
        return {"actions": {"download": {"href": str(request.url.parent / oid), "header": header}}}

    if wanted != "batch":
        return web.FileResponse(stored(wanted))
    objects = [each | answer(each["oid"]) for each in (await request.json())["objects"]]
    return web.json_response({"objects": objects}, content_type="application/vnd.git-lfs+json")


async def _git_http_backend(request: web.Request, root: Path) -> web.Response:
    """Answer with Git's own CGI program. It refuses pushes, because no user is passed on."""
    body = await request.read()  # aiohttp has undone any Content-Encoding
    env = {
        "PATH": os.environ["PATH"],
        "GIT_PROJECT_ROOT": str(root),
        "GIT_HTTP_EXPORT_ALL": "1",
        "GIT_PROTOCOL": request.headers.get("Git-Protocol", ""),
        "REQUEST_METHOD": request.method,
        "PATH_INFO": f"/{request.match_info['path']}",
        "QUERY_STRING": request.query_string,
        "CONTENT_TYPE": request.content_type,
        "CONTENT_LENGTH": str(len(body)),
    }
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec("git", "http-backend", env=env, stdin=pipe, stdout=pipe)
    output, _ = await process.communicate(body)
    head, _, content = output.partition(b"\r\n\r\n")
    headers = dict(BytesHeaderParser().parsebytes(head).items())
    status = int(headers.pop("Status", "200").split()[0])
    return web.Response(status=status, headers=headers, body=content)


if __name__ == "__main__":
    state = StateDir(Path(sys.argv[1]))
    settings = state.read_settings()
    server = SourceServer(Sources(state.sources), settings.git)
    web.run_app(server.application(), host=settings.addresses.node, port=80)
