"""The form for a new tournament: a table's, under the rows that only a tournament has."""

from collections.abc import Callable
from functools import partial

from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Menu, Prompt, answer_to, nothing
from truco_client.screens.table_form import form_menu
from truco_client.session.gate import Control
from truco_client.session.tournament_form import TournamentForm
from truco_protocol.tournaments import matches_each


async def ask_tournament_form(ui: Ui, form: TournamentForm) -> bool:
    """Lets the organiser change the form. False if he backs out."""

    def menu(done: Callable[[str], None]) -> Menu:
        rows = partial(_rows, ui, form)
        return form_menu(ui, form, "tournament.new", "tui.tournament.open", partial(done, ""), rows)

    return await answer_to(ui, menu) is not None


def _rows(ui: Ui, form: TournamentForm) -> list[Control]:
    texts, row = ui.texts, partial(Control, "", repeats=True)
    least, most = matches_each(form.format, form.teams)
    key = "tournament.matches_each" if least == most else "tournament.matches_between"
    ask_teams = partial(_ask_teams, ui, form)

    def switch(name: str) -> Control:
        is_on = getattr(form, name)
        flip = partial(setattr, form, name, not is_on)
        return row(texts(f"tournament.{name}"), flip, texts("common.yes" if is_on else "common.no"))

    rows = [
        row(
            texts("tournament.format"),
            form.step_format,
            texts(f"tournament.format.{form.format}"),
        ),
        row(texts("tournament.expected_teams"), ask_teams, str(form.teams)),
        row(f"  {texts(key, count=most, least=least, most=most)}", nothing),
        switch("seeded"),
    ]
    if form.format != "league":
        rows.append(row(texts("tournament.final_best_of"), form.step_final, str(form.final_series)))
        rows.append(switch("third_place"))
    return rows


def _ask_teams(ui: Ui, form: TournamentForm) -> None:
    allowed = ui.texts("tui.tournament.teams_allowed", most=form.most_teams)

    def validate(typed: str) -> str:
        return "" if typed in map(str, range(2, form.most_teams + 1)) else allowed

    def accept(typed: str) -> None:
        form.expected_teams = int(typed)

    ui.open(Prompt(ui, ui.texts("tournament.expected_teams"), accept, validate, hint=allowed))
