"""The partitioned table of transitions, and the rules that PostgreSQL holds every role to.

`migrate` reads the triggers' names to decide the application's rights: `append_only` leaves it
SELECT and INSERT, and `never_deleted` takes away DELETE.
"""

from django.db import migrations

from payments.migrations._guards import SAFE_SEARCH_PATH, append_only, frozen, never_deleted

REFUSE = """
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE integrity_constraint_violation
        USING MESSAGE = format('%s on %s is refused: %s', TG_OP, TG_TABLE_NAME, TG_ARGV[0]);
END $$;
"""

TRANSITIONS = """
CREATE TABLE payment_status_transitions (
    id bigint GENERATED ALWAYS AS IDENTITY,
    payment_id text COLLATE "C" NOT NULL REFERENCES invoices,
    revision integer NOT NULL,
    from_status text,
    to_status text NOT NULL,
    reason text NOT NULL,
    reason_values jsonb NOT NULL,
    actor text NOT NULL CHECK (actor IN ('system', 'operator', 'provider')),
    actor_name text NOT NULL,
    cause_kind text NOT NULL,
    cause_id text COLLATE "C",
    external_event_id text COLLATE "C",
    occurred_at timestamptz NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (id, created_at),
    -- A revision has only one possible created_at, so this holds across partitions.
    UNIQUE (payment_id, revision, created_at)
) PARTITION BY RANGE (created_at);
"""

# For the list. An invoice that is simply paid adds nothing to the two partial ones.
TRANSITION_INDEXES = """
CREATE INDEX transitions_by_age ON payment_status_transitions (created_at, id);

CREATE INDEX transitions_by_outcome ON payment_status_transitions (to_status, created_at, id)
WHERE to_status NOT IN ('pending', 'processing', 'paid');

CREATE INDEX transitions_by_actor ON payment_status_transitions (actor, created_at, id)
WHERE actor <> 'system';
"""

# There is no default partition, because one stray row in it would block its month for good.
# ATTACH, unlike PARTITION OF, does not wait for readers.
MAKE_PARTITIONS = """
CREATE FUNCTION make_partitions() RETURNS void LANGUAGE plpgsql SECURITY DEFINER
SET search_path FROM CURRENT SET timezone = 'UTC' AS $$
DECLARE
    month timestamptz;
    part text;
BEGIN
    FOR months_ahead IN 0..12 LOOP
        month := date_trunc('month', now()) + make_interval(months => months_ahead);
        part := 'payment_status_transitions_' || to_char(month, 'YYYY_MM');
        CONTINUE WHEN to_regclass(part) IS NOT NULL;
        BEGIN
            EXECUTE format(
                'CREATE TABLE %I (LIKE payment_status_transitions INCLUDING CONSTRAINTS)', part);
        EXCEPTION WHEN duplicate_table OR unique_violation THEN
            CONTINUE;  -- Another process has just made it.
        END;
        EXECUTE format(
            'ALTER TABLE payment_status_transitions ATTACH PARTITION %I '
            'FOR VALUES FROM (%L) TO (%L)', part, month, month + interval '1 month');
        -- A partition does not inherit statement triggers.
        EXECUTE format(
            'CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %I '
            'EXECUTE FUNCTION refuse(%L)', part, 'it is a journal');
    END LOOP;
END $$;
REVOKE ALL ON FUNCTION make_partitions FROM PUBLIC;
"""

# An invoice and its latest transition must describe each other. The invoice's side of that is
# stamped here, whatever the statement said, and `status_change_is_legal` then checks the pair.
STATUS_AND_HISTORY_AGREE = """
CREATE FUNCTION stamp_status() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.status IS DISTINCT FROM OLD.status THEN
        NEW.previous_status := OLD.status;
        NEW.revision := coalesce(OLD.revision, 0) + 1;
        NEW.transitioned_at := now();
    ELSE
        NEW.previous_status := OLD.previous_status;
        NEW.revision := OLD.revision;
        NEW.transitioned_at := OLD.transitioned_at;
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER stamp_status BEFORE INSERT OR UPDATE ON invoices
FOR EACH ROW WHEN (NEW.revision IS DISTINCT FROM 0) EXECUTE FUNCTION stamp_status();

CREATE FUNCTION require_transition() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM FROM payment_status_transitions
    WHERE payment_id = NEW.id AND revision = NEW.revision AND created_at = NEW.transitioned_at;
    IF NOT FOUND THEN
        RAISE integrity_constraint_violation
            USING MESSAGE = format('%s became %s without its transition', NEW.id, NEW.status);
    END IF;
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER creation_has_transition AFTER INSERT ON invoices
INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION require_transition();

CREATE CONSTRAINT TRIGGER change_has_transition AFTER UPDATE ON invoices
INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.status <> OLD.status)
EXECUTE FUNCTION require_transition();

CREATE FUNCTION require_status_change() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM FROM invoices
    WHERE id = NEW.payment_id
      AND (previous_status, status, revision, transitioned_at)
          IS NOT DISTINCT FROM (NEW.from_status, NEW.to_status, NEW.revision, NEW.created_at);
    IF NOT FOUND THEN
        RAISE integrity_constraint_violation
            USING MESSAGE = format('%s has not just made this transition', NEW.payment_id);
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER transition_happened AFTER INSERT ON payment_status_transitions
FOR EACH ROW EXECUTE FUNCTION require_status_change();
"""


