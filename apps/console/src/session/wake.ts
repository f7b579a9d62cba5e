const PULSE_MS = 5_000;
/** A hidden tab's timers may run only once a minute, though it is awake. */
const LONGEST_PULSE_MS = { visible: 15_000, hidden: 90_000 };

/** Hears when the page has been asleep or its network has changed: a socket may then be dead unawares. */
export function onWake(listener: () => void): void {
  let lastPulse = Date.now();
  function pulse(): void {
    const hasSlept = Date.now() - lastPulse > LONGEST_PULSE_MS[document.visibilityState];
    lastPulse = Date.now();
    if (hasSlept) listener();
  }
  setInterval(pulse, PULSE_MS);
  document.addEventListener('visibilitychange', pulse);
  window.addEventListener('online', listener);
  window.addEventListener('offline', listener);
}
