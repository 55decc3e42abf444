"""Compares the database, read by plain SQL, with the model. It imports no product."""

from collections import Counter, defaultdict

from tests.simulation.model import SAFE_DEPTH, card_status

LIVE = ("mempool", "confirmed")
WAS_PAID = ("paid", "reversed", "refunded")

EVERYTHING = """
SELECT hash,
  (SELECT json_agg(json_build_array(outpoint, state, block_hash, invoice_id, amount_sats,
       replaced_by)) FROM payment_outputs),
  (SELECT json_agg(json_build_array(id, provider_id, status, confirmed, unconfirmed, refunded))
   FROM invoices),
  (SELECT json_agg(json_build_array(outpoint, revision, state, block_hash) ORDER BY revision)
   FROM observation_events),
  (SELECT json_agg(json_build_array(payment_id, from_status, to_status) ORDER BY revision)
   FROM payment_status_transitions),
  (SELECT json_agg(json_build_array(invoice_id, sequence, type) ORDER BY id) FROM outbox_events),
  (SELECT json_agg(json_build_array(invoice_id, amount)) FROM statement_lines),
  (SELECT json_agg(json_build_array(id, status)) FROM refunds),
  (SELECT json_agg(json_build_array(subject, kind)) FROM cases WHERE closed_at IS NULL)
FROM checkpoint
"""


def grouped(rows):
    groups = defaultdict(list)
    for key, *rest in rows or ():
        groups[key].append(rest)
    return groups


class Books:
    """The database at one moment."""

    def __init__(self, connection, node):
        tip, outputs, invoices, *journals, refunds, cases = connection.execute(
            EVERYTHING, prepare=True
        ).fetchone()
        self.tip = node.blocks[tip]
        self.outputs = {outpoint: rest for outpoint, *rest in outputs or ()}
        self.invoices = {id: rest for id, *rest in invoices or ()}
        self.observations, self.transitions, self.events, self.lines = map(grouped, journals)
        self.refunds, self.cases = dict(refunds or ()), {tuple(case) for case in cases or ()}

    def live(self):
        return {outpoint: row[2] for outpoint, row in self.outputs.items() if row[0] in LIVE}

    def status(self, invoice_id):
        return self.invoices[invoice_id][1]

    def depth(self, money):
        block = self.tip.mined.get(money.txid)
        return self.tip.height - block.height + 1 if block else 0

    def safe_sats(self, model, bill):
        """What is buried deeply enough to be sent back."""
        held = (model.money[outpoint] for outpoint, id in self.live().items() if id == bill.id)
        return sum(m.sats for m in held if self.depth(m) >= max(SAFE_DEPTH, 100 * m.coinbase))


def at_any_moment(books, before, model, now):
    """These hold after a crash, a hold or a race too."""
    _outputs(books, model)
    _histories(books, before)
    held = defaultdict(list)
    for outpoint, invoice_id in books.live().items():
        held[invoice_id].append(model.money[outpoint])
    for bill in model.bills.values():
        _invoice(books, before, model, bill, held[bill.id], now)
    for money in held[None]:
        case = (money.outpoint, "unassigned")
        assert money.sats <= 546 or case in books.cases, f"{money.outpoint} is lost without a case"
    cards = {row[0]: row[1] for row in books.invoices.values() if row[0]}
    assert cards == {id: card_status(events) for id, events in model.cards.items()}
    assert len(books.invoices) == len(cards) + len(model.bills), "an invoice from nowhere"
    assert books.refunds.keys() == model.refunds.keys(), "a refund from nowhere"


def after_a_whole_poll(books, model, node):
    """The poller was left in peace, so the ledger must now be level with the node."""
    assert books.tip is node.tip, "the checkpoint is not at the node's tip"
    there = {
        o for o, m in model.money.items() if m.txid in node.mempool or m.txid in node.tip.mined
    }
    assert books.live().keys() == there, f"missed or phantom: {books.live().keys() ^ there}"
    for number, refund in model.refunds.items():
        status, depths = books.refunds[number], refund.depths(node.tip)
        assert (status == "rejected") == refund.rejected
        if not refund.rejected:
            arrived = max(depths, default=0) >= SAFE_DEPTH
            assert (status == "confirmed") == arrived, f"refund {number} is {status}: {depths}"
        if status == "approved":
            assert not depths, f"refund {number} was mined, and may be sent again"
            for attempt in refund.attempts:
                assert attempt.coin in node.tip.spent, f"refund {number} can still be mined"


