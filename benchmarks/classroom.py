"""Thirty visitors on one loopback server, each editing their own pair every five seconds.

    python -m benchmarks.classroom [SECONDS [PART ...]]    # parts: floor alone context large stale

Visitors speak Streamlit's own protocol, as thirty browsers would swamp the machine. An answer is
timed from the edit to the end of the script's run. Memory and CPU time are read from /proc, so
this needs Linux.
"""

import asyncio
import os
import random
import re
import sys
import time
from pathlib import Path
from typing import NamedTuple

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
PARTS = ("floor", "alone", "context", "large", "stale")


class Visitor:
    def __init__(self, socket: websockets.ClientConnection) -> None:
        self.socket, self.boxes, self.errors, self.cached = socket, {}, 0, set()

    async def send(self, *texts: str, query: str = "") -> None:
        request = BackMsg()
        request.rerun_script.query_string = query
        request.rerun_script.cached_message_hashes.extend(self.cached)
        for box, text in zip(self.boxes, texts, strict=False):
            request.rerun_script.widget_states.widgets.add(id=box, string_value=text)
        await self.socket.send(request.SerializeToString())

    async def run(self, *texts: str, query: str = "") -> bytes:
        """Send the texts, and return all that comes back until the script ends."""
        await self.send(*texts, query=query)
        return await self.answer()

    async def answer(self) -> bytes:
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


class Pupil(NamedTuple):
    times: list[float]
    errors: int
    leaks: int


async def pupil(
    address: str, number: int, seconds: int, context: bool, seated: asyncio.Barrier
) -> Pupil:
    rng, mark, times, leaks = random.Random(number), f"pupil{number:02}", [], 0
    async with connect(address) as socket:
        visitor = Visitor(socket)
        # Everyone arrives at once, at a server that has loaded nothing.
        await visitor.run(query="context=true" * context)
        await seated.wait()
        await asyncio.sleep(rng.uniform(0, PAUSE))
        target = rng.choice(SENTENCES)
        for _ in range(seconds // PAUSE):
            began = time.perf_counter()
            answer = await visitor.run(f"{mark} {rng.choice(SENTENCES)}", target)
            times.append(time.perf_counter() - began)
            seen = set(re.findall(rb"pupil\d\d", answer))
            leaks += len(seen - {mark.encode()})
            in_context = "vectors · in context".encode() in answer
            visitor.errors += mark.encode() not in seen or in_context != context
            await asyncio.sleep(rng.uniform(0.9, 1.1) * PAUSE - times[-1])
    return Pupil(times, visitor.errors, leaks)


def long_pair(start: int, size: int) -> tuple[str, str]:
    """Two texts of this many distinct words, none of them shared."""
    words = [word for word in frequencies("en") if word.isalpha()][start : start + 2 * size]
    return " ".join(words[:size]), " ".join(words[size:])


async def largest_job(address: str) -> str:
    texts = long_pair(1000, limits.DISTINCT_WORDS.most - 10)  # a few words are read as two
    await asyncio.sleep(2 * PAUSE)
    async with connect(address) as socket:
        visitor = Visitor(socket)
        await visitor.run()
        began = time.perf_counter()
        await visitor.run(*texts)
    return f"; the large job took {time.perf_counter() - began:.0f} s, with {visitor.errors} errors"


def megabytes(pid: int, field: str) -> int:
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) // 1000


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def lesson(
    name: str, command: list[str], seconds: int, context: bool = False, large: bool = False
) -> None:
    with driver.run_server(command, STREAMLIT_LOGGER_LEVEL="warning") as (address, process):
        seated, began = asyncio.Barrier(VISITORS + 1), time.perf_counter()
        pupils = asyncio.gather(
            *(pupil(address, n, seconds, context, seated) for n in range(VISITORS))
        )
        await asyncio.wait_for(seated.wait(), 600)
        arrival, cpu = time.perf_counter() - began, cpu_seconds(process.pid)
        job = asyncio.create_task(largest_job(address)) if large else None
        memory = []
        while not pupils.done():
            await asyncio.wait([pupils], timeout=seconds / 4)
            memory.append(megabytes(process.pid, "VmRSS"))
        note = await job if job else ""
        peak, cpu = megabytes(process.pid, "VmHWM"), cpu_seconds(process.pid) - cpu
    times, errors, leaks = zip(*pupils.result(), strict=True)
    each = 1000 * cpu / sum(map(len, times))
    middle, slow, worst = 1000 * np.percentile(np.concatenate(times), [50, 95, 100])
    print(
        f"{name:24} median {middle:4.0f} ms  95th {slow:4.0f} ms  worst {worst:5.0f} ms  "
        f"errors {sum(errors)}  leaks {sum(leaks)}\n"
        f"{'':24} all in after {arrival:.0f} s; {each:.0f} ms of CPU an edit; "
        f"MB {memory}, peak {peak}{note}",
        flush=True,
    )


async def stale_jobs() -> None:
    """What ten quick edits of a long pair cost the server, and a visitor who leaves at once."""
    source, target = long_pair(1000, 3000)
    with driver.run_server(driver.APP, STREAMLIT_LOGGER_LEVEL="warning") as (address, process):
        async with connect(address) as socket:
            visitor = Visitor(socket)
            await visitor.run()
            await visitor.run(source, target)  # so that every word is encoded already
            for edits in (1, 10):
                before = cpu_seconds(process.pid)
                for edit in range(1, edits):
                    await visitor.send(f"{source} {edit}", target)
                    await asyncio.sleep(0.3)
                answer = await visitor.run(f"{source} last{edits}", target)
                while f"last{edits}".encode() not in answer:  # an earlier edit was answered
                    answer = await visitor.answer()
                cost = cpu_seconds(process.pid) - before
                print(f"{edits:2} edits of a long pair     {cost:.1f} s of CPU")
            before = cpu_seconds(process.pid)
            await visitor.send(*long_pair(10_000, 3000))
            await asyncio.sleep(1)
        await asyncio.sleep(10)
        print(f"leaving a new one after 1 s {cpu_seconds(process.pid) - before:.1f} s of CPU")


async def report(seconds: int, parts: list[str]) -> None:
    if "floor" in parts:
        await lesson("floor", FLOOR, seconds)
    if "alone" in parts:
        await lesson("words alone", driver.APP, seconds)
    if "context" in parts:
        await lesson("in context", driver.APP, seconds, context=True)
    if "large" in parts:
        await lesson("with a large job", driver.APP, seconds // 2, large=True)
    if "stale" in parts:
        await stale_jobs()


if __name__ == "__main__":
    asyncio.run(report(int(sys.argv[1]) if sys.argv[1:] else 120, sys.argv[2:] or list(PARTS)))
