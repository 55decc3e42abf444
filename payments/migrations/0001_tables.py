import django.contrib.postgres.functions
import django.db.models.deletion
import django.db.models.functions.text
import django_fsm
from django.conf import settings
from django.db import migrations, models

import payments.models.columns


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.TextField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("delivered", "Delivered"),
                            ("dead", "Dead"),
                            ("canceled", "Canceled"),
                        ],
                        db_default="waiting",
                        verbose_name="state",
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="created",
                    ),
                ),
                (
                    "queued_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow()
                    ),
                ),
                ("failures", models.IntegerField(db_default=0, verbose_name="failures")),
                (
                    "due_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="next attempt",
                    ),
                ),
                ("finished_at", models.DateTimeField(null=True, verbose_name="finished")),
                ("claimed_by", models.IntegerField(null=True)),
                ("claimed_at", models.DateTimeField(null=True)),
            ],
            options={
                "verbose_name": "delivery",
                "verbose_name_plural": "deliveries",
                "db_table": "deliveries",
                "permissions": [("redeliver_delivery", "Can redeliver an event")],
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="ApiKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField(verbose_name="name")),
                ("digest", payments.models.columns.KeyField(db_collation="C", unique=True)),
                ("ending", models.TextField(verbose_name="ends in")),
                ("read_only", models.BooleanField(default=False, verbose_name="read-only")),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="created",
                    ),
                ),
                ("revoked_at", models.DateTimeField(null=True, verbose_name="revoked")),
                ("revoked_by", models.TextField(null=True, verbose_name="revoked by")),
            ],
            options={
                "verbose_name": "API key",
                "verbose_name_plural": "API keys",
                "db_table": "api_keys",
                "permissions": [("revoke_apikey", "Can revoke an API key")],
                "default_permissions": ("view",),
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("revoked_at", None)),
                        fields=("name",),
                        name="one_live_key_for_each_name",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Case",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.TextField(verbose_name="reason code")),
                ("reason_values", models.JSONField(default=dict)),
                (
                    "kind",
                    models.TextField(
                        choices=[
                            ("underpaid", "Underpaid"),
                            ("overpaid", "Overpaid"),
                            ("late", "Late"),
                            ("reversed", "Reversed"),
                            ("unassigned", "Unassigned"),
                            ("stuck", "Stuck"),
                            ("data_conflict", "Data conflict"),
                            ("order_paid_twice", "Order paid twice"),
                            ("dispute", "Dispute"),
                            ("manual", "Manual review"),
                        ],
                        verbose_name="kind",
                    ),
                ),
                (
                    "subject",
                    payments.models.columns.KeyField(db_collation="C", verbose_name="subject"),
                ),
                (
                    "opened_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="opened",
                    ),
                ),
                ("closed_at", models.DateTimeField(null=True, verbose_name="closed")),
                ("muted", models.BooleanField(db_default=False)),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="owner",
                    ),
                ),
            ],
            options={
                "verbose_name": "case",
                "verbose_name_plural": "cases",
                "db_table": "cases",
                "permissions": [("work_case", "Can take, resolve and dismiss cases")],
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="CaseAction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.TextField(
                        choices=[
                            ("take", "Taken"),
                            ("resolve", "Resolved"),
                            ("dismiss", "Dismissed"),
                        ],
                        verbose_name="kind",
                    ),
                ),
                ("author_name", models.TextField(verbose_name="author")),
                ("reason", models.TextField(verbose_name="reason")),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="recorded",
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "case",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="actions",
                        to="payments.case",
                    ),
                ),
            ],
            options={
                "db_table": "case_actions",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Correction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("request_key", models.UUIDField(unique=True)),
                ("author_name", models.TextField(verbose_name="author")),
                ("permission", models.TextField(verbose_name="permission")),
                ("reason", models.TextField(verbose_name="reason")),
                ("worth", models.BigIntegerField(verbose_name="worth")),
                ("needs_approval", models.BooleanField()),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="recorded",
                    ),
                ),
                (
                    "kind",
                    models.TextField(
                        choices=[
                            ("move", "Move an output"),
                            ("detach", "Detach an output"),
                            ("assign", "Assign an output"),
                            ("accept", "Accept a late payment"),
                            ("waive", "Waive a shortfall"),
                            ("extend", "Extend the deadline"),
                            ("cancel", "Cancel the invoice"),
                            ("review", "Send to manual review"),
                            ("undo", "Undo a correction"),
                        ],
                        verbose_name="kind",
                    ),
                ),
                (
                    "outpoint",
                    payments.models.columns.KeyField(
                        db_collation="C", db_index=True, null=True, verbose_name="output"
                    ),
                ),
                ("amount", models.BigIntegerField(null=True, verbose_name="amount")),
                ("deadline", models.DateTimeField(null=True, verbose_name="deadline")),
                ("before", models.JSONField(default=dict)),
                ("after", models.JSONField(default=dict)),
                (
                    "author",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "undoes",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="undoings",
                        to="payments.correction",
                    ),
                ),
            ],
            options={
                "verbose_name": "correction",
                "verbose_name_plural": "corrections",
                "db_table": "corrections",
                "permissions": [
                    ("move_correction", "Can make a correction: move"),
                    ("detach_correction", "Can make a correction: detach"),
                    ("assign_correction", "Can make a correction: assign"),
                    ("accept_correction", "Can make a correction: accept"),
                    ("waive_correction", "Can make a correction: waive"),
                    ("extend_correction", "Can make a correction: extend"),
                    ("cancel_correction", "Can make a correction: cancel"),
                    ("review_correction", "Can make a correction: review"),
                    ("undo_correction", "Can make a correction: undo"),
                    ("approve_correction", "Can approve another operator's correction"),
                ],
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="Approval",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("approved", models.BooleanField()),
                ("approver_name", models.TextField(verbose_name="approver")),
                ("reason", models.TextField(verbose_name="reason")),
                ("before", models.JSONField(default=dict)),
                ("after", models.JSONField(default=dict)),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="recorded",
                    ),
                ),
                (
                    "approver",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "correction",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="approval",
                        to="payments.correction",
                    ),
                ),
            ],
            options={
                "db_table": "approvals",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.TextField(verbose_name="reason code")),
                ("reason_values", models.JSONField(default=dict)),
                ("succeeded", models.BooleanField(verbose_name="succeeded")),
                ("milliseconds", models.IntegerField(verbose_name="milliseconds")),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="recorded",
                    ),
                ),
                (
                    "delivery",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attempts",
                        to="payments.delivery",
                    ),
                ),
            ],
            options={
                "verbose_name": "attempt",
                "verbose_name_plural": "attempts",
                "db_table": "delivery_attempts",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Endpoint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("url", models.TextField()),
                ("secret", models.TextField()),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="created",
                    ),
                ),
                ("disabled_at", models.DateTimeField(null=True, verbose_name="disabled")),
                ("disabled_by", models.TextField(null=True, verbose_name="disabled by")),
            ],
            options={
                "verbose_name": "endpoint",
                "verbose_name_plural": "endpoints",
                "db_table": "webhook_endpoints",
                "permissions": [("disable_endpoint", "Can disable an endpoint")],
                "default_permissions": ("view",),
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("disabled_at", None)),
                        fields=("url",),
                        name="one_live_endpoint_for_each_url",
                    )
                ],
            },
        ),
        migrations.AddField(
            model_name="delivery",
            name="endpoint",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="deliveries",
                to="payments.endpoint",
                verbose_name="endpoint",
            ),
        ),
        migrations.CreateModel(
            name="Invoice",
            fields=[
                ("reason", models.TextField(verbose_name="reason code")),
                ("reason_values", models.JSONField(default=dict)),
                (
                    "id",
                    payments.models.columns.KeyField(
                        db_collation="C", primary_key=True, serialize=False
                    ),
                ),
                (
                    "order_id",
                    payments.models.columns.KeyField(
                        db_collation="C", null=True, verbose_name="order"
                    ),
                ),
                ("order_key", payments.models.columns.KeyField(db_collation="C", null=True)),
                (
                    "rail",
                    models.TextField(
                        choices=[
                            ("bitcoin", "Bitcoin"),
                            ("btcpay", "BTCPay Server"),
                            ("stripe", "Stripe"),
                        ],
                        verbose_name="rail",
                    ),
                ),
                (
                    "provider_id",
                    payments.models.columns.KeyField(
                        db_collation="C", null=True, verbose_name="provider's id"
                    ),
                ),
                ("registered", models.BooleanField(db_default=True)),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="created",
                    ),
                ),
                ("currency", models.TextField(null=True, verbose_name="currency")),
                ("amount", models.BigIntegerField(null=True, verbose_name="amount")),
                ("tolerance", models.BigIntegerField(db_default=0, verbose_name="tolerance")),
                (
                    "required_confirmations",
                    models.IntegerField(null=True, verbose_name="required confirmations"),
                ),
                ("expires_at", models.DateTimeField(null=True, verbose_name="deadline")),
                ("description", models.TextField(null=True, verbose_name="description")),
                ("metadata", models.JSONField(null=True, verbose_name="metadata")),
                ("price", models.TextField(null=True, verbose_name="price")),
                ("price_currency", models.TextField(null=True, verbose_name="price's currency")),
                ("rate", models.TextField(null=True, verbose_name="rate")),
                (
                    "status",
                    payments.models.columns.StatusField(
                        choices=[
                            ("pending", "Pending"),
                            ("processing", "Processing"),
                            ("paid", "Paid"),
                            ("failed", "Failed"),
                            ("expired", "Expired"),
                            ("canceled", "Canceled"),
                            ("reversed", "Reversed"),
                            ("refunded", "Refunded"),
                        ],
                        default="pending",
                        max_length=50,
                        protected=True,
                        verbose_name="status",
                    ),
                ),
                ("status_since", models.DateTimeField()),
                ("confirmed", models.BigIntegerField(db_default=0, verbose_name="confirmed")),
                ("unconfirmed", models.BigIntegerField(db_default=0, verbose_name="unconfirmed")),
                ("due", models.BigIntegerField(null=True, verbose_name="due")),
                ("surplus", models.BigIntegerField(db_default=0, verbose_name="surplus")),
                ("waived", models.BigIntegerField(db_default=0, verbose_name="waived")),
                ("refunded", models.BigIntegerField(db_default=0, verbose_name="refunded")),
                ("review_at", models.DateTimeField(null=True)),
                ("event_count", models.IntegerField(db_default=0)),
                ("previous_status", models.TextField(null=True)),
                ("revision", models.IntegerField(db_default=1)),
                (
                    "transitioned_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow()
                    ),
                ),
            ],
            options={
                "verbose_name": "invoice",
                "verbose_name_plural": "invoices",
                "db_table": "invoices",
                "default_permissions": ("add", "view"),
                "indexes": [
                    models.Index(fields=["created_at", "id"], name="invoices_by_age"),
                    models.Index(fields=["status", "created_at", "id"], name="invoices_by_status"),
                    models.Index(fields=["amount", "created_at"], name="invoices_by_amount"),
                    models.Index(
                        condition=models.Q(("rail", "bitcoin"), _negated=True),
                        fields=["rail", "created_at", "id"],
                        name="invoices_of_providers",
                    ),
                    models.Index(
                        django.db.models.functions.text.Lower("provider_id"),
                        condition=models.Q(("provider_id__isnull", False)),
                        name="invoices_by_provider_key",
                    ),
                    models.Index(
                        condition=models.Q(("order_key__isnull", False)),
                        fields=["order_key"],
                        name="invoices_by_order_key",
                    ),
                    models.Index(
                        condition=models.Q(("order_id__isnull", False)),
                        fields=["order_id"],
                        name="invoices_by_order",
                    ),
                    models.Index(
                        condition=models.Q(("review_at__isnull", False)),
                        fields=["review_at"],
                        name="invoices_to_review",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("provider_id__isnull", False)),
                        fields=("provider_id", "rail"),
                        name="one_invoice_for_each_provider_id",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("amount__gt", models.F("tolerance")), ("tolerance__gte", 0)
                        ),
                        name="amount_is_above_tolerance",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("previous_status__isnull", True), ("status", "pending")),
                            models.Q(
                                (
                                    "previous_status__in",
                                    ["processing", "failed", "expired", "canceled"],
                                ),
                                ("previous_status__isnull", False),
                                ("status", "pending"),
                            ),
                            models.Q(
                                (
                                    "previous_status__in",
                                    ["pending", "failed", "expired", "canceled"],
                                ),
                                ("previous_status__isnull", False),
                                ("status", "processing"),
                            ),
                            models.Q(
                                (
                                    "previous_status__in",
                                    [
                                        "pending",
                                        "processing",
                                        "failed",
                                        "expired",
                                        "canceled",
                                        "reversed",
                                        "refunded",
                                    ],
                                ),
                                ("previous_status__isnull", False),
                                ("status", "paid"),
                            ),
                            models.Q(
                                (
                                    "previous_status__in",
                                    ["pending", "processing", "expired", "canceled"],
                                ),
                                ("previous_status__isnull", False),
                                ("status", "failed"),
                            ),
                            models.Q(
                                (
                                    "previous_status__in",
                                    ["pending", "processing", "failed", "canceled"],
                                ),
                                ("previous_status__isnull", False),
                                ("status", "expired"),
                            ),
                            models.Q(
                                (
                                    "previous_status__in",
                                    ["pending", "processing", "failed", "expired"],
                                ),
                                ("previous_status__isnull", False),
                                ("status", "canceled"),
                            ),
                            models.Q(
                                (
                                    "previous_status__in",
                                    [
                                        "pending",
                                        "processing",
                                        "paid",
                                        "failed",
                                        "expired",
                                        "canceled",
                                        "refunded",
                                    ],
                                ),
                                ("previous_status__isnull", False),
                                ("status", "reversed"),
                            ),
                            models.Q(
                                (
                                    "previous_status__in",
                                    [
                                        "pending",
                                        "processing",
                                        "paid",
                                        "failed",
                                        "expired",
                                        "canceled",
                                        "reversed",
                                    ],
                                ),
                                ("previous_status__isnull", False),
                                ("status", "refunded"),
                            ),
                            _connector="OR",
                        ),
                        name="status_change_is_legal",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="IdempotencyKey",
            fields=[
                (
                    "key",
                    payments.models.columns.KeyField(
                        db_collation="C", primary_key=True, serialize=False
                    ),
                ),
                ("fingerprint", models.TextField()),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow()
                    ),
                ),
                (
                    "invoice",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="payments.invoice",
                    ),
                ),
            ],
            options={
                "db_table": "idempotency_keys",
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="delivery",
            name="invoice",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="payments.invoice",
                verbose_name="invoice",
            ),
        ),
        migrations.AddField(
            model_name="correction",
            name="invoice",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="corrections",
                to="payments.invoice",
            ),
        ),
        migrations.AddField(
            model_name="correction",
            name="source",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="payments.invoice",
            ),
        ),
        migrations.AddField(
            model_name="case",
            name="invoice",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="cases",
                to="payments.invoice",
                verbose_name="invoice",
            ),
        ),
        migrations.CreateModel(
            name="OutboxEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sequence", models.IntegerField(null=True)),
                ("type", models.TextField()),
                ("body", models.TextField()),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow()
                    ),
                ),
                (
                    "invoice",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="events",
                        to="payments.invoice",
                    ),
                ),
            ],
            options={
                "db_table": "outbox_events",
                "default_permissions": ("view",),
            },
        ),
        migrations.AddField(
            model_name="delivery",
            name="event",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="deliveries",
                to="payments.outboxevent",
                verbose_name="event",
            ),
        ),
        migrations.CreateModel(
            name="ProviderEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "provider",
                    models.TextField(
                        choices=[
                            ("bitcoin", "Bitcoin"),
                            ("btcpay", "BTCPay Server"),
                            ("stripe", "Stripe"),
                        ]
                    ),
                ),
                ("external_event_id", payments.models.columns.KeyField(db_collation="C")),
                ("type", models.TextField()),
                ("facts", models.JSONField(default=dict)),
                ("occurred_at", models.DateTimeField(null=True)),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow()
                    ),
                ),
                (
                    "invoice",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="provider_events",
                        to="payments.invoice",
                    ),
                ),
            ],
            options={
                "verbose_name": "provider event",
                "verbose_name_plural": "provider events",
                "db_table": "provider_events",
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="Refund",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("request_key", models.UUIDField(unique=True)),
                ("author_name", models.TextField(verbose_name="author")),
                ("permission", models.TextField(verbose_name="permission")),
                ("reason", models.TextField(verbose_name="reason")),
                ("worth", models.BigIntegerField(verbose_name="worth")),
                ("needs_approval", models.BooleanField()),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="recorded",
                    ),
                ),
                (
                    "status",
                    django_fsm.FSMField(
                        choices=[
                            ("requested", "Requested"),
                            ("approved", "Approved"),
                            ("sent", "Sent"),
                            ("confirmed", "Confirmed"),
                            ("rejected", "Rejected"),
                        ],
                        default="requested",
                        max_length=50,
                        protected=True,
                        verbose_name="status",
                    ),
                ),
                ("amount", models.BigIntegerField(verbose_name="amount")),
                ("conceded", models.BigIntegerField(db_default=0)),
                (
                    "destination",
                    payments.models.columns.KeyField(
                        db_collation="C", db_index=True, verbose_name="destination"
                    ),
                ),
                (
                    "outpoint",
                    payments.models.columns.KeyField(
                        db_collation="C", null=True, unique=True, verbose_name="output"
                    ),
                ),
                ("previous_status", models.TextField(null=True)),
                ("revision", models.IntegerField(db_default=1)),
                (
                    "transitioned_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow()
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "invoice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="refunds",
                        to="payments.invoice",
                    ),
                ),
            ],
            options={
                "verbose_name": "refund",
                "verbose_name_plural": "refunds",
                "db_table": "refunds",
                "permissions": [
                    ("approve_refund", "Can approve or reject a refund"),
                    ("send_refund", "Can record that a refund was sent"),
                ],
                "default_permissions": ("add", "view"),
            },
        ),
        migrations.CreateModel(
            name="RefundStep",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.TextField(verbose_name="reason code")),
                ("reason_values", models.JSONField(default=dict)),
                ("revision", models.IntegerField()),
                (
                    "from_status",
                    models.TextField(
                        choices=[
                            ("requested", "Requested"),
                            ("approved", "Approved"),
                            ("sent", "Sent"),
                            ("confirmed", "Confirmed"),
                            ("rejected", "Rejected"),
                        ],
                        null=True,
                        verbose_name="from",
                    ),
                ),
                (
                    "to_status",
                    models.TextField(
                        choices=[
                            ("requested", "Requested"),
                            ("approved", "Approved"),
                            ("sent", "Sent"),
                            ("confirmed", "Confirmed"),
                            ("rejected", "Rejected"),
                        ],
                        verbose_name="to",
                    ),
                ),
                (
                    "outpoint",
                    payments.models.columns.KeyField(
                        db_collation="C", null=True, verbose_name="output"
                    ),
                ),
                ("actor_name", models.TextField(verbose_name="actor")),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="recorded",
                    ),
                ),
                (
                    "operator",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "refund",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="steps",
                        to="payments.refund",
                    ),
                ),
            ],
            options={
                "db_table": "refund_steps",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="StatementLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.TextField(
                        choices=[
                            ("receipt", "Receipt"),
                            ("reversal", "Reversal"),
                            ("refund", "Refund"),
                            ("refund_reversal", "Reversal of a refund"),
                            ("transfer", "Transfer between invoices"),
                        ],
                        verbose_name="kind",
                    ),
                ),
                ("currency", models.TextField(verbose_name="currency")),
                ("amount", models.BigIntegerField(verbose_name="amount")),
                (
                    "reference",
                    payments.models.columns.KeyField(db_collation="C", verbose_name="reference"),
                ),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="recorded",
                    ),
                ),
                (
                    "invoice",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="statement_lines",
                        to="payments.invoice",
                    ),
                ),
            ],
            options={
                "verbose_name": "statement line",
                "verbose_name_plural": "statement",
                "db_table": "statement_lines",
                "permissions": [("export", "Can export lists and the statement")],
                "default_permissions": ("view",),
            },
        ),
        # The table is partitioned, and is made by the next migration.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Transition",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("reason", models.TextField(verbose_name="reason code")),
                        ("reason_values", models.JSONField(default=dict)),
                        ("revision", models.IntegerField()),
                        (
                            "from_status",
                            models.TextField(
                                choices=[
                                    ("pending", "Pending"),
                                    ("processing", "Processing"),
                                    ("paid", "Paid"),
                                    ("failed", "Failed"),
                                    ("expired", "Expired"),
                                    ("canceled", "Canceled"),
                                    ("reversed", "Reversed"),
                                    ("refunded", "Refunded"),
                                ],
                                null=True,
                                verbose_name="from",
                            ),
                        ),
                        (
                            "to_status",
                            models.TextField(
                                choices=[
                                    ("pending", "Pending"),
                                    ("processing", "Processing"),
                                    ("paid", "Paid"),
                                    ("failed", "Failed"),
                                    ("expired", "Expired"),
                                    ("canceled", "Canceled"),
                                    ("reversed", "Reversed"),
                                    ("refunded", "Refunded"),
                                ],
                                verbose_name="to",
                            ),
                        ),
                        (
                            "actor",
                            models.TextField(
                                choices=[
                                    ("system", "System"),
                                    ("operator", "Operator"),
                                    ("provider", "Provider"),
                                ],
                                verbose_name="actor",
                            ),
                        ),
                        ("actor_name", models.TextField()),
                        (
                            "cause_kind",
                            models.TextField(
                                choices=[
                                    ("request", "Request"),
                                    ("observation", "Observation"),
                                    ("poll", "Poll"),
                                    ("correction", "Correction"),
                                    ("refund", "Refund"),
                                    ("case", "Case"),
                                    ("rebuild", "Rebuild"),
                                    ("provider_event", "Provider Event"),
                                ]
                            ),
                        ),
                        ("cause_id", payments.models.columns.KeyField(db_collation="C", null=True)),
                        (
                            "external_event_id",
                            payments.models.columns.KeyField(db_collation="C", null=True),
                        ),
                        ("occurred_at", models.DateTimeField(verbose_name="occurred")),
                        (
                            "created_at",
                            models.DateTimeField(
                                db_default=django.contrib.postgres.functions.TransactionNow(),
                                verbose_name="recorded",
                            ),
                        ),
                        (
                            "invoice",
                            models.ForeignKey(
                                db_column="payment_id",
                                db_index=False,
                                on_delete=django.db.models.deletion.PROTECT,
                                related_name="transitions",
                                to="payments.invoice",
                                verbose_name="invoice",
                            ),
                        ),
                    ],
                    options={
                        "verbose_name": "transition",
                        "verbose_name_plural": "transitions",
                        "db_table": "payment_status_transitions",
                        "default_permissions": ("view",),
                    },
                ),
            ]
        ),
        migrations.AddIndex(
            model_name="correction",
            index=models.Index(fields=["created_at", "id"], name="corrections_by_age"),
        ),
        migrations.AddIndex(
            model_name="case",
            index=models.Index(fields=["opened_at", "id"], name="cases_by_age"),
        ),
        migrations.AddIndex(
            model_name="case",
            index=models.Index(
                condition=models.Q(("closed_at", None)),
                fields=["opened_at", "id"],
                name="cases_in_the_queue",
            ),
        ),
        migrations.AddIndex(
            model_name="case",
            index=models.Index(fields=["subject"], name="cases_by_subject"),
        ),
        migrations.AddConstraint(
            model_name="case",
            constraint=models.UniqueConstraint(
                condition=models.Q(("closed_at__isnull", True)),
                fields=("subject", "kind"),
                name="one_open_case_of_a_kind",
            ),
        ),
        migrations.AddConstraint(
            model_name="outboxevent",
            constraint=models.UniqueConstraint(
                fields=("invoice", "sequence"), name="events_are_in_sequence"
            ),
        ),
        migrations.AddConstraint(
            model_name="outboxevent",
            constraint=models.UniqueConstraint(
                condition=models.Q(("type", "invoice.paid")),
                fields=("invoice",),
                name="paid_is_announced_once",
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(fields=["created_at", "id"], name="deliveries_by_age"),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(
                condition=models.Q(("claimed_by", None), ("state", "waiting")),
                fields=["endpoint", "due_at"],
                name="deliveries_to_claim",
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(
                condition=models.Q(("claimed_by__isnull", False)),
                fields=["claimed_at"],
                name="deliveries_claimed",
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(
                condition=models.Q(("state", "delivered"), _negated=True),
                fields=["state", "created_at", "id"],
                name="deliveries_undelivered",
            ),
        ),
        migrations.AddConstraint(
            model_name="delivery",
            constraint=models.UniqueConstraint(
                fields=("event", "endpoint"), name="one_delivery_to_each"
            ),
        ),
        migrations.AddIndex(
            model_name="providerevent",
            index=models.Index(fields=["created_at", "id"], name="provider_events_by_age"),
        ),
        migrations.AddConstraint(
            model_name="providerevent",
            constraint=models.UniqueConstraint(
                fields=("provider", "external_event_id"), name="one_row_for_each_provider_event"
            ),
        ),
        migrations.AddIndex(
            model_name="refund",
            index=models.Index(fields=["created_at", "id"], name="refunds_by_age"),
        ),
        migrations.AddIndex(
            model_name="refund",
            index=models.Index(fields=["status", "created_at", "id"], name="refunds_by_status"),
        ),
        migrations.AddConstraint(
            model_name="refund",
            constraint=models.CheckConstraint(
                condition=models.Q(("amount__gt", 0)), name="refund_is_positive"
            ),
        ),
        migrations.AddConstraint(
            model_name="refund",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("previous_status__isnull", True), ("status", "requested")),
                    models.Q(
                        ("previous_status__in", ["requested", "sent"]),
                        ("previous_status__isnull", False),
                        ("status", "approved"),
                    ),
                    models.Q(
                        ("previous_status__in", ["approved", "confirmed"]),
                        ("previous_status__isnull", False),
                        ("status", "sent"),
                    ),
                    models.Q(
                        ("previous_status__in", ["sent", "approved"]),
                        ("previous_status__isnull", False),
                        ("status", "confirmed"),
                    ),
                    models.Q(
                        ("previous_status__in", ["requested", "approved"]),
                        ("previous_status__isnull", False),
                        ("status", "rejected"),
                    ),
                    _connector="OR",
                ),
                name="refund_change_is_legal",
            ),
        ),
        migrations.AddConstraint(
            model_name="refund",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("outpoint__isnull", False),
                    models.Q(("status__in", ["sent", "confirmed"]), _negated=True),
                    _connector="OR",
                ),
                name="sent_refund_names_its_output",
            ),
        ),
        migrations.AddIndex(
            model_name="refundstep",
            index=models.Index(fields=["refund", "revision"], name="refund_steps_in_order"),
        ),
        migrations.AddIndex(
            model_name="statementline",
            index=models.Index(fields=["created_at", "id"], name="statement_by_date"),
        ),
    ]
