"""Where matches, score sheets and the server's database are kept, unless told otherwise."""

from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return platformdirs.user_data_path("doublenine", appauthor=False)
