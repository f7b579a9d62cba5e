import type { RomeOrders } from '@annales/rome';
import type { Type } from '@nestjs/common';
import type { Order } from '../../commands/order';
import { BuildBarracks, BuildBarracksHandler } from './build-barracks';
import { CancelTraining, CancelTrainingHandler } from './cancel-training';
import { DisbandUnits, DisbandUnitsHandler } from './disband-units';
import { EndTurn, EndTurnHandler } from './end-turn';
import { HaltUnits, HaltUnitsHandler } from './halt-units';
import { Invade, InvadeHandler } from './invade';
import { MarchTowards, MarchTowardsHandler } from './march-towards';
import { MoveUnits, MoveUnitsHandler } from './move-units';
import { RecruitUnit, RecruitUnitHandler } from './recruit-unit';
import { ResearchAdvance, ResearchAdvanceHandler } from './research-advance';
import { SetEveryTax, SetEveryTaxHandler } from './set-every-tax';
import { SetTax, SetTaxHandler } from './set-tax';
import { SkipYears, SkipYearsHandler } from './skip-years';

/** Its type makes sure that each of the rules' commands has a class, with the fields that they expect. */
export const ORDERS: { [Name in keyof RomeOrders]: Type<Order & RomeOrders[Name]> } = {
  SetTax,
  SetEveryTax,
  RecruitUnit,
  CancelTraining,
  DisbandUnits,
  MoveUnits,
  MarchTowards,
  HaltUnits,
  Invade,
  EndTurn,
  SkipYears,
  BuildBarracks,
  ResearchAdvance,
};

export const ORDER_HANDLERS = [
  SetTaxHandler,
  SetEveryTaxHandler,
  RecruitUnitHandler,
  CancelTrainingHandler,
  DisbandUnitsHandler,
  MoveUnitsHandler,
  MarchTowardsHandler,
  HaltUnitsHandler,
  InvadeHandler,
  EndTurnHandler,
  SkipYearsHandler,
  BuildBarracksHandler,
  ResearchAdvanceHandler,
];
