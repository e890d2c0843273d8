#!/bin/sh
# Runs a tox environment, and installs tox first if need be:  ./do matrix [-- ARG...]
set -eu
cd "$(dirname "$0")"
python=${PYTHON:-python3}
version=$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2])')

# torch_xla and libtpu have wheels for few Pythons. Say so before gigabytes are downloaded.
case ",${1:-}," in
    ,, | ,nightly, | ,compile,) usable=$version ;;
    *,xla26,* | *,xla27,*) usable="3.10 3.11" ;;
    *,tpu,*) usable="3.10 3.11 3.12" ;;
    *) usable="3.10 3.11 3.12 3.13" ;;
esac
case " $usable " in
    *" $version "*) ;;
    *)
        echo "./do $1 cannot be installed on Python $version; it needs one of $usable." >&2
        echo "To fix: PYTHON=python3.11 ./do $1" >&2
        exit 3
        ;;
esac

tools=$PWD/.tox/tools
wanted="$version $(cksum <constraints.txt)"
if [ "$(cat "$tools/ready" 2>/dev/null)" != "$wanted" ]; then
    rm -rf "$tools"
    # --target needs no venv module and no leave to touch the system's packages.
    "$python" -m pip install --quiet --target "$tools" --constraint constraints.txt tox tox-uv
    echo "$wanted" >"$tools/ready"
fi
[ $# -gt 0 ] || { PYTHONPATH=$tools exec "$python" -m tox list; }
PATH=$tools/bin:$PATH PYTHONPATH=$tools exec "$python" -m tox run -e "$@"
