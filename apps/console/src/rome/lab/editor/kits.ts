import type { ResolverName, UnitDesign } from '@annales/rome';
import type { ComponentType } from 'react';
import { type DraftUnit, type Make, MAKES, squadIn } from '../draft';
import type { Fault } from '../fault';
import { servingIn } from '../squad-draft';
import { roughly } from '../typing';
import { SquadCard, SquadDesignCard } from './squad-card';
import { SquadForm, squadFieldAt } from './squad-form';
import { DraftUnitCard, UnitDesignCard } from './unit-cards';
import { UnitForm, unitFieldAt } from './unit-form';

interface Ruled {
  /** Whether abilities count, and with them lost eagles and very high tax. */
  readonly hasAbilities: boolean;
}

export interface CardProps extends Ruled {
  readonly unit: DraftUnit;
  readonly colour: string;
}

export interface DesignProps extends Ruled {
  readonly design: UnitDesign;
  readonly colour: string;
}

export interface FormProps extends Ruled {
  readonly unit: DraftUnit;
  readonly fault?: Fault;
  readonly onChange: (unit: DraftUnit) => void;
}

/** How the editor shows and changes a resolver's troops. */
export interface Kit extends Ruled {
  readonly noun: string;
  readonly menIn: (unit: DraftUnit) => number;
  /** Names the field that a fault's path leads to. */
  readonly fieldAt: (path: Fault['path']) => string | undefined;
  readonly Card: ComponentType<CardProps>;
  readonly Design: ComponentType<DesignProps>;
  readonly Form: ComponentType<FormProps>;
}

const KITS: Readonly<Record<Make, Kit>> = {
  units: {
    noun: 'unit',
    hasAbilities: false,
    menIn: ({ figures }) => roughly(figures.soldiers),
    fieldAt: unitFieldAt,
    Card: DraftUnitCard,
    Design: UnitDesignCard,
    Form: UnitForm,
  },
  squads: {
    noun: 'squad',
    hasAbilities: false,
    menIn: (unit) => servingIn(squadIn(unit)),
    fieldAt: squadFieldAt,
    Card: SquadCard,
    Design: SquadDesignCard,
    Form: SquadForm,
  },
};

const BASIC_KIT: Kit = { ...KITS.units, hasAbilities: true };

export function kitFor(resolver: ResolverName): Kit {
  return resolver === 'basic' ? BASIC_KIT : KITS[MAKES[resolver]];
}
