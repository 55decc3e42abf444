"""Reads the console's pages as a person would: the words in each part, without the markup."""

from html.parser import HTMLParser

from django.db import connection
from django.test.utils import CaptureQueriesContext

INLINE = {"a", "bdi", "span", "strong", "time"}


class Parts(HTMLParser):
    """The text inside each element that has an id."""

    def __init__(self, html):
        super().__init__()
        self._texts, self._open = {}, []
        self.feed(html)

    def __getitem__(self, name):
        return " ".join(self._texts[name].split())

    def __contains__(self, name):
        return name in self._texts

    def handle_starttag(self, tag, attrs):
        self.handle_data("" if tag in INLINE else " ")
        self._open.append((tag, dict(attrs).get("id")))

    def handle_endtag(self, tag):
        while self._open.pop()[0] != tag:  # Such as <input>, which has no end tag.
            pass
        self.handle_data("" if tag in INLINE else " ")

    def handle_data(self, data):
        for _, name in self._open:
            self._texts[name] = self._texts.get(name, "") + data


class Reader:
    def __init__(self, client):
        self.client = client

    def open(self, path, **query):
        with CaptureQueriesContext(connection) as queries:
            response = self.client.get(path, query)
        assert response.status_code == 200
        self.queries, self.html = len(queries), response.text
        return Parts(self.html)

    def invoice(self, invoice, **query):
        return self.open(f"/admin/invoices/{invoice.id}/", **query)

    def evidence(self, invoice, **query):
        return self.open(f"/admin/invoices/{invoice.id}/evidence/", **query)

    def output(self, tx):
        return self.open(f"/admin/outputs/{tx.txid}:0/")


def ends(key):
    """A hash or an id, as a page shortens it."""
    return f"{key[:8]}…{key[-6:]}"


def in_order(text, *phrases):
    for phrase in phrases:
        assert phrase in text
        text = text.partition(phrase)[2]
    return True
