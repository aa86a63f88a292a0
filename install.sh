#!/bin/sh
# Makes a Raspberry Pi boot into Wizard Table. Run it again to upgrade.
set -eu

VENV=/opt/wizard-table/venv
# A version is built in NEW while the old one plays. OLD then keeps that one until the new one has started.
NEW=/opt/wizard-table/new
OLD=/opt/wizard-table/old
STATE=/var/lib/wizard-table
CONFIG=/etc/wizard-table/config.toml
# Everything compiled comes from apt, since PyPI has no wheels for a Pi Zero. pip adds only pure Python.
PACKAGES="dnsmasq-base nftables python3-aiohttp python3-cbor2 python3-charset-normalizer python3-lgpio python3-pil python3-pip python3-psutil python3-spidev"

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

switch_over() {
    # The scripts of a venv name the folder that it was made in.
    find $NEW/bin -type f -exec sed -i "s|$NEW|$VENV|" {} +
    sync
    [ ! -e $VENV ] || mv $VENV $OLD/venv
    mv $NEW $VENV
}

# The new version may have upgraded the games before it failed, so they go back too.
go_back() {
    systemctl stop wizard-table
    mv $VENV $NEW
    mv $OLD/venv $VENV
    mv $STATE $NEW/state
    mv $OLD/state $STATE
    mv $OLD/config.toml $CONFIG
    $VENV/bin/wizard-table install >/dev/null
    systemctl start wizard-table
    rm -rf $NEW $OLD
}

verb=Run
for word in "$@"; do
    case $word in
        -h | --help) verb=Help ;;
        --dry-run) verb="Would run" ;;
        --root | --root=*) [ "$verb" != Run ] || verb="Not run" ;;
        --board | --board=* | --panel | --panel=* | --bus | --bus=* | --language | --language=*) ;;
        --dial | --no-dial | --usb-keys | --no-usb-keys | --auto-off | --no-auto-off) ;;
        -*) refuse "Unknown option $word. See: sh $0 --help" ;;
    esac
done

clone=$(dirname -- "$(readlink -f -- "$0")")
[ -f "$clone/pyproject.toml" ] || refuse "Run install.sh where it stands in a clone of Wizard Table."
python3 -c 'import tomllib' 2>/dev/null ||
    refuse "Wizard Table needs Python 3.11 or later: use Raspberry Pi OS Bookworm or Trixie."
if [ "$verb" = Help ]; then
    printf '%s\n\n' "\`sudo sh install.sh\` installs the packages and the program, and hands its flags to this command."
    install_from_clone --help
    exit
fi

# Find a misspelt flag, or a machine that is no Pi, before minutes of downloads.
install_from_clone "$@" --dry-run >/dev/null || [ $? = 3 ] || exit 2
if [ "$verb" = Run ]; then
    [ -f /boot/firmware/config.txt ] ||
        refuse "This is not Raspberry Pi OS: it has no /boot/firmware/config.txt. On a PC, use \`wizard-table sim\`."
    [ "$(id -u)" = 0 ] || refuse "Installing needs root. Run: sudo sh $0 $*"
fi

umask 022
export DEBIAN_FRONTEND=noninteractive
step apt-get -q update
# shellcheck disable=SC2086
step apt-get -q install --yes --fix-broken --no-install-recommends $PACKAGES
step rm -rf $NEW $OLD
step /usr/bin/python3 -m venv --system-site-packages --without-pip $NEW
step $NEW/bin/python -m pip install --no-cache-dir --only-binary :all: "$clone"
if [ "$verb" != Run ]; then
    install_from_clone "$@"
    exit
fi

mkdir $OLD
if [ -e $VENV ] && systemctl --quiet is-active wizard-table 2>/dev/null; then
    systemctl stop wizard-table
    if ! { cp -a $STATE $OLD/state && cp -a $CONFIG $OLD/; }; then
        rm -rf $NEW $OLD
        systemctl start wizard-table
        refuse "The games could not be copied, so the old version stays. Is the card full?"
    fi
    switch_over
    if ! { $VENV/bin/wizard-table install "$@" && systemctl start wizard-table; }; then
        journalctl --unit wizard-table --boot --lines 15 --output cat >&2 || true
        go_back
        refuse "The new version did not start. The old one is playing again, with the games as they were."
    fi
else
    switch_over
    $VENV/bin/wizard-table install "$@"
fi
rm -rf $OLD
