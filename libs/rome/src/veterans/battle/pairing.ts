interface Contender {
  readonly isFighting: boolean;
}

/** Hands out a line's members in turn, again and again, passing over the fallen. */
export class Rota<Member extends Contender> {
  private place = 0;

  constructor(private readonly members: readonly Member[]) {}

  next(): Member | undefined {
    for (let tries = this.members.length; tries > 0; tries--) {
      const member = this.members[this.place++ % this.members.length];
      if (member?.isFighting) return member;
    }
    return undefined;
  }
}

/** First against first, second against second. The longer line's spare members go on against those who have fought. */
export function pairOff<Member extends Contender>(
  strikers: readonly Member[],
  targets: readonly Member[],
  meet: (striker: Member, target: Member) => void,
): void {
  const strikersOutnumber = strikers.length >= targets.length;
  const outnumbered = new Rota(strikersOutnumber ? targets : strikers);
  for (const member of strikersOutnumber ? strikers : targets) {
    const opponent = outnumbered.next();
    if (!opponent) return;
    if (strikersOutnumber) meet(member, opponent);
    else meet(opponent, member);
  }
}
