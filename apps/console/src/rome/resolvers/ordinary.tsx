import { counted, listed } from '@annales/engine';
import { soldiersIn, unitTypeOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { colourOf } from '../heraldry';
import { type NotesOn, UnitCard } from '../units/unit-card';
import { unitNamesOf } from '../wording';
import type { FieldCardProps, ProvinceProps, RecruitCardProps, ResolverKit } from './kit';

interface Noted {
  readonly notesOn?: NotesOn;
}

export const BASIC_KIT: ResolverKit = {
  hasAbilities: true,
  characterOf: ({ character }) => character,
  FieldCard,
  RecruitCard,
  GarrisonCards,
  PastCards,
};

/** For a resolver that fights with whole units but has no abilities, so that the cards note something else. */
export function kitWithoutAbilities(notesOn: NotesOn): ResolverKit {
  return {
    ...BASIC_KIT,
    hasAbilities: false,
    characterOf: (faction) => `Units of ${listed(unitNamesOf(faction))}.`,
    RecruitCard: (props) => <RecruitCard {...props} notesOn={notesOn} />,
    GarrisonCards: (props) => <GarrisonCards {...props} notesOn={notesOn} />,
  };
}

function FieldCard({ campaign, unit, colour, aside }: FieldCardProps): ReactElement {
  const type = unitTypeOf(campaign.content, unit.type);
  return <UnitCard compact unit={type} soldiers={unit.soldiers} colour={colour} aside={aside} />;
}

function RecruitCard({ type, colour, aside, notesOn, children }: RecruitCardProps & Noted): ReactElement {
  return (
    <UnitCard unit={type} colour={colour} aside={aside} notesOn={notesOn}>
      {children}
    </UnitCard>
  );
}

/** Units of one type share a card. */
function GarrisonCards({ campaign, province, notesOn }: ProvinceProps & Noted): ReactElement[] {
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
