"""Give botocore credentials that are read, or renewed, when a request is signed."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from time import sleep
from typing import Any

import botocore.session
from botocore import UNSIGNED
from botocore import credentials as aws
from botocore import exceptions as failures
from botocore.config import Config
from botocore.loaders import create_loader
from botocore.parsers import ResponseParserError

from wheel_operator.clients.s3.endpoints import sts_endpoint
from wheel_operator.clients.s3.errors import StoreRefused, StoreUnavailable, explain_sts
from wheel_operator.clients.s3.model import KEY_NAMES, Bucket, Credentials, KeyFiles, StaticKeys, WebIdentity

# STS's own advice for these is to fetch the token again and retry, which botocore does not do.
_TOKEN_ERRORS = ("ExpiredTokenException", "IDPCommunicationError", "InvalidIdentityToken")
_TOKEN_PAUSES = (0.2, 1)
# Each rotation of the operator's keys opens a session. With a loader of its own, each would hold S3's model again.
_MODELS = create_loader()


def open_session(bucket: Bucket, credentials: Credentials) -> botocore.session.Session:
    session = botocore.session.get_session()
    session.register_component("data_loader", _MODELS)
    match credentials:
        case StaticKeys(access_key_id, secret_access_key):
            # Secrets made with `echo` end in a newline.
            session.set_credentials(access_key_id.strip(), secret_access_key.strip())
        case KeyFiles(folder):
            _use(session, lambda: read_keys(Path(folder)))
        case WebIdentity():
            role = _Role(session, bucket, credentials)
            _use(session, role.keys)
            session.register("after-call.s3", role.forget_if_refused)
    return session


def read_keys(folder: Path) -> aws.ReadOnlyCredentials:
    """Read the keys of a mounted Secret, all from one version of it."""
    # The kubelet writes each version to a new folder, turns a link to it, and deletes the old one.
    while True:
        version = (folder / KEY_NAMES[0]).resolve().parent
        key_id, secret, token = (_read(version / name) for name in (*KEY_NAMES, "AWS_SESSION_TOKEN"))
        if version == (folder / KEY_NAMES[0]).resolve().parent:
            break
    if not (key_id and secret):
        missing = KEY_NAMES[1] if key_id else KEY_NAMES[0]
        raise StoreRefused(f"{folder / missing} is missing or empty. Give the Secret {' and '.join(KEY_NAMES)}.")
    return aws.ReadOnlyCredentials(key_id, secret, token or None)


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""


def _use(session: botocore.session.Session, keys: Callable[[], aws.ReadOnlyCredentials]) -> None:
    """Make `keys` the session's only source, so that it never falls back to the node's identity."""

    class Live(aws.Credentials):
        # botocore calls this once for each signature.
        def get_frozen_credentials(self) -> aws.ReadOnlyCredentials:
            return keys()

    class Provider(aws.CredentialProvider):
        METHOD = "wheel-operator"

        def load(self) -> aws.Credentials:
            return Live("", "", method=self.METHOD)

    session.register_component("credential_provider", aws.CredentialResolver([Provider()]))


class _Role:
    """A role that is assumed with a token. botocore's own provider takes role and endpoint from the environment."""

    def __init__(self, session: botocore.session.Session, bucket: Bucket, identity: WebIdentity) -> None:
        self._session, self._bucket, self._identity = session, bucket, identity
        self._forget()

    def keys(self) -> aws.ReadOnlyCredentials:
        try:
            return self._credentials.get_frozen_credentials()
        except RuntimeError as error:  # All that botocore raises for credentials that are expired on arrival.
            cause = f"The role's credentials for bucket {self._bucket.name} had expired when they arrived"
            raise StoreRefused(f"{cause}. Correct the node's clock.") from error

    def forget_if_refused(self, **event: Any) -> None:
        """Assume the role afresh after a refusal. A session that was revoked would be refused until it expired."""
        code = event["parsed"].get("Error", {}).get("Code")
        if event["http_response"].status_code == 403 or code in ("ExpiredToken", "InvalidToken"):
            self._forget()

    def _forget(self) -> None:
        self._credentials = aws.DeferredRefreshableCredentials(self._assume, "web-identity")

    def _assume(self) -> dict[str, str]:
        name = self._bucket.name
        try:
            for pause in _TOKEN_PAUSES:
                try:
                    return self._request()
                except failures.ClientError as error:
                    if _code(error) not in _TOKEN_ERRORS:
                        raise
                sleep(pause)
            return self._request()
        except failures.ClientError as error:
            status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 500)
            raise explain_sts(name, status, _code(error)) from error
        except (failures.ParamValidationError, ValueError) as error:
            raise StoreRefused(f"The role or the stsEndpoint of bucket {name} is not valid.") from error
        except failures.SSLError as error:
            remedy = "Check stsEndpoint, and name a private authority in AWS_CA_BUNDLE"
            raise StoreRefused(f"No trusted TLS connection to STS for bucket {name}. {remedy}.") from error
        except (failures.BotoCoreError, ResponseParserError, KeyError) as error:
            remedy = "If this lasts, check stsEndpoint and the network"
            raise StoreUnavailable(f"STS cannot be reached to assume the role for bucket {name}. {remedy}.") from error

    def _request(self) -> dict[str, str]:
        given = self._sts.assume_role_with_web_identity(
            RoleArn=self._identity.role_arn, RoleSessionName="wheel-operator", WebIdentityToken=self._token()
        )["Credentials"]
        return {
            "access_key": given["AccessKeyId"],
            "secret_key": given["SecretAccessKey"],
            "token": given["SessionToken"],
            "expiry_time": given["Expiration"].isoformat(),
        }

    @cached_property
    def _sts(self) -> Any:
        config = Config(
            signature_version=UNSIGNED,
            connect_timeout=5,
            read_timeout=20,
            retries={"mode": "standard", "total_max_attempts": 3},
        )
        return self._session.create_client(
            "sts", region_name=self._bucket.region, endpoint_url=sts_endpoint(self._bucket), config=config
        )

    def _token(self) -> str:
        if token := _read(Path(self._identity.token_file)):
            return token
        remedy = "Mount a service account token there"
        raise StoreRefused(f"The token file {self._identity.token_file} cannot be read. {remedy}.")


def _code(error: failures.ClientError) -> str:
    return error.response.get("Error", {}).get("Code", "")
