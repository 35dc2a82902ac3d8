"""The two lines that say what the table is waiting for."""

from typing import NamedTuple

from rich.style import Style

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, shorten, width_of
from truco_client.draw.scene import Scene
from truco_client.session.conventions import KEYS
from truco_client.words.summary import dashed, tie_break_text
from truco_protocol.events import Scored
from truco_protocol.views import Call, HandView
from truco_texts import narration

_NAME = 12  # Room for a name, so that the stakes always fit in 80 columns.
_LINE = 80


class Banner(NamedTuple):
    ground: Style
    headline: str
    detail: str = ""
    aside: str = ""  # Beside the headline.


def draw_banner(canvas: Canvas, scene: Scene) -> None:
    banner = _banner(scene)
    if scene.is_awaited and (advice := _advice_text(scene)):
        fits = width_of(f"{banner.headline}   {banner.aside}   {advice}") <= canvas.width
        aside = f"{banner.aside}   {advice}".strip() if fits or scene.typing else f"► {advice}"
        banner = banner._replace(aside=aside)
    if scene.is_asked:
        banner = banner._replace(aside=f"► {scene.texts('cover.asked')} ({KEYS['cover']})")
    if request := scene.said(scene.guide.request):
        banner = banner._replace(detail=request)
    elif scene.guide.waiting and scene.view.seat is None and scene.phase == "playing":
        banner = banner._replace(detail=scene.said(scene.guide.waiting))
    elif scene.is_called and not scene.is_awaited:
        banner = banner._replace(ground=palette.ATTENTION, detail=f"► {scene.tournament_news}")
    canvas.fill(banner.ground)
    top = (canvas.height - 2) // 2
    aside = f"   {banner.aside}" if banner.aside else ""
    canvas.centre(top, (banner.headline, palette.BOLD), (aside, palette.PLAIN))
    canvas.centre(top + 1, (banner.detail, palette.PLAIN))


def _advice_text(scene: Scene) -> str:
    advice = " · ".join(
        f"{scene.name(each.seat, 9)}: {narration.spoken(scene.texts, each)}"
        for each in scene.partners_advice
    )
    return advice and f"({advice})"


def _banner(scene: Scene) -> Banner:
    texts, view, hand = scene.texts, scene.view, scene.hand
    points = _points_text(scene)
    if view.winner is not None and scene.table.annulled:
        return Banner(palette.PANEL, texts("game.annulled"), scene.tournament_news)
    if view.winner is not None:
        score = dashed(view.score, scene.teams)
        headline = scene.team_text("game.match", view.winner)
        if not (scene.replayed or scene.teaching):
            points = tie_break_text(texts, scene) or _after_match_text(scene)
            score = " · ".join(filter(None, (score, scene.rivalry)))
            if scene.table.round and scene.table.series_winner is not None:
                headline = scene.team_text("series.won", scene.table.series_winner)
        return Banner(_news_style(view.winner == scene.own_team), headline, points, score)
    if hand and hand.over and hand.winner is not None:
        headline = scene.side_text("game.hand", hand.winner)
        if view.pica_pica and (end := scene.table_log.duel_end):
            headline = narration.narrate(texts, end, narration.Viewpoint(tuple(scene.short_names)))
            lead = 2 * hand.points[scene.own_team] - sum(hand.points)
            return Banner(_news_style(lead > 0) if lead else palette.PANEL, headline, points)
        return Banner(_news_style(hand.winner == scene.own_side), headline, points)
    if view.awaited is None:
        return _tantos(scene, hand) if hand else Banner(palette.PANEL, texts("game.next_deal"))
    if scene.view.discard_due:
        return _discard(scene, view.awaited)
    if view.call:
        return _with_question(scene, _call(scene, view.call, view.awaited, points))
    if scene.is_awaited:
        points = texts("chat.esc_to_play") if scene.typing else points
        can_play = any(offer.card for offer in view.offers)
        hint = texts("tui.throw_hint" if can_play else "reason.flor_first")
        return Banner(palette.ATTENTION, f"► {texts('game.your_turn')}", points or hint)
    headline = texts("game.turn_of", name=scene.name(view.awaited))
    banner = Banner(palette.PANEL, headline, _stall_text(scene, view.awaited) or points)
    return _with_question(scene, banner)


