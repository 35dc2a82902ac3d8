"""The yardstick: a websockets relay with no game in it.

For each frame it parses the JSON, commits a row, and sends 375 bytes to two peers and an ok.
"""

import argparse
import asyncio
import json
import sqlite3
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

UPDATE = '{"type":"update","padding":"' + "x" * 345 + '"}'
assert len(UPDATE) == 375


async def main(data_dir):
    data_dir.mkdir()
    db = sqlite3.connect(data_dir / "relay.sqlite3", isolation_level=None)
    db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE rows (a, b)")
    tables = defaultdict(list)

    async def relay(socket):
        peers = tables[socket.request.path]
        peers.append(socket)
        with suppress(ConnectionClosed):
            async for frame in socket:
                command = json.loads(frame)
                db.execute("INSERT INTO rows VALUES (?, ?)", (socket.request.path, frame))
                for peer in peers:
                    await peer.send(UPDATE)
                await socket.send(json.dumps({"type": "ok", "id": command["id"]}))

    async with serve(relay, "127.0.0.1", 0, compression=None) as server:
        print("port", server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--data-dir", type=Path)
    asyncio.run(main(parser.parse_known_args()[0].data_dir))
