"""The computer players of Stop & go +."""
