"""Reading a line that the player types in their own words."""
