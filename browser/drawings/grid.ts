// One or more boards of equal rows.

import type { Board, View } from "../lib/types.ts";
import { group, h, setAttribute, setStyle } from "../lib/dom.ts";
import { describeRow } from "../lib/marks.ts";
import { t, upper } from "../lib/text.ts";
import { arrange } from "./arrange.ts";
import type { Drawing, DrawingContext } from "./drawing.ts";
import { drawTiles } from "./tiles.ts";

/** A game with more guesses than this starts with a few rows, and grows. */
const MOST_ROWS = 13;
const STARTING_ROWS = 6;
const MOST_PIPS = 4;

export function createGrid({ view, signal }: DrawingContext): Drawing {
  const grows = view.max_guesses > MOST_ROWS;
  const rows = grows ? STARTING_ROWS : view.max_guesses;
  const boards = view.boards.map((_, place) =>
    h("div.board", group(t("core.board", { number: place + 1 }))),
  );
  const element = h("div.boards", group(t("core.guesses")), boards);
  const shape = { boards: boards.length, columns: view.boards[0].length, rows, rowsInUse: 1 };
  let room: DOMRectReadOnly | undefined;
  const fit = () => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    if (room) size(element, arrange(room, shape, rem), grows);
    if (grows) element.scrollTop = element.scrollHeight;
  };
  const observer = new ResizeObserver(([{ contentRect }]) => {
    room = contentRect;
    fit();
  });
  // Its scroll bar's room is taken now, since an observer must not resize what it observes.
  if (grows) element.tabIndex = 0;
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());

  return {
    elements: [element],
    facts,
    draw(now, lines) {
      const typed = lines.slice(0, now.guesses_left);
      const rowsInUse = now.max_guesses - now.guesses_left + typed.length;
      now.boards.forEach((board, place) =>
        drawBoard(boards[place], board, board.solved ? [] : typed, rows, rowsInUse),
      );
      if (!grows && rowsInUse === shape.rowsInUse) return;
      shape.rowsInUse = Math.min(rowsInUse, rows);
      fit();
    },
  };
}

function size(element: HTMLElement, arranged: ReturnType<typeof arrange>, grows: boolean) {
  const { across, scrolls, ...pixels } = arranged;
  // The styles let it scroll, and the keys can, while it takes focus.
  setAttribute(element, "tabindex", grows || scrolls ? 0 : null);
  setStyle(element, { "--across": across });
  for (const [name, value] of Object.entries(pixels))
    setStyle(element, { [`--${name}`]: `${value}px` });
  // The keys place their pips as the boards are placed, as far as four by four allows.
  const boards = element.children.length;
  const pips = Math.max(Math.min(across, MOST_PIPS), boards / MOST_PIPS);
  setStyle(element.parentElement ?? element, { "--pips": pips, "--pip-rows": boards / pips });
}

function facts({ turn, boards, guesses_left }: View) {
  const solved = boards.filter((board) => board.solved).length;
  if (turn === 0) return [t("core.goal", { count: boards.length, length: boards[0].length })];
  const left = t("core.guesses_left", { count: guesses_left });
  return boards.length > 1 ? [left, t("core.solved", { solved, boards: boards.length })] : [left];
}

/** `rowsInUse` counts those of the longest board. */
function drawBoard(
  element: HTMLElement,
  board: Board,
  lines: string[],
  fewestRows: number,
  rowsInUse: number,
) {
  const played = board.rows.length;
  const count = Math.max(fewestRows, played + lines.length);
  while (element.children.length > count) element.lastElementChild?.remove();
  while (element.children.length < count) element.append(h("div.row", { role: "img" }));
  element.classList.toggle("solved", board.solved);
  [...element.children].forEach((row, place) => {
    const guess = board.rows[place];
    const line = lines[place - played];
    drawTiles(row, guess ?? { word: line ?? "" }, board.length);
    row.classList.toggle("current", !guess && place - played === lines.length - 1);
    row.classList.toggle("waiting", place >= rowsInUse);
    row.classList.toggle("solved", board.solved && place === played - 1);
    const contents = guess ? describeRow(guess) : upper(line ?? "") || t("core.empty");
    setAttribute(row, "aria-label", `${t("core.row", { number: place + 1 })}, ${contents}`);
  });
}
