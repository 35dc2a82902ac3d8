"""The terminal client for guests who come by ssh. The server runs it as a process of its own."""
