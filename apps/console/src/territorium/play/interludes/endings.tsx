import { type Colour, colourName } from '@annales/territorium';
import { type ReactElement, useState } from 'react';
import { ChatButton } from '../../../chat/chat-button';
import { Button, ButtonLink } from '../../../frame/button';
import { Dialog } from '../../../frame/dialog';
import { Aftermath } from '../../../league/aftermath';
import { mySides } from '../../../menu/game-digest';
import { Fallen, Proclaimed, Wreath } from '../../../play/proclamation';
import { replayPath } from '../../../replay/paths';
import { markLost } from '../../../session/lost-games';
import { remember, useRecalled } from '../../../session/storage';
import { ColourEmblem } from '../../map';
import { NEW_WAR_PATH } from '../../paths';
import { useTable } from '../table';

/** The end of the war, or of a colour played at this screen. */
export function Endings(): ReactElement | null {
  const { game, view, watching } = useTable();
  const [closed, setClosed] = useState(false);
  const key = `fallen.${game.id}`;
  const mourned = useRecalled(key)?.split(' ') ?? [];
  const fallen = view.eliminated.find((side) => mySides(game).includes(side) && !mourned.includes(side));

  if (view.winner) return closed ? null : <WarOver winner={view.winner} onClose={() => setClosed(true)} />;
  if (!fallen) return null;

  function acknowledge(side: Colour): void {
    remember(key, [...mourned, side].join(' '));
    if (watching) markLost(game.id);
  }
  return <Eliminated key={fallen} side={fallen} onSeen={() => acknowledge(fallen)} />;
}

function Eliminated({ side, onSeen }: { readonly side: Colour; readonly onSeen: () => void }): ReactElement {
  const { game, watching } = useTable();
  const actions = (
    <>
      <Button once variant="primary" onClick={onSeen}>
        {watching ? 'Keep watching' : 'Play on'}
      </Button>
      {watching && (
        <>
          <ButtonLink to={replayPath(game.id)} onClick={onSeen}>
            Branch from earlier
          </ButtonLink>
          <ButtonLink to="/" onClick={onSeen}>
            Main menu
          </ButtonLink>
        </>
      )}
    </>
  );
  return (
    <Dialog
      crest={<FallenEmblem side={side} />}
      title={`${colourName(side)} is eliminated`}
      actions={actions}
    >
      <Proclaimed>Its last territory has fallen, and the war goes on without it.</Proclaimed>
    </Dialog>
  );
}

function WarOver({
  winner,
  onClose,
}: {
  readonly winner: Colour;
  readonly onClose: () => void;
}): ReactElement {
  const { game, view } = useTable();
  const mine = mySides(game);
  const loser = mine.includes(winner) ? undefined : mine[0];
  const verdict = loser ? 'Defeat' : 'Victory';
  const title = mine.length > 0 ? verdict : `${colourName(winner)} wins`;
  const isAlone = view.eliminated.length === view.seats.length - 1;
  const grounds = isAlone ? 'as the last colour on the map' : 'by the rules of the tournament';
  const crest = loser ? (
    <FallenEmblem side={loser} />
  ) : (
    <Wreath>
      <ColourEmblem side={winner} size={64} />
    </Wreath>
  );
  const actions = (
    <>
      <ButtonLink variant="primary" to={replayPath(game.id, 1)}>
        Replay
      </ButtonLink>
      <ChatButton />
      <ButtonLink to={NEW_WAR_PATH}>New game</ButtonLink>
      <ButtonLink to="/">Main menu</ButtonLink>
    </>
  );
  return (
    <Dialog crest={crest} title={title} actions={actions} onClose={onClose}>
      <Proclaimed>
        {colourName(winner)} won on turn {view.turn}, {grounds}. The replay now shows all that the fog hid.
      </Proclaimed>
      <Aftermath />
    </Dialog>
  );
}

function FallenEmblem({ side }: { readonly side: string }): ReactElement {
  return (
    <Fallen>
      <ColourEmblem side={side} size={96} />
    </Fallen>
  );
}
