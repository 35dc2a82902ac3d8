"""What each command does at a table, by subject. `net/routes.py` says who may send it."""
