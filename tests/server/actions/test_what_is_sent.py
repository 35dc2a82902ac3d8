"""Words and actions go only to whoever asks, and a list only when it has changed."""

from tests.support.deals import TWO
from tests.support.host import play


async def test_a_client_that_asks_for_nothing_is_sent_nothing_more(host):
    ana, beto = await host.playing(TWO)
    await play([ana, beto], "0 truco, 1 quiero")
    assert not any({"words", "guide"} & each.keys() for each in ana.received("update"))
    assert "leave" in {each["name"] for each in (await ana.ok("actions"))["actions"]}


async def test_a_move_comes_in_both_languages_with_no_list(host):
    host.guides = True
    ana, beto = await host.playing(TWO)
    await ana.play("truco")
    await beto.until(lambda: beto.version == ana.version)
    assert "guide" not in beto.update
    (told,) = beto.update["words"]["events"]
    assert told["line"].keys() == {"es", "en"}
    assert all("Truco" in each for each in told["line"].values())


async def test_listing_stores_nothing_and_uses_up_no_deal(host):
    host.dealer.stack(TWO)
    ana, _ = await host.seated(2)
    for _ in range(3):
        await ana.ok("actions")
    await ana.ok("start")
    assert (ana.table["match"], ana.view["cards"]) == (1, TWO.split("/")[0].split())
