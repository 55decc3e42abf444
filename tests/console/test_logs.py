import json
import logging
import re

import pytest

from console.logs import OneLineFormatter

logger = logging.getLogger("console.test")


@pytest.fixture
def logged(caplog, monkeypatch):
    """Returns the pairs of the one line that was logged."""
    monkeypatch.setenv("BITCOIN_RPC_URL", "http://shop:hunter2%2Fhunter2@127.0.0.1:8332")
    monkeypatch.setenv("BTCPAY_WEBHOOK_SECRET", "a-hunter2-of-theirs")
    monkeypatch.setattr(caplog.handler, "formatter", OneLineFormatter())

    def logged():
        [line] = caplog.text.splitlines()
        pairs = re.findall(r'(\w+)=(?:("(?:[^"\\]|\\.)*")|(\S+))', line)
        return {name: json.loads(quoted) if quoted else bare for name, quoted, bare in pairs}

    return logged


def test_an_error_is_logged_in_one_line_with_its_place(logged):
    try:
        raise ValueError("two\nlines")
    except ValueError:
        logger.exception("It failed.", extra={"status_code": 500, "request": "/?q=private"})
    pairs = logged()
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", pairs.pop("time"))
    assert re.fullmatch(r"console/test_logs.py:\d+", pairs.pop("at"))
    assert pairs == {
        "level": "error",
        "logger": "console.test",
        "message": "It failed.",
        "status_code": "500",
        "error": "ValueError: two\nlines",
    }


@pytest.mark.parametrize("text", ['a" level=info', "a\r\nlevel=info", "a\u2028b\x1b[2J", "Заказ"])
def test_a_users_text_stays_one_value(logged, text):
    logger.warning("Seen.", extra={"user": text})
    assert (logged()["level"], logged()["user"]) == ("warning", text)


@pytest.mark.parametrize(
    "secret",
    [
        "postgresql://shop:hunter2@db.test/books",
        "hunter2/hunter2",
        "a-hunter2-of-theirs",
        "sdk_hunter2hunter2",
        "whsec_hunter2+hunter2=",
        "Bearer hunter2hunter2",
        "xprv9hunter2hunter2",
    ],
)
def test_a_secret_that_an_error_quotes_is_blanked(logged, secret):
    logger.error("Cannot use %s today.", secret, exc_info=ValueError(secret))
    assert "hunter2" not in str(logged())
    assert re.fullmatch(r"Cannot use \S*\*\*\*\S* today.", logged()["message"])
