"""The local cluster's source server on loopback, and the real git-lfs."""

import asyncio
import os
import threading
from contextlib import contextmanager

from aiohttp import web

from tests.support.downloads import debian_program

LFS_FILTER = ("-c", "filter.lfs.process=git-lfs filter-process", "-c", "filter.lfs.required=true")


@contextmanager
def serving(application):
    """Yield the application's URL and the event loop that runs it."""
    loop, runner = asyncio.new_event_loop(), web.AppRunner(application)
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.TCPSite(runner, "127.0.0.1", 0).start())
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}", loop
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def put_lfs_on_path(monkeypatch):
    monkeypatch.setenv("PATH", str(debian_program("git-lfs", "git-lfs").parent), prepend=os.pathsep)


def publish_with_lfs(sources, name, folder, *, private=False, submodules=None):
    """Commit a folder, with git-lfs storing its *.bin files. `submodules` maps paths to commits. Return the URL."""

    def git(*arguments):
        return sources.git(name, f"--work-tree={folder}", *LFS_FILTER, *arguments, private=private)

    url = sources.publish_git(name, folder, private)
    (folder / ".gitattributes").write_text("*.bin filter=lfs diff=lfs merge=lfs -text\n")
    git("add", ".gitattributes")
    git("add", "--renormalize", ".")
    for path, commit in (submodules or {}).items():
        git("update-index", "--add", "--cacheinfo", f"160000,{commit},{path}")
    git("commit", "--message=Track binaries with Git LFS")
    return url
