"""The sender as a process: stopped, killed, doubled, and cut off from its database."""

import random
from collections import defaultdict
from contextlib import closing
from threading import Event, Thread, Timer

from django.db import connection

from payments.models import Delivery, OutboxEvent
from payments.outbox import sender
from tests.console.processes import eventually
from tests.payments.outbox.receivers import states

STORY = ["created", "processing", "paid"]


def all_delivered():
    return set(states()) == {"delivered"}


def sequences(receiver):
    heard = defaultdict(list)
    for event in receiver.events:
        heard[event["data"]["id"]].append(event["sequence"])
    return list(heard.values())


def test_addwebhook_prints_the_secret_that_sendoutbox_signs_with(satdesk, new_receiver, sell):
    receiver = new_receiver()
    [receiver.secret] = satdesk("addwebhook", receiver.url).stdout.splitlines()
    card = sell()
    sent = satdesk("sendoutbox", "--once")
    assert (sent.returncode, sent.stdout, sent.stderr) == (0, "", "3 delivered, 0 failed.\n")
    assert receiver.heard(card) == STORY


def test_a_notification_wakes_the_sender(receiver, sell, monkeypatch):
    monkeypatch.setattr(sender, "LOOK_SECONDS", 120)
    stopping = Event()

    def run():
        with closing(sender.Sender()) as running:
            running.send_until(stopping.is_set)

    thread = Thread(target=run)
    thread.start()
    try:
        for _ in range(2):
            sell()
            eventually(all_delivered)
    finally:
        stopping.set()
        connection.cursor().execute("NOTIFY outbox")
        thread.join()


def test_what_hangs_holds_up_nothing_else(satdesk, receiver, new_receiver, sell):
    stuck = new_receiver().subscribe()
    stuck.answer = stuck.hang
    x, *others = [sell() for _ in range(sender.THREADS + 2)]
    receiver.answer = lambda e: receiver.hang(e) if e["data"]["provider_id"] == x.id else 200
    process = satdesk.start("sendoutbox")
    eventually(lambda: all(receiver.heard(card) == STORY for card in others))
    assert set(receiver.heard(x)) == {"created"}
    assert {event["sequence"] for event in stuck.events} == {1}
    process.kill()


def test_killing_the_sender_at_any_point_loses_no_event(satdesk, receiver, sell):
    for _ in range(25):
        sell()
    chance = random.Random(5)
    for delay in (None, 0, 0.03, 0.07):  # None: before the shop has answered.
        fatal = len(receiver.events) + chance.randint(1, 10)
        process = satdesk.start("sendoutbox")

        def answer(event, process=process, fatal=fatal, delay=delay):
            if len(receiver.events) >= fatal:
                process.kill() if delay is None else Timer(delay, process.kill).start()
            return 200

        receiver.answer = answer
        eventually(lambda process=process: process.poll() or all_delivered())
        process.kill()
    satdesk.start("sendoutbox")
    receiver.answer = lambda event: 200
    eventually(all_delivered)
    assert len({event["id"] for event in receiver.events}) == OutboxEvent.objects.count() == 75
    assert len(receiver.events) > 75, "Some kill must have come between a post and its record."
    assert all(list(dict.fromkeys(heard)) == [1, 2, 3] for heard in sequences(receiver))


def test_several_senders_send_each_event_once_and_in_order(satdesk, receiver, sell, sql):
    processes = [satdesk.start("sendoutbox") for _ in range(3)]
    others = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'satdesk'"
    eventually(lambda: sql.app.execute(others).fetchone()[0] >= 4)
    for _ in range(30):
        sell()
    eventually(all_delivered)
    assert sequences(receiver) == [[1, 2, 3]] * 30
    for process in processes:
        process.terminate()
    assert [process.wait(60) for process in processes] == [0, 0, 0]


def test_a_clean_stop_waits_for_the_answer_and_records_it(satdesk, receiver, sell):
    receiver.answer = receiver.hang
    sell()
    process = satdesk.start("sendoutbox")
    eventually(lambda: receiver.events)
    process.terminate()
    receiver.released.set()
    assert process.wait(60) == 0
    assert Delivery.objects.filter(state="delivered").count() == len(receiver.events)


def test_the_sender_outlives_its_connection_and_meets_new_endpoints(
    satdesk, receiver, new_receiver, sell, sql
):
    satdesk.start("sendoutbox")
    sell()
    eventually(all_delivered)
    connection.close()
    sql.app.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'satdesk'"
    )
    card = sell()
    eventually(lambda: receiver.heard(card) == STORY)
    late = new_receiver().subscribe()
    card = sell()
    eventually(lambda: late.heard(card) == STORY)
