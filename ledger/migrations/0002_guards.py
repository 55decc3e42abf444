"""The rules that PostgreSQL holds every role to."""

from django.db import migrations

from payments.migrations._guards import SAFE_SEARCH_PATH, append_only, frozen, never_deleted

STAMP_OUTPUT = """
CREATE FUNCTION stamp_output() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.updated_at := now();
    RETURN NEW;
END $$;

CREATE TRIGGER stamp_output BEFORE UPDATE ON payment_outputs
FOR EACH ROW EXECUTE FUNCTION stamp_output();
"""

STARTS_LIVE = """
CREATE TRIGGER starts_live BEFORE INSERT ON payment_outputs FOR EACH ROW
WHEN (NEW.state NOT IN ('mempool', 'confirmed')
      OR NEW.invoice_id IS DISTINCT FROM NEW.original_invoice_id AND NEW.predecessors = '{}')
EXECUTE FUNCTION refuse('an output starts live, and with its original or inherited invoice');
"""

MOVES_ARE_ON_RECORD = """
CREATE FUNCTION require_placement() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT AS $$
DECLARE
    recorded text;
BEGIN
    SELECT to_invoice_id INTO recorded FROM placements
    WHERE outpoint = NEW.outpoint ORDER BY id DESC LIMIT 1;
    IF NOT FOUND THEN
        SELECT invoice_id INTO recorded FROM observation_events
        WHERE outpoint = NEW.outpoint AND revision = 1;
    END IF;
    IF NEW.invoice_id IS DISTINCT FROM recorded THEN
        RAISE integrity_constraint_violation
            USING MESSAGE = format('%s changes its invoice only by a correction', NEW.outpoint);
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER move_is_on_record BEFORE UPDATE ON payment_outputs FOR EACH ROW
WHEN (NEW.invoice_id IS DISTINCT FROM OLD.invoice_id) EXECUTE FUNCTION require_placement();
"""


class Migration(migrations.Migration):
    dependencies = [("ledger", "0001_tables"), ("payments", "0002_guards")]

    operations = [
        migrations.RunSQL(
            [
                SAFE_SEARCH_PATH,
                STAMP_OUTPUT,
                STARTS_LIVE,
                MOVES_ARE_ON_RECORD,
                append_only("placements"),
                append_only("rebuilds"),
                never_deleted("payouts"),
                frozen("payouts", always=["outpoint", "refund_id", "amount_sats"]),
                append_only("observation_events"),
                append_only("payment_inputs"),
                append_only("reorgs"),
                append_only("blind_spells"),
                never_deleted("payment_outputs"),
                never_deleted("addresses"),
                never_deleted("address_series"),
                never_deleted("checkpoint"),
                never_deleted("restores"),
                frozen(
                    "restores",
                    always=[
                        "restored_by",
                        "backed_up_at",
                        "skipped_addresses",
                        "complete_at",
                        "created_at",
                    ],
                    once_set=["reconciled_by", "reconciled_at", "reason"],
                ),
                frozen(
                    "payment_outputs",
                    always=[
                        "outpoint",
                        "network",
                        "txid",
                        "vout",
                        "amount_sats",
                        "script",
                        "original_invoice_id",
                        "coinbase",
                        "predecessors",
                        "blind_from",
                        "blind_until",
                        "created_at",
                    ],
                ),
                frozen(
                    "addresses",
                    always=["series_id", "index", "script", "address"],
                    once_set=["invoice_id", "issued_at_height"],
                ),
                frozen("address_series", always=["fingerprint", "descriptor"]),
                frozen("checkpoint", always=["network"]),
            ]
        )
    ]
