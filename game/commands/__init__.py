"""One module for each command. Only these wire the window, the disk and the bots together."""
