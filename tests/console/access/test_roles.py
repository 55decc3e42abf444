from django.contrib.auth.models import Group, Permission
from django.core.management import call_command


def test_migrate_puts_a_role_right_and_keeps_its_members(staff):
    member = staff.user("Support")
    Group.objects.get(name="Support").permissions.set(Permission.objects.filter(codename="export"))
    call_command("migrate", verbosity=0)
    assert member.has_perm("payments.view_invoice")
    assert not member.has_perm("payments.export")
