"""A mock of GitHub's REST API on loopback. It serves no Git.

It follows these pages of docs.github.com: "Best practices for using the REST API", "Rate limits for the REST API",
"Troubleshooting the REST API", "Using pagination in the REST API", "Generating a JSON Web Token (JWT) for a GitHub
App", "Generating an installation access token", and the reference of Git references and of commit statuses.
These come from users' reports instead: an ETag holds for one token only, and a status's description may have
neither more than 140 characters nor a 4-byte one.
"""

import base64
import hashlib
import json
import re
import secrets
import threading
import time
from collections import Counter
from contextlib import ExitStack
from datetime import UTC, datetime
from functools import cache
from itertools import count
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from tests.support.web import Reply, serve

APP_ID = "4711"
_ROOT = "/api/v3"
_HOUR = 3600
_MAX_STATUSES = 1000


@cache
def app_key(number=0):
    return rsa.generate_private_key(65537, 2048)


def pem(key):
    """As GitHub hands it out: PKCS#1."""
    formats = serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL
    return key.private_bytes(*formats, serialization.NoEncryption()).decode()


def json_reply(status, content, **headers):
    named = {name.replace("_", "-"): str(value) for name, value in headers.items()}
    return Reply(status, json.dumps(content).encode(), {"Content-Type": "application/json", **named})


def error(status, message, **headers):
    return json_reply(status, {"message": message, "documentation_url": "https://docs.github.com/rest"}, **headers)


class Repository:
    def __init__(self, name, number):
        self.name, self.id = name, number
        self.branches, self.pulls, self.commits, self.written = {}, {}, set(), []
        self.former_names = set()
        self.has_app = True

    def push(self, branch, commit):
        self.commits.add(commit)
        self.branches[branch] = commit

    def open(self, branch, commit, base="main", fork=False, title="A change", **fields):
        number = len(self.pulls) + 1
        self.commits.add(commit)
        self.pulls[number] = {
            "number": number,
            "state": "open",
            "title": title,
            "draft": False,
            "user": {"login": "stranger" if fork else "member"},
            "html_url": f"https://github.invalid/{self.name}/pull/{number}",
            "head": {"ref": branch, "sha": commit, "repo": {"id": -number if fork else self.id}},
            "base": {"ref": base, "sha": self.branches.get(base, "0" * 40), "repo": {"id": self.id}},
            **fields,
        }
        return number

    def update(self, number, commit):
        self.commits.add(commit)
        self.pulls[number]["head"]["sha"] = commit

    def close(self, number):
        self.pulls[number]["state"] = "closed"

    def rename(self, name):
        self.former_names.add(self.name)
        self.name = name

    def statuses(self, commit):
        """All that were written, oldest first."""
        return [status for sha, status in list(self.written) if sha == commit]


