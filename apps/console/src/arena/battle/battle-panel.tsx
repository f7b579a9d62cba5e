import type { BattleDetail } from '@annales/client';
import { type ReactElement, useState } from 'react';
import quill from '~icons/game-icons/quill-ink';
import { ButtonLink } from '../../frame/button';
import { Icon } from '../../frame/icon';
import { Section } from '../../frame/section';
import { useOwnTeams } from '../editor/trial';
import type { Vantage } from '../field';
import { EDITOR_PATH } from '../paths';
import { setupOf, USUAL_SETUP } from '../setup/setup';
import { SetupForm } from '../setup/setup-form';
import { useLivingArmies } from '../setup/use-setup';
import styles from './battle.module.css';
import { ConsoleLines } from './console-lines';
import { LogTools } from './log-tools';
import { Mishaps } from './mishaps';

interface BattlePanelProps {
  readonly battle: BattleDetail;
  readonly onShow: Vantage['set'];
}

export function BattlePanel({ battle, onShow }: BattlePanelProps): ReactElement {
  const [chosen, onChange] = useState(() => setupOf(battle));
  const setup = useLivingArmies(chosen, USUAL_SETUP);
  const ownTeams = useOwnTeams(battle);
  return (
    <>
      {ownTeams.length > 0 && (
        <ButtonLink className={styles.back} to={EDITOR_PATH}>
          <Icon svg={quill} /> Back to your code
        </ButtonLink>
      )}
      <Mishaps
        violations={battle.result?.violations ?? []}
        remarks={battle.remarks ?? []}
        ownTeams={ownTeams}
        onShow={onShow}
      />
      <ConsoleLines battle={battle} onShow={onShow} />
      <Section title="Next battle" level={2}>
        <SetupForm setup={setup} onChange={onChange} />
      </Section>
      <LogTools battle={battle} />
    </>
  );
}
