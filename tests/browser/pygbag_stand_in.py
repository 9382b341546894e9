"""What pygbag's runtime has made ready when it runs a page's loader. pygbag_stand_in.js runs this."""

import asyncio
import contextlib
import io
import platform
import sys
import types

import js

PyConfig = types.SimpleNamespace()
tasks = []


@contextlib.asynccontextmanager
async def fopen(url, mode):
    fetched = []
    js.fetch(url).then(lambda response: response.arrayBuffer()).then(fetched.append)
    while not fetched:
        await asyncio.sleep(0)
    yield io.BytesIO(fetched[0].to_bytes())


def make_one_pass():
    for task in tasks:
        next(task, None)


sys.path.append("/pygame")
asyncio.run = lambda coroutine: tasks.append(coroutine.__await__())
platform.window, platform.fopen = js, fopen
