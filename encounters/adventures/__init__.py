"""Adventures and their scenes: the pages that write them, and the one that we ship."""
