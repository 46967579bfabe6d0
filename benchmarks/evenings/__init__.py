"""Evenings that really happened (`truth`), written on phones on a bad network (`simulation`)."""
