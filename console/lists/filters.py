"""A list's query string, as a form. It offers only the filters that an index can serve."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db.models import Q, QuerySet
from django.http import QueryDict
from django.utils.http import urlencode
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from console.amounts import Amount, read_amounts
from console.lists.paging import Listing, Page, Place
from console.zones import start_of
from payments.models.invoice import search_key

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MOST_CHARACTERS = 400
HASH = "^[0-9a-f]{64}$"
INVOICE_ID = "^inv_[0-9a-f]{32}$"


class Day(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    default_validators = [MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2999, 1, 1))]


class Key(forms.CharField):
    """An id or a hash, whatever its spaces and letter case."""

    def __init__(self, label: "StrOrPromise", *, whole: str = "") -> None:
        """`whole` is the pattern that it must have, if it has one."""
        super().__init__(label=label, max_length=MOST_CHARACTERS, required=False)
        message = _("Paste the whole of it. To find it by a part, use the search box.")
        self.validators.append(RegexValidator(whole, message))

    def to_python(self, value: Any) -> str:
        return search_key(value or "")


class Amounts(forms.CharField):
    def __init__(self) -> None:
        super().__init__(label=_("Amount"), max_length=MOST_CHARACTERS, required=False)

    def clean(self, value: Any) -> list[Amount]:
        text = super().clean(value)
        if text and not read_amounts(text):
            raise ValidationError(_("Write an amount such as 30,000, 0.0003 BTC or 12.50 USD."))
        return read_amounts(text)


def one_of(label: "StrOrPromise", choices: Iterable[tuple[str, Any]]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=[("", _("All")), *choices], required=False)


class Tab(NamedTuple):
    label: str
    query: str
    current: bool


class Filters(forms.Form):
    """A subclass adds fields, and says in `conditions` what each one asks of a row."""

    time_column: ClassVar[str] = "created_at"
    newest_first: ClassVar[bool] = True
    conditions: ClassVar[dict[str, str | Callable[[Any], Q]]] = {}  # A lookup, or a function.

    since = Day(label=_("First day"), required=False)
    until = Day(label=_("Last day"), required=False)
    after = forms.CharField(required=False, widget=forms.HiddenInput)
    before = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, query: QueryDict, rows: QuerySet[Any]) -> None:
        super().__init__(query, label_suffix="")
        self.order_fields(self.conditions)
        self._rows = rows

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        # Passing over a misspelt filter would show, or export, more than was asked for.
        if unknown := self.data.keys() - self.fields.keys():
            raise ValidationError(
                gettext("This list has no filter named “%(name)s”. Clear the filters."),
                params={"name": min(unknown)[:40]},
            )
        if given.get("since") and given.get("until") and given["since"] > given["until"]:
            self.add_error("until", gettext("The last day is before the first. Swap them."))
        key_type = int if self._rows.model._meta.auto_field else str
        for name in ("after", "before"):
            text = self.data.get(name)
            given[name] = Place.read(text, key_type) if text else None
        return given

    @property
    def active(self) -> set[str]:
        return {field.name for field in self.visible_fields() if field.data}

    @property
    def narrowed(self) -> bool:
        """By more than the tabs show."""
        return bool(self.active - {self.visible_fields()[0].name})

    def tabs(self) -> Iterator[Tab]:
        """One for each choice of the first filter. They keep the other filters as they are."""
        main, *others = self.visible_fields()
        assert isinstance(main.field, forms.ChoiceField), "The first filter is a choice."
        kept = {field.name: field.data for field in others if field.data}
        for value, label in main.field.widget.choices:
            query = urlencode({main.name: value, **kept} if value else kept)
            yield Tab(label, query, current=value == (main.data or ""))

    def listing(self) -> Listing:
        given, rows = self.cleaned_data, self._rows
        for name, condition in self.conditions.items():
            if value := given[name]:
                rows = rows.filter(
                    condition(value) if callable(condition) else Q((condition, value))
                )
        if given["since"]:
            rows = rows.filter((f"{self.time_column}__gte", start_of(given["since"])))
        if given["until"]:
            end = start_of(given["until"] + timedelta(days=1))
            rows = rows.filter((f"{self.time_column}__lt", end))
        return Listing(rows, self.time_column, self.newest_first)

    def page(self) -> Page:
        given = self.cleaned_data
        return self.listing().page(after=given["after"], before=given["before"])
