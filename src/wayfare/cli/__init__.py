"""The `wayfare` command. A subcommand imports the lab or the server only once it runs."""
