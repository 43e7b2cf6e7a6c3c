"""What a terminal can do, and how to read from it and write to it safely."""
