import { type TreasuryHistoryRow, WORKING_TYPES } from '@annales/rome';
import type { Reading } from '../../play/use-log';
import { api } from '../../session/api';

export const YEARS_BACK = 5;

/** The last few years of a campaign, without the working of its battles. */
export const RECENT_YEARS: Reading = {
  except: WORKING_TYPES,
  async startOf(gameId) {
    const history = await api.read<TreasuryHistoryRow[]>(gameId, 'treasuries/history');
    const firstTurn = history.reduce((latest, { turn }) => Math.max(latest, turn), 1) - YEARS_BACK;
    if (firstTurn <= 1) return 0;
    return Math.min(...history.filter(({ turn }) => turn >= firstTurn).map(({ version }) => version)) - 1;
  },
};
