"""The error that the command line reports without a traceback."""


class UserError(Exception):
    """Bad usage or input. The message names the cause and the fix; the command exits with 2."""
