"""Members of staff, fully logged in. A role is a group's name, or "superuser".

A session begins only after the second factor, so `force_login` and `admin_client` count as full
logins too.
"""

import pytest
from django.conf import settings
from django.contrib.auth.models import Group, User
from django.test import Client

PASSWORD = "correct horse battery staple"
SUPERUSER = "superuser"


class Staff:
    """Each method takes a role, and a name for when a test needs two people in one role."""

    def user(self, role, name=None):
        name = name or role.lower()
        if user := User.objects.filter(username=name).first():
            return user
        user = User.objects.create_user(
            name, password=PASSWORD, is_staff=True, is_superuser=role == SUPERUSER
        )
        if role != SUPERUSER:
            user.groups.add(Group.objects.get(name=role))
        return user

    def client(self, role, name=None):
        client = Client()
        client.force_login(self.user(role, name))
        return client

    def log_in(self, page, url, role, name=None):
        """Log a Playwright page in to the server at `url`."""
        cookie = self.client(role, name).cookies[settings.SESSION_COOKIE_NAME]
        page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": url}])


@pytest.fixture
def staff(db):
    return Staff()
