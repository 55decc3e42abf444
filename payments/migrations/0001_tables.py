import django.contrib.postgres.functions
import django.db.models.deletion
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
                (
                    "status",
                    django_fsm.FSMField(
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
            name="Correction",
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
                ("outpoint", payments.models.columns.KeyField(db_collation="C", null=True)),
                ("amount", models.BigIntegerField(null=True)),
                ("deadline", models.DateTimeField(null=True)),
                ("permission", models.TextField()),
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
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "undoes",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="undone_by",
                        to="payments.correction",
                    ),
                ),
                (
                    "invoice",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="corrections",
                        to="payments.invoice",
                    ),
                ),
            ],
            options={
                "verbose_name": "correction",
                "verbose_name_plural": "corrections",
                "db_table": "corrections",
                "default_permissions": ("view",),
            },
        ),
        # Django cannot make a partitioned table. The next migration does.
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
                (
                    "closed_by",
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
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="cases",
                        to="payments.invoice",
                        verbose_name="invoice",
                    ),
                ),
            ],
            options={
                "verbose_name": "case",
                "verbose_name_plural": "cases",
                "db_table": "cases",
                "default_permissions": ("view",),
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("closed_at__isnull", True)),
                        fields=("subject", "kind"),
                        name="one_open_case_of_a_kind",
                    )
                ],
            },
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
                "constraints": [
                    models.UniqueConstraint(
                        fields=("invoice", "sequence"), name="events_are_in_sequence"
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("type", "invoice.paid")),
                        fields=("invoice",),
                        name="paid_is_announced_once",
                    ),
                ],
            },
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
                "db_table": "provider_events",
                "default_permissions": ("view",),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("provider", "external_event_id"),
                        name="one_row_for_each_provider_event",
                    )
                ],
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
                (
                    "destination",
                    payments.models.columns.KeyField(db_collation="C", verbose_name="destination"),
                ),
                (
                    "outpoint",
                    payments.models.columns.KeyField(db_collation="C", null=True, unique=True),
                ),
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
                "default_permissions": ("view",),
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("amount__gt", 0)), name="refund_is_positive"
                    )
                ],
            },
        ),
    ]
