"""What a release stored opens whole in this one."""

import subprocess

import orjson
import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from console.database.programs import find_programs
from ledger.regtest import miner
from ledger.regtest.chain import DESCRIPTOR
from tests.releases.stored import FOLDER, Release

NAME = "released"
SENTENCES = ("explanation", "reason")  # They may be reworded. Their codes may not.
COUNTS = """
    SELECT tablename, xpath('//n/text()', query_to_xml(
        format('SELECT count(*) AS n FROM %I', tablename), false, true, ''))::text::int[]
    FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^(django|auth)_'
"""


@pytest.fixture(params=["0.1.0"])
def release(request):
    return Release(FOLDER / request.param)


@pytest.fixture
def owner_url(release, satdesk, sql, cluster):
    """The release's database, beside the test's own. Commands are pointed at it."""
    own = conninfo_to_dict(cluster.owner_url)
    sql.superuser.execute(f"CREATE DATABASE {NAME} OWNER {own['user']}")
    for name, url in [("DATABASE_URL", cluster.app_url), ("DATABASE_OWNER_URL", cluster.owner_url)]:
        satdesk.env[name] = url.replace(f"/{own['dbname']}?", f"/{NAME}?")
    url = satdesk.env["DATABASE_OWNER_URL"]
    psql = [find_programs().folder / "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", "-1"]
    subprocess.run([*psql, f"--file={release.database}", url], check=True)
    yield url
    sql.superuser.execute(f"DROP DATABASE {NAME} WITH (FORCE)")


@pytest.fixture
def node(release, satdesk, other_node):
    blocks = release.blocks.read_text().split()
    mined_at = int.from_bytes(bytes.fromhex(blocks[-1])[68:72], "little")
    other_node.rpc.call("setmocktime", mined_at)
    for block in blocks:
        miner.submit(other_node.rpc, block)
    satdesk.env |= {"BITCOIN_RPC_URL": other_node.url, "BITCOIN_DESCRIPTOR": DESCRIPTOR}
    return other_node


def test_a_released_database_opens_whole_and_goes_on(release, satdesk, owner_url, node):
    def run(*arguments):
        result = satdesk(*arguments)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def counts():
        with psycopg.connect(owner_url) as owner:
            return dict(owner.execute(COUNTS))

    before = counts()
    run("migrate")
    assert before.items() <= counts().items()
    run("checkledger")

    stored = [orjson.loads(line) for line in release.invoices.read_bytes().splitlines()]
    shown = run("showinvoice", *(invoice["id"] for invoice in stored)).splitlines()
    for old, new in zip(stored, shown, strict=True):
        assert_kept(old, orjson.loads(new))

    run("pollnode", "--once")
    new = orjson.loads(run("createinvoice", "--amount", 30_000))
    assert new["address"] not in {invoice["address"] for invoice in stored}
    run("checkledger")


def assert_kept(old, new):
    """A later release may add fields."""
    if isinstance(old, dict):
        for name in old.keys() - SENTENCES:
            assert_kept(old[name], new[name])
    elif isinstance(old, list):
        for pair in zip(old, new, strict=True):
            assert_kept(*pair)
    else:
        assert old == new