class GitHub:
    """`intercept` may answer a request in the mock's place, by returning a Reply."""

    def __init__(self):
        self.token = f"ghp_{secrets.token_hex(18)}"
        self.tokens = {self.token: ("user", float("inf"))}  # whose quota it draws on, and when it expires
        self.repositories, self.requests = [], []
        self.limit, self.used, self.reset = 5000, Counter(), 0
        self.may_write, self.read_only = True, set()  # the second: App tokens that were made without that right
        self.skew = 0
        self.intercept = lambda request: None
        self._ids, self._lock, self._stack = count(1), threading.Lock(), ExitStack()

    def __enter__(self):
        self.url = self._stack.enter_context(serve(self._respond))
        self.settings = {"kind": "GitHub", "url": self.url}
        return self

    def __exit__(self, *_):
        self._stack.close()

    def now(self):
        return time.time() + self.skew

    @property
    def app(self):
        """The keys of the App's Secret."""
        return {"appId": APP_ID, "privateKey": pem(app_key())}

    def repository(self, name):
        self.repositories.append(created := Repository(name, next(self._ids)))
        return created

    def _respond(self, request):
        self.requests.append(request)
        if reply := self.intercept(request):
            return reply
        headers = {name.lower(): value for name, value in request.headers.items()}
        if not headers.get("user-agent"):
            return Reply(403, b"Request forbidden by administrative rules.")
        if headers.get("x-github-api-version", "2022-11-28") != "2022-11-28":
            return error(400, "Not a supported version")
        url, bearer = urlsplit(request.path), headers.get("authorization", "").removeprefix("Bearer ")
        if not url.path.startswith(f"{_ROOT}/"):
            return Reply(404, b"<html>Not Found</html>")
        path = url.path.removeprefix(_ROOT)
        with self._lock:
            if re.fullmatch(r"/repos/[^/]+/[^/]+/installation|/app/.*", path):
                return self._for_app(request.method, path, bearer)
            owner, expiry = self.tokens.get(bearer, (None, 0))
            if expiry <= self.now():
                return error(401, "Bad credentials")
            return self._metered(owner, bearer, headers, lambda: self._route(request, path, url.query, owner))

    def _metered(self, owner, bearer, headers, answer):
        if self.now() >= self.reset:
            self.used, self.reset = Counter(), int(self.now()) + _HOUR
        if self.used[owner] >= self.limit:
            reply = error(403, "API rate limit exceeded")
        else:
            reply = answer()
            if reply.status == 200:
                etag = f'W/"{hashlib.sha256(bearer.encode() + reply.body).hexdigest()}"'
                reply = Reply(304) if headers.get("if-none-match") == etag else reply
                reply.headers["ETag"] = etag
            self.used[owner] += reply.status != 304
        used = self.used[owner]
        quota = {"limit": self.limit, "used": used, "remaining": max(self.limit - used, 0), "reset": self.reset}
        reply.headers |= {f"x-ratelimit-{name}": str(value) for name, value in quota.items()}
        return reply

    def _for_app(self, method, path, jwt):
        if problem := self._check_jwt(jwt):
            return error(401, problem)
        if (method, path) == ("POST", "/app/installations/7/access_tokens"):
            token, expiry = f"ghs_{secrets.token_hex(18)}", int(self.now()) + _HOUR
            self.tokens[token] = "installation", expiry
            self.read_only |= set() if self.may_write else {token}
            return json_reply(201, {"token": token, "expires_at": f"{datetime.fromtimestamp(expiry, UTC):%FT%TZ}"})
        found = self._named(path.removeprefix("/repos/").removesuffix("/installation"))
        return json_reply(200, {"id": 7}) if found and found.has_app else error(404, "Not Found")

    def _check_jwt(self, jwt):
        try:
            header, claims, signature = (base64.urlsafe_b64decode(f"{part}==") for part in jwt.split("."))
            signed = jwt.rpartition(".")[0].encode()
            app_key().public_key().verify(signature, signed, padding.PKCS1v15(), hashes.SHA256())
        except (ValueError, InvalidSignature):
            return "A JSON web token could not be decoded"
        header, claims = json.loads(header), json.loads(claims)
        if header["alg"] != "RS256" or str(claims["iss"]) != APP_ID:
            return "A JSON web token could not be decoded"
        if not claims["iat"] <= self.now() < claims["exp"] <= self.now() + 600:
            return "'Expiration time' claim ('exp') is too far in the future, or has passed"
        return None

    def _named(self, name):
        return next((r for r in self.repositories if name.lower() in map(str.lower, (r.name, *r.former_names))), None)

    def _route(self, request, path, query, owner):
        if match := re.fullmatch(r"/repos/([^/]+/[^/]+)(.*)", path):
            found = self._named(match[1])
        elif match := re.fullmatch(r"/repositories/(\d+)(.*)", path):
            found = next((each for each in self.repositories if each.id == int(match[1])), None)
        if not (match and found) or (owner == "installation" and not found.has_app):
            return error(404, "Not Found")
        by_id = f"{self.url}{_ROOT}/repositories/{found.id}{match[2]}"
        if match[1] in found.former_names:
            return error(301 if request.method == "GET" else 307, "Moved", Location=f"{by_id}?{query}".rstrip("?"))
        return self._in_repository(request, found, unquote(match[2]).split("/")[1:], by_id, dict(parse_qsl(query)))

    def _in_repository(self, request, found, segments, url, query):
        match request.method, segments:
            case "GET", []:
                return json_reply(200, {"id": found.id, "full_name": found.name})
            case "GET", ["git", "matching-refs", "heads", *name]:
                if not found.branches:
                    return error(409, "Git Repository is empty.")
                matching = sorted(each for each in found.branches.items() if each[0].startswith("/".join(name)))
                return json_reply(200, [{"ref": f"refs/heads/{b}", "object": {"sha": sha}} for b, sha in matching])
            case "GET", ["pulls"]:
                wanted = [each for each in list(found.pulls.values()) if each["state"] == query.get("state", "open")]
                items, links = _page(wanted[::-1], url, query)
                return json_reply(200, items, **links)
            case "GET", ["commits", commit, "status"] if commit in found.commits:
                latest = {each["context"].lower(): each for each in found.statuses(commit)}
                items, links = _page(list(latest.values()), url, query)
                return json_reply(200, {"sha": commit, "total_count": len(latest), "statuses": items}, **links)
            case "POST", ["statuses", commit]:
                return self._create_status(found, commit, request)
        return error(404, "Not Found")

    def _create_status(self, found, commit, request):
        if not self.may_write or request.headers["Authorization"].removeprefix("Bearer ") in self.read_only:
            return error(403, "Resource not accessible by integration", X_Accepted_GitHub_Permissions="statuses=write")
        if commit not in found.commits:
            return error(422, f"No commit found for SHA: {commit}")
        status = {"context": "default", "description": None, "target_url": None, **json.loads(request.body)}
        description = status["description"] or ""
        if (
            status["state"] not in ("error", "failure", "pending", "success")
            or len(description) > 140
            or any(len(each.encode()) == 4 for each in description)
            or sum(each["context"] == status["context"] for each in found.statuses(commit)) >= _MAX_STATUSES
        ):
            return error(422, "Validation Failed")
        found.written.append((commit, status))
        return json_reply(201, status)


def _page(items, url, query):
    size, number = min(int(query.get("per_page", 30)), 100), int(query.get("page", 1))
    last = -(-len(items) // size)
    pages = {"prev": number - 1, "first": 1} if number > 1 else {}
    pages |= {"next": number + 1, "last": last} if number < last else {}
    link = ", ".join(f'<{url}?{urlencode(query | {"page": page})}>; rel="{name}"' for name, page in pages.items())
    return items[(number - 1) * size : number * size], {"Link": link} if link else {}
