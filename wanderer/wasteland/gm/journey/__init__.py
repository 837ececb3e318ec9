"""Between Legs and between Journeys: the errand, the road, and what comes next on it."""
