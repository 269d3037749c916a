# Sourced by the other scripts, which set $root.
# `prepare FILE...` makes the virtual environment and installs those requirements, at the versions
# in pins.txt. It does nothing, and so needs no internet, while they are unchanged.
venv="${TALESANDTAILS_VENV:-$root/.venv}"
python="$venv/bin/python"

is_allowed() {
    "$1" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' 2>/dev/null
}

# `is_installed FILE STAMP`
is_installed() {
    cat "$root/$1" "$root/pins.txt" | cmp -s - "$venv/$2"
}

make_venv() {
    if [ -e "$venv/pyvenv.cfg" ]; then
        "$1" -m venv --clear "$venv"
    else
        "$1" -m venv "$venv"
    fi
}

prepare() {
    if ! is_allowed "$python" || ! "$python" -c 'import pip' 2>/dev/null; then
        for candidate in python3.13 python3 python3.14 python3.12 python3.11 python none; do
            is_allowed "$candidate" && break
        done
        if [ "$candidate" = none ]; then
            echo "Tales & Tails needs a Python from 3.11 to 3.14. Install Python 3.13" \
                "from https://www.python.org/downloads/, or start with uv, as README.md shows." >&2
            exit 1
        fi
        make_venv "$candidate"
    fi
    for file in "$@"; do
        if ! is_installed "$file" "installed-$file"; then
            echo "Installing $file. This needs the internet, once." >&2
            "$python" -m pip install --quiet --disable-pip-version-check \
                -r "$root/$file" -c "$root/pins.txt" >&2
            cat "$root/$file" "$root/pins.txt" >"$venv/installed-$file"
        fi
    done
}

prepare_for_development() {
    prepare requirements.txt requirements-hosting.txt requirements-dev.txt
    for browser in chromium-headless-shell chromium chromium-browser; do
        command -v "$browser" >/dev/null && return
    done
    "$python" -m playwright install chromium
}
