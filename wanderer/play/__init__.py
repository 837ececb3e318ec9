"""Playing: the in-game commands, and the terminal, plain and JSON ways of talking."""
