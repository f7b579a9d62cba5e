import {
  colourName,
  Geography,
  type Land,
  landsOf,
  type Option,
  optionInForce,
  type WarView,
} from '@annales/territorium';
import type { ReactElement } from 'react';
import flag from '~icons/game-icons/flying-flag';
import { Icon } from '../../frame/icon';
import { Note, Section } from '../../frame/section';
import { Panel } from '../../play/panel';
import type { RegionPanelProps } from '../../replay/kit';
import { unitCount } from '../phrases';
import { ColourEmblem } from '../map';

const DOINGS: Readonly<Record<Option, string>> = {
  train: 'It was training more.',
  defend: 'It was fortified.',
  vision: 'It had look-outs posted.',
  move: 'It had spent its turn on a move.',
  attack: 'It had spent its turn on an attack.',
};

/** A territory as it was known at the moment on the board. */
export function PastTerritory({ view, region, onClose }: RegionPanelProps): ReactElement {
  const war = view as WarView;
  const geography = Geography.of(war.map);
  const place = geography.placeOf(region);
  const { name, neighbours } = geography.at(place);
  const land = landsOf(war)[place] ?? { kind: 'unknown' };
  const owner = land.kind === 'unknown' ? null : land.owner;
  const holder = owner ? `Held by ${colourName(owner)}` : 'Nobody’s';
  return (
    <Panel
      emblem={owner ? <ColourEmblem side={owner} size={42} /> : <Icon svg={flag} />}
      title={name}
      subtitle={land.kind === 'unknown' ? 'Under the fog' : holder}
      onClose={onClose}
    >
      <Section title="Army">
        <Note>{describe(land)}</Note>
        {war.battle?.target === region && (
          <Note>
            {colourName(war.battle.invader)} was invading it with {unitCount(war.battle.invaders)}.
          </Note>
        )}
      </Section>
      <Section title="Borders">
        <Note>{neighbours.map((id) => geography.nameOf(id)).join(', ')}.</Note>
      </Section>
    </Panel>
  );
}

function describe(land: Land): string {
  if (land.kind === 'unknown') return 'It had never been seen.';
  if (land.kind === 'own') return `${unitCount(land.units)} stood here. ${DOINGS[optionInForce(land)]}`;
  const army = land.owner
    ? `${unitCount(land.units)} stood here${land.fortified ? ', fortified' : ''}`
    : 'It lay empty';
  return land.lastSeen === null ? `${army}.` : `${army} when it was last seen, in turn ${land.lastSeen}.`;
}
