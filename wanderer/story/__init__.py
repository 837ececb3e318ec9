"""What a campaign remembers, and how content tests and changes it. No I/O, and no word of either game."""
