import './without-eval.ts';
import './theme.css';
import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './screens/app.tsx';
import { callPlayerFromBackground } from './session/attention.ts';
import { startSession } from './session/connect.ts';
import { SessionContext } from './session/context.ts';
import { watchModality } from './ui/modality.ts';
import { scaleText } from './ui/text-scale.ts';

const session = startSession();
callPlayerFromBackground(session);
watchModality();

const followTextSize = (): void => scaleText(session.getState().settings.textScale ?? 1);
session.subscribe(followTextSize);
followTextSize();

createRoot(document.getElementById('root')!).render(
  <SessionContext value={session}>
    <App />
  </SessionContext>,
);
