import {
  armyProblems,
  BUILT_IN_ARMIES,
  mayHire,
  suits,
  upgradeProblems,
} from '../../src/games/legion/armies/index.ts';
import {
  ADVANTAGES,
  COMMAND_CARDS,
  FACTIONS,
  OBJECTIVES,
  SECONDARIES,
  UNITS,
  UPGRADES,
  type Army,
  type ArmyUnit,
  type Mode,
  type UnitCard,
} from '../../src/games/legion/content/index.ts';
import { below, pickFrom, shuffle, type Rng } from '../../src/games/random.ts';

const some = (rng: Rng, cards: readonly { id: string }[], count: number) =>
  shuffle(
    rng,
    cards.map(({ id }) => id),
  ).slice(0, count);

function equipped(rng: Rng, card: UnitCard): ArmyUnit {
  for (;;) {
    const upgrades = card.slots.flatMap((slot) => {
      const fitting = UPGRADES.filter((upgrade) => upgrade.slot === slot && suits(upgrade, card.id));
      return below(rng, 2) ? some(rng, fitting, 1) : [];
    });
    const extras = UPGRADES.filter(({ id }) => upgrades.includes(id)).flatMap(({ addsSlots }) =>
      addsSlots.flatMap((slot) =>
        some(
          rng,
          UPGRADES.filter((each) => each.slot === slot && suits(each, card.id)),
          1,
        ),
      ),
    );
    const required = card.keywords.flatMap((keyword) => (keyword.name === 'equip' ? keyword.upgrades : []));
    const unit = { id: card.id, upgrades: [...new Set([...required, ...upgrades, ...extras])] };
    if (upgradeProblems(unit).next().done) return unit;
  }
}

/** A legal army of any units, upgrades and cards; or one time in eight, a built-in one. */
export function randomArmy(rng: Rng, mode: Mode): Army {
  if (below(rng, 8) === 0)
    return pickFrom(
      rng,
      Object.values<Army>(BUILT_IN_ARMIES).filter((army) => army.mode === mode),
    );
  for (;;) {
    const faction = pickFrom(rng, FACTIONS);
    const cards = UNITS.filter((card) => mayHire(faction, card));
    const ofRank = (rank: string) =>
      equipped(
        rng,
        pickFrom(
          rng,
          cards.filter((card) => card.rank === rank && card.faction === faction),
        ),
      );
    const units = ['commander', 'corps', 'corps', ...(mode === 'standard' ? ['corps'] : [])].map(ofRank);
    const advantages = ADVANTAGES.filter((card) => (card.faction ?? faction) === faction);
    const battleDeck = {
      objectives: some(rng, OBJECTIVES, 3),
      secondaries: some(rng, SECONDARIES, 3),
      advantages: some(rng, advantages, 3),
    };
    const army: Army = {
      name: null,
      faction,
      mode,
      units,
      commandCards: ['standing-orders'],
      battleDeck: mode === 'standard' ? battleDeck : null,
    };
    const dealHand = () => {
      const playable = COMMAND_CARDS.filter(
        (card) =>
          (card.faction ?? faction) === faction && (!card.owner || units.some(({ id }) => id === card.owner)),
      );
      const hand = [1, 2, 3].flatMap((pips) =>
        some(
          rng,
          playable.filter(({ handPips }) => handPips === pips),
          2,
        ),
      );
      return { ...army, commandCards: [...hand, 'standing-orders'] };
    };
    const core = dealHand();
    if (armyProblems(core).length > 0) continue;
    for (let tries = 0; tries < 12; tries++) {
      units.push(equipped(rng, pickFrom(rng, cards)));
      if (armyProblems(core).length > 0) units.pop();
    }
    return dealHand();
  }
}
