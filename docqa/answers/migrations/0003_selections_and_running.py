from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("answers", "0002_sentences_and_others"),
    ]

    operations = [
        migrations.AddField(
            model_name="turn",
            name="about",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="turn",
            name="alive_until",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="turn",
            name="progress",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="turn",
            name="stopping",
            field=models.BooleanField(default=False),
        ),
    ]
