"""Players: their devices, what they own, and the notices that reach them."""
