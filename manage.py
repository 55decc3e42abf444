#!/usr/bin/env python3
"""Satdesk's commands. Once installed, the same program is called `satdesk`."""

from console.cli import main

if __name__ == "__main__":
    main()
