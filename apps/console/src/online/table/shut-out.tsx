import type { ReactElement } from 'react';
import { ButtonLink } from '../../frame/button';
import { Page } from '../../frame/page';
import { Empty } from '../../frame/states';
import { MY_GAMES_PATH } from '../paths';

/** In place of a game that was on screen, and is now gone or closed to the player. */
export function ShutOut({ cancelled }: { readonly cancelled: boolean }): ReactElement {
  return (
    <Page title={cancelled ? 'The game is off' : 'No place at this table'} size="narrow">
      <Empty>
        <p role="alert">
          {cancelled
            ? 'The host has cancelled this game.'
            : 'You no longer have a seat in this game, and it is closed to onlookers.'}
        </p>
        <ButtonLink to={MY_GAMES_PATH}>My games</ButtonLink>
      </Empty>
    </Page>
  );
}
