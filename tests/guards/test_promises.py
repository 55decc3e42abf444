"""The page of promises names tests that exist."""

import re

from tests.guards.removal import ROOT
from tests.guards.table import GUARDS

PAGE = (ROOT / "docs" / "promises.md").read_text()
NAMED = r"\[(\w+)\]\(\.\./(tests/[\w/]+\.py)\)"


def test_every_promise_names_a_test_that_exists():
    tables = re.findall(r"\| Test \|\n\|[-|]+\n((?:\|.*\n)+)", PAGE)
    assert tables
    for row in "".join(tables).splitlines():
        assert re.search(NAMED, row), row
    for name, path in re.findall(NAMED, PAGE):
        assert f"\ndef test_{name}(" in (ROOT / path).read_text(), name


def test_the_result_is_for_the_present_guards():
    assert f" of {len(GUARDS)} removals caught" in PAGE
