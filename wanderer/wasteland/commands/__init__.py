"""What the player can type at any prompt."""
