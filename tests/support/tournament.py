"""A tournament on an in-process host, with a scripted client for each person."""


class Gathering:
    def __init__(self, host, organiser, code):
        self.host, self.organiser, self.code = host, organiser, code
        self.people = {}

    async def enter(self, *names, **fields):
        for name in names:
            self.people[name] = await self.host.player(name)
            await self.people[name].ok("tournament_enter", tournament=self.code, **fields)

    async def order(self, what, **fields):
        return await self.organiser.ok(f"tournament_{what}", tournament=self.code, **fields)

    async def refusal(self, what, by=None, **fields):
        sender = by or self.organiser
        return await sender.refused(f"tournament_{what}", tournament=self.code, **fields)

    async def listed(self, name, **subject):
        actions = (await self.organiser.ok("actions", tournament=self.code, **subject))["actions"]
        return [each for each in actions if each["name"] == name]

    async def press(self, name, needs=None, **subject):
        """As the organiser's client would. Returns the question that it asked."""
        action, *_ = await self.listed(name, **subject)
        if needs:
            (action,) = await self.listed(
                action["command"]["type"], trying=action["command"] | needs
            )
        await self.organiser.ok(**action["command"])
        return action.get("question", {}).get("es")

    async def enter_result(self, fixture, side=0, score=(30, 10)):
        in_order = score and list(score[:: 1 - 2 * side])
        number, winner = fixture["fixture"], fixture["teams"][side]
        await self.order("result", fixture=number, winner=winner, score=in_order)

    async def state(self):
        """A command that takes the tournament's lock waits until it has caught up."""
        assert await self.refusal("confirm", fixture=-1) == "no_such_fixture"
        return (await self.order("watch"))["state"]

    async def fixture(self, number):
        return next(each for each in (await self.state())["fixtures"] if each["fixture"] == number)

    async def open_fixtures(self):
        return [each for each in (await self.state())["fixtures"] if each["table"]]

    async def players_of(self, fixture):
        """By seat."""
        teams = {each["team"]: each["names"] for each in (await self.state())["teams"]}
        sides = zip(*(teams[each] for each in fixture["teams"]), strict=True)
        return [self.people.get(name) for facing in sides for name in facing]

    async def seat(self, fixture):
        players = list(filter(None, await self.players_of(fixture)))
        for each in players:
            await each.ok("join", table=fixture["table"])
        for each in players:
            await each.until(lambda each=each: each.table["phase"] == "playing")
        return players

    async def win(self, fixture, side=0):
        players = await self.seat(fixture)
        await players[1 - side].ok("concede")
        return players

    async def finish(self):
        while fixtures := await self.open_fixtures():
            await self.win(fixtures[0])
        return await self.state()

    async def reconnect(self):
        for each in {self.organiser, *self.people.values()}:
            await each.connect()


async def gathering(host, people=4, start=True, format="knockout", players=2, **settings):
    organiser = await host.player("Olga")
    made = await organiser.ok("tournament_create", format=format, players=players, **settings)
    evening = Gathering(host, organiser, made["tournament"])
    await evening.enter(*(f"Name {n + 2}" for n in range(people)), pin=settings.get("pin", ""))
    if start:
        await evening.order("start")
    return evening
