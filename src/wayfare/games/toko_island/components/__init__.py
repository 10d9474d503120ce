"""The printed parts: the released sets, their schema, and what the rules read of them."""
