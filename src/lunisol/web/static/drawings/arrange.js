const LARGEST_TILE_REM = 4.1;
/** How far from square a tile may be, where room is short. */
const MOST_STRETCH = 1.55;
const MOST_SQUEEZE = 1.3;

/**
 * Finds how many boards to put side by side for the largest letters, and the sizes in pixels.
 * @param {{width: number, height: number}} room
 * @param {{boards: number, rows: number, columns: number}} shape
 * @param {number} rem
 */
export function arrange(room, { boards, rows, columns }, rem) {
  const gutter = Math.min(room.width, room.height) / 40;
  const options = [1, 2, 4, 8]
    .filter((across) => across <= boards)
    .map((across) => {
      const down = boards / across;
      const widest = (room.width - (across - 1) * gutter) / (across * columns);
      const tallest = (room.height - (down - 1) * gutter) / (down * rows);
      const cell = Math.min(widest, tallest, LARGEST_TILE_REM * rem);
      const cramped = cell < 2 * rem;
      const gap = Math.max(1, Math.floor(cell / 11));
      const width = Math.floor(Math.min(widest, cramped ? cell * MOST_STRETCH : cell)) - gap;
      const height = Math.floor(Math.min(tallest, cramped ? cell * MOST_SQUEEZE : cell)) - gap;
      // Small tiles give more of themselves to the letter.
      const letter = Math.min(height * 0.78, width * 0.95, Math.max(height * 0.54, 0.95 * rem));
      return { across, width, height, gap, gutter, letter };
    });
  return options.reduce((best, option) => (option.letter > best.letter ? option : best));
}
