"""What makes a better win of a win."""
