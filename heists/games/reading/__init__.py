"""What each viewer is shown. Nothing here writes."""
