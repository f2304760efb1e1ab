"""Making levels."""
