#!/bin/bash
# Creates or updates .venv from locks/dev.txt, with nothing but python3 to start from.
set -euo pipefail
cd "$(dirname "$0")/.."

# Installs one package into a virtual environment, at the version and hashes of the lock.
install_locked() {
    awk -v pin="$2==" '/^[^ ]/ { wanted = index($0, pin) == 1 } wanted' locks/dev.txt |
        "$1/bin/python" -m pip install --quiet --disable-pip-version-check --require-hashes -r /dev/stdin
}

if [[ ! -x .venv/bin/uv ]]; then
    if ! python3 -c 'import ensurepip' 2>/dev/null; then
        if [[ $EUID -ne 0 ]] || ! command -v apt-get >/dev/null; then
            echo "error: python3 cannot create virtual environments. Install python3-venv." >&2
            exit 1
        fi
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends python3-venv
    fi
    python3 -m venv .venv
    if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11, 4))'; then
        echo "$(python3 --version) is older than 3.11.4; installing a newer Python into the cache." >&2
        install_locked .venv py-rattler
        python=$(PYTHONPATH=hack .venv/bin/python -c 'from localcluster.tools import tool; print(tool("python3"))')
        "$python" -m venv --clear .venv
    fi
    install_locked .venv uv
fi

install=(.venv/bin/uv pip install --quiet --system-certs --python .venv/bin/python)
"${install[@]}" --require-hashes --requirement locks/dev.txt
"${install[@]}" --no-deps --no-build-isolation --editable .
