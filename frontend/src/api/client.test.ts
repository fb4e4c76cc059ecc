import { expect, test } from "vitest";
import { answerOnce } from "./client";

/** Sends `words` to a server that answers with `status`, or with 0 not at all, and gives the key that went along. */
async function keyOf(words: string, status: number): Promise<string> {
  let key = "";
  await answerOnce(words, async (header) => {
    key = header["Idempotency-Key"];
    if (status === 0) throw new TypeError("Failed to fetch");
    return { response: new Response(null, { status }) };
  }).catch(() => {});
  return key;
}

test("a write that got no answer is sent again under the same key", async () => {
  const lost = await keyOf("Hello", 0);
  expect([await keyOf("Hello", 503), await keyOf("Hello", 201)]).toEqual([lost, lost]);
});

test("the same words after an answer, or other words after none, are a new write", async () => {
  const keys = [await keyOf("Ha", 201), await keyOf("Ha", 429), await keyOf("Ha", 0), await keyOf("Ho", 201)];
  expect(new Set(keys).size).toBe(4);
});
