import logging
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from boto3.exceptions import Boto3Error
from boto3.s3.transfer import TransferConfig
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from django.conf import settings
from storages.backends.s3 import S3Storage

from docqa.data_folder import spool
from inference.refusal import Refusal

log = logging.getLogger(__name__)


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except (Boto3Error, BotoCoreError, ClientError) as error:
        if isinstance(error, ClientError) and error.response["Error"]["Code"] == "NoSuchKey":
            raise FileNotFoundError from error
        log.warning("The bucket cannot be used: %s", error)
        raise Refusal(503, "The file storage cannot be reached. Try again shortly.") from error


class Bucket(S3Storage):
    def __init__(self) -> None:
        bucket, _, folder = settings.S3_BUCKET.partition("/")
        super().__init__(
            bucket_name=bucket,
            location=folder.strip("/"),
            endpoint_url=settings.S3_ENDPOINT or None,
            client_config=Config(
                connect_timeout=5,
                retries={"max_attempts": 2},
                # Many compatible servers lack Amazon's newer checksums.
                request_checksum_calculation="when_required",
                response_checksum_validation="when_required",
            ),
            # In one piece: the parts of an upload that a crash cut short would stay in the bucket, unseen.
            transfer_config=TransferConfig(multipart_threshold=2**30, use_threads=False),
        )

    @_reaching()
    def save(self, *arguments: Any, **named: Any) -> str:
        return super().save(*arguments, **named)

    @_reaching()
    def delete(self, name: str) -> None:
        super().delete(name)

    @_reaching()
    def size(self, name: str) -> int:
        return super().size(name)

    @_reaching()
    def names(self) -> list[str]:
        return self.listdir("")[1]

    @_reaching()
    def read_from(self, name: str, start: int = 0, stop: int | None = None) -> IO[bytes]:
        """The library's own file would fetch all of it for each range that a viewer asks for."""
        part = {"Range": f"bytes={start}-{stop - 1 if stop else ''}"} if start or stop else {}
        return self.bucket.Object(self._normalize_name(name)).get(**part)["Body"]

    @contextmanager
    def on_disk(self, name: str) -> Iterator[Path]:
        with tempfile.NamedTemporaryFile(dir=spool()) as copy:
            with _reaching(), self.read_from(name) as body:
                shutil.copyfileobj(body, copy)
            copy.flush()
            yield Path(copy.name)
