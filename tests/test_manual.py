import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "frontend" / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"\]\(.*?\)|[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_in_the_manual_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)(.+?)\)", prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_manual_has_a_row_for_every_setting():
    settings = (ROOT / "config" / "settings.py").read_text(encoding="utf-8")
    variables = set(re.findall(r'env\.\w+\(\s*"([A-Z_]+)"', settings))
    pages = prose(ROOT / "docs" / "server.md") + prose(ROOT / "docs" / "llm.md")
    first_cells = " ".join(re.findall(r"^\|(.+?)\|", pages, re.M))
    assert "HEISTS_DATA_DIR" in variables
    assert [name for name in sorted(variables) if f"`{name}`" not in first_cells] == []
