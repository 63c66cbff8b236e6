"""A search of an operator's domain for as long as it is given, steered by the error."""
