from django.contrib import admin

from console.admin.lists import ReadOnlyList
from payments.models import Transition

admin.site.register(Transition, ReadOnlyList)
