import { rome } from '../rome';
import { army, campaignWith, given, gold, invade, owns, ownsOnly, province } from '../testing/given';
import { rivalsCloseToVictory, standingOf } from './standing';

const goal = (name, ...parts) =>
  campaignWith({
    goal: parts.length > 0 ? { goal: name, subgoals: parts.map((part) => ({ goal: part })) } : { goal: name },
  });
const outcome = ({ campaign }) => rome.outcome(campaign);
const ROMANS_WIN = { winners: ['romans'] };

/** Latium alone, paying 150 a year. */
const smallRome = given(ownsOnly('romans', 'latium'), province('latium', { wealth: 1000 }));

describe('victory', () => {
  it('comes with the tax that brings the treasury to 100,000', () => {
    const saving = (amount) => smallRome.and(goal('TREASURY'), gold('romans', amount)).nextYear();
    expect(outcome(saving(99_849))).toBeUndefined();
    expect(outcome(saving(99_850))).toEqual(ROMANS_WIN);
    expect(rome.waitingOn(saving(99_850).campaign)).toEqual([]);
  });

  it('comes with the conquest or the growth that brings wealth to 400,000', () => {
    const taking = (wealth) =>
      smallRome
        .and(goal('WEALTH'), army('latium', 'hastati'), province('apulia', { wealth }))
        .when(invade(['hastati'], 'apulia'));
    expect(outcome(taking(398_999))).toBeUndefined();
    expect(outcome(taking(399_000))).toEqual(ROMANS_WIN);
    expect(
      outcome(smallRome.and(goal('WEALTH'), province('latium', { wealth: 399_990, tax: 'low' })).nextYear()),
    ).toEqual(ROMANS_WIN);
  });

  it('by conquest needs the land of independents and of unplayed factions too', () => {
    const everywhere = Object.keys(given().campaign.provinces);
    const nearly = given(
      owns('romans', ...everywhere),
      owns('gauls', 'cisalpina'),
      army('etruria', 'hastati'),
    );
    const lastStep = (scene) => outcome(scene.when(invade(['hastati'], 'cisalpina')));
    expect(lastStep(nearly)).toEqual(ROMANS_WIN);
    expect(lastStep(nearly.and(owns('independents', 'hibernia')))).toBeUndefined();
    expect(lastStep(nearly.and(owns('parthians', 'parthia')))).toBeUndefined();
  });

  it('needs every part of an AND at once', () => {
    const rich = smallRome.and(goal('AND', 'TREASURY', 'WEALTH'), gold('romans', 100_000)).nextYear();
    expect(outcome(rich)).toBeUndefined();
    const wealthy = rich.and(province('latium', { wealth: 400_000 }));
    expect(outcome(wealthy.and(gold('romans', 0)).nextYear())).toBeUndefined();
    expect(wealthy.nextYear().event('CampaignWon')).toEqual({
      faction: 'romans',
      turn: 3,
      met: ['TREASURY', 'WEALTH'],
    });
  });

  it('is not declared again once the campaign is loaded and played on', () => {
    const won = smallRome.and(goal('TREASURY'), gold('romans', 100_000)).nextYear();
    const later = won.and((campaign) => rome.resume(campaign).reduce(rome.evolve, campaign)).nextYear();
    expect(later.types).not.toContain('CampaignWon');
    expect([outcome(later), rome.waitingOn(later.campaign)]).toEqual([undefined, ['romans']]);
    expect(rome.resume(later.campaign)).toEqual([]);
  });
});

describe('progress', () => {
  const halfRich = smallRome.and(gold('romans', 50_000), province('latium', { wealth: 100_000 }));

  it('toward an AND is its least part, and toward an OR its greatest', () => {
    const progress = (connective) =>
      standingOf(halfRich.and(goal(connective, 'TREASURY', 'WEALTH')).campaign, 'romans').progress;
    expect([progress('AND'), progress('OR')]).toEqual([0.25, 0.5]);
  });

  it('of three quarters is a warning to rivals, and not to the faction itself', () => {
    const warned = (amount, faction) =>
      rivalsCloseToVictory(given(goal('TREASURY'), gold('gauls', amount)).campaign, faction).map(
        (rival) => rival.faction,
      );
    expect([warned(74_999, 'romans'), warned(75_000, 'romans'), warned(75_000, 'gauls')]).toEqual([
      [],
      ['gauls'],
      [],
    ]);
  });
});
