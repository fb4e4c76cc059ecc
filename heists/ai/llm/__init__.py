"""The judge that asks a language model, through any server that speaks OpenAI's chat protocol."""
