import { KEYWORD } from '../rules/bits.ts';
import { allAbilities, allDefinitions, type Definition } from '../rules/registry.ts';
import type { AbilityId, DefId } from '../rules/state.ts';

// What an ability does is read from its wording, which is rendered from its behaviour. No card is known by name.

/** A pattern that captures a number gives a feature of that size, over 3; the others give 1. */
const DEEDS: readonly RegExp[] = [
  /deals? (\d+) damage(?! to (?:an? |each |your |their |that player’s )?(?:enemy )?base| to (?:a|another) friendly| to this| to it\b)/,
  /deals? (\d+) damage to (?:[\w’ ]+ or )?(?:an? |each |that player’s )?(?:enemy )?base/,
  /damage equal to|damage to [^.]* equal to|that much damage|damage[^.]* for each/,
  /damage to (?:a|another) friendly|defeat (?:a|another) friendly|return (?:a|another) friendly/,
  /defeat (?:a|an|each|that) (?!friendly)[\w -]*unit|\. defeat it/,
  /(?:defeat|return|damage to) each/,
  /defeat [\w ]*upgrade/,
  /return [\w -]*unit[^.]* to its owner’s hand/,
  /captures?\b|take control|swap control/,
  /\bexhaust (?:a|an|each|up|it|the)\b/,
  /\bready (?:a|an|this|it|each|another) ?(?!resource)/,
  /resource\b(?!s?\])|resources?\] less|for free/,
  /\bdraw\b|to your hand/,
  /discards? |their hand|opponent’s hand/,
  /heal (\d+)|heal /,
  /shield token/,
  /experience token/,
  /\+(\d+)\/\+/,
  /−(\d+)\/−/,
  /attack with/,
  /\bplay (?:a|an|it|each)\b/,
  /each (?:other )?friendly/,
  /gains? |sentinel/,
  /can’t|loses/,
];

const TIMINGS: readonly RegExp[] = [
  /^when played|^when deployed/,
  /on attack/,
  /when defeated/,
  /^action/,
  /^when (?!played|defeated|deployed)/,
  /^bounty/,
];

export const DEED_FEATURES = DEEDS.length + TIMINGS.length;

/** Pairs of a feature and its value. */
export type Sparse = readonly number[];

function describe(texts: readonly string[]): Sparse {
  const values = new Map<number, number>();
  for (const text of texts.map((each) => each.toLowerCase())) {
    [...DEEDS, ...TIMINGS].forEach((pattern, feature) => {
      const match = pattern.exec(text);
      if (match)
        values.set(
          feature,
          Math.max(values.get(feature) ?? 0, match[1] ? Math.min(2, Number(match[1]) / 3) : 1),
        );
    });
  }
  return [...values].flat();
}

/** What an ability goes on doing for a card in play: a When Played ability is spent. */
const lasting = (text: string): string[] =>
  /^(When (Played|Deployed|played using Smuggle):|Smuggle|Epic Action: If you control)/.test(text)
    ? []
    : [text];

let abilityFeatures: readonly Sparse[] | undefined;
let cardFeatures: readonly Sparse[] | undefined;

export const deedsInPlay = (ability: AbilityId): Sparse =>
  (abilityFeatures ??= allAbilities().map(({ text }) => describe(lasting(text))))[ability] as Sparse;

const textsOf = ({ info }: Definition): string[] => info.lines.filter((line) => !line.startsWith('Smuggle'));

/** All that a card does, for one that is still to be played. */
export const deedsOfCard = (def: DefId): Sparse =>
  (cardFeatures ??= allDefinitions().map((definition) => describe(textsOf(definition))))[def] as Sparse;

export const KEYWORD_FEATURES: readonly number[] = [
  KEYWORD.sentinel,
  KEYWORD.grit,
  KEYWORD.overwhelm,
  KEYWORD.saboteur,
  KEYWORD.ambush,
  KEYWORD.shielded,
  KEYWORD.smuggle,
];
