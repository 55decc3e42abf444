"""Gives each event its deliveries, in the transaction that writes it.

A sender that followed the outbox by id would lose events, because ids commit out of order.
"""

from django.db import migrations

from payments.migrations._guards import SAFE_SEARCH_PATH, append_only, frozen, never_deleted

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


class Migration(migrations.Migration):
    dependencies = [("payments", "0003_transition_indexes")]

    operations = [
        migrations.RunSQL(
            [
                SAFE_SEARCH_PATH,
                FAN_OUT,
                append_only("delivery_attempts"),
                append_only("idempotency_keys"),
                never_deleted("deliveries"),
                never_deleted("webhook_endpoints"),
                never_deleted("api_keys"),
                frozen("api_keys", always=["name", "digest", "read_only"], once_set=["revoked_at"]),
            ]
        )
    ]
