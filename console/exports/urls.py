from django.urls import path

from console.exports.statement import statement

urlpatterns = [
    path("statement/", statement, name="statement"),
    path("statement/export/", statement, {"as_csv": True}, name="statement_export"),
]
