import { describe, expect, test } from 'vitest';
import {
  GUARD,
  HAULER,
  HAWK,
  MARINE,
  RACER,
  THUG,
  TIE,
  TROOPER,
  WALKER,
  WAMPA,
  XWING,
  damageOf,
  duel,
  foeFirst,
  hurt,
  solo,
  tired,
  wearing,
} from './extras.ts';

const L3 = 'L3-37, Get Out Of My Seat';
const MAZ = "Maz Kanata, Where's My Boyfriend?";
const REY = 'Rey, Skywalker';

describe('Vigilance', () => {
  const OBI_WAN = 'Obi-Wan Kenobi, Protector of Felucia';
  const SIZE = 'Size Matters Not';
  const spies = (length: number) => Array<string>(length).fill('Spy');

  test('Obi-Wan Kenobi sets printed numbers under all modifiers, until a newer effect does', () => {
    const { me } = solo({ hand: [SIZE], ground: [OBI_WAN, wearing(THUG, 'Experience'), ...spies(5)] });
    expect(me.unit(THUG).stats).toBe('8/8');
    expect(me.play(SIZE, THUG).unit(THUG).stats).toBe('6/6');
  });

  test('Obi-Wan Kenobi is the newer effect if the seventh unit comes last', () => {
    const { me } = solo({ hand: [SIZE, MARINE], ground: [OBI_WAN, THUG, ...spies(4)] });
    expect(me.play(SIZE, THUG).unit(THUG).stats).toBe('5/5');
    expect(me.play(MARINE).unit(THUG).stats).toBe('7/7');
  });

  test('Adventurer Sniper Rifle leaves upgrades on top of 1 printed HP', () => {
    const { me, foe } = solo(
      { ground: [wearing(MARINE, 'Adventurer Sniper Rifle')] },
      { ground: [wearing(GUARD, 'Experience')] },
    );
    me.use(MARINE).pick(GUARD);
    expect(foe.unit(GUARD).stats).toBe('4/2');
  });

  test('Baze Malbus deals only what was really healed', () => {
    const baze = 'Baze Malbus, Good Luck';
    const { me, foe } = solo({ hand: ['Repair'], ground: [hurt(baze, 2)] }, { ground: [GUARD] });
    me.play('Repair').pick(baze, GUARD);
    expect(foe.unit(GUARD).damage).toBe(2);
  });

  test.each([
    ['survives', GUARD, 4],
    ['falls', MARINE, 9],
    ['has a Shield', wearing(GUARD, 'Shield'), 9],
  ])('Choke on Aspirations, on a unit that %s', (_, unit, damage) => {
    const { me } = solo({ hand: ['Choke on Aspirations'], ground: [unit], base: { damage: 9 } });
    me.play('Choke on Aspirations').pick(me.units[0]!).option(5);
    expect(me.base.damage).toBe(damage);
  });

  test('Display Piece becomes a resource of its controller, not its owner', () => {
    const { me, foe } = solo({ hand: ['Display Piece'] }, { ground: [{ card: WAMPA, owner: 'me' }] });
    me.play('Display Piece').pick(WAMPA);
    expect(foe.card(WAMPA)).toMatchObject({ zone: 'resources', owner: 'me', exhausted: true });
  });

  test('Governor’s Shuttle cannot defeat an enemy Rey, though her player chooses her', () => {
    const { me, foe } = solo({ hand: ["Governor's Shuttle"], ground: [THUG] }, { ground: [REY] });
    me.play("Governor's Shuttle").pick(THUG);
    foe.pick(REY);
    expect([me.ground, foe.ground]).toEqual([[], ['Rey']]);
  });

  test('Single Reactor Ignition counts the enemy units that it really defeats', () => {
    const { me, foe } = solo(
      { hand: ['Single Reactor Ignition'], ground: [THUG] },
      { ground: [REY, 'Spy'], space: [TIE] },
    );
    me.play('Single Reactor Ignition');
    expect(damageOf(me.base, foe.base)).toEqual([0, 2]);
  });

  test('Taramyn Barcona may defeat an enemy Credit, and gives both tokens as one batch', () => {
    const { me, foe } = solo({ hand: ['Taramyn Barcona'], ground: [THUG, 'Moff Jerjerrod'] }, { credits: 1 });
    me.play('Taramyn Barcona').pick('Credit', THUG).accept();
    expect([foe.credits, ...me.units.map((unit) => unit.stats)]).toEqual([0, '4/5', '6/8']);
  });

  test('The Tree Remembers takes a When Defeated away before it defeats', () => {
    const { me, foe } = solo({ hand: ['The Tree Remembers'] }, { ground: ['Imperial Occupier'] });
    me.play('The Tree Remembers').pick('Imperial Occupier');
    expect(foe.ground).toEqual([]);
  });
});

