import { openingOf, type Position, STANDARD_BOARD } from '@annales/diplomacy';
import { pass } from '@annales/engine';
import { type ReactElement, useMemo, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { TabTitle } from '../../frame/tab-title';
import { Hint, retireHint } from '../../play/hint';
import type { Desk } from '../desk/desk';
import { DeskBoard } from '../desk/desk-board';
import { Tallies } from '../desk/tallies';
import { BadLink } from './bad-link';
import { type Brush, painted } from './brush';
import { BrushCard } from './brush-card';
import { fragmentOf, readFragment } from './link';
import { SandboxBar } from './sandbox-bar';
import { SetUpLeaf } from './set-up-leaf';
import { momentOf, restartedFrom, type Study, studyOf, withOrders, withoutOrder } from './study';

const FIRST_STUDY = studyOf(STANDARD_BOARD, openingOf(STANDARD_BOARD));
const SET_UP = 'Set up';

/** The address holds the whole study, so a reload, Back and a link all find it. */
export function SandboxPage(): ReactElement {
  const { hash } = useLocation();
  const study = useMemo(() => (hash === '' ? pass(FIRST_STUDY) : readFragment(hash)), [hash]);
  return study.ok ? (
    <Sandbox key={study.value.board.id} study={study.value} />
  ) : (
    <BadLink fault={study.detail} />
  );
}

function Sandbox({ study }: { readonly study: Study }): ReactElement {
  const navigate = useNavigate();
  const { board } = study;
  const powers = board.powers.map(({ id }) => id);
  const { situation, orders, recent } = useMemo(() => momentOf(study), [study]);
  const [brush, setBrush] = useState<Brush>();
  const [refusal, setRefusal] = useState<string>();
  const [readAt, setReadAt] = useState<number>();

  /** What throws work away goes on the history, where Back finds the work again. */
  function show(next: Study, replace = true): void {
    setRefusal(undefined);
    void navigate({ hash: fragmentOf(next) }, { replace, preventScrollReset: true });
  }

  const edit = (position: Position): void => show(restartedFrom(board, position, orders), false);

  function paint(province: string, using: Brush): void {
    const position = painted(situation, province, using);
    if (position.ok) edit(position.value);
    else setRefusal(position.detail);
  }

  function pickUp(next: Brush | undefined): void {
    setRefusal(undefined);
    setReadAt(study.step);
    setBrush(next);
  }

  function step(next: Study): void {
    setBrush(undefined);
    setReadAt(next.step < study.step ? next.step : undefined);
    show(next);
  }

  const desk: Desk = {
    situation,
    powers,
    orders,
    recent,
    refusal,
    give(given, then) {
      show(withOrders(study, given));
      retireHint('diplomacy.sandbox');
      then?.();
    },
    withdraw: (power, province) => show(withoutOrder(study, power, province)),
  };
  const setUp = (
    <SetUpLeaf
      situation={situation}
      onEdit={edit}
      onRestart={(on, start) => show(studyOf(on, start), false)}
      onPlace={() => pickUp(brush ?? { power: powers[0] ?? '', tool: 'army' })}
    />
  );
  const hint = (
    <Hint name="diplomacy.sandbox">
      Choose any unit to order it, and then Adjudicate. Set up changes the position.
    </Hint>
  );

  return (
    <>
      <TabTitle>Diplomacy sandbox</TabTitle>
      <DeskBoard
        desk={desk}
        news={readAt === study.step ? [] : recent.slice(-1)}
        onNewsRead={() => setReadAt(study.step)}
        idle="There is nothing to order. Set up a position, or adjudicate to go on."
        bar={<SandboxBar study={study} phase={situation.position.phase} onStep={step} />}
        leaf={{ name: SET_UP, content: setUp }}
        notice={brush ? <BrushCard board={board} brush={brush} onChange={pickUp} /> : hint}
        onPaint={brush && ((province) => paint(province, brush))}
        strip={(open) => <Tallies situation={situation} onChoose={() => open('Board')} />}
      />
    </>
  );
}
