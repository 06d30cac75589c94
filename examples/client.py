#!/usr/bin/env python3
"""Solves a map through a running server: client.py URL MAP, where URL is what `wayslice serve` printed."""

import json
import sys
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, quote, urlsplit


class Wayslice:
    """One connection, kept alive between calls."""

    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self.connection = HTTPConnection(parts.netloc)
        self.base = parts.path.rstrip("/") + "/api/"
        token = parse_qs(parts.query).get("token")
        self.headers = {"Authorization": f"Bearer {token[0]}"} if token else {}

    def call(self, method: str, path: str, body: bytes = b"") -> list[Any]:
        """Returns the answer's lines of JSON, or raises the server's refusal."""
        self.connection.request(method, self.base + path, body, self.headers)
        response = self.connection.getresponse()
        lines = [json.loads(line) for line in response.read().splitlines()]
        if response.status >= 400:
            raise ValueError(lines[0]["detail"])
        return lines


def main(url: str, file: Path) -> None:
    server = Wayslice(url)
    [loaded] = server.call("POST", f"maps?name={quote(file.name)}", file.read_bytes())
    path = f"maps/{loaded['id']}"

    [result] = server.call("POST", f"{path}/solve", json.dumps({"moves": 4}).encode())
    print(result["status"], "at a cost of", result["cost"])

    queries = [result["path"][0] + cell for cell in result["path"][1:4]]
    batch = server.call("POST", f"{path}/batch", json.dumps({"queries": queries}).encode())
    print("its first waypoints cost", [line["cost"] for line in batch])
    server.call("DELETE", path)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        main(sys.argv[1], Path(sys.argv[2]))
    except (OSError, ValueError) as error:
        sys.exit(str(error))
