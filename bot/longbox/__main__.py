import sys

from longbox.cli import main

sys.exit(main())
