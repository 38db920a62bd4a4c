#!/usr/bin/env python
"""The same commands as `docqa`."""

from docqa.cli import main

if __name__ == "__main__":
    main()
