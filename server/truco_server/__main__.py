import sys

from truco_server.cli import main

sys.exit(main())
