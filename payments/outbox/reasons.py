"""How an attempt went."""

from django.utils.translation import gettext_noop

from payments.reasons import Wording

ANSWERED = Wording("shop_answered", gettext_noop("The shop answered %(status)s."))
REDIRECTED = Wording(
    "shop_redirected",
    gettext_noop("The shop answered %(status)s, a redirect. Redirects are not followed."),
)
TIMED_OUT = Wording(
    "shop_timed_out", gettext_noop("The shop did not answer within %(seconds)s seconds.")
)
UNKNOWN_HOST = Wording("shop_unknown_host", gettext_noop("The shop's host name was not found."))
UNREACHABLE = Wording("shop_unreachable", gettext_noop("The shop could not be connected to."))
BAD_TLS = Wording(
    "shop_bad_tls", gettext_noop("The shop's certificate or TLS setup could not be trusted.")
)
BROKEN = Wording("shop_broke_off", gettext_noop("The shop gave no valid answer."))
