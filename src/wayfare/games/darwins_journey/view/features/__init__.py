"""The layout for learning: what the observer has and is near to, with rivals in outline."""
