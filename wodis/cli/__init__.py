"""The `wodis-sql` command: thin wrappers that parse options and print."""

import atexit
import gc
import os
import sys

from wodis.errors import WodisError, interruptible

# Imports make many objects and no garbage, which Python by default looks for every 700 objects.
OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    _open_closed_streams()
    # Registered first, it runs after every library's own clean-up.
    atexit.register(_leave)
    try:
        _run()
    except BaseException as ending:
        if not isinstance(ending, SystemExit) or ending.code:
            atexit.unregister(_leave)
        raise


def _open_closed_streams() -> None:
    """Some job runners start a process with a standard stream closed, which Python makes None."""
    for name, mode in {"stdin": "r", "stdout": "w", "stderr": "w"}.items():
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, encoding="utf-8"))


def _leave() -> None:
    """End in success at once. Freeing every module first would add a twentieth to a short command."""
    for stream in (sys.stdout, sys.stderr):
        stream.flush()
    os._exit(0)


def _run() -> None:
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
