/** A lower-case letter of any alphabet with its accents, or a sign for an unknown letter. */
const MOVABLE = /\p{Ll}\p{M}*|[-.]/gu;

/**
 * Permutes lower-case letters, "-" and "." among their own places; all else stays where it is.
 * The result differs from the text whenever it can, since a press that does nothing looks broken.
 */
export function shuffle(text: string) {
  const pieces = text.match(MOVABLE) ?? [];
  if (new Set(pieces).size < 2) return text;
  for (;;) {
    const bag = [...pieces];
    const shuffled = text.replace(
      MOVABLE,
      () => bag.splice(Math.floor(Math.random() * bag.length), 1)[0],
    );
    if (shuffled !== text) return shuffled;
  }
}
