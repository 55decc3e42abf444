from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.functions import TransactionNow
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Cast, Concat
from django.utils.translation import gettext_lazy as _
from django_fsm import FSMField, transition

from ledger.models.address import Address
from payments.models import Invoice
from payments.models.columns import Explained, KeyField


class State(models.TextChoices):
    MEMPOOL = "mempool", _("In the mempool")
    CONFIRMED = "confirmed", _("In a block")
    REPLACED = "replaced", _("Replaced")
    DROPPED = "dropped", _("Dropped")


class Source(models.TextChoices):
    POLL = "poll", _("Poll")
    REORG = "reorg", _("Reorg")
    RESCAN = "rescan", _("Rescan")
    CORRECTION = "correction", _("Correction")
    REBUILD = "rebuild", _("Rebuild")


# A rival could still displace these, or has done so only in the mempool.
UNSETTLED = ~Q(state=State.CONFIRMED.value) & Q(rival_height=None)
# Each new block is still journalled for these.
MATURING = Q(state=State.CONFIRMED.value, confirmations__lt=F("required_confirmations"))


class OutputColumns(models.Model):
    """What the projection holds of an output, and each observation records in full."""

    network = models.TextField(_("network"))
    txid = KeyField(_("txid"))
    vout = models.PositiveIntegerField()
    amount_sats = models.BigIntegerField(_("amount"))
    coinbase = models.BooleanField()
    # The outputs that this one replaced, and whose standing it inherits.
    predecessors = ArrayField(models.TextField())
    # If it was first met in a block or after an outage: when it could have been sent unseen.
    blind_from = models.DateTimeField(null=True)
    blind_until = models.DateTimeField(null=True)

    revision = models.IntegerField()  # How many observations it has had.
    block_hash = KeyField(_("block"), null=True)
    block_height = models.IntegerField(_("height"), null=True)
    block_time = models.DateTimeField(null=True)
    confirmations = models.IntegerField(_("confirmations"))  # Not followed past those required.
    required_confirmations = models.IntegerField()
    replaced_by = KeyField(_("replaced by"), null=True)
    first_seen_at = models.DateTimeField(_("first seen"))
    live_since = models.DateTimeField()  # When it appeared, or last returned.

    class Meta:
        abstract = True


class Output(OutputColumns):
    """The projection: one transaction output that pays us, as it stands now."""

    outpoint = KeyField(_("output"), primary_key=True)
    address = models.ForeignKey(
        Address, models.PROTECT, to_field="script", db_column="script", related_name="outputs"
    )
    original_invoice = models.ForeignKey(
        Invoice, models.PROTECT, null=True, db_index=False, related_name="+"
    )
    invoice = models.ForeignKey(
        Invoice, models.PROTECT, null=True, related_name="outputs", verbose_name=_("invoice")
    )
    state = FSMField(_("state"), choices=State.choices, protected=True)
    # The poller's bookmark, and not journalled: once the rival is mined, only a reorg can matter.
    rival_height = models.IntegerField(null=True)
    created_at = models.DateTimeField(_("recorded"), db_default=TransactionNow())
    updated_at = models.DateTimeField(db_default=TransactionNow())  # A trigger keeps it.

    class Meta:
        db_table = "payment_outputs"
        verbose_name = _("output")
        verbose_name_plural = _("outputs")
        default_permissions = ("view",)
        indexes = [
            models.Index(fields=["state"], condition=UNSETTLED | MATURING, name="outputs_to_watch"),
            models.Index(fields=["block_height"], name="outputs_by_height"),
            models.Index(fields=["created_at", "outpoint"], name="outputs_by_age"),
            models.Index(fields=["amount_sats", "created_at"], name="outputs_by_amount"),
            # Not "other than confirmed", or every poll's plan would read all of it for UNSETTLED.
            models.Index(
                fields=["state", "created_at"],
                condition=Q(
                    state__in=[State.MEMPOOL.value, State.REPLACED.value, State.DROPPED.value]
                ),
                name="outputs_unconfirmed",
            ),
            models.Index(
                fields=["rival_height"],
                condition=Q(rival_height__isnull=False),
                name="outputs_by_rival_height",
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["txid", "vout", "network"], name="one_row_for_each_output"
            ),
            models.CheckConstraint(
                condition=Q(
                    outpoint=Concat(
                        "txid",
                        models.Value(":"),
                        Cast("vout", models.TextField()),
                        output_field=models.TextField(),
                    )
                ),
                name="outpoint_is_txid_and_vout",
            ),
            models.CheckConstraint(condition=Q(amount_sats__gt=0), name="output_is_positive"),
            models.CheckConstraint(condition=Q(state__in=State.values), name="state_is_known"),
        ]

    def __str__(self) -> str:
        return str(self.outpoint)

    def become(self, state: State) -> None:
        """Take the transition that leads to `state`, or raise `TransitionNotAllowed`."""
        getattr(self, f"mark_{state}")()

    @transition(state, "+", State.MEMPOOL)
    def mark_mempool(self) -> None:
        """It is in the node's mempool."""

    @transition(state, "+", State.CONFIRMED)
    def mark_confirmed(self) -> None:
        """It is in a block of the active chain."""

    @transition(state, "+", State.REPLACED)
    def mark_replaced(self) -> None:
        """A named rival spent one of its inputs, or an unconfirmed ancestor's."""

    @transition(state, [State.MEMPOOL, State.CONFIRMED], State.DROPPED)
    def mark_dropped(self) -> None:
        """It is gone, and no rival is known. One that has been named is never forgotten."""


