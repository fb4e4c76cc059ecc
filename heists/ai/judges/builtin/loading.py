"""Loading the models without keeping a game waiting for them."""

import logging
import threading
from pathlib import Path

from heists.ai.judges.builtin.cards import CardReader
from heists.ai.judges.builtin.knowledge import VOCABULARY, says
from heists.ai.judges.builtin.senses import Embeddings
from heists.ai.reader import RUNS_HERE, shipped_reader

logger = logging.getLogger(__name__)


def load_embeddings(source: str, cache: Path | None = None) -> Embeddings | None:
    """`source` is "auto", "off" or a folder."""
    if source == "off":
        return None
    from heists.ai.judges.builtin import embeddings

    return embeddings.MiniLM(embeddings.fetch() if source == "auto" else Path(source).expanduser(), VOCABULARY, cache)


class ReaderLoader:
    """Holds a reader that goes by tags and words, until one with embeddings is ready to replace it."""

    def __init__(self, source: str, cache: Path | None = None) -> None:
        self.reader = CardReader()
        self._thread = threading.Thread(target=self._load, args=(source, cache), name="embeddings", daemon=True)
        self._thread.start()

    def wait(self) -> CardReader:
        self._thread.join()
        return self.reader

    def _load(self, source: str, cache: Path | None) -> None:
        says(VOCABULARY, "the first search builds the index")
        if not RUNS_HERE:
            logger.warning("ONNX Runtime has no build for this Python, so the built-in judge rules on the cards alone.")
            return
        shipped_reader()
        try:
            if embeddings := load_embeddings(source, cache):
                self.reader = CardReader(embeddings)
        except Exception as error:  # The hub, the tokenizer and the runtime share no narrower base class.
            logger.warning("The embedding model did not load, so the built-in judge goes by tags and words: %s", error)
