export { race } from './race';
export { type Script, scriptedDice } from './scripted-dice';
export { logText, rehashed, verified } from './logs';
