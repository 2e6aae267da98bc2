"""The one kind of error that is the user's to mend."""


class InputError(ValueError):
    """Something typed, pasted or opened cannot be used. The message says why, in one line."""
