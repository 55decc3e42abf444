"""The removals themselves stay out of CI. This keeps their table true, and their verdict honest."""

import pytest

from tests.guards.removal import ROOT, Unproven, failing_test
from tests.guards.table import GUARDS, Guard


def test_each_guard_is_where_the_table_says_and_so_is_its_test():
    for guard in GUARDS.values():
        compile(guard.removed_from((ROOT / guard.path).read_text()), guard.path, "exec")
        path, name = guard.test.split("::")
        assert f"def {name}(" in (ROOT / path).read_text()


def test_only_a_test_that_ran_and_failed_has_caught_a_removal(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    (tmp_path / "till.py").write_text(source := "LOCKED = True  # Always.\n")
    (tmp_path / "test_till.py").write_text("import till\ndef test_it(): assert till.LOCKED\n")

    def after_replacing(text, without):
        return failing_test(["test_till.py"], Guard("till.py", text, without, ""), tmp_path)

    assert after_replacing("True", "False") == "test_till.py::test_it"
    assert after_replacing("Always", "Mostly") is None
    with pytest.raises(Unproven, match="SyntaxError"):
        after_replacing("True", "(")
    assert (tmp_path / "till.py").read_text() == source
