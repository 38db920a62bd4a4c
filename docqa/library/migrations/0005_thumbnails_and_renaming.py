import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_sharing_and_key_names"),
        ("library", "0004_collections_and_embedder"),
    ]

    operations = [
        migrations.AddField(
            model_name="document",
            name="first_name",
            field=models.CharField(blank=True, default="", max_length=255),
        ),
        migrations.AlterField(
            model_name="collection",
            name="workspace",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="collections", to="accounts.workspace"
            ),
        ),
        migrations.CreateModel(
            name="Thumbnail",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("picture", models.BinaryField()),
                ("document", models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to="library.document")),
            ],
        ),
    ]
