import { type ReactElement, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { Button } from '../../../frame/button';
import { Refusal } from '../../../frame/states';
import { FileButton } from '../../../logs/file-button';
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
        <FileButton size="small" onFile={(file) => void open(file)}>
          Open a file
        </FileButton>
      </div>{' '}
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
