import django.contrib.postgres.fields
import django.contrib.postgres.functions
import django.db.models.deletion
import django.db.models.functions.comparison
import django.db.models.functions.text
import django_fsm
from django.db import migrations, models

import payments.models.columns


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("payments", "0001_tables"),
    ]

    operations = [
        migrations.CreateModel(
            name="BlindSpell",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("started_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(db_index=True)),
            ],
            options={
                "db_table": "blind_spells",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                ("hash", payments.models.columns.KeyField(db_collation="C", db_index=True)),
                ("chainwork", models.TextField()),
                ("mined_at", models.DateTimeField()),
                ("height", models.IntegerField(primary_key=True, serialize=False)),
            ],
            options={
                "db_table": "blocks",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="PollerHold",
            fields=[
                ("reason", models.TextField(verbose_name="reason code")),
                ("reason_values", models.JSONField(default=dict)),
                ("id", models.IntegerField(default=1, primary_key=True, serialize=False)),
                ("since", models.DateTimeField()),
            ],
            options={
                "db_table": "poller_hold",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="PollerLead",
            fields=[
                ("id", models.IntegerField(default=1, primary_key=True, serialize=False)),
                ("name", models.TextField()),
                ("renewed_at", models.DateTimeField()),
            ],
            options={
                "db_table": "poller_lead",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Rebuild",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("author_name", models.TextField(verbose_name="author")),
                ("reason", models.TextField(verbose_name="reason")),
                ("old_version", models.IntegerField()),
                ("new_version", models.IntegerField()),
                ("differences", models.JSONField(default=list)),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="recorded",
                    ),
                ),
            ],
            options={
                "db_table": "rebuilds",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Reorg",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("fork_height", models.IntegerField()),
                ("old_height", models.IntegerField()),
                ("old_tip", payments.models.columns.KeyField(db_collation="C")),
                ("new_height", models.IntegerField()),
                ("new_tip", payments.models.columns.KeyField(db_collation="C")),
                ("accepted_by", models.TextField(null=True)),
                ("reason", models.TextField(null=True, verbose_name="reason")),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="recorded",
                    ),
                ),
            ],
            options={
                "db_table": "reorgs",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Restore",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("restored_by", models.TextField()),
                ("backed_up_at", models.DateTimeField(null=True)),
                ("skipped_addresses", models.IntegerField()),
                ("complete_at", models.DateTimeField(null=True)),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow()
                    ),
                ),
                ("reconciled_by", models.TextField(null=True)),
                ("reconciled_at", models.DateTimeField(null=True)),
                ("reason", models.TextField(null=True)),
            ],
            options={
                "db_table": "restores",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="SavedInputs",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "txid",
                        "spender",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("txid", payments.models.columns.KeyField(db_collation="C")),
                ("spender", payments.models.columns.KeyField(db_collation="C")),
                (
                    "outpoints",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), size=None
                    ),
                ),
            ],
            options={
                "db_table": "payment_inputs",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Address",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("index", models.IntegerField()),
                ("script", payments.models.columns.KeyField(db_collation="C", unique=True)),
                (
                    "address",
                    payments.models.columns.KeyField(
                        db_collation="C", db_index=True, verbose_name="address"
                    ),
                ),
                ("issued_at_height", models.IntegerField(null=True)),
                ("spoiled", models.BooleanField(db_default=False)),
                (
                    "invoice",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="address",
                        to="payments.invoice",
                    ),
                ),
            ],
            options={
                "db_table": "addresses",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Checkpoint",
            fields=[
                ("chainwork", models.TextField()),
                ("mined_at", models.DateTimeField()),
                ("id", models.IntegerField(default=1, primary_key=True, serialize=False)),
                ("network", models.TextField()),
                ("hash", payments.models.columns.KeyField(db_collation="C")),
                ("height", models.IntegerField()),
                ("sequence", models.BigIntegerField(default=0)),
                ("complete_at", models.DateTimeField(null=True)),
                ("normalizer_version", models.IntegerField()),
            ],
            options={
                "db_table": "checkpoint",
                "default_permissions": (),
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="one_checkpoint")
                ],
            },
        ),
        migrations.CreateModel(
            name="Output",
            fields=[
                ("network", models.TextField(verbose_name="network")),
                ("txid", payments.models.columns.KeyField(db_collation="C", verbose_name="txid")),
                ("vout", models.PositiveIntegerField()),
                ("amount_sats", models.BigIntegerField(verbose_name="amount")),
                ("coinbase", models.BooleanField()),
                (
                    "predecessors",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), size=None
                    ),
                ),
                ("blind_from", models.DateTimeField(null=True)),
                ("blind_until", models.DateTimeField(null=True)),
                ("revision", models.IntegerField()),
                (
                    "block_hash",
                    payments.models.columns.KeyField(
                        db_collation="C", null=True, verbose_name="block"
                    ),
                ),
                ("block_height", models.IntegerField(null=True, verbose_name="height")),
                ("block_time", models.DateTimeField(null=True)),
                ("confirmations", models.IntegerField(verbose_name="confirmations")),
                ("required_confirmations", models.IntegerField()),
                (
                    "replaced_by",
                    payments.models.columns.KeyField(
                        db_collation="C", null=True, verbose_name="replaced by"
                    ),
                ),
                ("first_seen_at", models.DateTimeField(verbose_name="first seen")),
                ("live_since", models.DateTimeField()),
                (
                    "outpoint",
                    payments.models.columns.KeyField(
                        db_collation="C", primary_key=True, serialize=False, verbose_name="output"
                    ),
                ),
                (
                    "state",
                    django_fsm.FSMField(
                        choices=[
                            ("mempool", "In the mempool"),
                            ("confirmed", "In a block"),
                            ("replaced", "Replaced"),
                            ("dropped", "Dropped"),
                        ],
                        max_length=50,
                        protected=True,
                        verbose_name="state",
                    ),
                ),
                ("rival_height", models.IntegerField(null=True)),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="recorded",
                    ),
                ),
                (
                    "updated_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow()
                    ),
                ),
                (
                    "address",
                    models.ForeignKey(
                        db_column="script",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="outputs",
                        to="ledger.address",
                        to_field="script",
                    ),
                ),
                (
                    "invoice",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="outputs",
                        to="payments.invoice",
                        verbose_name="invoice",
                    ),
                ),
                (
                    "original_invoice",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="payments.invoice",
                    ),
                ),
            ],
            options={
                "verbose_name": "output",
                "verbose_name_plural": "outputs",
                "db_table": "payment_outputs",
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="Observation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.TextField(verbose_name="reason code")),
                ("reason_values", models.JSONField(default=dict)),
                ("network", models.TextField(verbose_name="network")),
                ("txid", payments.models.columns.KeyField(db_collation="C", verbose_name="txid")),
                ("vout", models.PositiveIntegerField()),
                ("amount_sats", models.BigIntegerField(verbose_name="amount")),
                ("coinbase", models.BooleanField()),
                (
                    "predecessors",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), size=None
                    ),
                ),
                ("blind_from", models.DateTimeField(null=True)),
                ("blind_until", models.DateTimeField(null=True)),
                ("revision", models.IntegerField()),
                (
                    "block_hash",
                    payments.models.columns.KeyField(
                        db_collation="C", null=True, verbose_name="block"
                    ),
                ),
                ("block_height", models.IntegerField(null=True, verbose_name="height")),
                ("block_time", models.DateTimeField(null=True)),
                ("confirmations", models.IntegerField(verbose_name="confirmations")),
                ("required_confirmations", models.IntegerField()),
                (
                    "replaced_by",
                    payments.models.columns.KeyField(
                        db_collation="C", null=True, verbose_name="replaced by"
                    ),
                ),
                ("first_seen_at", models.DateTimeField(verbose_name="first seen")),
                ("live_since", models.DateTimeField()),
                ("event_key", payments.models.columns.KeyField(db_collation="C", unique=True)),
                ("script", payments.models.columns.KeyField(db_collation="C")),
                (
                    "original_invoice_id",
                    payments.models.columns.KeyField(db_collation="C", null=True),
                ),
                ("invoice_id", payments.models.columns.KeyField(db_collation="C", null=True)),
                (
                    "state",
                    models.TextField(
                        choices=[
                            ("mempool", "In the mempool"),
                            ("confirmed", "In a block"),
                            ("replaced", "Replaced"),
                            ("dropped", "Dropped"),
                        ],
                        verbose_name="state",
                    ),
                ),
                (
                    "source",
                    models.TextField(
                        choices=[
                            ("poll", "Poll"),
                            ("reorg", "Reorg"),
                            ("rescan", "Rescan"),
                            ("correction", "Correction"),
                            ("rebuild", "Rebuild"),
                        ],
                        verbose_name="source",
                    ),
                ),
                (
                    "source_tip",
                    payments.models.columns.KeyField(db_collation="C", verbose_name="source tip"),
                ),
                ("source_height", models.IntegerField()),
                ("normalizer_version", models.IntegerField()),
                (
                    "observed_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="observed",
                    ),
                ),
                (
                    "output",
                    models.ForeignKey(
                        db_column="outpoint",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="observations",
                        to="ledger.output",
                        verbose_name="output",
                    ),
                ),
            ],
            options={
                "verbose_name": "observation",
                "verbose_name_plural": "observations",
                "db_table": "observation_events",
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="Payout",
            fields=[
                (
                    "outpoint",
                    payments.models.columns.KeyField(
                        db_collation="C", primary_key=True, serialize=False
                    ),
                ),
                ("amount_sats", models.BigIntegerField()),
                ("block_height", models.IntegerField(null=True)),
                ("rival", payments.models.columns.KeyField(db_collation="C", null=True)),
                ("rival_height", models.IntegerField(null=True)),
                ("read_to_height", models.IntegerField()),
                ("followed", models.BooleanField(default=True)),
                ("judged", models.BooleanField(default=False)),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow()
                    ),
                ),
                (
                    "refund",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="payouts",
                        to="payments.refund",
                    ),
                ),
            ],
            options={
                "db_table": "payouts",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Placement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow(),
                        verbose_name="recorded",
                    ),
                ),
                (
                    "correction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="placements",
                        to="payments.correction",
                    ),
                ),
                (
                    "from_invoice",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="payments.invoice",
                    ),
                ),
                (
                    "output",
                    models.ForeignKey(
                        db_column="outpoint",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="placements",
                        to="ledger.output",
                    ),
                ),
                (
                    "to_invoice",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="payments.invoice",
                    ),
                ),
            ],
            options={
                "db_table": "placements",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Series",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("fingerprint", payments.models.columns.KeyField(db_collation="C", unique=True)),
                ("descriptor", models.TextField()),
                ("derived_count", models.IntegerField(default=0)),
                ("issued_count", models.IntegerField(default=0)),
                ("paid_count", models.IntegerField(default=0)),
                ("widest_gap", models.IntegerField(default=0)),
                (
                    "created_at",
                    models.DateTimeField(
                        db_default=django.contrib.postgres.functions.TransactionNow()
                    ),
                ),
                (
                    "restore",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="ledger.restore",
                    ),
                ),
            ],
            options={
                "db_table": "address_series",
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="address",
            name="series",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.PROTECT, to="ledger.series"
            ),
        ),
        migrations.AddIndex(
            model_name="output",
            index=models.Index(
                condition=models.Q(
                    models.Q(
                        models.Q(("state", "confirmed"), _negated=True), ("rival_height", None)
                    ),
                    models.Q(
                        ("confirmations__lt", models.F("required_confirmations")),
                        ("state", "confirmed"),
                    ),
                    _connector="OR",
                ),
                fields=["state"],
                name="outputs_to_watch",
            ),
        ),
        migrations.AddIndex(
            model_name="output",
            index=models.Index(fields=["block_height"], name="outputs_by_height"),
        ),
        migrations.AddIndex(
            model_name="output",
            index=models.Index(fields=["created_at", "outpoint"], name="outputs_by_age"),
        ),
        migrations.AddIndex(
            model_name="output",
            index=models.Index(fields=["amount_sats", "created_at"], name="outputs_by_amount"),
        ),
        migrations.AddIndex(
            model_name="output",
            index=models.Index(
                condition=models.Q(("state__in", ["mempool", "replaced", "dropped"])),
                fields=["state", "created_at"],
                name="outputs_unconfirmed",
            ),
        ),
        migrations.AddIndex(
            model_name="output",
            index=models.Index(
                condition=models.Q(("rival_height__isnull", False)),
                fields=["rival_height"],
                name="outputs_by_rival_height",
            ),
        ),
        migrations.AddConstraint(
            model_name="output",
            constraint=models.UniqueConstraint(
                fields=("txid", "vout", "network"), name="one_row_for_each_output"
            ),
        ),
        migrations.AddConstraint(
            model_name="output",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "outpoint",
                        django.db.models.functions.text.Concat(
                            "txid",
                            models.Value(":"),
                            django.db.models.functions.comparison.Cast("vout", models.TextField()),
                            output_field=models.TextField(),
                        ),
                    )
                ),
                name="outpoint_is_txid_and_vout",
            ),
        ),
        migrations.AddConstraint(
            model_name="output",
            constraint=models.CheckConstraint(
                condition=models.Q(("amount_sats__gt", 0)), name="output_is_positive"
            ),
        ),
        migrations.AddConstraint(
            model_name="output",
            constraint=models.CheckConstraint(
                condition=models.Q(("state__in", ["mempool", "confirmed", "replaced", "dropped"])),
                name="state_is_known",
            ),
        ),
        migrations.AddIndex(
            model_name="observation",
            index=models.Index(
                condition=models.Q(("block_hash__isnull", False)),
                fields=["block_hash"],
                name="observations_by_block",
            ),
        ),
        migrations.AddIndex(
            model_name="observation",
            index=models.Index(
                condition=models.Q(("replaced_by__isnull", False)),
                fields=["replaced_by"],
                name="observations_by_rival",
            ),
        ),
        migrations.AddIndex(
            model_name="observation",
            index=models.Index(fields=["observed_at", "id"], name="observations_by_age"),
        ),
        migrations.AddIndex(
            model_name="observation",
            index=models.Index(
                condition=models.Q(("state__in", ["replaced", "dropped"])),
                fields=["state", "observed_at", "id"],
                name="observations_of_losses",
            ),
        ),
        migrations.AddIndex(
            model_name="observation",
            index=models.Index(
                condition=models.Q(("source", "poll"), _negated=True),
                fields=["source", "observed_at", "id"],
                name="observations_by_rare_source",
            ),
        ),
        migrations.AddIndex(
            model_name="payout",
            index=models.Index(
                condition=models.Q(("followed", True)), fields=["refund"], name="payouts_to_follow"
            ),
        ),
        migrations.AddIndex(
            model_name="payout",
            index=models.Index(fields=["read_to_height"], name="payouts_by_height"),
        ),
        migrations.AddIndex(
            model_name="address",
            index=models.Index(
                condition=models.Q(("invoice", None), ("spoiled", False)),
                fields=["series", "index"],
                name="addresses_to_issue",
            ),
        ),
    ]
