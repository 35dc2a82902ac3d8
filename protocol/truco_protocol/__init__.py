"""What clients and the server agree on. No I/O."""

PROTOCOL_VERSION = 1
# It rises with each new event, or anything else that the terminal and the server must both know, so
# that the terminal can tell which is the older. Other programs need only the protocol's version.
EDITION = 1
DEFAULT_PORT = 3340
MDNS_SERVICE = "_truco._tcp.local."
