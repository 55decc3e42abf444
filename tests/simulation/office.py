"""What the shop, its operators and its providers ask of the product."""

from datetime import UTC, datetime

import orjson

from console.webhooks.samples import BtcpayInvoice, StripePayment
from ledger import audit
from ledger.invoices import create_invoices
from ledger.models import Address, Checkpoint
from ledger.operators import casework, corrections, rebuild, refunds
from ledger.payouts import sending
from ledger.regtest.wallets import script_of
from ledger.requests import InvoiceRequest
from payments.models import Actor, Case, CaseKind
from payments.providers import inbox
from payments.providers.registration import register
from tests.desk import CUSTOMER, Desk
from tests.simulation.model import Bill, Decision, Repayment

MOST_INVOICES = 30  # Their addresses stop short of the world's strays.
ORDERS = [None, None, "A-1", "A-2"]
MOVES = ("move", "assign", "detach")


class Office:
    """The model hears of an action only once it has returned: one that crashed must not show."""

    def __init__(self, history):
        self.history, self.world, self.model = history, history.world, history.model
        self.random, self.node = history.random, history.node
        self.desk = Desk(shop=None)
        self.waiting, self.made = [], {}  # Corrections, and the model's decision for each.
        self.cards = []

    def invoice(self):
        if len(self.model.bills) == MOST_INVOICES:
            return False
        pick = self.random.choice
        terms = {
            "amount": pick([20_000, 100_000, 100_000, 1_200_000]),
            "tolerance": pick([0, 0, 500]),
            "confirmations": pick([0, 1, 2, 2, 3]),
            "expires_in": pick([30, 900, 900, 3_600]),
        }
        request = InvoiceRequest(**terms, order_id=pick(ORDERS))
        (id,) = create_invoices([request], actor=Actor.SYSTEM, actor_name="shop")
        self.history.fuse.left = None  # What follows is the simulation's own reading.
        script = bytes.fromhex(Address.objects.get(invoice=id).script)
        assert script not in self.model.owners, "an address was issued twice"
        *price, seconds = terms.values()
        self.model.bills[id] = Bill(id, script, *price, self.node.now + seconds)
        self.model.owners[script] = id
        return True

    def correct(self):
        if not (decision := self._some_decision()):
            return False
        values = {"outpoint": decision.outpoint, "amount": decision.amount or None}
        if decision.deadline:
            values["deadline"] = datetime.fromtimestamp(decision.deadline, UTC)
        bill = self.model.bills.get(decision.invoice)
        self._made(self.desk.correct(decision.kind, bill, **values), decision)
        return True

    def undo(self):
        if not self.model.decisions:
            return False
        decision = self.world.recent(self.model.decisions)
        undone = next(each for each, made in self.made.items() if made is decision)
        self._made(self.desk.undo(undone), Decision("undo", None))
        return True

    def decide(self):
        if not self.waiting:
            return False
        correction, approved = self.waiting.pop(), self.random.random() < 0.8
        corrections.decide(self.desk.second, correction.pk, approved=approved, reason="Checked.")
        if approved:
            self._in_force(correction)
        return True

    def close_case(self):
        ours = {*self.model.bills}
        cases = Case.objects.filter(closed_at=None, invoice__in=ours).exclude(kind=CaseKind.MANUAL)
        ages = {id: age for age, id in enumerate(self.model.bills)}
        if cases := sorted(cases, key=lambda case: (ages[case.subject], case.kind)):
            casework.close(self.desk.first, self.world.recent(cases).pk, "dismiss", "Agreed.")
        return bool(cases)

    def refund(self):
        books = self.history.books
        bills = [bill for bill in self.model.bills.values() if books.invoices[bill.id][2] > 1_100]
        if not bills:
            return False
        bill = self.random.choice(bills)
        confirmed = books.invoices[bill.id][2]
        sats = self.random.choice([confirmed, confirmed // 2, max(600, confirmed - bill.amount)])
        refund = self.desk.refund(bill, min(sats, 2_000_000))
        left = books.safe_sats(self.model, bill) - self.model.promised(bill) - refund.amount
        given = min(refund.amount, max(0, self.model.needed(bill) - left))
        was_paid = books.status(bill.id) in ("paid", "refunded")
        self.model.refunds[refund.pk] = Repayment(
            bill.id, refund.amount, script_of(CUSTOMER), given if was_paid else 0
        )
        return True

    def advance_refund(self):
        statuses = sorted(self.history.books.refunds.items())
        if not (open_ones := [each for each in statuses if each[1] in ("requested", "approved")]):
            return False
        number, status = self.world.recent(open_ones)
        refund, rejecting = self.model.refunds[number], self.random.random() < 0.15
        if rejecting or status == "requested":
            refunds.decide(self.desk.second, number, approved=not rejecting, reason="Checked.")
            refund.rejected = rejecting
        elif self.world.coins:
            payment = self.world.start_payment([(refund.script, refund.sats)])
            sending.record_sent(self.desk.first, number, payment.versions[0].txid, self.node)
            refund.attempts.append(payment)
        return True

    def rebuild(self):
        assert rebuild.rebuild("auditor", "Routine.") == [], "a replay differs from the projection"
        return True

    def audit(self):
        assert list(audit.projection_faults(Checkpoint.objects.get())) == []
        return True

    def provider_event(self):
        if not self.cards or self.random.random() < 0.15:
            return self._register()
        card, events = self.world.recent(self.cards, 2)
        name = self.random.choice(list(events))
        inbox.receive(card.rail, orjson.dumps(events[name]))
        self.model.cards[card.id].add(name)
        return True

    def _register(self):
        card = self.random.choice([StripePayment, BtcpayInvoice])(5_000)
        events = {"created": card.created(), "processing": card.processing()}
        if card.rail == "stripe":
            events |= {
                "declined": card.declined(),
                "succeeded": card.succeeded(),
                "refund": card.refund(2_000),
                "rest": card.refund(3_000, number=2),
                "lost": card.dispute("lost"),
                "won": card.dispute("won"),
            }
        else:
            events |= {
                "expired": card.expired(),
                "payment": card.payment(settled=True),
                "succeeded": card.settled(),
            }
        terms = {"amount": 5_000, "currency": card.currency, "order_id": self.random.choice(ORDERS)}
        register(rail=card.rail, provider_id=card.id, actor_name="shop", **terms)
        self.cards.append((card, events))
        self.model.cards[card.id] = set()
        return True

    def _some_decision(self):
        if not self.model.bills:
            return None
        kinds = ["move", "detach", "accept", "waive", "extend", "cancel", "review"]
        (kind,) = self.random.choices(kinds, [5, 1, 3, 1, 1, 1, 1])
        bill, live = self.world.recent(self.model.bills.values()), self.history.books.live()
        match kind:
            case "waive":
                return Decision(kind, bill.id, amount=self.random.choice([500, bill.amount // 2]))
            case "extend":
                return Decision(kind, bill.id, deadline=self.node.now + 600)
            case "cancel" | "review":
                return Decision(kind, bill.id)
        if not live:
            return None
        outpoint = self.world.recent(each for each in self.model.money if each in live)
        if live[outpoint] is None:
            return Decision("assign", bill.id, outpoint)
        target = {"move": bill.id, "detach": None, "accept": live[outpoint]}[kind]
        return Decision(kind, target, outpoint)

    def _made(self, correction, decision):
        self.made[correction] = decision
        if correction.needs_approval:
            self.waiting.append(correction)
        else:
            self._in_force(correction)

    def _in_force(self, correction):
        decision = self.made[correction]
        if correction.undoes:
            decision = self.made[correction.undoes]
            self.model.decisions.remove(decision)
        else:
            self.model.decisions.append(decision)
        if decision.kind in MOVES:
            payment = self.model.money[decision.outpoint].payment
            payment.homes.add(correction.invoice_id)
            payment.placed = {decision.outpoint: correction.invoice_id}
