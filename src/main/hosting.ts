import { dialog, powerSaveBlocker, type BrowserWindow } from 'electron';

/** While a table is hosted, keeps the machine awake and asks before closing. Returns the switch for that. */
export function guardHosting(window: BrowserWindow): (hosting: boolean) => void {
  let blocker: number | null = null;

  function setHosting(hosting: boolean): void {
    if (hosting) {
      blocker ??= powerSaveBlocker.start('prevent-app-suspension');
    } else if (blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
  }

  // Quitting closes the window first, so this covers the menu and the dock too.
  window.on('close', async (event) => {
    if (blocker === null) return;
    event.preventDefault();
    // The blocking form of the box would stop the host, and with it the guests' game.
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: 'Quit while you are hosting?',
      detail: 'Your guests cannot play until you are back. A game in progress stays saved.',
      buttons: ['Keep hosting', 'Quit'],
      defaultId: 0,
      cancelId: 0,
    });
    if (response === 0 || window.isDestroyed()) return;
    setHosting(false);
    window.close();
  });

  return setHosting;
}
