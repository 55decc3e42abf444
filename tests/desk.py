"""Two operators at a shop, so that tests of their work can read like support tickets."""

from uuid import uuid4

import pytest
from django.contrib.auth.models import Group, User

from ledger import config
from ledger.descriptor import Descriptor
from ledger.operators import casework, corrections, refunds
from ledger.payouts import sending
from ledger.regtest.chain import descriptor
from payments.models import Case, Correction, Refund, RefundStatus, StatementLine

CUSTOMER, OTHER_CUSTOMER = (
    address for address, _ in Descriptor.parse(descriptor("customer")).derive("regtest", 0, 2)
)


def outpoint_of(tx, vout=0):
    return f"{tx.txid}:{vout}"


class Desk:
    """`first` asks, and `second` decides."""

    def __init__(self, shop):
        self.shop = shop
        self.first, self.second = (self.operator(name) for name in ("first", "second"))

    def operator(self, name):
        user = User.objects.create(username=name, is_staff=True)
        user.groups.add(Group.objects.get(name="Operator"))
        return user

    def draft(self, kind, invoice=None, tx=None, **values):
        values = {"request_key": uuid4(), "reason": "The customer wrote in.", **values}
        if tx:
            values["outpoint"] = outpoint_of(tx)
        return Correction(kind=kind, invoice_id=invoice and invoice.id, **values)

    def correct(self, kind, invoice=None, tx=None, **values):
        return corrections.propose(self.first, self.draft(kind, invoice, tx, **values))

    def undo(self, correction):
        return self.correct("undo", undoes=correction)

    def approve(self, proposal, by=None):
        return self._decide(proposal, by, approved=True)

    def reject(self, proposal, by=None):
        return self._decide(proposal, by, approved=False)

    def _decide(self, proposal, by, approved):
        decide = refunds.decide if isinstance(proposal, Refund) else corrections.decide
        decide(by or self.second, proposal.pk, approved=approved, reason="Checked.")
        return proposal

    def refund_draft(self, invoice, sats, destination=CUSTOMER, **values):
        values = {"request_key": uuid4(), "reason": "The customer asked.", **values}
        return Refund(invoice_id=invoice.id, amount=sats, destination=destination, **values)

    def refund(self, invoice, sats, destination=CUSTOMER, **values):
        return refunds.request(self.first, self.refund_draft(invoice, sats, destination, **values))

    def record(self, refund, txid):
        sending.record_sent(self.first, refund.pk, txid, config.rpc())

    def send(self, refund):
        """Pay it from the merchant's wallet, and record that."""
        tx = self.shop.chain.pay(refund.destination, refund.amount)
        self.record(refund, tx.txid)
        self.shop.poll()
        return tx

    def refunded(self, invoice, sats):
        refund = self.refund(invoice, sats)
        self.send(refund)
        self.shop.mine(2)
        assert self.status(refund) == RefundStatus.CONFIRMED
        return refund

    def status(self, refund):
        return Refund.objects.get(pk=refund.pk).status

    def steps(self, refund):
        return list(refund.steps.order_by("id").values_list("to_status", flat=True))

    def case(self, subject, kind):
        return Case.objects.filter(subject=str(subject), kind=kind).latest("id")

    def close(self, subject, kind, how="dismiss"):
        casework.close(self.first, self.case(subject, kind).pk, how, "Agreed with the customer.")

    def statement(self, invoice):
        lines = StatementLine.objects.filter(invoice=invoice).order_by("id")
        return list(lines.values_list("kind", "amount"))


@pytest.fixture
def desk(shop):
    return Desk(shop)
