import { useEffect, useEffectEvent, useState } from 'react';
import { decodeText } from '../../../protocol/decode-text.ts';
import { MAX_IMPORT_SIZE } from '../../../games/unlimited/decks/deck.ts';

/** A text that was pasted, dropped or opened, or why it could not be had. `name` is its file's. */
export type Incoming = { readonly text: string; readonly name?: string } | { readonly problem: string };

export async function readFiles(files: ArrayLike<File>, limit = MAX_IMPORT_SIZE): Promise<Incoming> {
  const file = files[0];
  if (!file || files.length > 1) return { problem: 'Take one file at a time.' };
  if (file.size > limit)
    return { problem: `${file.name} is too large: the limit is ${limit.toLocaleString('en')} bytes.` };
  try {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (text.trim() === '') return { problem: `${file.name} is empty.` };
    if (text.includes('\0')) return { problem: `${file.name} is not a text file.` };
    return { text, name: file.name.replace(/\.\w+$/, '') };
  } catch {
    return { problem: `${file.name} cannot be read. It may be a folder.` };
  }
}

/** A dropped file may come with its path as a text, and a text copied from a spreadsheet comes with its picture. */
export async function incomingFrom(
  data: Pick<DataTransfer, 'files' | 'getData'>,
  how: 'drop' | 'paste',
  limit: number,
): Promise<Incoming | null> {
  const text = data.getData('text/plain');
  const hasText = text.trim() !== '';
  if (data.files.length > 0 && (how === 'drop' || !hasText)) return readFiles(data.files, limit);
  return hasText ? { text } : null;
}

/** Takes what is dropped anywhere on the window, or pasted outside a field. True while something is held over it. */
export function useIncoming(
  onArrive: (incoming: Incoming) => void,
  isOn = true,
  limit = MAX_IMPORT_SIZE,
): boolean {
  const [isOver, setIsOver] = useState(false);
  const receive = useEffectEvent((data: DataTransfer | null, how: 'drop' | 'paste') => {
    if (data) void incomingFrom(data, how, limit).then((incoming) => incoming && onArrive(incoming));
  });

  useEffect(() => {
    if (!isOn) return;
    const stop = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ): void => addEventListener(type, listener, { signal: stop.signal });
    on('dragover', (event) => {
      event.preventDefault();
      setIsOver(true);
    });
    on('dragleave', ({ relatedTarget }) => relatedTarget || setIsOver(false));
    on('drop', (event) => {
      event.preventDefault();
      setIsOver(false);
      receive(event.dataTransfer, 'drop');
    });
    on('paste', ({ target, clipboardData }) => {
      if (!(target instanceof Element && target.matches('input, textarea'))) receive(clipboardData, 'paste');
    });
    return () => stop.abort();
  }, [isOn]);
  return isOn && isOver;
}
