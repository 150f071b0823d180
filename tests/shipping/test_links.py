"""Every link within the README, the changelog and the manual leads somewhere, as does every page that code names."""

import re
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
MANUAL = sorted((CHECKOUT / "docs").glob("*.md"))
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *MANUAL]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)


def anchors(page):
    """As GitHub makes them from the headings."""
    return [
        re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.+)", prose(page))
    ]


def links(page):
    return [link for link in re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page)) if "://" not in link]


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchors(target).count(anchor) == 1)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_to_one_heading(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_a_broken_link_would_be_seen(tmp_path):
    page = tmp_path / "page.md"
    page.write_text('## A day\'s deal\n[a](#a-days-deal) [b](#a-deal) [c](gone.md) <img src="gone.png">')
    assert [link for link in links(page) if not leads_somewhere(page, link)] == ["#a-deal", "gone.md", "gone.png"]


def test_the_readme_lists_every_page():
    listed = {CHECKOUT / link.partition("#")[0] for link in links(CHECKOUT / "README.md")}
    assert [page.name for page in MANUAL if page not in listed] == []


def test_every_page_that_the_source_names_exists():
    named = subprocess.check_output(["git", "grep", "-ohIE", r"docs/[a-z0-9-]+\.md"], cwd=CHECKOUT, text=True).split()
    assert named and {name for name in named if not (CHECKOUT / name).exists()} == set()
