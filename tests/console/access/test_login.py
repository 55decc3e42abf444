from concurrent.futures import ThreadPoolExecutor

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.utils import timezone
from django_otp.plugins.otp_static.models import StaticDevice

from payments.refusals import Refused
from tests.console.access.logins import CODE, LOGIN, Visitor, code_from


@pytest.fixture(autouse=True)
def user(staff):
    return staff.user("Support")


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return time_machine


@pytest.fixture
def enrolment(clock):
    enrolment = Visitor().enrol()
    clock.shift(30)  # The code that confirmed it is used up.
    return enrolment


@pytest.fixture
def key(enrolment):
    return enrolment[0]


@pytest.fixture
def recovery_codes(enrolment):
    return enrolment[1]


def halfway(**options):
    visitor = Visitor(**options)
    assert visitor.give_password().url == CODE
    return visitor


def logs_in(code, **options):
    visitor = halfway(**options)
    visitor.give_code(code)
    return visitor.is_in


def wrong_code(key):
    return f"{(int(code_from(key)) + 500_000) % 1_000_000:06d}"


def test_the_first_login_enrols_and_gives_ten_recovery_codes():
    visitor = Visitor()
    _, recovery_codes = visitor.enrol()
    assert len(set(recovery_codes)) == 10
    assert visitor.is_in


def test_a_password_is_not_enough_and_shows_no_key_after_enrolment(key):
    visitor = halfway()
    assert not visitor.is_in
    assert visitor.key_on_offer() is None


def test_a_key_that_an_earlier_visitor_saw_is_never_enrolled():
    earlier = halfway()
    seen = earlier.key_on_offer()
    key, _ = Visitor().enrol()
    assert key != seen
    assert earlier.give_code(code_from(seen)).url == LOGIN


def test_a_mistyped_first_code_keeps_the_key_that_was_scanned(clock):
    visitor = halfway()
    key = visitor.key_on_offer()
    assert "That code is wrong" in visitor.give_code(wrong_code(key)).text
    assert "Wait 1 second" in visitor.give_code(code_from(key)).text
    clock.shift(2)
    visitor.give_code(code_from(key))
    assert visitor.is_in


@pytest.mark.parametrize(
    ("asked", "reached"),
    [("/admin/search/?q=1", "/admin/search/?q=1"), ("//a.test", "/admin/"), ("cases", "cases")],
)
def test_login_ends_at_the_page_asked_for_if_that_is_ours(key, asked, reached):
    visitor = Visitor()
    visitor.give_password(next=asked)
    assert visitor.give_code(code_from(key)).url == reached


def test_spaces_and_letter_case_do_not_matter(key, recovery_codes):
    code = code_from(key)
    assert logs_in(f" {code[:3]} {code[3:]}\n", name=" SUPPORT ")
    assert logs_in(recovery_codes[0].upper().replace("-", " "))


def test_a_recovery_codes_letters_may_be_misread_as_digits(key):
    StaticDevice.objects.get().token_set.create(token="loop2345")
    assert logs_in("100p-2345")


def test_each_code_works_once(key, recovery_codes):
    for code in (code_from(key), recovery_codes[0]):
        assert [logs_in(code), logs_in(code)] == [True, False]


def test_one_code_sent_twice_at_once_lets_one_in(key):
    def send(visitor):
        visitor.give_code(code_from(key))
        connection.close()

    rivals = [halfway() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(send, rivals))
    assert sum(rival.is_in for rival in rivals) == 1


def test_a_recovery_code_says_how_many_are_left(recovery_codes):
    visitor = halfway()
    home = visitor.give_code(recovery_codes[3]).url
    assert "9 recovery codes left" in visitor.client.get(home).text


@pytest.mark.parametrize("code", ["", "-", "\0", "²²²²²²", "१२३४५६", "9" * 5_000])
def test_nonsense_for_a_code_is_refused(key, code):
    assert not logs_in(code)


def test_the_password_step_lapses(key, clock):
    visitor = halfway()
    clock.shift(16 * 60)
    assert visitor.give_code(code_from(key)).url == LOGIN


@pytest.mark.parametrize("change", [{"password": "another"}, {"is_active": False}])
def test_a_change_to_the_account_voids_the_password_step(key, change):
    visitor = halfway()
    User.objects.update(**change)
    assert visitor.give_code(code_from(key)).url == LOGIN


def test_five_wrong_passwords_lock_that_user_at_that_address_for_a_while(staff, clock):
    staff.user("Auditor")
    spellings = ["support", "Support", "SUPPORT", " support", "supporT"]
    statuses = [Visitor(name).give_password("wrong").status_code for name in spellings]
    assert statuses == [200, 200, 200, 200, 429]
    assert halfway(name="auditor")
    assert halfway(address="127.0.0.2")
    clock.shift(14 * 60)
    assert "Try again in 15 minutes" in Visitor().give_password().text
    clock.shift(61)
    assert halfway()


def test_wrong_codes_lock_out_too_and_the_password_does_not_clear_them(key, clock):
    waiting = halfway()
    for expected in (200, 200, 200, 200, 429):
        assert halfway().give_code(wrong_code(key)).status_code == expected
        clock.shift(30)
    assert waiting.give_code(code_from(key)).status_code == 429
    assert not waiting.is_in


def test_guessing_codes_from_many_addresses_is_slowed(key, clock):
    for number in range(1, 9):
        clock.shift(2**number)
        assert not logs_in(wrong_code(key), address=f"127.0.0.{number}")
    assert "Wait 128 seconds" in halfway(address="127.0.0.9").give_code(code_from(key)).text


def test_failed_attempts_record_no_password_or_code(key, caplog):
    Visitor().give_password("hunter2")
    halfway().give_code("abcdefgh")
    recorded = f"{list(AccessAttempt.objects.values())} {caplog.text}"
    assert "127.0.0.1" in recorded
    assert "hunter2" not in recorded
    assert "abcdefgh" not in recorded


def test_resetlogin_forgets_a_lost_phone_and_its_session(staff, key, recovery_codes):
    phone, colleague = staff.client("Support"), staff.client("Auditor")
    for _ in range(5):
        Visitor().give_password("wrong")
    call_command("resetlogin", "Support")
    assert phone.get("/admin/").status_code == 302
    assert colleague.get("/admin/").status_code == 200
    assert not logs_in(recovery_codes[0])
    assert Visitor().enrol()[0] != key


def test_resetlogin_refuses_an_unknown_name():
    with pytest.raises(Refused, match="No user is called 'nobody'"):
        call_command("resetlogin", "nobody")
