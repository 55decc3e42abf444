"""Streams a listing as CSV, a chunk at a time."""

import codecs
import csv
import io
import logging
from collections.abc import Iterable, Iterator, Sequence
from datetime import tzinfo
from typing import Any

from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone, translation
from django.utils.http import content_disposition_header

from console.exports.columns import Column
from console.lists.paging import Listing

PERMISSION = "payments.export"

logger = logging.getLogger(__name__)


def download(
    request: HttpRequest, name: str, listing: Listing, columns: Sequence[Column]
) -> StreamingHttpResponse:
    logger.info("%s exports %s", request.user, request.get_full_path())
    # The body is read after the middleware has put the viewer's zone and language away.
    body = _body(listing, columns, timezone.get_current_timezone(), translation.get_language())
    return StreamingHttpResponse(
        body,
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.csv")},
    )


def _body(
    listing: Listing, columns: Sequence[Column], zone: tzinfo, language: str | None
) -> Iterator[bytes]:
    # Without the mark, Excel guesses the encoding.
    yield codecs.BOM_UTF8 + _lines([[column.heading for column in columns]])
    sources = list(dict.fromkeys(source for column in columns for source in column.sources))
    for chunk in listing.chunks(*sources):
        values = dict(zip(sources, zip(*chunk, strict=True), strict=False))
        with timezone.override(zone), translation.override(language):
            cells = [each.cells(*(values[source] for source in each.sources)) for each in columns]
        yield _lines(zip(*cells, strict=True))


def _lines(rows: Iterable[Iterable[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()
