const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Only the server's own computer can open it. */
export function isLoopback({ hostname }: URL): boolean {
  return LOOPBACK.test(hostname);
}
