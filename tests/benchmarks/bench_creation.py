"""`createinvoice --batch`, beside deriving the same addresses and nothing else."""

import orjson
from django.conf import settings

from ledger.descriptor import Descriptor
from ledger.models import Address
from tests.benchmarks.bench import compare, seconds


def run(bench):
    bench.chain()
    bench.command("pollnode", "--once")
    count, wallet = bench.scaled(100_000), Descriptor.parse(settings.BITCOIN_DESCRIPTOR)
    orders = (
        {"amount": bench.dice.randrange(1_000, 5_000_000), "order_id": f"A-{number}"}
        for number in range(count)
    )
    lines = b"\n".join(map(orjson.dumps, orders)).decode()
    ours, theirs = [], []
    with bench.rewinding() as rewind:
        for _ in range(bench.runs):
            rewind()
            ours.append(bench.command("createinvoice", "--batch", input=lines))
            theirs.append(seconds(lambda: wallet.derive("regtest", 0, count)))
            issued = Address.objects.exclude(invoice=None).order_by("index")
            assert issued.count() == count
            assert issued.last().address == wallet.derive("regtest", count - 1, 1)[0][0]
    compare(f"{count:,} invoices", ours, "deriving their addresses", theirs, target=0.5)
