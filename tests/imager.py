"""A Pi's boot partition, as Raspberry Pi Imager leaves it in each of its formats.

The texts are ours. Their form follows Imager's src/customization_generator.cpp.
"""

CMDLINE = "console=tty1 root=/dev/vda rootfstype=ext4 fsck.repair=yes rootwait cfg80211.ieee80211_regdom=GB"
CONFIG = "#dtparam=i2c_arm=on\n#dtparam=spi=on\n\n[all]\n"
RUN_FIRSTRUN = (
    " systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
)

# Each format names the Pi, and leaves a mark with its last command.
FIRSTRUN = """\
#!/bin/sh

set +e

echo kitchen >/etc/hostname
echo imager >>/etc/set-by-imager
rm -f /boot/firstrun.sh
sed -i 's| systemd.run.*||g' /boot/cmdline.txt
exit 0
"""
USER_DATA = """\
#cloud-config
hostname: kitchen
runcmd:
  - [ sleep, "20" ]
  - [ sh, -c, "echo imager >>/etc/set-by-imager" ]
"""
FORMATS = {
    "firstrun": {"cmdline.txt": CMDLINE + RUN_FIRSTRUN, "firstrun.sh": FIRSTRUN},
    "cloud-init": {
        "cmdline.txt": CMDLINE + " ds=nocloud;i=rpi-imager-1",
        "user-data": USER_DATA,
        "meta-data": "instance-id: rpi-imager-1\n",
        "network-config": "network:\n  config: disabled\n",
    },
    "preseed": {"cmdline.txt": CMDLINE + "\n", "rpi-preseed.toml": '[system]\nhostname = "kitchen"\n'},
}


def write_card(folder, kind):
    folder.mkdir(exist_ok=True)
    for name, text in (FORMATS[kind] | {"config.txt": CONFIG}).items():
        (folder / name).write_bytes(text.encode())
    return folder


def files_on(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def fix_up(folder):
    """What Raspberry Pi OS's initramfs does to a firstrun.sh card, which has /boot for /boot/firmware."""
    cmdline, script = folder / "cmdline.txt", folder / "firstrun.sh"
    if "systemd.run=/boot/firstrun.sh" in cmdline.read_text():
        cmdline.write_text(cmdline.read_text().replace("/boot/", "/boot/firmware/"))
        top = script.read_text().partition("rm -f /boot/firstrun.sh")[0]
        end = "cd /boot/firmware; rm firstrun.sh; sed -i -E 's/ systemd[.]\\S+//g' cmdline.txt; exit 0\n"
        script.write_text(top + end)