describe('Command', () => {
  test('Hunter For Hire goes to whoever pays a Credit of their own', () => {
    const hunter = 'Hunter For Hire';
    const { me, foe } = duel({ credits: 1 }, { ground: [hunter], credits: 1 });
    me.use(hunter).pick('Credit');
    expect([me.ground, me.credits, foe.credits]).toEqual([[hunter], 0, 1]);
    foe.use(hunter).pick('Credit');
    expect(foe.ground).toEqual([hunter]);
    expect(me.usable).not.toContain(hunter);
  });

  test('Defiant Hammerhead is defeated only after the attack’s triggers', () => {
    const { me, foe } = solo({ space: ['Defiant Hammerhead'] }, { space: ['Cavern Angels X-Wing'] });
    me.attack('Defiant Hammerhead', 'Cavern Angels X-Wing').accept();
    expect(me.space).toEqual(['Defiant Hammerhead']);
    foe.pick(me.base);
    expect(me.space).toEqual([]);
  });

  test('Dengar is paid for the dearest enemy unit, once each round', () => {
    const { me } = solo(
      { hand: ['Vanquish', 'Open Fire', 'Open Fire'], ground: ['Dengar, Take Your Shot'] },
      { ground: [WAMPA, RACER, THUG] },
    );
    expect(me.play('Open Fire').pick(RACER).credits).toBe(0);
    expect(me.play('Vanquish').pick(WAMPA).credits).toBe(1);
    expect(me.play('Open Fire').option(0).pick(THUG).credits).toBe(1);
  });

  test.each([
    [WALKER, THUG, [4, 0]],
    [THUG, WALKER, [0, 4]],
    [REY, 'Krayt Dragon', [0, 0]],
  ])('Double-Cross of %s for %s pays whoever takes the cheaper unit', (mine, theirs, credits) => {
    const { me, foe } = solo({ hand: ['Double-Cross'], ground: [mine] }, { ground: [theirs] });
    me.play('Double-Cross').pick(mine, theirs);
    if (foe.asked) foe.decline();
    expect([me.credits, foe.credits]).toEqual(credits);
  });

  test('Expendable Mercenary becomes a resource of whoever controlled it', () => {
    const { me } = solo({ ground: [{ card: 'Expendable Mercenary', owner: 'foe' }] }, { ground: [WALKER] });
    me.attack('Expendable Mercenary', WALKER).accept();
    expect(me.card('Expendable Mercenary')).toMatchObject({ zone: 'resources', owner: 'foe' });
  });

  test.each([
    [0, [WAMPA]],
    [7, []],
  ])('Maul with %i damage takes %j through Overwhelm: nothing, if he falls', (damage, taken) => {
    const maul = 'Maul, Master of the Shadow Collective';
    const { me } = solo({ ground: [hurt(maul, damage)] }, { ground: [THUG, WAMPA] });
    me.attack(maul, THUG);
    if (me.asked === 'cards') me.pick(WAMPA);
    expect(me.ground.filter((name) => name !== 'Maul')).toEqual(taken);
  });

  test('Maz Kanata’s find enters ready, and goes under the deck at regroup', () => {
    const { game, me, foe } = solo({ ground: [MAZ], deck: [THUG, ...Array<string>(7).fill(TIE)] });
    me.attack(MAZ, foe.base).pick(THUG);
    expect([me.unit(THUG).exhausted, me.readyResources]).toEqual([false, 20]);
    game.nextRound();
    expect([me.deck.at(-1), me.discard]).toEqual([THUG, []]);
  });

  test('Maz Kanata’s find stays if it is a unit no longer', () => {
    const { game, me, foe } = solo(
      { ground: [MAZ], deck: ['Sidon Ithano', ...Array<string>(7).fill(TIE)] },
      { space: [HAULER] },
    );
    me.attack(MAZ, foe.base).pick('Sidon Ithano').accept().pick(HAULER);
    game.nextRound();
    expect(foe.unit(HAULER).upgrades).toEqual(['Sidon Ithano']);
  });

  test('Patient Hunter’s unit misses only this regroup phase', () => {
    const { game, me } = solo({ ground: ['Patient Hunter', tired(THUG)] });
    game.endPhase();
    me.pick(THUG);
    game.nextRound();
    expect(me.unit(THUG)).toMatchObject({ exhausted: true, stats: '3/4' });
  });

  test('The Sarlacc of Carkoon deals the power of the unit that it buries', () => {
    const { me, foe } = solo({ ground: ['The Sarlacc of Carkoon'], discard: [WAMPA] }, { ground: [GUARD] });
    me.attack('The Sarlacc of Carkoon', foe.base).pick(WAMPA, GUARD);
    expect([foe.unit(GUARD).damage, me.deck.at(-1)]).toEqual([4, WAMPA]);
  });
});

