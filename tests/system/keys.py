"""USB devices in the guest."""

from tests.system.guest import eventually
from tests.system.trial import run_script


class UsbDevice:
    def __init__(self, pi, product, keys):
        self._pi, self._pipe = pi, f"/run/gadget-{product}"
        pi.sh("modprobe -a uinput evdev")
        run_script(pi, "gadget.py", self._pipe, product, *keys)

    def send(self, *lines):
        self._pi.sh("\n".join(f"echo {line} >{self._pipe}" for line in lines))

    def tap(self, code):
        self.send(f"1 {code} 1", f"1 {code} 0")


def wait_until_read(pi, process, devices):
    eventually(lambda: pi.sh(f"ls -l /proc/{process}/fd || true").count("/dev/input/event"), devices)
