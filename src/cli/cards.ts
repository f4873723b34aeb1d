import { allCards } from '../games/unlimited/catalogue.ts';
import type { CardInfo } from '../games/unlimited/contract/basics.ts';
import { fullName } from '../games/unlimited/decks/codes.ts';
import { printJson, printLines } from './output.ts';

export function listCards({ json }: { readonly json?: boolean }): void {
  if (json) printJson(allCards().map(cardJson));
  else printLines(allCards().flatMap(cardLines));
}

function textOf({ lines, deployedLines, pilotLines, otherFace }: CardInfo): string[] {
  return [
    ...lines,
    ...deployedLines.map((line) => `Deployed: ${line}`),
    ...pilotLines.map((line) => (line.startsWith('Piloting') ? line : `As an upgrade: ${line}`)),
    ...(otherFace?.lines ?? []).map((line) => `As ${otherFace?.name}: ${line}`),
  ];
}

function cardJson(card: CardInfo): object {
  const {
    lines: _lines,
    deployedLines: _deployedLines,
    pilotLines: _pilotLines,
    otherFace: _otherFace,
    ...facts
  } = card;
  return { ...facts, text: textOf(card).join('\n') };
}

function cardLines(card: CardInfo): string[] {
  const { codes, set, type, arena, cost, power, hp, aspects } = card;
  const facts = [
    type === 'unit' ? `${arena} unit` : type,
    cost !== null && `cost ${cost}`,
    hp !== null && (power === null ? `${hp} HP` : `${power}/${hp}`),
    ...aspects,
  ];
  return [
    `${codes[0] ?? set}  ${fullName(card)} (${facts.filter(Boolean).join(', ')})`,
    ...textOf(card).map((line) => `    ${line}`),
  ];
}
