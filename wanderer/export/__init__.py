"""Roads and journals as files for people to read."""
