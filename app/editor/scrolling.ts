// Scrolls the editor alone. CodeMirror's own scrolling would move the page too, away from the pictures.

import type { EditorView } from "@codemirror/view";

/** Pixels that must be in sight under a line. */
const MARGIN = 30;

/** Does nothing if one of the lines is in sight already; otherwise centres the first. */
export function bringIntoSight(view: EditorView, lines: number[]): void {
  view.requestMeasure({
    read() {
      const { doc } = view.state;
      const { scrollTop, clientHeight } = view.scrollDOM;
      const blocks = lines.filter((n) => n >= 1 && n <= doc.lines).map((n) => view.lineBlockAt(doc.line(n).from));
      const seen = blocks.some(({ top, bottom }) => top >= scrollTop && bottom + MARGIN <= scrollTop + clientHeight);
      return blocks[0] && !seen ? blocks[0].top - clientHeight / 2 : null;
    },
    write(top) {
      if (top !== null) view.scrollDOM.scrollTop = top;
    },
  });
}
