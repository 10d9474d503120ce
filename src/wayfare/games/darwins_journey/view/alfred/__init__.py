"""What a seat is shown of Alfred."""
