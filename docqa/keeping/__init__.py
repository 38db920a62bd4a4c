"""Backups, and the audit."""
