// How large the tiles can be, and how many boards go side by side.

type Room = { width: number; height: number };
type Shape = { boards: number; columns: number; rows: number; rowsInUse: number };

const LARGEST_TILE_REM = 4.7;
const SMALLEST_LETTER_REM = 0.9;
/** Rather than have smaller tiles than these, gap included, the boards scroll. */
const NARROWEST_REM = 0.75;
const LOWEST_REM = 1.1;
/** How far from square a tile may be, where room is short. */
const MOST_STRETCH = 1.55;
const MOST_SQUEEZE = 1.3;
/** The share of its height that a row not yet reached keeps, where letters would be too small. */
const SLIVER = 0.3;

/** The arrangement with the largest letters. Sizes are in pixels. */
export function arrange(room: Room, shape: Shape, rem: number) {
  const options = [1, 2, 4, 8]
    .filter((across) => across <= shape.boards)
    .map((across) => measure(room, shape, across, rem));
  const full = options.reduce((best, option) =>
    option.fitting > best.fitting && option.width + option.gap >= NARROWEST_REM * rem
      ? option
      : best,
  );
  if (full.fitting >= SMALLEST_LETTER_REM * rem) return { ...full, spare: full.height };
  const rows = shape.rowsInUse + (shape.rows - shape.rowsInUse) * SLIVER;
  const tight = measure(room, { ...shape, rows }, full.across, rem);
  if (tight.letter <= full.letter && !full.scrolls) return { ...full, spare: full.height };
  return { ...tight, spare: (tight.height + tight.gap) * SLIVER - tight.gap };
}

/** `fitting` is the size that letters would have with no scrolling. */
function measure(room: Room, { boards, rows, columns }: Shape, across: number, rem: number) {
  // Not by the width, or a scroll bar could make room enough to take itself away.
  const gutter = room.height / 50;
  const down = boards / across;
  const widest = (room.width - (across - 1) * gutter) / (across * columns);
  const share = (room.height - (down - 1) * gutter) / (down * rows);
  const tallest = Math.max(share, LOWEST_REM * rem);
  const cell = Math.min(widest, tallest, LARGEST_TILE_REM * rem);
  const cramped = cell < 2 * rem;
  const gap = Math.max(1, Math.floor(cell / 11));
  const width = Math.floor(Math.min(widest, cramped ? cell * MOST_STRETCH : cell)) - gap;
  const height = Math.floor(Math.min(tallest, cramped ? cell * MOST_SQUEEZE : cell)) - gap;
  // Small tiles give more of themselves to the letter.
  const letter = Math.min(height * 0.78, width * 0.95, Math.max(height * 0.54, 0.95 * rem));
  const fitting = Math.min(letter, share * 0.78);
  return { across, width, height, gap, gutter, letter, fitting, scrolls: share < tallest };
}
