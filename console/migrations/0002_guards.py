from django.db import migrations

from payments.migrations._guards import append_only


class Migration(migrations.Migration):
    dependencies = [("console", "0001_tables"), ("payments", "0002_guards")]

    operations = [migrations.RunSQL(append_only("notes"))]
