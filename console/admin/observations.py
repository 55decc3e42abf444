from django.contrib import admin

from console.admin.lists import ReadOnlyList
from ledger.models import Observation

admin.site.register(Observation, ReadOnlyList)
