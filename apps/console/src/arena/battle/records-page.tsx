import { tellEnding } from '@annales/arena';
import type { BattleSummary, GameSummary, SeriesSummary } from '@annales/client';
import { counted } from '@annales/engine';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useId, useState } from 'react';
import { Button, ButtonLink } from '../../frame/button';
import rows from '../../frame/rows.module.css';
import { Section } from '../../frame/section';
import { Empty, Loaded } from '../../frame/states';
import { Columns, Leaf } from '../frame/leaf';
import { ARENA_PATH, battlePath, seriesPath } from '../paths';
import { allSeriesQuery, battlesQuery, importsQuery } from '../queries';
import { tellTally } from '../series/wording';
import { matchName, moment, tellSettings } from '../wording';

export function RecordsPage(): ReactElement {
  const battles = useQuery(battlesQuery);
  const series = useQuery(allSeriesQuery);
  const imports = useQuery(importsQuery);
  return (
    <Leaf title="Your battles" subtitle="Each can be watched again, blow for blow" size="wide">
      <Columns>
        <div>
          <Section title="Single battles" level={2}>
            <Loaded query={battles}>{(list) => <Battles battles={list} />}</Loaded>
          </Section>
          {imports.data && imports.data.length > 0 && (
            <Section title="Imported" level={2}>
              <Imports games={imports.data} />
            </Section>
          )}
        </div>
        <div>
          <Section title="Series" level={2}>
            <Loaded query={series}>{(list) => <AllSeries series={list} />}</Loaded>
          </Section>
        </div>
      </Columns>
    </Leaf>
  );
}

function Battles({ battles }: { readonly battles: readonly BattleSummary[] }): ReactElement {
  if (battles.length === 0) {
    return (
      <Empty>
        The sand is still unmarked.
        <ButtonLink variant="primary" to={ARENA_PATH}>
          Set up a battle
        </ButtonLink>
      </Empty>
    );
  }
  return (
    <Latest>
      {battles.map(({ id, fighters, result, settings, foughtAt }) => (
        <Row
          key={id}
          title={matchName(fighters)}
          lines={[
            result ? tellEnding(result) : 'From a log.',
            `${tellSettings(settings)} · ${moment(foughtAt)}`,
          ]}
          action="Watch"
          to={battlePath(id)}
        />
      ))}
    </Latest>
  );
}

function Imports({ games }: { readonly games: readonly GameSummary[] }): ReactElement {
  return (
    <Latest>
      {games.map(({ id, turn, playedAt }) => (
        <Row
          key={id}
          title="A battle from a log"
          lines={[`${counted(turn, 'round')} · ${moment(playedAt)}`]}
          action="Watch"
          to={battlePath(id)}
        />
      ))}
    </Latest>
  );
}

function AllSeries({ series }: { readonly series: readonly SeriesSummary[] }): ReactElement {
  if (series.length === 0) return <Empty>One battle can be luck. Fight a hundred, and you will know.</Empty>;
  return (
    <Latest>
      {series.map((one) => (
        <Row
          key={one.id}
          title={matchName(one.fighters)}
          lines={[tellTally(one), `${tellSettings(one.settings)} · ${moment(one.startedAt)}`]}
          action="Open"
          to={seriesPath(one.id)}
        />
      ))}
    </Latest>
  );
}

const AT_FIRST = 7;

function Latest({ children }: { readonly children: readonly ReactElement[] }): ReactElement {
  const [isWhole, setWhole] = useState(false);
  return (
    <>
      <ul>{isWhole ? children : children.slice(0, AT_FIRST)}</ul>
      {children.length > AT_FIRST && (
        <Button size="small" onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Only the latest' : `All ${children.length}`}
        </Button>
      )}
    </>
  );
}

interface RowProps {
  readonly title: string;
  readonly lines: readonly string[];
  readonly action: string;
  readonly to: string;
}

function Row({ title, lines, action, to }: RowProps): ReactElement {
  const id = useId();
  return (
    <li className={rows.row}>
      <div id={id} className={rows.words}>
        <span className={rows.name}>{title}</span>
        {lines.map((line) => (
          <small key={line}>{line}</small>
        ))}
      </div>
      <ButtonLink to={to} aria-describedby={id}>
        {action}
      </ButtonLink>
    </li>
  );
}
