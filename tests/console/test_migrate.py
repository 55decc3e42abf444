import psycopg
import pytest

from tests.console.processes import refusal

GUARDED_SCHEMA = """
    CREATE FUNCTION balk() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no''; END';
    CREATE TABLE plain (id serial);
    CREATE TABLE kept (id int);
    CREATE TRIGGER never_deleted BEFORE DELETE ON kept EXECUTE FUNCTION balk();
    CREATE TABLE journal (id int) PARTITION BY RANGE (id);
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON journal EXECUTE FUNCTION balk();
    CREATE TABLE journal_1 PARTITION OF journal FOR VALUES FROM (0) TO (10);
    CREATE FUNCTION chore(n int) RETURNS int LANGUAGE sql SECURITY DEFINER AS 'SELECT n';
    REVOKE ALL ON FUNCTION chore FROM PUBLIC;
    GRANT ALL ON plain, kept, journal, journal_1 TO satdesk_app;
"""
RIGHTS = """
    SELECT table_name::text, string_agg(privilege_type, ' ' ORDER BY privilege_type)
    FROM information_schema.table_privileges WHERE grantee = 'satdesk_app' GROUP BY 1
"""


@pytest.fixture
def own(sql, cluster):
    """Settings for an empty database, as on a merchant's own server."""
    sql.superuser.execute("CREATE DATABASE own OWNER satdesk_owner")
    yield {
        "DATABASE_URL": cluster.app_url.replace("/satdesk?", "/own?"),
        "DATABASE_OWNER_URL": cluster.owner_url.replace("/satdesk?", "/own?"),
    }
    sql.superuser.execute("DROP DATABASE own WITH (FORCE)")


def test_the_application_gets_exactly_the_rights_that_the_guards_leave(satdesk, own):
    with psycopg.connect(own["DATABASE_OWNER_URL"]) as owner:
        owner.execute(GUARDED_SCHEMA)
    assert satdesk("migrate", env=own).returncode == 0
    with psycopg.connect(own["DATABASE_URL"]) as app:
        rights = dict(app.execute(RIGHTS))
        assert app.execute("SELECT chore(nextval('plain_id_seq')::int)").fetchone() == (1,)
    assert rights["plain"] == "DELETE INSERT SELECT UPDATE"
    assert rights["kept"] == "INSERT SELECT UPDATE"
    assert rights["journal"] == "INSERT SELECT"
    assert rights["django_migrations"] == "SELECT"
    assert "journal_1" not in rights


def test_migrating_again_changes_no_right(satdesk, sql):
    before = dict(sql.app.execute(RIGHTS))
    assert "No migrations to apply" in satdesk("migrate").stdout
    assert dict(sql.app.execute(RIGHTS)) == before


def test_the_application_cannot_create_tables(sql):
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        sql.app.execute("CREATE TABLE mine (id int)")


def test_two_migrations_at_once_take_turns(satdesk, own):
    rivals = [satdesk.start("migrate", env=own) for _ in range(2)]
    outputs = [rival.communicate()[0] for rival in rivals]
    assert [rival.returncode for rival in rivals] == [0, 0]
    assert sorted("No migrations to apply" in output for output in outputs) == [False, True]


def test_one_role_may_do_both_jobs_and_keeps_its_rights(satdesk, own):
    assert satdesk("migrate", env={"DATABASE_URL": own["DATABASE_OWNER_URL"]}).returncode == 0
    with psycopg.connect(own["DATABASE_OWNER_URL"]) as owner:
        may_record = owner.execute("SELECT has_table_privilege('django_migrations', 'INSERT')")
        assert may_record.fetchone() == (True,)


def test_a_plan_changes_nothing(satdesk, own):
    assert "Planned operations" in satdesk("migrate", "--plan", env=own).stdout
    with psycopg.connect(own["DATABASE_URL"]) as app:
        assert app.execute("SELECT to_regclass('auth_user')").fetchone() == (None,)


def test_migrating_without_the_owner_names_the_remedy(satdesk, own):
    result = satdesk("migrate", "--verbosity=0", env={"DATABASE_URL": own["DATABASE_URL"]})
    assert "with DATABASE_OWNER_URL" in refusal(result)


def test_urls_of_two_databases_are_refused(satdesk, own, cluster):
    result = satdesk("migrate", env=own | {"DATABASE_URL": cluster.app_url})
    assert "different databases" in refusal(result)
