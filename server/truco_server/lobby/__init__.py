"""All the tables of one server."""
