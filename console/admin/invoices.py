from django.contrib import admin

from console.admin.lists import ReadOnlyList
from payments.models import Invoice

admin.site.register(Invoice, ReadOnlyList)
