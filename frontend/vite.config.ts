import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { olderStyles } from "./plugins/older-styles.ts";
import { stableFiles } from "./plugins/stable-files.ts";

const SERVER = "http://127.0.0.1:8000";

export default defineConfig({
  plugins: [react(), stableFiles(), olderStyles()],
  build: {
    outDir: "../heists/core/spa",
    // The content security policy refuses fonts inlined as data: URLs.
    assetsInlineLimit: 0,
    target: ["chrome79", "safari15"],
    // One stylesheet, so that older browsers can swap it for the one that `olderStyles` makes of it.
    cssCodeSplit: false,
    cssTarget: ["chrome88", "safari15"],
  },
  server: { proxy: { "/api": { target: SERVER, changeOrigin: false }, "/ws": { target: SERVER, ws: true } } },
});
