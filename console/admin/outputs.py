from django.contrib import admin

from console.admin.lists import ReadOnlyList
from ledger.models import Output

admin.site.register(Output, ReadOnlyList)
