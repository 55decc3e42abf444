from django.urls import path

from console.desk import cases, corrections, refunds, restores

urlpatterns = [
    path("approvals/", corrections.approvals, name="approvals"),
    path("cases/<int:pk>/", cases.case, name="case"),
    path("corrections/<int:pk>/", corrections.correction, name="correction"),
    path("corrections/new/<slug:kind>/", corrections.new_correction, name="new_correction"),
    path("refunds/<int:pk>/", refunds.refund, name="refund"),
    path("refunds/new/", refunds.new_refund, name="new_refund"),
    path("restores/", restores.reconciliation, name="restores"),
]
