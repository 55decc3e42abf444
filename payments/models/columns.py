"""Columns that many tables share."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import orjson
from django.core.exceptions import EmptyResultSet
from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Lookup, Q
from django.db.models.sql.compiler import SQLCompiler
from django.utils.translation import gettext_lazy as _
from django_fsm import FSMField

from payments.reasons import Reason

if TYPE_CHECKING:
    TextField = models.TextField[Any, Any]
else:
    TextField = models.TextField


class KeyField(TextField):
    """An id, hash or address. It sorts bytewise, so one index finds it whole or by a prefix."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{**kwargs, "db_collation": "C"})

    def db_type(self, connection: BaseDatabaseWrapper) -> str:
        # For a column of type "text", Django would add a second index just for prefixes.
        return "TEXT"


class StatusField(FSMField):
    def get_state(self, instance: Any) -> Any:
        """django-fsm makes a descriptor at each read, and settling reads a status many times."""
        return instance.__dict__.get(self.name) or super().get_state(instance)


def legal_changes(first: str, sources: Mapping[Any, Sequence[str]]) -> Q:
    """The condition that `status` is the first one, or may follow `previous_status`."""
    return Q(
        Q(status=first, previous_status__isnull=True),
        *(
            Q(status=str(target), previous_status__isnull=False, previous_status__in=statuses)
            for target, statuses in sources.items()
        ),
        _connector=Q.OR,
    )


@KeyField.register_lookup
@models.ForeignKey.register_lookup
class AnyOf(Lookup):
    """`id__any=keys` is `id__in=keys` for thousands of keys: they travel as one parameter."""

    lookup_name = "any"
    prepare_rhs = False

    def as_sql(self, compiler: SQLCompiler, connection: BaseDatabaseWrapper) -> tuple[str, Any]:
        if not self.rhs:
            raise EmptyResultSet
        column, parameters = self.process_lhs(compiler, connection)
        keys = orjson.dumps(list(self.rhs)).decode()
        # As a subquery, the planner does not weigh each key, and always takes the index.
        return f"{column} = ANY(ARRAY(SELECT json_array_elements_text(%s)))", [*parameters, keys]


class Explained(models.Model):
    """A row that says why it is as it is."""

    reason = models.TextField(_("reason code"))
    reason_values = models.JSONField(default=dict)

    class Meta:
        abstract = True

    @property
    def why(self) -> Reason:
        return Reason(self.reason, self.reason_values)
