import type { BattleSummary } from '@annales/client';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { saveFile } from '../../frame/save-file';
import { Note, Section } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { VerificationReport } from '../../logs/verify/report';
import { useVerification } from '../../logs/verify/use-verification';
import { chronicle } from '../../session/chronicle';
import styles from './battle.module.css';

export function LogTools({ battle: { id, seed } }: { readonly battle: BattleSummary }): ReactElement {
  const verification = useVerification();
  const exported = useMutation({
    mutationFn: async () => saveFile(await chronicle.log(id), `arena-${id.slice(0, 8)}.jsonl`),
  });
  return (
    <Section title="The log" level={2}>
      <Note>
        It holds every action and roll, and nobody’s code. The seed was{' '}
        <bdi className={styles.seed}>{seed}</bdi>.
      </Note>
      <div className={styles.leads}>
        <Button once size="small" disabled={exported.isPending} onClick={() => exported.mutate()}>
          Export
        </Button>
        <Button
          once
          size="small"
          disabled={verification.running}
          onClick={() => verification.start((signal) => chronicle.log(id, signal))}
        >
          Verify
        </Button>
      </div>
      <Refusal>{exported.error?.message}</Refusal>
      <VerificationReport verification={verification} />
    </Section>
  );
}
