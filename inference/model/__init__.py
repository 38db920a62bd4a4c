"""Runs a transformers model over a pool of KV state."""
