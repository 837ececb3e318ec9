"""What a save holds. It is plain data, and every field is part of the save format."""
