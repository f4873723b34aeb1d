import type { ReactElement } from 'react';
import { Page } from '../../ui/page.tsx';
import { useBack } from '../navigation.ts';
import { Glossary } from './glossary.tsx';

export function GlossaryScreen(): ReactElement {
  return (
    <Page title="Glossary" back={useBack()}>
      <Glossary />
    </Page>
  );
}
