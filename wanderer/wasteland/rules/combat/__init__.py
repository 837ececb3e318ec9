"""The Basic Combat module."""
