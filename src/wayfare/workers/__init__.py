"""Worker processes, for the server and the lab. They are no security barrier."""
