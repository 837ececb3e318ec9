"""Frontiers Wasteland. Files follow the rulebook's chapters; `gm` holds our own judgment."""
