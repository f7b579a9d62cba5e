import { type ReactElement, useState } from 'react';
import { Page } from '../frame/page';
import { Section } from '../frame/section';
import { GAMES } from '../registry';
import { FileButton } from './file-button';
import { ImportDialog } from './import-dialog';
import styles from './logs.module.css';
import { useVerification } from './verify/use-verification';
import { VerificationReport } from './verify/report';

const FILES = [
  'a .jsonl log from Annales',
  ...[...GAMES.values()].flatMap(({ foreignFile }) => foreignFile ?? []),
];

export function ImportPage(): ReactElement {
  const [importing, setImporting] = useState<File>();
  const [verified, setVerified] = useState<string>();
  const verification = useVerification();

  function verify(file: File): void {
    setVerified(file.name);
    verification.start(() => Promise.resolve(file));
  }

  return (
    <Page title="Import" subtitle="A game that was written down elsewhere" size="narrow">
      <Section title="Import a log" level={2}>
        <div className={styles.offer}>
          <p>
            Watch its replay, or take a seat and play on. It can be {FILES.join(', or ')}. You can also drop
            the file on any page.
          </p>
          <FileButton variant="primary" onFile={setImporting}>
            Import a file
          </FileButton>
        </div>
      </Section>
      <Section title="Verify a log" level={2}>
        <div className={styles.offer}>
          <p>Prove every roll and outcome without importing it. The file never leaves your browser.</p>
          <FileButton onFile={verify}>Verify a file</FileButton>
        </div>
        <VerificationReport verification={verification} fileName={verified} />
      </Section>
      {importing && <ImportDialog file={importing} onClose={() => setImporting(undefined)} />}
    </Page>
  );
}
