import type { ReactElement } from 'react';

/** Card text outside a card, with costs and icons set apart in place of their brackets. */
export function RulesLine({ text }: { readonly text: string }): ReactElement {
  return (
    <>
      {text.split(/\[([^\]]*)\]/).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} className="table-bracket">
            {part}
          </span>
        ),
      )}
    </>
  );
}
