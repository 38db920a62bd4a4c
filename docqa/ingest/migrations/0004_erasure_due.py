import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ingest", "0003_progress_and_pause"),
    ]

    operations = [
        migrations.AddField(
            model_name="erasure",
            name="due_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
    ]