def _points_text(scene: Scene) -> str:
    """Among three, the reasons give way to the names."""
    texts, names = scene.texts, scene.short_names
    full, brief = [], []
    for each in scene.table_log.points:
        if isinstance(event := each.what, Scored):
            full.append(scene.said(each.told.line))
            whom = narration.team_text(
                texts, "for", event.team, scene.view.seat, names, each.told.partner
            )
            brief.append(texts("event.marked", points=event.points, for_team=whom))
    is_too_long = scene.has_gallo and width_of(" · ".join(full)) > _LINE
    return " · ".join(brief if is_too_long else full)


def _discard(scene: Scene, gallo: int) -> Banner:
    texts = scene.texts
    if not scene.is_awaited:
        headline = texts("tui.discard.waiting", name=scene.name(gallo))
        return Banner(palette.PANEL, headline, _stall_text(scene, gallo))
    how = "tui.discard.confirm" if scene.picked else "tui.discard.pick"
    detail = texts("chat.esc_to_play" if scene.typing else how)
    return Banner(palette.DISCARD, f"► {texts('tui.discard.prompt')}", detail)


def _tantos(scene: Scene, hand: HandView) -> Banner:
    """The banner while the tantos are announced, one at a time."""
    texts = scene.texts
    if not hand.spoken:
        return Banner(palette.CALL, texts("game.tantos"))
    last = hand.spoken[-1]
    best = next((each for each in reversed(hand.spoken) if each.tanto is not None), last)
    return Banner(
        _news_style(hand.sides[best.seat] == scene.own_side),
        f"{scene.name(last.seat, _NAME)}: {narration.spoken(texts, last)}",
        texts("game.ahead", name=scene.name(best.seat, _NAME), tanto=best.tanto),
    )


def _with_question(scene: Scene, banner: Banner) -> Banner:
    question = scene.partners_question
    if question is None:
        return banner
    asks = f"► {scene.name(question.seat, _NAME)}: {narration.spoken(scene.texts, question)}"
    return banner._replace(ground=palette.ATTENTION, aside=asks)


def _after_match_text(scene: Scene) -> str:
    texts, table = scene.texts, scene.table
    conceded = table.conceded_by and texts(
        "history.conceded_by", name=shorten(table.conceded_by, _NAME)
    )
    following = scene.tournament_news or scene.said(scene.guide.waiting or scene.guide.status)
    return " · ".join(filter(None, (scene.tally(), conceded, following)))


def _news_style(is_ours: bool) -> Style:
    return palette.GOOD_NEWS if is_ours else palette.BAD_NEWS


def _call(scene: Scene, call: Call, awaited: int, points: str) -> Banner:
    texts, view = scene.texts, scene.view
    for_team = scene.side_text("for", scene.sides[call.seat])
    achico = next((offer for offer in view.offers if offer.action == "achico"), None)
    stakes = ""
    if view.stakes:
        accepted, declined = narration.prize(texts, view.stakes), view.stakes.declined
        stakes = texts("stakes.call", accepted=accepted, declined=declined, for_team=for_team)
    elif achico:
        stakes = texts("stakes.achico", points=achico.points, for_team=for_team)
    if scene.is_awaited:
        who = f"► {texts('chat.esc_to_answer' if scene.typing else 'game.your_answer')}"
    else:
        who = texts("game.answer_of", name=scene.name(awaited, _NAME))
    shout = texts.word("shout", call.action).upper()
    ground = palette.YOUR_CALL if scene.is_awaited else palette.CALL
    if waiting := view.waiting_truco:
        detail = texts(
            "game.waiting_truco_flor" if "flor" in call.action else "game.waiting_truco",
            call=texts.word("action", waiting.action),
            name=scene.name(waiting.seat, 10),
        )
        return Banner(ground, shout, f"{who} · {detail}", stakes)
    if stall := _stall_text(scene, awaited):
        return Banner(ground, shout, stall, stakes)
    detail = f"{stakes} · {points}" if stakes and 0 < len(points) <= 77 - len(stakes) else stakes
    return Banner(ground, f"{scene.name(call.seat, _NAME)}: {shout}", detail, who)


def _stall_text(scene: Scene, awaited: int) -> str:
    taken = scene.table.seats[awaited]
    if taken is None:
        return scene.texts("table.waiting_free")
    if not taken.connected and not taken.stand_in:
        return scene.texts("table.waiting_away", name=taken.name)
    return ""
