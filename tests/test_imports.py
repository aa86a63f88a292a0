import re
from pathlib import Path


def test_no_test_module_imports_another():
    imports = re.compile(r"^\s*(?:from|import) tests\b.*\btest_\w+", re.MULTILINE)
    for path in Path(__file__).parent.rglob("*.py"):
        assert not imports.findall(path.read_text("utf-8")), f"{path}: move the helper to a module of its own"
