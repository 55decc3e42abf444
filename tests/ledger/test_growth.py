"""No poll costs more for there being many settled invoices."""

from django.db import connection, connections
from django.test.utils import CaptureQueriesContext

from console.database.aliases import OWNER
from ledger.models import Output
from ledger.models.output import UNSETTLED
from ledger.node.gate import examine
from tests.benchmarks.plans import cost, plans_for

MOST_IDLE_QUERIES = 15
MOST_QUERIES = 50
MOST_ROWS = 30


def test_every_poll_reads_a_few_rows_through_indexes(fill, unaudited_shop):
    shop, chain = unaudited_shop, unaudited_shop.chain
    fill(tip=examine(chain.rpc, None).tip)
    shop.poll()
    invoice = shop.invoice(order_id="A-2000")
    events = {
        "idle": lambda: None,
        "payment": lambda: chain.pay(str(invoice.address), invoice.amount),
        "blocks": lambda: chain.mine(2),
        "reorg": lambda: chain.reorg(2),
        "expiry": lambda: shop.wait(minutes=20),
    }
    for name, event in events.items():
        event()
        with CaptureQueriesContext(connection) as queries:
            shop.poll()
        reads = [each["sql"] for each in queries if each["sql"].startswith("SELECT")]
        _, rows, scanned = cost(plans_for(reads))
        assert len(queries) <= (MOST_IDLE_QUERIES if name == "idle" else MOST_QUERIES), name
        assert rows <= MOST_ROWS, name
        assert not scanned, name
    assert shop.statuses(invoice) == ["pending", "processing", "paid", "reversed"]


def test_a_poll_cannot_read_the_index_of_all_replaced_outputs(db):
    """On a million invoices the planner would, since it takes their columns for independent."""
    with connections[OWNER].cursor() as owner:
        owner.execute("BEGIN; DROP INDEX outputs_to_watch; SET LOCAL enable_seqscan = off")
        plan = Output.objects.using(OWNER).filter(UNSETTLED).explain()
        owner.execute("ROLLBACK")
    assert "outputs_unconfirmed" not in plan
