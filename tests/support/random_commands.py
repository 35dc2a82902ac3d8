"""Commands at a table, made up at random."""

from tests.support.client import modest_choice, move_fields

NAMES = ["Ana", "Beto", "Caro", "Dani", "Eli", "Fede", "Gala", "Hugo", "ana", "BETO", "Zoe"]


def random_commands(person, rng, tables, code="000000", real_decks=0):
    """For each type, the fields of one that may well be accepted."""
    pick, tables = rng.choice, sorted(tables) or ["NONE"]
    entry = {"table": tables[0] if rng.random() < 0.8 else pick(tables), "pin": "1234"}
    seat, name = {"seat": rng.randrange(4)}, {"name": pick(NAMES)}
    if person.update and None in person.table["seats"] and rng.random() < 0.5:
        seat = {"seat": person.table["seats"].index(None)}
    offers, claims = ([], []) if not person.update else (person.offers, person.table["claims"])
    move = move_fields(modest_choice(offers, rng) if offers else "truco")
    game = {"players": pick([2, 3, 4, 4, 6]), "best_of": pick([1, 3]), "winners_stay": True}
    game["real_cards"] = rng.random() < real_decks
    game["hints"] = not game["real_cards"]
    seen = {"seen": person.version if person.update else 0}
    bare = "start leave concede shuffle stand_up seat_code take_controls tables history ping"
    bare += " consult ask_cards hint withdraw_claim"
    return {kind: {} for kind in bare.split()} | {
        "act": move | {"seen": person.version if person.update else 0},
        "mark": seen | {"team": rng.randrange(2), "points": pick([1, 3, 30])},
        "unmark": seen,
        "seat_guest": seat | name,
        "queue_guest": name,
        "create": game,
        "configure": pick([game, {"pin": "1234"}, {"pin": ""}]),
        "join": entry | pick([{}, seat]),
        "watch": entry,
        "claim": entry | pick([seat, seat, {"code": code}, {}]),
        "answer_claim": pick([*claims, seat]) | {"allow": rng.random() < 0.8},
        "queue": {"waiting": rng.random() < 0.8, "pin": "1234"},
        "chat": {"text": "che"},
        "signal": {"signal": "wink"},
        "phrase": {"phrase": "play_high"},
        "advise": {"advice": pick(["accept", "decline", "raise"])},
        **{kind: {"match": rng.randint(1, 5)} for kind in ("replay", "review", "reveal")},
        **dict.fromkeys(("add_bot", "stand_in", "remove", "hand_controls"), seat),
        **dict.fromkeys(("put_out", "let_in", "offer_seat"), name),
        "answer_offer": {"accept": rng.random() < 0.8},
    }
