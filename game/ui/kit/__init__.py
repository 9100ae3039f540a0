"""What screens are drawn with: the canvas, nodes, widgets, words and art."""
