#!/usr/bin/env python3
"""A kubectl credential plugin that fetches the job's OIDC token from GitHub Actions. Its argument is the audience.

A token lasts minutes and a build hours, so kubectl and its plugins run this again whenever they need a new one.
"""

import base64
import json
import os
import sys
import time
from urllib.parse import urlencode
from urllib.request import Request, urlopen

PAUSES = (0, 2, 10)


def fetch(url: str, key: str, audience: str) -> str:
    request = Request(f"{url}&{urlencode({'audience': audience})}", headers={"Authorization": f"Bearer {key}"})
    for pause in PAUSES:
        time.sleep(pause)
        try:
            with urlopen(request, timeout=30) as reply:
                return str(json.load(reply)["value"])
        except OSError as error:
            print(f"GitHub gave no token: {error}", file=sys.stderr)
    sys.exit(1)


def main() -> None:
    url, key = (os.environ.get(f"ACTIONS_ID_TOKEN_REQUEST_{name}") for name in ("URL", "TOKEN"))
    if not (url and key):
        sys.exit("This job may not ask for a token. Give it the permission id-token: write.")
    token = fetch(url, key, sys.argv[1])
    claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
    status = {"token": token, "expirationTimestamp": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(claims["exp"]))}
    print(json.dumps({"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": status}))


if __name__ == "__main__":
    main()
