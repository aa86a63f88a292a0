#!/bin/sh
# Makes a Raspberry Pi boot into Wizard Table. Run it again to upgrade.
set -eu

VENV=/opt/wizard-table/venv
# Everything compiled comes from apt, since PyPI has no wheels for a Pi Zero. pip adds only pure Python.
PACKAGES="dnsmasq-base nftables python3-aiohttp python3-cbor2 python3-charset-normalizer python3-lgpio python3-pil python3-pip python3-psutil python3-spidev"

usage() {
    cat <<EOF
usage: sudo ./install.sh [--board BOARD] [--panel CONTROLLER] [--bus BUS] [--dial] [--usb-keys]
                         [--dry-run] [--root DIR]

Installs the packages and the program, then runs \`wizard-table install\`.
A flag that is left out stays as installed.

  --board BOARD       table (the default), adafruit-bonnet or waveshare-hat
  --panel CONTROLLER  ssd1306, ssd1309, ssd1315, sh1106, sh1107 or ssd1322 (default: the board's)
  --bus BUS           i2c or spi (default: the board's)
  --dial              a rotary encoder on GPIO 14 and 15; --no-dial removes it
  --usb-keys          a number pad, gamepad or arcade kit; --no-usb-keys switches them off
  --dry-run           say what would be done, and change nothing
  --root DIR          write the system's files under DIR, and install no packages or program
EOF
}

refuse() {
    echo "$1" >&2
    exit 2
}

# `wizard-table install` as it will be once installed. It needs only Python's standard library,
# unless the config has to be repaired as it is read: then it exits with 3.
install_from_clone() {
    PYTHONPATH="$clone/engine:$clone/firmware:$clone/hardware" python3 -B -P -c '
import sys
from wizardtable.firmware.cli import main
sys.argv.pop(0)
try:
    sys.exit(main())
except ModuleNotFoundError:
    print("The config cannot be checked until python3-charset-normalizer is installed.", file=sys.stderr)
    sys.exit(3)' "$VENV/bin/wizard-table" install "$@"
}

# A Pi on its first boot may still be updating itself. apt can wait for only one of its three locks.
outwait_apt() {
    for _ in $(seq 300); do
        { complaint=$(LC_ALL=C "$@" 2>&1 >&3) && status=0 || status=$?; } 3>&1
        case $status:$complaint in
            [!0]*"Could not get lock"*) echo "Waiting for another program to finish with apt." && sleep 3 ;;
            *) break ;;
        esac
    done
    [ -z "$complaint" ] || echo "$complaint" >&2
    return "$status"
}

step() {
    echo "$verb: $*"
    [ "$1" != apt-get ] || set -- outwait_apt "$@"
    [ "$verb" != Run ] || "$@" || refuse "That step failed. Put right what it reports, then run this again."
}

verb=Run
for word in "$@"; do
    case $word in
        -h | --help) usage && exit ;;
        --dry-run) verb="Would run" ;;
        --root | --root=*) [ "$verb" != Run ] || verb="Not run" ;;
        --board | --board=* | --panel | --panel=* | --bus | --bus=*) ;;
        --dial | --no-dial | --usb-keys | --no-usb-keys) ;;
        -*) refuse "Unknown option $word. See: $0 --help" ;;
    esac
done

clone=$(dirname -- "$(readlink -f -- "$0")")
[ -f "$clone/pyproject.toml" ] || refuse "Run install.sh where it stands in a clone of Wizard Table."
python3 -c 'import tomllib' 2>/dev/null ||
    refuse "Wizard Table needs Python 3.11 or later: use Raspberry Pi OS Bookworm or Trixie."

# Find a misspelt flag, or a machine that is no Pi, before minutes of downloads.
install_from_clone "$@" --dry-run >/dev/null || [ $? = 3 ] || exit 2
if [ "$verb" = Run ]; then
    [ -f /boot/firmware/config.txt ] ||
        refuse "This is not Raspberry Pi OS: it has no /boot/firmware/config.txt. On a PC, use \`wizard-table sim\`."
    [ "$(id -u)" = 0 ] || refuse "Installing needs root. Run: sudo $0 $*"
fi

umask 022
export DEBIAN_FRONTEND=noninteractive
step apt-get -q update
# shellcheck disable=SC2086
step apt-get -q install --yes --no-install-recommends $PACKAGES
step /usr/bin/python3 -m venv --system-site-packages --without-pip "$VENV"
step "$VENV/bin/python" -m pip install --no-cache-dir --only-binary :all: "$clone"

if [ "$verb" = Run ]; then
    exec "$VENV/bin/wizard-table" install "$@"
fi
install_from_clone "$@"
