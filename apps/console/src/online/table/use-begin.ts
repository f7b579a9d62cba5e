import type { CreatedGame, NewGame } from '@annales/client';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import type { OwnName } from '../../account/profile';
import { gamePath } from '../../replay/paths';
import { api } from '../../session/api';

/** Creates the game that `wish` gives, and opens it. If others are to join it, the host's name is kept first. */
export function useBegin(name: OwnName, wish: () => NewGame): UseMutationResult<CreatedGame, Error, void> {
  const navigate = useNavigate();
  return useMutation({
    async mutationFn() {
      const game = wish();
      if (game.seats.some(({ player }) => player === 'open')) await name.keep();
      return api.createGame(game);
    },
    onSuccess: ({ id }) => navigate(gamePath(id), { replace: true }),
  });
}
