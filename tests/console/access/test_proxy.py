import pytest
from django.test import RequestFactory

from console.access.proxy import client_address, public_origin
from payments.refusals import Refused


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Pay.Example.com/ ", "https://pay.example.com"),
        ("https://pay.example.com:443", "https://pay.example.com"),
        ("https://pay.example.com:4430", "https://pay.example.com:4430"),
    ],
)
def test_the_public_address_is_read_as_a_browser_would_send_it(typed, origin):
    assert str(public_origin(typed)) == origin


@pytest.mark.parametrize("typed", ["a.test", "http://a.test", "https://a.test/desk", "https://*"])
def test_anything_but_an_https_origin_is_refused(typed):
    with pytest.raises(Refused, match="SATDESK_URL is not an HTTPS address"):
        public_origin(typed)


@pytest.mark.parametrize(
    ("url", "peer", "forwarded", "client"),
    [
        ("", "127.0.0.1", "192.0.2.1", "127.0.0.1"),
        ("https://a.test", "127.0.0.1", "192.0.2.1", "192.0.2.1"),
        ("https://a.test", "10.0.0.2", "192.0.2.9, 2001:DB8::1", "2001:db8::1"),
        ("https://a.test", "127.0.0.1", "nonsense", "127.0.0.1"),
        ("https://a.test", "11.22.33.44", "192.0.2.1", "11.22.33.44"),
    ],
)
def test_only_our_own_proxy_names_the_client(settings, url, peer, forwarded, client):
    settings.SATDESK_URL = url
    request = RequestFactory().get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    assert client_address(request) == client
