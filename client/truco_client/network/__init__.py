"""Finding a server, starting one, and keeping a link to it."""
