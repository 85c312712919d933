// Dividing a rectangle into near-square boxes of given areas: the "squarified" treemap of Bruls,
// Huizing and van Wijk.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One box for each size, in order. It looks best with the largest first. */
export function treemap(sizes: number[], width: number, height: number): Box[] {
  const scale = (width * height) / sum(sizes);
  const areas = sizes.map((size) => size * scale);
  const free = { x: 0, y: 0, width, height };
  const boxes: Box[] = [];
  while (areas.length) {
    const side = Math.min(free.width, free.height);
    const distortion = (count: number) => worstRatio(areas.slice(0, count), side);
    let count = 1;
    while (count < areas.length && distortion(count + 1) <= distortion(count)) count += 1;
    boxes.push(...takeStrip(areas.splice(0, count), free));
  }
  return boxes;
}

/** `side` is the length of the strip that the areas share. */
function worstRatio(areas: number[], side: number): number {
  const square = (sum(areas) / side) ** 2;
  return Math.max(...areas.map((area) => Math.max(area / square, square / area)));
}

/** Lays boxes along the shorter side of the free space, and shrinks it. */
function takeStrip(areas: number[], free: Box): Box[] {
  const upright = free.width >= free.height;
  const thickness = sum(areas) / (upright ? free.height : free.width);
  let along = upright ? free.y : free.x;
  const boxes = areas.map((area) => {
    const [start, length] = [along, area / thickness];
    along += length;
    return upright
      ? { x: free.x, y: start, width: thickness, height: length }
      : { x: start, y: free.y, width: length, height: thickness };
  });
  free[upright ? "x" : "y"] += thickness;
  free[upright ? "width" : "height"] -= thickness;
  return boxes;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
