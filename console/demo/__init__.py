"""A Satdesk to try out, on a throwaway database and a real regtest node.

`demo` makes the database and a clean environment. In them it runs `rundemo`, which exists only
under this package's settings.
"""

MARKER = "demo"  # A file in a demo's home.
