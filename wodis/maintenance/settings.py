"""Lists and changes a warehouse's settings."""

from collections.abc import Sequence

from wodis.engine.quoting import literal
from wodis.engine.session import Session
from wodis.engine.settings import Setting, find_setting
from wodis.errors import WodisError
from wodis.progress import note
from wodis.storage.change import changing


def settings_rows(name: str | None) -> str:
    """A query for one setting, or for all."""
    return "select * from settings" + (f" where name = {literal(find_setting(name).name)}" if name else "")


def change_settings(
    session: Session,
    name: str | None,
    value: str | None,
    add: Sequence[str],
    remove: Sequence[str],
    reset: bool,
) -> None:
    """Apply what was asked, if anything was. `reset` with no name resets every setting."""
    asked = [value is not None, bool(add or remove), reset]
    if not any(asked):
        return
    if sum(asked) > 1:
        raise WodisError("Give one of: a value, --add and --remove, or --reset.")
    if name is None and not reset:
        raise WodisError("Name the setting, as in `wodis-sql settings stopwords --add faire`.")
    setting = find_setting(name) if name else None
    with changing(session) as change:
        changed = change.manifest.settings
        if setting is None:
            changed.clear()
            return
        current = changed.pop(setting.name, setting.default)
        if reset:
            return
        cleaned = setting.clean(_edited_words(setting, current, add, remove) if value is None else value)
        if setting.name == "expansion_relations":
            _refuse_unknown_relations(session, set(cleaned.split()) - set(current.split()))
        if cleaned != setting.default:
            changed[setting.name] = cleaned


def _refuse_unknown_relations(session: Session, names: set[str]) -> None:
    """A misspelt relation would silently expand nothing."""
    listed = session.rows(
        "select unnest([relation, inverse]) from inverse_relations "
        "union select relation from source_synset_relations order by 1"
    )
    known = [relation for [relation] in listed]
    if unknown := sorted(names.difference(known)):
        raise WodisError(f"There is no relation {unknown[0]!r}. The relations are {', '.join(known)}.")


def _edited_words(setting: Setting, current: str, add: Sequence[str], remove: Sequence[str]) -> str:
    if setting.type != "words":
        raise WodisError(f"{setting.name} is not a list of words. Give it a value instead.")
    words = setting.clean(" ".join([current, *add])).split()
    unwanted = setting.clean(" ".join(remove)).split()
    if absent := [word for word in unwanted if word not in words]:
        note(f"Not in {setting.name}: {', '.join(absent)}.")
    return " ".join(word for word in words if word not in unwanted)
