import subprocess
import sys
from pathlib import Path

import pytest

from tests.firmware.storage.fuzz import READERS
from wizardtable.firmware.config.tomlfile import read_toml
from wizardtable.firmware.errors import UserError


@pytest.mark.linux
@pytest.mark.parametrize("reader", READERS)
def test_a_mangled_file_is_read_or_refused_in_little_time_and_memory(reader, long_run, tmp_path):
    command = [
        sys.executable,
        "-m",
        "tests.firmware.storage.fuzz",
        reader,
        "20000" if long_run else "150",
        tmp_path,
    ]
    done = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert done.returncode == 0, f"on {tmp_path / 'input'}: {done.stderr[-2000:]}"


@pytest.mark.parametrize("part", ["a.", '"a" . ', "“a”."])
def test_one_long_dotted_key_is_refused(tmp_path, part):
    (tmp_path / "long.toml").write_text("# ....\n" + part * 7000 + "a = 1", encoding="utf-8")
    with pytest.raises(UserError, match="line 2 has too many dots"):
        read_toml(tmp_path / "long.toml", dict)
