from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ingest", "0002_ocr_stage"),
    ]

    operations = [
        migrations.CreateModel(
            name="Pause",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
            ],
        ),
        migrations.AddField(
            model_name="job",
            name="asked_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="job",
            name="done",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="job",
            name="due_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="job",
            name="stage",
            field=models.PositiveSmallIntegerField(
                choices=[(1, "read"), (2, "index"), (3, "OCR"), (4, "extract"), (5, "cache")], default=1
            ),
        ),
    ]
