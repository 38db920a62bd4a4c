"""Conversations: choose evidence, prompt, stream, cite."""
