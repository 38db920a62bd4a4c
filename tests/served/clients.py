"""OpenAI's official client, pointed at a running docqa."""

import openai


def client(script):
    return openai.OpenAI(base_url=f"{str(script.base_url).rstrip('/')}/v1", api_key=script.key, max_retries=0)


def chat(script, content, **options):
    options = {"temperature": 0, "max_tokens": 12, "messages": [{"role": "user", "content": content}]} | options
    return client(script).chat.completions.create(model="any", **options)


def said(completion):
    return completion.choices[0].message.content


def following(schema):
    return {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema, "strict": True}}
