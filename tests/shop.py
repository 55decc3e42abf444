"""A shop with a real node, so that tests can read like support tickets."""

import shutil
from contextlib import contextmanager
from datetime import timedelta

import orjson
import pytest
import time_machine
from django.conf import settings
from django.utils import timezone

from ledger import audit, config
from ledger.documents import invoices_with_history
from ledger.invoices import create_invoices
from ledger.models import Address, Checkpoint, Observation, Output
from ledger.node.holds import Hold
from ledger.poll import Poller
from ledger.regtest.chain import DESCRIPTOR, Chain
from ledger.regtest.node import RegtestNode
from ledger.requests import InvoiceRequest
from payments.models import Actor, Case, Invoice, OutboxEvent, Transition


class Shop:
    """The buyer's actions each end with a poll. Use `chain` to act while nobody is looking."""

    def __init__(self, chain):
        self.chain = chain
        self.node = chain.node
        self.restart_poller()
        self._clock = None
        self._ahead = timedelta()

    def restart_poller(self, **options):
        self.poller = Poller(config.rpc(), config.descriptor(), **options)

    def fail_over_to(self, node):
        settings.BITCOIN_RPC_URL = node.url
        self.restart_poller()

    def poll(self):
        self.poller.catch_up()

    def hold(self):
        """Poll, and return why the poller held."""
        with pytest.raises(Hold) as held:
            self.poll()
        return held.value.code

    def try_poll(self):
        """Poll, and return why the poller held, if it did."""
        try:
            return self.poll()
        except Hold as hold:
            return hold.code

    def rescan(self, height=0):
        self.restart_poller(rescan_from=height)
        self.poll()

    def wait(self, **span):
        """Move our clock and the node's on together."""
        self.stop_clock()
        self._ahead += timedelta(**span)
        self._clock = time_machine.travel(timezone.now() + self._ahead)
        self._clock.start()
        self._set_node_clock()

    def stop_clock(self):
        if self._clock:
            self._clock.stop()

    def _set_node_clock(self):
        if self._ahead and self.node.is_running:
            self.chain.rpc.call("setmocktime", int(timezone.now().timestamp()))

    def invoice(self, amount=100_000, **terms):
        return self.invoices(1, amount, **terms)[0]

    def invoices(self, count, amount=100_000, **terms):
        requests = [InvoiceRequest(amount=amount, **terms)] * count
        ids = create_invoices(requests, actor=Actor.SYSTEM, actor_name="test")
        invoices = Invoice.objects.select_related("address").in_bulk(ids)
        return [invoices[invoice_id] for invoice_id in ids]

    def address(self, index):
        return config.descriptor().derive("regtest", index, 1)[0][0]

    def pay(self, invoice, sats=None, coins=None):
        return self.pay_address(str(invoice.address), sats or invoice.amount, coins)

    def pay_address(self, address, sats, coins=None):
        return self._then_poll(self.chain.pay(address, sats, coins))

    def send(self, tx):
        return self._then_poll(self.chain.send(tx))

    def bump(self, tx, outputs=None):
        return self._then_poll(self.chain.bump(tx, outputs))

    def cancel(self, tx):
        return self._then_poll(self.chain.cancel(tx))

    def evict(self):
        self.chain.evict()
        self._set_node_clock()
        self.poll()

    def mine(self, count=1):
        return self._then_poll(self.chain.mine(count))

    def mine_only(self, *txs, **options):
        return self._then_poll(self.chain.mine_only(*txs, **options))

    def reorg(self, depth, *blocks):
        return self._then_poll(self.chain.reorg(depth, *blocks))

    def paid_invoice(self, amount=100_000, **terms):
        invoice = self.invoice(amount, **terms)
        tx = self.pay(invoice)
        self.mine(2)
        assert self.status(invoice) == "paid"
        return invoice, tx

    def _then_poll(self, result):
        self.poll()
        return result

    def show(self, invoice):
        return invoices_with_history([invoice.id])[invoice.id]

    def status(self, invoice):
        return self.show(invoice)["status"]

    def statuses(self, invoice):
        return [transition["to_status"] for transition in self.show(invoice)["transitions"]]

    def totals(self, invoice):
        """Those that are not zero."""
        shown = self.show(invoice)
        names = ("confirmed", "unconfirmed", "due", "surplus", "waived", "refunded")
        return {name: shown[name] for name in names if shown[name]}

    def cases(self, invoice):
        return self.show(invoice)["open_cases"]

    def why(self, invoice):
        return self.show(invoice)["explanation"]

    def output(self, tx, vout=0):
        return Output.objects.get(txid=tx.txid, vout=vout)

    def states(self, *txs):
        return [self.output(tx).state for tx in txs]

    def journal(self, tx, vout=0):
        observations = Observation.objects.filter(txid=tx.txid, vout=vout).order_by("revision")
        return list(observations.values_list("state", "confirmations"))

    def events(self, invoice):
        bodies = OutboxEvent.objects.filter(invoice=invoice).order_by("id").values_list("body")
        return [orjson.loads(body) for (body,) in bodies]

    def told(self, invoice):
        return [event["type"] for event in self.events(invoice)]

    def everything(self):
        """Every row that concerns money, for showing that nothing has changed."""
        models = (Invoice, Output, Observation, Transition, Case, OutboxEvent, Address)
        rows = {model.__name__: list(model.objects.order_by("pk").values()) for model in models}
        return {**rows, "tip": list(Checkpoint.objects.values_list("hash"))}

    def faults(self):
        return list(audit.faults(config.rpc()))


@pytest.fixture
def node_flags():
    return ()


@contextmanager
def throwaway_node(folder, *flags):
    node = RegtestNode(folder, *flags)
    try:
        node.start()
        yield node
    finally:
        node.kill()
        shutil.rmtree(folder)


@pytest.fixture(scope="session")
def funded_chain(tmp_path_factory):
    """A stopped node's chain. Each test's node starts from a copy of its folder."""
    with RegtestNode(tmp_path_factory.mktemp("funded")) as node:
        chain = Chain(node)
    yield chain
    shutil.rmtree(node.folder)


@pytest.fixture
def chain(funded_chain, tmp_path, node_flags):
    folder = shutil.copytree(funded_chain.node.folder, tmp_path / "node")
    with throwaway_node(folder, *node_flags) as node:
        yield funded_chain.continued_on(node)


@pytest.fixture
def other_node(tmp_path):
    with throwaway_node(tmp_path / "other") as node:
        yield node


@pytest.fixture
def unaudited_shop(db, chain, settings):
    settings.BITCOIN_RPC_URL = chain.node.url
    settings.BITCOIN_DESCRIPTOR = DESCRIPTOR
    shop = Shop(chain)
    yield shop
    shop.stop_clock()


@pytest.fixture
def shop(unaudited_shop):
    """Whatever the test does, the ledger must pass its audit afterwards."""
    yield unaudited_shop
    assert unaudited_shop.faults() == []


@pytest.fixture
def command(satdesk, unaudited_shop):
    """`satdesk`, set up for the shop's node and wallet."""
    satdesk.env |= {"BITCOIN_RPC_URL": unaudited_shop.node.url, "BITCOIN_DESCRIPTOR": DESCRIPTOR}
    return satdesk
