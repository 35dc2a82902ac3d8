"""The people at a table as live connections, and the PIN that lets them in."""
