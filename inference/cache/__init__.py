"""Keeps KV state for prompt prefixes, in memory and on disk."""
