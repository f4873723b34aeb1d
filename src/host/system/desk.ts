import { Refusal } from '../../protocol/messages.ts';
import type { SYSTEM_REQUESTS } from '../../protocol/system.ts';
import { describeError } from '../errors.ts';
import type { Desk, OwnerParts } from '../owner-parts.ts';
import type { Screen } from '../screen.ts';
import { readOpenedFile } from './opened-file.ts';
import type { ShellCall } from './shell.ts';

interface Listener {
  readonly screen: Screen;
  hear(call: ShellCall | null): void;
}

export function systemDesk({ dataFolder, shell }: OwnerParts): Desk<keyof typeof SYSTEM_REQUESTS> {
  let listeners: Listener[] = [];

  /** Of several screens, the one that asked last gets the call. */
  function deliver(): void {
    listeners = listeners.filter(({ screen }) => screen.isOpen);
    const call = listeners.length > 0 && shell?.takeCall();
    if (call) listeners.pop()!.hear(call);
  }
  shell?.onCall(deliver);

  function nextCall(screen: Screen): Promise<ShellCall | null> {
    listeners.find((each) => each.screen === screen)?.hear(null);
    return new Promise((hear) => {
      listeners = [...listeners.filter((each) => each.screen !== screen), { screen, hear }];
      deliver();
    });
  }

  async function show(what: 'folder' | 'log'): Promise<void> {
    if (!shell) throw new Refusal('request', 'This host has no desktop.');
    const path = what === 'log' ? shell.log.file : dataFolder;
    await shell.show(path).catch((error: unknown) => {
      throw new Refusal('request', `${path} could not be shown. ${describeError(error)}`);
    });
  }

  return {
    handlersFor: (screen) => ({
      nextSystemCall: async () => {
        const call = await nextCall(screen);
        return { call: call?.type === 'open' ? readOpenedFile(call.path) : call };
      },
      dataFolder: () => ({ path: dataFolder }),
      showInSystem: ({ what }) => show(what),
    }),
  };
}
