"""The demo's payments. Each order id names its story, and each `yield` waits for a block."""

from collections.abc import Generator, Iterator
from itertools import count, cycle, zip_longest

from console.demo.stage import Stage
from console.webhooks.samples import BtcpayInvoice, StripePayment
from ledger import config
from ledger.descriptor import Descriptor
from ledger.operators import corrections
from ledger.regtest.wallets import descriptor
from payments.models import Correction, CorrectionKind

Story = Iterator[None]

LIVE_AMOUNTS_SATS = (30_000, 125_000, 48_500, 410_000, 9_900, 76_250)


def tell_of_bitcoin(stage: Stage) -> None:
    _tell_together(stage, reorg(stage))  # Alone, or it would undo the others' blocks too.
    stories = (
        *(paid, confirming, fee_bump, double_spend, underpaid, overpaid, late, unassigned),
        *(waived, refunded_surplus, moved, awaiting_approval),
    )
    _tell_together(stage, *(story(stage) for story in stories))


def _tell_together(stage: Stage, *stories: Story) -> None:
    for _ in zip_longest(*stories):
        stage.poll()
        stage.chain.mine()
        stage.poll()
    stage.poll()


def _two_blocks() -> Story:
    yield
    yield


def paid(stage: Stage) -> Story:
    stage.pay(stage.invoice("paid", 30_000))
    yield from _two_blocks()


def confirming(stage: Stage) -> Story:
    """It asks for so many confirmations that there is time to look at it."""
    stage.pay(stage.invoice("confirming", 50_000_000, confirmations=60))
    yield


def fee_bump(stage: Stage) -> Story:
    first = stage.pay(stage.invoice("fee-bump", 85_000))
    stage.poll()
    stage.chain.bump(first)
    yield from _two_blocks()


def double_spend(stage: Stage) -> Story:
    payment = stage.pay(stage.invoice("double-spend", 240_000))
    stage.poll()
    stage.chain.cancel(payment)
    yield


def reorg(stage: Stage) -> Story:
    payment = stage.pay(stage.invoice("reorg", 150_000))
    yield from _two_blocks()
    back_to_the_buyer = stage.chain.spend(payment.inputs, [])
    stage.chain.reorg(2, [back_to_the_buyer])


def underpaid(stage: Stage) -> Story:
    stage.pay(stage.invoice("underpaid", 100_000), 60_000)
    yield from _two_blocks()


def overpaid(stage: Stage) -> Story:
    stage.pay(stage.invoice("overpaid", 100_000), 135_000)
    yield from _two_blocks()


def late(stage: Stage) -> Story:
    invoice = stage.invoice("late", 72_000, expires_in=1)
    yield
    stage.let_expire(invoice)
    stage.pay(invoice)
    yield from _two_blocks()


def unassigned(stage: Stage) -> Story:
    """Money for an address of the wallet's that no invoice was given."""
    [(address, _)] = config.descriptor().derive("regtest", 19, 1)
    stage.chain.pay(address, 55_000)
    yield from _two_blocks()


def waived(stage: Stage) -> Story:
    invoice = stage.invoice("shortfall-waived", 100_000)
    stage.pay(invoice, 98_000)
    yield from _two_blocks()
    reason = "The buyer's exchange took its fee out of the amount."
    stage.correct(CorrectionKind.WAIVE, reason, invoice=invoice, amount=2_000)


def refunded_surplus(stage: Stage) -> Story:
    invoice = stage.invoice("surplus-refunded", 45_000)
    stage.pay(invoice)
    stage.pay(invoice)
    yield from _two_blocks()
    [(address, _)] = Descriptor.parse(descriptor("buyer")).derive("regtest", 0, 1)
    stage.refund(invoice, 45_000, address, "The buyer paid twice, and sent this address by email.")
    yield from _two_blocks()


def moved(stage: Stage) -> Story:
    move = yield from _pay_an_old_address(stage, "moved", 2_500_000)
    reason = "The buyer's email names this transaction and the new order."
    corrections.decide(stage.second_operator, move.pk, approved=True, reason=reason)


def awaiting_approval(stage: Stage) -> Story:
    yield from _pay_an_old_address(stage, "to-approve", 1_800_000)


def _pay_an_old_address(stage: Stage, name: str, sats: int) -> Generator[None, None, Correction]:
    """The amount is one that takes a second operator to move."""
    old = stage.invoice(f"{name}-old-address", sats, expires_in=1)
    yield
    stage.let_expire(old)
    new = stage.invoice(name, sats, expires_in=24 * 60 * 60)
    payment = stage.pay(old)
    yield from _two_blocks()
    reason = "The buyer ordered again, and paid the address that their wallet had saved."
    return stage.correct(CorrectionKind.MOVE, reason, invoice=new, outpoint=f"{payment.txid}:0")


def tell_of_providers(stage: Stage) -> None:
    card = StripePayment(4_999, order_id="card-declined-first")
    stage.hear_from_provider(card, card.created(), card.declined(), card.succeeded())

    btcpay = BtcpayInvoice(64_000, order_id="btcpay-out-of-order")
    created, seen, processing = btcpay.created(), btcpay.payment(), btcpay.processing()
    confirmed, settled = btcpay.payment(settled=True), btcpay.settled()
    stage.hear_from_provider(btcpay, created, confirmed, settled, processing, seen)


def live_orders(stage: Stage) -> Iterator[None]:
    """One order after another, for ever. Here a `yield` is a pause, and pollnode does the rest."""
    for number, sats in zip(count(1), cycle(LIVE_AMOUNTS_SATS)):
        invoice = stage.invoice(f"live-{number}", sats)
        yield
        yield
        stage.pay(invoice)
        yield
        for _ in range(2):
            stage.chain.mine()
            yield
