from django.template import Library

from payments.providers.story import sentence_for, why_ignored

register = Library()
register.filter(sentence_for)
register.filter(why_ignored)
