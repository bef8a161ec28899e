"""The `wodis-sql` command: thin wrappers that parse options and print."""

import gc
import os
import sys

from wodis.errors import WodisError, interruptible

# Imports make many objects and no garbage; at Python's default, looking for it is a tenth of a short command.
OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    import duckdb

    from wodis.cli.application import application

    try:
        with interruptible():
            application(*sys.argv[1:2])()
    except BrokenPipeError:
        # The reader of our output, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (KeyboardInterrupt, duckdb.InterruptException):
        sys.exit(130)
    except (WodisError, duckdb.Error) as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error.strerror}: {error.filename}" if error.filename else f"Error: {error}")
    finally:
        gc.freeze()  # Spares the last collections, as the interpreter ends.
