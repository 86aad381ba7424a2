import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { JSX, Ref } from 'preact';
import { useImperativeHandle, useLayoutEffect, useRef } from 'preact/hooks';

const labelling = new Compartment();

/** Enough to parse a pupil's whole program, and few enough that a huge text does not freeze the page. */
const stepsAtOnce = 20_000;

/**
 * The editor stops parsing after 20 ms, and cannot indent what it has not parsed. It looks at the clock after each
 * `advance`, so taking many steps in one keeps a busy computer from getting the indentation wrong.
 */
const python = pythonLanguage.configure({
  wrap(parse) {
    const step = parse.advance.bind(parse);
    parse.advance = () => {
      let tree = null;
      for (let i = 0; !tree && i < stepsAtOnce; i++) tree = step();
      return tree;
    };
    return parse;
  },
});

export interface EditorControls {
  /** Gives the editor the focus, with its cursor where the code of this line starts. */
  goToLine: (number: number) => void;
}

interface EditorProps {
  controls: Ref<EditorControls>;
  label: string;
  /** The id of the text that says how to leave the editor by keyboard. */
  describedBy: string;
  code: string;
  onChange: (code: string) => void;
  onSubmit: () => void;
  onRun: () => void;
}

export function Editor(props: EditorProps): JSX.Element {
  const { label, describedBy, code } = props;
  const view = useRef<EditorView>();
  const frame = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useImperativeHandle(props.controls, () => ({
    goToLine(number) {
      if (!view.current) return;
      const { from, text } = view.current.state.doc.line(number);
      const anchor = from + text.length - text.trimStart().length;
      view.current.focus();
      view.current.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { yMargin: 60 }) });
    },
  }));

  useLayoutEffect(() => {
    const calling = (action: 'onSubmit' | 'onRun') => (): boolean => {
      latest.current[action]();
      return true;
    };
    const editor = new EditorView({
      doc: code,
      extensions: [
        [python, syntaxHighlighting(classHighlighter), indentUnit.of('    '), indentOnInput()],
        [lineNumbers(), highlightActiveLine(), bracketMatching(), history()],
        // A French keyboard gives a no-break space if Alt is still down after a bracket, and Python refuses it.
        highlightSpecialChars({ addSpecialChars: /[\u00a0\u202f]/ }),
        keymap.of([{ key: 'Mod-Enter', run: calling('onSubmit'), shift: calling('onRun') }]),
        keymap.of([indentWithTab, ...defaultKeymap, ...historyKeymap]),
        [EditorView.lineWrapping, labelling.of([])],
        // The editor ignores a dropped file, so that the page opens it instead of inserting its text.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== latest.current.code) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    frame.current?.append(editor.dom);
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const attributes = { 'aria-label': label, 'aria-describedby': describedBy, tabindex: '0' };
    view.current?.dispatch({ effects: labelling.reconfigure(EditorView.contentAttributes.of(attributes)) });
  }, [label]);

  // New code is applied as an edit, so that Undo brings back what an opened file replaced.
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== code) view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: code } });
  }, [code]);

  return <div class="editor" ref={frame} />;
}
