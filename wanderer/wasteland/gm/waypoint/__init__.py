"""Waypoints as places: the gate, beds, treatment and trade."""
