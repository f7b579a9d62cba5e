import type { UnitDesign } from '@annales/rome';
import type { ComponentType } from 'react';
import { type DraftUnit, type Make, squadIn } from '../draft';
import type { Fault } from '../fault';
import { servingIn } from '../squad-draft';
import { roughly } from '../typing';
import { SquadCard, SquadDesignCard } from './squad-card';
import { SquadForm, squadFieldAt } from './squad-form';
import { DraftUnitCard, UnitDesignCard } from './unit-cards';
import { UnitForm, unitFieldAt } from './unit-form';

export interface CardProps {
  readonly unit: DraftUnit;
  readonly colour: string;
}

export interface DesignProps {
  readonly design: UnitDesign;
  readonly colour: string;
}

export interface FormProps {
  readonly unit: DraftUnit;
  readonly fault?: Fault;
  readonly onChange: (unit: DraftUnit) => void;
}

/** How the editor shows and changes one make of troops. */
export interface Kit {
  readonly noun: string;
  /** Whether lost eagles and very high tax count. */
  readonly hasHardships: boolean;
  /** Whether its troops have the abilities that the factions' characters speak of. */
  readonly hasAbilities: boolean;
  readonly menIn: (unit: DraftUnit) => number;
  /** Names the field that a fault's path leads to. */
  readonly fieldAt: (path: Fault['path']) => string | undefined;
  readonly Card: ComponentType<CardProps>;
  readonly Design: ComponentType<DesignProps>;
  readonly Form: ComponentType<FormProps>;
}

export const KITS: Readonly<Record<Make, Kit>> = {
  units: {
    noun: 'unit',
    hasHardships: true,
    hasAbilities: true,
    menIn: ({ figures }) => roughly(figures.soldiers),
    fieldAt: unitFieldAt,
    Card: DraftUnitCard,
    Design: UnitDesignCard,
    Form: UnitForm,
  },
  squads: {
    noun: 'squad',
    hasHardships: false,
    hasAbilities: false,
    menIn: (unit) => servingIn(squadIn(unit)),
    fieldAt: squadFieldAt,
    Card: SquadCard,
    Design: SquadDesignCard,
    Form: SquadForm,
  },
};
