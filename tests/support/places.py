"""Who sits at a table, and putting people in its line."""


def names(client):
    return [seat and seat["name"] for seat in client.table["seats"]]


async def in_line(host, owner, *people):
    clients = [await host.player(name) for name in people]
    for each in clients:
        await each.ok("watch", table=owner.table["table"])
        await each.ok("queue")
    return clients
