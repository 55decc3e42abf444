"""What a person does at the login pages."""

import re
from base64 import b32decode

from django.test import Client
from django_otp.oath import totp

from tests.staff import PASSWORD

LOGIN, CODE = "/admin/login/", "/admin/login/code/"


def code_from(key):
    """What an authenticator app shows, given the key as the page prints it."""
    return f"{totp(b32decode(key.replace(' ', ''))):06d}"


class Visitor:
    def __init__(self, name="support", address="127.0.0.1", **headers):
        self.name = name
        self.client = Client(REMOTE_ADDR=address, headers=headers)

    def give_password(self, password=PASSWORD, **fields):
        return self.client.post(LOGIN, {"username": self.name, "password": password, **fields})

    def give_code(self, code):
        return self.client.post(CODE, {"code": code})

    def key_on_offer(self):
        offer = re.search(r'<code id="key">(.*?)</code>', self.client.get(CODE).text)
        return offer and offer[1]

    def enrol(self):
        """Return the key and the recovery codes."""
        self.give_password()
        key = self.key_on_offer()
        return key, re.findall(r"<li><code>(.*?)</code>", self.give_code(code_from(key)).text)

    @property
    def is_in(self):
        return self.client.get("/admin/password_change/").status_code == 200
