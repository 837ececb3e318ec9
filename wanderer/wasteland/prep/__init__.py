"""Building a Journey ahead of play, for a GM."""
