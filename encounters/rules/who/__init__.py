"""Who is at the table (1), and their sheets."""
