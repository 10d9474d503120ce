"""The shapes of the board and the view, as the browser receives them.

Seats count from 0. With one player, 1 is Alfred, and every list by seat ends with his entry.
Workers, scrolls, stacks, envelopes, pairs and rounds count from 1, as in action names. Everything
else is named by its id in the component file.
"""
