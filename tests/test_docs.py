import doctest
import re
from pathlib import Path

import pytest

from wizardtable.engine import replay

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere_and_the_readme_lists_every_page(page):
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
    assert page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text("utf-8")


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
