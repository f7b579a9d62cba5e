import type { NestExpressApplication } from '@nestjs/platform-express';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Settings } from '../settings';
import { StartupError } from '../startup-error';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** Resolves to the address at which this machine reaches the server. */
export async function listen(app: NestExpressApplication, { host, port }: Settings): Promise<string> {
  await app.init();
  try {
    await app.listen(port, host);
  } catch (cause) {
    throw new StartupError(explain(cause as NodeJS.ErrnoException, host, port), { cause });
  }
  const address = app.getHttpServer().address() as AddressInfo;
  const name = EVERY_ADDRESS.includes(host) ? 'localhost' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${address.port}`;
}

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use on ${host}. Stop what is using it, or choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose another with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this machine. Choose another with --host.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${message}.`;
  }
}
