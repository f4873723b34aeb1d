import type { Encoding } from '../../../search/network.ts';
import { KEYWORD } from '../rules/bits.ts';
import { abilityAt, allAbilities, allDefinitions, definitionAt } from '../rules/registry.ts';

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
  /(\d+) indirect damage|indirect damage/,
  /create [\w -]*(?<!credit) tokens?/,
  /credit/,
  /the force is with you(?!,)/,
  /use the force|the force is with you,/,
  /advantage token/,
  /disclose/,
  /\bprevent/,
  /^while|\bif you control|^coordinate/,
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
  /^(When (Played|Deployed|played using Smuggle):|Smuggle|Piloting|Plot|Epic Action: If you control)/.test(
    text,
  )
    ? []
    : [text];

/** Describes each of so many things when it is first asked about. */
function remembered(count: () => number, textsOf: (index: number) => string[]): (index: number) => Sparse {
  let known: (Sparse | null)[] | undefined;
  return (index) => ((known ??= new Array<null>(count()).fill(null))[index] ??= describe(textsOf(index)));
}

export const deedsInPlay = remembered(
  () => allAbilities().length,
  (ability) => lasting(abilityAt(ability).text),
);

/** All that a card does, for one that is still to be played. */
export const deedsOfCard = remembered(
  () => allDefinitions().length,
  (def) => definitionAt(def).info.lines.filter((line) => !line.startsWith('Smuggle')),
);

export const KEYWORD_FEATURES: readonly number[] = [
  KEYWORD.sentinel,
  KEYWORD.grit,
  KEYWORD.overwhelm,
  KEYWORD.saboteur,
  KEYWORD.ambush,
  KEYWORD.shielded,
  KEYWORD.smuggle,
  KEYWORD.coordinate,
  KEYWORD.exploit,
  KEYWORD.hidden,
  KEYWORD.piloting,
  KEYWORD.plot,
  KEYWORD.support,
];

export const flag = (value: unknown): number => (value ? 1 : 0);

export function addSparse(out: Encoding, offset: number, pairs: Sparse): void {
  for (let at = 0; at < pairs.length; at += 2)
    out.add(offset + (pairs[at] as number), pairs[at + 1] as number);
}

export function addKeywords(out: Encoding, offset: number, keywords: number): void {
  if (keywords === 0) return;
  for (let index = 0; index < KEYWORD_FEATURES.length; index++) {
    if (keywords & (KEYWORD_FEATURES[index] as number)) out.add(offset + index, 1);
  }
}
