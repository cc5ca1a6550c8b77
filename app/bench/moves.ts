// Works a figure's controls as a reader would, and times each move. These functions run in the page.

/** What was done, and the milliseconds until the new picture was painted. */
export type Move = [string, number];

declare global {
  interface Window {
    timeMove: typeof timeMove;
  }
}

/** From the start of a frame, where a browser hands over input, to the end of the frame that shows the result. */
export async function timeMove(figure: Element, move: () => void): Promise<number> {
  const has = (selector: string): boolean => figure.matches(selector) || figure.querySelector(selector) !== null;
  // The check of a large schedule follows its picture.
  const isBusy = (): boolean => has("[aria-busy=true]:not(.exchange-proof)");
  const channel = new MessageChannel();
  do await new Promise((rested) => setTimeout(rested, 30));
  while (has("[aria-busy=true]"));
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  move();
  for (;;) {
    // The message comes after the frame's painting. The page has answered to the move by the time that begins.
    const painted = new Promise((resolve) => (channel.port1.onmessage = resolve));
    channel.port2.postMessage(null);
    const wasBusy = isBusy();
    await painted;
    if (!wasBusy && !isBusy()) return performance.now() - start;
    await new Promise(requestAnimationFrame);
  }
}

/** Sliders go to both ends, lists and switches through every choice, and fields up by one. Each then goes back. */
export async function timeControls(figure: HTMLElement): Promise<Move[]> {
  type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
  const CONTROLS = "input:not([type=file]), select, textarea, button[aria-pressed=false]";
  // A switch to a table leads to no picture.
  const LEFT_OUT = ":disabled, .player *, .chart-head *, .exchange-key *";
  const ACTIONS = ":is(.lab-presets, .bench-actions, tbody) button";
  // Found anew each time, since a move may rebuild them.
  const find = (selector: string): HTMLElement[] =>
    [...figure.querySelectorAll<HTMLElement>(selector)].filter((it) => it.checkVisibility() && !it.matches(LEFT_OUT));
  const nameOf = (control: HTMLElement): string => (control.ariaLabel ?? (control.closest("label") ?? control).textContent).slice(0, 30);
  const moves: Move[] = [];
  const time = async (name: string, move: () => void): Promise<void> => void moves.push([name, await window.timeMove(figure, move)]);
  const otherValues = (field: Field): string[] => {
    if (field instanceof HTMLSelectElement) return [...field.options].map((option) => option.value);
    if (field instanceof HTMLInputElement && field.type === "range") return [field.min || "0", field.max];
    const raised = field.value.replace(/\d+(?=\D*$)/, (number) => String(Number(number) + 1));
    return [raised === field.value ? `${raised && `${raised} + `}1` : raised];
  };
  for (let index = 0; index < find(CONTROLS).length; index++) {
    const control = (): Field => find(CONTROLS)[index] as Field;
    const [first, name] = [control(), nameOf(control())];
    if (first.matches("button, [type=checkbox]")) {
      const before = first.parentElement?.querySelector<HTMLElement>(":scope > [aria-pressed=true]") ?? first;
      await time(name, () => first.click());
      await time(`back from ${name}`, () => before.click());
      continue;
    }
    const before = first.value;
    for (const value of [...otherValues(first).filter((value) => value !== before), before]) {
      const field = control();
      await time(`${name} = ${value.slice(0, 20)}`, () => {
        field.value = value;
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      });
    }
  }
  for (let index = 0; index < find(ACTIONS).length; index++) {
    const button = find(ACTIONS)[index] as HTMLElement;
    await time(nameOf(button), () => button.click());
  }
  return moves;
}
