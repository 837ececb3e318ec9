"""What the crew does when it stops."""
