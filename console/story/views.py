from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from console.frame import framed
from console.story import strands, timeline
from console.story.advice import advise
from console.story.forms import NoteForm
from console.story.outputs import Meter
from console.story.story import MOST_LISTED, Story
from console.story.timeline import Topic
from ledger.models import Checkpoint, Output
from payments.models import Case, Invoice
from payments.reading import one_moment

ENTRIES = 50
PRINTED_ROWS = 500
MOST_PAGES = 100_000


@require_http_methods(["GET", "HEAD", "POST"])
@permission_required("payments.view_invoice", raise_exception=True)
def invoice(request: HttpRequest, invoice_id: str) -> HttpResponse:
    form = NoteForm()
    if request.method == "POST":
        if not (isinstance(request.user, User) and request.user.has_perm("console.add_note")):
            raise PermissionDenied
        form = NoteForm(request.POST)
        if form.is_valid():
            form.save(get_object_or_404(Invoice, id=invoice_id), request.user)
            messages.success(request, _("Your note was added."))
            return redirect(reverse("admin:invoice", args=[invoice_id]) + "#timeline")
    return _invoice_page(request, invoice_id, form)


@one_moment()
def _invoice_page(request: HttpRequest, invoice_id: str, form: NoteForm) -> HttpResponse:
    story = _story(invoice_id)
    topic = request.GET.get("topic") if request.GET.get("topic") in Topic.values else None
    every = strands.of_invoice(story, with_notes=request.user.has_perm("console.view_note"))
    chosen = [strand for strand in every if topic in (None, strand.topic)]
    return _render(
        request,
        "story/invoice.html",
        **_invoice_context(story, _number(request, "outputs"), MOST_LISTED),
        advice=advise(story),
        timeline=timeline.read(chosen, _number(request, "page"), ENTRIES, newest_first=True),
        topic=topic,
        topics=Topic.choices,
        form=form,
    )


@require_safe
@permission_required("payments.view_invoice", raise_exception=True)
@one_moment()
@timezone.override("UTC")
def evidence(request: HttpRequest, invoice_id: str) -> HttpResponse:
    """It is for outsiders, so it has no notes, and nothing of the shop's own systems."""
    story = _story(invoice_id)
    every = strands.of_invoice(story, with_notes=False)
    history = [strand for strand in every if strand.topic != Topic.SHOP]
    return _render(
        request,
        "story/evidence.html",
        **_invoice_context(story, _number(request, "outputs"), PRINTED_ROWS),
        timeline=timeline.read(history, _number(request, "page"), PRINTED_ROWS, newest_first=False),
        now=timezone.now(),
    )


@require_safe
@permission_required("ledger.view_output", raise_exception=True)
@one_moment()
def output(request: HttpRequest, outpoint: str) -> HttpResponse:
    row = get_object_or_404(Output.objects.select_related("address", "invoice"), outpoint=outpoint)
    checkpoint, history = Checkpoint.objects.get(), strands.of_output(row)
    successors = row.address.outputs.filter(predecessors__contains=[outpoint])
    return _render(
        request,
        "story/output.html",
        title=_("Output %(outpoint)s") % {"outpoint": outpoint},
        output=row,
        why=row.observations.latest("revision").why,
        meter=Meter.of(row, checkpoint.height),
        checkpoint=checkpoint,
        successors=successors.order_by("created_at")[:MOST_LISTED],
        cases=Case.objects.filter(subject=outpoint, closed_at=None),
        timeline=timeline.read(history, _number(request, "page"), ENTRIES, newest_first=True),
    )


def _story(invoice_id: str) -> Story:
    return Story.of(get_object_or_404(Invoice.objects.select_related("address"), id=invoice_id))


def _invoice_context(story: Story, number: int, size: int) -> dict[str, Any]:
    invoice, bitcoin = story.invoice, story.bitcoin
    page = Paginator(bitcoin.outputs.in_chains() if bitcoin else [], size).get_page(number)
    return {
        "title": invoice.order_id or invoice.id,
        "story": story,
        "invoice": invoice,
        "bitcoin": bitcoin,
        "health": bitcoin and bitcoin.health,
        "outputs": page,
        "rows": bitcoin.outputs.rows(page) if bitcoin else [],
    }


def _number(request: HttpRequest, name: str) -> int:
    try:
        return min(max(1, int(request.GET.get(name, "1"))), MOST_PAGES)
    except ValueError:
        return 1


def _render(request: HttpRequest, template: str, **context: Any) -> HttpResponse:
    return framed(request, template, context)
