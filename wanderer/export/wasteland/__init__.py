"""A Wasteland Journey as a printable deck."""
