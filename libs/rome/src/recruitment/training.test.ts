import { army, cancel, disband, endTurn, given, gold, invade, recruit } from '../testing/given';

const rich = () => given(gold('romans', 100_000));
const types = (units) => units.map(({ type }) => type);

describe('recruiting', () => {
  it('takes the price at once: hastati are 1.2 times plain infantry at 6,000', () => {
    expect(given(gold('romans', 7200)).when(recruit('latium', 'hastati')).campaign.factions.romans.gold).toBe(
      0,
    );
  });

  it('allows no debt', () => {
    expect(given(gold('romans', 7199)).when(recruit('latium', 'hastati')).refusal).toMatchObject({
      code: 'not-enough-gold',
      detail: 'A unit of Hastati costs 7,200 gold; you have 7,199.',
    });
  });

  it('brings a one-turn unit ordered in turn 2 at the start of turn 3, fresh and whole', () => {
    const ordered = rich().nextYear().when(recruit('latium', 'hastati'));
    expect(ordered.when(endTurn()).unitsIn('latium')).toEqual([]);
    const ready = ordered.nextYear();
    expect(ready.campaign.turn).toBe(3);
    expect(ready.unitsIn('latium')).toMatchObject([{ type: 'hastati', soldiers: 100, movement: 10 }]);
  });

  it('has two slots in each province', () => {
    const busy = rich().when(recruit('latium', 'hastati')).when(recruit('latium', 'velites'));
    expect(busy.when(recruit('latium', 'hastati')).refusal.code).toBe('no-free-slot');
    expect(busy.when(recruit('sardinia', 'hastati')).types).toEqual(['TrainingStarted']);
  });

  it('keeps a slot for as long as a unit takes, however many are spare', () => {
    const afterOne = rich().when(recruit('latium', 'legionaries')).nextYear();
    expect(afterOne.unitsIn('latium')).toEqual([]);
    const full = afterOne.when(recruit('latium', 'hastati'));
    expect(full.when(recruit('latium', 'hastati')).refusal.code).toBe('no-free-slot');
    expect(types(full.nextYear().unitsIn('latium'))).toEqual(['legionaries', 'hastati']);
  });

  it('never gives two units one id', () => {
    const first = rich().when(recruit('latium', 'hastati'));
    const { id } = first.event('TrainingStarted').training;
    const second = first.when(cancel('latium', id)).when(recruit('latium', 'hastati'));
    expect(second.event('TrainingStarted').training.id).not.toBe(id);
  });

  it.each([
    ['latium', 'berserkers', 'not-in-roster'],
    ['latium', 'dragons', 'not-in-roster'],
    ['arvernia', 'hastati', 'not-your-province'],
  ])('refuses %s %s', (province, unit, code) => {
    expect(rich().when(recruit(province, unit)).refusal.code).toBe(code);
  });

  it('charges no upkeep', () => {
    const treasury = (scene) => scene.nextYear().campaign.factions.romans.gold;
    expect(treasury(given(army('latium', 'legionaries')))).toBe(treasury(given()));
  });
});

describe('without refund', () => {
  const training = given(gold('romans', 7200)).when(recruit('etruria', 'hastati'));

  it('training can be cancelled', () => {
    const { campaign } = training.when(cancel('etruria', training.event('TrainingStarted').training.id));
    expect([campaign.provinces.etruria.training, campaign.factions.romans.gold]).toEqual([[], 0]);
    expect(training.when(cancel('etruria', 'u0')).refusal.code).toBe('not-in-training');
  });

  it('training is lost with its province', () => {
    const { campaign } = training
      .and(army('cisalpina', 'warband'))
      .when(endTurn())
      .when(invade(['warband'], 'etruria'));
    expect([campaign.provinces.etruria.training, campaign.factions.romans.gold]).toEqual([[], 0]);
  });

  it('units can be disbanded', () => {
    const scene = given(gold('romans', 0), army('latium', 'hastati', 'velites')).when(disband('hastati'));
    expect([types(scene.unitsIn('latium')), scene.campaign.factions.romans.gold]).toEqual([['velites'], 0]);
  });
});
