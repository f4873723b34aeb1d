import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** A file's text, be it UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (getBOMEncoding(bytes)) return legacyHookDecode(bytes);
  if (bytes[0] && bytes[1] === 0) return legacyHookDecode(bytes, 'utf-16le');
  if (bytes[0] === 0 && bytes[1]) return legacyHookDecode(bytes, 'utf-16be');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}
