"""Three simulated radios that hear each other: the Pi's, a phone's, and that of the router at home."""

from tests.system.guest import eventually

HOME_ADDRESS = "192.168.7.57"
# Beyond the Pi's cable. It is a network namespace inside the guest.
NEIGHBOUR = "192.0.2.1"

_SUPPLICANT = "systemd-run --unit={0} --collect --property=NetworkNamespacePath=/run/netns/{0} wpa_supplicant"


def fit_radios(pi):
    """The Pi ends up on its usual Wi-Fi."""
    pi.sh(f"""
        systemctl stop NetworkManager
        : >/etc/resolv.conf
        modprobe mac80211_hwsim radios=3
        udevadm settle
        ip netns add phone; iw phy phy1 set netns name phone
        ip netns add router; iw phy phy2 set netns name router
        printf 'network={{\\nssid="Home"\\nmode=2\\nfrequency=2412\\nkey_mgmt=NONE\\n}}\\n' >/tmp/router.conf
        iw dev wlan0 set power_save on
        {_SUPPLICANT.format("router")} -i wlan2 -c /tmp/router.conf
        systemctl start NetworkManager
        nmcli connection add type wifi con-name Home ssid Home save no ipv6.method disabled \\
            ipv4.method manual ipv4.addresses 192.168.0.100/24,{HOME_ADDRESS}/24 ipv4.gateway 192.168.7.1
    """)
    eventually(lambda: network_of(pi), "Home")


def unblock_radios(pi):
    """Blocking stops the other two radios too, and they do not start again by themselves."""
    pi.sh("nmcli radio wifi on; systemctl restart router phone")


def plug_in_a_cable(pi):
    pi.sh(f"""
        ip link add cable type veth peer name socket netns router
        ip address add 192.0.2.2/24 dev cable; ip link set cable up
        ip -n router address add {NEIGHBOUR}/24 dev socket; ip -n router link set socket up
        ip -n router route add default via 192.0.2.2
    """)


def network_of(pi):
    """The name of the Wi-Fi that the Pi's radio has joined or makes, as the kernel has it."""
    return pi.sh("iw dev wlan0 info | sed -n 's/^\\tssid //p'")


class Phone:
    def __init__(self, pi):
        self._pi = pi
        pi.sh(f"{_SUPPLICANT.format('phone')} -i wlan1 -C /run/phone -f /tmp/phone.log")
        eventually(lambda: pi.attempt("ls /run/phone/wlan1")[0], 0)

    def attempt(self, command):
        return self._pi.attempt(f"ip netns exec phone {command}")

    def remember(self, name, password):
        for command in (
            "remove_network all",
            "add_network",
            f"set_network 0 ssid '\"{name}\"'",
            f"set_network 0 psk '\"{password}\"'",
            "enable_network 0",
        ):
            assert self._wpa(command) in ("OK", "0")

    def has_joined(self):
        return "wpa_state=COMPLETED" in self._wpa("status")

    def was_refused(self):
        return "reason=WRONG_KEY" in self._pi.sh("cat /tmp/phone.log")

    def get_an_address(self):
        script = (
            "#!/bin/sh\n"
            "[ $1 = bound ] || exit 0\n"
            "ip address replace $ip/$mask dev wlan1; ip route replace default via $router"
        )
        self._pi.sh(f"cat >/tmp/lease <<'EOF'\n{script}\nEOF\nchmod +x /tmp/lease")
        status, said = self.attempt("busybox udhcpc -i wlan1 -s /tmp/lease -f -q -n -t 20")
        assert status == 0, said
        return self.attempt("ip -4 -brief address show wlan1")[1].split()[-1]

    def _wpa(self, command):
        return self.attempt(f"wpa_cli -p /run/phone -i wlan1 {command}")[1]
