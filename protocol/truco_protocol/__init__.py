"""What clients and the server agree on. No I/O."""

PROTOCOL_VERSION = 1
DEFAULT_PORT = 3340
MDNS_SERVICE = "_truco._tcp.local."
