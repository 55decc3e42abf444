"""Runs tests in a copy of the source, from which a guard may have been removed."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

ROOT = Path(__file__).parents[2]
LEFT_OUT = shutil.ignore_patterns(".*", "__pycache__")


class Unproven(Exception):
    """The tests did not run, which says nothing about the guard."""


def failing_test(tests, guard=None, root=ROOT):
    """The first of the tests that fails, or None."""
    with TemporaryDirectory() as folder:
        copy, report = Path(folder, "source"), Path(folder, "report.xml")
        shutil.copytree(root, copy, ignore=LEFT_OUT)
        if guard:
            path = copy / guard.path
            path.write_text(guard.removed_from(path.read_text()))
        # With -m the copy comes first on the path, ahead of an installed Satdesk.
        command = [sys.executable, "-m", "pytest", "-xq", f"--junitxml={report}", *tests]
        run = subprocess.run(command, cwd=copy, capture_output=True, text=True)
        if run.returncode == 0:
            return None
        failed = report.exists() and ElementTree.parse(report).findall(".//testcase[failure]")
        if not failed:
            raise Unproven(run.stdout + run.stderr)
        return f"{failed[0].get('classname').replace('.', '/')}.py::{failed[0].get('name')}"
