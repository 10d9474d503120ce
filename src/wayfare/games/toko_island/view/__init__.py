"""What the crew is shown."""
