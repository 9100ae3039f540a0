"""The family table: its pages, and what it adds to the podium."""
