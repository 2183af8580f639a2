"""Thirty visitors on one loopback server, each editing their own pair every five seconds.

    python -m benchmarks.classroom [SECONDS]

Visitors speak Streamlit's own protocol, as thirty browsers would swamp the machine. An answer is
timed from the edit to the end of the script's run. Memory is read from /proc, so this needs Linux.
"""

import asyncio
import random
import re
import sys
import time
from pathlib import Path

import numpy as np
import websockets
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.page import FLOOR
from benchmarks.texts import SENTENCES
from tests.browser import driver
from wmdviz import limits
from wmdviz.text.frequencies import frequencies

VISITORS, PAUSE = 30, 5
RERUNNING = ForwardMsg.FINISHED_EARLY_FOR_RERUN


class Visitor:
    def __init__(self, socket: websockets.ClientConnection) -> None:
        self.socket, self.boxes, self.errors, self.cached = socket, {}, 0, set()

    async def run(self, *texts: str) -> bytes:
        """Send the texts, and return all that comes back until the script ends."""
        request = BackMsg()
        request.rerun_script.cached_message_hashes.extend(self.cached)
        for box, text in zip(self.boxes, texts, strict=False):
            request.rerun_script.widget_states.widgets.add(id=box, string_value=text)
        request.rerun_script.SetInParent()
        await self.socket.send(request.SerializeToString())
        received = b""
        while True:
            data = await asyncio.wait_for(self.socket.recv(), 300)
            received += data
            message = ForwardMsg.FromString(data)
            element = message.delta.new_element
            if message.metadata.cacheable:
                self.cached.add(message.hash)
            if element.HasField("text_area"):
                self.boxes[element.text_area.id] = None
            self.errors += element.HasField("exception") or 'role="alert"' in element.html.body
            if message.HasField("script_finished") and message.script_finished != RERUNNING:
                return received


def connect(address: str) -> websockets.connect:
    stream = address.replace("http", "ws") + "/_stcore/stream"
    return websockets.connect(
        stream, max_size=None, ping_interval=None, open_timeout=120, proxy=None
    )


async def pupil(address: str, number: int, seconds: int) -> tuple[list[float], int, int]:
    rng, mark, times, leaks = random.Random(number), f"pupil{number:02}", [], 0
    async with connect(address) as socket:
        visitor = Visitor(socket)
        await visitor.run()  # everyone arrives at once, at a server that has loaded nothing
        await asyncio.sleep(PAUSE + rng.uniform(0, PAUSE))
        target = rng.choice(SENTENCES)
        for _ in range(seconds // PAUSE):
            began = time.perf_counter()
            answer = await visitor.run(f"{mark} {rng.choice(SENTENCES)}", target)
            times.append(time.perf_counter() - began)
            seen = set(re.findall(rb"pupil\d\d", answer))
            leaks += len(seen - {mark.encode()})
            visitor.errors += mark.encode() not in seen
            await asyncio.sleep(rng.uniform(0.9, 1.1) * PAUSE - times[-1])
    return times, visitor.errors, leaks


async def largest_job(address: str) -> str:
    """The most distinct words allowed, none of them cached or shared."""
    words, most = [w for w in frequencies("en") if w.isalpha()][1000:], limits.DISTINCT_WORDS.most
    await asyncio.sleep(4 * PAUSE)
    async with connect(address) as socket:
        visitor = Visitor(socket)
        await visitor.run()
        began = time.perf_counter()
        await visitor.run(" ".join(words[:most]), " ".join(words[most : 2 * most]))
    return f"  the large job took {time.perf_counter() - began:.0f} s, with {visitor.errors} errors"


def megabytes(pid: int, field: str) -> int:
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) // 1000


async def lesson(name: str, command: list[str], seconds: int, large: bool = False) -> float:
    with driver.run_server(command, STREAMLIT_LOGGER_LEVEL="warning") as (address, process):
        pupils = asyncio.gather(*(pupil(address, n, seconds) for n in range(VISITORS)))
        job = asyncio.create_task(largest_job(address)) if large else None
        memory = []
        while not pupils.done():
            await asyncio.wait([pupils], timeout=seconds / 4)
            memory.append(megabytes(process.pid, "VmRSS"))
        note = await job if job else ""
        peak = megabytes(process.pid, "VmHWM")
    times, errors, leaks = zip(*pupils.result(), strict=True)
    middle, slow, worst = 1000 * np.percentile(np.concatenate(times), [50, 95, 100])
    print(
        f"{name:24} median {middle:4.0f} ms  95th {slow:4.0f} ms  worst {worst:5.0f} ms  "
        f"errors {sum(errors)}  leaks {sum(leaks)}  MB {memory} peak {peak}{note}",
        flush=True,
    )
    return slow


def report(seconds: int = 120) -> None:
    floor = asyncio.run(lesson("floor", FLOOR, seconds))
    ours = asyncio.run(lesson("wmdviz", driver.APP, seconds))
    print(f"95th percentile: {ours / floor:.1f}× the floor")
    asyncio.run(lesson("wmdviz and a large job", driver.APP, seconds // 2, large=True))


if __name__ == "__main__":
    report(*map(int, sys.argv[1:]))
