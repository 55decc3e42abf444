"""The words for each reason that the Bitcoin rail gives."""

from django.utils.translation import gettext_noop

from payments.reasons import Wording

# Observations

SEEN = Wording("seen", gettext_noop("The transaction appeared in the mempool."))
SEEN_AS_REPLACEMENT = Wording(
    "seen_as_replacement",
    gettext_noop("The transaction appeared in the mempool, in place of an earlier one."),
)
SEEN_EARLIER = Wording(
    "seen_earlier", gettext_noop("The node has had the transaction since %(seen_at)s.")
)
RETURNED = Wording("returned", gettext_noop("The transaction is back in the mempool."))
MINED = Wording(
    "mined",
    gettext_noop(
        "The transaction is in block %(height)s, with %(depth)s of %(required)s confirmations."
    ),
)
DEPTH_CHANGED = Wording(
    "depth_changed",
    gettext_noop("The transaction now has %(depth)s of %(required)s confirmations."),
)
FOUND = Wording(
    "found",
    gettext_noop("The transaction was found in block %(height)s, which had been passed earlier."),
)
REPLACED = Wording("replaced", gettext_noop("Transaction %(rival)s spent the same coins."))
DROPPED = Wording(
    "dropped",
    gettext_noop("The transaction is no longer in the mempool, and the cause is unknown."),
)
MINED_AGAIN = Wording(
    "mined_again",
    gettext_noop(
        "Block %(orphaned)s was undone. The transaction is in the new block %(height)s, with "
        "%(depth)s of %(required)s confirmations."
    ),
)
ORPHANED_TO_MEMPOOL = Wording(
    "orphaned_to_mempool",
    gettext_noop("Block %(orphaned)s was undone, and the transaction is back in the mempool."),
)
ORPHANED_AND_REPLACED = Wording(
    "orphaned_and_replaced",
    gettext_noop("Block %(orphaned)s was undone, and transaction %(rival)s spent the same coins."),
)
ORPHANED = Wording(
    "orphaned",
    gettext_noop("Block %(orphaned)s was undone, and the node no longer has the transaction."),
)
RULE_CHANGED = Wording(
    "rule_changed",
    gettext_noop(
        "After a correction the output needs %(required)s confirmations, and it has %(depth)s."
    ),
)
REBUILT = Wording(
    "rebuilt",
    gettext_noop(
        "The output was rebuilt from its journal. It has %(depth)s of %(required)s confirmations."
    ),
)

# Verdicts

AWAITED = Wording("awaited", gettext_noop("Nothing has arrived yet, and %(due_sats)s sat is due."))
PARTLY_PAID = Wording(
    "partly_paid", gettext_noop("%(live_sats)s sat has arrived, and %(due_sats)s sat is still due.")
)
WITHDRAWN = Wording(
    "withdrawn",
    gettext_noop(
        "The payment was replaced or dropped before it confirmed, so %(due_sats)s sat is due."
    ),
)
CONFIRMING = Wording(
    "confirming",
    gettext_noop(
        "%(counted_sats)s sat arrived on time and has %(depth)s of %(required)s confirmations."
    ),
)
PAID = Wording("paid", gettext_noop("%(confirmed_sats)s sat is confirmed."))
PAID_OVER = Wording(
    "paid_over",
    gettext_noop(
        "%(confirmed_sats)s sat is confirmed, and %(surplus_sats)s sat more than the price has "
        "arrived."
    ),
)
PAID_NEARLY = Wording(
    "paid_nearly",
    gettext_noop(
        "%(confirmed_sats)s sat is confirmed, and the missing %(short_sats)s sat is within the "
        "tolerance."
    ),
)
PAID_WAIVED = Wording(
    "paid_waived",
    gettext_noop(
        "%(confirmed_sats)s sat is confirmed, and an operator waived %(waived_sats)s sat."
    ),
)
EXPIRED_UNPAID = Wording("expired_unpaid", gettext_noop("Nothing arrived by the deadline."))
EXPIRED_WITHDRAWN = Wording(
    "expired_withdrawn",
    gettext_noop(
        "The payment was replaced or dropped before it confirmed, and the deadline has passed."
    ),
)
EXPIRED_SHORT = Wording(
    "expired_short",
    gettext_noop(
        "The deadline passed with %(live_sats)s sat received and %(due_sats)s sat still due."
    ),
)
LATE = Wording(
    "late", gettext_noop("%(late_sats)s sat arrived after the deadline, %(deadline_at)s.")
)
LATE_UNPROVEN = Wording(
    "late_unproven",
    gettext_noop(
        "%(late_sats)s sat was first seen after the deadline, %(deadline_at)s, but may "
        "have been sent in time: we were not watching from %(from_at)s to %(until_at)s."
    ),
)
RETURNED_LATE = Wording(
    "returned_late",
    gettext_noop(
        "%(late_sats)s sat was dropped, and returned when the invoice had been expired for over "
        "a day."
    ),
)
OUTGREW_ITS_MOVE = Wording(
    "outgrew_its_move",
    gettext_noop(
        "A payment that an operator moved here was replaced, and %(late_sats)s sat has not been "
        "accepted."
    ),
)
PAID_AS_CANCELED = Wording(
    "paid_as_canceled", gettext_noop("%(live_sats)s sat arrived as the invoice was being canceled.")
)
CANCELED = Wording("canceled", gettext_noop("The invoice was canceled."))
REVERSED_UNCONFIRMED = Wording(
    "reversed_unconfirmed",
    gettext_noop(
        "The invoice was paid, but the chain changed and its payment needs to be confirmed again."
    ),
)
REVERSED_REPLACED = Wording(
    "reversed_replaced",
    gettext_noop("The invoice was paid, but transaction %(rival)s has spent the same coins."),
)
REVERSED_DROPPED = Wording(
    "reversed_dropped",
    gettext_noop("The invoice was paid, but the node no longer has its payment."),
)
REVERSED_CORRECTED = Wording(
    "reversed_corrected",
    gettext_noop("The invoice was paid, but after a correction too little counts towards it."),
)
REFUND_OUTWEIGHS = Wording(
    "refund_outweighs",
    gettext_noop(
        "%(promised_sats)s sat is under a refund, and what is left does not pay the invoice."
    ),
)
REFUNDED = Wording("refunded", gettext_noop("All %(refunded_sats)s sat has been returned."))

