class Refused(Exception):
    """A request that cannot be carried out. Its text is one line: the cause, then the remedy."""
