"""One module per command or group of commands. Each offers a Typer `app`."""
