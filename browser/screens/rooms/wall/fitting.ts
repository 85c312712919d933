// Making any number of players fill the room that there is for them.

import { useRef, useState } from "preact/hooks";
import { useSignal } from "../../../ui/hooks.ts";

/** In ems. */
export interface Cell {
  width: number;
  height: number;
}

/** The columns, and the largest em in pixels, at which `count` cells fit into the box. */
function fit(count: number, cell: Cell, box: Cell, largest: number) {
  let best = { columns: 1, em: 0 };
  for (let rows = 1; rows <= count; rows += 1) {
    const columns = Math.ceil(count / rows);
    const em = Math.min(box.width / columns / cell.width, box.height / rows / cell.height, largest);
    if (em > best.em) best = { columns, em };
  }
  return best;
}

/**
 * The element with `box` is measured, and its list takes `style`. `largest` is in the box's own
 * ems, so that a few players do not become giants.
 */
export function useFitting(count: number, cell: Cell, largest: number) {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0, em: 0 });
  useSignal((signal) => {
    const observer = new ResizeObserver(([{ target, contentRect }]) => {
      const em = parseFloat(getComputedStyle(target).fontSize);
      setSize({ width: contentRect.width, height: contentRect.height, em });
    });
    if (box.current) observer.observe(box.current);
    signal.addEventListener("abort", () => observer.disconnect());
  }, []);
  const { columns, em } = fit(count, cell, size, largest * size.em);
  const style = {
    fontSize: `${em}px`,
    // Half a cell to spare, so that rounding never moves one to the next row.
    width: `${(columns + 0.5) * cell.width}em`,
    "--cell-width": `${cell.width}em`,
    "--cell-height": `${cell.height}em`,
  };
  return { box, style };
}
