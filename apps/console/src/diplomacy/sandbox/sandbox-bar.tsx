import { phaseName } from '@annales/diplomacy';
import { type ReactElement, useState } from 'react';
import back from '~icons/game-icons/anticlockwise-rotation';
import { Button } from '../../frame/button';
import { CopyField } from '../../frame/copy-field';
import { Dialog } from '../../frame/dialog';
import { Icon } from '../../frame/icon';
import { Menu, MenuAction, MenuLink } from '../../frame/menu';
import { Note } from '../../frame/section';
import { Bar } from '../desk/bar';
import { LANDING_PATH, NEW_GAME_PATH, SANDBOX_PATH } from '../paths';
import { fragmentOf, MOST_PHASES } from './link';
import styles from './sandbox.module.css';
import { steppedBack, steppedOn, type Study } from './study';

interface SandboxBarProps {
  readonly study: Study;
  readonly phase: string;
  readonly onStep: (study: Study) => void;
}

export function SandboxBar({ study, phase, onStep }: SandboxBarProps): ReactElement {
  const [sharing, setSharing] = useState(false);
  const fragment = fragmentOf(study);
  const isFull = study.step + 1 >= MOST_PHASES;
  const links = { 'Play from here': NEW_GAME_PATH + fragment, Diplomacy: LANDING_PATH, 'Main menu': '/' };
  return (
    <Bar
      emblem={null}
      title="Sandbox"
      date={phaseName(phase, study.board)}
      task="Order any power’s units, and see what comes of it."
    >
      <Button
        aria-label="Step back"
        title="Step back"
        className={styles.back}
        disabled={study.step === 0}
        onClick={() => onStep(steppedBack(study))}
      >
        <Icon svg={back} />
      </Button>
      <Button
        once
        variant="primary"
        disabled={isFull}
        title={isFull ? `A line holds ${MOST_PHASES} phases.` : undefined}
        onClick={() => onStep(steppedOn(study))}
      >
        Adjudicate
      </Button>
      <Menu>
        <MenuAction onSelect={() => setSharing(true)}>Share by link</MenuAction>
        {Object.entries(links).map(([label, to]) => (
          <MenuLink key={label} to={to}>
            {label}
          </MenuLink>
        ))}
      </Menu>
      {sharing && (
        <Dialog title="Share by link" onClose={() => setSharing(false)}>
          <div className={styles.share}>
            <Note>It holds the position and every order. Nothing is kept on the server.</Note>
            <CopyField label="Link" text={location.origin + SANDBOX_PATH + fragment} />
          </div>
        </Dialog>
      )}
    </Bar>
  );
}
