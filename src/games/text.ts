/** One line without control characters, cut to a length. */
export function plainLine(text: string, length: number): string {
  const line = text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  return line
    .slice(0, length)
    .replace(/\p{Cs}/gu, '')
    .trimEnd();
}

/** The words of a name, as a file may be called on any system. `kind` stands in for a name that has none. */
export function fileStem(name: string, kind: string): string {
  const words = name.replace(/['’]/g, '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [kind];
  const stem = [...words.join('-')].slice(0, 60).join('');
  return /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem) ? `${stem}-${kind}` : stem;
}

/** A schema's complaint, with a field that is absent said to be so. */
export function complaintInWords(message: string): string {
  return message.endsWith('received undefined') ? 'a value is missing' : message;
}
