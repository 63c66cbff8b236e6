"""Mistakes that were written without sight of the specs or the generators."""