describe('Aggression', () => {
  test('Attack From All Sides offers 5 only with four aspects', () => {
    const card = 'Attack From All Sides';
    const { me, foe } = solo(
      { hand: [card, card, RACER], ground: [MARINE, WAMPA] },
      { ground: [GUARD, WALKER] },
    );
    me.play(card).pick(GUARD).play(RACER).play(card).pick(WALKER).option('deal 5');
    expect(damageOf(...foe.units)).toEqual([3, 5]);
  });

  test('Flash the Vents defeats a unit that damaged a base with an ability', () => {
    const { me, foe } = solo(
      { hand: ['Flash the Vents'], ground: ['Cloud-Rider Veteran', GUARD] },
      { ground: ['Max Rebo'] },
    );
    me.play('Flash the Vents').pick('Cloud-Rider Veteran', 'Max Rebo', foe.base);
    expect(me.ground).toEqual([GUARD]);
  });

  test('Flash the Vents does not defeat an attacker that is a unit no longer', () => {
    const { me, foe } = solo(
      { hand: ['Flash the Vents'], ground: [L3], space: [XWING] },
      { ground: [MARINE] },
    );
    me.play('Flash the Vents').pick(L3, MARINE).accept().pick(XWING);
    expect([foe.base.damage, me.unit(XWING).upgrades]).toEqual([2, ['L3-37']]);
  });

  test.each([
    [THUG, []],
    [tired(THUG), [TIE]],
    [WAMPA, [TIE]],
  ])('Interrogation Droid on %j leaves a hand of %j', (unit, hand) => {
    const { me, foe } = solo({ hand: ['Interrogation Droid'] }, { hand: [TIE], ground: [unit] });
    me.play('Interrogation Droid').pick(foe.units[0]!);
    if (foe.asked) foe.pick(TIE);
    expect(foe.hand).toEqual(hand);
  });

  test('Luke Skywalker’s opponent may take a Credit and let him ready', () => {
    const luke = 'Luke Skywalker, Profit or Be Destroyed';
    const { me, foe } = solo({ hand: [luke] });
    me.play(luke);
    foe.option('Credit');
    expect([me.credits, foe.credits, me.unit(luke).exhausted]).toEqual([0, 1, false]);
  });

  test('Salvaged Blaster can be played from the discard pile only in the phase of its discard', () => {
    const { me, foe } = solo({
      ground: ['Bracca Shipbreaker'],
      discard: ['Salvaged Blaster'],
      deck: ['Salvaged Blaster'],
    });
    expect(me.usable).not.toContain('Salvaged Blaster');
    me.attack('Bracca Shipbreaker', foe.base).use('Salvaged Blaster').pick('Bracca Shipbreaker');
    expect([me.unit('Bracca Shipbreaker').power, me.discard.length]).toEqual([6, 1]);
  });

  test('That’s a Rock and Sebulba’s Podracer both answer a discard from the deck', () => {
    const pod = "Sebulba's Podracer";
    const { me, foe } = solo(
      { ground: ['Bracca Shipbreaker', tired(pod)], deck: ["That's a Rock"] },
      { ground: [GUARD] },
    );
    me.attack('Bracca Shipbreaker', foe.base).resolve(pod).accept().pick(GUARD);
    expect([me.unit(pod).exhausted, foe.unit(GUARD).damage]).toEqual([false, 1]);
  });

  test('Thermal Detonator goes off only for a unit that was ready', () => {
    const carrier = wearing(THUG, 'Thermal Detonator');
    const { me, foe } = solo(
      { hand: ['Open Fire', 'Open Fire'], ground: [GUARD] },
      { ground: [carrier, { ...carrier, exhausted: true }] },
    );
    me.play('Open Fire').pick(foe.unit(THUG, 1)).play('Open Fire').pick(THUG);
    expect(me.unit(GUARD).damage).toBe(2);
  });

  test('You Hold This deals nothing if the opponent cannot take the unit', () => {
    const { me, foe } = solo(
      { hand: ['You Hold This', 'You Hold This'], ground: [REY, THUG] },
      { ground: [GUARD], space: [HAWK] },
    );
    me.play('You Hold This').pick(REY).play('You Hold This').pick(THUG);
    expect(me).toBeOffered([REY, GUARD]);
    me.pick(GUARD);
    expect([me.ground, foe.unit(GUARD).damage]).toEqual([['Rey'], 4]);
  });
});

