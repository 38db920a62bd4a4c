from contextlib import suppress
from typing import Any

from django.core.files.storage import default_storage
from django.db import migrations


def fill(apps: Any, schema_editor: Any) -> None:
    documents = apps.get_model("library", "Document").objects
    for key, name in list(documents.values_list("pk", "file")):
        with suppress(FileNotFoundError):
            documents.filter(pk=key).update(size=default_storage.size(name))


class Migration(migrations.Migration):
    dependencies = [("library", "0006_size")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
