"""Turn a kubeconfig's context into what a request needs: headers, TLS settings and a proxy."""

import asyncio
import base64
import json
import os
import ssl
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlsplit

from wheel_operator.api.schema import Json
from wheel_operator.clients.kubeconfig import BadKubeconfig, Context
from wheel_operator.clients.proxy import proxy_for

_CLUSTER_INFO = ("server", "tls-server-name", "insecure-skip-tls-verify", "proxy-url", "disable-compression")
_EXEC_EXTENSION = "client.authentication.k8s.io/exec"


@dataclass(frozen=True)
class Login:
    server: str
    headers: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    tls: ssl.SSLContext | bool = True
    tls_server_name: str | None = None
    proxy: str | None = field(default=None, repr=False)


async def log_in(context: Context) -> Login:
    """Read the context's credentials, or have its plugin issue them. Call this again when they are refused."""
    cluster, user, server = context.cluster, context.user, context.server
    try:
        proxy = _proxy(cluster, server)
        # kubectl sends no credentials over plain HTTP, which is what `kubectl proxy` serves.
        if not server.lower().startswith("https:"):
            return Login(server, tuple(_impersonation(user)), proxy=proxy)
        token = Path(user["tokenFile"]).read_text() if "tokenFile" in user else user.get("token")  # noqa: ASYNC240
        certificate, key = _pem(user, "client-certificate"), _pem(user, "client-key")
        if "exec" in user and not (token or certificate or "username" in user):
            issued = await _run_plugin(user["exec"], cluster)
            token, certificate, key = map(issued.get, ("token", "clientCertificateData", "clientKeyData"))
        elif "auth-provider" in user and not token:
            token = await _provided_token(user)
        headers = [*_authorization(user, token), *_impersonation(user)]
        return Login(server, tuple(headers), _tls(cluster, certificate, key), cluster.get("tls-server-name"), proxy)
    except ssl.SSLError as error:
        raise BadKubeconfig(f"a certificate or a key cannot be read ({error.reason or 'it is not PEM'})") from error
    except OSError as error:
        raise BadKubeconfig(f"{error.filename}: {error.strerror}") from error
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise BadKubeconfig(f"its cluster or user is malformed ({type(error).__name__})") from error


def _pem(entry: Json, name: str) -> str | None:
    if f"{name}-data" in entry:
        data = base64.b64decode(entry[f"{name}-data"])
    else:
        data = Path(entry[name]).read_bytes() if name in entry else b""
    # Comments between certificates may be in any script, and `ssl` takes ASCII only.
    return data.decode("ascii", errors="ignore") or None


def _tls(cluster: Json, certificate: str | None, key: str | None) -> ssl.SSLContext:
    tls = ssl.create_default_context(cadata=_pem(cluster, "certificate-authority"))
    # Verify as Go does. Since 3.13 Python demands extensions that the authorities of older clusters lack, and before
    # 3.13 it refused to trust an intermediate authority by itself.
    tls.verify_flags = tls.verify_flags & ~ssl.VERIFY_X509_STRICT | ssl.VERIFY_X509_PARTIAL_CHAIN
    if cluster.get("insecure-skip-tls-verify"):
        tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    if certificate:
        with TemporaryDirectory() as folder:  # `ssl` loads a key from a file only.
            (pair := Path(folder, "client.pem")).write_text(f"{certificate}\n{key or ''}")
            tls.load_cert_chain(pair)
    return tls


def _authorization(user: Json, token: str | None) -> list[tuple[str, str]]:
    if token:
        return [("Authorization", f"Bearer {token.strip()}")]
    if "username" in user:
        pair = base64.b64encode(f"{user['username']}:{user.get('password', '')}".encode()).decode()
        return [("Authorization", f"Basic {pair}")]
    return []


