"""QEMU's Pi Zero, with this checkout installed. Its clock counts instructions: one to a nanosecond."""

import json
import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILT = ROOT / "build/zero"
# QEMU lacks the block that the power driver would wait for.
KERNEL_OPTIONS = "console=ttyAMA0 quiet rootfstype=ramfs initcall_blacklist=bcm2835_pm_driver_init"
TIMEOUT_SECONDS = 1800


def initramfs(folder, job, files):
    """The system, then the program with its bytecode as an install leaves it, then the job."""
    top = folder / "top"
    site = top / "opt/site"
    for package in ("engine", "firmware", "hardware"):
        source, skipped = ROOT / package / "wizardtable", shutil.ignore_patterns("__pycache__")
        shutil.copytree(source, site / "wizardtable", ignore=skipped, dirs_exist_ok=True)
    shutil.copy(HERE / "probe.py", site)
    compile_all = ["/usr/bin/python3.11", "-m", "compileall", "-q", "--invalidation-mode", "unchecked-hash"]
    subprocess.run([*compile_all, "-s", top, "-p", "/", site], check=True)
    shutil.copy(HERE / "init", top)
    shutil.copy(job, top / "job.py")
    for name, text in files.items():
        (top / name).write_text(text)
    added = subprocess.check_output("find . | cpio --quiet -o -H newc", shell=True, cwd=top)
    (folder / "initramfs").write_bytes((BUILT / "system.cpio").read_bytes() + added)
    return folder / "initramfs"


def qemu():
    """It runs on the libraries that were unpacked with it."""
    libraries = [
        folder for top in ("lib", "usr/lib") for folder in (BUILT / "qemu" / top).glob("*-linux-gnu")
    ]
    loader = next(loader for folder in libraries for loader in folder.glob("ld-linux*"))
    return [
        loader,
        "--library-path",
        os.pathsep.join(map(str, libraries)),
        BUILT / "qemu/usr/bin/qemu-system-arm",
    ]


def console(job, files):
    """Boots, runs the Python file `job`, and returns the lines that the guest printed."""
    with tempfile.TemporaryDirectory() as folder:
        command = [
            *qemu(),
            *("-M", "raspi0", "-nic", "none", "-icount", "shift=0,sleep=off"),
            *("-display", "none", "-monitor", "none", "-serial", "stdio", "-no-reboot"),
            # An EEPROM acknowledges whatever the panel is sent.
            *("-device", "at24c-eeprom,bus=i2c-bus.1,address=0x3c,rom-size=256,writable=false"),
            *("-kernel", BUILT / "kernel", "-dtb", BUILT / "zero.dtb", "-append", KERNEL_OPTIONS),
            *("-initrd", initramfs(Path(folder), job, files)),
        ]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, text=True, errors="replace", **pipes) as guest:
            timer = threading.Timer(TIMEOUT_SECONDS, guest.kill)
            timer.start()
            try:
                lines = []
                for line in guest.stdout:
                    if "THE END" in line or "Kernel panic" in line:
                        break
                    lines.append(line.rstrip())
                return lines
            finally:
                timer.cancel()
                guest.kill()


def play(sessions):
    """Has `player.py` play each session, and returns its reports."""
    lines = console(HERE / "player.py", {"sessions.json": json.dumps(sessions)})
    reports = [json.loads(line.removeprefix("REPORT ")) for line in lines if line.startswith("REPORT ")]
    if len(reports) != len(sessions):
        raise RuntimeError("The guest did not finish:\n" + "\n".join(line[:200] for line in lines))
    return reports
