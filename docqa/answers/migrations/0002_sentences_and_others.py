from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("answers", "0001_initial"),
        ("library", "0004_collections_and_embedder"),
    ]

    operations = [
        migrations.AddField(
            model_name="turn",
            name="coverage",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="turn",
            name="others",
            field=models.ManyToManyField(related_name="shared_turns", to="library.document"),
        ),
        migrations.AddField(
            model_name="turn",
            name="sentences",
            field=models.JSONField(default=list),
        ),
    ]
