class Hold(Exception):
    """The node cannot be trusted or read now: change nothing, and try again later.

    The code is stable, and is put into words with its values when shown. Each value is one short
    line, and never a secret.
    """

    def __init__(self, code: str, /, **values: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def __str__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in self.values.items())
        return f"{self.code}({values})"
