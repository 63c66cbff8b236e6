"""What a run may be held to: known findings, failing points, gaps and precision."""
