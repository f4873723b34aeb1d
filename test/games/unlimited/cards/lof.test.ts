import { describe, expect, test } from 'vitest';
import {
  FREED,
  GUARD,
  HAWK,
  MARINE,
  THUG,
  TIE,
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

/** 1/3, with Hidden. A Force and Night unit. */
const WITCH = 'Witch of the Mist';
const REY = "Rey, With Palpatine's Power";
const MORGAN = 'Morgan Elsbeth, Following the Call';

describe('leaders', () => {
  test('nested triggers are flattened: each upgrade that Kylo Ren plays is finished before the next', () => {
    const { me, foe } = solo(
      {
        leader: "Kylo Ren, We're Not Done Yet",
        discard: ['Craving Power', 'Academy Training', 'Clone Pilot'],
      },
      { space: ['The Purrgil King'] },
    );
    expect(me.deploy()).toBeOffered(['Craving Power', 'Academy Training', 'decline']);
    me.play('Craving Power', me.leader).pick('The Purrgil King').play('Academy Training', me.leader);
    expect([foe.unit('The Purrgil King').damage, me.leader.stats]).toEqual([7, '9/9']);
  });

  test('Third Sister hides the next unit for this phase only, even once she is gone', () => {
    const sister = 'Third Sister, Seething With Ambition';
    const { game, me } = solo({ ground: [sister], hand: [THUG, MARINE] }, { ground: [WALKER] });
    me.attack(sister, WALKER).play(THUG).play(MARINE);
    expect(me.units.map((unit) => unit.keywords)).toEqual([['hidden'], []]);
    game.nextRound();
    expect(me.unit(THUG).keywords).toEqual([]);
  });

  test('Morgan Elsbeth’s discount is spent on the next unit, whether or not it shares a keyword', () => {
    const { me, foe } = solo({ ground: [MORGAN, WALKER], hand: [WAMPA, THUG] });
    const usual = me.costOf(WAMPA);
    expect(me.attack(MORGAN, foe.base).costOf(WAMPA)).toBe(usual - 1);
    expect(me.play(THUG).costOf(WAMPA)).toBe(usual);
  });

  test('Morgan Elsbeth counts a keyword that the play itself grants', () => {
    const { me, foe } = solo({ ground: [MORGAN, 'Contracted Hunter'], hand: ['Timely Intervention', THUG] });
    expect(me.attack(MORGAN, foe.base).play('Timely Intervention').costOf(THUG)).toBe(1);
    me.play(THUG);
  });

  test('Rey counts a Force Pilot played as an upgrade, but not as a unit', () => {
    const anakin = "Anakin Skywalker, I'll Try Spinning";
    const start = () => solo({ leader: 'Rey, Nobody', hand: [anakin], space: [XWING] }).me;
    const piloted = start().pilot(anakin, XWING);
    expect(piloted.use(piloted.leader).pick(XWING).unit(XWING).damage).toBe(1);
    const walking = start().play(anakin);
    expect(walking.use(walking.leader).asked).toBe('action');
  });

  test('Rey may discard an empty hand to draw', () => {
    expect(solo({ leader: 'Rey, Nobody' }).me.deploy().accept().hand).toHaveLength(2);
  });

  test('Qui-Gon Jinn trades a unit for a cheaper one that is not Villainy', () => {
    const { me } = solo({
      leader: 'Qui-Gon Jinn, Student of the Living Force',
      force: true,
      ground: [GUARD],
      hand: [FREED, WAMPA, TIE],
    });
    expect(me.use(me.leader).pick(GUARD)).toBeOffered([FREED, 'decline']);
    expect(me.play(FREED).exhaustedResources).toBe(0);
  });

  test('Darth Maul must hit two units, himself if need be', () => {
    const { me, foe } = solo({ ground: ['Darth Maul, Sith Revealed'] }, { space: [TIE] });
    expect(me.attack(me.leader, foe.base).pick(TIE)).toBeOffered([me.leader]);
    expect([me.pick(me.leader).leader.damage, foe.space]).toEqual([1, []]);
  });

  test('Cal Kestis has the opponent choose among ready units', () => {
    const { me, foe } = solo(
      { ground: ["Cal Kestis, I Can't Keep Hiding"] },
      { ground: [GUARD, tired(THUG)] },
    );
    me.attack(me.leader, foe.base);
    expect(foe).toBeOffered([GUARD]);
    expect(foe.pick(GUARD).unit(GUARD).exhausted).toBe(true);
  });

  test('Supreme Leader Snoke compares only Villainy units', () => {
    const { me } = solo(
      { leader: 'Supreme Leader Snoke, In the Seat of Power', ground: [WAMPA], space: [TIE] },
      { ground: [WALKER] },
    );
    expect(me.use(me.leader)).toBeOffered([TIE]);
    me.pick(TIE);
  });
});

describe('bases', () => {
  test('Mystic Monastery works three times, even to no effect', () => {
    const { me } = solo({ base: 'Mystic Monastery' });
    expect(me.use(me.base).use(me.base).use(me.base).usable).not.toContain('Mystic Monastery');
  });

  test('Temple of Destruction wants 3 combat damage, and counts Overwhelm', () => {
    const { me, foe } = solo({ base: 'Temple of Destruction', ground: [THUG, WALKER] }, { ground: [MARINE] });
    expect(me.attack(THUG, foe.base).hasForce).toBe(false);
    expect(me.attack(WALKER, MARINE).hasForce).toBe(true);
  });
});

describe('other cards', () => {
  test('an ability counts as used though a later “may” in it is declined', () => {
    const sprite = "Qui-Gon Jinn's Aethersprite";
    const { me, foe } = solo({ space: [sprite], ground: [WITCH, 'Merrin'], hand: ['Old Daka'] });
    me.attack(sprite, foe.base).play('Old Daka').pick(WITCH).decline();
    me.accept().pick('Merrin').decline();
    expect(me.discard).toEqual([WITCH, 'Merrin']);
  });

  test('Qui-Gon Jinn’s Aethersprite repeats the next When Played, which Shielded is not', () => {
    const sprite = "Qui-Gon Jinn's Aethersprite";
    const { me, foe } = solo({
      space: [sprite],
      hand: ['Crafty Smuggler', 'Veteran Fleet Officer', 'Veteran Fleet Officer'],
    });
    me.attack(sprite, foe.base)
      .play('Crafty Smuggler')
      .play('Veteran Fleet Officer')
      .accept()
      .play('Veteran Fleet Officer');
    expect([me.unit('Crafty Smuggler').upgrades, me.space]).toEqual([
      ['Shield'],
      [sprite, 'X-Wing', 'X-Wing', 'X-Wing'],
    ]);
  });

  test('Babu Frik has a Droid strike with its remaining HP', () => {
    const r2 = 'R2-D2, Artooooooooo!';
    const { me, foe } = solo({ ground: ['Babu Frik', hurt(r2, 1)] });
    me.use('Babu Frik').pick(r2, foe.base);
    expect(foe.base.damage).toBe(3);
  });

  test('Rey triggers from the hand when she is drawn, also by a search', () => {
    const { me, foe } = solo({ base: 'Kestro City', hand: ['Recruit'], deck: [REY] }, { ground: [GUARD] });
    me.play('Recruit').pick(REY).accept().pick(GUARD, foe.base);
    expect(damageOf(foe.unit(GUARD), foe.base)).toEqual([2, 2]);
  });

  test('Rey needs Aggression, and the action phase', () => {
    expect(solo({ hand: ['Do or Do Not'], deck: [REY] }).me.play('Do or Do Not').asked).toBe('action');
    const { game, me } = duel({ base: 'Kestro City', deck: [REY, 3] });
    game.endPhase();
    expect(me.asked).toBe('resource');
  });

  test('Size Matters Not can shrink a unit to death', () => {
    const { me, foe } = solo({ hand: ['Size Matters Not'], ground: [WITCH] }, { ground: [hurt(GUARD, 5)] });
    expect([me.play('Size Matters Not', GUARD).exhaustedResources, foe.ground]).toEqual([2, []]);
  });

  test('A Precarious Predicament returns the unit, unless its controller risks worse', () => {
    const start = () => {
      const match = solo(
        { hand: ['A Precarious Predicament'], resources: ["It's Worse", 9] },
        { ground: [WAMPA, GUARD] },
      );
      match.me.play('A Precarious Predicament').pick(WAMPA);
      return match;
    };
    expect(start().foe.decline().hand).toEqual([WAMPA]);
    const { me, foe } = start();
    foe.accept();
    me.play("It's Worse").pick(GUARD);
    expect([foe.ground, me.resources.length]).toEqual([[WAMPA], 9]);
  });

  test('Always Two defeats every unit of a player without two Sith', () => {
    const { me } = solo({ hand: ['Always Two'], ground: ['Darth Tyranus, Servant of Sidious', THUG] });
    expect(me.play('Always Two').pick('Darth Tyranus').ground).toEqual([]);
  });

  test('As I Have Foreseen shows the card even without the Force', () => {
    const { me } = solo({ hand: ['As I Have Foreseen'], deck: [WAMPA] });
    expect(me.play('As I Have Foreseen').asked).toBe('look');
    expect(me.done().deck).toEqual([WAMPA]);
  });

  test('Baylan Skoll lets the owner replay the unit for free', () => {
    const baylan = 'Baylan Skoll, Enigmatic Master';
    const { me, foe } = solo({ force: true, hand: [baylan] }, { ground: [hurt(WAMPA, 3)] });
    me.play(baylan).accept().pick(WAMPA);
    expect([foe.play(WAMPA).unit(WAMPA).damage, foe.exhaustedResources]).toEqual([0, 0]);
  });

  test('BD-1’s help lasts until he leaves play, whoever controls him', () => {
    const { me, foe } = duel({ hand: ['BD-1', 'Vanquish'], ground: [GUARD] }, { hand: ['Change of Heart'] });
    me.play('BD-1').pick(GUARD);
    foe.play('Change of Heart').pick('BD-1');
    expect(me.unit(GUARD)).toMatchObject({ power: 4, keywords: ['saboteur'] });
    expect(me.play('Vanquish').pick('BD-1').unit(GUARD)).toMatchObject({ power: 3, keywords: [] });
  });

  test('Curious Flock buys Experience at full price', () => {
    const { me } = solo({ hand: ['Curious Flock'] });
    const cost = me.costOf('Curious Flock');
    expect(me.play('Curious Flock').option(3).unit('Curious Flock').upgrades).toHaveLength(3);
    expect(me.exhaustedResources - cost).toBe(3);
  });

  test('Dooku covers a Hidden unit from an earlier round', () => {
    const { me, foe } = duel({ hand: ['Dooku, It Is Too Late'], ground: [WITCH, THUG] }, { ground: [GUARD] });
    me.play('Dooku');
    expect(foe.attack(GUARD)).toBeOffered([THUG, me.base]);
    foe.pick(THUG);
  });

  test('Eeth Koth becomes a resource of the player who took him', () => {
    const { me, foe } = solo(
      { force: true, hand: ['No Glory, Only Results'] },
      { ground: ['Eeth Koth, Spiritual Warrior'] },
    );
    me.play('No Glory, Only Results').pick('Eeth Koth').accept();
    expect([me.resources.at(-1), foe.discard]).toEqual(['Eeth Koth', []]);
  });

  test('Following the Path stacks the units in the order picked', () => {
    const { me } = solo({ hand: ['Following the Path'], deck: [WITCH, 'Youngling Padawan', 6, WAMPA] });
    me.play('Following the Path').pick('Youngling Padawan', WITCH);
    expect(me.deck.slice(0, 3)).toEqual(['Youngling Padawan', WITCH, WAMPA]);
  });

  test('Heavy Blaster Cannon deals three separate damage', () => {
    const { me, foe } = solo(
      { hand: ['Heavy Blaster Cannon'], ground: [THUG] },
      { ground: [wearing(GUARD, 'Shield')] },
    );
    me.play('Heavy Blaster Cannon', THUG).pick(GUARD);
    expect(foe.unit(GUARD).damage).toBe(2);
  });

  test('HK-47 counts the enemies that fall with him', () => {
    const { me, foe } = solo({ hand: ['Superlaser Blast'], ground: ['HK-47', THUG] }, { ground: [GUARD] });
    me.play('Superlaser Blast');
    expect(damageOf(me.base, foe.base)).toEqual([0, 1]);
  });

  test('Impossible Escape is not paid for by a unit that is exhausted already', () => {
    const { me } = solo({ hand: ['Impossible Escape'], ground: [tired(THUG)] }, { ground: [GUARD] });
    me.play('Impossible Escape').accept().option('exhaust').pick(THUG);
    expect([me.asked, me.hand]).toEqual(['action', []]);
  });

  test('Leia Organa cannot ready in space', () => {
    const leia = 'Leia Organa, Extraordinary';
    const { game, me } = duel({ force: true, space: [tired(leia)] });
    game.nextRound();
    expect(me.use(leia).unit(leia).exhausted).toBe(true);
    game.nextRound();
    expect(me.unit(leia).exhausted).toBe(false);
  });

  test('Luminous Beings helps as many units as it buried', () => {
    const { me } = solo({ hand: ['Luminous Beings'], discard: [WITCH, WITCH], ground: [GUARD, THUG, WAMPA] });
    me.play('Luminous Beings').pick(WITCH, WITCH).pick(GUARD, THUG);
    expect(me.units.map((unit) => unit.power)).toEqual([7, 6, 4]);
  });

  test('Malakili stops a Creature from hurting its friends', () => {
    const { me, foe } = solo(
      { ground: ['Malakili, Loving Rancor Keeper', 'Bendu, Do You Fear the Storm?'] },
      { ground: [GUARD] },
    );
    me.attack('Bendu', foe.base);
    expect(damageOf(me.unit('Malakili'), foe.unit(GUARD))).toEqual([0, 3]);
  });

  test('Mythosaur guards upgraded units from enemies only', () => {
    const { me, foe } = foeFirst(
      { ground: ['Mythosaur', wearing(GUARD, 'Shield')] },
      { hand: ['Waylay', 'Evasive Maneuver'] },
    );
    foe.play('Waylay').pick(GUARD);
    me.pass();
    foe.play('Evasive Maneuver').pick(GUARD);
    expect(me.attack(GUARD, foe.base).unit(GUARD).exhausted).toBe(true);
    expect(me.match.foe.base.damage).toBe(3);
  });

  test('Nameless Terror keeps a Force base from working', () => {
    const { me, foe } = duel({ ground: ['Nameless Terror'] }, { base: 'Nightsister Lair', ground: [WITCH] });
    me.attack('Nameless Terror', foe.base);
    expect(foe.attack(WITCH, me.base).hasForce).toBe(false);
  });

  test('Old Daka replays a Night unit before its When Defeated resolves', () => {
    const { me } = solo({ hand: ['Old Daka'], ground: [hurt('Nightsister Warrior', 1)] });
    expect(me.play('Old Daka').pick('Nightsister Warrior').hand).toEqual([]);
    expect([me.play('Nightsister Warrior').unit('Nightsister Warrior').damage, me.hand]).toEqual([0, [THUG]]);
  });

  test('Oppo Rancisis takes keywords from friends, with his own numbers', () => {
    const { me } = solo(
      { ground: ['Oppo Rancisis', WAMPA, 'Village Tender'] },
      { ground: ['Cantina Braggart'] },
    );
    expect(me.unit('Oppo Rancisis').keywords).toEqual(['hidden', 'overwhelm', 'restore 2']);
  });

  test('Premonition of Doom waits for the initiative', () => {
    const { me, foe } = duel({ hand: ['Premonition of Doom'] }, { ground: [GUARD] });
    me.play('Premonition of Doom');
    expect(foe.attackers).toEqual([GUARD]);
    foe.use(foe.leader);
    me.takeInitiative();
    expect(foe.attackers).toEqual([]);
  });

  test('Savage Opress costs 9 damage without the Force', () => {
    const savage = 'Savage Opress, Imbued With Hate';
    const { me } = solo({ force: true, hand: [savage, 'Vanquish'] });
    expect(me.play(savage).accept().base.damage).toBe(0);
    expect(me.play('Vanquish').pick(savage).base.damage).toBe(9);
  });

  test('Shien Flurry prevents 2 of the first damage only', () => {
    const { me } = solo(
      { hand: ['Shien Flurry', 'Gungi, Finding Himself', 'Daring Raid'] },
      { ground: [GUARD] },
    );
    me.play('Shien Flurry').play('Gungi').pick(GUARD).play('Daring Raid').pick('Gungi');
    expect(me.unit('Gungi').damage).toBe(1 + 2);
  });

  test('Sifo-Dyas makes Clones free to play from the discard pile, Pilots either way', () => {
    const { me } = solo({
      hand: ['Vanquish'],
      ground: ['Sifo-Dyas'],
      space: [HAWK],
      deck: ['Clone Pilot', 'Clone Pilot', 'Clone Pilot'],
    });
    me.play('Vanquish').pick('Sifo-Dyas').pick('Clone Pilot', 'Clone Pilot').done();
    me.pilot('Clone Pilot', HAWK).play('Clone Pilot');
    expect([me.ground, me.unit(HAWK).upgrades, me.exhaustedResources]).toEqual([
      ['Clone Pilot'],
      ['Clone Pilot'],
      5,
    ]);
  });

  test('The Tragedy of Plagueis keeps a unit until the regroup phase, and stops Overwhelm', () => {
    const { game, me, foe } = duel(
      { hand: ['The Tragedy of Plagueis'], ground: [THUG] },
      { ground: [WALKER, MARINE] },
    );
    me.play('The Tragedy of Plagueis').pick(THUG);
    foe.pick(MARINE).attack(WALKER, THUG);
    expect(damageOf(me.unit(THUG), me.base)).toEqual([6, 0]);
    game.endPhase();
    expect(me.ground).toEqual([]);
  });

  test('Time of Crisis spares one unit of each player', () => {
    const { me, foe } = solo(
      { hand: ['Time of Crisis'], ground: [GUARD, THUG] },
      { ground: [WAMPA, MARINE] },
    );
    me.play('Time of Crisis').pick(THUG);
    foe.pick(MARINE);
    expect(damageOf(...me.units, ...foe.units)).toEqual([3, 0, 3, 0]);
  });

  test('Yoda’s own use of the Force sets off his damage', () => {
    const yoda = 'Yoda, My Ally is the Force';
    const { me, foe } = solo(
      { force: true, base: { damage: 6 }, hand: [yoda], ground: [THUG] },
      { ground: [GUARD] },
    );
    me.play(yoda).accept().pick(me.base).pick(GUARD);
    expect(damageOf(me.base, foe.unit(GUARD))).toEqual([1, 4]);
  });

  test('Zuckuss names a card without its subtitle', () => {
    const zuckuss = 'Zuckuss, The Findsman';
    const { me, foe } = solo({ ground: [zuckuss] }, { deck: [REY] });
    me.attack(zuckuss, foe.base).option('Rey');
    expect(foe.base.damage).toBe(8);
  });

  test('Obi-Wan Kenobi counts his own play', () => {
    const padawan = 'Obi-Wan Kenobi, Protective Padawan';
    expect(
      solo({ hand: [padawan] })
        .me.play(padawan)
        .unit(padawan).keywords,
    ).toEqual(['sentinel']);
  });

  test('The Legacy Run splits all 6 damage, even beyond a unit’s HP', () => {
    const { me, foe } = solo(
      { hand: ['Vanquish'], space: ['The Legacy Run'] },
      { ground: [GUARD], space: [TIE] },
    );
    expect(me.play('Vanquish').pick('The Legacy Run').pick(TIE, TIE)).toBeOffered([TIE, GUARD]);
    me.pick(GUARD, GUARD, GUARD, GUARD);
    expect(damageOf(...foe.units)).toEqual([4]);
  });
});
