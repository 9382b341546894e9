class HostError(Exception):
    """The game cannot start here. The message is one line that names the cause."""
