"""The words for providers' events, and for the verdicts that follow from them."""

from django.utils.translation import gettext_noop

from payments.reasons import Wording

AWAITED = Wording("provider_awaited", gettext_noop("The provider has reported no payment yet."))
CANCELED = Wording("provider_canceled", gettext_noop("The invoice was canceled."))
AFTER_CANCEL = Wording(
    "provider_after_cancel",
    gettext_noop(
        "The invoice was canceled, but the provider took a payment for it. "
        "Refund it at the provider, or undo the cancellation."
    ),
)
WAIVED = Wording(
    "provider_waived",
    gettext_noop("%(confirmed_money)s was received, and an operator waived %(waived_money)s."),
)
NO_LONGER_COVERED = Wording(
    "provider_no_longer_covered",
    gettext_noop("What the provider reports no longer covers the invoice."),
)
CONTRADICTED = Wording(
    "provider_contradicted",
    gettext_noop("The shop asked for %(asked_money)s, but the provider took %(taken_money)s."),
)
UNREADABLE = Wording(
    "provider_unreadable",
    gettext_noop(
        "%(provider)s sent the event %(event)s, which cannot be read (%(problem)s). "
        "Look it up at the provider."
    ),
)

STRIPE_CREATED = Wording("stripe_created", gettext_noop("Stripe awaits the buyer's payment."))
STRIPE_ACTION = Wording(
    "stripe_action", gettext_noop("Stripe awaits a step by the buyer, such as 3D Secure.")
)
STRIPE_PARTLY_FUNDED = Wording(
    "stripe_partly_funded", gettext_noop("Stripe has a part of the money, and awaits the rest.")
)
STRIPE_PROCESSING = Wording("stripe_processing", gettext_noop("Stripe is processing the payment."))
STRIPE_AUTHORIZED = Wording(
    "stripe_authorized", gettext_noop("The payment is authorized at Stripe, and awaits capture.")
)
STRIPE_DECLINED = Wording(
    "stripe_declined", gettext_noop("The payment was declined with the code %(code)s.")
)
STRIPE_FAILED = Wording("stripe_failed", gettext_noop("The payment failed. Stripe gave no code."))
STRIPE_CANCELED = Wording("stripe_canceled", gettext_noop("The payment was canceled at Stripe."))
STRIPE_SUCCEEDED = Wording("stripe_succeeded", gettext_noop("Stripe received %(amount_money)s."))
STRIPE_REFUNDED = Wording(
    "stripe_refunded", gettext_noop("Stripe has refunded %(refunded_money)s in all.")
)
STRIPE_PARTLY_REFUNDED = Wording(
    "stripe_partly_refunded",
    gettext_noop("Stripe received %(amount_money)s, and has refunded %(refunded_money)s of it."),
)
STRIPE_REFUND_PENDING = Wording(
    "stripe_refund_pending", gettext_noop("The refund %(id)s of %(amount_money)s is under way.")
)
STRIPE_REFUND_SUCCEEDED = Wording(
    "stripe_refund_succeeded", gettext_noop("The refund %(id)s of %(amount_money)s succeeded.")
)
STRIPE_REFUND_FAILED = Wording(
    "stripe_refund_failed",
    gettext_noop("The refund %(id)s of %(amount_money)s failed or was canceled."),
)
STRIPE_DISPUTE_OPEN = Wording(
    "stripe_dispute_open",
    gettext_noop("The buyer disputes %(amount_money)s. See the dispute %(id)s at Stripe."),
)
STRIPE_DISPUTE_LOST = Wording(
    "stripe_dispute_lost",
    gettext_noop("The dispute %(id)s was lost, and %(amount_money)s went back to the buyer."),
)
STRIPE_DISPUTE_APPEALED = Wording(
    "stripe_dispute_appealed",
    gettext_noop("The dispute %(id)s over %(amount_money)s is under appeal. See it at Stripe."),
)
STRIPE_DISPUTE_ENDED = Wording(
    "stripe_dispute_ended",
    gettext_noop("The dispute %(id)s over %(amount_money)s ended without a chargeback."),
)

BTCPAY_CREATED = Wording("btcpay_created", gettext_noop("BTCPay Server created the invoice."))
BTCPAY_PAYMENT_SEEN = Wording(
    "btcpay_payment_seen",
    gettext_noop("BTCPay Server saw a payment of %(value)s by %(method)s: %(id)s."),
)
BTCPAY_PAYMENT_SETTLED = Wording(
    "btcpay_payment_settled",
    gettext_noop("BTCPay Server confirmed a payment of %(value)s by %(method)s: %(id)s."),
)
BTCPAY_PAYING = Wording(
    "btcpay_paying",
    gettext_noop("BTCPay Server has seen a payment, but has not called the invoice paid."),
)
BTCPAY_PROCESSING = Wording(
    "btcpay_processing", gettext_noop("BTCPay Server has seen enough, and awaits confirmations.")
)
BTCPAY_SETTLED = Wording("btcpay_settled", gettext_noop("BTCPay Server settled the invoice."))
BTCPAY_MARKED_SETTLED = Wording(
    "btcpay_marked_settled", gettext_noop("Someone marked the invoice as settled in BTCPay Server.")
)
BTCPAY_EXPIRED = Wording("btcpay_expired", gettext_noop("The invoice expired at BTCPay Server."))
BTCPAY_EXPIRED_SHORT = Wording(
    "btcpay_expired_short", gettext_noop("The invoice expired at BTCPay Server, partly paid.")
)
BTCPAY_LATE = Wording(
    "btcpay_late", gettext_noop("A payment reached BTCPay Server after the invoice had closed.")
)
BTCPAY_INVALID = Wording(
    "btcpay_invalid", gettext_noop("BTCPay Server gave up waiting for the payment to confirm.")
)
BTCPAY_MARKED_INVALID = Wording(
    "btcpay_marked_invalid", gettext_noop("Someone marked the invoice as invalid in BTCPay Server.")
)
BTCPAY_TIED = Wording(
    "btcpay_tied",
    gettext_noop(
        "BTCPay Server called the invoice both settled and invalid within one second. "
        "Check it there, and mark it again."
    ),
)
BTCPAY_OVERPAID = Wording(
    "btcpay_overpaid", gettext_noop("BTCPay Server received more than the invoice asked for.")
)
BTCPAY_SETTLED_SHORT = Wording(
    "btcpay_settled_short",
    gettext_noop(
        "BTCPay Server settled the invoice, but has reported only %(confirmed_sats)s of the "
        "%(amount_sats)s sat that the shop asked for."
    ),
)
BTCPAY_REFUND = Wording(
    "btcpay_refund",
    gettext_noop(
        "A refund was offered in BTCPay Server, which does not say whether it was claimed."
    ),
)
