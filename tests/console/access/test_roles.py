from django.contrib.auth.models import Group, Permission
from django.core.management import call_command

from console.access.roles import ROLES


def test_migrate_puts_a_role_right_and_keeps_its_members(staff):
    member = staff.user("Support")
    Group.objects.get(name="Support").permissions.set(Permission.objects.filter(codename="export"))
    call_command("migrate", verbosity=0)
    assert member.has_perm("payments.view_invoice")
    assert not member.has_perm("payments.export")


def test_every_permission_is_in_a_role_or_kept_for_superusers(db):
    ours = Permission.objects.filter(content_type__app_label__in=["console", "ledger", "payments"])
    existing = {f"{each.content_type.app_label}.{each.codename}" for each in ours}
    granted = set().union(*ROLES.values())
    assert granted <= existing
    assert existing - granted == {
        "payments.disable_endpoint",
        "payments.revoke_apikey",
        "payments.view_apikey",
        "payments.view_endpoint",
    }
