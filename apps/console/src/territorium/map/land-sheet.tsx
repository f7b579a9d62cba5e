import type { GeneratedPlate } from '@annales/atlas/generated';
import { COLOURS } from '@annales/territorium';
import { memo, type ReactElement } from 'react';
import { Drawing, Linework, Realms, Sheet, type Realm } from '../../map';
import { Veils } from './fog/veils';
import { PaintedGround } from '../../map/ground/painted-ground';
import { Scenery } from '../../map/ground/scenery';
import { colourOf } from './tokens/arms';
import type { Facts } from './tokens/facts';

/** Phones refuse a canvas of much over sixteen million. */
const GROUND_PIXELS = 9_000_000;

function realmsOf(territories: readonly Facts[]): Realm[] {
  return COLOURS.map((side) => ({
    colour: colourOf(side),
    regions: territories.filter(({ owner }) => owner === side).map(({ id }) => id),
    neutral: false,
  }));
}

interface LandSheetProps {
  readonly plate: GeneratedPlate;
  readonly territories: readonly Facts[];
}

const sameLook = (before: LandSheetProps, after: LandSheetProps): boolean =>
  before.plate === after.plate &&
  after.territories.every(({ owner, sight }, place) => {
    const earlier = before.territories[place];
    return earlier?.owner === owner && earlier.sight === sight;
  });

/** The land with its colours and its fog. It is drawn again only when an owner or the fog changes. */
export const LandSheet = memo(function LandSheet({ plate, territories }: LandSheetProps): ReactElement {
  return (
    <Sheet>
      <PaintedGround plate={plate} pixels={GROUND_PIXELS} />
      <Drawing>
        <Scenery features={plate.scenery} />
        <Realms realms={realmsOf(territories)}>
          <Veils territories={territories} />
        </Realms>
        <Linework />
      </Drawing>
    </Sheet>
  );
}, sameLook);
