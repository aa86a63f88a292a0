import builtins
import doctest
import re
import tomllib
from pathlib import Path

import pytest

from tests.promises.release import RELEASES
from wizardtable.engine import replay

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere_and_the_readme_lists_every_page(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
    assert page == PAGES[0] or f"({page.relative_to(ROOT).as_posix()})" in PAGES[0].read_text("utf-8")


def tables(text):
    """Each table outside the code blocks, as the number of cells in each of its rows."""
    prose = re.sub(r"```.*?```", "", text, flags=re.DOTALL)
    for table in re.findall(r"(?:^\|.*\n?)+", prose, re.MULTILINE):
        rows = table.splitlines()
        yield rows, [len(re.findall(r"(?<!\\)\|", row)) - 1 for row in rows]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "hardware/parts.md"], ids=lambda page: page.name)
def test_every_table_has_a_rule_row_and_as_many_cells_in_each_row(page):
    for rows, cell_counts in tables(page.read_text("utf-8")):
        assert re.fullmatch(r"\|( *:?-+:? *\|)+", rows[1]), rows[0]
        assert set(cell_counts) == {cell_counts[0]}, rows[0]


def test_the_architecture_names_only_files_and_classes_that_exist():
    sources = [
        path
        for folder in ("engine", "firmware", "hardware", "tools", "tests")
        for path in ROOT.glob(f"{folder}/**/*.py")
    ]
    code = "\n".join(path.read_text("utf-8") for path in sources)
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    for name in re.findall(r"`([\w/]+\.py)`", page):
        assert (
            any(path.as_posix().endswith(f"/{name}") for path in sources) or name == "wizardtable/__init__.py"
        )
    for name in sorted(set(re.findall(r"`([A-Z][a-z]\w*)", page)) - set(dir(builtins))):
        assert re.search(rf"^(class {name}\b|{name} =)", code, re.MULTILINE), name


def test_the_changelog_begins_with_this_version_and_no_release_had_it():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    newest, *released = re.findall(r"(?m)^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"))
    assert newest == version and not any(heading.startswith(version) for heading in released)
    assert [heading.split()[-1] for heading in reversed(released)] == list(RELEASES)


def test_the_python_example_runs():
    results = doctest.testfile(str(ROOT / "docs/records.md"), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_the_example_record_replays():
    assert [player["lives"] for player in replay(example("records.md", "text")).as_json()["players"]] == [
        20,
        25,
        18,
    ]


def test_the_example_test_passes(device):
    names = {}
    exec(example("testing.md", "python"), names)
    names["test_a_hit"](device)
