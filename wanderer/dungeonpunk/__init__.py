"""Dungeonpunk expeditions: the Basic and Expedition Moves, and a GM to run them."""
