"""What a mode is put together from: what is dealt, what is played, who decides, and how it scores."""
