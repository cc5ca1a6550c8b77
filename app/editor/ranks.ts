// The gutter that shows on which line each rank stands.

import { type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, gutter, gutterLineClass, GutterMarker } from "@codemirror/view";

export interface RankLine {
  line: number;
  chips: [className: string, label: string][];
  title: string;
}

class Chips extends GutterMarker {
  constructor(readonly line: RankLine) {
    super();
  }

  override eq(other: Chips): boolean {
    return other.line.title === this.line.title;
  }

  override toDOM(): HTMLElement {
    const row = document.createElement("div");
    row.title = this.line.title;
    row.dataset.count = String(this.line.chips.length);
    for (const [className, label] of this.line.chips) {
      row.append(Object.assign(document.createElement("span"), { className: `chip ${className}`, textContent: label }));
    }
    return row;
  }
}

class Tint extends GutterMarker {
  override elementClass = "has-ranks";
}

interface Markers {
  chips: RangeSet<GutterMarker>;
  gutters: RangeSet<GutterMarker>;
  lines: DecorationSet;
}

const none: Markers = { chips: RangeSet.of([]), gutters: RangeSet.of([]), lines: Decoration.none };
const gutterTint = new Tint();
const lineTint = Decoration.line({ class: "has-ranks" });
const replace = StateEffect.define<RankLine[]>();

const markers = StateField.define<Markers>({
  create: () => none,
  update(current, { effects, docChanged, newDoc }) {
    const effect = effects.find((effect) => effect.is(replace));
    if (!effect) return docChanged ? none : current;
    const lines = effect.value.filter(({ line }) => line >= 1 && line <= newDoc.lines);
    const start = ({ line }: RankLine): number => newDoc.line(line).from;
    return {
      chips: RangeSet.of(lines.map((line) => new Chips(line).range(start(line)))),
      gutters: RangeSet.of(lines.map((line) => gutterTint.range(start(line)))),
      lines: Decoration.set(lines.map((line) => lineTint.range(start(line)))),
    };
  },
});

export const rankGutter: Extension = [
  markers,
  gutter({ class: "rank-gutter", markers: (view) => view.state.field(markers).chips }),
  gutterLineClass.from(markers, ({ gutters }) => gutters),
  EditorView.decorations.from(markers, ({ lines }) => lines),
];

/** `lines` are ascending. */
export function setRankLines(view: EditorView, lines: RankLine[]): void {
  view.dispatch({ effects: replace.of(lines) });
}
