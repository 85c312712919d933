// An animation is a step: a function that starts it and resolves when it is over. Steps combine
// into steps, and one queue runs them.

/** @typedef {() => Promise<unknown>} Step */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether steps should skip to their result. */
export const isStill = () => reducedMotion.matches || document.hidden;

/**
 * The only step that moves anything.
 * @param {Element} element
 * @param {{transform?: string, opacity?: number, offset?: number, easing?: string}[]} frames
 * @param {number} duration Milliseconds.
 * @param {KeyframeAnimationOptions} [options]
 * @returns {Step}
 */
export function move(element, frames, duration, options) {
  return async () =>
    isStill() || element.animate(frames, { duration, ...options }).finished.catch(() => {});
}

/**
 * @param {() => unknown} action
 * @returns {Step}
 */
export function call(action) {
  return async () => void action();
}

/**
 * @param {Step[]} steps
 * @returns {Step}
 */
export function sequence(steps) {
  return async () => {
    for (const step of steps) await step();
  };
}

/**
 * @param {Step[]} steps
 * @returns {Step}
 */
export function together(steps) {
  return () => Promise.all(steps.map((step) => step()));
}

/**
 * Makes its step only when its turn comes, from the page as it is then.
 * @param {() => Step} makeStep
 * @returns {Step}
 */
export function later(makeStep) {
  return () => makeStep()();
}

export class Queue {
  /** @type {Promise<unknown>} */
  #tail = Promise.resolve();

  /** @param {AbortSignal} signal Drops the steps that have not begun. */
  constructor(signal) {
    this.signal = signal;
  }

  /**
   * Runs steps in turn, after all those added before.
   * @param {Step[]} steps
   */
  add(...steps) {
    for (const step of steps)
      this.#tail = this.#tail.then(() => this.signal.aborted || step()).catch(reportError);
  }

  /**
   * Runs a step beside the others: the answer to a key cannot wait its turn.
   * @param {Step} step
   */
  now(step) {
    step().catch(reportError);
  }
}
