#!/bin/sh
# Runs a tox environment, and installs tox first if need be:  ./do matrix [-- ARG...]
set -eu
cd "$(dirname "$0")"
python=${PYTHON:-python3}
tools=$PWD/.tox/tools
if [ ! -e "$tools/ready" ]; then
    # --target needs no venv module and no leave to touch the system's packages.
    "$python" -m pip install --quiet --upgrade --target "$tools" 'tox>=4.22' 'tox-uv>=1.16'
    touch "$tools/ready"
fi
[ $# -gt 0 ] || { PYTHONPATH=$tools exec "$python" -m tox list; }
PATH=$tools/bin:$PATH PYTHONPATH=$tools exec "$python" -m tox run -e "$@"
