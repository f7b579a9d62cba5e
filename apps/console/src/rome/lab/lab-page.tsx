import { formatWhole } from '@annales/engine';
import { BATTLE_SIDES, RESOLVER_NAMES, RESOLVERS } from '@annales/rome';
import { type ReactElement, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { Button } from '../../frame/button';
import { Page } from '../../frame/page';
import { Segmented } from '../../frame/segmented';
import { Refusal } from '../../frame/states';
import { ArmyEditor } from './editor/army-editor';
import { kitFor } from './editor/kits';
import { faultIn, faultOf } from './fault';
import styles from './lab.module.css';
import { BY_REPORT, fragmentOf, MANY_RUNS, type Trial } from './link';
import { Results } from './results/results';
import { Sharing } from './sharing/sharing';
import { useLab } from './use-lab';

const RESOLVER_CHOICES = RESOLVER_NAMES.map((value) => ({ value, label: RESOLVERS[value].name }));

function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1)).join('');
}

/** A round and a figure of the last battle mean nothing in the next. */
function withoutPlaceOnGrid(search: URLSearchParams): string {
  const query = new URLSearchParams(search);
  query.delete('round');
  query.delete('soldier');
  return query.toString();
}

export function LabPage(): ReactElement {
  const lab = useLab();
  const { draft, setDraft, scenario, linked, linkFault, edited } = lab;
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const gameId = search.get('from');
  const back = gameId
    ? { to: `/games/${encodeURIComponent(gameId)}`, label: 'Back to the campaign' }
    : undefined;
  const [seedToWatch, setSeedToWatch] = useState<string>();
  const fault = scenario.ok ? undefined : faultOf(scenario);

  const fight = (runs: Trial['runs']): void => {
    if (!scenario.ok) return;
    const trial = { seed: freshSeed(), runs };
    setSeedToWatch(trial.seed);
    void navigate(
      { search: withoutPlaceOnGrid(search), hash: fragmentOf({ scenario: scenario.value, trial }) },
      { preventScrollReset: true, flushSync: true },
    );
  };
  const swap = (): void => setDraft({ ...draft, attacker: draft.defender, defender: draft.attacker });

  return (
    <Page title="The battle lab" subtitle="Try any two armies against each other" back={back}>
      <Refusal>{linkFault && `This link cannot be opened: ${linkFault}`}</Refusal>
      {search.has(BY_REPORT) && (
        <p className={styles.report}>
          You did not fight in this battle, so its squads come without whatever advances they had.
        </p>
      )}
      <Sharing lab={lab} />
      <div className={styles.armies}>
        {BATTLE_SIDES.map((side) => (
          <ArmyEditor
            key={side}
            side={side}
            army={draft[side]}
            kit={kitFor(draft.resolver)}
            fault={faultIn(fault, side)}
            setDraft={setDraft}
          />
        ))}
      </div>
      <div className={styles.orders}>
        <Segmented
          label="Rules"
          choices={RESOLVER_CHOICES}
          value={draft.resolver}
          onChange={(resolver) => setDraft({ ...draft, resolver })}
        />
        <Button onClick={swap}>Swap sides</Button>
        <p className={styles.note}>
          {fault
            ? `Mend the ${fault.path[0] ?? 'scenario'}’s army first.`
            : RESOLVERS[draft.resolver].description}
        </p>
        <Button once variant="primary" disabled={!scenario.ok} onClick={() => fight(1)}>
          Fight once
        </Button>
        <Button once variant="primary" disabled={!scenario.ok} onClick={() => fight(MANY_RUNS)}>
          Fight {formatWhole(MANY_RUNS)} times
        </Button>
      </div>
      {linked?.trial && (
        <Results
          key={linked.trial.seed}
          scenario={linked.scenario}
          trial={linked.trial}
          outdated={edited}
          watching={seedToWatch === linked.trial.seed}
          onWatch={(watching) => setSeedToWatch(watching ? linked.trial?.seed : undefined)}
        />
      )}
    </Page>
  );
}
