from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_guesses"),
        ("library", "0005_thumbnails_and_renaming"),
    ]

    operations = [
        migrations.AddField(
            model_name="document",
            name="size",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddIndex(
            model_name="document",
            index=models.Index(condition=models.Q(("read_at", None)), fields=["status"], name="documents_to_read"),
        ),
    ]
