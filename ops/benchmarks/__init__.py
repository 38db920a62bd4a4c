"""Timings and scores. docs/benchmarks.md says how to run them."""
