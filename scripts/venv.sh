# Sourced by the other scripts, which set $root.
# `prepare FILE...` makes the virtual environment and installs those requirements. It does nothing,
# and so needs no internet, while they are unchanged.
venv="${TALESANDTAILS_VENV:-$root/.venv}"
python="$venv/bin/python"

prepare() {
    if ! "$python" -m pip --version >/dev/null 2>&1; then
        for candidate in python3 python3.14 python3.13 python3.12 python3.11 python none; do
            "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
        done
        if [ "$candidate" = none ]; then
            echo "Tales & Tails needs Python 3.11 or newer: https://www.python.org/downloads/" >&2
            exit 1
        fi
        "$candidate" -m venv "$venv"
        rm -f "$venv"/installed-*
    fi
    for file in "$@"; do
        if ! cmp -s "$root/$file" "$venv/installed-$file"; then
            echo "Installing $file. This needs the internet, once." >&2
            "$python" -m pip install --quiet --disable-pip-version-check -r "$root/$file" >&2
            cp "$root/$file" "$venv/installed-$file"
        fi
    done
}

prepare_for_development() {
    prepare requirements.txt requirements-hosting.txt requirements-dev.txt
    if ! command -v chromium >/dev/null && ! command -v chromium-browser >/dev/null; then
        "$python" -m playwright install chromium
    fi
}
