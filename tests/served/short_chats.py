"""Hooks for schemathesis. A chat that names no length would keep the model talking for seconds."""

import schemathesis


@schemathesis.hook
def before_call(context, case, kwargs):
    if case.path == "/v1/chat/completions" and isinstance(case.body, dict) and case.body.get("max_tokens") is None:
        case.body["max_tokens"] = 2
