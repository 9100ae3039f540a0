"""A finished round looked at again, decision by decision."""
