"""What a phone's page is given: its files, and each picture as plain data in the players' words."""
