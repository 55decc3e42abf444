from django import template

from payments.providers.story import sentence_for, why_ignored

register = template.Library()
register.filter(sentence_for)
register.filter(why_ignored)
