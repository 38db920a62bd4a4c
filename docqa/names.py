"""What a user may call a document, a collection, a conversation, a table, a workspace or a key."""

from typing import Annotated

from pydantic import AfterValidator, Field

CONTROLS = r"\x00-\x1f\x7f-\x9f"
# One that is neither space nor control, among any that are no controls.
PATTERN = rf"^[^{CONTROLS}]*[^{CONTROLS} \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000][^{CONTROLS}]*$"

Name = Annotated[str, Field(min_length=1, max_length=200, pattern=PATTERN), AfterValidator(str.strip)]
