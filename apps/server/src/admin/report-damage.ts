import type { DamagedStream } from '@annales/event-store';
import { Logger } from '@nestjs/common';

export function reportDamage({ message }: DamagedStream): void {
  Logger.error(`${message} It is fenced off: see the admin console.`);
}
