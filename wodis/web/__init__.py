"""`wodis-sql serve`: pages and JSON for this computer only."""

import contextlib
import socket

from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.progress import note


def serve(session: Session, port: int) -> None:
    try:
        import uvicorn

        from wodis.web import panels
        from wodis.web.app import create_app
    except ModuleNotFoundError as error:
        raise WodisError(
            f"The web page needs {error.name}. In the project's folder, run: pip install '.[web]'"
        ) from error
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise WodisError(
            f"Cannot listen on port {port}: it is taken or reserved. Try another --port."
        ) from error
    with listener:
        # Otherwise each answer's body waits 40 ms for its headers to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with contextlib.suppress(WodisError):
            panels.warm_up(session)
        note(f"Serving {session.folder} at http://127.0.0.1:{listener.getsockname()[1]}/ (Ctrl-C stops)")
        config = uvicorn.Config(
            create_app(session),
            log_level="warning",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
        )
        uvicorn.Server(config).run([listener])
