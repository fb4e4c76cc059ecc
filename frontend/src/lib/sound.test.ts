import { expect, onTestFinished, test, vi } from "vitest";
import { playSound, unlockSound } from "./sound";

test("audio is started inside a tap, and again after the phone has stopped it", () => {
  const audio = { state: "suspended", resume: vi.fn(async () => {}) };
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("AudioContext", new Proxy(class {}, { construct: () => audio }));
  onTestFinished(() => void vi.unstubAllGlobals());
  unlockSound();

  playSound("turn");
  expect(audio.resume).not.toHaveBeenCalled();

  for (const state of ["suspended", "running", "interrupted"]) {
    audio.state = state;
    window.dispatchEvent(new Event("touchend"));
  }
  expect(audio.resume).toHaveBeenCalledTimes(2);
});
