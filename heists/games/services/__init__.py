"""Everything that writes. Each service locks the table, changes it, and announces it after the commit."""
