import pytest
from django.contrib.auth.models import User
from django.db import connection


def test_the_root_leads_to_the_admin(admin_client):
    response = admin_client.get("/", follow=True)
    assert response.redirect_chain == [("/admin/", 302)]
    assert response.status_code == 200


def test_static_files_need_no_collecting(client):
    response = client.head("/static/admin/css/base.css")
    assert response.status_code == 200


@pytest.mark.django_db
def test_django_connects_as_the_application_in_utc_without_jit():
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_user, current_setting('TimeZone'), current_setting('jit')")
        assert cursor.fetchone() == ("satdesk_app", "UTC", "off")


@pytest.mark.parametrize("name", ["ann", "bob"])
def test_each_test_starts_empty_and_really_commits(sql, name):
    User.objects.create(username=name)
    assert sql.app.execute("SELECT username FROM auth_user").fetchall() == [(name,)]
