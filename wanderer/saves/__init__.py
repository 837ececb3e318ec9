"""Campaigns on disk: one SQLite file each."""
