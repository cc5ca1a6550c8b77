// The one door to CodeMirror. app/src/editor.rs declares this class and mirrors its types.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { drawSelection, EditorView, highlightSpecialChars, keymap, lineNumbers, tooltips } from "@codemirror/view";
import { highlighting } from "./highlighting";
import { type Mark, type Place, reveal, revealing, setMarks } from "./marks";
import { type RankLine, rankGutter, setRankLines } from "./ranks";
import { type Entry, referenceHelp } from "./reference";
import { bringIntoSight } from "./scrolling";

/** The editor follows the ranks, but not away from a line that it has only just been asked to show. */
const REVEAL_MILLISECONDS = 500;
/** For so long after Escape, Tab leaves the editor. */
const LEAVING_MILLISECONDS = 2000;

export interface Options {
  label: string;
  readOnly: boolean;
  rankGutter: boolean;
}

/** Shows one of several files. Each keeps its own undo history and selection. */
export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  #files: EditorState[] = [];
  #shown = 0;
  #revealedAt = -Infinity;
  #marks: Mark[] = [];
  #rankLines: RankLine[] = [];
  #entries = new Map<string, Entry>();
  #onChange?: (file: number, text: string) => void;
  #onGutterClick?: (file: number, line: number) => void;

  constructor(parent: HTMLElement, options: Options) {
    this.#extensions = [
      options.rankGutter ? rankGutter : [],
      lineNumbers({
        domEventHandlers: {
          click: (view, line) => {
            this.#onGutterClick?.(this.#shown, view.state.doc.lineAt(line.from).number);
            return false;
          },
        },
      }),
      highlighting,
      highlightSpecialChars(),
      revealing,
      EditorView.contentAttributes.of({ "aria-label": options.label, tabindex: "0" }),
      options.readOnly ? [EditorState.readOnly.of(true), EditorView.editable.of(false)] : this.#editing(),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
  }

  /** Replaces all files, and shows the first. */
  load(texts: string[]): void {
    const kept = [this.#view.state, ...this.#files.filter((_, file) => file !== this.#shown)];
    // A file that is still there as it was keeps its history.
    this.#files = texts.map(
      (doc) =>
        kept.find((state) => doc !== "" && state.doc.toString() === doc) ??
        EditorState.create({ doc, extensions: this.#extensions }),
    );
    this.#display(0);
  }

  /** Changes the text on show where it differs, which is quicker than loading and keeps the reader's place. */
  revise(text: string): void {
    const [old, next] = [this.#view.state.doc.toString(), this.#view.state.toText(text).toString()];
    const shorter = Math.min(old.length, next.length);
    let [before, after] = [0, 0];
    while (before < shorter && old[before] === next[before]) before++;
    while (before + after < shorter && old.at(-1 - after) === next.at(-1 - after)) after++;
    if (old === next) return;
    this.#view.dispatch({ changes: { from: before, to: old.length - after, insert: next.slice(before, next.length - after) } });
    this.setRankLines(this.#rankLines);
  }

  show(file: number): void {
    if (file === this.#shown) return;
    this.#files[this.#shown] = this.#view.state;
    this.#display(file);
  }

  listen(onChange: (file: number, text: string) => void): void {
    this.#onChange = onChange;
  }

  listenToGutter(onClick: (file: number, line: number) => void): void {
    this.#onGutterClick = onClick;
  }

  setMarks(marks: Mark[]): void {
    this.#marks = marks;
    const here = marks.filter((mark) => mark.place.file === this.#shown);
    setMarks(this.#view, here);
  }

  setRankLines(lines: RankLine[]): void {
    this.#rankLines = lines;
    setRankLines(this.#view, lines);
    const isBeingRead = this.#view.hasFocus || performance.now() - this.#revealedAt < REVEAL_MILLISECONDS;
    if (!isBeingRead) bringIntoSight(this.#view, lines.map(({ line }) => line));
  }

  setEntries(entries: Entry[]): void {
    this.#entries = new Map(entries.map((entry) => [entry.name, entry]));
  }

  reveal(place: Place): void {
    this.show(place.file);
    this.#revealedAt = performance.now();
    reveal(this.#view, place);
  }

  scrollTo(file: number, line: number): void {
    this.show(file);
    this.#revealedAt = performance.now();
    bringIntoSight(this.#view, [line]);
  }

  destroy(): void {
    this.#view.destroy();
  }

  #display(file: number): void {
    const state = this.#files[file];
    if (!state) return;
    this.#shown = file;
    this.#view.setState(state);
    this.#view.scrollDOM.scrollTo(0, 0);
    this.setMarks(this.#marks);
    this.setRankLines(this.#rankLines);
  }

  #editing(): Extension {
    // Ctrl+Enter belongs to the page, which runs the program.
    const standardKeys = defaultKeymap.filter((binding) => binding.key !== "Mod-Enter");
    return [
      history(),
      drawSelection(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      tooltips({ parent: document.body }),
      referenceHelp(() => this.#entries),
      keymap.of([...closeBracketsKeymap, ...standardKeys, ...historyKeymap, indentWithTab]),
      // CodeMirror leaves this out when Escape ends a completion, even one that has not been shown yet.
      EditorView.domEventObservers({
        keydown: (event, view) => event.key === "Escape" && view.setTabFocusMode(LEAVING_MILLISECONDS),
      }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) this.#onChange?.(this.#shown, update.state.doc.toString());
      }),
    ];
  }
}
