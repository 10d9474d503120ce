"""The printed parts: their files, the files' schema, and the form that the rules read."""
