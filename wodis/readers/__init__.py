"""Users' files become rows: `files` finds bytes, `text` decodes them, and the other modules read formats."""
