// A source in CodeMirror, in which a cause's lines can be marked.

import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { Decoration, EditorView } from "@codemirror/view";
import { basicSetup } from "codemirror";

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const mark = StateEffect.define();

/** An edit takes the marks away, since they were about the old text. */
const marks = StateField.define({
  create: () => Decoration.none,
  update(marked, { effects, docChanged, newDoc }) {
    const lines = effects.find((effect) => effect.is(mark))?.value;
    if (!lines) return docChanged ? Decoration.none : marked;
    const starts = lines.filter((line) => line <= newDoc.lines).map((line) => newDoc.line(line).from);
    return Decoration.set(starts.map((start) => Decoration.line({ class: "blamed" }).range(start)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #look = new Compartment();

  /**
   * @param {HTMLElement} parent
   * @param {(text: string) => void} onChange
   */
  constructor(parent, onChange) {
    const listener = EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && onChange(state.doc.toString()),
    );
    const label = EditorView.contentAttributes.of({ "aria-labelledby": `${parent.id}-label` });
    this.view = new EditorView({ parent, extensions: [basicSetup, marks, listener, label, this.#look.of([])] });
  }

  /** @type {(program: import("./draft.js").Program, isDark: boolean) => void} */
  show({ extension, text }, isDark) {
    const { doc } = this.view.state;
    const effects = this.#look.reconfigure([extension === "py" ? python() : javascript(), isDark ? oneDark : []]);
    const changes = doc.toString() === text ? [] : { from: 0, to: doc.length, insert: text };
    this.view.dispatch({ changes, effects });
  }

  /** @param {number[]} lines */
  mark(lines) {
    this.view.dispatch({ effects: mark.of(lines) });
  }
}
