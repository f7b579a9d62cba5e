import { type ReactElement, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { Button } from '../../../frame/button';
import { Refusal } from '../../../frame/states';
import { LAB_PATH } from '../../battle/routes';
import { draftOf } from '../draft';
import { fragmentOf } from '../link';
import type { Lab } from '../use-lab';
import { downloadScenario, readScenarioFile } from './scenario-file';
import { ShareDialog } from './share-dialog';
import styles from './sharing.module.css';

export function Sharing({ lab }: { readonly lab: Lab }): ReactElement {
  const { scenario, linked, edited, setDraft } = lab;
  const { search } = useLocation();
  const navigate = useNavigate();
  const picker = useRef<HTMLInputElement>(null);
  const [fileFault, setFileFault] = useState<string>();
  const [sharing, setSharing] = useState(false);
  const trial = edited ? undefined : linked?.trial;

  const open = async (file: File): Promise<void> => {
    const read = await readScenarioFile(file);
    setFileFault(read.ok ? undefined : `${file.name}: ${read.detail}`);
    if (!read.ok) return;
    setDraft(draftOf(read.value));
    await navigate({ hash: fragmentOf({ scenario: read.value }) });
  };

  return (
    <div className={styles.sharing}>
      <div className={styles.buttons}>
        <Button size="small" disabled={!scenario.ok} onClick={() => setSharing(true)}>
          Share
        </Button>
        <Button
          size="small"
          disabled={!scenario.ok}
          onClick={() => scenario.ok && downloadScenario(scenario.value)}
        >
          Download
        </Button>
        <Button size="small" onClick={() => picker.current?.click()}>
          Open a file
        </Button>
      </div>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".json,application/json"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void open(file);
          // Or the same file, once mended, could not be chosen again.
          target.value = '';
        }}
      />
      <Refusal>{fileFault}</Refusal>
      {sharing && scenario.ok && (
        <ShareDialog
          link={
            location.origin +
            LAB_PATH +
            (trial ? search : '') +
            fragmentOf({ scenario: scenario.value, trial })
          }
          trial={trial}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
