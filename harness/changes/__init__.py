"""Which operators a change to a git checkout touches."""
