"""The scene manager, dialogs, and what a screen may ask of the application."""
