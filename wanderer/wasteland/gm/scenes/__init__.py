"""Scenes: what happens between the Legs."""
