"""A real Gitea with two accounts: `owner`, who has the repositories, and `stranger`, who forks them."""

import base64
import secrets
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote

import requests

from localcluster.gitea import Gitea
from tests.support.api import eventually

# What docs/reference/forges.md asks for.
OPERATOR_SCOPES = ("write:repository",)


@contextmanager
def running_gitea(folder, url=None):
    """`url` is the address at which pods reach it, if they do."""
    with Gitea(folder, url) as server:
        yield GiteaSite(server)


class Account:
    def __init__(self, server, name):
        self.name, self._api = name, f"{server.url}/api/v1"
        self._login = name, server.add_user(name)
        self._token = self.new_token("all")

    def new_token(self, *scopes):
        body = {"name": secrets.token_hex(4), "scopes": scopes}
        return self._send("POST", f"/users/{self.name}/tokens", json=body, auth=self._login)["sha1"]

    def revoke(self, token):
        listed = self._send("GET", f"/users/{self.name}/tokens?limit=50", auth=self._login)
        (found,) = [each for each in listed if token.endswith(each["token_last_eight"])]
        self._send("DELETE", f"/users/{self.name}/tokens/{found['id']}", auth=self._login)

    def call(self, method, path, body=None):
        return self._send(method, path, json=body, headers={"Authorization": f"token {self._token}"})

    def _send(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            reply = session.request(method, self._api + path, timeout=120, **options)
        assert reply.ok, f"{method} {path}: {reply.status_code} {reply.text}"
        return reply.json() if reply.content else None


class GiteaSite:
    def __init__(self, server):
        self.server, self.port, self.url = server, server.port, server.url
        self.owner = Account(server, "owner")
        self.token = self.owner.new_token(*OPERATOR_SCOPES)
        self.settings = {"kind": "Gitea", "url": server.public_url}

    @cached_property
    def stranger(self):
        return Account(self.server, "stranger")

    def repository(self, name, *, private=False):
        """Its branch `main` starts with a README."""
        body = {"name": name, "auto_init": True, "readme": "Default", "default_branch": "main", "private": private}
        self.owner.call("POST", "/user/repos", body)
        return Repository(self, self.owner, name)


@dataclass
class Repository:
    site: GiteaSite
    account: Account
    short_name: str

    @property
    def name(self):
        return f"{self.account.name}/{self.short_name}"

    @property
    def clone_url(self):
        return f"{self.site.server.public_url}/{self.name}.git"

    def call(self, method, path, body=None):
        return self.account.call(method, f"/repos/{self.name}{path}", body)

    def commit(self, files, branch="main", start=None):
        """Write files to a branch, which is new if `start` names another. Return the commit."""
        tree = self.call("GET", f"/git/trees/{self.head(start or branch)}?recursive=true")["tree"]
        blobs = {entry["path"]: entry["sha"] for entry in tree}
        changes = [
            {"path": path, "content": base64.b64encode(text.encode()).decode()}
            | ({"operation": "update", "sha": blobs[path]} if path in blobs else {"operation": "create"})
            for path, text in files.items()
        ]
        body = {"files": changes, "branch": start or branch, "new_branch": branch, "message": "Change files"}
        commit = self.call("POST", "/contents", body)["commit"]["sha"]
        eventually(lambda: self.head(branch) == commit, f"{branch} to reach {commit}")
        return commit

    def head(self, branch="main"):
        return self.call("GET", f"/branches/{quote(branch, safe='')}")["commit"]["id"]

    def fork(self):
        self.site.stranger.call("POST", f"/repos/{self.name}/forks", {})
        return Repository(self.site, self.site.stranger, self.short_name)

    def open(self, branch, base="main", fork=None, title="A change"):
        """Open a pull request from a branch of this repository or of a fork, and return its number."""
        body = {"head": f"{fork.account.name}:{branch}" if fork else branch, "base": base, "title": title}
        return (fork or self).account.call("POST", f"/repos/{self.name}/pulls", body)["number"]

    def close(self, number):
        self.call("PATCH", f"/pulls/{number}", {"state": "closed"})

    def statuses(self, commit):
        """All that were written, oldest first, with the keys that GitHub uses."""
        found = sorted(self.call("GET", f"/statuses/{commit}?limit=50") or (), key=lambda each: each["id"])
        return [{**each, "state": each["status"]} for each in found]
