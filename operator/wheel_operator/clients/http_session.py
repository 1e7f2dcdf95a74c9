"""Send a GET with requests, which follows the redirects. Only `http` imports this, and only when it needs it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, cast

import requests
from requests.adapters import HTTPAdapter
from urllib3.exceptions import HTTPError, MaxRetryError

from wheel_operator.clients.proxy import proxy_for

MAX_REDIRECTS = 10
_CONNECT_SECONDS = 15


@contextmanager
def open_url(url: str, headers: Mapping[str, str], timeout: float) -> Iterator[requests.Response]:
    """Yield the response, unread. It is itself a redirect if there were more than MAX_REDIRECTS.

    Raises ConnectionError if connecting or reading fails, and ValueError if a redirect cannot be parsed.
    """
    with requests.Session() as session:
        # We never send credentials: neither those in .netrc nor those in the URL.
        session.trust_env, session.auth = False, lambda request: request
        session.max_redirects = MAX_REDIRECTS
        session.headers.update({"User-Agent": "wheel-operator", "Accept-Encoding": "identity", **headers})
        for scheme in ("http://", "https://"):
            session.mount(scheme, _Adapter())
        try:
            with session.get(url, stream=True, timeout=(min(timeout, _CONNECT_SECONDS), timeout)) as response:
                yield response
        except requests.TooManyRedirects as error:
            yield cast(requests.Response, error.response)
        except requests.RequestException as error:
            # The messages of requests and of MaxRetryError quote the URL, whose query may be a signature.
            cause = error.args[0].reason if isinstance(error.args[0], MaxRetryError) else error.args[0]
            raise ConnectionError(cause if isinstance(cause, Exception) else type(error).__name__) from error
        except HTTPError as error:
            raise ConnectionError(error) from error


class _Adapter(HTTPAdapter):
    def send(self, request: requests.PreparedRequest, *args: Any, **options: Any) -> requests.Response:
        # requests would keep the first host's proxy for a redirect to a host in no_proxy.
        proxy = proxy_for(request.url or "")
        options["proxies"] = {"all": proxy} if proxy else {}
        response = super().send(request, *args, **options)
        if response.is_redirect:
            response.close()  # requests would read its body into memory, however large.
        return response

    def cert_verify(self, *args: Any, **options: Any) -> None:
        """Leave the choice of authorities to urllib3, which takes the system's and SSL_CERT_FILE, not certifi's."""
