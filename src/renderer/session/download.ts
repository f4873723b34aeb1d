import type { Session } from './session.ts';

/** Fetches a game's file from the host and offers it as a download. */
export async function downloadGame(
  session: Session,
  what: 'exportGame' | 'exportReplay' | 'record',
  gameId: string,
): Promise<void> {
  const file = await session.send(what, { gameId });
  if (file) downloadText(file.fileName, file.text);
}

export function downloadText(fileName: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
