# Sourced by scripts/host and scripts/test: installs whatever is missing, and does nothing the second time.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv
PLAYING_PACKAGES=(libportaudio2 espeak-ng)
TESTING_PACKAGES=(pulseaudio pulseaudio-utils libasound2-plugins chromium flite poppler-utils fonts-dejavu-core strace git qemu-user)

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

# set_up EXTRAS PACKAGE...
set_up() {
    local extras=$1
    shift
    if [ -x "$venv/bin/python" ] || python3 -c 'import ensurepip' 2>/dev/null; then
        install_system_packages "$@"
    else
        install_system_packages python3 python3-venv ca-certificates "$@"
    fi
    python3 -c '' 2>/dev/null || { tell "wofhost needs Python. Install Python 3.13 from python.org, and try again."; exit 2; }
    python3 "$root/scripts/install.py" "$extras" </dev/null || exit 2
}
