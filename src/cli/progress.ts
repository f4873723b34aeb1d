const LOG_EVERY_MS = 10_000;

export interface Progress {
  show(played: number): void;
  end(): void;
}

/** On a terminal, one line that keeps changing. In a file or a pipe, a new line now and then. */
export function progressOf(
  games: number,
  out: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
): Progress {
  const startedAt = Date.now();
  let loggedAt = startedAt;
  const rewrite = (text: string): void => void (out.isTTY && out.write(`\r\x1b[K${text}`));
  rewrite(`0 of ${games} games`);
  return {
    show(played): void {
      const now = Date.now();
      const seconds = Math.ceil((((now - startedAt) / played) * (games - played)) / 1000);
      const left = seconds > 120 ? `${Math.round(seconds / 60)} min` : `${seconds} s`;
      const text = `${played} of ${games} games, about ${left} left`;
      if (out.isTTY) return rewrite(text);
      if (now - loggedAt < LOG_EVERY_MS || played === games) return;
      loggedAt = now;
      out.write(`${text}\n`);
    },
    end: (): void => rewrite(''),
  };
}
