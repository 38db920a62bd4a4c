import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("library", "0002_digest_and_purpose"),
    ]

    operations = [
        migrations.CreateModel(
            name="Outline",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("bookmarks", models.JSONField()),
            ],
        ),
        migrations.AddField(
            model_name="document",
            name="date",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="document",
            name="ocr_pages",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="document",
            name="read_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="document",
            name="title",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="page",
            name="boxes",
            field=models.BinaryField(default=b""),
        ),
        migrations.AddField(
            model_name="page",
            name="label",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="passage",
            name="bond",
            field=models.PositiveSmallIntegerField(
                choices=[(0, "Heading"), (1, "Page"), (2, "Paragraph"), (3, "Prose"), (4, "Table"), (5, "Sentence")],
                default=2,
            ),
        ),
        migrations.AddField(
            model_name="passage",
            name="caption",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="passage",
            name="heading",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="passage",
            name="start",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="passage",
            name="wording",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddIndex(
            model_name="document",
            index=models.Index(fields=["digest"], name="library_doc_digest_cd0ee8_idx"),
        ),
        migrations.AddField(
            model_name="outline",
            name="document",
            field=models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to="library.document"),
        ),
    ]
