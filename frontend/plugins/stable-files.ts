import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";

const { resolve } = createRequire(import.meta.url);

const ADMIN_FONTS = [
  ["londrina-solid", 400],
  ["londrina-solid", 900],
  ["jost", 400],
  ["jost", 600],
  ["courier-prime", 400],
] as const;

/** The admin prints cards with the app's own styles. */
const CARD_STYLES = ["../src/styles/tokens.css", "../src/kit/Card.css"];

interface IconSet {
  icons: Record<string, { body: string }>;
}

function iconFiles(): Map<string, string> {
  const { icons }: IconSet = JSON.parse(readFileSync(resolve("@iconify-json/game-icons/icons.json"), "utf8"));
  const files = new Map([["index.json", JSON.stringify(Object.keys(icons))]]);
  for (const [name, { body }] of Object.entries(icons)) {
    files.set(`${name}.svg`, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${body}</svg>`);
  }
  return files;
}

/** Files with unhashed names: every icon, because decks name theirs at run time, and the admin's fonts and card styles. */
export function stableFiles(): Plugin {
  return {
    name: "stable-files",
    configureServer(server) {
      const files = iconFiles();
      server.middlewares.use("/icons", (request, response, next) => {
        const name = request.url?.slice(1) ?? "";
        if (!files.has(name)) return next();
        response.setHeader("Content-Type", name.endsWith(".svg") ? "image/svg+xml" : "application/json");
        response.end(files.get(name));
      });
    },
    // Deleting and rewriting four thousand icons would take most of a rebuild's time, so only the rest starts afresh.
    config: () => ({ build: { emptyOutDir: false } }),
    renderStart({ dir = "dist" }) {
      rmSync(join(dir, "assets"), { recursive: true, force: true });
    },
    writeBundle({ dir = "dist" }) {
      for (const folder of ["icons", "fonts"]) mkdirSync(join(dir, folder), { recursive: true });
      for (const [name, content] of iconFiles()) {
        const path = join(dir, "icons", name);
        if (!existsSync(path) || readFileSync(path, "utf8") !== content) writeFileSync(path, content);
      }
      for (const [family, weight] of ADMIN_FONTS) {
        const source = resolve(`@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`);
        copyFileSync(source, join(dir, "fonts", `${family}-${weight}.woff2`));
      }
      const styles = CARD_STYLES.map((path) => readFileSync(resolve(path), "utf8"));
      writeFileSync(join(dir, "cards.css"), styles.join("\n"));
    },
  };
}
