// C in the site's colours, with MPI's functions picked out.

import { cpp } from "@codemirror/lang-cpp";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const style = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction], class: "code-keyword" },
  { tag: [tags.string, tags.character, tags.escape], class: "code-string" },
  { tag: tags.number, class: "code-number" },
  { tag: tags.comment, class: "code-comment" },
]);

const mpiCalls = new MatchDecorator({
  regexp: /\bMPI_[A-Z][a-z]\w*(?=\s*\()/g,
  decoration: Decoration.mark({ class: "code-mpi" }),
});

const mpiHighlighter = ViewPlugin.define(
  (view) => ({
    marks: mpiCalls.createDeco(view),
    update(update: ViewUpdate): void {
      this.marks = mpiCalls.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

export const highlighting: Extension = [cpp(), syntaxHighlighting(style), mpiHighlighter];
