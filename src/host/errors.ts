const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EFBIG: 'The file has reached the largest size allowed.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'It is a folder, not a file.',
  ENOTDIR: 'A file is in the place of a folder.',
  EEXIST: 'A file is in the place of a folder.',
};

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** The cause as a sentence for the player. */
export function describeError(error: unknown): string {
  const said = SYSTEM_ERRORS[errorCode(error)] ?? (error instanceof Error ? error.message : String(error));
  // A parser may quote the bytes that it stumbled on.
  const text = said.replace(/\p{Cc}+/gu, ' ').trim();
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** The same for guests, who are told no path. */
export function describeToGuests(error: unknown): string {
  return describeError(error).replace(/, .*/s, '.');
}
