import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import ipaddr from 'ipaddr.js';

/** One household commonly has every IPv6 address that begins with the same 64 bits. */
const NETWORK_PARTS = 4;

/** Some proxies put the port after the address. */
const WITH_PORT = /^(?:\[(.+)\]|([\d.]+)):\d+$/;

function networkOf(written: string): string {
  const ip = written.replace(WITH_PORT, '$1$2');
  if (!ipaddr.isValid(ip)) return 'unknown';
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6
    ? address.parts.slice(0, NETWORK_PARTS).join(':')
    : address.toString();
}

/** Where a request comes from, as far as the trusted proxies tell, in the form that rate limits count by. */
export const Address = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  networkOf(context.switchToHttp().getRequest<Request>().ip ?? ''),
);
