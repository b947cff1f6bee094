# Sourced by scripts/host and scripts/test: installs whatever is missing, and does nothing the second time.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv
PLAYING_PACKAGES=(libportaudio2 espeak-ng)
TESTING_PACKAGES=(pulseaudio pulseaudio-utils libasound2-plugins chromium flite poppler-utils fonts-dejavu-core strace git)

tell() { echo "$*" >&2; }

install_system_packages() {
    command -v apt-get >/dev/null || return 0
    local missing=() package reply
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID)); then
        tell "wofhost needs these system packages: ${missing[*]}"
        if [ -t 0 ] && read -r -p "Install them with sudo? [y/N] " reply && [[ $reply == [Yy]* ]]; then
            as_root=(sudo "${as_root[@]}")
        else
            tell "Going on without them. To add them later: sudo apt install ${missing[*]}"
            return 0
        fi
    fi
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2 ||
        tell "They could not be installed, so some parts will not work. Try: sudo apt install ${missing[*]}"
}

find_python() {
    local python
    for python in python3 python3.13 python3.12 python3.11; do
        if "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$python"
            return 0
        fi
    done
    return 1
}

# set_up EXTRAS PACKAGE...
set_up() {
    local extras=$1 python
    shift
    if [ -x "$venv/bin/python" ] || find_python >/dev/null; then
        install_system_packages "$@"
    else
        install_system_packages python3 python3-venv ca-certificates "$@"
    fi
    local stamp=$venv/installed-$extras
    local wanted
    wanted=$(cat "$root/pyproject.toml" "$root/requirements.lock" <(echo "$root") | cksum)
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
            python=$(find_python) || { tell "wofhost needs Python 3.11 or later, with venv. Install it and try again."; exit 2; }
            "$python" -m venv --clear "$venv"
        fi
        tell "Installing wofhost into $venv. This takes a minute or two, once."
        "$venv/bin/python" -m pip install -q -c "$root/requirements.lock" -e "$root${extras:+[$extras]}" </dev/null >&2 ||
            { tell "The install failed. Check the network, and run the same command again."; exit 2; }
        "$venv/bin/python" -m compileall -q "$root/host"
        echo "$wanted" >"$stamp"
    fi
}
