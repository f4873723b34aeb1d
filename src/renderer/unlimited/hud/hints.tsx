import type { ReactElement } from 'react';
import type { Hints } from '../play/use-hints.ts';
import { chanceText } from './drawn-actions.tsx';
import { RulesLine } from './rules-line.tsx';

/** The hints in words, for the side bar. */
export function HintList({ hints: { shown, single } }: { readonly hints: Hints }): ReactElement {
  return (
    <section className="table-hints" aria-label="Hints" aria-live="polite" hidden={!shown}>
      <h2>{shown === 'thinking' ? 'Thinking…' : 'Your chance to win'}</h2>
      {shown && shown !== 'thinking' && (
        <ol>
          {shown.map((hint, rank) => (
            <li
              key={hint.text}
              data-rank={rank}
              onPointerEnter={() => single(hint)}
              onPointerLeave={() => single(null)}
            >
              <b>{rank + 1}</b>
              <span>
                <RulesLine text={hint.text} />
              </span>
              <strong>{chanceText(hint.winChance)}</strong>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
