"""The window, its input and its sound: all that speaks to the system."""
