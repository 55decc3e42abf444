"""One seeded history. A step is one action, by anyone, that was possible when its turn came."""

from collections import Counter, defaultdict
from contextlib import closing, contextmanager, suppress
from functools import partial
from random import Random
from unittest.mock import patch

import orjson
import time_machine
from django.test import override_settings

from ledger import audit, config
from ledger.checkpoints import Rollback
from ledger.node import follower
from ledger.node.holds import Hold
from ledger.node.rpc import RpcError
from ledger.poll import Poller
from ledger.regtest.wallets import DESCRIPTOR
from payments.models import OutboxEvent
from payments.outbox import reasons
from payments.outbox.endpoints import add_endpoint
from payments.outbox.post import Outcome
from payments.outbox.sender import Sender
from payments.refusals import Refused
from tests.conftest import TABLES_TO_EMPTY
from tests.simulation import checks
from tests.simulation.crashes import Crash, fused
from tests.simulation.model import Model
from tests.simulation.office import Office
from tests.simulation.world import World

STEPS = 250
LOOK_AHEAD = 40  # Short, so that a history is cheap to begin and its payments widen the watch.
RUNS = ("RUN_BLOCKS", "RUN_PAYMENTS", "RUN_MEMPOOL")
# How often each action is tried. Each history scales these at random, so each has its own habits.
WORLD = {
    "pay": 110,
    "bump": 90,
    "split": 50,
    "resize": 50,
    "redirect": 25,
    "cancel": 45,
    "rebroadcast": 70,
    "evict": 50,
    "mine": 85,
    "mine_oddly": 55,
    "reorg": 30,
    "rewind": 8,
    "return_to_a_branch": 25,
    "wait": 30,
}
OFFICE = {
    "invoice": 18,
    "correct": 20,
    "undo": 10,
    "decide": 40,
    "close_case": 2,
    "refund": 14,
    "advance_refund": 70,
    "provider_event": 14,
    "rebuild": 0.5,
    "audit": 3,
}
WORKERS = {
    "poll": 50,
    "poll_during_changes": 26,
    "poll_failing_node": 9,
    "poll_and_crash": 10,
    "rescan": 2,
    "send_events": 4,
}


class Violation(AssertionError):
    pass


def play(seed, node, superuser, steps=STEPS):
    """Run one history on an emptied database, and return how often each thing happened."""
    superuser.execute("SET session_replication_role = replica")
    tables = superuser.execute(TABLES_TO_EMPTY).fetchall()
    superuser.execute("; ".join(f"DELETE FROM {table}" for (table,) in tables))
    random = Random(seed)
    # Some histories are read in tiny runs, as a long backlog would be.
    runs = {name: random.randint(1, 3) for name in RUNS if random.random() < 0.15}
    with (
        patch.dict(vars(follower), runs),
        patch("ledger.addresses.LOOK_AHEAD", LOOK_AHEAD),
        fused() as fuse,
        override_settings(BITCOIN_DESCRIPTOR=DESCRIPTOR),
        time_machine.travel(node.now, tick=False) as clock,
        patch("payments.outbox.queue.FIRST_WAIT_SECONDS", 0),  # Retries go by PostgreSQL's clock.
    ):
        history = History(random, node, superuser, clock, fuse)
        try:
            history.run(steps)
        except Exception as error:
            last = ", ".join(history.log[-25:])
            raise Violation(f"Seed {seed}, step {len(history.log)}: {error!r}\n{last}") from error
    return history.counts


