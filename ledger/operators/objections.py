"""Says why a correction does not apply now, if it does not. Pure.

The same functions decide what is offered, and what is refused once the locks are held.
"""

from collections.abc import Collection
from datetime import datetime

from django.utils.translation import gettext as _

from ledger import policy
from ledger.positions import Position
from ledger.snapshots import Snapshot
from payments import money
from payments.models import Invoice, Rail, Status

Objection = str | None


def to_giving(target: Invoice, source_id: str | None) -> Objection:
    if target.id == source_id:
        return _("The output already belongs to that invoice. Name another.")
    if target.rail != Rail.BITCOIN:
        return _("That invoice is paid through a provider. Name a Bitcoin invoice.")
    return if_canceled(target)


def to_touching(output: Snapshot) -> Objection:
    if output.live:
        return None
    return _("This output was replaced or dropped, so it holds no money. Use its live version.")


def to_taking(position: Position, outpoints: Collection[str], tip_height: int) -> Objection:
    """The money that stays must cover every refund and, if the goods were released, their price."""
    invoice, decisions = position.invoice, position.decisions
    staying = sum(o.amount_sats for o in position.safe(tip_height) if o.outpoint not in outpoints)
    price = (invoice.amount or 0) if invoice.was_paid else 0
    if decisions.promised and staying < decisions.beside_the_price + price:
        return _("This money is under a refund. It can be used only if that refund is rejected.")
    return None


def to_accepting(position: Position, output: Snapshot, tip_height: int) -> Objection:
    if output.outpoint not in policy.uncounted(*position):
        return to_touching(output) or _("This output already counts in full.")
    return if_canceled(position.invoice) or to_taking(position, [output.outpoint], tip_height)


def shortfall(position: Position) -> int:
    """The most that can still be waived."""
    invoice = position.invoice
    arrived = invoice.confirmed + invoice.unconfirmed
    return max(0, (invoice.amount or 0) - arrived - position.decisions.granted)


def to_waiving(position: Position, amount: int) -> Objection:
    invoice, most = position.invoice, shortfall(position)
    if not most or invoice.status in (Status.PAID, Status.REFUNDED):
        return _("Nothing is missing from this invoice, so there is nothing to waive.")
    if not 0 < amount <= most:
        return _("Only %(most)s is missing. Waive that much, or less.") % {
            "most": money.shown(most, str(invoice.currency))
        }
    return if_canceled(invoice)


def to_extending(position: Position, deadline: datetime | None = None) -> Objection:
    invoice = position.invoice
    if invoice.rail != Rail.BITCOIN or invoice.status not in (Status.PENDING, Status.EXPIRED):
        return _("Only a Bitcoin invoice that is pending or expired can be given more time.")
    if deadline and deadline <= policy.deadline_of(invoice, position.decisions):
        return _("That is not after the present deadline. Give a later time.")
    return None


def to_canceling(position: Position) -> Objection:
    if position.invoice.status in (Status.PENDING, Status.EXPIRED, Status.FAILED):
        return None
    return _("The invoice is “%(status)s”. Only one that lacks its money can be canceled.") % {
        "status": Status(position.invoice.status).label
    }


def to_reviewing(position: Position) -> Objection:
    return _("The invoice is already under review.") if position.decisions.under_review else None


def if_canceled(invoice: Invoice) -> Objection:
    if invoice.status == Status.CANCELED:
        return _("The invoice is canceled. Undo its cancellation first.")
    return None
