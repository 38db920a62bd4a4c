from typing import Any

from django.db import migrations, models
from django.db.models import Q


def read_anew(apps: Any, _: Any) -> None:
    """A document keeps its old text, and can be asked, until its turn comes. Scans that had failed get OCR."""
    job, document = apps.get_model("ingest", "Job"), apps.get_model("library", "Document")
    job.objects.all().delete()
    document.objects.filter(status="failed", error__contains="has no text").update(status="queued", error="")
    wanted = document.objects.filter(~Q(status="failed")).values_list("id", flat=True)
    job.objects.bulk_create((job(document_id=key) for key in wanted), 500)


class Migration(migrations.Migration):
    dependencies = [("ingest", "0001_initial"), ("library", "0003_structure_and_boxes")]

    operations = [
        migrations.AlterField(
            model_name="job",
            name="stage",
            field=models.PositiveSmallIntegerField(
                choices=[(1, "read"), (2, "index"), (3, "OCR"), (4, "cache")], default=1
            ),
        ),
        migrations.RunPython(read_anew, migrations.RunPython.noop),
    ]
