"""Playing a game many times over, by policy, to measure it."""
