import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { stableFiles } from "./plugins/stable-files.ts";

const SERVER = "http://127.0.0.1:8000";

export default defineConfig({
  plugins: [react(), stableFiles()],
  // The content security policy refuses fonts inlined as data: URLs.
  build: { outDir: "../heists/core/spa", assetsInlineLimit: 0 },
  server: { proxy: { "/api": { target: SERVER, changeOrigin: false }, "/ws": { target: SERVER, ws: true } } },
});
