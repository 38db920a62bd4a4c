"""Extraction tables: typed columns, filled from each document with citations."""
