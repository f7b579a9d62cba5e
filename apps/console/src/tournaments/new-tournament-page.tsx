import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { ChoiceField, Field, Tick } from '../frame/field';
import { FieldRow, Form } from '../frame/form';
import { Page } from '../frame/page';
import { Note } from '../frame/section';
import { Empty } from '../frame/states';
import { MINUTE } from '../online/durations';
import { clockChoice, CLOCKS } from '../online/table/clocks';
import { tournaments } from '../session/api';
import { useUsername } from '../session/guest';
import { AccountNeeded } from './account-needed';
import { FORMATS } from './formats';
import { tournamentPath, TOURNAMENTS_PATH } from './paths';

const FORMAT_CHOICES = FORMATS.map(({ label }) => ({ value: label, label }));
const BACK = { to: TOURNAMENTS_PATH, label: 'Tournaments' };
const ENTRANTS = { min: 2, max: 256 };
const TURNS = { min: 1, max: 1000 };

export function NewTournamentPage(): ReactElement {
  const isGuest = useUsername() === '';
  return (
    <Page title="New tournament" subtitle="A knockout, seeded by rating" size="narrow" back={BACK}>
      {isGuest ? (
        <Empty>
          <AccountNeeded to="organise" />
        </Empty>
      ) : (
        <Terms />
      )}
    </Page>
  );
}

function Terms(): ReactElement {
  const navigate = useNavigate();
  const [name, setName] = useState('');
  const [format, setFormat] = useState(FORMATS[0]);
  const [typedSize, setSize] = useState<string>();
  const [typedLimit, setLimit] = useState<string>();
  const [clock, setClock] = useState(String(15 * MINUTE));
  const [plays, setPlays] = useState(true);
  if (!format) return <Empty>No game here can be played as a tournament.</Empty>;
  const { game, seats, options } = format;
  const size = typedSize ?? String(seats === 2 ? 8 : seats * seats);
  const limit = typedLimit ?? String(format.turnLimit);

  async function open(): Promise<void> {
    const terms = { size: Number(size), turnLimit: Number(limit), turnSeconds: Number(clock) };
    const { id } = await tournaments.create({ name, game, seats, options, ...terms });
    if (plays) await tournaments.enter(id);
    await navigate(tournamentPath(id), { replace: true });
  }

  return (
    <Form action="Open the sign-up" variant="primary" onSubmit={open}>
      <Field required label="Name of the tournament" dir="auto" value={name} onChange={setName} />
      <ChoiceField
        label="Game"
        value={format.label}
        choices={FORMAT_CHOICES}
        onChange={(chosen) => setFormat(FORMATS.find(({ label }) => label === chosen))}
      />
      <FieldRow>
        <Field required type="number" {...ENTRANTS} label="Places" value={size} onChange={setSize} />
        <Field required type="number" {...TURNS} label="Turn limit" value={limit} onChange={setLimit} />
        <ChoiceField label="Turn clock" value={clock} choices={CLOCKS.map(clockChoice)} onChange={setClock} />
      </FieldRow>
      <Note>
        It starts when every place is taken, or sooner if you say so. One entrant goes on from each board: its
        winner, or whoever leads at the turn limit.
      </Note>
      <Tick label="I play too" note="You are the first entrant." checked={plays} onChange={setPlays} />
    </Form>
  );
}
