export { Auditor, type Proof } from './auditor';
export { decideAgain } from './decide-again';
export { entriesOf } from './entries';
export { LogFault } from './fault';
export { type FaultyLog, type LogReading, type LogVerdict, verifyLog } from './verify-log';
