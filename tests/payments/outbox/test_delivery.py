import socket
import ssl
import subprocess
from base64 import b64encode
from datetime import timedelta
from itertools import chain, repeat

import psycopg
import pytest
from django.db import connection, transaction
from django.utils import timezone

from payments.models import Attempt, Delivery, Endpoint, OutboxEvent
from payments.outbox import endpoints, post, queue, reasons
from payments.refusals import Refused
from tests.payments.outbox.receivers import let_pass, send, states

STORY = ["created", "processing", "paid"]


def attempts():
    return [str(attempt.why) for attempt in Attempt.objects.order_by("id")]


def test_every_endpoint_gets_the_stored_bytes_signed_with_its_own_secret(new_receiver, sell):
    receivers = [new_receiver().subscribe(), new_receiver().subscribe()]
    card = sell()
    send()
    send()
    stored = [event.body.encode() for event in OutboxEvent.objects.order_by("id")]
    for receiver in receivers:
        assert receiver.heard(card) == STORY
        assert [body for _, _, body, _ in receiver.requests] == stored
        ids = [headers["webhook-id"] for _, headers, _, _ in receiver.requests]
        assert ids == [event["id"] for event in receiver.events]
    assert receivers[0].secret != receivers[1].secret
    assert states() == ["delivered"] * 6


def test_one_connection_serves_many_events(receiver, sell):
    sell()
    send()
    assert len({address for *_, address in receiver.requests}) == 1


def test_what_was_rolled_back_is_not_sent(receiver, sell):
    with transaction.atomic():
        sell()
        transaction.set_rollback(True)
    send()
    assert (receiver.events, states()) == ([], [])


def test_an_event_that_commits_after_a_later_one_is_sent(receiver, sell, sql):
    with sql.app.transaction():
        sql.app.execute(
            "INSERT INTO outbox_events (type, body) VALUES ('case.opened', %s)",
            ['{"id": "evt_slow", "data": null}'],
        )
        sell()
        send()
    send()
    assert [event["id"] for event in receiver.events[3:]] == ["evt_slow"]


def test_the_shop_answers_500_for_one_invoice_alone(receiver, sell):
    x, y = sell(), sell()
    receiver.answer = lambda event: 500 if event["data"]["provider_id"] == x.id else 200
    send()
    assert (receiver.heard(x), receiver.heard(y)) == (["created"], STORY)

    receiver.answer = lambda event: 200
    let_pass(timedelta(seconds=2))
    send()  # A new sender, as after a restart.
    assert receiver.heard(x) == ["created", *STORY]
    assert len({event["id"] for event in receiver.events}) == 6


def test_a_failure_waits_its_turn_and_so_do_the_events_behind_it(receiver, sell):
    receiver.answer = lambda event: 503
    card = sell()
    Delivery.objects.update(failures=20)
    send()
    send()
    assert receiver.heard(card) == ["created"]
    [due_at] = set(Delivery.objects.values_list("due_at", flat=True))
    assert timedelta(minutes=45) < due_at - timezone.now() <= timedelta(hours=1)


@pytest.mark.parametrize(("failures", "seconds"), [(1, 2), (2, 4), (6, 64), (12, 3600), (99, 3600)])
def test_waits_double_up_to_an_hour(failures, seconds):
    assert 0.8 * seconds <= queue.wait_after(failures) <= seconds


def test_after_72_hours_it_is_dead_until_redelivered(receiver, sell):
    receiver.answer = lambda event: 500 if event["sequence"] == 1 else 200
    card = sell()
    let_pass(timedelta(hours=71, minutes=50))
    send()
    assert states() == ["waiting"] * 3
    let_pass(timedelta(minutes=10))
    send()
    assert states() == ["dead", "delivered", "delivered"]

    assert queue.redeliver(Delivery.objects.filter(state="dead")) == 1
    send()
    assert states()[0] == "waiting"  # With 72 hours of its own.
    receiver.answer = lambda event: 200
    let_pass(timedelta(seconds=2))
    send()
    assert states() == ["delivered"] * 3
    assert receiver.heard(card) == ["created", *STORY, "created", "created"]


def test_a_redirect_is_not_followed(receiver, new_receiver, sell):
    elsewhere = new_receiver()
    reply = f"HTTP/1.1 307 Moved\r\nLocation: {elsewhere.url}\r\nContent-Length: 0\r\n\r\n"
    receiver.answer = lambda event: [reply.encode()]
    sell()
    send()
    assert attempts() == ["The shop answered 307, a redirect. Redirects are not followed."]


