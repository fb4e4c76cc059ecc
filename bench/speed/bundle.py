"""The weight of the SPA, from a fresh build."""

import gzip
import json
import subprocess
from pathlib import Path
from typing import Any

from bench.speed import node, servers
from bench.speed.generator import Generator
from bench.speed.results import Figure, Plan, Results, Verdict
from harness.server import ROOT

FRONTEND = ROOT / "frontend"
Manifest = dict[str, dict[str, Any]]


def bundle(load: Generator, plan: Plan) -> Results:
    """The SPA's script and style, gzipped"""
    node.install(FRONTEND)
    with servers.scratch() as built:
        vite = [node.NODE, "node_modules/vite/bin/vite.js", "build", "--manifest", "--logLevel", "error"]
        subprocess.run([*vite, "--outDir", str(built)], cwd=FRONTEND, check=True, timeout=300)
        manifest: Manifest = json.loads((built / ".vite" / "manifest.json").read_text())
        first = _files(manifest, "index.html")
        games = [folder.name for folder in sorted((FRONTEND / "src" / "games").iterdir()) if folder.is_dir()]
        eager = 0
        for game in games:
            chunks = [name for name in manifest if name.startswith(f"src/games/{game}/")]
            later = {file for name in chunks for file in _files(manifest, name)} - first
            eager += not later
            yield Figure(f"on demand, for {game}", "KB", [_kilobytes(built, later)])
        yield Verdict("KB in the first load", _kilobytes(built, first), at_most=200)
        yield Verdict("games whose screens are in the first load", eager, at_most=0)


def _files(manifest: Manifest, name: str) -> set[str]:
    """A chunk's script and style, with all that it imports before it can run."""
    names = [name]
    for one in names:
        names += [imported for imported in manifest[one].get("imports", ()) if imported not in names]
    return {file for one in names for file in (manifest[one]["file"], *manifest[one].get("css", ()))}


def _kilobytes(built: Path, files: set[str]) -> float:
    return sum(len(gzip.compress((built / file).read_bytes())) for file in files) / 1000
