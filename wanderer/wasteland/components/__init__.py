"""The rulebook's lists and records: terms, sheets, items, adversaries and origins."""
