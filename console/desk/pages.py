"""What the operators' pages share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from django.contrib.auth.models import User
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from console.desk.effects import compare
from console.desk.forms import DeskForm
from console.frame import framed
from ledger.operators.operations import Preview, glance
from payments.refusals import Refused

M = TypeVar("M", bound=Model)


def page(request: HttpRequest, template: str, title: object, **context: Any) -> HttpResponse:
    return framed(request, f"desk/{template}.html", {"title": title, **context})


def operator(request: HttpRequest) -> User:
    return cast(User, request.user)


def named(request: HttpRequest, parameter: str, model: type[M]) -> M:
    """The row that the query string names."""
    try:
        return get_object_or_404(model, pk=request.GET.get(parameter, "").replace("\0", ""))
    except ValueError:
        raise Http404 from None


def in_two_steps(
    request: HttpRequest,
    form: DeskForm,
    subject_ids: list[str],
    preview: Callable[[str], Preview],
    confirm: Callable[[str], HttpResponse],
) -> HttpResponse | dict[str, Any]:
    """A form, then its preview, then the real thing. Each step is given what the operator saw."""
    step = request.POST.get("step")
    if not form.is_valid() or step == "edit":
        return {"form": form}
    try:
        if step == "confirm":
            return confirm(form.cleaned_data["seen"])
        previewed = preview(form.cleaned_data["seen"])
    except Refused as refusal:
        form.refuse(refusal, glance(*subject_ids))
        return {"form": form}
    form.note_seen(previewed.seen)
    effect = previewed.effect
    return {"form": form, "preview": previewed, "invoices": compare(effect.before, effect.after)}


def attempt(
    request: HttpRequest, form: DeskForm, seen: str, action: Callable[[], None]
) -> HttpResponse | None:
    """Back to the same page if the action went through. If not, the form says why."""
    if form.is_valid():
        try:
            action()
        except Refused as refusal:
            form.refuse(refusal, seen)
        else:
            return redirect(request.path)
    return None