# Cases

UNDERPAID = Wording(
    "underpaid", gettext_noop("%(live_sats)s sat arrived, which is %(due_sats)s sat too little.")
)
OVERPAID = Wording(
    "overpaid", gettext_noop("%(surplus_sats)s sat more than the price has arrived.")
)
STUCK = Wording(
    "stuck", gettext_noop("Transaction %(txid)s has been unconfirmed since %(seen_at)s.")
)
UNASSIGNED = Wording(
    "unassigned",
    gettext_noop("%(amount_sats)s sat was sent to an address that no invoice had at the time."),
)
DETACHED = Wording(
    "detached",
    gettext_noop("%(amount_sats)s sat was detached from its invoice, and belongs to none."),
)
PAYOUT_CONFLICT = Wording(
    "payout_conflict",
    gettext_noop(
        "Refund %(number)s is for %(amount_sats)s sat, but %(mined_sats)s sat has been mined to "
        "its address."
    ),
)
CONFLICT = Wording(
    "conflict",
    gettext_noop(
        "The node shows output %(outpoint)s as %(seen_sats)s sat to script %(script)s, which is "
        "not what was recorded. The record was kept."
    ),
)

# Refunds

REFUND_REQUESTED = Wording("refund_requested", gettext_noop("Requested: %(reason)s"))
REFUND_APPROVED = Wording("refund_approved", gettext_noop("Approved: %(reason)s"))
REFUND_REJECTED = Wording("refund_rejected", gettext_noop("Rejected: %(reason)s"))
REFUND_IS_SMALL = Wording(
    "refund_is_small", gettext_noop("It is small enough to need no second operator.")
)
PAYOUT_SENT = Wording("payout_sent", gettext_noop("It was sent in transaction %(txid)s."))
PAYOUT_REPLACED = Wording(
    "payout_replaced", gettext_noop("Transaction %(txid)s now pays it, in place of the last one.")
)
PAYOUT_CONFIRMED = Wording(
    "payout_confirmed", gettext_noop("Transaction %(txid)s is confirmed, in block %(height)s.")
)
PAYOUT_UNDONE = Wording(
    "payout_undone",
    gettext_noop("The chain changed, so transaction %(txid)s may be mined but is not confirmed."),
)
PAYOUT_DISPLACED = Wording(
    "payout_displaced",
    gettext_noop(
        "Transaction %(rival)s has spent the same coins and is confirmed. Nothing reached the "
        "customer, so the refund can be sent again."
    ),
)
