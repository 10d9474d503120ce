"""The component file's keys, and the checks that a set can be played to the end."""
