"""The product's index as a command, so that it pays for a process's start as its peers do.

Usage: publisher.py BUCKET PREFIX RUN FILE...
Each file is a wheel to upload first, or the JSON of one in a run's folder. Prints the seconds spent after importing.
"""

import os
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.inspect import inspect_wheel
from wheel_operator.core.wheelset import StoredWheel, WheelSet
from wheel_operator.index.model import Location
from wheel_operator.index.publish.release import release
from wheel_operator.index.runs import store_wheel


def main(bucket: str, prefix: str, run: str, *paths: str) -> None:
    started, now = time.perf_counter(), datetime.now(UTC)
    keys = StaticKeys(os.environ["AWS_ACCESS_KEY_ID"], os.environ["AWS_SECRET_ACCESS_KEY"])
    store = Store(Bucket(bucket, os.environ["AWS_DEFAULT_REGION"], os.environ["AWS_ENDPOINT_URL"]), keys)
    wheels = tuple(_stored(store, run, Path(path)) for path in paths)
    release(store, Location(prefix), WheelSet(id=run, created=now, wheels=wheels), now)
    print(time.perf_counter() - started)


def _stored(store: Store, run: str, path: Path) -> StoredWheel:
    if path.suffix == ".json":
        return StoredWheel.model_validate_json(path.read_bytes())
    with path.open("rb") as file:
        return store_wheel(store, f"builds/{run}/pod/wheels", inspect_wheel(file, path.name), file)


if __name__ == "__main__":
    main(*sys.argv[1:])
