"""Plays one match against a bot, badly: python docs/example_client.py [HOST:PORT]"""

import json
import sys
import uuid

from websockets.sync.client import connect

address = sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:3340"

# proxy=None, or websockets would send even a LAN address to your http_proxy.
with connect(f"ws://{address}/ws", proxy=None) as socket:

    def send(type: str, **fields: object) -> None:
        socket.send(json.dumps({"type": type, "id": uuid.uuid4().hex, **fields}))

    send("hello", protocol=1, name="Example")
    send("create", players=2, target=15)
    send("add_bot", seat=1)
    send("start")

    answered = None
    for frame in socket:
        message = json.loads(frame)
        # A stale move crossed with someone else's, and a newer update is already here.
        if message["type"] == "error" and message["code"] != "stale":
            sys.exit(message["message"])
        if message["type"] != "update":
            continue
        view = message["view"]
        if view["winner"] is not None:
            print(f"Team {view['winner']} wins. Score: {view['score']}")
            break
        if view["awaited"] == view["seat"] and message["version"] != answered:
            answered, offer = message["version"], view["offers"][0]
            send("act", seen=answered, action=offer["action"], card=offer.get("card"))
    send("leave")