describe('Cunning', () => {
  const HONDO = 'Hondo Ohnaka, Plays By His Own Rules';
  const MALAKILI = 'Malakili, Keeper of the Menagerie';

  test('Hondo Ohnaka shows the top card to his player alone, and plays it once each round', () => {
    const { me, foe } = solo({ ground: [HONDO], deck: [GUARD, WAMPA, RACER] });
    const topSeenBy = ({ sees }: typeof me) => sees.seats[me.seat]!.deck.top.map(({ card }) => card);
    expect([topSeenBy(me), topSeenBy(foe)]).toEqual([['consular-security-force'], []]);
    me.use(HONDO);
    expect([me.ground.at(-1), me.readyResources]).toEqual([GUARD, 16]);
    expect(topSeenBy(me)).toEqual(['wampa']);
    expect(me.usable).not.toContain('Hondo Ohnaka');
  });

  test('Malakili’s trait reaches a search, a discount and friendly units, but no enemy', () => {
    const { me, foe } = solo(
      { hand: ['Syndicate Spice Runner', 'Khetanna'], ground: [MALAKILI], deck: [WAMPA, MARINE, TIE] },
      { ground: [WAMPA] },
    );
    me.play('Syndicate Spice Runner');
    expect(me).toBeOffered([WAMPA, 'decline']);
    me.pick(WAMPA).play('Khetanna');
    expect(me.costOf(WAMPA)).toBe(5);
    me.play(WAMPA);
    expect([me.unit(WAMPA).traits, foe.unit(WAMPA).traits]).toEqual([
      ['Creature', 'Underworld'],
      ['Creature'],
    ]);
  });

  test.each([
    ['yes', 4],
    ['no', 1],
  ])('The Stranger may take the damage first, to feed his Grit: %s', (answer, damage) => {
    const { me, foe } = solo({ ground: ['The Stranger'] }, { ground: [GUARD] });
    me.attack('The Stranger', GUARD).option(answer);
    expect(damageOf(me.unit('The Stranger'), foe.unit(GUARD))).toEqual([3, damage]);
  });

  test('The Stranger deals nothing if the first blow defeats him', () => {
    const { me, foe } = solo({ ground: [hurt('The Stranger', 4)] }, { ground: [GUARD] });
    me.attack('The Stranger', GUARD).accept();
    expect([me.ground, foe.unit(GUARD).damage]).toEqual([[], 0]);
  });

  test('Anakin’s Podracer loses its first strike once any unit has attacked', () => {
    const pod = "Anakin's Podracer";
    const first = solo({ ground: [pod] }, { ground: [MARINE] });
    expect(first.me.attack(pod, MARINE).unit(pod).damage).toBe(0);
    const { me, foe } = foeFirst({ ground: [pod] }, { ground: [MARINE] });
    foe.attack(MARINE, me.base);
    expect(me.attack(pod, MARINE).ground).toEqual([]);
  });

  test('Rio Durant’s target is replayed by its owner, for free and Shielded', () => {
    const rio = "Rio Durant, Beckett's Right Hands";
    const { me, foe } = solo({ hand: [rio], ground: [{ card: MARINE, owner: 'foe' }] }, { resources: 0 });
    me.play(rio).pick(MARINE);
    expect(foe.play(MARINE).unit(MARINE).upgrades).toEqual(['Shield']);
  });

  test('Rhydonium Detonation lets each player save a unit of either side', () => {
    const { me, foe } = solo({ hand: ['Rhydonium Detonation'], ground: [THUG, MARINE] }, { space: [XWING] });
    me.play('Rhydonium Detonation').pick(XWING);
    foe.pick(THUG);
    expect([me.hand, foe.hand, me.units]).toEqual([[THUG], [XWING], []]);
  });

  test('Two-Faced Troig’s Credits go to the player who gave it away', () => {
    const { me, foe } = solo({ hand: ['Two-Faced Troig'] });
    me.play('Two-Faced Troig').accept();
    expect([me.credits, foe.credits, foe.ground]).toEqual([2, 0, ['Two-Faced Troig']]);
  });

  test.each(['me', 'foe'] as const)('Vermillion lets %s play the card, and pays the other player', (who) => {
    const { me, foe } = solo({ space: ['Vermillion'] }, { deck: [WAMPA] });
    const [buyer, seller] = who === 'me' ? [me, foe] : [foe, me];
    me.attack('Vermillion', foe.base).option('foe').option(who);
    buyer.play(WAMPA);
    expect([buyer.ground, buyer.readyResources, buyer.credits, seller.credits]).toEqual([[WAMPA], 20, 0, 4]);
  });
});

