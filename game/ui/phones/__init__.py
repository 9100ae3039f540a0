"""The screen's side of hands on phones. None of it is imported until phones are chosen."""
