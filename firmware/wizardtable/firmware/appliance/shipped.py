"""The project's own files, whether it runs from a clone or from an installed package."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_IS_CLONE = not (_HERE / "project").is_dir()
# The clone, or the folder that the package is installed in.
SOURCE = _HERE.parents[3] if _IS_CLONE else _HERE.parents[2]
# Holds what a clone has beside the packages. pyproject.toml copies that into the wheel.
PROJECT = SOURCE if _IS_CLONE else _HERE / "project"


def source_zip() -> bytes:
    """All that install.sh needs of a clone. Every system makes the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, path in sorted(_source_files()):
            member = zipfile.ZipInfo(name)
            member.create_system = 0
            archive.writestr(member, path.read_text("utf-8") if path.suffix == ".sh" else path.read_bytes())
    return packed.getvalue()


def _source_files() -> Iterator[tuple[str, Path]]:
    """Each file, with its place in a clone."""
    for name in ("README.md", "install.sh", "pyproject.toml"):
        yield name, PROJECT / name
    folders = {"systemd": PROJECT / "systemd"}
    for package in ("engine", "firmware", "hardware"):
        place = f"{package}/wizardtable/{package}"
        folders[place] = SOURCE / place if _IS_CLONE else SOURCE / "wizardtable" / package
    for place, folder in folders.items():
        for path in folder.rglob("*"):
            inside = path.relative_to(folder)
            if path.is_file() and {"__pycache__", "project"}.isdisjoint(inside.parts):
                yield f"{place}/{inside.as_posix()}", path
