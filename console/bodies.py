"""Reads the body of a program's request."""

from django.http import HttpRequest
from ninja.errors import HttpError


def read_body(request: HttpRequest, most_bytes: int) -> bytes:
    """Read no more than the limit, whether the body came with a length or in chunks."""
    is_chunked = request.headers.get("Transfer-Encoding", "").lower() == "chunked"
    stream = request.META["wsgi.input"] if is_chunked else request
    try:
        body: bytes = stream.read(most_bytes + 1)
    except OSError:
        raise HttpError(400, "The body broke off. Send the request again.") from None
    if len(body) > most_bytes:
        raise HttpError(413, f"The body is over {most_bytes:,} bytes. Send less.")
    return body
