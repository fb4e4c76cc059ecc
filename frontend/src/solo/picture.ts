/** A scrapbook page as a PNG. It is drawn in the browser, so a private page is never put at an address. */
import logo from "../art/logo-ink.svg?no-inline";
import type { CardFace } from "../kit";
import type { Pitch } from "./queries";
import { wrap } from "./wrap";

const WIDTH = 1080;
const MARGIN = 64;
const INNER = WIDTH - 2 * MARGIN;
const PADDING = 44;
const GAP = 28;
const TOP = 210;
const CARD_HEIGHT = 150;
const FONTS = {
  title: '400 44px "Londrina Solid", sans-serif',
  stamp: '900 64px "Londrina Solid", sans-serif',
  label: '600 26px "Jost", sans-serif',
  pitch: '700 46px "Courier Prime", monospace',
  long: '400 34px "Courier Prime", monospace',
};
const LONG_PITCH = 220;
const OBSTACLES = ["catch", "room", "building"];

type Pen = CanvasRenderingContext2D;

const ink = (token: string) => getComputedStyle(document.documentElement).getPropertyValue(`--${token}`);

async function load(url: string): Promise<HTMLImageElement | null> {
  const image = new Image();
  try {
    // Firefox draws no SVG that lacks a width and a height of its own.
    const svg = new DOMParser().parseFromString(await (await fetch(url)).text(), "image/svg+xml").documentElement;
    const [, , width = "", height = ""] = svg.getAttribute("viewBox")?.split(" ") ?? [];
    svg.setAttribute("width", width);
    svg.setAttribute("height", height);
    image.src = `data:image/svg+xml,${encodeURIComponent(svg.outerHTML)}`;
    await image.decode();
    return image;
  } catch {
    return null;
  }
}

function linesOf(pen: Pen, text: string, font: string, width: number): string[] {
  pen.font = font;
  return wrap(text, (line) => pen.measureText(line).width <= width);
}

function write(pen: Pen, text: string, font: string, colour: string, x: number, y: number, width?: number): void {
  Object.assign(pen, { font, fillStyle: ink(colour), textBaseline: "top" });
  pen.fillText(text, x, y, width);
}

/** A tilted piece of paper with a hard shadow. `draw` measures from its corner. */
function paper(pen: Pen, [x, y, width, height]: [number, number, number, number], tilt: number, draw: () => void) {
  pen.save();
  pen.translate(x + width / 2, y + height / 2);
  pen.rotate((tilt * Math.PI) / 180);
  pen.translate(-width / 2, -height / 2);
  pen.fillStyle = "rgba(0, 0, 0, 0.45)";
  pen.fillRect(8, 10, width, height);
  pen.fillStyle = ink("note");
  pen.fillRect(0, 0, width, height);
  draw();
  pen.restore();
}

function drawCard(pen: Pen, card: CardFace, icon: HTMLImageElement | null, width: number): void {
  const art = CARD_HEIGHT - 24;
  const [left, room] = [art + 32, width - art - 44];
  pen.fillStyle = ink(OBSTACLES.includes(card.kind) ? "red" : "aqua");
  pen.fillRect(12, 12, art, art);
  if (icon) pen.drawImage(icon, 26, 26, art - 28, art - 28);
  const [first = "", ...rest] = linesOf(pen, card.title.toUpperCase(), FONTS.title, room);
  const top = rest.length > 0 ? 16 : 38;
  write(pen, card.kind.toUpperCase(), FONTS.label, "pencil", left, top);
  write(pen, first, FONTS.title, "ink", left, top + 32);
  write(pen, rest.join(" "), FONTS.title, "ink", left, top + 76, room);
}

function drawBackdrop(pen: Pen, height: number): void {
  pen.fillStyle = ink("red");
  pen.fillRect(0, 0, WIDTH, height);
  pen.fillStyle = ink("beam");
  pen.fill(new Path2D(`M620 0H900L${WIDTH} ${height}H160z`));
  pen.fillStyle = ink("ink");
  pen.fill(new Path2D(`M0 ${height - 150}L${WIDTH} ${height - 230}V${height}H0z`));
}

function drawStamp(pen: Pen, word: string): void {
  paper(pen, [WIDTH - MARGIN - 340, 58, 340, 104], 6, () => {
    Object.assign(pen, { strokeStyle: ink("stamp"), lineWidth: 5, textAlign: "center" });
    pen.strokeRect(9, 9, 322, 86);
    write(pen, word, FONTS.stamp, "stamp", 170, 22);
  });
}

async function draw(pitch: Pitch): Promise<HTMLCanvasElement> {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw.");
  const cards = [...pitch.against, ...pitch.cards];
  const [brand, ...icons] = await Promise.all([
    load(logo),
    ...cards.map(({ icon }) => (icon ? load(`/icons/${encodeURIComponent(icon)}.svg`) : null)),
  ]);
  await Promise.all(Object.values(FONTS).map((font) => document.fonts.load(font, `A${pitch.text}`)));

  const notes = [{ name: pitch.name, text: `“${pitch.text}”` }, ...pitch.verdicts].map(({ name, text }, index) => {
    const [font, leading] = index === 0 && text.length < LONG_PITCH ? [FONTS.pitch, 56] : [FONTS.long, 43];
    const lines = linesOf(pen, text, font, INNER - 2 * PADDING);
    return { name, font, leading, lines, height: 2 * PADDING + 36 + lines.length * leading };
  });
  let y = TOP + Math.ceil(cards.length / 2) * (CARD_HEIGHT + GAP) + GAP / 2;
  canvas.width = WIDTH;
  canvas.height = notes.reduce((sum, { height }) => sum + height + GAP, y) + MARGIN;

  drawBackdrop(pen, canvas.height);
  if (brand) pen.drawImage(brand, MARGIN, 44, (130 * brand.width) / brand.height, 130);
  drawStamp(pen, pitch.won ? "APPROVED" : "DENIED");
  const width = (INNER - GAP) / 2;
  for (const [index, card] of cards.entries()) {
    const [left, top] = [MARGIN + (index % 2) * (width + GAP), TOP + Math.floor(index / 2) * (CARD_HEIGHT + GAP)];
    paper(pen, [left, top, width, CARD_HEIGHT], index % 2 ? 1.2 : -1.2, () =>
      drawCard(pen, card, icons[index] ?? null, width),
    );
  }
  for (const [index, { name, font, leading, lines, height }] of notes.entries()) {
    paper(pen, [MARGIN, y, INNER, height], index % 2 ? 0.6 : -0.6, () => {
      write(
        pen,
        name.toUpperCase(),
        FONTS.label,
        index ? "stamp" : "pencil",
        PADDING,
        PADDING - 6,
        INNER - 2 * PADDING,
      );
      for (const [row, line] of lines.entries()) write(pen, line, font, "ink", PADDING, PADDING + 40 + row * leading);
    });
    y += height + GAP;
  }
  write(pen, "Icons: game-icons.net, CC BY 3.0", '400 20px "Jost", sans-serif', "mist", MARGIN, canvas.height - 48);
  return canvas;
}

export async function savePicture(pitch: Pitch): Promise<void> {
  const href = (await draw(pitch)).toDataURL("image/png");
  Object.assign(document.createElement("a"), { href, download: `heists-pitch-${pitch.kept}.png` }).click();
}
