import type { ReactElement } from 'react';
import type { Tag } from '../../../games/legion/contract/effects.ts';
import { TOKENS, type TableView, type Tokens, type UnitView } from '../../../games/legion/contract/table.ts';
import { counted } from '../../../games/legion/contract/wording.ts';
import { MARKER_NAMES, TOKEN_NAMES } from '../../../games/legion/log.ts';
import type { Icon } from '../../table/paint.ts';
import * as icon from '../icons.ts';
import { Glyph } from '../symbols.tsx';
import * as plain from '../token-icons.ts';
import { MARKER_ICONS, TOKEN_ICONS } from '../looks.ts';

/** A token or a lasting mark on a unit. */
export interface Badge {
  readonly icon: Icon | plain.Token;
  readonly count: number;
  readonly name: string;
  readonly meaning: string;
  readonly tone: 'good' | 'bad' | 'mission';
}

const MEANINGS: Readonly<Record<keyof Tokens, readonly [Badge['tone'], string]>> = {
  aim: ['good', 'Spent to reroll up to 2 attack dice.'],
  dodge: ['good', 'Spent to cancel a hit.'],
  surge: ['good', 'Spent to make a surge a hit, or in defence a block.'],
  standby: ['good', 'Spent to attack or move when an enemy acts nearby.'],
  suppression: ['bad', 'As many as its courage cost it an action; twice as many make it panic.'],
  observation: ['bad', 'An attacker can spend one to reroll a die.'],
  immobilize: ['bad', 'Each lowers its speed by 1.'],
  ion: ['bad', 'It may lose an action when it next activates.'],
  poison: ['bad', 'Each wounds it as its activation ends.'],
  shield: ['good', 'Spent to cancel a hit or a crit of a shot.'],
  damage: ['bad', 'It may lose an action whenever it activates.'],
  held: ['bad', 'Suffered as its next activation ends.'],
  cachedAim: ['good', 'An aim token that stays until it is spent.'],
  cachedDodge: ['good', 'A dodge token that stays until it is spent.'],
};

const MARKS: Partial<Record<Tag, readonly [Icon, string, string]>> = {
  intel: [plain.intel, 'Intel', 'It scores at the towers that it contests.'],
  marked: [icon.target, 'Marked', 'Defeating it scores for the enemy.'],
  fieldCommand: [icon.officer, 'Field Commander', 'It leads the army.'],
  wheeling: [icon.roller, 'Wheel Mode', 'It is curled up for this round.'],
};

export function badgesOf({ markers }: TableView, { id, tokens, tags, figures }: UnitView): Badge[] {
  const wounds = figures.reduce((sum, figure) => sum + figure.wounds, 0);
  const wounded = {
    icon: plain.wound,
    count: wounds,
    name: counted(wounds, 'wound'),
    meaning: '',
    tone: 'bad',
  } as const;
  const held = TOKENS.filter((token) => tokens[token] > 0).map((token): Badge => {
    const [tone, meaning] = MEANINGS[token];
    return {
      icon: TOKEN_ICONS[token],
      count: tokens[token],
      name: `${tokens[token]} ${TOKEN_NAMES[token]}`,
      meaning,
      tone,
    };
  });
  const carried = markers
    .filter(({ holder }) => holder === id)
    .map(({ kind }) => [MARKER_ICONS[kind], `Carries a ${MARKER_NAMES[kind]}`, ''] as const);
  const marks = [...carried, ...tags.flatMap((tag) => (MARKS[tag] ? [MARKS[tag]] : []))].map(
    ([picture, name, meaning]): Badge => ({ icon: picture, count: 1, name, meaning, tone: 'mission' }),
  );
  return [...(wounds > 0 ? [wounded] : []), ...held, ...marks];
}

export function Badges({ badges }: { readonly badges: readonly Badge[] }): ReactElement {
  return (
    <>
      {badges.map(({ icon: picture, count, name, tone }, index) => (
        <span key={index} className="lg-badge" data-tone={tone} title={name} aria-hidden="true">
          {'letter' in picture ? picture.letter : <Glyph icon={picture} />}
          {count > 1 && count}
        </span>
      ))}
    </>
  );
}
