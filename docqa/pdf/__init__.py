"""Bytes to pages of text, with their structure and the place of each word."""
