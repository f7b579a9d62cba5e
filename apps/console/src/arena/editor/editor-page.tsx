import { type ReactElement, useEffect, useRef } from 'react';
import { useSearchParams } from 'react-router';
import { TabTitle } from '../../frame/tab-title';
import { CheckLine } from './check-line';
import { CodeEditor, type CodeHandle } from './code-editor';
import { useDraft, writeDraft } from './draft';
import { DraftBar } from './draft-bar';
import styles from './editor.module.css';
import { Shelf } from './shelf/shelf';
import { Sparring } from './sparring';
import { useCheck } from './use-check';
import { useFaults } from './use-faults';
import { useOpening } from './use-opening';

export function EditorPage(): ReactElement {
  const { source } = useDraft();
  const check = useCheck(source);
  const faults = useFaults(check.verdict);
  const [open, question] = useOpening();
  const code = useRef<CodeHandle>(null);
  const [query] = useSearchParams();
  const line = Number(query.get('line'));
  useEffect(() => {
    if (Number.isInteger(line) && line > 0) code.current?.goToLine(line);
  }, [line]);

  return (
    <div className={styles.editor}>
      <TabTitle>Your soldier</TabTitle>
      <div className={styles.desk}>
        <DraftBar nameOfClass={check.verdict?.ok ? check.verdict.name : undefined} onOpen={open} />
        <CodeEditor
          ref={code}
          label="Your soldier’s code"
          source={source}
          faults={faults}
          onChange={writeDraft}
        />
        <CheckLine check={check} faults={faults} onLine={(chosen) => code.current?.goToLine(chosen)} />
      </div>
      <div className={styles.panel}>
        <Sparring />
        <Shelf onOpen={open} />
      </div>
      {question}
    </div>
  );
}
