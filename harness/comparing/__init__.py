"""Checks a kernel against a plain torch function, which takes the place of a spec."""
