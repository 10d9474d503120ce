"""What the built-in bots know about Toko Island, and what they forget."""
