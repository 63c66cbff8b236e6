"""Reads an RFC as its authors write it, in Chinese or English, by parsing alone.

Text of any size reaches the patterns here, so each is possessive, anchored or bounded.
"""
