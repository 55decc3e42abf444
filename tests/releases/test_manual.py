"""The manual names every page, command and setting, and its links lead somewhere."""

import re

from django.core.management import get_commands, load_command_class

from tests.conftest import MANAGE_PY

ROOT = MANAGE_PY.parent
PAGES = sorted((ROOT / "docs").glob("*.md"))
REFERENCE = (ROOT / "docs" / "settings-and-commands.md").read_text()


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in PAGES if f"(docs/{page.name})" not in readme] == []


def test_every_link_leads_to_a_file_and_a_heading():
    for page in [ROOT / "README.md", *PAGES]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            assert not anchor or anchor in anchors_of(target), (page.name, path, anchor)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_setting_is_in_the_reference():
    source = (ROOT / "console" / "settings.py").read_text()
    read = set(re.findall(r'(?:getenv|env\.\w+)\("(\w+)"', source))
    assert read == set(re.findall(r"^\| `([A-Z_]+)` \|", REFERENCE, re.MULTILINE)) - {"BITCOIND"}


def test_every_command_and_option_is_in_the_reference():
    django = load_command_class("django.core", "shell").create_parser("", "")
    for name in (name for name, app in get_commands().items() if app == "console"):
        rows = " ".join(re.findall(rf"^\| `{name}\b.*", REFERENCE, re.MULTILINE))
        assert rows, name
        if name not in ("dbshell", "migrate"):  # These have Django's options.
            ours = load_command_class("console", name).create_parser("", name).format_usage()
            options = set(re.findall(r"--[\w-]+", ours)) - set(
                re.findall(r"--[\w-]+", django.format_usage())
            )
            assert {each for each in options if each not in rows} <= {"--skip-checks"}, name
