from zkbot.cli import main

raise SystemExit(main())
