"""What the program says: codes with parameters, worded by one catalogue for each language."""

from doublenine.messages.catalogue import LANGUAGES, catalogue
from doublenine.messages.message import Message, render

__all__ = ["LANGUAGES", "Message", "catalogue", "render"]
