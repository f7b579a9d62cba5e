import type { March, StandingOption } from '@annales/territorium';
import { useMemo, useState } from 'react';
import { retireHint } from '../../../play/hint';
import { useShortcut } from '../../../play/use-shortcut';
import type { Route, WarMapProps } from '../../map';
import { useTable } from '../table';
import { planMarch, type PlannedMarch } from './march';

/** An order in the making: a territory, then a target, then the word. */
export interface Ordering {
  readonly selected?: string;
  readonly targets: ReadonlyMap<string, Route['kind']>;
  readonly march?: PlannedMarch;
  readonly motion?: WarMapProps['motion'];
  readonly select: (territory: string | undefined) => void;
  readonly aim: (target: string | undefined) => void;
  /** On the map: aims at a target, confirms one that is aimed at, and selects anything else. */
  readonly tap: (territory: string | undefined) => void;
  readonly setUnits: (units: number) => void;
  readonly confirm: () => void;
  /** Attacks, and fights to the end without the battle's screen. */
  readonly storm: () => void;
  readonly setOption: (territory: string, option: StandingOption) => void;
  readonly moveAll: (marches: readonly March[]) => void;
}

interface Draft {
  /** A player's draft lapses when the turn passes. */
  readonly phase: string;
  readonly selected?: string;
  readonly target?: string;
  readonly units?: number;
}

export interface Attacking {
  readonly onAttack: () => void;
  readonly onStorm: (march: March) => void;
}

export function useOrdering({ onAttack, onStorm }: Attacking): Ordering {
  const { game, view, survey, watching, inCommand, orders } = useTable();
  const phase = watching ? 'watching' : game.phase;
  const [draft, setDraft] = useState<Draft>({ phase });
  const [motion, setMotion] = useState<WarMapProps['motion']>();
  const { selected, target, units }: Draft = draft.phase === phase ? draft : { phase };
  const targets = useMemo(
    () => (selected && inCommand ? survey.targetsFrom(selected) : new Map<string, Route['kind']>()),
    [survey, selected, inCommand],
  );
  const march = plannedMarch();

  function plannedMarch(): PlannedMarch | undefined {
    if (!selected || !target) return undefined;
    const source = survey.ownAt(selected);
    const kind = targets.get(target);
    return source && kind && planMarch({ from: selected, to: target, kind }, source, units);
  }

  function select(territory: string | undefined): void {
    orders.forgetRefusal();
    if (territory) retireHint('war-select');
    setDraft({ phase, selected: territory });
  }

  function aim(to: string | undefined): void {
    orders.forgetRefusal();
    setDraft({ phase, selected, target: to });
  }

  function tap(territory: string | undefined): void {
    if (march && territory === march.to) confirm();
    else if (territory && targets.has(territory)) aim(territory);
    else select(territory === selected && !march ? undefined : territory);
  }

  /** The player may have gone on to another territory while the order was on its way. */
  function putDown(territory: string): void {
    setDraft((latest) => (latest.selected === territory ? { phase } : latest));
  }

  function send(kind: Route['kind'], { from, to, units }: March, then?: () => void): void {
    orders.give({ type: kind === 'attack' ? 'Attack' : 'Move', data: { from, to, units } }, () => {
      setMotion((last) => ({ key: (last?.key ?? 0) + 1, route: { from, to, kind }, side: view.active }));
      putDown(from);
      then?.();
    });
  }

  function confirm(): void {
    if (!march) return;
    retireHint('war-march');
    if (march.kind === 'attack') onAttack();
    send(march.kind, march);
  }

  function storm(): void {
    if (march?.kind !== 'attack' || orders.busy) return;
    retireHint('war-march');
    onStorm({ from: march.from, to: march.to, units: march.units });
    putDown(march.from);
  }

  function moveAll([first, ...rest]: readonly March[]): void {
    if (first) send('move', first, () => moveAll(rest));
  }

  function setOption(territory: string, option: StandingOption): void {
    orders.give({ type: 'SetOption', data: { territory, option } }, () => putDown(territory));
  }

  function stepBack(): void {
    if (march) aim(undefined);
    else select(undefined);
  }

  useShortcut({ key: 'escape' }, selected ? stepBack : undefined);
  const setUnits = (chosen: number): void => setDraft({ ...draft, units: chosen });
  return { selected, targets, march, motion, select, aim, tap, setUnits, confirm, storm, setOption, moveAll };
}
