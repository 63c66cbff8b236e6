"""Array code that also yields its derivatives, and the error that a right kernel may make."""
