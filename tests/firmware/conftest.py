import pytest

from wizardtable.firmware.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command in the test's own folder, and gives all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert main(line.split()) == status, capsys.readouterr()
        return "".join(capsys.readouterr())

    return run
