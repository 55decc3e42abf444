"""Who may use each URL, by its name or, without one, its route. A new URL needs a line here."""

from typing import NamedTuple

NOBODY = frozenset()
SUPERUSER = frozenset({"superuser"})
OPERATORS = SUPERUSER | {"Operator"}
AUDITORS = SUPERUSER | {"Auditor"}
WRITERS = OPERATORS | {"Support"}
STAFF = WRITERS | AUDITORS
HALFWAY = frozenset({"password only"})
ANYONE = STAFF | HALFWAY | {"stranger"}


class Expect(NamedTuple):
    path: str  # Its {fields} are filled in with real rows.
    get: frozenset
    post: frozenset = NOBODY


def _list(model, row=None, *, readers=STAFF, actors=None):
    name, path = model.replace("/", "_"), f"/admin/{model}"
    urls = {
        f"{name}_changelist": Expect(f"{path}/", readers),
        f"{name}_export": Expect(f"{path}/export/", readers & AUDITORS),
    }
    if row:
        urls[f"{name}_change"] = Expect(f"{path}/{{{row}}}/change/", readers)
    if actors:
        urls[f"{name}_act"] = Expect(f"{path}/act/", NOBODY, actors)
    return urls


def _stock(model, *, deleters):
    name, path = f"auth_{model}", f"/admin/auth/{model}"
    row = f"{path}/{{{model}}}"
    return {
        f"{name}_changelist": Expect(f"{path}/", SUPERUSER, SUPERUSER),
        f"{name}_add": Expect(f"{path}/add/", SUPERUSER, SUPERUSER),
        f"{name}_change": Expect(f"{row}/change/", SUPERUSER, SUPERUSER),
        f"{name}_history": Expect(f"{row}/history/", SUPERUSER, SUPERUSER),
        f"{name}_delete": Expect(f"{row}/delete/", deleters, deleters),
        f"admin/auth/{model}/<path:object_id>/": Expect(f"{row}/", SUPERUSER, SUPERUSER),
    }


# Some pages without a form answer a POST as they do a GET.
EXPECTATIONS = {
    "": Expect("/", STAFF, STAFF),
    "index": Expect("/admin/", STAFF, STAFF),
    "login": Expect("/admin/login/", ANYONE, ANYONE),
    "login_code": Expect("/admin/login/code/", HALFWAY, HALFWAY),
    "logout": Expect("/admin/logout/", NOBODY, STAFF),
    "password_change": Expect("/admin/password_change/", STAFF, STAFF),
    "password_change_done": Expect("/admin/password_change/done/", STAFF),
    "set_language": Expect("/i18n/setlang/", STAFF, STAFF),  # It leads on to the home page.
    "jsi18n": Expect("/admin/jsi18n/", STAFF),
    "app_list": Expect("/admin/payments/", STAFF, STAFF),
    "autocomplete": Expect(
        "/admin/autocomplete/?app_label=payments&model_name=case&field_name=owner", SUPERUSER
    ),
    "view_on_site": Expect("/admin/r/{user_type}/{user}/", NOBODY),
    "admin/(?P<url>.*)$": Expect("/admin/password_change", STAFF, STAFF),
    # Reading
    "invoice": Expect("/admin/invoices/{invoice}/", STAFF, WRITERS),
    "evidence": Expect("/admin/invoices/{invoice}/evidence/", STAFF),
    "output": Expect("/admin/outputs/{outpoint}/", STAFF),
    "search": Expect("/admin/search/?q={invoice}", STAFF, STAFF),
    "statement": Expect("/admin/statement/", AUDITORS, AUDITORS),
    "statement_export": Expect("/admin/statement/export/", AUDITORS, AUDITORS),
    **_list("payments/invoice", "invoice"),
    **_list("payments/transition", "transition"),
    **_list("payments/providerevent", "provider_event"),
    **_list("ledger/output", "output"),
    **_list("ledger/observation", "observation"),
    # Operators' work
    "payments_invoice_add": Expect("/admin/payments/invoice/add/", OPERATORS, OPERATORS),
    "approvals": Expect("/admin/approvals/", STAFF, STAFF),
    "case": Expect("/admin/cases/{case}/", STAFF, OPERATORS),
    "cases": Expect("/admin/payments/case/", STAFF),
    "correction": Expect("/admin/corrections/{correction}/", STAFF, OPERATORS),
    "corrections": Expect("/admin/payments/correction/", STAFF),
    "new_correction": Expect(
        "/admin/corrections/new/detach/?invoice={invoice}", OPERATORS, OPERATORS
    ),
    "refund": Expect("/admin/refunds/{refund}/", STAFF, OPERATORS),
    "refunds": Expect("/admin/payments/refund/", STAFF),
    "new_refund": Expect("/admin/refunds/new/?invoice={invoice}", OPERATORS, OPERATORS),
    "restores": Expect("/admin/restores/", STAFF, OPERATORS),
    **_list("payments/case", "case"),
    **_list("payments/correction", "correction"),
    **_list("payments/refund", "refund"),
    **_list("payments/delivery", actors=OPERATORS),
    # Superusers' work
    **_list("payments/apikey", readers=SUPERUSER, actors=SUPERUSER),
    **_list("payments/endpoint", readers=SUPERUSER, actors=SUPERUSER),
    **_stock("user", deleters=NOBODY),
    **_stock("group", deleters=SUPERUSER),
    "auth_user_password_change": Expect("/admin/auth/user/{user}/password/", SUPERUSER, SUPERUSER),
    # Public
    "healthz": Expect("/healthz", ANYONE),
    "pay": Expect("/pay/{invoice}", ANYONE),
    "openapi-json": Expect("/api/v1/openapi.json", ANYONE, ANYONE),
    "openapi-view": Expect("/api/v1/docs", ANYONE, ANYONE),
    # These take a key or a signature, and no login will do instead.
    "metrics": Expect("/metrics", NOBODY),
    "api-root": Expect("/api/v1/", NOBODY),
    "create_invoice": Expect("/api/v1/invoices", NOBODY),
    "list_invoices": Expect("/api/v1/invoices", NOBODY),
    "read_invoice": Expect("/api/v1/invoices/{invoice}", NOBODY),
    "read_history": Expect("/api/v1/invoices/{invoice}/history", NOBODY),
    "cancel_invoice": Expect("/api/v1/invoices/{invoice}/cancel", NOBODY),
    "stripe_webhook": Expect("/webhooks/stripe", NOBODY),
    "btcpay_webhook": Expect("/webhooks/btcpay", NOBODY),
}
