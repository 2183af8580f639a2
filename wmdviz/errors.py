"""The one exception that wmdviz raises on purpose."""


class InputError(ValueError):
    """A refusal. Its message names the cause and is fit to show a visitor, as plain text."""


def quote(value: object) -> str:
    """Show an offending value inside a message: short, and with nothing unprintable."""
    text = "".join(c if c.isprintable() else "\ufffd" for c in str(value)[:61])
    return f"“{text[:60]}…”" if len(text) > 60 else f"“{text}”"