def _outputs(books, model):
    mined = books.tip.mined
    right = {o: mined[money.txid].hash for o, money in model.money.items() if money.txid in mined}
    stored = {o: row[1] for o, row in books.outputs.items() if row[0] == "confirmed"}
    assert stored == right, f"checkpoint and data differ: {stored.items() ^ right.items()}"
    for outpoint, (state, block, invoice_id, sats, rival) in books.outputs.items():
        money, journal = model.money[outpoint], books.observations[outpoint]
        assert sats == money.sats, f"{outpoint} has another amount"
        assert invoice_id in model.homes(money), f"{outpoint} is with the wrong invoice"
        assert (state == "replaced") == bool(rival), f"{outpoint} is {state}, by {rival}"
        assert rival != money.txid, f"{outpoint} replaced itself"
        assert journal[-1] == [len(journal), state, block], f"{outpoint} differs from its journal"
    versions = {(model.money[o].payment, model.money[o].txid) for o in books.live()}
    twice = [p for p, count in Counter(payment for payment, _ in versions).items() if count > 1]
    assert not twice, f"counted twice: {twice[0].versions}"


def _histories(books, before):
    for journal in ("observations", "transitions", "events"):
        now = getattr(books, journal)
        for key, rows in getattr(before, journal).items():
            assert now[key][: len(rows)] == rows, f"the {journal} of {key} were rewritten"
    for id, (_, status, confirmed, _, refunded) in books.invoices.items():
        sources, targets = zip(*books.transitions[id], strict=True)
        assert (None, *targets) == (*sources, status), f"the history of {id} is broken"
        assert status in WAS_PAID or not set(targets) & set(WAS_PAID), f"{id} forgot being paid"
        sequence, types = zip(*books.events[id], strict=True)
        assert sequence == tuple(range(1, len(types) + 1)), f"the events of {id} have a gap"
        assert types.count("invoice.paid") == ("paid" in targets), f"{id} was told {types}"
        told = [each for each in types if each != "case.opened"]
        assert len(told) == len(targets), f"{id} went through {targets}, and told {told}"
        stated = sum(amount for (amount,) in books.lines[id])
        assert stated == confirmed - refunded, f"the statement of {id} adds up to {stated}"


def _invoice(books, before, model, bill, held, now):
    _, status, confirmed, unconfirmed, refunded = books.invoices[bill.id]
    deep = [m for m in held if books.depth(m) >= max(bill.depth, 100 * m.coinbase)]
    live, needed, promised = sum(m.sats for m in held), model.needed(bill), model.promised(bill)
    right = sum(money.sats for money in deep)
    assert (confirmed, unconfirmed) == (right, live - right), f"{bill} has wrong totals: {held}"
    mine = [(n, r) for n, r in model.refunds.items() if r.invoice == bill.id]
    assert refunded == sum(r.sats for n, r in mine if books.refunds[n] == "confirmed")
    if any(number not in before.refunds for number, _ in mine) and before.tip is books.tip:
        safe = books.safe_sats(model, bill)
        assert promised <= safe, f"{bill} promises {promised} of {safe}"

    least, most = model.counts(bill, deep, now)
    least_live, most_live = model.counts(bill, held, now)
    canceled, reviewed = model.decided(bill, "cancel"), model.decided(bill, "review")
    blocked = canceled or reviewed or (bill.id, "data_conflict") in books.cases
    story = f"{bill} is {status}, needs {needed}, and has {least} to {most} of {held}"
    if status not in WAS_PAID:
        assert (status == "canceled") == bool(canceled), story
    given = sum(repayment.given for repayment in model.repayments(bill))
    if min(least - given, confirmed - promised) >= needed and not blocked:
        assert status == "paid" or (status == "refunded" and live == refunded), story
    if status in ("paid", "refunded"):
        assert live - promised + given >= needed, f"refunded money pays: {story}"
    if status == "paid":
        assert most >= needed, story
        if bill.id not in before.invoices or before.status(bill.id) not in WAS_PAID:
            assert not canceled, story
            assert not reviewed, story
            assert confirmed - promised >= needed, story
    elif status == "processing":
        assert min(most_live, live - promised) >= needed, story
    elif status in ("pending", "expired"):
        assert min(least_live, live - promised) < needed, story
        deadline = model.deadline(bill)
        assert deadline < now if status == "expired" else model.complete_at <= deadline, story
    elif status == "refunded":
        assert promised, story  # A refund that a reorg unconfirms must not release the goods.
    elif status == "reversed":
        assert promised or reviewed or least < needed, story
