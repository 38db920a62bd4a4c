import os
import tempfile
from pathlib import Path

from ops.benchmarks import servers


def settings(kept):
    """For a new database and broker of the kind that STACK names. They last until the exit stack `kept` closes."""
    if os.environ.get("STACK") != "postgresql":
        return {}
    database = kept.enter_context(servers.postgresql()).new_database()
    broker = kept.enter_context(servers.redis(Path(kept.enter_context(tempfile.TemporaryDirectory()))))
    return {"DOCQA_DATABASE_URL": database, "DOCQA_REDIS_URL": f"redis://127.0.0.1:{broker.port}"}
