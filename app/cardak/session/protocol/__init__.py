"""What a host and its clients exchange."""
