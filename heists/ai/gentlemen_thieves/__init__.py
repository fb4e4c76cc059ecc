"""The AI at a Gentlemen Thieves table. What takes taste is asked of a `Judge`, and the rest is arithmetic."""