class History:
    def __init__(self, random, node, superuser, clock, fuse):
        self.random, self.node, self.model = random, node, Model()
        self.sql, self.clock, self.fuse = superuser, clock, fuse
        self.log, self.counts = [], Counter()
        strays = [script for _, script in config.descriptor().derive("regtest", LOOK_AHEAD - 3, 3)]
        self.world = World(self.random, node, self.model, strays)
        self.office = Office(self)
        self.pollers = [self._poller(), self._poller()]
        self.polling = None  # The poller that is in the middle of a poll.
        self.received = defaultdict(list)  # By the shop: each invoice's events.
        self.shop_answers = True
        self.weights = {
            name: weight * self.random.choice([0.3, 1, 1, 1.7])
            for name, weight in (WORLD | OFFICE | WORKERS).items()
        }
        add_endpoint("http://127.0.0.1/never-called")
        self.pollers[0].catch_up()
        self.books = checks.Books(self.sql, node)

    def run(self, steps):
        self.step(["invoice"])
        while self.counts["steps"] < steps:
            self.step(self.weights)
        self._finish()

    def step(self, names):
        (name,) = self.random.choices(list(names), [self.weights[name] for name in names])
        self.log.append(name)
        self.node.pass_time(1)
        if name in WORLD:
            possible = getattr(self.world, name)()
            self.clock.move_to(self.node.now)
        else:
            self.clock.move_to(self.node.now)
            possible = self._at_the_office(name) if name in OFFICE else getattr(self, name)()
        if possible is False:
            self.log.pop()
        else:
            kind = "in the world" if name in WORLD else "that ran the product"
            self.counts.update(["steps", f"steps {kind}", name])

    def check(self):
        before, self.books = self.books, checks.Books(self.sql, self.node)
        checks.at_any_moment(self.books, before, self.model, self.node.now)
        self.counts["comparisons"] += 1

    def poll(self, poller=None):
        poller = poller or self.random.choice([p for p in self.pollers if p is not self.polling])
        behind = self.node.tip.height < self.books.tip.height
        if behind and not self.polling and self.random.random() < 0.3:
            poller, behind = self._poller(rollback=Rollback(self.node.tip.hash, "root", "Lost.")), 0
        try:
            poller.catch_up()
        except Hold:
            if not behind:
                raise
            self.counts["holds"] += 1
            return self.check()
        assert not behind, "The poller followed the node back to less work."
        self.model.complete_at = self.node.now
        self.check()
        checks.after_a_whole_poll(self.books, self.model, self.node)
        self.node.judge(self.books)
        for outpoint in self.books.live():
            money = self.model.money[outpoint]
            money.seen_at = money.seen_at or self.node.now
        return None

    def poll_during_changes(self, poller=None):
        """Between two of the node's answers the world moves on, and the other poller may run."""

        def meanwhile():
            for _ in range(self.random.randint(1, 3)):
                self.step(WORLD)
            if self.random.random() < 0.4:
                self.check()
                self.step(["poll", "invoice", "correct", "advance_refund"])

        self._disturbed_poll(meanwhile, poller)

    def poll_failing_node(self):
        def fail():
            match self.random.randrange(4):
                case 0:
                    raise Hold("busy")
                case 1:
                    raise RpcError(-1, "Internal error")
                case 2:
                    self.node.serves_blocks = False
                case 3:
                    self.node.loaded = False  # It has restarted.

        self._disturbed_poll(fail)
        self.node.serves_blocks = self.node.loaded = True

    def poll_and_crash(self):
        number = self.random.randrange(2)
        with suppress(Hold), self._crashing(within=self.random.choice([40, 40, 90])):
            self.pollers[number].catch_up()
        self.pollers[number] = self._poller()
        self.check()

    def rescan(self):
        height = min(self.node.tip.height, self.books.tip.height) - self.random.randrange(8)
        self.poll_during_changes(self._poller(rescan_from=height))

    def send_events(self):
        self.shop_answers = self.random.random() < 0.7
        with self._crashing(within=30):
            self._send()
        self.check()

    def _poller(self, **options):
        return Poller(self.node, config.descriptor(), **options)

    def _disturbed_poll(self, event, poller=None):
        answers = self.random.randrange(self.random.choice([12, 30, 60]))

        def before_answer():
            nonlocal answers
            answers -= 1
            if answers == -1:
                self.counts["interruptions"] += 1
                event()

        self.polling = poller or self.random.choice(self.pollers)
        self.node.before_answer = before_answer
        with suppress(Hold):
            self.polling.catch_up()
        self.node.before_answer, self.polling = lambda: None, None
        self.check()

    def _at_the_office(self, name):
        possible = True
        try:
            with self._crashing(within=self.random.choices([None, 25, 110], [16, 2, 2])[0]):
                possible = getattr(self.office, name)()
        except Refused:
            self.counts["refusals"] += 1
        if possible:
            self.check()
        return possible

    @contextmanager
    def _crashing(self, within):
        self.fuse.left = within and self.random.randrange(within)
        try:
            yield
        except Crash:
            self.counts["crashes"] += 1
        finally:
            self.fuse.left = None

    def _send(self):
        courier = partial(Courier, self)
        with patch("payments.outbox.sender.Courier", courier), closing(Sender()) as sender:
            sender.send_due()

    def _finish(self):
        """The node recovers, and then everything must be level: ledger, audit and shop."""
        while self.node.tip.height < self.books.tip.height:
            self.step(["mine"])
        self.step(["poll"])
        assert list(audit.faults(self.node)) == []
        self.shop_answers = True
        for _ in range(20):  # A dead sender's claims last until PostgreSQL has noticed.
            self._send()
            if sum(map(len, self.received.values())) == OutboxEvent.objects.count():
                break
        for id in self.books.invoices:
            sent = [[event["sequence"], event["type"]] for event in self.received[id]]
            assert sent == self.books.events[id], f"the shop got {sent} for {id}"
            assert self.received[id][-1]["data"]["status"] == self.books.status(id)
        self.counts.update(f"ended {self.books.status(id)}" for id in self.books.invoices)
        self.counts.update(f"refunds {status}" for status in self.books.refunds.values())
        self.counts.update(histories=1, outputs=len(self.books.outputs))


class Courier:
    """Stands for the wire and the shop, which ignores an event that it has had before."""

    def __init__(self, history, url, secret, connections):
        self.history = history

    def post(self, body):
        event = orjson.loads(body)
        received = self.history.received[event["data"] and event["data"]["id"]]
        if event not in received:
            received.append(event)
        answers = self.history.shop_answers
        return Outcome(answers, reasons.ANSWERED(status=204 if answers else 500), 0)

    def close(self):
        pass
