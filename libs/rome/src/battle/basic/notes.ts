import type { Recorder } from '../resolver';
import type { Fighter } from './fighter';
import type { AmokTest, BreakTest, ClosingTest, Engagement, Flight, Strike } from './records';

/** Gathers what the rules report into events. Odds are fought without one, and so build no records. */
export class Notes {
  private skirmish = 0;
  private closingTest?: ClosingTest;
  private amokTest?: AmokTest;
  private strikes: Strike[] = [];
  private breakTests: BreakTest[] = [];

  constructor(private readonly record: Recorder) {}

  skirmishBegan(attacker: Fighter, defender: Fighter): void {
    this.record({
      type: 'SkirmishBegan',
      data: {
        skirmish: ++this.skirmish,
        attacker: attacker.unit.id,
        defender: defender.unit.id,
        attackersLeft: attacker.line.size,
        defendersLeft: defender.line.size,
      },
    });
  }

  closing(test: ClosingTest): void {
    this.closingTest = test;
  }

  /** Belongs to the strike that follows. */
  amok(test: AmokTest): void {
    this.amokTest = test;
  }

  strike(strike: Strike): void {
    this.strikes.push(this.amokTest ? { ...strike, amok: this.amokTest } : strike);
    this.amokTest = undefined;
  }

  breakTest(test: BreakTest): void {
    this.breakTests.push(test);
  }

  engagementFought(engagement: Pick<Engagement, 'engagement' | 'kind' | 'fleeing'>): void {
    const { skirmish, closingTest: closing, strikes, breakTests } = this;
    this.record({
      type: 'EngagementFought',
      data: { skirmish, ...engagement, ...(closing && { closing }), strikes, breakTests },
    });
    this.closingTest = undefined;
    this.strikes = [];
    this.breakTests = [];
  }

  flightAttempted(flight: Omit<Flight, 'skirmish'>): void {
    this.record({ type: 'FlightAttempted', data: { skirmish: this.skirmish, ...flight } });
  }

  skirmishEnded(attacker: Fighter, defender: Fighter): void {
    this.record({
      type: 'SkirmishEnded',
      data: {
        skirmish: this.skirmish,
        attacker: { id: attacker.unit.id, fate: attacker.fate },
        defender: { id: defender.unit.id, fate: defender.fate },
      },
    });
  }
}
