import './without-eval.ts';
import './theme.css';
import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './screens/app.tsx';
import { callPlayerFromBackground } from './session/attention.ts';
import { startSession } from './session/connect.ts';
import { SessionContext } from './session/context.ts';

const session = startSession();
callPlayerFromBackground(session);

createRoot(document.getElementById('root')!).render(
  <SessionContext value={session}>
    <App />
  </SessionContext>,
);
