import { useMap } from '../../map';
import { BoardChart } from './board-chart';

export function useChart(): BoardChart {
  const { chart } = useMap();
  if (!(chart instanceof BoardChart)) throw new Error('This belongs on a Diplomacy board.');
  return chart;
}
