"""The calendar of the deal of the day."""
