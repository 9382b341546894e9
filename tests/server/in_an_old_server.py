"""Run by an earlier release's code: its server takes the results that it is given, and answers questions."""

import json
import sys
from datetime import datetime

from fastapi.testclient import TestClient

from game.server.app import create_app
from game.server.database import open_database
from game.server.limits import RateLimit

given = json.load(sys.stdin)
app = create_app(
    open_database(given["database"]), RateLimit(0), now=lambda: datetime.fromisoformat(given["now"])
)
with TestClient(app) as http:
    for route, result in given["results"]:
        http.post(route, json=result).raise_for_status()
    print(json.dumps([http.get(question).raise_for_status().json() for question in given["questions"]]))