describe('leaders, bases and other cards', () => {
  test('a common base waives one penalty, and never that for Villainy', () => {
    const { me } = solo({ base: 'Canto Bight', hand: [TROOPER, TIE, 'Aggression'] });
    me.use(me.base);
    expect([TROOPER, TIE, 'Aggression'].map((card) => me.costOf(card))).toEqual([3, 3, 6]);
    me.decline();
  });

  test('two effects that waive a penalty make a card no cheaper than printed', () => {
    const card = 'From a Certain Point of View';
    const { me } = solo({
      leader: 'Hera Syndulla, Not Fighting Alone',
      hand: [card, 'Artful Pickpocket'],
      ground: [THUG, THUG],
    });
    me.play(card).play('Artful Pickpocket');
    expect(me.exhaustedResources).toBe(3);
  });

  test('Fire Across the Galaxy uses When Played abilities once each, and no Ambush', () => {
    const chopper = 'Chopper, Spectre Three';
    const { me, foe } = solo(
      { hand: ['Fire Across the Galaxy'], ground: [chopper, 'Sabine Wren, Spectre Five'] },
      { ground: [wearing(GUARD, 'Shield')] },
    );
    me.play('Fire Across the Galaxy');
    for (const name of ['Chopper', 'Sabine'])
      me.match.apply(me.offers.find(({ label }) => label.startsWith(name))!.choice);
    me.pick('Shield');
    expect([me.unit(chopper).stats, foe.unit(GUARD).upgrades, me.asked]).toEqual(['3/4', [], 'action']);
  });

  test('Chewbacca deploys for 4, which Credits can pay', () => {
    const { me } = solo({ leader: 'Chewbacca, Hero of Kessel', resources: 2, credits: 2 });
    me.deploy();
    expect([me.leader.zone, me.leader.epicUsed, me.credits, me.readyResources]).toEqual([
      'ground',
      true,
      0,
      0,
    ]);
  });

  test('Darth Vader deals as much as he discards, and with no discard asks for no target', () => {
    const vader = () => solo({ ground: ['Darth Vader, Unstoppable'], hand: [THUG, TIE] });
    const { me, foe } = vader();
    me.attack(me.leader, foe.base).pick(THUG, TIE, foe.base);
    expect(foe.base.damage).toBe(8);
    const idle = vader();
    expect(idle.me.attack(idle.me.leader, idle.foe.base).done().asked).toBe('action');
  });

  test('Enfys Nest uses an On Attack ability again, but not Restore', () => {
    const { me, foe } = solo({
      leader: 'Enfys Nest, Until We Can Go No Higher',
      ground: ['ASP Laborer', 'Swoop Bike Marauder'],
    });
    me.attack('ASP Laborer', foe.base).attack('Swoop Bike Marauder', foe.base).accept();
    expect([me.hand.length, me.exhaustedResources, me.leader.exhausted]).toEqual([2, 2, true]);
  });

  test('Han Solo counts tokens of every kind', () => {
    const { me, foe } = solo(
      {
        ground: ['Han Solo, I Got a Really Good Feeling', wearing('Spy', 'Shield')],
        credits: 1,
        force: true,
      },
      { ground: [GUARD] },
    );
    me.attack(me.leader, foe.base).pick('Spy', 'Shield', 'Credit', 'The Force', GUARD);
    expect([foe.unit(GUARD).damage, me.hasForce, me.credits]).toEqual([4, false, 0]);
  });

  test.each([
    [1, ['ambush']],
    [0, []],
  ])('Jabba the Hutt’s unit, paid for with %i Credits, has %j', (spent, keywords) => {
    const { me } = solo({ ground: ['Jabba the Hutt, Crime Boss'], hand: [THUG], credits: 1 });
    me.use(me.leader).play(THUG).option(spent);
    expect(me.unit(THUG).keywords).toEqual(keywords);
    expect(me.usable).toEqual([]);
  });

  test('Saw Gerrera’s attacker is defeated after the attack, which is not while attacking', () => {
    const card = 'Oppression Breeds Rebellion';
    const { me, foe } = solo({
      leader: 'Saw Gerrera, Bring Down the Empire',
      hand: [card],
      ground: [MARINE],
    });
    me.use(me.leader).pick(MARINE, foe.base).play(card);
    expect([foe.base.damage, me.ground, me.hand]).toEqual([5, [], []]);
  });

  test('Tobias Beckett sells a unit, and later defeats it for a Credit and a card', () => {
    const { me, foe } = solo(
      { leader: 'Tobias Beckett, People are Predictable', ground: [THUG] },
      { ground: [WAMPA] },
    );
    me.use(me.leader).pick(THUG).deploy();
    expect(me).toBeOffered([THUG, 'decline']);
    me.pick(THUG);
    expect([me.credits, me.hand.length, foe.ground]).toEqual([2, 1, [WAMPA]]);
  });

  test('v8 8.9.2: Tobias Beckett is paid for a leader unit, which is defeated instead', () => {
    const { me } = solo({
      leader: 'Tobias Beckett, People are Predictable',
      ground: [wearing('Grogu', 'The Darksaber, Icon of Leadership')],
    });
    me.use(me.leader).pick('Grogu');
    expect([me.credits, me.ground]).toEqual([1, []]);
  });
});
