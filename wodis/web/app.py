"""Routes, and the rules that every request and response passes through.

Handlers are coroutines that never yield during a query, so the one session serves one request at a time.
"""

import json
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from urllib.parse import urlencode

import duckdb
import jinja2
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from wodis.engine.quoting import literal
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.explore.rows import grouped
from wodis.spreadsheet import as_text_cells
from wodis.web import pages, panels

LARGEST_REQUEST = 60_000
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_HERE = Path(__file__).parent


def _link(path: str, **arguments: object) -> str:
    return f"{path}?{urlencode({name: value for name, value in arguments.items() if value})}"


_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_HERE / "templates"), autoescape=True, trim_blocks=True, lstrip_blocks=True
)
_TEMPLATES.globals.update(link=_link, grouped=grouped, around=pages.around)


def _html(template: str, values: pages.Values, status: int = 200) -> Response:
    return Response(_TEMPLATES.get_template(template).render(values), status, HEADERS, "text/html")


async def _arguments(request: Request) -> panels.Arguments:
    """The query string and, for POST, the fields of a JSON object."""
    too_large = (
        f"A request has at most {LARGEST_REQUEST:,} bytes. For many sentences, use `substitute --input`."
    )
    if len(request.scope["query_string"]) > LARGEST_REQUEST:
        raise HTTPException(414, too_large)
    if request.method != "POST":
        return dict(request.query_params)
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_REQUEST:
            raise HTTPException(413, too_large)
    try:
        fields = {name: "" if value is None else str(value) for name, value in json.loads(body).items()}
    except (ValueError, AttributeError, RecursionError):
        raise WodisError('Send a JSON object, such as {"sentence": "Un [avocat] mûr."}.') from None
    return dict(request.query_params) | fields


def _page(
    template: str, values: Callable[[Session, panels.Arguments], pages.Values]
) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        return _html(template, values(request.app.state.session, await _arguments(request)))

    return respond


def _csv(session: Session, sql: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="wodis-") as scratch:
        file = Path(scratch, "rows.csv")
        session.execute(f"copy (\n{as_text_cells(session, sql)}\n) to {literal(file)} (format csv)")
        # The mark tells a spreadsheet that the accents are UTF-8.
        return b"\xef\xbb\xbf" + file.read_bytes()


async def _api(request: Request) -> Response:
    name, session = request.path_params["name"], request.app.state.session
    if name not in panels.NAMES:
        raise HTTPException(404, f"Ask for one of: {', '.join(panels.NAMES)}.")
    given = await _arguments(request)
    format_ = given.get("format", "json")
    if format_ not in ("json", "csv", "sql"):
        raise WodisError("format takes json, csv or sql.")
    panel = panels.panel(session, name, given)
    if format_ == "json":
        return JSONResponse(panel.rows, headers=HEADERS)
    if format_ == "sql":
        return PlainTextResponse(f"{panel.sql};\n", headers=HEADERS)
    attachment = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(_csv(session, panel.sql), headers=HEADERS | attachment, media_type="text/csv")


async def _style(_: Request) -> Response:
    return FileResponse(_HERE / "style.css", headers=HEADERS | {"Cache-Control": "max-age=600"})


async def _refusal(request: Request, error: Exception) -> Response:
    status, message = (400 if isinstance(error, WodisError) else 500), str(error)
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    if request.url.path.startswith("/api/"):
        return JSONResponse({"error": message}, status, HEADERS)
    return _html("refusal.html", {"message": message}, status)


def create_app(session: Session) -> Starlette:
    app = Starlette(
        routes=[
            Route("/", _page("sentence.html", pages.sentence_page)),
            Route("/word", _page("word.html", pages.word_page)),
            Route("/synset", _page("synset.html", pages.synset_page)),
            Route("/api/{name}", _api, methods=["GET", "POST"]),
            Route("/style.css", _style),
        ],
        # Another site could point its own name at 127.0.0.1, and so read the corpus through a browser.
        middleware=[
            Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"], www_redirect=False)
        ],
        exception_handlers={WodisError: _refusal, HTTPException: _refusal, duckdb.Error: _refusal},
    )
    app.state.session = session
    return app
