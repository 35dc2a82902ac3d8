from truco_client.cli import main

raise SystemExit(main())
