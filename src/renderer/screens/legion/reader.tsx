import type { ReactElement } from 'react';
import {
  advantageCard,
  commandCard,
  keywordLabel,
  keywordsOn,
  keywordText,
  unitCard,
  upgradeCard,
  type ArmyUnit,
  type BattleDeck,
  type Keyword,
} from '../../../games/legion/content/index.ts';
import { BattleFace, CommandFace, UnitFace, UpgradeFace } from './cards.tsx';

/** A card that can be read. A unit comes with its upgrades. */
export type Subject =
  | { readonly kind: 'unit'; readonly unit: ArmyUnit }
  | { readonly kind: 'upgrade' | 'command' | keyof BattleDeck; readonly id: string };

export function Face({ subject }: { readonly subject: Subject }): ReactElement {
  switch (subject.kind) {
    case 'unit':
      return <UnitFace unit={subject.unit} />;
    case 'upgrade':
      return <UpgradeFace id={subject.id} />;
    case 'command':
      return <CommandFace id={subject.id} />;
    default:
      return <BattleFace kind={subject.kind} id={subject.id} />;
  }
}

function keywordsOf(subject: Subject): Keyword[] {
  switch (subject.kind) {
    case 'unit':
      return [unitCard(subject.unit.id), ...subject.unit.upgrades.map(upgradeCard)].flatMap(keywordsOn);
    case 'upgrade':
      return keywordsOn(upgradeCard(subject.id));
    case 'command':
      return keywordsOn(commandCard(subject.id));
    case 'advantages':
      return keywordsOn(advantageCard(subject.id));
    default:
      return [];
  }
}

/** What each keyword of a card does, those that it grants included. */
export function KeywordNotes({ subject }: { readonly subject: Subject }): ReactElement {
  const notes = new Map(keywordsOf(subject).map((keyword) => [keywordLabel(keyword), keywordText(keyword)]));
  if (notes.size === 0) return <p className="ui-hint">It has no keywords.</p>;
  return (
    <dl className="ui-army-notes">
      {[...notes].map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The card, with a unit's upgrades, beside its keywords. */
export function Reader({ subject }: { readonly subject: Subject }): ReactElement {
  return (
    <section className="ui-army-reader" aria-label="The card" tabIndex={0}>
      <div>
        <Face subject={subject} />
        {subject.kind === 'unit' &&
          subject.unit.upgrades.map((id, place) => <UpgradeFace key={place} id={id} />)}
      </div>
      <KeywordNotes subject={subject} />
    </section>
  );
}
