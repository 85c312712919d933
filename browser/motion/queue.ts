// An animation is a step: a function that starts it and resolves when it is over. Steps combine
// into steps, and one queue runs them.

export type Step = () => Promise<unknown>;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether steps should skip to their result. */
const isStill = () => reducedMotion.matches || document.hidden;

/** The only step that moves anything. Its duration is in milliseconds. */
export function move(
  element: Element,
  frames: { transform?: string; opacity?: number; offset?: number; easing?: string }[],
  duration: number,
  options?: KeyframeAnimationOptions,
): Step {
  return async () =>
    isStill() || element.animate(frames, { duration, ...options }).finished.catch(() => {});
}

export function call(action: () => unknown): Step {
  return async () => void action();
}

export function sequence(steps: Step[]): Step {
  return async () => {
    for (const step of steps) await step();
  };
}

export function together(steps: Step[]): Step {
  return () => Promise.all(steps.map((step) => step()));
}

/** Makes its step only when its turn comes, from the page as it is then. */
export function later(makeStep: () => Step): Step {
  return () => makeStep()();
}

export class Queue {
  #tail: Promise<unknown> = Promise.resolve();

  /** The signal drops the steps that have not begun. */
  constructor(readonly signal: AbortSignal) {}

  /** Runs steps in turn, after all those added before. */
  add(...steps: Step[]) {
    for (const step of steps)
      this.#tail = this.#tail.then(() => this.signal.aborted || step()).catch(console.error);
  }

  /** Runs a step beside the others: the answer to a key cannot wait its turn. */
  now(step: Step) {
    step().catch(console.error);
  }
}
