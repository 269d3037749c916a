"""What we ship, as plain data: a folder for each tale, our creatures, and their words by id."""
