"""Playing alone: the daily heist, the career, hints and the scrapbook. Every move is an ordinary game's."""