def _impersonation(user: Json) -> list[tuple[str, str]]:
    headers = [(f"Impersonate-{name}", user[key]) for key, name in (("as", "User"), ("as-uid", "Uid")) if key in user]
    headers += [("Impersonate-Group", group) for group in user.get("as-groups", ())]
    extra = user.get("as-user-extra", {})
    return headers + [(f"Impersonate-Extra-{quote(key, safe='')}", value) for key in extra for value in extra[key]]


def _proxy(cluster: Json, server: str) -> str | None:
    proxy: str | None = cluster.get("proxy-url") or (None if _is_direct(server) else proxy_for(server))
    if proxy and proxy.lower().startswith("socks"):
        raise BadKubeconfig("a SOCKS proxy is not supported. Use an HTTP one, or a context for `kubectl proxy`")
    return proxy if not proxy or "://" in proxy else f"http://{proxy}"


def _is_direct(server: str) -> bool:
    """Say whether Go would skip the environment's proxy where Python would not: for loopback, and for ranges."""
    host = urlsplit(server).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    for entry in (os.environ.get("NO_PROXY") or os.environ.get("no_proxy", "")).split(","):
        with suppress(ValueError):
            if address in ip_network(entry.strip(), strict=False):
                return True
    return address.is_loopback


async def _run_plugin(plugin: Json, cluster: Json) -> Json:
    """Run a credential plugin, and return what it issued. It keeps the terminal, where it may ask for a login."""
    command = plugin["command"]
    is_interactive = plugin.get("interactiveMode") != "Never" and bool(sys.stdin and sys.stdin.isatty())
    spec: Json = {"interactive": is_interactive}
    if plugin.get("provideClusterInfo"):
        spec["cluster"] = _cluster_info(cluster)
    request = {"apiVersion": plugin["apiVersion"], "kind": "ExecCredential", "spec": spec}
    env = {each["name"]: str(each["value"]) for each in plugin.get("env") or ()}
    try:
        process = await asyncio.create_subprocess_exec(
            command,
            *map(str, plugin.get("args") or ()),
            env={**os.environ, **env, "KUBERNETES_EXEC_INFO": json.dumps(request)},
            stdin=None if is_interactive else asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
        )
    except OSError as error:
        hint = f". {plugin['installHint'].strip().rstrip('.')}" if plugin.get("installHint") else ""
        raise BadKubeconfig(f"its credential plugin {command} cannot be run ({error.strerror}){hint}") from error
    output, _ = await process.communicate()
    if process.returncode:
        raise BadKubeconfig(f"its credential plugin {command} exited with {process.returncode}")
    try:
        return dict(json.loads(output)["status"])
    except (ValueError, KeyError, TypeError) as error:
        raise BadKubeconfig(f"its credential plugin {command} printed no ExecCredential") from error


def _cluster_info(cluster: Json) -> Json:
    info = {key: cluster[key] for key in _CLUSTER_INFO if key in cluster}
    if authority := _pem(cluster, "certificate-authority"):
        info["certificate-authority-data"] = base64.b64encode(authority.encode()).decode()
    for each in cluster.get("extensions", ()):
        if each["name"] == _EXEC_EXTENSION:
            info["config"] = each["extension"]
    return info


async def _provided_token(user: Json) -> str:
    """Get a token from an `auth-provider`, the forerunner of credential plugins. The client library refreshes it."""
    from kubernetes.aio.client import Configuration
    from kubernetes.aio.config import load_kube_config_from_dict

    entries: Json = {"cluster": {"server": "unused"}, "context": {"cluster": "only", "user": "only"}, "user": user}
    config = {f"{section}s": [{"name": "only", section: entry}] for section, entry in entries.items()}
    configuration = Configuration()
    try:
        await load_kube_config_from_dict(config, "only", configuration)
        return str(configuration.api_key["BearerToken"]).removeprefix("Bearer ")
    except Exception as error:
        raise BadKubeconfig("its auth-provider gave no token. Run any kubectl command to log in again") from error
