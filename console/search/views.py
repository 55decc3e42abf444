from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def search(request: HttpRequest) -> HttpResponse:
    return render(request, "admin/base_site.html", admin.site.each_context(request))
