import { Suspense, lazy, useCallback, useState, type ReactElement } from 'react';

const GlossaryDialog = lazy(async () => ({
  default: (await import('./glossary/glossary-dialog.tsx')).GlossaryDialog,
}));

/** Opens the glossary, at a rule if one is given. The dialog is null until then. */
export function useGlossary(): [open: (rule?: string) => void, dialog: ReactElement | null] {
  const [asked, setAsked] = useState<{ readonly rule?: string } | null>(null);
  return [
    useCallback((rule?: string) => setAsked({ rule }), []),
    asked && (
      <Suspense>
        <GlossaryDialog rule={asked.rule} onClose={() => setAsked(null)} />
      </Suspense>
    ),
  ];
}
