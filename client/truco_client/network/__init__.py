"""Finding a server, starting one, and staying connected to it."""
