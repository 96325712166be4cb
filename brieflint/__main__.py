import os
import sys

from brieflint.cli import main

if __name__ == "__main__":
    # `python -m` puts the working folder on the path, where a project could pose as an installed plugin.
    sys.path[:] = [entry for entry in sys.path if entry not in ("", os.getcwd())]
    main()
