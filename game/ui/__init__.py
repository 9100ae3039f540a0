"""The window: scenes, the table, and the art that they draw."""
