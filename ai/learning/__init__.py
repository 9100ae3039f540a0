"""What the training of any game uses. Playing needs none of it."""
