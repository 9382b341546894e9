"""Seeded damage to stored data."""

import json


def wrong_values(data, chance, count):
    """Well-formed JSON with one field, at any depth, replaced."""
    for _ in range(count):
        copy = inner = json.loads(json.dumps(data))
        key = chance.choice(list(inner))
        while isinstance(inner[key], dict | list) and inner[key] and chance.random() < 0.8:
            inner = inner[key]
            key = chance.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
        inner[key] = chance.choice([None, -1, 10**30, 1.5, float("nan"), True, "", "x", [], [[]], {}])
        yield json.dumps(copy)
