#!/usr/bin/env python
import sys

from talesandtails.program import cli

if __name__ == "__main__":
    cli.manage(sys.argv[1:])