# The same holds for a refund and its steps.
REFUND_AND_HISTORY_AGREE = """
CREATE TRIGGER stamp_status BEFORE INSERT OR UPDATE ON refunds
FOR EACH ROW EXECUTE FUNCTION stamp_status();

CREATE FUNCTION require_refund_step() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM FROM refund_steps
    WHERE refund_id = NEW.id AND revision = NEW.revision AND to_status = NEW.status
      AND from_status IS NOT DISTINCT FROM NEW.previous_status;
    IF NOT FOUND THEN
        RAISE integrity_constraint_violation
            USING MESSAGE = format('refund %s became %s without its step', NEW.id, NEW.status);
    END IF;
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER change_has_step AFTER INSERT OR UPDATE ON refunds
INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION require_refund_step();
"""

# What needs approval gets it from a named operator who is not its author.
FOUR_EYES = """
CREATE FUNCTION require_four_eyes() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT AS $$
BEGIN
    IF TG_TABLE_NAME = 'approvals' THEN
        PERFORM FROM corrections WHERE id = NEW.correction_id
        AND coalesce(NEW.approver_id <> author_id, NOT needs_approval);
    ELSE
        PERFORM FROM refunds WHERE id = NEW.refund_id
        AND coalesce(NEW.operator_id <> author_id, NOT needs_approval);
    END IF;
    IF NOT FOUND THEN
        RAISE integrity_constraint_violation
            USING MESSAGE = 'approval must come from an operator other than the author';
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER four_eyes BEFORE INSERT ON approvals FOR EACH ROW
WHEN (NEW.approved) EXECUTE FUNCTION require_four_eyes();

CREATE TRIGGER four_eyes BEFORE INSERT ON refund_steps FOR EACH ROW
WHEN (NEW.from_status = 'requested' AND NEW.to_status = 'approved')
EXECUTE FUNCTION require_four_eyes();
"""

# `SET revision = 0` puts an invoice's status back to what its history ends in. That is how a
# rebuild mends a status that was changed with the triggers off, and it can do nothing else.
RESTORE_STATUS = """
CREATE FUNCTION restore_status() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT AS $$
BEGIN
    SELECT from_status, to_status, revision, created_at
    INTO STRICT NEW.previous_status, NEW.status, NEW.revision, NEW.transitioned_at
    FROM payment_status_transitions WHERE payment_id = NEW.id ORDER BY revision DESC LIMIT 1;
    RETURN NEW;
END $$;

-- Triggers fire in the order of their names, and this one must follow stamp_status.
CREATE TRIGGER unstamp_status BEFORE INSERT OR UPDATE ON invoices
FOR EACH ROW WHEN (NEW.revision = 0) EXECUTE FUNCTION restore_status();
"""

# Each event gets its deliveries in the transaction that writes it. A sender that followed the
# outbox by id would lose events, because ids commit out of order.
FAN_OUT = """
CREATE FUNCTION fan_out() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO deliveries (event_id, endpoint_id, invoice_id)
    SELECT events.id, endpoints.id, events.invoice_id
    FROM events, webhook_endpoints AS endpoints WHERE endpoints.disabled_at IS NULL;
    IF FOUND THEN
        NOTIFY outbox;
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER fan_out AFTER INSERT ON outbox_events
REFERENCING NEW TABLE AS events EXECUTE FUNCTION fan_out();
"""

PROPOSAL = ["request_key", "author_id", "author_name", "reason", "worth", "needs_approval"]


class Migration(migrations.Migration):
    dependencies = [("payments", "0001_tables")]

    operations = [
        migrations.RunSQL(
            [
                SAFE_SEARCH_PATH,
                REFUSE,
                TRANSITIONS,
                TRANSITION_INDEXES,
                MAKE_PARTITIONS,
                STATUS_AND_HISTORY_AGREE,
                RESTORE_STATUS,
                REFUND_AND_HISTORY_AGREE,
                FOUR_EYES,
                FAN_OUT,
                append_only("payment_status_transitions"),
                append_only("corrections"),
                append_only("approvals"),
                append_only("refund_steps"),
                append_only("case_actions"),
                append_only("statement_lines"),
                append_only("provider_events"),
                append_only("outbox_events"),
                append_only("delivery_attempts"),
                append_only("idempotency_keys"),
                never_deleted("deliveries"),
                never_deleted("webhook_endpoints"),
                never_deleted("api_keys"),
                never_deleted("invoices"),
                never_deleted("cases"),
                never_deleted("refunds"),
                frozen(
                    "invoices",
                    always=["id", "rail", "created_at", "tolerance", "required_confirmations"],
                    once_set=[
                        "amount",
                        "currency",
                        "expires_at",
                        "order_id",
                        "provider_id",
                        "price",
                        "price_currency",
                        "rate",
                    ],
                ),
                frozen(
                    "refunds", always=["invoice_id", "amount", "conceded", "destination", *PROPOSAL]
                ),
                frozen("api_keys", always=["name", "digest", "read_only"], once_set=["revoked_at"]),
                frozen(
                    "cases",
                    always=["kind", "subject", "invoice_id", "opened_at"],
                    once_set=["closed_at"],
                ),
            ]
        )
    ]
