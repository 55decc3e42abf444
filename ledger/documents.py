"""The Bitcoin rail's part of an invoice's JSON, and whole invoices with their histories."""

from collections import defaultdict
from collections.abc import Sequence

from ledger import addresses
from ledger.models import Checkpoint, Observation
from ledger.positions import Position, positions
from ledger.snapshots import Snapshot
from payments.cases import OpenCases
from payments.documents import Document, for_programs, invoice_document, transition_document
from payments.models import Invoice, Transition
from payments.orders import PaidOrders
from payments.reading import one_moment


def rail_json(position: Position, address: str | None, tip_height: int) -> Document:
    return {
        "address": address,
        "expires_at": position.decisions.deadline or position.invoice.expires_at,
        "outputs": [_output(output, tip_height) for output in position.outputs],
    }


@one_moment()
@for_programs()
def invoices_with_history(invoice_ids: Sequence[str]) -> dict[str, Document]:
    invoices = list(Invoice.objects.filter(id__any=invoice_ids))
    address_of = addresses.of(invoice_ids)
    cases, orders = OpenCases(invoice_ids), PaidOrders(invoices)
    tip_height = Checkpoint.tip_height()

    observations = defaultdict(list)
    for row in Observation.objects.filter(output__invoice_id__any=invoice_ids).order_by("revision"):
        observations[row.txid, row.vout].append(_observation(row))
    transitions = defaultdict(list)
    for transition in Transition.objects.filter(invoice_id__any=invoice_ids).order_by("revision"):
        transitions[transition.invoice_id].append(transition_document(transition))

    documents = {}
    for position in positions(invoices):
        invoice = position.invoice
        rail = rail_json(position, address_of.get(invoice.id), tip_height)
        for output in rail["outputs"]:
            output["observations"] = observations[output["txid"], output["vout"]]
        paid_by = orders.paid_by_another(invoice)
        document = invoice_document(invoice, rail, cases.kinds(invoice.id), paid_by)
        documents[invoice.id] = {**document, "transitions": transitions[invoice.id]}
    return documents


def _output(output: Snapshot, tip_height: int) -> Document:
    return {
        "txid": output.txid,
        "vout": output.vout,
        "amount": output.amount_sats,
        "state": output.state,
        "confirmations": output.confirmations_at(tip_height),
        "block_hash": output.block_hash,
        "replaced_by": output.replaced_by,
        "first_seen_at": output.first_seen_at,
    }


def _observation(observation: Observation) -> Document:
    return {
        "state": observation.state,
        "confirmations": observation.confirmations,
        "block_hash": observation.block_hash,
        "source_tip": observation.source_tip,
        "reason": str(observation.why),
        "reason_code": observation.reason,
        "normalizer_version": observation.normalizer_version,
        "observed_at": observation.observed_at,
    }
