import "./styles/index.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { queryClient } from "./api/client";
import { refuseBlindTaps } from "./lib/blindTaps";
import { unlockSound } from "./lib/sound";
import { followViewport } from "./lib/viewport";
import { fillGaps } from "./older";

function start() {
  followViewport();
  refuseBlindTaps();
  unlockSound();
  const root = document.getElementById("root");
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <App />
      </QueryClientProvider>
    </StrictMode>,
  );
}

fillGaps().finally(start);
