// Findings underlined in place, and the line that a link leads to.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { bringIntoSight } from "./scrolling";

/** Lines and columns count from 1; columns and lengths are in characters, not UTF-16 units. */
export interface Place {
  file: number;
  line: number;
  column: number;
  length: number;
}

export interface Mark {
  place: Place;
  severity: "error" | "warning" | "note";
  message: string;
}

function range(doc: Text, place: Place): { from: number; to: number } {
  const line = doc.line(Math.min(Math.max(place.line, 1), doc.lines));
  const characters = Array.from(line.text);
  const offset = (column: number): number => line.from + characters.slice(0, Math.max(column - 1, 0)).join("").length;
  return { from: offset(place.column), to: offset(place.column + place.length) };
}

export function setMarks(view: EditorView, marks: Mark[]): void {
  const diagnostics = marks.map(
    ({ place, severity, message }): Diagnostic => ({
      ...range(view.state.doc, place),
      severity: severity === "note" ? "info" : severity,
      message,
    }),
  );
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

const revealLine = StateEffect.define<number>();

/** The revealed line stays lit until the user moves on. */
export const revealing = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lit, transaction) {
    const effect = transaction.effects.find((effect) => effect.is(revealLine));
    if (effect) return Decoration.set(Decoration.line({ class: "revealed" }).range(effect.value));
    return transaction.docChanged || transaction.selection ? Decoration.none : lit;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function reveal(view: EditorView, place: Place): void {
  const { from } = range(view.state.doc, place);
  const start = view.state.doc.lineAt(from).from;
  view.dispatch({ selection: { anchor: from }, effects: revealLine.of(start) });
  bringIntoSight(view, [place.line]);
}
