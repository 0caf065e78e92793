"""The shell and the router: the only code that knows every screen."""
