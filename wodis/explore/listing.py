"""What `views` shows: every view and macro, or one of them in full."""

from dataclasses import dataclass

from wodis.engine.models import all_models, parents
from wodis.engine.quoting import identifier, values
from wodis.errors import InputError
from wodis.explore import catalog
from wodis.explore.folder_views import read_view, view_files
from wodis.explore.workbench import Workbench


@dataclass(frozen=True)
class Description:
    name: str
    kind: str
    parameters: str
    comment: str
    reads: tuple[str, ...]
    columns: list[tuple[str, str, str | None]]
    definition: str

    def query(self) -> str:
        """One row per column."""
        names = ("name", "kind", "parameters", "comment", "column", "type", "column_comment", "definition")
        head = (self.name, self.kind, self.parameters, self.comment)
        rows = [(*head, *column, self.definition) for column in self.columns or [("", "", None)]]
        return values(dict.fromkeys(names, "varchar"), rows)


def overview(session: Workbench, *, internal: bool = False) -> str:
    """A query for one row per view or macro. It builds nothing."""
    models = sorted(all_models().values(), key=lambda m: m.name) if internal else catalog.public_models()
    rows = [(model.name, model.kind, model.parameters, model.comment) for model in models]
    for name, file in view_files(session.folder).items():
        try:
            comment = read_view(session.connection, session.folder, file).comment
        except InputError as error:
            comment = f"Not usable: {error}"
        rows.append((name, "yours", "", comment))
    return values(dict.fromkeys(("name", "kind", "parameters", "comment"), "varchar"), rows)


def describe(session: Workbench, name: str) -> Description:
    name = name.strip().lower()
    if model := all_models().get(name):
        columns = []
        if model.kind != "function":
            session.require(name)
            columns = catalog.columns_of(session.connection, model)
        return Description(
            name, model.kind, model.parameters, model.comment, parents(name), columns, model.body
        )
    files = view_files(session.folder)
    if name not in files:
        raise session.unknown_view(name)
    view = session.folder_view(name)
    columns = [
        (column, type_.lower(), None) for column, type_, *_ in session.rows(f"describe {identifier(name)}")
    ]
    return Description(name, "yours", "", view.comment, view.names, columns, view.query)
