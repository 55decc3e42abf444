import re
import signal
from itertools import takewhile
from pathlib import Path

import urllib3

from tests.console.processes import children_of, environment_of, eventually, is_alive, refusal

STORIES = {
    "paid": ("pending processing paid", []),
    "confirming": ("pending processing", []),
    "fee-bump": ("pending processing paid", []),
    "double-spend": ("pending processing pending", []),
    "reorg": ("pending processing paid reversed", ["reversed"]),
    "underpaid": ("pending", []),
    "overpaid": ("pending processing paid", ["overpaid"]),
    "late": ("pending expired", ["late"]),
    "shortfall-waived": ("pending paid", []),
    "surplus-refunded": ("pending processing paid", []),
    "moved-old-address": ("pending expired", []),
    "moved": ("pending paid", []),
    "to-approve-old-address": ("pending expired", ["late"]),
    "to-approve": ("pending", []),
    "card-declined-first": ("pending failed paid", []),
    "btcpay-out-of-order": ("pending paid", []),
    "live-1": ("pending processing paid", []),
}


class Demo:
    """A running demo, known only by what it printed."""

    def __init__(self, process):
        self.process = process
        self.printed = "".join(takewhile(lambda line: "Ctrl-C" not in line, process.stdout))
        assert self.printed, process.stderr.read()
        self.origin, self.key = self.find(r"is at (\S+)/admin/"), self.find(r"API key: (\w+)")

    def find(self, pattern):
        return re.search(pattern, self.printed)[1]

    def get(self, path):
        headers = {"Authorization": f"Bearer {self.key}"}
        return urllib3.request("GET", self.origin + path, headers=headers, timeout=60)

    def order(self, order_id):
        [invoice] = eventually(
            lambda: self.get(f"/api/v1/invoices?order_id={order_id}").json()["items"]
        )
        return invoice | self.get(f"/api/v1/invoices/{invoice['id']}/history").json()

    def story(self, order_id):
        order = self.order(order_id)
        return " ".join(each["to_status"] for each in order["transitions"]), order["open_cases"]


def descendants(pid):
    return [each for child in children_of(pid) for each in (child, *descendants(child))]


def test_the_demo_tells_its_stories_apart_from_the_users_own_and_leaves_nothing(satdesk, page):
    own = {
        "SATDESK_HOME": satdesk.cwd / "the-users-home",
        "DATABASE_URL": f"postgresql://shop@/books?host={satdesk.cwd}/the-users-database",
        "SECRET_KEY": None,
    }
    (satdesk.cwd / ".env").write_text(
        "BITCOIN_RPC_COOKIE=the-users-cookie\nSTRIPE_WEBHOOK_SECRET=the-users-secret\n"
        "SATDESK_URL=https://the-users.test\nAPPROVAL_THRESHOLDS=BTC=1\n"
    )
    demo = Demo(satdesk.start("demo", "--bind", "127.0.0.1:0", env=own))

    page.goto(f"{demo.origin}/admin/approvals/")
    page.get_by_label("Username").fill("operator2")
    page.get_by_label("Password").fill(demo.find(r"operator2 +(\w+)"))
    page.get_by_role("button", name="Log in").click()
    page.get_by_text("The buyer ordered again").wait_for()
    links = re.findall(r"\S+/admin/invoices/\S+", demo.printed)
    assert [page.request.get(link).status for link in links] == [200] * (len(STORIES) - 1)
    page.goto(f"{demo.origin}/admin/payments/delivery/")
    assert "/demo-shop" in page.content()
    page.goto("about:blank")

    eventually(lambda: demo.order("live-1")["status"] == "paid")
    assert {order_id: demo.story(order_id) for order_id in STORIES} == STORIES
    assert {each["state"] for each in demo.order("fee-bump")["outputs"]} == {
        "replaced",
        "confirmed",
    }
    assert demo.order("underpaid")["due"] == 40_000
    assert demo.order("shortfall-waived")["waived"] == 2_000
    assert demo.order("surplus-refunded")["refunded"] == 45_000
    assert b'{kind="unassigned"} 1.0' in demo.get("/metrics").data
    assert eventually(lambda: b"outbox_waiting 0.0" in demo.get("/metrics").data)

    family = descendants(demo.process.pid)
    assert not any("the-users" in environment_of(pid) for pid in family)
    home = Path(f"/proc/{family[0]}/cwd").readlink()
    postgres = int((home / "postgres/data/postmaster.pid").read_text().split()[0])
    demo.process.send_signal(signal.SIGINT)
    _, stderr = demo.process.communicate(timeout=120)
    assert (demo.process.returncode, stderr.splitlines()[1:]) == (0, [])
    assert eventually(lambda: not any(map(is_alive, [*family, postgres])))
    assert not home.exists()
    assert [path.name for path in satdesk.cwd.iterdir()] == [".env"]


def test_a_demo_stopped_while_it_starts_leaves_nothing(satdesk):
    process = satdesk.start("demo", "--bind", "127.0.0.1:0")

    def find_node():
        family = (children_of(child).items() for child in children_of(process.pid))
        return next((pid for each in family for pid, line in each if "-regtest" in line), None)

    node = eventually(find_node)
    home = Path(f"/proc/{node}/cwd").readlink()
    process.terminate()
    assert (process.wait(timeout=120), is_alive(node), home.exists()) == (0, False, False)


def test_the_demos_settings_refuse_any_other_database(satdesk, cluster):
    env = {"DJANGO_SETTINGS_MODULE": "console.demo.settings", "DATABASE_URL": cluster.app_url}
    assert "the demo's own" in refusal(satdesk("serve", "--bind", "127.0.0.1:0", env=env))
