import {
  BATTLE_CARDS_OF_A_KIND,
  bareUnit,
  CARDS_OF_EACH_PIP,
  countedUnits,
  mayHire,
  MODE_RULES,
  socketsOf,
  toggleBattleCard,
  toggleCommandCard,
  toggleUpgrade,
  unitName,
  upgradesFor,
  withUnit,
} from '../../../games/legion/armies/index.ts';
import {
  ADVANTAGES,
  COMMAND_CARDS,
  commandCard,
  DECK_KINDS,
  OBJECTIVES,
  rankName,
  RANKS,
  SECONDARIES,
  slotName,
  unitCard,
  UNITS,
  type Army,
  type Rank,
} from '../../../games/legion/content/index.ts';
import { count } from '../wording.ts';
import type { Subject } from './reader.tsx';
import { BATTLE_KINDS } from './words.ts';

// What the builder has to choose from, for the army as it stands.

export type Shelf = 'units' | 'upgrades' | 'commands' | 'battle';

export interface Offer {
  readonly id: string;
  readonly name: string;
  readonly subject: Subject;
  /** How many the army has; of an upgrade, the unit. */
  readonly held: number;
  /** A unit is added. Any other card is put in or taken out. */
  readonly press: (army: Army) => Army;
}

export interface Group {
  readonly id: string;
  readonly title: string;
  readonly tally: string;
  readonly offers: readonly Offer[];
}

/** "1 of 2–4", with any units that take up no place. */
export function rankTally(army: Army, rank: Rank): string {
  const [least, most] = MODE_RULES[army.mode].ranks[rank];
  const held = countedUnits(army).filter((card) => card.rank === rank).length;
  const extra = army.units.filter(({ id }) => unitCard(id).rank === rank).length - held;
  const room = least === most || least === 0 ? most : `${least}–${most}`;
  return `${held} of ${room}${extra > 0 ? `, and ${extra} not counted` : ''}`;
}

const unitGroups = (army: Army): Group[] =>
  RANKS.map((rank) => ({
    id: rank,
    title: rankName(rank),
    tally: rankTally(army, rank),
    offers: UNITS.filter((card) => card.rank === rank && mayHire(army.faction, card)).map(({ id }) => ({
      id,
      name: unitName(id),
      subject: { kind: 'unit', unit: bareUnit(id) },
      held: army.units.filter((unit) => unit.id === id).length,
      press: (now) => withUnit(now, bareUnit(id)),
    })),
  }));

function upgradeGroups(army: Army, place: number): Group[] {
  const unit = army.units[place];
  if (!unit) return [];
  const [cards, sockets] = [upgradesFor(unit), socketsOf(unit)];
  return [...new Set(cards.map(({ slot }) => slot))].map((slot) => {
    const own = sockets.filter((socket) => socket.slot === slot && !socket.isExtra);
    return {
      id: slot,
      title: slotName(slot),
      tally: own.length > 0 ? `${own.filter(({ upgrade }) => upgrade).length} of ${own.length}` : 'no slot',
      offers: cards
        .filter((card) => card.slot === slot)
        .map(({ id, name }) => ({
          id,
          name,
          subject: { kind: 'upgrade', id },
          held: Number(unit.upgrades.includes(id)),
          press: (now) => ({
            ...now,
            units: now.units.map((each, at) => (at === place ? toggleUpgrade(each, id) : each)),
          }),
        })),
    };
  });
}

function commandGroups({ faction, units, commandCards }: Army): Group[] {
  const cards = COMMAND_CARDS.filter(
    (card) =>
      commandCards.includes(card.id) ||
      (card.owner ? units.some(({ id }) => id === card.owner) : (card.faction ?? faction) === faction),
  );
  return [1, 2, 3, 4].map((pips) => ({
    id: String(pips),
    title: count(pips, 'pip'),
    tally: `${commandCards.filter((id) => commandCard(id).handPips === pips).length} of ${pips === 4 ? 1 : CARDS_OF_EACH_PIP}`,
    offers: cards
      .filter(({ handPips }) => handPips === pips)
      .map(({ id, name }) => ({
        id,
        name,
        subject: { kind: 'command', id },
        held: Number(commandCards.includes(id)),
        press: (now) => toggleCommandCard(now, id),
      })),
  }));
}

function battleGroups({ faction, battleDeck }: Army): Group[] {
  const advantages = ADVANTAGES.filter(
    (card) => (card.faction ?? faction) === faction || battleDeck?.advantages.includes(card.id),
  );
  const cards = { objectives: OBJECTIVES, secondaries: SECONDARIES, advantages };
  return DECK_KINDS.map((kind) => ({
    id: kind,
    title: BATTLE_KINDS[kind].all,
    tally: `${battleDeck?.[kind].length ?? 0} of ${BATTLE_CARDS_OF_A_KIND}`,
    offers: cards[kind].map(({ id, name }) => ({
      id,
      name,
      subject: { kind, id },
      held: Number(battleDeck?.[kind].includes(id) ?? false),
      press: (now) => toggleBattleCard(now, kind, id),
    })),
  }));
}

/** `place` is that of the unit whose upgrades are shown. */
export function groupsOn(shelf: Shelf, army: Army, place: number): Group[] {
  const groups = {
    units: unitGroups,
    upgrades: upgradeGroups,
    commands: commandGroups,
    battle: battleGroups,
  };
  return groups[shelf](army, place).filter(({ offers }) => offers.length > 0);
}
