#!/bin/sh
# Installs the last commit from a built wheel, from a git URL, and with pipx and uv, and uses each outside the checkout.
set -eu

repository=$(cd "$(dirname -- "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"${PYTHON:-python3}" -m venv venv
url="git+file://$repository@$(git -C "$repository" rev-parse HEAD)"
venv/bin/pip wheel --quiet --no-deps --wheel-dir wheels "$url"

for source in wheels/*.whl "$url"; do
    venv/bin/pip install --quiet "$source"
    venv/bin/wizard-table press --json ok ok ok ok ok ok up up right ok | grep -q '"lives": 18'
    echo 'language = "de"' >german.toml
    venv/bin/wizard-table press --config german.toml --json | grep -q Feuerball
    venv/bin/wizard-table simulate fireball --games 2 --json | grep -q '"wins"'
    venv/bin/wizard-table install --board table --root "$scratch" --dry-run | grep -q wizard-table.service
    # An installed package must prepare the card that its clone would.
    rm -rf card && mkdir card && echo root=/dev/vda | tee card/cmdline.txt >card/config.txt
    venv/bin/wizard-table sd-card card >/dev/null
    venv/bin/python -m zipfile --extract card/wizard-table/program.zip card/program
    git -C "$repository" archive HEAD README.md install.sh pyproject.toml systemd engine firmware hardware/wizardtable |
        tar -x --one-top-level=card/clone
    diff -r card/program card/clone
    venv/bin/python - <<'PYTHON'
import re, subprocess, urllib.request

command = "venv/bin/wizard-table sim --no-browser --port 0 --state state".split()
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as sim:
    try:
        url = re.search(r"http://\S+", sim.stdout.readline())[0]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert b"Wizard Table" in direct.open(url, timeout=60).read()
    finally:
        sim.terminate()
PYTHON
    venv/bin/pip uninstall --quiet --yes wizard-table
    echo "Works when installed from $source"
done

venv/bin/pip install --quiet pipx uv
export PIPX_HOME="$scratch/pipx" PIPX_BIN_DIR="$scratch/by-pipx" PIPX_MAN_DIR="$scratch/man"
export UV_TOOL_DIR="$scratch/uv" UV_TOOL_BIN_DIR="$scratch/by-uv" UV_CACHE_DIR="$scratch/cache"
git clone --quiet "$repository" clone
venv/bin/pipx install --quiet ./clone
venv/bin/uv tool install --quiet --python venv/bin/python ./clone
for tool in pipx uv; do
    "by-$tool/wizard-table" press --json ok ok ok ok ok ok up up right ok | grep -q '"lives": 18'
    echo "Works when installed with $tool"
done
