import type { ReactElement } from 'react';
import type { ReviewMark } from '../../../protocol/coach.ts';
import { RulesLine } from '../../unlimited/hud/rules-line.tsx';

const points = (chance: number): number => Math.max(1, Math.round(100 * chance));

/** With twice the standard error. */
export function Cost({ mark: { loss, error } }: { readonly mark: ReviewMark }): ReactElement {
  return (
    <p className="ui-review-cost">
      Cost <b>{points(loss)} points</b> of win chance, give or take {points(2 * error)}
    </p>
  );
}

interface ActionsProps {
  readonly mark: ReviewMark;
  readonly hidesBetter?: boolean;
}

export function Actions({ mark: { played, better }, hidesBetter }: ActionsProps): ReactElement {
  return (
    <dl className="ui-review-actions">
      <dt>Played</dt>
      <dd>
        <RulesLine text={played.text} />
      </dd>
      {!hidesBetter && (
        <>
          <dt data-better>Better</dt>
          <dd data-better>
            <RulesLine text={better.text} />
          </dd>
        </>
      )}
    </dl>
  );
}