LATE = "The shop did not answer within 2 seconds."
BROKEN = "The shop gave no valid answer."
CHUNKED = b"HTTP/1.1 500 Oops\r\nTransfer-Encoding: chunked\r\n\r\n"
ENDLESS = b"HTTP/1.1 500 Oops\r\nContent-Length: 999999999999\r\n\r\n"


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (lambda shop: shop.drip(b"HTTP/1.1 200 OK\r\nSlow: "), LATE),
        (lambda shop: shop.drip(ENDLESS), "The shop answered 500."),
        (lambda shop: chain([ENDLESS], repeat(b"x" * 65_536)), "The shop answered 500."),
        (lambda shop: chain([CHUNKED, b"-1\r\n"], repeat(b"x" * 999)), "The shop answered 500."),
        (lambda shop: [CHUNKED, b"-5\r\nxx"], "The shop answered 500."),
        (lambda shop: [b"HTTP/1.1 200 OK\r\n", b"A: %b\r\n" % (b"x" * 999) * 70, b"\r\n"], BROKEN),
        (lambda shop: [], BROKEN),
        (lambda shop: [b"\xff\0 not HTTP\r\n\r\n"], BROKEN),
        (lambda shop: [b"HTTP/1.1 200 OK\r\nContent-Length: 1, 2\r\n\r\n"], BROKEN),
    ],
    ids=[
        "dripped headers",
        "dripped body",
        "endless body",
        "endless chunk",
        "negative chunk",
        "huge headers",
        "no reply",
        "garbage",
        "two lengths",
    ],
)
def test_a_bad_reply_ends_as_a_failed_attempt(receiver, sell, monkeypatch, reply, said):
    monkeypatch.setattr(post, "TIMEOUT_SECONDS", 2)
    receiver.answer = lambda event: reply(receiver)
    sell()
    send()
    assert (attempts(), states()) == ([said], ["waiting"] * 3)


def test_an_endpoint_that_is_down_holds_up_no_other(receiver, sell, caplog):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # Bound, and not listening.
        endpoints.add_endpoint(f"http://shop:hunter2@127.0.0.1:{ours.getsockname()[1]}/?t=hunter2")
        card = sell()
        send()
    assert receiver.heard(card) == STORY
    assert "The shop could not be connected to." in attempts()
    assert "are failing" in caplog.text
    assert "hunter2" not in caplog.text


def test_https_needs_a_certificate_that_is_trusted(new_receiver, sell, tmp_path, monkeypatch):
    make = (
        "openssl req -x509 -newkey ed25519 -noenc -keyout shop.pem -out shop.pem "
        "-subj /CN=shop -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "shop.pem")
    receiver = new_receiver()
    serve = receiver.finish_request
    receiver.finish_request = lambda sock, peer: serve(tls.wrap_socket(sock, True), peer)
    receiver.subscribe(receiver.url.replace("http", "https"))
    card = sell()
    send()
    assert attempts() == ["The shop's certificate or TLS setup could not be trusted."]

    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "shop.pem"))
    let_pass(timedelta(seconds=2))
    send()
    assert receiver.heard(card) == STORY


def test_no_secret_in_an_endpoints_url_is_shown():
    endpoint = Endpoint(url="https://shop:hunter2@shop.test/hooks/kD8fj2LmQ9xZp4Rt7/in?key=hunter2")
    assert str(endpoint) == "https://shop.test/hooks/***/in"


def test_a_password_and_a_query_in_the_url_are_sent(new_receiver, sell):
    receiver = new_receiver()
    receiver.subscribe(receiver.url.replace("//", "//shop:p%40ss@") + "?token=7#part")
    sell()
    send()
    path, headers, *_ = receiver.requests[0]
    assert path == "/satdesk?token=7"
    assert headers["Authorization"] == f"Basic {b64encode(b'shop:p@ss').decode()}"


def test_an_endpoint_gets_events_from_its_creation_until_it_is_disabled(new_receiver, sell):
    sell()
    receiver = new_receiver().subscribe()
    sell()
    endpoints.disable(Endpoint.objects.all(), "olga")
    sell()
    assert queue.redeliver(Delivery.objects.all()) == 0
    send()
    assert (receiver.events, states()) == ([], ["canceled"] * 3)


def test_a_hung_senders_claims_run_out(receiver, sell, sql):
    card = sell()
    sql.app.execute("UPDATE deliveries SET claimed_by = pg_backend_pid(), claimed_at = now()")
    send()
    assert receiver.events == []
    let_pass(queue.CLAIM_LASTS)
    send()
    assert receiver.heard(card) == STORY


def test_attempts_cannot_be_rewritten(receiver, sell, sql):
    sell()
    send()
    with pytest.raises(psycopg.errors.IntegrityConstraintViolation):
        sql.owner.execute("UPDATE delivery_attempts SET succeeded = false")


@pytest.mark.parametrize(
    "url",
    [
        "",
        "shop.example/hook",
        "ftp://shop.example",
        "https://",
        "https://shop..example",
        "https://shop.example:99999",
        "https://shop.example/a b",
        "https://shop.example/\r\nX:1",
        "https://shop.example/\udcff",
        "https://shop.example/" + "a" * 2_000,
    ],
    ids=lambda url: ascii(url[:30]),
)
def test_a_bad_url_is_refused(url):
    with pytest.raises(Refused, match="URL"):
        endpoints.add_endpoint(url)


def test_a_url_is_added_once_however_it_is_typed(receiver):
    with pytest.raises(Refused, match="already an endpoint"):
        endpoints.add_endpoint(f" {receiver.url.replace('http', 'HTTP')}\n")


def test_a_batch_reads_its_own_rows_and_not_the_backlog(receiver, sql):
    sql.app.execute(
        "INSERT INTO outbox_events (type, body) "
        "SELECT 'case.opened', '{}' FROM generate_series(1, 20000)"
    )
    with transaction.atomic(), connection.cursor() as cursor:
        queue.release_abandoned()
        delivered = post.Outcome(True, reasons.ANSWERED(status=200), 1)
        queue.record([(claim, delivered) for claim in queue.claim(receiver.endpoint.id, 10, None)])
        cursor.execute(
            "SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_xact_user_tables "
            "WHERE relname IN ('deliveries', 'outbox_events')"
        )
        assert 0 < cursor.fetchone()[0] < 200
