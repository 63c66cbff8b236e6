"""How good a spec is: a right twin is spoiled in many ways, and the spec must catch each."""
