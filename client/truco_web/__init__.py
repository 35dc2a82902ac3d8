"""The browser client: static files that the server hands out."""
