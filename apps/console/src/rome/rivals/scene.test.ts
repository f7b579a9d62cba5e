import { logOf, opening } from '../testing/opening';
import { advance, changed, sceneAt } from './scene';

const campaign = { ...opening('romans', 'gauls', 'pontus'), active: 'gauls' };
const mine = ['romans'];
const neighboursOf = (id: string) => campaign.content.provinces.find((region) => region.id === id).neighbours;
const isRoman = (id: string) => campaign.provinces[id].owner === 'romans';
const [far, farther] = Object.keys(campaign.provinces).filter(
  (id) => ![id, ...neighboursOf(id)].some(isRoman),
);

const turnOf = (faction: string): [string, object] => ['TurnStarted', { faction, turn: 2 }];
const takes = (province: string): [string, object] => [
  'ProvinceConquered',
  { faction: 'gauls', province, from: 'cisalpina', units: [], tax: 'normal' },
];
const logged = (...events: [string, object][]) => ({ events: logOf(...events), through: events.length });

function versionsTold(log: ReturnType<typeof logged>, hurried = false) {
  const told = [];
  let scene = advance({ ...sceneAt(campaign, 0), hurried }, log, mine);
  for (; scene.lingering; scene = advance(changed(scene, 'move-on'), log, mine)) told.push(scene.version);
  expect(scene.version).toBe(log.through);
  return told;
}

describe('the telling of the rivals’ turns', () => {
  it('stops at a deed, with the map as that deed left it', () => {
    const { provinces } = advance(
      sceneAt(campaign, 0),
      logged(takes('etruria'), takes('latium')),
      mine,
    ).campaign;
    expect([provinces.etruria.owner, provinces.latium.owner]).toEqual(['gauls', 'romans']);
  });

  it('tells every blow at the player, and only a sample of far wars', () => {
    expect(versionsTold(logged(takes(far), takes(farther), takes('etruria'), takes('latium')))).toEqual([
      1, 3, 4,
    ]);
  });

  it('tells nothing of the player’s own turn', () => {
    expect(versionsTold(logged(turnOf('romans'), takes(far)))).toEqual([]);
  });

  it('follows another person’s orders as they come, and stops only for a blow at the player', () => {
    const log = logged(takes(far), takes('etruria'), takes(farther));
    const struck = advance(sceneAt(campaign, 0), log, mine, ['gauls']);
    expect(struck).toMatchObject({ version: 2, lingering: true });
    const { version, told } = advance({ ...struck, lingering: false }, log, mine, ['gauls']);
    expect([version, told]).toEqual([3, undefined]);
  });

  it('drops the deed that it is telling when it is hurried, and tells no other', () => {
    const log = logged(takes('etruria'), takes('latium'));
    const hurried = changed(advance(sceneAt(campaign, 0), log, mine), 'hurry');
    const { version, told } = advance(hurried, log, mine);
    expect([version, told]).toEqual([2, undefined]);
  });

  it('is skipped for one round only, and never past the player’s own fall', () => {
    expect(
      versionsTold(logged(takes('etruria'), turnOf('romans'), turnOf('gauls'), takes('latium')), true),
    ).toEqual([4]);
    expect(versionsTold(logged(takes('latium'), ['FactionEliminated', { faction: 'romans' }]), true)).toEqual(
      [2],
    );
  });

  it.each([
    ['TimeRanOut', { sides: ['gauls'] }],
    ['Resumed', {}],
  ])('passes over the engine’s %s', (type, data) => {
    const scene = advance(sceneAt(campaign, 0), logged([type, data], turnOf('pontus')), mine);
    expect(scene).toMatchObject({ version: 2, campaign: { active: 'pontus' } });
  });

  it('waits at an undo, which only the server can work out', () => {
    const log = logged(turnOf('romans'), ['Rewound', { to: 1 }], turnOf('gauls'));
    expect(advance(sceneAt(campaign, 0), log, mine).version).toBe(1);
  });
});
