"""The formats of cards, scenes, errands and Journeys, with their checks."""
