"""The three groups that `migrate` keeps. API keys, webhook endpoints and users are in none."""

from django.contrib.auth.models import Group, Permission
from django.db import transaction

from payments.models import CorrectionKind

SUPPORT, OPERATOR, AUDITOR = "Support", "Operator", "Auditor"

READ = {
    "console.view_note",
    "ledger.view_observation",
    "ledger.view_output",
    "payments.view_case",
    "payments.view_correction",
    "payments.view_delivery",
    "payments.view_invoice",
    "payments.view_outboxevent",
    "payments.view_providerevent",
    "payments.view_refund",
    "payments.view_statementline",
    "payments.view_transition",
}
ANNOTATE = {"console.add_note"}
OPERATE = {
    *(kind.permission for kind in CorrectionKind),
    "payments.add_invoice",
    "payments.add_refund",
    "payments.approve_correction",
    "payments.approve_refund",
    "payments.redeliver_delivery",
    "payments.send_refund",
    "payments.work_case",
}
EXPORT = {"payments.export"}

ROLES = {
    SUPPORT: READ | ANNOTATE,
    OPERATOR: READ | ANNOTATE | OPERATE,
    AUDITOR: READ | EXPORT,
}


def make_groups(using: str) -> None:
    """Give each role's group exactly its permissions. Members and other groups are left alone."""
    rows = Permission.objects.using(using).values_list("content_type__app_label", "codename", "id")
    ids = {f"{app}.{codename}": pk for app, codename, pk in rows}
    with transaction.atomic(using=using):
        for role, permissions in ROLES.items():
            group, _ = Group.objects.using(using).get_or_create(name=role)
            group.permissions.set(pk for name, pk in ids.items() if name in permissions)
