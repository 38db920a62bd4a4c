"""The REST API and the OpenAI endpoints."""
