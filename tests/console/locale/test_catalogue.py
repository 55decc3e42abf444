"""If one of these fails, update the catalogue as docs/architecture.md says."""

import re
import shutil
import subprocess
from contextlib import chdir
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from django.core.management import call_command

CHECKOUT = Path(__file__).parents[3]
SOURCE = Path("console/locale/ru/LC_MESSAGES/django.po")
COMPILED = SOURCE.with_suffix(".mo")


def messages(compiled):
    """By English text, or by that and the number of a plural form. The header is left out."""
    return {key: text for key, text in GNUTranslations(BytesIO(compiled))._catalog.items() if key}


def test_every_marked_string_is_translated_and_no_other(settings, tmp_path):
    for folder in ("console", "ledger", "payments", "templates"):
        shutil.copytree(
            CHECKOUT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.pyc")
        )
    settings.LOCALE_PATHS = [tmp_path / "console/locale"]
    with chdir(tmp_path):
        call_command("makemessages", locale=["ru"], verbosity=0)

    for fault in ("--untranslated", "--only-fuzzy", "--only-obsolete"):
        found = subprocess.check_output(["msgattrib", fault, tmp_path / SOURCE], text=True)
        assert not found, f"{fault}\n{found}"


def test_the_source_names_no_locations():
    assert not re.findall("^#: .*", (CHECKOUT / SOURCE).read_text("utf-8"), re.MULTILINE)


def test_the_compiled_file_matches_the_source():
    compiled = subprocess.check_output(["msgfmt", "--check", "-o", "-", CHECKOUT / SOURCE])

    assert messages((CHECKOUT / COMPILED).read_bytes()) == messages(compiled)


def test_placeholders_and_markup_agree():
    marks = re.compile(r"%(?:\(\w+\))?.?|<[^>]*>").findall

    for key, russian in messages((CHECKOUT / COMPILED).read_bytes()).items():
        english = key[0] if isinstance(key, tuple) else key
        assert sorted(marks(russian)) == sorted(marks(english)), english
