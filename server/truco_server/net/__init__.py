"""The server's edge: HTTP, connections, and the commands that arrive on them."""
