import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { getNonce } from 'get-nonce';

const inks = HighlightStyle.define([
  { tag: [tags.keyword, tags.self], color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--ink-soft)', fontStyle: 'italic' },
  { tag: [tags.string, tags.regexp], color: 'var(--gain)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--gold-ink)' },
  { tag: [tags.className, tags.typeName, tags.function(tags.propertyName)], color: 'var(--sea-ink)' },
  { tag: tags.definition(tags.propertyName), fontWeight: '600' },
]);

const vellum = EditorView.theme({
  '&': { height: '100%', backgroundColor: 'var(--paper-light)', color: 'var(--ink)' },
  '&.cm-focused': { outline: '2px solid var(--sea-ink)' },
  '.cm-scroller': { fontFamily: 'var(--font-code)', lineHeight: '1.55' },
  '.cm-content': { paddingBlock: 'var(--space-3)' },
  // What wraps hangs further in than most code is indented.
  '.cm-line': { padding: '0 var(--space-2) 0 calc(var(--space-3) + 7ch)', textIndent: '-7ch' },
  '.cm-gutters': {
    backgroundColor: 'var(--paper)',
    borderRight: '1px solid var(--rule)',
    color: 'var(--ink-soft)',
  },
  '.cm-activeLine, .cm-activeLineGutter': { backgroundColor: 'rgb(196 176 133 / 18%)' },
  '.cm-tooltip': {
    border: '1px solid var(--ink)',
    backgroundColor: 'var(--paper-light)',
    boxShadow: 'var(--shadow-low)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--font-code)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    backgroundColor: 'var(--ink)',
    color: 'var(--paper-light)',
  },
  '.cm-completionInfo, .cm-diagnostic': { font: 'var(--text-s) / 1.3 var(--font-body)', maxWidth: '22rem' },
  '.cm-diagnostic-error': { borderLeftColor: 'var(--accent)' },
  '.cm-lintRange-error': { backgroundColor: 'var(--accent-wash)' },
});

export function codeTheme(): Extension {
  return [EditorView.cspNonce.of(getNonce() ?? ''), vellum, syntaxHighlighting(inks)];
}
