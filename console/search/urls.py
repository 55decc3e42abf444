from django.urls import path

from console.search.views import search

urlpatterns = [path("search/", search, name="search")]
