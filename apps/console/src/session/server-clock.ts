let aheadMs = 0;

/** Is given the server's time as each reply arrives, since this device's clock may be wrong. */
export function setServerClock(now: string): void {
  aheadMs = Date.parse(now) - Date.now();
}

export function serverNow(): number {
  return Date.now() + aheadMs;
}
