// Completion and hover for MPI's names.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippet,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";

export interface Entry {
  name: string;
  declaration: string;
  summary: string;
  /** `null` for a constant. */
  parameters: [name: string, description: string][] | null;
  link: [address: string, words: string];
}

type Entries = ReadonlyMap<string, Entry>;

export function referenceHelp(entries: () => Entries): Extension {
  return [
    autocompletion({ override: [(context) => complete(context, entries())], icons: false }),
    Prec.high(keymap.of([{ key: "Tab", run: acceptCompletion }])),
    hoverTooltip((view, position) => hover(view, position, entries())),
  ];
}

function complete(context: CompletionContext, entries: Entries): CompletionResult | null {
  const word = context.matchBefore(/\bMPI_\w*/i);
  const node = syntaxTree(context.state).resolveInner(context.pos, -1);
  if (!word || /Comment|String/.test(node.name)) return null;
  return { from: word.from, options: Array.from(entries.values(), completion), validFor: /^MPI_\w*$/i };
}

/** A function comes with its parameters' names, to be filled in one after another with Tab. */
function completion(entry: Entry): Completion {
  const fields = entry.parameters?.map(([name]) => `\${${name}}`).join(", ");
  return {
    label: entry.name,
    info: () => describe(entry),
    apply(view, picked, from, to) {
      const hasArguments = view.state.sliceDoc(to, to + 1) === "(";
      const template = fields === undefined || hasArguments ? entry.name : `${entry.name}(${fields})\${}`;
      snippet(template)(view, picked, from, to);
    },
  };
}

function hover(view: EditorView, position: number, entries: Entries): Tooltip | null {
  const word = view.state.wordAt(position);
  const entry = word && entries.get(view.state.sliceDoc(word.from, word.to));
  return entry ? { pos: word.from, end: word.to, create: () => ({ dom: describe(entry) }) } : null;
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...content: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

function describe({ declaration, summary, parameters, link }: Entry): HTMLElement {
  const card = element("div", element("pre", declaration));
  card.className = "entry-card";
  if (summary) card.append(element("p", summary));
  const described = parameters?.filter(([, description]) => description) ?? [];
  if (described.length > 0) {
    card.append(element("dl", ...described.flatMap(([name, words]) => [element("dt", name), element("dd", words)])));
  }
  card.append(Object.assign(element("a", link[1]), { href: link[0] }));
  return card;
}
