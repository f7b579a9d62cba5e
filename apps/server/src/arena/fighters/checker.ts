import { type Fighter, type SoldierCheck, tellFault } from '@annales/arena';
import { Injectable } from '@nestjs/common';
import type { User } from '../../accounts/tokens';
import { type Limit, RateLimits } from '../../limits/rate-limits';
import { againstTheRules } from '../../problems/problem';
import { Sandboxes } from '../work/sandboxes';
import { Turnstile } from '../work/turnstile';
import { requireSmallEnough } from './source-size';

/** Enough for an editor that checks at every pause in the typing. */
const CHECKS: Limit = { points: 240, duration: 60, what: 'checks of a soldier in a minute' };

/** Loads a soldier file in the sandbox, and fights nothing. */
@Injectable()
export class Checker {
  private readonly turnstile = new Turnstile('checks');

  constructor(
    private readonly sandboxes: Sandboxes,
    private readonly limits: RateLimits,
  ) {}

  async check(user: User, source: string, signal?: AbortSignal): Promise<SoldierCheck> {
    requireSmallEnough(source);
    await this.limits.count(CHECKS, user.id);
    const check = (): Promise<SoldierCheck> => this.sandboxes.checking.check(source);
    return this.turnstile.run(user.id, () => this.sandboxes.whileWanted(check, signal));
  }

  /** @param whose begins the refusal's sentence. */
  async requireSound(user: User, fighter: Fighter, whose: string): Promise<void> {
    if (typeof fighter === 'string') return;
    const verdict = await this.check(user, fighter.source);
    if (verdict.ok) return;
    throw againstTheRules('bad-soldier', `${whose} cannot fight: ${verdict.faults.map(tellFault).join(' ')}`);
  }
}
