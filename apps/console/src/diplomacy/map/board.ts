import { EUROPE_PLATE } from '@annales/atlas/maps/europe/europe-plate';
import groundImage from '@annales/atlas/maps/europe/ground.webp';
import { BoardChart } from './board-chart';

export const BOARD = new BoardChart(EUROPE_PLATE, groundImage);
