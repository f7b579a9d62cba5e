import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript, typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension, type Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { type ReactElement, type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';
import { codeTheme } from './code-theme';
import { completeApi } from './completion';
import styles from './editor.module.css';
import { typingOver } from './typing-over';

export interface Fault {
  /** From 1. Null for a fault of the whole file. */
  readonly line: number | null;
  readonly message: string;
}

export interface CodeHandle {
  readonly goToLine: (line: number) => void;
}

interface CodeEditorProps {
  readonly label: string;
  readonly source: string;
  readonly faults?: readonly Fault[];
  /** Without it, the code is only to be read. */
  readonly onChange?: (source: string) => void;
  readonly ref?: Ref<CodeHandle>;
}

/** Ctrl+Enter is left for the page, where it fights. */
const EDITING_KEYS = defaultKeymap.filter(({ key }) => key !== 'Mod-Enter');

export function CodeEditor({ label, source, faults, onChange, ref }: CodeEditorProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);

  const report = useEffectEvent((text: string) => onChange?.(text));
  const open = useEffectEvent((parent: HTMLElement) => {
    const watcher = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) report(state.doc.toString());
    });
    const abilities = onChange ? [writing(), watcher] : EditorState.readOnly.of(true);
    return new EditorView({ parent, doc: source, extensions: [reading(label), abilities] });
  });
  useEffect(() => {
    const opened = host.current && open(host.current);
    view.current = opened;
    return () => opened?.destroy();
  }, []);

  // As an edit, so that Undo brings back what a file or a saved version replaced.
  useEffect(() => {
    const state = view.current?.state;
    if (!state || state.doc.eq(state.toText(source))) return;
    view.current?.dispatch({ changes: { from: 0, to: state.doc.length, insert: source } });
  }, [source]);

  useEffect(() => {
    const state = view.current?.state;
    if (state) view.current?.dispatch(setDiagnostics(state, diagnosticsOf(faults ?? [], state.doc)));
  }, [faults]);

  useImperativeHandle(ref, () => ({
    goToLine(line) {
      if (!view.current) return;
      const anchor = spanOf(line, view.current.state.doc).from;
      view.current.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
      });
      view.current.focus();
    },
  }));

  return <div ref={host} className={styles.code} />;
}

function reading(label: string): Extension {
  return [
    codeTheme(),
    lineNumbers(),
    EditorView.lineWrapping,
    javascript({ typescript: true }),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  ];
}

/** Tab is left to move the focus, so that the keyboard is never trapped. */
function writing(): Extension {
  return [
    history(),
    typingOver,
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    highlightActiveLine(),
    lintGutter(),
    autocompletion({ icons: false }),
    typescriptLanguage.data.of({ autocomplete: completeApi }),
    keymap.of([...closeBracketsKeymap, ...EDITING_KEYS, ...historyKeymap]),
  ];
}

function spanOf(line: number, doc: Text): { from: number; to: number } {
  const { to, text } = doc.line(Math.min(doc.lines, Math.max(1, line)));
  return { from: to - text.trimStart().length, to };
}

function diagnosticsOf(faults: readonly Fault[], doc: Text): Diagnostic[] {
  return faults.flatMap(({ line, message }) =>
    line === null ? [] : [{ ...spanOf(line, doc), severity: 'error', message }],
  );
}
