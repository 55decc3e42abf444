"""What support can tell a customer. `advice` chooses among these and fills them in."""

from django.utils.translation import gettext_noop

AWAITED = gettext_noop(
    "We have not seen your payment yet. If you have sent it, please tell us its transaction id "
    "and check that it went to %(address)s. If not, please send %(due_btc)s BTC there by "
    "%(deadline)s."
)
BEHIND = gettext_noop(
    "Our payment system is running behind, so a payment may not show yet. If you have paid, "
    "please do not pay again. We will check as soon as it has caught up."
)
PARTLY_PAID = gettext_noop(
    "We have received %(arrived)s, and %(due)s is still due. Some wallets take their fee out of "
    "the amount. Please send %(due_btc)s BTC to %(address)s by %(deadline)s."
)
SHORT = gettext_noop(
    "We have received %(arrived)s, which is %(due)s less than the price. Please do not send any "
    "more for now. We will look into it and write to you."
)
WITHDRAWN = gettext_noop(
    "We saw your payment, but it was replaced or dropped before it confirmed, so it did not reach "
    "us. Please check it in your wallet. If it was canceled, please send %(due_btc)s BTC to "
    "%(address)s by %(deadline)s."
)
ELSEWHERE = gettext_noop(
    "A payment for this invoice is recorded elsewhere in our books. Please do not pay again until "
    "we have checked it with you."
)
CONFIRMING = gettext_noop(
    "We have seen your payment, and it has %(depth)s of the %(required)s confirmations that we "
    "need from the Bitcoin network. Each takes about ten minutes, and the first can take longer. "
    "You do not need to do anything."
)
STUCK = gettext_noop(
    "We have seen your payment, but the Bitcoin network has not confirmed it for over a day. This "
    "usually means that its fee is low. Your wallet may offer to raise the fee. Please do not pay "
    "again."
)
UNDER_REVIEW = gettext_noop(
    "We are reviewing this payment. If you have paid, please do not pay again. We will "
    "write to you when we have finished."
)
PAID = gettext_noop("Your payment is complete. Thank you.")
PAID_TWICE = gettext_noop(
    "Your order has been paid twice. We will look into it and write to you about the second "
    "payment."
)
DISPUTED = gettext_noop(
    "This payment has been disputed with your bank or card issuer, which will decide the outcome."
)
SURPLUS = gettext_noop(
    "You sent %(surplus)s more than the price. To ask for it back, please send us a Bitcoin "
    "address of your own."
)
PAID_BY_ANOTHER = gettext_noop(
    "Your order was paid through another invoice, so you do not need to pay this one."
)
LATE = gettext_noop(
    "We have received %(arrived)s, but not all of it counts as paid by the deadline, "
    "%(deadline)s. Please do not pay again. We will look into it and write to you."
)
EXPIRED = gettext_noop(
    "This invoice expired, and we have seen no payment for it. If you did pay, please send us the "
    "transaction id or the receipt. If not, please place the order again."
)
EXPIRED_WITHDRAWN = gettext_noop(
    "We saw your payment, but it was replaced or dropped before it confirmed, and the invoice has "
    "since expired. Please check it in your wallet before you place the order again."
)
CANCELED = gettext_noop("This invoice was canceled. Please do not pay it.")
CANCELED_WITH_MONEY = gettext_noop(
    "This invoice was canceled, and we have received %(arrived)s for it. Please do not send any "
    "more. We will look into it and write to you."
)
CONFIRMING_AGAIN = gettext_noop(
    "Your payment was confirmed, but the Bitcoin network then rewrote its latest records, which "
    "happens now and then. The payment has to be confirmed again, and has %(depth)s of "
    "%(required)s confirmations. Please do not pay again."
)
UNDONE = gettext_noop(
    "Your payment was confirmed at first, but the Bitcoin network has since undone it, so the "
    "money is not with us. Please check the transaction in your wallet and tell us what it shows."
)
REVIEWING = gettext_noop(
    "This invoice was marked as paid, but we have since corrected our records, and it is no "
    "longer covered. We will look into it and write to you."
)
NO_WORD = gettext_noop(
    "Our payment provider has not reported a completed payment yet. If you have paid, please send "
    "us the receipt."
)
WITH_PROVIDER = gettext_noop(
    "Our payment provider is still processing your payment. You do not need to do anything."
)
DECLINED = gettext_noop("Your payment did not go through. Please try again, or pay in another way.")
REVERSED = gettext_noop(
    "Your payment went through at first, but our payment provider has since taken it back. We "
    "will look into it and write to you."
)
REFUNDED = gettext_noop("Your payment has been refunded in full.")
REFUND_COMING = gettext_noop(
    "A refund of %(refund)s to %(destination)s is being prepared, and has not been sent yet."
)
REFUND_SENT = gettext_noop(
    "We sent a refund of %(refund)s to %(destination)s in transaction %(txid)s."
)
NOT_COMPLETED = gettext_noop("We received %(arrived)s, but the invoice was not completed.")
