"""Each guard, the edit that removes it, and the test that must then fail."""

from typing import NamedTuple

LOCKS = "tests/guards/test_locks.py::test_"
KEYS = "tests/guards/test_keys.py::test_"
READS = "tests/guards/test_reads.py::test_"
RACES = "tests/ledger/test_races.py::test_"
SQL = "tests/payments/test_guards.py::test_"


class Guard(NamedTuple):
    path: str
    text: str
    without: str
    test: str

    def removed_from(self, source):
        if (count := source.count(self.text)) != 1:
            raise LookupError(f"{self.path} has {self.text!r} {count} times. Correct the table.")
        return source.replace(self.text, self.without)


def condition(path, text, test):
    return Guard(path, f"if {text}:", "if False:", test)


def advisory_lock(path, test):
    return Guard(path, "locks.take(", "(", test)


def old_status(path, test):
    return Guard(path, 'where="old.status = new.previous_status"', 'where="true"', test)


def unique(text, without, test, app="payments"):
    return Guard(f"{app}/migrations/0001_tables.py", text, without, test)


GUARDS = {
    "checkpoint-comparison": condition(
        "ledger/checkpoints.py",
        "checkpoint.sequence != start.sequence",
        RACES + "a_slow_pollers_stale_answer_is_thrown_away",
    ),
    "rescan-comparison": condition(
        "ledger/checkpoints.py",
        "start.height not in stored or not stored.items() <= read.items()",
        LOCKS + "a_rescan_throws_away_blocks_that_a_poll_has_undone",
    ),
    "rescan-outdates-polls": condition(
        "ledger/poll.py",
        "findings.changes",
        LOCKS + "a_poll_reads_again_for_the_inputs_that_a_rescan_has_found",
    ),
    "payout-comparison": condition(
        "ledger/payouts/following.py",
        "list(in_flight.values()) != stored",
        LOCKS + "a_stale_reading_of_a_refund_is_thrown_away",
    ),
    "checkpoint-lock": Guard(
        "ledger/models/chain.py",
        ".select_for_update()",
        "",
        LOCKS + "two_pollers_take_turns",
    ),
    "operator-lock": Guard(
        "ledger/operators/operations.py",
        ".select_for_update()",
        "",
        LOCKS + "an_operator_cannot_assign_a_payment_that_a_poll_is_replacing",
    ),
    "invoice-lock": Guard(
        "payments/settle.py",
        ".select_for_update(no_key=True)",
        "",
        LOCKS + "an_operator_cannot_cancel_an_invoice_that_a_card_is_paying",
    ),
    "provider-invoice-lock": Guard(
        "payments/providers/invoices.py",
        " FOR NO KEY UPDATE",
        "",
        LOCKS + "a_card_that_pays_during_a_cancellation_is_late",
    ),
    "first-event-lock": advisory_lock(
        "payments/providers/invoices.py", LOCKS + "two_first_events_make_one_invoice"
    ),
    "order-lock": advisory_lock(
        "payments/orders.py", LOCKS + "a_card_and_a_poll_that_pay_one_order_open_a_case"
    ),
    "idempotency-lock": advisory_lock(
        "payments/idempotency.py", LOCKS + "a_repeat_waits_for_the_first_request"
    ),
    "invoice-old-status": old_status(
        "payments/settle.py", LOCKS + "an_invoice_read_without_its_lock_is_not_saved_over"
    ),
    "refund-old-status": old_status(
        "payments/refunds.py", LOCKS + "a_refund_read_without_its_lock_is_not_saved_over"
    ),
    "address-still-free": Guard(
        "ledger/addresses.py",
        "old.invoice_id IS NULL AND NOT old.spoiled",
        "true",
        LOCKS + "an_address_that_is_retired_without_the_lock_is_not_issued",
    ),
    "row-count": condition(
        "payments/batch.py",
        "count != len(rows)",
        LOCKS + "an_invoice_read_without_its_lock_is_not_saved_over",
    ),
    "unique-event-key": unique(
        '"event_key", payments.models.columns.KeyField(db_collation="C", unique=True)',
        '"event_key", payments.models.columns.KeyField(db_collation="C")',
        SQL + "an_outputs_identity_is_fixed_and_its_event_keys_are_unique",
        app="ledger",
    ),
    "unique-provider-event": unique(
        '("provider", "external_event_id")',
        '("id",)',
        SQL + "a_providers_event_is_unique_for_all_time",
    ),
    "unique-paid-event": unique(
        '("type", "invoice.paid")',
        '("type", "none")',
        KEYS + "an_invoice_is_announced_as_paid_once_and_its_events_are_numbered_once",
    ),
    "unique-event-number": unique(
        '("invoice", "sequence")',
        '("id",)',
        KEYS + "an_invoice_is_announced_as_paid_once_and_its_events_are_numbered_once",
    ),
    "unique-open-case": unique(
        '("subject", "kind")', '("id",)', KEYS + "a_subject_has_one_open_case_of_a_kind"
    ),
    "unique-refund-output": unique(
        'unique=True, verbose_name="output"',
        'verbose_name="output"',
        KEYS + "two_refunds_cannot_name_one_output",
    ),
    "tip-recheck": condition(
        "ledger/node/follower.py",
        'self._rpc.call("getbestblockhash") != reading.tip.hash',
        RACES + "a_payment_mined_during_a_poll_is_never_called_dropped",
    ),
    "restart-recheck": Guard(
        "ledger/node/follower.py",
        "if the node restarted.\n        self._require_loaded(reading)",
        "",
        READS + "a_node_that_restarts_during_a_poll_drops_nothing",
    ),
    "rival-recheck": condition(
        "ledger/node/mempool.py",
        "spender not in self._txids",
        RACES + "a_fee_bump_during_a_poll_lands_whole",
    ),
    "header-links": Guard(
        "ledger/node/branches.py",
        ' or parent not in (None, answer.get("previousblockhash"))',
        "",
        READS + "blocks_of_two_branches_are_never_joined",
    ),
}
