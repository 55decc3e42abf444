from uuid import uuid4, uuid5

from django import forms
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from console.models import Note
from payments.models import Invoice

MOST_CHARACTERS = 4_000


class Paragraphs(forms.CharField):
    def to_python(self, value: object) -> str:
        # A browser counts a line end as one character, and then sends two.
        return (super().to_python(value) or "").replace("\r\n", "\n")


class NoteForm(forms.Form):
    request_key = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)
    text = Paragraphs(
        label=_("Add a note"),
        label_suffix="",
        max_length=MOST_CHARACTERS,
        help_text=_("Only staff see notes. A note cannot be edited or deleted."),
        error_messages={"required": _("The note is empty. Write something first.")},
        widget=forms.Textarea({"rows": 3}),
    )

    def save(self, invoice: Invoice, author: User) -> None:
        # The Back button brings an old key with new words, so only the same words are a repeat.
        text = self.cleaned_data["text"]
        Note.objects.get_or_create(
            request_key=uuid5(self.cleaned_data["request_key"], f"{invoice.id} {text}"),
            defaults={
                "invoice": invoice,
                "author": author,
                "author_name": author.get_username(),
                "text": text,
            },
        )
