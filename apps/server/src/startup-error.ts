/** The server cannot start. The message is one line that says why. */
export class StartupError extends Error {}
