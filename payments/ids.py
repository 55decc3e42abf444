import secrets


def new_id(prefix: str) -> str:
    """An unguessable id. It has one letter case, so it survives being typed or read aloud."""
    return f"{prefix}_{secrets.token_hex(16)}"
