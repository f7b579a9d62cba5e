import { soldiersIn, unitTypeOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { colourOf } from '../heraldry';
import { type NotesOn, UnitCard } from '../units/unit-card';
import { counted } from '../wording';
import type { FieldCardProps, ProvinceProps, RecruitCardProps, ResolverKit } from './kit';

interface Noted {
  readonly notesOn?: NotesOn;
}

/** For the resolvers that fight with whole units, and add nothing to the campaign. */
export const ORDINARY_KIT: ResolverKit = {
  hasAbilities: true,
  characterOf: ({ character }) => character,
  FieldCard,
  RecruitCard,
  GarrisonCards,
  PastCards,
};

function FieldCard({ campaign, unit, colour, aside }: FieldCardProps): ReactElement {
  const type = unitTypeOf(campaign.content, unit.type);
  return <UnitCard compact unit={type} soldiers={unit.soldiers} colour={colour} aside={aside} />;
}

export function RecruitCard({
  type,
  colour,
  aside,
  notesOn,
  children,
}: RecruitCardProps & Noted): ReactElement {
  return (
    <UnitCard unit={type} colour={colour} aside={aside} notesOn={notesOn}>
      {children}
    </UnitCard>
  );
}

/** Units of one type share a card. */
export function GarrisonCards({ campaign, province, notesOn }: ProvinceProps & Noted): ReactElement[] {
  const { owner, units } = province;
  const types = [...new Set(units.map(({ type }) => type))].map((type) => unitTypeOf(campaign.content, type));
  return types.map((type) => {
    const alike = units.filter((unit) => unit.type === type.type);
    return (
      <UnitCard
        key={type.type}
        unit={{ ...type, soldiers: type.soldiers * alike.length }}
        soldiers={soldiersIn(alike)}
        colour={colourOf(owner)}
        aside={counted(alike.length, 'unit')}
        notesOn={notesOn}
      />
    );
  });
}

function PastCards({ campaign, province: { owner, units } }: ProvinceProps): ReactElement[] {
  return units.map((unit) => (
    <FieldCard key={unit.id} campaign={campaign} faction={owner} unit={unit} colour={colourOf(owner)} />
  ));
}
