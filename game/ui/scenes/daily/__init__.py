"""The Daily Deal's calendar and times."""
