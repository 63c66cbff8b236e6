"""Experiments on the live implementation, which tell what a finding's witness has to have."""