class Observation(OutputColumns, Explained):
    """The journal: one change of an output, with all that is needed to rebuild it. Append-only."""

    event_key = KeyField(unique=True)
    output = models.ForeignKey(
        Output,
        models.PROTECT,
        db_column="outpoint",
        related_name="observations",
        verbose_name=_("output"),
    )
    script = KeyField()
    original_invoice_id = KeyField(null=True)
    invoice_id = KeyField(null=True)  # The output's at the time.
    state = models.TextField(_("state"), choices=State)
    source = models.TextField(_("source"), choices=Source)
    source_tip = KeyField(_("source tip"))
    source_height = models.IntegerField()
    normalizer_version = models.IntegerField()
    observed_at = models.DateTimeField(_("observed"), db_default=TransactionNow())

    class Meta:
        db_table = "observation_events"
        verbose_name = _("observation")
        verbose_name_plural = _("observations")
        default_permissions = ("view",)
        # Search reads the journal, so that it finds an orphaned block and a former rival too.
        indexes = [
            models.Index(
                fields=["block_hash"],
                condition=Q(block_hash__isnull=False),
                name="observations_by_block",
            ),
            models.Index(
                fields=["replaced_by"],
                condition=Q(replaced_by__isnull=False),
                name="observations_by_rival",
            ),
            models.Index(fields=["observed_at", "id"], name="observations_by_age"),
            # For the list's filters. An ordinary payment adds nothing to either.
            models.Index(
                fields=["state", "observed_at", "id"],
                condition=Q(state__in=[State.REPLACED.value, State.DROPPED.value]),
                name="observations_of_losses",
            ),
            models.Index(
                fields=["source", "observed_at", "id"],
                condition=~Q(source=Source.POLL.value),
                name="observations_by_rare_source",
            ),
        ]

    def __str__(self) -> str:
        return str(self.event_key)


class SavedInputs(models.Model):
    """The coins that a payment's transaction, or an unconfirmed ancestor, spends. Append-only."""

    pk = models.CompositePrimaryKey("txid", "spender")
    txid = KeyField()  # The transaction that pays us, or pays a refund.
    spender = KeyField()  # Itself, or the ancestor.
    outpoints = ArrayField(models.TextField())

    class Meta:
        db_table = "payment_inputs"
        default_permissions = ()

    def __str__(self) -> str:
        return f"inputs of {self.spender}"
