"""Playing and measuring Wasteland."""
