"""The shapes of the board and the view, as the browser receives them.

Seats count from 0. Workers, scrolls, stacks, envelopes, pairs and rounds count from 1, as in
action names. Everything else is named by its id in the component file.
"""
