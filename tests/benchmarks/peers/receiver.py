"""A shop that answers as fast as it can. Run as a program, it prints its port.

A GET is told how many different bodies were posted since the last GET, and over how many seconds.
"""

import asyncio
import re
import time
from contextlib import suppress

LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)

arrivals = {}


async def answer(reader, writer):
    with suppress(asyncio.IncompleteReadError, ConnectionError):
        while head := await reader.readuntil(b"\r\n\r\n"):
            reply = b""
            if head.startswith(b"POST"):
                body = await reader.readexactly(int(LENGTH.search(head)[1]))
                arrivals[body] = time.perf_counter()
            else:
                times = arrivals.values()
                reply = b"[%d, %f]" % (len(times), max(times) - min(times))
                arrivals.clear()
            writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(reply), reply))
    writer.close()


async def main():
    server = await asyncio.start_server(answer, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


asyncio.run(main())
