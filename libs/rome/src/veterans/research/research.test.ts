import { diceFromSeed } from '@annales/engine';
import { FACTIONS } from '../../content/factions';
import { rome } from '../../rome';
import { army, campaignWith, invade, move } from '../../testing/given';
import { givenVeterans, research, researched } from '../../testing/squads';
import { researchOf } from '../campaign/state';
import { armOf } from '../squads/statistics';
import { squadStatisticsOf } from './improvements';
import { ADVANCES } from './tree';

const advancesOf = (campaign, faction = 'romans') => researchOf(campaign, faction).advances;

describe('the tree', () => {
  it('has twenty advances of one or two statistics, and takes forty turns', () => {
    let scene = givenVeterans();
    for (const { id, improves } of ADVANCES) {
      expect([1, 2]).toContain(new Set(improves).size);
      scene = scene.when(research(id));
      while (researchOf(scene.campaign, 'romans').study) scene = scene.nextYear();
    }
    expect([advancesOf(scene.campaign).length, scene.campaign.turn]).toEqual([20, 41]);
  });

  it('has something for every faction in at least three of its four arms', () => {
    const { units } = givenVeterans().campaign.content;
    for (const { roster } of FACTIONS) {
      expect(
        new Set(units.filter(({ type }) => roster.includes(type)).map(armOf)).size,
      ).toBeGreaterThanOrEqual(3);
    }
  });
});

describe('research', () => {
  it.each([
    ['mail', 'research-out-of-order', 'Mail needs Iron working first.'],
    ['cohorts', 'research-out-of-order', 'Cohorts needs Mail and Paved roads first.'],
    ['drill', 'already-researched', 'You already have Drill.'],
    ['geometry', 'already-researching', 'You are already researching Geometry.'],
    ['constructor', 'unknown-advance', 'There is no advance "constructor".'],
  ])('of %s is refused as %s', (advance, code, detail) => {
    const scene = givenVeterans(researched('romans', 'drill'))
      .when(research('geometry'))
      .when(research(advance));
    expect(scene.refusal).toMatchObject({ code, detail: expect.stringContaining(detail) });
  });

  it('loses the turns spent on a study that is dropped', () => {
    const halfway = givenVeterans(researched('romans', 'drill')).when(research('paved-roads')).nextYear();
    const resumed = halfway.when(research('geometry')).when(research('paved-roads'));
    expect(advancesOf(resumed.nextYear().campaign)).toEqual(['drill']);
    expect(advancesOf(resumed.nextYear().nextYear().campaign)).toEqual(['drill', 'paved-roads']);
  });

  it('adds a quarter of the base for each advance, to that arm and faction alone', () => {
    const { campaign } = givenVeterans(researched('romans', 'iron-working', 'drill', 'mail'));
    const { hastati, equites } = campaign.content.veterans.statistics;
    expect(squadStatisticsOf(campaign, 'romans', 'hastati')).toEqual({
      ...hastati,
      attack: hastati.attack * 1.25,
      defence: hastati.defence * 1.5,
    });
    expect(squadStatisticsOf(campaign, 'romans', 'equites')).toEqual(equites);
    expect(squadStatisticsOf(campaign, 'gauls', 'hastati')).toEqual(hastati);
  });

  it('of Movement takes every unit type a whole province further', () => {
    const { campaign } = givenVeterans(researched('romans', ...ADVANCES.map(({ id }) => id)));
    for (const { type } of campaign.content.units) {
      const [plain, improved] = ['gauls', 'romans'].map(
        (faction) => squadStatisticsOf(campaign, faction, type).movement,
      );
      expect(Math.floor(improved)).toBe(Math.floor(plain) + 1);
    }
  });
});

describe('a rival', () => {
  const seenBy = (scene, ...viewer) => ({
    view: rome.view(scene.campaign, viewer),
    events: scene.events.flatMap((event) => rome.reveal(scene.campaign, event, viewer) ?? []),
  });
  const board = (...advances) =>
    givenVeterans(
      researched('romans', ...advances),
      army('latium', 'hastati', 'equites'),
      army('cisalpina', 'warband', 'archers'),
    );

  it('sees the same campaign whatever has been researched, until a battle', () => {
    const play = (start) => {
      const opened = start.when(research('geometry')).nextYear();
      return [opened, opened.when(move(['hastati', 'equites'], 'etruria'))];
    };
    const [plain, advanced] = [board(), board('drill', 'remounts', 'paved-roads')].map(play);
    expect(advanced[0].unitsIn('latium').map(({ movement }) => movement)).toEqual([12, 17]);
    for (const viewer of [['gauls'], []]) {
      expect(advanced.map((scene) => seenBy(scene, ...viewer))).toEqual(
        plain.map((scene) => seenBy(scene, ...viewer)),
      );
    }
  });

  const fought = () =>
    board('iron-working', 'drill', 'remounts').when(invade(['hastati'], 'cisalpina'), diceFromSeed('met'));

  it('learns the advances of the troops that it fights, and no others', () => {
    const { view, events } = seenBy(fought(), 'gauls');
    expect(advancesOf(view)).toEqual(['iron-working', 'drill']);
    expect(JSON.stringify([view.veterans, events])).not.toContain('remounts');
    expect(events.map(({ type }) => type)).toContain('RoundFought');
  });

  it('learns only the result of a battle between others', () => {
    const { view, events } = seenBy(fought(), 'greeks');
    const began = events.find(({ type }) => type === 'BattleBegan').data;
    expect(events.map(({ type }) => type)).toEqual(['UnitsMarched', 'BattleBegan', 'BattleEnded']);
    expect(began.attacker.units[0].veterans).toMatchObject({
      advances: [],
      statistics: view.content.veterans.statistics.hastati,
    });
    expect(view.veterans.research).toEqual({});
  });

  it('sees everything once the campaign has been won', () => {
    const won = board('drill').and(
      campaignWith({ victory: { faction: 'romans', turn: 1, met: ['CONQUEST'] } }),
    );
    expect([rome.hasSecrets(board().campaign), rome.hasSecrets(won.campaign)]).toEqual([true, false]);
    expect(advancesOf(seenBy(won).view)).toEqual(['drill']);
  });
});
