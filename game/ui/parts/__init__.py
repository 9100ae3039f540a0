"""What several screens show or need to know."""
