import type { LoadedGame } from '@annales/client';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { api } from '../session/api';

/** Loads a save by its id, and goes to the game that carries on from it. */
export function useLoad(): UseMutationResult<LoadedGame, Error, string> {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (saveId: string) => api.load(saveId),
    onSuccess: ({ id }) => navigate(`/games/${id}`),
  });
}
