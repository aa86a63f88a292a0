#!/bin/sh
# Installs or updates Wizard Table from the boot partition. `wizard-table sd-card` puts this there, and names it
# in cmdline.txt. It runs at every boot until it has succeeded.
set -u

BOOT=/boot/firmware
HERE=$BOOT/wizard-table
WORK=/run/wizard-table-card
AGAIN="The Pi tries again each time that it is switched on."

# The report always says what it would mean if it were the last word, since the plug may be pulled at any time.
report() {
    printf '%s\n' "$@" >$HERE/report
    sync
    mv $HERE/report $BOOT/wizard-table.txt
    sync
}

# Polls a command for up to five minutes.
wait_for() {
    for _ in $(seq 60); do
        "$@" && return
        sleep 5
    done
    return 1
}

has_network() {
    [ -n "$(ip -4 route show default; ip -6 route show default)" ]
}

has_date() {
    [ "$(timedatectl show --value --property NTPSynchronized)" = yes ]
}

install() {
    # Only a new card gets this, since a Pi that was set up by hand may have other jobs.
    [ -e /etc/wizard-table/config.toml ] || set -- --auto-off
    # A pulled plug may have left apt's work half done.
    DEBIAN_FRONTEND=noninteractive dpkg --configure -a
    # shellcheck disable=SC2046
    python3 -m zipfile --extract $HERE/program.zip $WORK && sh $WORK/install.sh "$@" $(cat $HERE/flags)
}

# The boot waits for this script, and what Imager set up waits for the boot. So go on as a service of its own.
if [ "${1-}" != --as-a-service ]; then
    exec systemd-run --unit wizard-table-card --property RuntimeDirectory=wizard-table-card --nice 10 \
        sh $HERE/card.sh --as-a-service
fi

report "Wizard Table is waiting for a network." "" \
    "If it got no further, the Pi could not join your Wi-Fi. Its name or password may be wrong, and a Pi Zero" \
    "cannot see a network that is 5 GHz only. A new card can simply be written again in Raspberry Pi Imager." \
    "Do not do that to a card with games on it: it goes on playing, and updates once it has a network." "$AGAIN"
timeout 15m systemctl is-system-running --wait >/dev/null
until has_network; do sleep 5; done

report "Wizard Table is on your network, and is waiting to be told the date." "" \
    "If it got no further, it was switched off too soon. $AGAIN"
# Some networks shut time servers out. The card's own date may be near enough.
wait_for has_date || echo "No time server answered. The Pi believes that it is $(date)." >$WORK/log

report "Wizard Table is being installed." "" \
    "If it got no further, it was switched off too soon. Give it half an hour. $AGAIN"
boot_settings=$(cksum <$BOOT/config.txt)
if ! install >>$WORK/log 2>&1; then
    report "This version of Wizard Table could not be installed. No game was lost." "" \
        "Check that your network reaches the internet. $AGAIN" "These are the last things that it said:" "" \
        "$(tail -n 40 $WORK/log)"
    exit 1
fi

needs_reboot=false
if [ "$(cksum <$BOOT/config.txt)" != "$boot_settings" ] || ! systemctl --quiet is-active wizard-table; then
    needs_reboot=true
fi
sed -i 's/ systemd\.run=.*kernel-command-line\.service//' $BOOT/cmdline.txt
report "$(grep -E '^(Kept|The .* is still|Wizard Table is installed)' $WORK/log | sed 's/ To start playing.*//')"
rm -r $HERE
sync
if $needs_reboot; then systemctl reboot; fi
