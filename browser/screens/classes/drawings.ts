// The sixteen pictures. They are drawn here because emoji differ from one machine to the next, and
// from the printed card. Their outlines tell them apart without colour.

export const INK = "#222748";
const WHITE = "#fff";
const RED = "#e5484d";
const ORANGE = "#f7913a";
const YELLOW = "#ffd23f";
const GREEN = "#55b95a";
const BLUE = "#4a9ded";
const PALE = "#cfeaff";
const PURPLE = "#a877e6";
const PINK = "#ff9ec4";
const BROWN = "#a8703e";
const SAND = "#ecc286";
const GREY = "#b4b9c6";
const LINE = "none";

const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Each is its shapes from back to front: a fill, and path data on a 48 by 48 grid. */
export const DRAWINGS: Record<string, [fill: string, path: string][]> = {
  cat: [
    [GREY, "M8 22L9 6l10 7q5-1.5 10 0l10-7 1 16c3 13-5 20-16 20S5 35 8 22z"],
    [INK, circle(17, 24, 1.3) + circle(31, 24, 1.3)],
    [PINK, "M21.5 29h5L24 32z"],
    [LINE, "M24 32q-1 5-5 3m5-3q1 5 5 3M13 30L3 28m10 6L3 36m32-6l10-2m-10 6l10 2"],
  ],
  fish: [
    [BLUE, "M33 24l12-10q-3 10 0 20zM16 15q6-9 13-6l-2 8zM19 33q4 7 9 6l-2-8z"],
    [BLUE, "M3 24c8-14 25-13 33 0-8 13-25 14-33 0z"],
    [WHITE, circle(12, 22, 2.6)],
    [LINE, "M12 22h.1M18 18q3 6 0 12m6-10q2 4 0 8"],
  ],
  frog: [
    [GREEN, "M14 30C2 24 2 38 9 41l-5 2h14zM34 30c12-6 12 8 5 11l5 2H30z"],
    [GREEN, "M15 26q-4 10 1 17h16q5-7 1-17z"],
    [GREEN, "M10 16a6.5 6.5 0 1 1 11-4h6a6.5 6.5 0 1 1 11 4c6 9-3 15-14 15S4 25 10 16z"],
    [WHITE, circle(14.5, 11.5, 3.5) + circle(33.5, 11.5, 3.5)],
    [LINE, "M14.5 11.5h.1m18.9 0h.1M15 22q9 7 18 0M21 36v7m6-7v7"],
  ],
  butterfly: [
    [PINK, "M24 26C8 22 4 36 11 41c6 3 11-4 13-11 2 7 7 14 13 11 7-5 3-19-13-15z"],
    [PURPLE, "M24 24C18 8 4 5 3 14c0 12 10 14 21 12 11 2 21 0 21-12C44 5 30 8 24 24z"],
    [YELLOW, circle(11.5, 17.5, 3) + circle(36.5, 17.5, 3)],
    [INK, "M22.5 17a1.5 1.5 0 0 1 3 0v18a1.5 1.5 0 0 1-3 0z"],
    [LINE, "M24 16q-1-7-5-10m5 10q1-7 5-10"],
  ],
  apple: [
    [RED, "M24 16C12 9 4 18 7 30c3 11 10 16 17 12 7 4 14-1 17-12 3-12-5-21-17-14z"],
    [GREEN, "M25 11q3-8 12-6-3 8-12 6z"],
    [LINE, "M24 18q0-8-4-12"],
  ],
  banana: [
    [YELLOW, "M35 10C35 25 23 33 5 30l-1 4c14 14 46 6 36-24z"],
    [BROWN, "M35 10l-1-6h5l1 6z"],
    [LINE, "M12 35c12 3 23-3 26-14"],
  ],
  carrot: [
    [GREEN, "M31 16q-5-9 1-13 4 4 2 9 3-7 10-8 0 7-8 10 6-2 9 2-4 6-13 1z"],
    [ORANGE, "M4 44C8 33 16 18 23 14c7-3 14 4 11 11C30 32 15 40 4 44z"],
    [LINE, "M19 19l4 4m-10 5l3 3m9 1l-3-3"],
  ],
  "ice-cream": [
    [SAND, "M14 24l10 22 10-22z"],
    [LINE, "M19 26l9 10m1-10l-9 10"],
    [PINK, "M13 18C9-2 39-2 35 18c5 5-2 10-6 6q-5 5-10 0c-4 4-11-1-6-6z"],
  ],
  car: [
    [RED, "M3 34v-8q0-3 7-4l6-10h15l7 10q7 1 7 5v7z"],
    [PALE, "M14.5 22l4-7H23v7zM26 15h3.5l5 7H26z"],
    [INK, circle(13, 34, 4.5) + circle(35, 34, 4.5)],
    [WHITE, circle(13, 34, 2.5) + circle(35, 34, 2.5)],
  ],
  boat: [
    [WHITE, "M25 3v25H8z"],
    [YELLOW, "M25 8l14 20H25z"],
    [BROWN, "M4 32h40l-7 10H11z"],
    [BLUE, "M2 41q4-4 9 0 4-4 9 0 4-4 8 0 5-4 9 0 5-4 9 0v4H2z"],
    [LINE, "M25 28v4"],
  ],
  rocket: [
    [YELLOW, "M20 35q-1 6 4 11 5-5 4-11z"],
    [PURPLE, "M17 24q-8 5-7 16l9-6h10l9 6q1-11-7-16z"],
    [WHITE, "M24 2c-9 9-10 21-6 33h12c4-12 3-24-6-33z"],
    [PURPLE, "M24 2q-4 4-6 10h12q-2-6-6-10z"],
    [BLUE, circle(24, 20, 3.8)],
  ],
  house: [
    [SAND, "M9 22h30v21H9zM32 7h5v11h-5z"],
    [RED, "M3 23L24 5l21 18z"],
    [BLUE, "M14 43V29h8v14z"],
    [WHITE, "M27 28h8v8h-8zm4 0v8m-4-4h8"],
  ],
  sun: [
    [
      ORANGE,
      "M24 2l4 8 7-5v9h9l-5 7 7 3-7 4 4 7h-9v9l-7-5-3 7-4-7-7 4v-9H4l5-7-7-3 7-4-4-7h9V4l7 5z",
    ],
    [YELLOW, circle(24, 24, 12)],
    [LINE, "M20 21v1m8-1v1m-9 5q5 5 10 0"],
  ],
  tree: [
    [BROWN, "M21 28q1 10-3 17h12q-4-7-3-17z"],
    [GREEN, "M13 13C13 0 35 0 35 13c11 1 11 19-2 18q-9 5-18 0C2 32 2 14 13 13z"],
  ],
  flower: [
    [GREEN, "M24 46V28m0 15q1-9 13-9-2 9-13 9-1-9-13-9 2 9 13 9"],
    [PINK, "M19 10c-2-11 12-11 10 0 10-5 14 8 3 10 8 8-3 16-8 6-5 10-16 2-8-6C5 18 9 5 19 10z"],
    [YELLOW, circle(24, 17, 4.5)],
  ],
  ball: [
    [WHITE, circle(24, 24, 20)],
    [
      INK,
      "M24 17l7 5-3 8h-8l-3-8zM18 5l6 4 6-4q-6-2-12 0zM40 12l-2 7 6 5q0-7-4-12zM8 12l2 7-6 5q0-7 4-12z",
    ],
    [INK, "M40 36h-7l-3 7q6-2 10-7zM8 36h7l3 7q-6-2-10-7z"],
    [LINE, "M24 17V9m7 13l7-3M28 30l5 6m-13-6l-5 6m2-14l-7-3"],
  ],
};
