"""Encounters: Rounds, Turns, attacks and adversaries."""
