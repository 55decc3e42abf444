from django.contrib.auth.models import Group, Permission, User
from django_otp.plugins.otp_totp.models import TOTPDevice

from tests.console.access.logins import CODE, Visitor
from tests.staff import PASSWORD

USERS = "/admin/auth/user/"


def test_a_colleague_can_log_in_for_as_long_as_they_have_a_role(admin_client):
    role = Group.objects.get(name="Support")
    form = {"username": "new", "password1": PASSWORD, "password2": PASSWORD, "groups": role.pk}
    assert admin_client.post(f"{USERS}add/", form).url == USERS
    colleague = Visitor("new")
    colleague.enrol()
    assert colleague.is_in

    page = f"{USERS}{User.objects.get(username='new').pk}/change/"
    admin_client.post(page, {"is_active": "on"})
    assert not colleague.is_in
    assert "the account has no role" in Visitor("new").give_password().text
    admin_client.post(page, {"is_active": "on", "groups": role.pk})
    assert Visitor("new").give_password().url == CODE


def test_nobody_is_deleted_or_renamed(admin_client, staff):
    user = staff.user("Operator")
    assert admin_client.post(f"{USERS}{user.pk}/delete/", {"post": "yes"}).status_code == 403
    admin_client.post(USERS, {"action": "delete_selected", "_selected_action": user.pk, "post": 1})
    assert admin_client.post(f"{USERS}{user.pk}/change/", {"username": "other"}).status_code == 302
    assert User.objects.get(pk=user.pk).username == "operator"


def test_a_superuser_cannot_shut_themselves_out(admin_client, admin_user):
    assert admin_client.post(f"{USERS}{admin_user.pk}/change/", {}).status_code == 302
    assert admin_client.get(USERS).status_code == 200


def test_a_users_page_shows_no_secret(admin_client, staff):
    user = staff.user("Support")
    _, recovery_codes = Visitor().enrol()
    page = admin_client.get(f"{USERS}{user.pk}/change/").text
    salt = user.password.split("$")[1]
    for secret in (TOTPDevice.objects.get().key, recovery_codes[0], salt[:6]):
        assert secret not in page
    assert "Set a new password" in page


def test_permissions_on_users_make_no_superuser(staff):
    user = staff.user("Support")
    user.user_permissions.set(Permission.objects.filter(content_type__app_label="auth"))
    response = staff.client("Support").post(f"{USERS}{user.pk}/change/", {"is_superuser": "on"})
    assert response.status_code == 403


def test_the_built_in_roles_are_read_only(admin_client):
    page = f"/admin/auth/group/{Group.objects.get(name='Auditor').pk}/"
    assert admin_client.post(f"{page}change/", {"name": "Other"}).status_code == 403
    assert admin_client.post(f"{page}delete/", {"post": "yes"}).status_code == 403
