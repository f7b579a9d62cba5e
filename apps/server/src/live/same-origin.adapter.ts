import type { INestApplication } from '@nestjs/common';
import { IoAdapter } from '@nestjs/platform-socket.io';
import type { IncomingHttpHeaders } from 'node:http';
import type { Server, ServerOptions } from 'socket.io';

/** A browser says which page is asking, and it must be one of this server's. A script says nothing. */
function isOwnOrigin({ origin, host }: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  return page.host === host?.toLowerCase() || page.origin === publicUrl;
}

export class SameOriginAdapter extends IoAdapter {
  constructor(
    app: INestApplication,
    private readonly publicUrl: string | undefined,
  ) {
    super(app);
  }

  override createIOServer(port: number, options: Partial<ServerOptions>): Server {
    const allowRequest: ServerOptions['allowRequest'] = ({ headers }, decide) => {
      if (isOwnOrigin(headers, this.publicUrl)) decide(null, true);
      else decide('A page of another site may not connect. Behind a proxy, set --public-url.', false);
    };
    return super.createIOServer(port, { ...options, allowRequest }) as Server;
  }
}
