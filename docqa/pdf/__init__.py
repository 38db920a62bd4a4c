"""Bytes to pages of text."""
